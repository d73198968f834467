package webpage

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// spellCode replaces a block of code with a <pre> that holds only its text and
// names its language. It reports whether n was one.
func (v *viewer) spellCode(n *html.Node) bool {
	switch {
	case isGutter(n), v.numbersNextBlock(n):
		remove(n)
	case is(n, "pre", "xmp", "listing"), isNumberedTable(n), hasClass(n, "cm-content", "CodeMirror-code"), isStyledAsCode(n):
		language := languageOf(n)
		become(n, "pre", v.codeIn(n))
		n.Attr = []html.Attribute{{Key: "lang", Val: language}}
	default:
		return false
	}
	return true
}

// isStyledAsCode finds code that keeps its lines by a style, in place of a <pre>.
func isStyledAsCode(n *html.Node) bool {
	if !is(n, "code", "div") || lookOf(attr(n, "style"))&keepsLines == 0 {
		return false
	}
	return is(n, "code") || isNamed(n, "code", "highlight")
}

// codeIn gives the text of code, without the numbers beside its lines.
func (v *viewer) codeIn(n *html.Node) string {
	c := codeLines{viewer: v}
	c.add(n)
	return c.numbers.cutFrom(c.String())
}

// codeLines gathers the text of code.
type codeLines struct {
	strings.Builder
	viewer  *viewer
	numbers leadingNumbers
	// striking is set within struck-out text, and markOpen while a line of that lacks its closing mark.
	striking, markOpen bool
}

func (c *codeLines) atLineStart() bool { return c.Len() == 0 || strings.HasSuffix(c.String(), "\n") }

func (c *codeLines) endLine() {
	if !c.atLineStart() {
		c.write("\n")
	}
}

func (c *codeLines) write(text string) {
	for line := range strings.Lines(text) {
		words, ended := strings.CutSuffix(line, "\n")
		if c.striking && !c.markOpen && !isBlank(words) {
			c.WriteString("~~")
			c.markOpen = true
		}
		c.WriteString(words)
		if ended {
			c.closeMark()
			c.WriteByte('\n')
		}
	}
}

func (c *codeLines) closeMark() {
	if c.markOpen {
		c.WriteString("~~")
		c.markOpen = false
	}
}

func (c *codeLines) add(parent *html.Node) {
	for n := range parent.ChildNodes() {
		switch {
		case n.Type == html.TextNode:
			onlyLaysOut := isBlank(n.Data) && (is(parent, "table", "tbody", "tr") || isLayoutSpace(n))
			if !onlyLaysOut {
				c.write(n.Data)
			}
		case n.Type != html.ElementNode, is(n, "button"), holdsNoText(n):
		default:
			c.element(n, c.viewer.styles.of(n))
		}
	}
}

func (c *codeLines) element(n *html.Node, l look) {
	switch {
	case l&hidden != 0:
	case c.isLineNumber(n, l):
		c.numbers.marked = true
	case !c.striking && (l&struck != 0 || is(n, "del", "s", "strike")):
		c.striking = true
		c.element(n, l)
		c.closeMark()
		c.striking = false
	case is(n, "br"):
		c.write("\n")
	case is(n, "sup") || isRaised(n, l):
		c.script(n, "^")
	case is(n, "sub") || isLowered(n, l):
		c.script(n, "_")
	case isBlock(n.Data) || is(n, "tr"):
		c.endLine()
		start := c.Len()
		c.add(n)
		if c.Len() == start && (is(n, "tr", "li") || isLine(n)) {
			c.write("\n")
		}
		c.endLine()
	default:
		if isLine(n) && n.PrevSibling != nil && isLine(n.PrevSibling) {
			c.endLine()
		}
		if c.atLineStart() && !c.striking {
			c.numbers.note(n, c.Len())
		}
		c.add(n)
	}
}

// script is [writer.script] for code.
func (c *codeLines) script(n *html.Node, sign string) {
	text, ok := short(n)
	last, _ := utf8.DecodeLastRuneInString(c.String())
	switch {
	case !ok, needsNoSign(text), isSuffix(last, text):
		c.add(n)
	case isFootnote(n):
		c.write("[" + text + "]")
	case endsPlainly(n, text):
		c.write(sign + text)
	default:
		c.write(sign + "(" + text + ")")
	}
}

// isLayoutSpace finds the white space between two blocks, each of which is a line already.
func isLayoutSpace(n *html.Node) bool {
	return is(n.PrevSibling, "div", "li", "pre") || is(n.NextSibling, "div", "li", "pre")
}

func isLine(n *html.Node) bool {
	return n.Type == html.ElementNode && (hasClass(n, "line", "code-line", "token-line", "cm-line") || hasAttr(n, "data-line"))
}

// languageOf looks where highlighters name it: on the block, inside it, or around it.
func languageOf(block *html.Node) string {
	const mostPlaces = 5 // An element that is farther out holds other blocks too.
	const tooLong = 20   // bytes, for the name of a language
	places := append(elements(block), block)
	for n := block.Parent; n != nil && len(places) < mostPlaces; n = n.Parent {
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
			if name != "" && len(name) < tooLong && !strings.ContainsAny(name, "` \t\r\n") {
				return name
			}
		}
	}
	return ""
}
