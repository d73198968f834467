package webpage

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// spellCode replaces a block of code with a <pre> that holds only its text and
// names its language. It reports whether n was one.
func (v *viewer) spellCode(n *html.Node) bool {
	switch {
	case isGutter(n), is(n, "pre") && is(after(n), "pre", "code") && numbersIn(n) > 1:
		remove(n)
	case is(n, "pre", "xmp", "listing"), isNumberedTable(n), hasClass(n, "cm-content", "CodeMirror-code"),
		is(n, "code", "div") && lookOf(attr(n, "style"))&keepsLines != 0 && (is(n, "code") || isNamed(n, "code", "highlight")):
		language, lines := languageOf(n), codeLines{viewer: v}
		lines.add(n)
		become(n, "pre", lines.String())
		n.Attr = []html.Attribute{{Key: "lang", Val: language}}
	default:
		return false
	}
	return true
}

// codeLines gathers the text of code, without the numbers beside its lines.
type codeLines struct {
	strings.Builder
	viewer *viewer
}

func (c *codeLines) atLineStart() bool { return c.Len() == 0 || strings.HasSuffix(c.String(), "\n") }

func (c *codeLines) endLine() {
	if !c.atLineStart() {
		c.WriteByte('\n')
	}
}

func (c *codeLines) add(parent *html.Node) {
	for n := range parent.ChildNodes() {
		switch {
		case n.Type == html.TextNode:
			if !isBlank(n.Data) || !is(parent, "table", "tbody", "tr") && !isLayoutSpace(n) {
				c.WriteString(n.Data)
			}
		case n.Type != html.ElementNode, is(n, "button"), holdsNoText(n), c.viewer.styles.of(n)&hidden != 0, c.isLineNumber(n):
		case is(n, "br"):
			c.WriteByte('\n')
		case isBlock(n.Data) || is(n, "tr"):
			c.endLine()
			start := c.Len()
			c.add(n)
			if c.Len() == start && (is(n, "tr", "li") || isLine(n)) {
				c.WriteByte('\n')
			}
			c.endLine()
		default:
			if isLine(n) && n.PrevSibling != nil && isLine(n.PrevSibling) {
				c.endLine()
			}
			c.add(n)
		}
	}
}

// isLayoutSpace finds the white space between two blocks, each of which is a line already.
func isLayoutSpace(n *html.Node) bool {
	return is(n.PrevSibling, "div", "li", "pre") || is(n.NextSibling, "div", "li", "pre")
}

func isLine(n *html.Node) bool {
	return n.Type == html.ElementNode && (hasClass(n, "line", "code-line", "token-line", "cm-line") || hasAttr(n, "data-line"))
}

func (c *codeLines) isLineNumber(n *html.Node) bool {
	if isGutter(n) || is(n, "td") && before(n) == nil && after(n) != nil && numbersIn(n) > 0 {
		return true
	}
	if !c.atLineStart() {
		return false
	}
	text, _ := short(n)
	if !isDigits(strings.TrimRight(text, ".:| ")) {
		return false
	}
	return c.viewer.styles.of(n)&unselectable != 0 || hasAttr(n, "aria-hidden") || is(n, "a") ||
		isNamed(n, "ln", "lnt", "lnum", "no", "nr", "gutter") || isGlued(n)
}

// isGlued finds a number that only a margin keeps apart from the word after it. No language writes those as two tokens.
func isGlued(number *html.Node) bool {
	next := number.NextSibling
	if next == nil || isNamed(number, "m", "mi", "hljs", "token") || strings.Contains(attr(number, "style"), "color") {
		return false
	}
	for next.FirstChild != nil {
		next = next.FirstChild
	}
	return next.Type == html.TextNode && strings.IndexFunc(next.Data, isWordRune) == 0
}

// isGutter finds an element that is named for line numbers, and holds nothing else.
func isGutter(n *html.Node) bool {
	words := names(n)
	has := func(names ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) })
	}
	if has("lineno", "linenos", "linenum", "linenumber", "linenumbers", "linenodiv") || has("line", "ln", "blob") && has("number", "numbers", "num", "nums", "no") {
		return !is(n, "pre", "code") && numbersIn(n) > 0 || numbersIn(n) > 1
	}
	return has("gutter", "gutters") && numbersIn(n) > 1
}

// numbersIn gives how many numbers an element holds, if it holds only numbers that count upward, and otherwise 0.
func numbersIn(n *html.Node) (count int) {
	previous, empty := 0, 0
	for below := range n.Descendants() {
		empty++
		if empty > glance {
			return 0
		}
		if below.Type != html.TextNode {
			continue
		}
		for field := range strings.FieldsSeq(below.Data) {
			number, err := strconv.Atoi(strings.TrimRight(field, ".:"))
			if err != nil || count > 0 && number != previous+1 {
				return 0
			}
			previous, count, empty = number, count+1, 0
		}
	}
	return count
}

// isNumberedTable finds a table that has line numbers in its first column and code in its second.
func isNumberedTable(n *html.Node) bool {
	if !is(n, "table") {
		return false
	}
	rows := rowsOf(n)
	if len(rows) == 0 {
		return false
	}
	cells := elements(rows[0])
	if len(cells) != 2 || !is(cells[0], "td") {
		return false
	}
	numbers := numbersIn(cells[0])
	if numbers == 0 {
		return hasAttr(cells[0], "data-line-number") || isEmpty(cells[0]) && isNamed(cells[0], "gutter", "lineno", "numbers")
	}
	return isGutter(cells[0]) || isNamed(cells[0], "gutter") || len(rows) == 1 && (find(cells[1], "pre", "code", "table") != nil || numbers > 1)
}

// languageOf looks where highlighters name it: on the block, inside it, or around it.
func languageOf(block *html.Node) string {
	places := append(elements(block), block)
	for n := block.Parent; n != nil && len(places) < 5; n = n.Parent {
		places = append(places, n)
	}
	for _, n := range places {
		candidates := []string{attr(n, "data-lang"), attr(n, "data-language")}
		for class := range strings.FieldsSeq(attr(n, "class")) {
			if kind, name, _ := strings.Cut(class, "-"); kind == "language" || kind == "lang" {
				candidates = append(candidates, name)
			}
		}
		for _, name := range candidates {
			if name != "" && len(name) < 20 && !strings.ContainsAny(name, "` \t\r\n") {
				return name
			}
		}
	}
	return ""
}
