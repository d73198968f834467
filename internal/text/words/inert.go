package words

import (
	"strings"
	"unicode"
)

// Steers reports whether a terminal would obey r rather than show it.
func Steers(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// Inert replaces each character that a terminal would obey, and keeps the lines. It obeys none
// itself, so no part of a command or a question can hide another.
func Inert(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\r':
			return ' '
		case r != '\n' && Steers(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
