package webpage

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/text/markup"
)

// spellFormula replaces a formula with its TeX between dollars or, if the page
// has none, with a line such as (a+b)/2. It reports whether n was one.
func spellFormula(n *html.Node) bool {
	var text string
	switch {
	case is(n, "script") && strings.HasPrefix(keyword(n, "type"), "math/"):
		text = dollars(textOf(n))
	case is(n, "img") && isNamed(n, "math", "tex", "latex", "equation", "formula"),
		is(n, "img") && (strings.Contains(attr(n, "src"), "latex") || strings.HasPrefix(attr(n, "alt"), `\`)):
		text = dollars(attr(n, "alt"))
	case isDrawnByMathJax2(n) && hasSourceAfter(n): // The source gives the text.
	case is(n, "math", "mjx-container"), isDrawnByMathJax2(n), hasClass(n, "katex", "mwe-math-element"):
		text = formulaIn(n)
	case n.FirstChild == nil && statedTeX(n) != "":
		text = dollars(statedTeX(n))
	default:
		return false
	}
	tag := "span"
	if isBlock(n.Data) || attr(n, "display") == "block" || attr(n, "display") == "true" {
		tag = "p"
	}
	become(n, tag, text)
	n.Attr = nil
	return true
}

func dollars(tex string) string {
	tex = strings.Trim(markup.Line(tex), "$")
	if tex == "" {
		return ""
	}
	return "$" + tex + "$"
}

func statedTeX(n *html.Node) string {
	return cmp.Or(attr(n, "alttext"), attr(n, "data-latex"), attr(n, "data-tex"), attr(n, "data-math"))
}

func isDrawnByMathJax2(n *html.Node) bool {
	return hasClass(n, "MathJax", "MathJax_Preview", "MathJax_Display", "MathJax_SVG", "MathJax_SVG_Display", "MathJax_CHTML", "MJXc-display")
}

// hasSourceAfter finds the script in which MathJax 2 leaves the TeX that it has drawn.
func hasSourceAfter(n *html.Node) bool {
	next := after(n)
	if next != nil && isDrawnByMathJax2(next) {
		next = after(next)
	}
	return is(next, "script") && strings.HasPrefix(keyword(next, "type"), "math/")
}

// formulaIn reads the best of the copies that a renderer leaves: TeX, then MathML, then the drawing.
func formulaIn(n *html.Node) string {
	if tex := statedTeX(n); tex != "" {
		return dollars(tex)
	}
	for below := range n.Descendants() {
		if is(below, "annotation") && strings.Contains(keyword(below, "encoding"), "tex") {
			return dollars(textOf(below))
		}
		if tex := statedTeX(below); tex != "" && mathKind(below) == "math" {
			return dollars(tex)
		}
	}
	if source, err := html.Parse(strings.NewReader(attr(n, "data-mathml"))); err == nil && find(source, "math") != nil {
		n = source
	}
	if picture := find(n, "img"); picture != nil && find(n, "math") == nil {
		return dollars(attr(picture, "alt"))
	}
	return markup.Line(linear(cmp.Or(find(n, "math"), n), 0))
}

// spellFraction puts a slash into a fraction that is set as one number over another.
func spellFraction(n *html.Node) {
	if !is(n, "span") || !isNamed(n, "frac", "sfrac", "fraction") {
		return
	}
	text, ok := short(n)
	if !ok {
		return
	}
	parts := slices.DeleteFunc(elements(n), isEmpty)
	if len(parts) == 2 && !strings.ContainsAny(text, "/⁄") {
		n.InsertBefore(newText("/"), parts[1])
	}
	if n.PrevSibling != nil && n.PrevSibling.Type == html.TextNode && endsInDigit(n.PrevSibling.Data) {
		n.PrevSibling.Data += " " // Two and a half is not 21/2.
	}
}

func endsInDigit(text string) bool { return text != "" && isDigits(text[len(text)-1:]) }
