package web

import (
	"fmt"
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/internal/ui/excerpt"
)

// el makes the element that a selector such as "div#main.card.wide" describes. A
// child that is not a node, or nil, is shown as text.
func el(selector string, children ...any) g.Node {
	selector, classes, _ := strings.Cut(selector, ".")
	name, id, _ := strings.Cut(selector, "#")
	nodes := []g.Node{g.If(id != "", g.Attr("id", id)), g.If(classes != "", g.Attr("class", strings.ReplaceAll(classes, ".", " ")))}
	for _, child := range children {
		switch child := child.(type) {
		case nil:
		case g.Node:
			nodes = append(nodes, child)
		default:
			nodes = append(nodes, g.Text(visible(fmt.Sprint(child))))
		}
	}
	return g.El(name, nodes...)
}

// attr makes attributes from pairs of names and values.
func attr(pairs ...string) g.Node {
	var all g.Group
	for i := 0; i+1 < len(pairs); i += 2 {
		all = append(all, g.Attr(pairs[i], visible(pairs[i+1])))
	}
	return all
}

// visible shows the characters that would hide or reorder the text around them.
func visible(text string) string {
	const pictures = '\u2400' // of the controls, in their own order
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r' || r == '\t':
			return r
		case r < ' ':
			return pictures + r
		case unicode.IsControl(r) || r >= '\u202a' && unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// clip keeps the first so many bytes of a text, and shows that there were more.
func clip(text string, limit int) string { return excerpt.Start(text, limit) }

// sentence gives a message its capital.
func sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + message[size:]
}

// spaced writes a name such as page_text as words.
func spaced[Name ~string](name Name) string { return strings.ReplaceAll(string(name), "_", " ") }

// withQuery adds to a path the pairs of names and values whose value is not empty.
func withQuery(path string, pairs ...string) string {
	values := url.Values{}
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			values.Set(pairs[i], pairs[i+1])
		}
	}
	return strings.TrimSuffix(path+"?"+values.Encode(), "?")
}

// linkOut leads to an address that a user gave, if it is on the web. Any other is only shown.
func linkOut(address string) g.Node {
	if u, err := url.Parse(address); err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return el("span", clip(address, 200))
	}
	return el("a", attr("href", address, "rel", "noreferrer"), clip(address, 200))
}

// confirm makes a form ask before it is sent.
func confirm(question, consequence, yes string) g.Node {
	return attr("data-confirm", question, "data-consequence", consequence, "data-yes", yes)
}

// confirmStop is that for a stop.
func confirmStop(question, yes string) g.Node {
	return confirm(question, "A stop cannot be undone. Output and changes so far are kept.", yes)
}

func hidden(name, value string) g.Node {
	return el("input", attr("type", "hidden", "name", name, "value", value))
}
