package webpage

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/text/markup"
)

const (
	// glance is how many bytes of text, and how many nodes, [short] takes in.
	glance = 200
	// rawGlance is the same for the text as it is in the page, whose indents may be most of it.
	rawGlance = 10 * glance
	// mostWrappers is how many elements that only lay something out are looked through.
	mostWrappers = 3
)

func is(n *html.Node, tags ...string) bool {
	return n != nil && n.Type == html.ElementNode && slices.Contains(tags, n.Data)
}

func isHeading(n *html.Node) bool { return is(n, "h1", "h2", "h3", "h4", "h5", "h6") }

func isBlock(tag string) bool {
	switch tag {
	case "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "dialog", "div", "dl", "dt",
		"fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hgroup", "hr",
		"legend", "li", "main", "menu", "nav", "noscript", "ol", "p", "pre", "search", "section", "summary", "table", "ul":
		return true
	}
	return false
}

func attr(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func hasAttr(n *html.Node, key string) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == key })
}

// keyword gives an attribute whose letter case and spaces mean nothing.
func keyword(n *html.Node, key string) string {
	return strings.ToLower(strings.TrimSpace(attr(n, key)))
}

func hasClass(n *html.Node, classes ...string) bool {
	for class := range strings.FieldsSeq(attr(n, "class")) {
		if slices.Contains(classes, class) {
			return true
		}
	}
	return false
}

// names gives the words with which a page's author named an element: "postBody_2x" has post, body and x.
func names(n *html.Node) (words []string) {
	if strings.Contains(n.Data, "-") {
		words = strings.Split(n.Data, "-")
	}
	for _, a := range n.Attr {
		switch a.Key {
		case "class", "id", "role", "itemprop", "data-testid":
			words = appendNames(words, a.Val)
		}
	}
	return words
}

func appendNames(words []string, value string) []string {
	start, previous := 0, ' '
	for i, r := range value + " " {
		camelHump := unicode.IsUpper(r) && unicode.IsLower(previous)
		if !unicode.IsLetter(r) || camelHump {
			if unicode.IsLetter(previous) {
				words = append(words, strings.ToLower(value[start:i]))
			}
			start = i
		} else if !unicode.IsLetter(previous) {
			start = i
		}
		previous = r
	}
	return words
}

func isNamed(n *html.Node, words ...string) bool {
	return slices.ContainsFunc(names(n), func(name string) bool { return slices.Contains(words, name) })
}

// find gives the first element below n that has one of the tags.
func find(n *html.Node, tags ...string) *html.Node {
	for below := range n.Descendants() {
		if is(below, tags...) {
			return below
		}
	}
	return nil
}

// elements lists the children that are elements. The list outlasts changes to the tree.
func elements(n *html.Node) (list []*html.Node) {
	for child := range n.ChildNodes() {
		if child.Type == html.ElementNode {
			list = append(list, child)
		}
	}
	return list
}

// beside gives the nearest sibling in one direction, past blank text and comments.
func beside(n *html.Node, step func(*html.Node) *html.Node) *html.Node {
	n = step(n)
	for n != nil && (n.Type == html.CommentNode || n.Type == html.TextNode && isBlank(n.Data)) {
		n = step(n)
	}
	return n
}

func before(n *html.Node) *html.Node {
	return beside(n, func(n *html.Node) *html.Node { return n.PrevSibling })
}

func after(n *html.Node) *html.Node {
	return beside(n, func(n *html.Node) *html.Node { return n.NextSibling })
}

func textOf(n *html.Node) string {
	var text strings.Builder
	for below := range n.Descendants() {
		if below.Type == html.TextNode {
			text.WriteString(below.Data)
		}
	}
	return text.String()
}

// short gives an element's text on one line, if a glance takes it all in. Unlike
// [textOf], it may be called on every element of a page.
func short(n *html.Node) (text string, ok bool) {
	seen := 0
	for below := range n.Descendants() {
		seen++
		if below.Type == html.TextNode && !is(below.Parent, "script", "style") {
			if len(below.Data) > rawGlance {
				return "", false
			}
			text += below.Data
		}
		if seen > glance || len(text) > rawGlance {
			return "", false
		}
	}
	text = markup.Line(text)
	if len(text) > glance {
		return "", false
	}
	return text, true
}

func isEmpty(n *html.Node) bool {
	text, ok := short(n)
	return ok && text == ""
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
func isCurrency(r rune) bool   { return r == '$' || r > unicode.MaxASCII && unicode.Is(unicode.Sc, r) }
func isWordRune(r rune) bool   { return unicode.IsLetter(r) || unicode.IsNumber(r) }

func isDigits(text string) bool {
	return text != "" && strings.Trim(text, "0123456789") == ""
}

func newText(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }

func newElement(tag string, children ...*html.Node) *html.Node {
	n := &html.Node{Type: html.ElementNode, Data: tag}
	for _, child := range children {
		n.AppendChild(child)
	}
	return n
}

func remove(n *html.Node) {
	if n.Parent != nil {
		n.Parent.RemoveChild(n)
	}
}

// become makes n an element that holds only the text.
func become(n *html.Node, tag, text string) {
	n.Data, n.FirstChild, n.LastChild = tag, nil, nil
	n.AppendChild(newText(text))
}
