package escape

import (
	"github.com/charmbracelet/x/ansi"
)

// This file says what each control and code does to a [Screen]. Any other does nothing.

const tabStop = 8

func (s *Screen) control(control byte) {
	switch control {
	case '\n', '\v', '\f':
		s.lineFeed()
	case '\r':
		s.echo.print('\r')
		s.x = 0
	case '\b':
		s.move(s.y, s.x-1)
	case '\t':
		s.echo.print('\t')
		s.tab()
	}
}

func (s *Screen) lineFeed() {
	s.echo.print('\n')
	s.nextRow(s.written)
}

// tab passes over text that is there, and is otherwise kept as a tab.
func (s *Screen) tab() {
	columns := tabStop - s.x%tabStop
	if s.x < len(s.row(s.y).cells) {
		s.x += columns
		return
	}
	s.put('\t', columns)
}

// escape obeys a code that has no parameters.
func (s *Screen) escape(code ansi.Cmd) {
	switch code {
	case '7':
		s.save()
	case '8':
		s.restore()
	case 'D':
		s.move(s.y+1, s.x)
	case 'E':
		s.lineFeed()
	case 'M':
		s.move(s.y-1, s.x)
	case 'c':
		s.clear()
	}
}

// sequence obeys a code that starts with ESC [. One with a prefix, such as "?", equals no letter.
func (s *Screen) sequence(code ansi.Cmd, params ansi.Params) {
	count := func(i int) int {
		n, _, _ := params.Param(i, 1)
		return min(max(n, 1), width)
	}
	n := count(0)
	mode, _, _ := params.Param(0, 0)
	switch code {
	case 'm':
		s.echo.style(params)
	case 'A':
		s.move(s.y-n, s.x)
	case 'B':
		s.move(min(s.y+n, s.bottom()+1), s.x)
	case 'C':
		s.move(s.y, s.x+n)
	case 'D':
		s.move(s.y, s.x-n)
	case 'E':
		s.move(min(s.y+n, s.bottom()+1), 0)
	case 'F':
		s.move(s.y-n, 0)
	case 'G', '`':
		s.move(s.y, n-1)
	case 'H', 'f':
		s.move(s.firstRow()+min(n, height)-1, count(1)-1)
	case 'd':
		s.move(s.firstRow()+min(n, height)-1, s.x)
	case 'J':
		s.eraseScreen(mode)
	case 'K':
		s.eraseLine(mode)
	case 'X':
		s.echo.code(ansi.EraseCharacter(n))
		s.row(s.y).blank(s.x, s.x+n)
	case 'P':
		s.echo.code(ansi.DeleteCharacter(n))
		s.row(s.y).remove(s.x, n)
	case '@':
		s.echo.code(ansi.InsertCharacter(min(n, farthest)))
		s.row(s.y).insert(s.x, min(n, farthest))
	case 's':
		s.save()
	case 'u':
		s.restore()
	}
}

// What an erasure takes, from the cursor.
const (
	toEnd = iota
	toStart
	whole
)

func (s *Screen) eraseLine(mode int) {
	r := s.row(s.y)
	switch mode {
	case toEnd:
		s.echo.code(ansi.EraseLineRight)
		r.blank(s.x, width)
		r.wrapped = false
	case toStart:
		s.echo.code(ansi.EraseLineLeft)
		r.blank(0, s.x+1)
	case whole:
		s.echo.code(ansi.EraseEntireLine)
		r.blank(0, width)
		r.wrapped = false
	}
}

func (s *Screen) eraseScreen(mode int) {
	switch mode {
	case toEnd:
		s.eraseBelow()
	case toStart:
		s.eraseLine(toStart)
	case whole:
		s.clear()
	}
}

func (s *Screen) clear() {
	s.move(s.firstRow(), 0)
	s.eraseBelow()
}

func (s *Screen) save() { s.saved = new(s.place) }

func (s *Screen) restore() {
	if s.saved != nil {
		s.move(min(s.saved.y, s.bottom()+1), s.saved.x)
	}
}
