package office

import (
	"slices"

	"github.com/longrein/longrein/internal/kind/ingest/extract/markup"
	"github.com/longrein/longrein/internal/task"
)

// These stand for a place in a table that a merged cell covers. XML cannot hold them.
const (
	fromAbove = "\x00above"
	fromLeft  = "\x00left"
)

// mergedTable repeats a merged cell in the rows that it covers, and a merged header in
// its columns, so that each row and each column is true on its own.
func mergedTable(rows [][]string) string {
	const longestRepeat = 200
	isOwn := func(cell string) bool { return cell != "" && cell != fromAbove && cell != fromLeft }
	header := slices.IndexFunc(rows, func(row []string) bool { return len(row) > 1 && slices.ContainsFunc(row[1:], isOwn) })
	var above []string
	for i, row := range rows {
		hasOwn := slices.ContainsFunc(row, isOwn)
		for column, cell := range row {
			var repeated string
			switch {
			case isOwn(cell):
				continue
			case cell == fromAbove && hasOwn && column < len(above):
				repeated = above[column]
			case cell == fromLeft && i == header && column > 0:
				repeated = row[column-1]
			}
			row[column] = task.Line(repeated, longestRepeat)
		}
		if hasOwn {
			above = row
		}
	}
	return markup.Table(rows)
}
