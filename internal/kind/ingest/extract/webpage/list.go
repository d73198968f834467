package webpage

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/text/markup"
)

// list gives each item the number or the letter that a browser shows, since the text may refer to it.
func (w *writer) list(list *html.Node) {
	step, number := 1, 1
	if hasAttr(list, "reversed") {
		step = -1
		number = len(slices.DeleteFunc(elements(list), func(n *html.Node) bool { return !is(n, "li") }))
	}
	number = numberIn(list, "start", number)
	style := numbering(list)
	for n := range list.ChildNodes() {
		if !is(n, "li") {
			w.betweenItems(n)
			continue
		}
		number = numberIn(n, "value", number)
		marker := "- "
		if is(list, "ol") {
			marker = ordinal(number, style) + ". "
		}
		number += step
		w.item(n, marker)
	}
}

func (w *writer) item(li *html.Node, marker string) {
	w.separate(newLine)
	if w.inLine > 0 {
		if marker != "- " && !isEmpty(li) {
			w.text(marker)
		} else if before(li) != nil && w.out.Len() > 0 && !isEmpty(li) {
			w.out.WriteByte(';') // On one line, bullets become semicolons.
		}
		w.children(li)
		return
	}
	const widestIndent = 4 // A long number must not widen every line of its item.
	w.indented(margin{first: marker, rest: strings.Repeat(" ", min(len(marker), widestIndent))}, li)
	w.separate(newLine)
}

// betweenItems indents a list that is written beside the item that it belongs to.
func (w *writer) betweenItems(n *html.Node) {
	if !is(n, "ul", "ol") {
		w.node(n)
		return
	}
	w.margins = append(w.margins, margin{first: "  ", rest: "  "})
	w.node(n)
	w.margins = w.margins[:len(w.margins)-1]
}

func numberIn(n *html.Node, key string, otherwise int) int {
	number, err := strconv.ParseInt(keyword(n, key), 10, 32)
	if err != nil {
		return otherwise
	}
	return int(number)
}

// numbering gives a list's first marker: 1, a, A, i or I.
func numbering(list *html.Node) string {
	style := keyword(list, "style") + " " + keyword(list, "class")
	for _, kind := range [][2]string{{"alpha", "a"}, {"latin", "a"}, {"roman", "i"}} {
		switch {
		case strings.Contains(style, "lower-"+kind[0]), strings.Contains(style, "lower"+kind[0]):
			return kind[1]
		case strings.Contains(style, "upper-"+kind[0]), strings.Contains(style, "upper"+kind[0]):
			return strings.ToUpper(kind[1])
		}
	}
	return attr(list, "type")
}

func ordinal(number int, style string) string {
	var text string
	switch kind := strings.ToLower(style); {
	case kind == "a" && number > 0:
		for ; number > 0; number = (number - 1) / 26 {
			text = string(rune('a'+(number-1)%26)) + text
		}
	case kind == "i" && number > 0 && number < 4000:
		text = strings.ToLower(markup.Roman(number))
	default:
		return strconv.Itoa(number)
	}
	if style == "A" || style == "I" {
		return strings.ToUpper(text)
	}
	return text
}
