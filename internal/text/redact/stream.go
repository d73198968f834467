package redact

import (
	"slices"
	"strings"
)

// Stream masks what [Env] does, in a text that comes in pieces. It holds back only an end that may be the start of a secret.
type Stream struct {
	rules []rule
	held  string
}

// NewStream returns a stream that masks the secrets of env.
func NewStream(env map[string]string) *Stream { return &Stream{rules: envRules(env)} }

// Pass takes the next piece, and returns the text that can be shown now.
func (s *Stream) Pass(piece string) string {
	var shown strings.Builder
	text := s.held + piece
	for text != "" {
		i := slices.IndexFunc(s.rules, func(r rule) bool { return strings.HasPrefix(text, r.secret) || strings.HasPrefix(r.secret, text) })
		if i < 0 {
			shown.WriteByte(text[0])
			text = text[1:]
			continue
		}
		rest, whole := strings.CutPrefix(text, s.rules[i].secret)
		if !whole {
			break
		}
		shown.WriteString(s.rules[i].masked)
		text = rest
	}
	s.held = text
	return shown.String()
}

// End returns what was held back. The stream can then take another text.
func (s *Stream) End() string {
	rest := apply(s.held, s.rules)
	s.held = ""
	return rest
}
