package escape

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// cell is one column of a row. The zero value is blank.
type cell struct {
	char rune
	mark rune // drawn on char, as an accent is
}

// covered is the char of a column that a tab or a wide character to its left takes up.
const covered = -1

type row struct {
	cells   []cell
	from    int  // see [Line.From]
	earlier bool // see [Line.Earlier]
	wrapped bool // its line goes on in the next row
	redrawn bool // so spaces at its end only rub out what was there
}

// put draws a character that is so many columns wide.
func (r *row) put(x int, char rune, columns int) {
	if x < len(r.cells) {
		r.blank(x, x+columns)
	}
	if missing := x + columns - len(r.cells); missing > 0 {
		r.cells = append(r.cells, make([]cell, missing)...)
	}
	r.cells[x] = cell{char: char}
	for i := 1; i < columns; i++ {
		r.cells[x+i] = cell{char: covered}
	}
}

// mark adds a character of no width to the one before column x, if that has room for it.
func (r *row) mark(x int, mark rune) bool {
	if x == 0 || x > len(r.cells) {
		return false
	}
	marked := &r.cells[r.startOf(x-1)]
	if marked.mark != 0 {
		return false
	}
	marked.mark = mark
	return true
}

// startOf returns the first column of the character that takes up column x.
func (r *row) startOf(x int) int {
	for x > 0 && r.cells[x].char == covered {
		x--
	}
	return x
}

// blank rubs out each character that has a column in [from, to).
func (r *row) blank(from, to int) {
	r.redrawn = true
	if from >= len(r.cells) {
		return
	}
	from = r.startOf(from)
	for to < len(r.cells) && r.cells[to].char == covered {
		to++
	}
	if to >= len(r.cells) {
		r.cells = r.cells[:from]
		return
	}
	clear(r.cells[from:to])
}

// remove takes out n columns at x, and closes the gap.
func (r *row) remove(x, n int) {
	r.blank(x, x+n)
	if x+n < len(r.cells) {
		r.cells = slices.Delete(r.cells, x, x+n)
	}
}

// insert opens n blank columns at x. What passes the row's end is lost.
func (r *row) insert(x, n int) {
	if x < len(r.cells) {
		r.cells = slices.Insert(r.cells, r.startOf(x), blanks[:n]...)
		r.blank(width, len(r.cells))
	}
}

var blanks [width]cell

// appendTo appends the row's text.
func (r *row) appendTo(text []byte) []byte {
	for _, c := range r.cells {
		switch c.char {
		case covered:
		case 0:
			text = append(text, ' ')
		default:
			text = utf8.AppendRune(text, c.char)
		}
		if c.mark != 0 {
			text = utf8.AppendRune(text, c.mark)
		}
	}
	if r.redrawn && !r.wrapped {
		return bytes.TrimRight(text, " ")
	}
	return text
}
