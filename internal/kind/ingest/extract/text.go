package extract

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/longrein/longrein/internal/text/escape"
)

const byteOrderMark = '\uFEFF'

func readText(text string) Document {
	doc := Document{Text: clean(text)}
	if first, _, _ := strings.Cut(doc.Text, "\n"); strings.HasPrefix(first, "# ") {
		doc.Title = strings.TrimSpace(first[2:])
	}
	return doc
}

// joinPages gives the text of all pages, and where each starts in it.
func joinPages(pages []string) (text string, starts []int) {
	var out strings.Builder
	for _, page := range pages {
		starts = append(starts, out.Len())
		if cleaned := clean(page); cleaned != "" {
			out.WriteString(cleaned + "\n\n")
		}
	}
	text = strings.TrimSuffix(out.String(), "\n\n")
	for i, start := range starts {
		starts[i] = min(start, len(text))
	}
	return text, starts
}

// clean gives text one kind of line end, and no blank lines around it. It drops
// what is not seen but splits words or steers a terminal.
func clean(text string) string {
	text = strings.ToValidUTF8(text, string(utf8.RuneError))
	text = strings.Map(func(r rune) rune {
		switch r {
		case '\n', '\t':
			return r
		case '\r', '\f', '\v', '\u0085', '\u2028', '\u2029':
			return '\n'
		case byteOrderMark, '\u00AD', '\uFFFE', '\uFFFF':
			return -1
		}
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(escape.Strip(text), "\r\n", "\n"))
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	// The first line keeps its indent, which in Markdown has a meaning.
	blank := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	return text[strings.LastIndexByte(text[:blank], '\n')+1:]
}
