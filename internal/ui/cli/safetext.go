package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/longrein/longrein/internal/text/escape"
	"github.com/longrein/longrein/internal/text/words"
)

// plain makes a task's text safe for one line of a table or a summary.
func plain(text string) string { return strings.ReplaceAll(plainLines(text), "\n", " ") }

// plainLines is plain for text that may span lines.
func plainLines(text string) string { return words.Inert(text) }

// escapeControls escapes the controls that encoding/json leaves as they are.
func escapeControls(encoded string) string {
	var out strings.Builder
	for _, r := range encoded {
		if r != '\n' && words.Steers(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// output prints a task's text: exactly as it is, except to a terminal.
func (s *stream) output(text string) {
	if !s.terminal {
		s.print(text)
		return
	}
	if s.translator == nil {
		s.translator = escape.NewTerminal(s.coloured, os.Getenv("TERM") != "dumb")
	}
	s.print(s.translator.Translate(text))
}

// outputFrom is [stream.output] for all that r has. A terminal gets it by the line, so that no character is cut in two.
func (s *stream) outputFrom(r io.Reader) error {
	if !s.terminal {
		_, err := io.Copy(s, r)
		return err
	}
	lines := bufio.NewReader(r)
	for s.err == nil {
		line, err := lines.ReadString('\n')
		s.output(line)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
	}
	return s.err
}
