package webpage

import (
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/text/markup"
)

const (
	// longestAddress is the most that a link's target may have, in bytes.
	longestAddress = 2048
	// mostMarks bounds the marks that are open at once, as each line opens them again.
	mostMarks = 8
)

// targetEscapes are for what would end a link's target in Markdown.
var targetEscapes = strings.NewReplacer("(", "%28", ")", "%29", " ", "%20")

// mark is a pair of brackets. It is written only if text comes between them.
type mark struct {
	open, close string
	written     bool
	// once is set for a link, whose target is given on the first of its lines.
	once bool
}

func (w *writer) text(text string) {
	for text != "" {
		end := strings.IndexFunc(text, unicode.IsSpace)
		if end < 0 {
			end = len(text)
		}
		if end > 0 {
			w.put(text[:end])
		}
		if end < len(text) {
			w.separate(space)
		}
		text = strings.TrimLeftFunc(text[end:], unicode.IsSpace)
	}
}

func (w *writer) inline(n *html.Node) {
	if w.standsApart(n) {
		w.separate(space)
	}
	switch n.Data {
	case "br":
		w.separate(min(max(w.gap, space)+1, blankLine)) // One ends the line, and a second leaves one blank.
	case "a":
		w.link(n)
	case "del", "s", "strike":
		w.marked(n, mark{open: "~~", close: "~~"})
	case "q":
		w.marked(n, mark{open: "“", close: "”"})
	case "rt":
		w.marked(n, mark{open: "(", close: ")"})
	case "sup", "sub":
		w.script(n)
	case "code", "kbd", "samp", "tt":
		w.inlineCode(n)
	case "button", "label":
		w.separate(space)
		w.children(n)
		w.separate(space)
	default:
		w.children(n)
	}
}

// standsApart guesses that a style sheet parts two elements that touch, as it does a label and its value.
func (w *writer) standsApart(n *html.Node) bool {
	if w.gap != noGap || n.PrevSibling == nil || n.PrevSibling.Type != html.ElementNode || is(n, "sup", "sub", "rt") {
		return false
	}
	if isForScreenReaders(n) || isForScreenReaders(n.PrevSibling) || is(n, "del", "s", "ins") || is(n.PrevSibling, "del", "s") {
		return true
	}
	if w.inProse > 0 || is(n, "b", "i", "em", "u", "font", "mark") {
		return false
	}
	text, _ := short(n)
	first, _ := utf8.DecodeRuneInString(text)
	last := w.last()
	if unicode.IsDigit(first) {
		return isWordRune(last) || last == ':'
	}
	startsAnew := unicode.IsUpper(first) || unicode.Is(unicode.Sc, first) || is(n, "a")
	afterBracket := unicode.Is(unicode.Ps, last)
	followsNumber := unicode.IsDigit(last) && unicode.IsLetter(first)
	return startsAnew && !afterBracket || followsNumber
}

// last gives the character that new text would touch, or a space.
func (w *writer) last() rune {
	if w.gap != noGap || w.out.Len() == 0 {
		return ' '
	}
	r, _ := utf8.DecodeLastRuneInString(w.out.String())
	return r
}

func (w *writer) marked(n *html.Node, m mark) {
	repeats := m.open == "~~" && slices.ContainsFunc(w.marks, func(open *mark) bool { return open.open == m.open })
	if repeats || len(w.marks) == mostMarks {
		w.children(n)
		return
	}
	w.marks = append(w.marks, &m)
	w.children(n)
	w.marks = w.marks[:len(w.marks)-1]
	if m.written {
		w.out.WriteString(m.close)
	}
}

func (w *writer) openMarks() {
	for _, m := range w.marks {
		if !m.written {
			w.out.WriteString(m.open)
			m.written = true
		}
	}
}

func (w *writer) closeMarks() {
	for _, m := range slices.Backward(w.marks) {
		if m.written {
			w.out.WriteString(m.close)
			m.written = false
			if m.once {
				*m = mark{}
			}
		}
	}
}

// link keeps the target of a link that leads to another page.
func (w *writer) link(a *html.Node) {
	target := resolve(w.base, attr(a, "href"))
	if target == nil {
		w.children(a)
		return
	}
	w.marked(a, mark{open: "[", close: "](" + targetEscapes.Replace(target.String()) + ")", once: true})
}

// resolve gives where an address leads, without any password. It gives nothing for a script, or a place on the same page.
func resolve(base *url.URL, address string) *url.URL {
	address = strings.TrimSpace(address)
	target, err := url.Parse(address)
	if err != nil || address == "" || address[0] == '#' {
		return nil
	}
	if base.IsAbs() {
		target = base.ResolveReference(target)
	}
	target.User = nil
	if !slices.Contains([]string{"", "http", "https", "ftp", "mailto", "tel"}, target.Scheme) || len(target.String()) > longestAddress {
		return nil
	}
	return target
}

func (w *writer) inlineCode(n *html.Node) {
	code, ok := short(n)
	if !ok || find(n, "a", "sup", "sub", "del", "s", "br", "kbd", "pre", "div") != nil {
		w.prose(n)
		return
	}
	w.codeSpan(code)
}

func (w *writer) codeSpan(code string) {
	code = markup.Line(code)
	ticks := markup.Backticks(code, 1)
	if len(ticks) > 1 {
		code = " " + code + " "
	}
	if code != "" {
		w.put(ticks + code + ticks)
	}
}
