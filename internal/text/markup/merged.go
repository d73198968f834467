package markup

import (
	"slices"

	"github.com/longrein/longrein/internal/task"
)

// These stand for a place in a table that a merged cell covers. No document's text has them.
const (
	FromAbove = "\x00above"
	FromLeft  = "\x00left"
)

// IsOwn reports whether a place in a table has text of its own.
func IsOwn(cell string) bool { return cell != "" && cell != FromAbove && cell != FromLeft }

// MergedTable repeats a merged cell in the rows that it covers, and a merged header in
// its columns, so that each row and each column is true on its own.
func MergedTable(rows [][]string) string {
	const longestRepeat = 200
	header := slices.IndexFunc(rows, func(row []string) bool { return len(row) > 1 && slices.ContainsFunc(row[1:], IsOwn) })
	var above []string
	for i, row := range rows {
		hasOwn := slices.ContainsFunc(row, IsOwn)
		for column, cell := range row {
			var repeated string
			switch {
			case IsOwn(cell):
				continue
			case cell == FromAbove && hasOwn && column < len(above):
				repeated = above[column]
			case cell == FromLeft && i == header && column > 0:
				repeated = row[column-1]
			}
			row[column] = task.Line(repeated, longestRepeat)
		}
		if hasOwn {
			above = row
		}
	}
	return Table(rows)
}
