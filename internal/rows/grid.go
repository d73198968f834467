package rows

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
)

// grid is one way to read a file as records of text: with one separator, or from one sheet. It calls take with each, until that fails.
type grid func(take func(line int, record []string) error) error

var errEnough = errors.New("enough has been read")

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// withoutBlankEnd drops the empty cells with which a spreadsheet pads a row.
func withoutBlankEnd(record []string) []string {
	for len(record) > 0 && blank(record[len(record)-1]) {
		record = record[:len(record)-1]
	}
	return record
}

// header is a record that may be the one with the columns' names.
type header struct {
	line  int
	names []string
	found int // of the wanted columns
	above int // records that are not empty
	// first is the line of the first record with all the wanted columns: its own, or that of its title.
	first int
	// rival is the line of a wider record, further down, that may as well be the header.
	rival int
}

// beats prefers the header with more of the wanted columns. Next it prefers the earlier one, since a
// row of data may hold their names too, and then the wider one.
func (h header) beats(other header) bool {
	return cmp.Or(h.found-other.found, other.first-h.first, len(h.names)-len(other.names), h.rival-other.rival) > 0
}

// header returns the first record with all the wanted columns, or else the likeliest, whose lack is then reported.
// A record of one cell may be a title instead, if a wider one has the column too, and a row of several cells follows that.
func (g grid) header(wanted []string) (best header, err error) {
	seen := 0
	var wider header // the last record, if it is such a one
	err = g(func(line int, record []string) error {
		h := header{line: line, above: seen}
		for _, name := range withoutBlankEnd(record) {
			h.names = append(h.names, strings.TrimSpace(name))
		}
		if h.names == nil {
			return nil
		}
		for _, name := range wanted {
			if slices.ContainsFunc(h.names, func(column string) bool { return sameName(column, name) }) {
				h.found++
			}
		}
		if h.found > 0 && h.found == len(wanted) {
			h.first = cmp.Or(best.first, line)
		}
		switch {
		case wider.names != nil && len(record) > 1 && wider.above == best.above+1:
			best = wider
		case wider.names != nil && len(record) > 1:
			best.rival = wider.line
			return errEnough
		case best.first > 0 && h.first > 0 && len(h.names) > 1:
			wider = h
		case best.first > 0:
			wider = header{}
		case h.beats(best):
			best = h
		}
		seen++
		if seen == headerWithin || best.found == len(wanted) && len(best.names) > 1 {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		err = nil
	}
	return best, err
}

// table reads the records below a header. One may end early, and unless it is a sheet's, that must be after the wanted columns.
func (g grid) table(h header, wanted []string, isSheet bool) (*Table, error) {
	if h.names == nil {
		return nil, errEmpty
	}
	if h.rival > 0 {
		return nil, atLine(h.rival, "may be the header, and so may line %d; remove the lines above the header, or put quotes around a cell that holds a separator", h.line)
	}
	if len(h.names) > maxColumns {
		return nil, atLine(h.line, "has over %d columns; leave some out", maxColumns)
	}
	needed := 0
	for _, name := range wanted {
		place, err := find(h.names, name)
		if err != nil {
			return nil, fmt.Errorf("line %d, taken as the header: %w", h.line, err)
		}
		needed = max(needed, place+1)
	}
	each := func(take func(int, []json.RawMessage) error) error {
		return g(func(line int, record []string) error {
			filled := len(withoutBlankEnd(record))
			switch {
			case line <= h.line || filled == 0:
				return nil
			case filled > len(h.names) && isSheet:
				return atLine(line, "has a cell in column %d, which the header on line %d does not name; name that column", filled, h.line)
			case filled > len(h.names):
				return atLine(line, "has %d cells, and the header on line %d has %d; put quotes around a cell that holds the separator", filled, h.line, len(h.names))
			case len(record) < needed && !isSheet:
				return atLine(line, "ends before the column %.60q; complete the row or remove it, or put quotes around a cell with a line break", h.names[needed-1])
			}
			cells := slices.Repeat([]json.RawMessage{Cell("")}, len(h.names))
			for i, text := range record[:min(len(record), len(cells))] {
				cells[i] = Cell(text)
			}
			return take(line, cells)
		})
	}
	table := &Table{Columns: h.names, Format: api.FormatCSV, Each: each}
	if h.above > 0 {
		table.Notes = []string{fmt.Sprintf("has its header on line %d, and what is above that was passed over", h.line)}
	}
	return table, nil
}
