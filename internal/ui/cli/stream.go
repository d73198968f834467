package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"github.com/longrein/longrein/internal/text/escape"
)

// colour is an SGR parameter.
type colour string

const (
	bold   colour = "1"
	dim    colour = "2"
	red    colour = "31"
	green  colour = "32"
	yellow colour = "33"
	blue   colour = "34"
	purple colour = "35"
	cyan   colour = "36"
)

// stream is standard output or standard error. Colour, and cutting lines to fit,
// happen only on a terminal.
type stream struct {
	w        io.Writer
	terminal bool
	coloured bool
	err      error // the first write that failed
	// translator has seen all the output that has gone to a terminal.
	translator *escape.Terminal
}

func newStream(w io.Writer) *stream {
	s := &stream{w: w}
	if file, ok := w.(*os.File); ok {
		s.terminal = term.IsTerminal(int(file.Fd()))
	}
	s.coloured = s.terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return s
}

func (s *stream) Write(p []byte) (int, error) {
	n, err := s.w.Write(p)
	if s.err == nil {
		s.err = err
	}
	return n, err
}

func (s *stream) print(text string)                { _, _ = io.WriteString(s, text) } // Write keeps the error.
func (s *stream) line(text string)                 { s.print(text + "\n") }
func (s *stream) linef(format string, args ...any) { s.line(fmt.Sprintf(format, args...)) }

// json prints a value on one line, or indented on a terminal.
func (s *stream) json(value any) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if s.terminal {
		encoder.SetIndent("", "  ")
	}
	if err := encoder.Encode(value); err != nil && s.err == nil {
		s.err = err
	}
	s.print(escapeControls(text.String()))
}

func (s *stream) paint(c colour, text string) string {
	if !s.coloured || text == "" {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[m"
}

// sameFile reports whether two streams lead to one place, as after 2>&1.
func (s *stream) sameFile(other *stream) bool {
	stat := func(w io.Writer) os.FileInfo {
		file, _ := w.(*os.File)
		info, _ := file.Stat() // nil for what is no file, and that is the same as nothing
		return info
	}
	return os.SameFile(stat(s.w), stat(other.w))
}

// width returns the terminal's width, or 0 for none.
func (s *stream) width() int {
	if !s.terminal {
		return 0
	}
	width, _, _ := term.GetSize(int(s.w.(*os.File).Fd())) // 0 if unknown
	return width
}

// fit cuts a line that would wrap.
func (s *stream) fit(line string) string {
	if width := s.width(); width > 1 {
		return ansi.Truncate(line, width-1, "…")
	}
	return line
}

// columns lines up rows of cells, which may be painted.
func columns(rows [][]string) []string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-ansi.StringWidth(cell)+2))
		}
		lines[r] = strings.TrimRight(line.String(), " ")
	}
	return lines
}

// table prints rows under a header, a line each.
func (s *stream) table(header []string, rows [][]string) {
	for i, line := range columns(append([][]string{header}, rows...)) {
		line = s.fit(line)
		if i == 0 {
			line = s.paint(dim, line)
		}
		s.line(line)
	}
}
