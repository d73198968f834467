package layout

import (
	"slices"
	"strings"
	"unicode"

	"github.com/longrein/longrein/internal/text/markup"
)

const (
	// wrapPitch is the most by which the lines of one cell are apart.
	wrapPitch = 1.6
	// leastRowPitch is the least by which two rows are. Closer lines overlap, as those of cells that are centred do.
	leastRowPitch = 0.9
	// headingSize is how much larger than a table's text a heading is.
	headingSize = 1.1
)

// table is a region with rows and columns, and no rules to show them.
type table struct {
	*region
	columns     int
	rightToLeft bool
	starts      []int // the first line of each row, and then the end
}

func newTable(r *region) *table {
	t := &table{region: r, columns: numberColumns(r.lines), rightToLeft: readsRightToLeft(r.lines)}
	if t.rightToLeft {
		for _, s := range r.drawn {
			s.column = t.columns - 1 - s.column
		}
	}
	t.findRows()
	return t
}

// boundary is what the order of drawing says of the gap above a line.
type boundary struct {
	inRow  bool // the pen goes back up over it, to a further cell
	newRow bool // it goes down over it, to an earlier column
	wraps  bool // it goes down over it in one column
}

func (t *table) boundaries() []boundary {
	all, lineOf := make([]boundary, len(t.lines)), map[*span]int{}
	for i, l := range t.lines {
		for _, s := range l {
			lineOf[s] = i
		}
	}
	for i := 1; i < len(t.drawn) && t.crossings > 1; i++ {
		a, b := t.drawn[i-1], t.drawn[i]
		from, to := lineOf[a], lineOf[b]
		switch {
		case b.order != a.order+1 || b.glyphs[0].Typed: // The pen did not go straight from one to the other.
		case to == from+1 && b.column < a.column:
			all[to].newRow = true
		case to > from && b.column == a.column:
			for j := from + 1; j <= to; j++ {
				all[j].wraps = true
			}
		case b.column > a.column:
			for j := to + 1; j <= from; j++ {
				all[j].inRow = all[j].inRow || all[j].wraps || pitch(t.lines[j-1], t.lines[j]) < wrapPitch
			}
		}
	}
	return all
}

// findRows joins the lines of cells that wrap.
func (t *table) findRows() {
	boundaries, pitches := t.boundaries(), pitchesOf(t.lines)
	const clearlyLess = 0.97
	rowPitch := wrapPitch // The lines of a cell are closer than any two rows are known to be.
	for i, b := range boundaries {
		if b.newRow {
			rowPitch = min(rowPitch, pitches[i-1]*clearlyLess)
		}
	}
	t.starts = []int{0}
	for i := 1; i < len(t.lines); i++ {
		b, pitch := boundaries[i], pitches[i-1]
		underHeading := len(t.lines[i-1]) == 1 && t.lines[i-1][0].size > t.lines[i].main().size*headingSize
		drawnAsOneRow := !b.newRow && (b.inRow || b.wraps && pitch < rowPitch)
		sameRow := pitch < leastRowPitch || drawnAsOneRow || pitch < wrapPitch && t.goesOn(i)
		if !sameRow || underHeading && !b.inRow {
			t.starts = append(t.starts, i)
		}
	}
	t.starts = append(t.starts, len(t.lines))
}

// goesOn reports whether a line only holds the rest of phrases that the one above began, and leaves a column out.
func (t *table) goesOn(i int) bool {
	above, l := t.lines[i-1], t.lines[i]
	if len(l) >= t.columns {
		return false
	}
	for _, s := range l {
		at := slices.IndexFunc(above, func(other *span) bool { return other.column == s.column })
		namesRow := s.column == 0 && len(l) > 1
		if at < 0 || namesRow || !unicode.IsLower(first(s.glyphs[0].Text)) {
			return false
		}
		if isPhrase := strings.ContainsAny(line{above[at]}.plain(), " -"); !isPhrase {
			return false
		}
	}
	return true
}

// cells gives a row's lines by column.
func (t *table) cells(row int) (cells [][]line, filled int) {
	spans := make([][]*span, t.columns)
	for _, s := range spansIn(t.lines[t.starts[row]:t.starts[row+1]]) {
		spans[s.column] = append(spans[s.column], s)
	}
	for _, inCell := range spans {
		cells = append(cells, linesOf(inCell))
		filled += min(len(inCell), 1)
	}
	return cells, filled
}

// cut gives the line at which the table begins or ends, or 0 if all of the region is one table.
func (t *table) cut() int {
	var full []int // the rows with several cells
	var gaps, sizes []float64
	for row, start := range t.starts[:len(t.starts)-1] {
		if _, filled := t.cells(row); filled > 1 {
			full = append(full, row)
		}
		if row > 0 {
			gaps = append(gaps, pitch(t.lines[start-1], t.lines[start]))
		}
		sizes = append(sizes, t.lines[start].main().size)
	}
	switch {
	case len(full) == 0 || len(gaps) == 0:
		return 0
	case full[0] > 0:
		return t.starts[full[0]]
	}
	const wider, muchWider = 1.1, 1.5 // than the usual gap between its rows
	gap, size := median(gaps), median(sizes)
	for row := 1; row < len(sizes); row++ {
		_, isFull := slices.BinarySearch(full, row)
		isTextAfter := row > full[len(full)-1] && (gaps[row-1] > gap*wider || t.lines[t.starts[row]][0].column == 0)
		isFarBelow := gaps[row-1] > gap*muchWider+1
		isHeading := !isFull && sizes[row] > size*headingSize
		if isTextAfter || isFarBelow || isHeading {
			return t.starts[row]
		}
	}
	return 0
}

// blocks gives a table, unless there is only one row, or the rows are a form's labels and their values.
func (t *table) blocks() []Block {
	var rows [][]string
	for row := range len(t.starts) - 1 {
		cells, _ := t.cells(row)
		var texts []string
		for _, cell := range cells {
			texts = append(texts, textOf(cell, " "))
		}
		rows = append(rows, texts)
	}
	isLabelled := func(row []string) bool {
		return strings.HasSuffix(row[0], ":") || row[0] == markup.Checkbox(true) || row[0] == markup.Checkbox(false)
	}
	if t.columns == 1 {
		return paragraphs(t.lines)
	}
	size := t.lines[len(t.lines)-1].main().size
	isForm := isLabelled(rows[0]) && most(rows, isLabelled)
	if len(rows) > 1 && !isForm {
		return []Block{{Text: markup.Table(rows), Size: size}}
	}
	var lines []string
	for _, row := range rows {
		lines = append(lines, markup.Line(strings.Join(row, " ")))
	}
	return []Block{{Text: strings.Join(lines, "\n"), Size: size}}
}
