package office

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/longrein/longrein/internal/kind/ingest/extract/archive"
	"github.com/longrein/longrein/internal/kind/ingest/extract/markup"
)

// mostCells bounds a sheet's table, in which an empty cell takes room too.
const mostCells = 8 << 20

type sheet struct {
	book   *excelize.File
	name   string
	part   part
	marked map[string]string // see markedStrings

	extras
	rows   [][]cell // those that show anything
	hidden int      // counts the rows and columns that would have
}

// place counts from 1.
type place struct{ column, row int }

func placeOf(name string) place {
	first, _, _ := strings.Cut(name, ":")
	column, row, _ := excelize.CellNameToCoordinates(first) // A bad name gives a place that no cell has.
	return place{column, row}
}

type cell struct {
	place
	text string
}

func (s *sheet) text() string {
	s.part.file.Fail(s.scan())
	notes := s.notes()
	s.part.file.Fail(s.readRows(notes))
	var out markup.Blocks
	// What stands alone above the first full row is a title.
	header := max(0, slices.IndexFunc(s.rows, func(row []cell) bool { return len(row) > 1 }))
	for _, row := range s.rows[:header] {
		out.Add(row[0].text)
	}
	out.Add(s.table(s.rows[header:]))
	drawing := s.part.ofKind("drawing")
	shapes := drawing.root()
	out.Add(drawing.drawnText(shapes))
	for _, chart := range shapes.All("chart") { // Its figures are in the cells.
		out.Add(drawing.drawnText(drawing.byID(referenceID(chart)).root().Child("chart", "title")))
	}
	return out.String()
}

func (s *sheet) notes() map[place]string {
	notes := map[place]string{}
	for _, comment := range s.part.ofKind("comments").root().All("comment") {
		for _, piece := range comment.All("t") {
			notes[placeOf(comment.Attr("ref"))] += piece.Text()
		}
	}
	return notes
}

func (s *sheet) readRows(notes map[place]string) error {
	if s.part.file.Err() != nil {
		return nil
	}
	rows, err := s.book.Rows(s.name)
	if err != nil {
		return err
	}
	defer rows.Close()
	hiddenWithText := map[int]bool{}
	for number := 1; rows.Next(); number++ {
		hidden := rows.GetRowOpts().Hidden
		values, err := rows.Columns()
		if err != nil {
			return err
		}
		var row []cell
		for i, value := range values {
			at := place{i + 1, number}
			switch text := s.cellText(at, value, notes[at]); {
			case text == "":
			case s.hiddenColumns[at.column]:
				hiddenWithText[at.column] = true
			default:
				row = append(row, cell{at, text})
			}
		}
		if row != nil && hidden {
			s.hidden++
		} else if row != nil {
			s.rows = append(s.rows, row)
		}
	}
	s.hidden += len(hiddenWithText)
	return rows.Error()
}

func (s *sheet) cellText(at place, value, note string) string {
	text := markup.Link(strings.TrimSpace(cmp.Or(s.texts[at], value)), s.links[at])
	if text == "" {
		text = s.formulas[at]
	}
	if note != "" {
		text += " (Note: " + note + ")"
	}
	return text
}

func (s *sheet) table(rows [][]cell) string {
	used := map[int]bool{}
	for _, row := range rows {
		for _, c := range row {
			used[c.column] = true
		}
	}
	if len(used)*len(rows) > mostCells {
		s.part.file.Fail(archive.ErrTooLarge)
		return ""
	}
	columns := slices.Sorted(maps.Keys(used))
	table := make([][]string, len(rows))
	for i, row := range rows {
		table[i] = make([]string, len(columns))
		for _, c := range row {
			position, _ := slices.BinarySearch(columns, c.column)
			table[i][position] = c.text
		}
	}
	for _, merge := range s.merges {
		markMerged(table, rows, columns, merge)
	}
	return markup.MergedTable(table)
}

// markMerged marks the places that a cell covers, in a table that has only these rows and columns.
func markMerged(table [][]string, rows [][]cell, columns []int, merge area) {
	top, hasRow := slices.BinarySearchFunc(rows, merge.first.row, func(row []cell, number int) int { return row[0].row - number })
	left, hasColumn := slices.BinarySearch(columns, merge.first.column)
	if !hasRow || !hasColumn {
		return
	}
	for i := top + 1; i < len(rows) && rows[i][0].row <= merge.last.row; i++ {
		table[i][left] = markup.FromAbove
	}
	for i := left + 1; i < len(columns) && columns[i] <= merge.last.column; i++ {
		table[top][i] = markup.FromLeft
	}
}
