package escape

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Terminal makes a real terminal show what a [Screen] would. None of the text's own
// codes gets through: it writes its own, which touch only the lines that it wrote.
type Terminal struct{ screen *Screen }

// NewTerminal returns one for a terminal that may be given colours, and codes that redraw.
func NewTerminal(colours, redraws bool) *Terminal {
	screen := NewScreen(func(Line) {})
	screen.echo = &echo{colours: colours, redraws: redraws}
	return &Terminal{screen}
}

// Translate returns what to write for more text, which may end inside a code.
func (t *Terminal) Translate(text string) string {
	t.screen.echo.out.Reset()
	t.screen.Write(text)
	return t.screen.echo.out.String()
}

// ForTerminal lets text keep its lines and, if wanted, its colours. It drops every other code.
func ForTerminal(text string, colours bool) string {
	return NewTerminal(colours, false).Translate(text)
}

// echo repeats what a screen does, in codes for a terminal. A nil one does nothing.
type echo struct {
	colours, redraws bool
	out              strings.Builder
	depth            int // how many lines the cursor is below the first
}

func (e *echo) print(char rune) {
	if e == nil {
		return
	}
	if char == '\n' {
		e.depth++
	}
	e.out.WriteRune(char)
}

func (e *echo) code(code string) {
	if e != nil && e.redraws {
		e.out.WriteString(code)
	}
}

func (e *echo) move(from, to place) {
	if e == nil {
		return
	}
	for ; from.y < to.y; from = (place{y: from.y + 1}) {
		e.print('\n') // Unlike a code, it scrolls at the terminal's last line.
	}
	if up := min(from.y-to.y, e.depth); up > 0 {
		e.depth -= up
		e.code(ansi.CursorUp(up))
	}
	if to.x < from.x {
		e.code(ansi.CursorBackward(from.x - to.x))
	} else if to.x > from.x {
		e.code(ansi.CursorForward(to.x - from.x))
	}
}

func (e *echo) style(params ansi.Params) {
	if e == nil || !e.colours {
		return
	}
	e.out.WriteString("\x1b[")
	separator := ""
	for _, param := range params {
		e.out.WriteString(separator)
		if n := param.Param(-1); n >= 0 {
			e.out.WriteString(strconv.Itoa(n))
		}
		separator = ";"
		if param.HasMore() {
			separator = ":"
		}
	}
	e.out.WriteByte('m')
}
