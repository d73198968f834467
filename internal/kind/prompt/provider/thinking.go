package provider

import "strings"

const (
	thinkingOpen  = "<think>"
	thinkingClose = "</think>"
	blanks        = " \t\r\n"
)

// thinkingFilter takes out the <think> block with which an open model begins its text,
// where the server does not set that apart. A tag may be split between pieces.
type thinkingFilter struct {
	place place
	held  string // what may yet turn out to be a tag
}

// place is how far a thinkingFilter has got.
type place int

const (
	atStart place = iota
	inThinking
	afterThinking
	inAnswer
)

// newThinkingFilter takes nothing out if the call mentions the tag: it may be asking for it.
func newThinkingFilter(call Call) thinkingFilter {
	if strings.Contains(call.Prompt, thinkingOpen) || strings.Contains(call.System, thinkingOpen) {
		return thinkingFilter{place: inAnswer}
	}
	return thinkingFilter{}
}

// pass returns as much of the answer as is certain after one more piece.
func (f *thinkingFilter) pass(piece string) string {
	text := f.held + piece
	f.held = ""
	switch f.place {
	case atStart:
		start := strings.TrimLeft(text, blanks)
		if rest, found := strings.CutPrefix(start, thinkingOpen); found {
			f.place = inThinking
			return f.pass(rest)
		}
		const mostBlanks = 256
		if strings.HasPrefix(thinkingOpen, start) && len(text) < mostBlanks {
			f.held = text
			return ""
		}
	case inThinking:
		if _, rest, found := strings.Cut(text, thinkingClose); found {
			f.place = afterThinking
			return f.pass(rest)
		}
		f.held = text[max(0, len(text)-len(thinkingClose)):]
		return ""
	case afterThinking:
		text = strings.TrimLeft(text, "\r\n")
		if text == "" {
			return ""
		}
	case inAnswer:
	}
	f.place = inAnswer
	return text
}

// rest returns what was held back at the end, and was no tag after all.
func (f *thinkingFilter) rest() string {
	if f.place != atStart {
		return ""
	}
	return f.held
}
