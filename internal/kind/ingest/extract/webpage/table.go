package webpage

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/text/markup"
)

const (
	// maxCellBytes is more than a cell holds in a table of data that has no headers.
	maxCellBytes = 1000
	// maxColumns bounds the columns that merged cells may add. Pages write 100 or 999 to mean "all".
	maxColumns = 64
	// maxRepeatBytes is the most of a merged cell that is repeated in each place that it covers.
	maxRepeatBytes = 200
)

// settleTable leaves <table> to mean a table of data. One that only lays a page
// out becomes plain blocks, and one that is made of other elements gets the tags.
func settleTable(n *html.Node) {
	switch attr(n, "role") {
	case "table", "grid", "treegrid":
		if !is(n, "table") && tagByRole(n) {
			n.Data = "table"
		}
	}
	if !is(n, "table") || !isLayout(n) {
		return
	}
	for _, row := range rowsOf(n) {
		row.Data = "div"
		for _, cell := range cellsOf(row) {
			cell.Data = "div"
		}
	}
	n.Data = "div"
}

// tagByRole reports whether it found a cell.
func tagByRole(parent *html.Node) (found bool) {
	for _, n := range elements(parent) {
		switch attr(n, "role") {
		case "cell", "gridcell":
			n.Data = "td"
			found = true
		case "columnheader", "rowheader":
			n.Data = "th"
			found = true
		case "table", "grid", "treegrid":
		case "row":
			n.Data = "tr"
			fallthrough
		default:
			found = tagByRole(n) || found
		}
	}
	return found
}

// partsOf gives the outermost elements with the tags, but none of an inner table.
func partsOf(parent *html.Node, parts []*html.Node, tags ...string) []*html.Node {
	for n := range parent.ChildNodes() {
		if is(n, tags...) {
			parts = append(parts, n)
		} else if !is(n, "table") {
			parts = partsOf(n, parts, tags...)
		}
	}
	return parts
}

func rowsOf(table *html.Node) []*html.Node { return partsOf(table, nil, "tr") }
func cellsOf(row *html.Node) []*html.Node  { return partsOf(row, nil, "td", "th") }

// isLayout finds a table with one column, with lines of code, or with a whole text in a cell and no headers.
func isLayout(table *html.Node) bool {
	var hasHeaders, hasColumns, isRoomy bool
	for _, row := range rowsOf(table) {
		cells := cellsOf(row)
		hasColumns = hasColumns || len(cells) > 1
		for _, cell := range cells {
			hasHeaders = hasHeaders || is(cell, "th") || is(row.Parent, "thead")
			if len(partsOf(cell, nil, "table")) > 0 {
				isRoomy = true
				continue
			}
			if pre := find(cell, "pre"); pre != nil && countLines(textOf(pre)) > 1 {
				return true
			}
			isRoomy = isRoomy || len(markup.Line(textOf(cell))) > maxCellBytes || find(cell, "h1", "h2") != nil
		}
	}
	return attr(table, "role") == "presentation" || !hasColumns || isRoomy && !hasHeaders
}

func (w *writer) table(table *html.Node) {
	for _, caption := range partsOf(table, nil, "caption") {
		w.block(caption)
	}
	grid := w.grid(table)
	width := 0
	for _, row := range grid {
		width = max(width, len(row))
	}
	for i, row := range grid {
		if i == 0 || width <= maxColumns {
			row = append(row, make([]string, width-len(row))...)
		}
		w.put("| " + strings.Join(row, " | ") + " |")
		w.separate(newLine)
		if i == 0 {
			w.put("|" + strings.Repeat("---|", width))
			w.separate(newLine)
		}
	}
}

// merged is a cell that goes on in the rows below.
type merged struct {
	text  string
	rows  int        // that it has yet to cover
	group *html.Node // It ends with its <tbody>.
}

// grid gives the text of each place in a table. A merged cell is repeated in every
// place that it covers, so that each row and each column is true on its own.
func (w *writer) grid(table *html.Node) (grid [][]string) {
	rows := rowsOf(table)
	order := map[string]int{"thead": -1, "tfoot": 1} // A browser shows these first and last, wherever they are written.
	slices.SortStableFunc(rows, func(a, b *html.Node) int { return order[a.Parent.Data] - order[b.Parent.Data] })
	var above [maxColumns]merged
	for _, row := range rows {
		var line []string
		covered := func(column int) bool {
			return column < maxColumns && above[column].rows > 0 && above[column].group == row.Parent
		}
		// carry adds the cells from above that cover the next places.
		carry := func() {
			for covered(len(line)) {
				above[len(line)].rows--
				line = append(line, above[len(line)].text)
			}
		}
		cells := cellsOf(row)
		for _, cell := range cells {
			carry()
			text := w.cell(cell)
			across, down := max(1, numberIn(cell, "colspan", 1)), numberIn(cell, "rowspan", 1)
			isTitle := len(cells) == 1 && len(line) == 0 && down == 1
			if len(line)+across > maxColumns || isTitle {
				across = 1
			}
			if down == 0 { // That means to the end.
				down = len(rows)
			}
			for range across {
				line = append(line, text)
				text = abridged(text)
				if len(line) <= maxColumns {
					above[len(line)-1] = merged{text: text, rows: down - 1, group: row.Parent}
				}
			}
		}
		// Cells from above may also stand past the end of a short row.
		for column := len(line); column < maxColumns; column++ {
			if covered(column) {
				line = append(line, make([]string, column-len(line))...)
				carry()
				column = len(line)
			}
		}
		if slices.ContainsFunc(line, func(text string) bool { return text != "" }) {
			grid = append(grid, line)
		}
	}
	return grid
}

func (w *writer) cell(cell *html.Node) string {
	inner := writer{base: w.base, inLine: 1}
	inner.children(cell)
	return strings.ReplaceAll(inner.out.String(), "|", `\|`)
}

func abridged(text string) string {
	if len(text) <= maxRepeatBytes {
		return text
	}
	return strings.ToValidUTF8(text[:maxRepeatBytes-len("…")], "") + "…"
}
