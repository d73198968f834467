package office

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/files/archive"
	"github.com/longrein/longrein/internal/text/markup"
)

// mostCells bounds a sheet's table, in which an empty cell takes room too.
const mostCells = 8 << 20

// Excel reads a workbook. Each sheet is a section.
func Excel(file *archive.Archive) Document {
	book := OpenWorkbook(file)
	var out markup.Blocks
	var hiddenSheets, hiddenLines, uncalculated int
	for _, listed := range book.Sheets {
		if listed.Hidden {
			hiddenSheets++
			continue
		}
		s := sheetText{part: listed.part}
		file.Fail(book.rows(listed, s.add, func(root *node) { s.root = root }))
		s.finish()
		if text := s.String(); text != "" {
			out.Add(markup.Heading(2, listed.Name), text)
		}
		hiddenLines, uncalculated = hiddenLines+s.hidden, uncalculated+s.uncalculated
	}
	warnings := append(leftOut("sheets", hiddenSheets), leftOut("rows and columns", hiddenLines)...)
	if uncalculated > 0 {
		warnings = append(warnings, "Cells whose formula stands in place of a result that was never saved: "+strconv.Itoa(uncalculated)+". Open the file in Excel, and save it again.")
	}
	return Document{Title: title(file), Pages: []string{out.String()}, Warnings: warnings}
}

// sheetText gathers what a sheet shows.
type sheetText struct {
	part part
	root *node    // without the rows
	rows [][]cell // those that show anything

	hidden, uncalculated int // count rows and columns, and cells
}

type cell struct {
	place
	text string
}

func (s *sheetText) add(row Row) error {
	if row.Hidden {
		s.hidden++
		return nil
	}
	cells := make([]cell, len(row.Cells))
	for i, c := range row.Cells {
		cells[i] = cell{place{c.Column, row.Number}, strings.TrimSpace(cmp.Or(c.Shown, c.Formula))}
		if c.Formula != "" {
			s.uncalculated++
		}
	}
	s.rows = append(s.rows, cells)
	return nil
}

// finish gives the cells their links and notes, and drops those that show nothing.
func (s *sheetText) finish() {
	links, notes := map[place]string{}, map[place]string{}
	for link := range s.root.Child("hyperlinks").Elements("hyperlink") {
		first, _ := areaOf(link.Attr("ref"))
		links[first] = s.part.address(link)
	}
	for _, comment := range s.part.ofKind("comments").root().All("comment") {
		notes[placeOf(comment.Attr("ref"))] = " (Note: " + stringOf(comment.Child("text")) + ")"
	}
	hidden, hiddenWithText := s.hiddenColumns(), map[int]bool{}
	for i, row := range s.rows {
		var shown []cell
		for _, c := range row {
			c.text = markup.Link(c.text, links[c.place]) + notes[c.place]
			switch {
			case c.text == "":
			case hidden[c.column]:
				hiddenWithText[c.column] = true
			default:
				shown = append(shown, c)
			}
		}
		s.rows[i] = shown
	}
	s.rows = slices.DeleteFunc(s.rows, func(row []cell) bool { return row == nil })
	s.hidden += len(hiddenWithText)
}

func (s *sheetText) hiddenColumns() map[int]bool {
	hidden := map[int]bool{}
	for _, group := range s.root.All("col") {
		last := min(number(group.Attr("max"), 0), maxSheetColumns)
		for column := max(1, number(group.Attr("min"), 1)); column <= last && isYes(group.Attr("hidden")); column++ {
			hidden[column] = true
		}
	}
	return hidden
}

// areaOf reads a name such as "B7:C9".
func areaOf(name string) (first, last place) {
	from, to, _ := strings.Cut(name, ":")
	return placeOf(from), placeOf(cmp.Or(to, from))
}

func (s *sheetText) String() string {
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

func (s *sheetText) table(rows [][]cell) string {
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
	for merge := range s.root.Child("mergeCells").Elements("mergeCell") {
		markMerged(table, rows, columns, merge.Attr("ref"))
	}
	return markup.MergedTable(table)
}

// markMerged marks the places that a cell covers, in a table that has only these rows and columns.
func markMerged(table [][]string, rows [][]cell, columns []int, area string) {
	first, last := areaOf(area)
	top, hasRow := slices.BinarySearchFunc(rows, first.row, func(row []cell, number int) int { return row[0].row - number })
	left, hasColumn := slices.BinarySearch(columns, first.column)
	if !hasRow || !hasColumn {
		return
	}
	for i := top + 1; i < len(rows) && rows[i][0].row <= last.row; i++ {
		table[i][left] = markup.FromAbove
	}
	for i := left + 1; i < len(columns) && columns[i] <= last.column; i++ {
		table[top][i] = markup.FromLeft
	}
}
