// Package escape reads text that a program wrote for a terminal. [Screen] holds the
// one rule for what such text shows.
package escape

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/parser"
)

// reader tells a text's characters, controls and codes apart, and gives each to a handler.
type reader struct {
	parser  *ansi.Parser
	handler ansi.Handler
}

func newReader(handler ansi.Handler) reader {
	p := new(ansi.Parser)
	p.SetParamsSize(parser.MaxParamsSize)
	p.SetDataSize(1) // What a string holds is never used, and 0 would mean no limit.
	p.SetHandler(handler)
	return reader{p, handler}
}

// read takes the next character. The parser sees none beyond ASCII, because inside a
// string it would take some bytes of UTF-8 for the string's end.
func (rd reader) read(r rune) {
	switch {
	case r == '\n': // It ends a code that was left open, which would otherwise hide all that follows.
		rd.parser.Reset()
		rd.handler.Execute('\n')
	case r < utf8.RuneSelf:
		rd.parser.Advance(byte(r))
	case rd.inString():
		if r == ansi.ST {
			rd.parser.Reset()
		}
	case r == ansi.CSI:
		rd.parser.Advance(ansi.CSI)
	case r <= ansi.APC: // These open no string here: they are common in text that was decoded wrongly.
		rd.handler.Execute(byte(r))
	default:
		rd.parser.Reset()
		rd.handler.Print(r)
	}
}

// inString reports whether a title, a link, an image or the like has begun and not ended.
func (rd reader) inString() bool {
	switch rd.parser.State() {
	case parser.OscStringState, parser.DcsStringState, parser.SosStringState, parser.PmStringState, parser.ApcStringState:
		return true
	}
	return false
}

// Strip removes the codes from a document, and obeys none. It leaves the controls,
// and a code that its line never ends, and so hides no text.
func Strip(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	var out strings.Builder
	rd := newReader(ansi.Handler{
		Print:   func(r rune) { out.WriteRune(r) },
		Execute: func(control byte) { out.WriteRune(rune(control)) },
	})
	for line := range strings.Lines(text) {
		body, ended := strings.CutSuffix(line, "\n")
		for _, r := range body {
			rd.read(r)
		}
		if rd.inString() {
			out.WriteString(body[strings.LastIndexByte(body, ansi.ESC):])
		}
		if ended {
			rd.read('\n')
		}
	}
	return out.String()
}

// Shown returns what a terminal would show of a short text, such as a message.
func Shown(text string) string {
	var out strings.Builder
	keep := func(line Line) { out.WriteString(line.Text) }
	screen := NewScreen(keep)
	screen.Write(text)
	for _, line := range screen.Lines() {
		keep(line)
	}
	return out.String()
}
