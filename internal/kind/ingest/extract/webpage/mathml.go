package webpage

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"
)

// deepestFormula bounds how often a formula's text is copied into that of the part around it.
const deepestFormula = 100

// linear writes a formula on one line. It reads MathML, and what MathJax and KaTeX draw.
func linear(n *html.Node, depth int) string {
	switch {
	case n.Type == html.TextNode:
		return strings.Map(dropInvisible, strings.Trim(n.Data, " \t\r\n"))
	case n.Type == html.CommentNode, is(n, "annotation", "annotation-xml", "mphantom", "defs", "style"):
		return ""
	case depth > deepestFormula:
		return textOf(n)
	}
	if letter := drawnLetter(n); letter != "" {
		return letter
	}
	kind, operands := structure(n)
	parts := make([]string, len(operands))
	for i, operand := range operands {
		parts[i] = linear(operand, depth+1)
	}
	if !is(n, kind) { // A drawing has its parts in the order in which they are drawn.
		parts = inMathMLOrder(n, kind, parts)
	}
	return combine(n, kind, parts)
}

func dropInvisible(r rune) rune {
	switch {
	case r == '\u2061' || r == '\u2064': // They stand between "sin" and "x", and in a mixed fraction.
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

// drawnLetter reads a character that MathJax draws with a style or a path.
func drawnLetter(n *html.Node) string {
	code := attr(n, "data-c")
	if is(n, "mjx-c") && n.FirstChild == nil {
		_, code, _ = strings.Cut(attr(n, "class"), "mjx-c")
		code, _, _ = strings.Cut(code, " ")
	}
	number, err := strconv.ParseInt(code, 16, 32)
	if err != nil {
		return ""
	}
	return strings.Map(dropInvisible, norm.NFKC.String(string(rune(number))))
}

// mathKind gives the MathML element that n is, or is a drawing of.
func mathKind(n *html.Node) string {
	if n.Type != html.ElementNode {
		return ""
	}
	return strings.ToLower(cmp.Or(attr(n, "data-mml-node"), strings.TrimPrefix(n.Data, "mjx-")))
}

// structure gives the kind of a part of a formula, and the parts that it is made of.
func structure(n *html.Node) (kind string, operands []*html.Node) {
	kind = mathKind(n)
	switch {
	case hasClass(n, "mfrac"):
		return "mfrac", stacked(n)
	case hasClass(n, "msupsub", "op-limits") && is(n, "span"):
		return "scripts", stacked(n)
	case hasClass(n, "sqrt"):
		return "msqrt", slices.Collect(n.ChildNodes())
	}
	switch kind {
	case "mfrac", "msup", "msub", "msubsup", "mover", "munder", "munderover", "mroot", "msqrt", "mfenced", "mtable", "mtr", "mmultiscripts":
		return kind, mathParts(n, nil)
	}
	return kind, slices.Collect(n.ChildNodes())
}

// mathParts looks through the boxes with which MathJax places the parts.
func mathParts(n *html.Node, parts []*html.Node) []*html.Node {
	for _, child := range elements(n) {
		kind := mathKind(child)
		if strings.HasPrefix(kind, "m") || kind == "texatom" || is(n, mathKind(n)) && n.Namespace == "math" {
			parts = append(parts, child)
		} else {
			parts = mathParts(child, parts)
		}
	}
	return parts
}

// stacked gives the layers that KaTeX sets above each other, from the lowest.
func stacked(n *html.Node) []*html.Node {
	for range mostWrappers {
		if n.FirstChild != nil && !hasClass(n, "vlist") {
			n = n.FirstChild
		}
	}
	return slices.DeleteFunc(elements(n), isEmpty)
}

// inMathMLOrder sorts the parts of a drawing: the base, then what is below it, then what is above.
func inMathMLOrder(n *html.Node, kind string, parts []string) []string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "√" })
	switch {
	case hasClass(n, "mfrac"), is(n, "mjx-mroot"):
		slices.Reverse(parts)
	case kind == "msubsup" && len(parts) == 3:
		parts[1], parts[2] = parts[2], parts[1]
	case is(n, "mjx-munderover") && len(parts) == 3:
		parts = append(parts[1:], parts[0])
	case kind == "scripts" && len(parts) == 3:
		parts[0], parts[1] = parts[1], parts[0]
	case kind == "scripts" && len(parts) == 2 && hasClass(n, "op-limits"):
		slices.Reverse(parts)
	case kind == "scripts" && len(parts) == 1 && !hasClass(n.FirstChild, "vlist-t2"): // Nothing hangs below the line.
		parts = []string{"", "", parts[0]}
	case kind == "scripts":
		parts = append([]string{""}, parts...)
	}
	return parts
}

// combine writes a part of a formula, from the texts of its own parts.
func combine(n *html.Node, kind string, parts []string) string {
	part := func(i int) string {
		if i < len(parts) {
			return parts[i]
		}
		return ""
	}
	switch kind {
	case "mfrac":
		if strings.Trim(attr(n, "linethickness"), "pxtem") == "0" {
			return part(0) + " choose " + part(1)
		}
		return " " + grouped(part(0)) + "/" + grouped(part(1)) + " "
	case "msup", "mover":
		return grouped(part(0)) + script("^", part(1)) + " "
	case "msub", "munder", "msubsup", "munderover", "scripts":
		return grouped(part(0)) + script("_", part(1)) + script("^", part(2)) + " "
	case "mmultiscripts":
		if at := slices.IndexFunc(elements(n), func(n *html.Node) bool { return is(n, "mprescripts") }); at > 0 {
			lead := script("_", part(at+1)) + script("^", part(at+2))
			parts = parts[:min(at, len(parts))]
			return " " + lead + " " + part(0) + script("_", part(1)) + script("^", part(2))
		}
		return part(0) + script("_", part(1)) + script("^", part(2)) + " "
	case "msqrt":
		return " sqrt(" + strings.TrimSpace(joinTerms(parts)) + ")"
	case "mroot":
		return grouped(part(0)) + "^(1/" + grouped(part(1)) + ")"
	case "mfenced":
		return cmp.Or(attr(n, "open"), "(") + strings.Join(parts, cmp.Or(attr(n, "separators"), ",")) + cmp.Or(attr(n, "close"), ")")
	case "mtable":
		return "[" + strings.Join(parts, "; ") + "]"
	case "mtr":
		return strings.Join(parts, ", ")
	case "mspace":
		return " "
	case "mtext":
		return " " + joinTerms(parts) + " "
	}
	return joinTerms(parts)
}

// joinTerms keeps the space around a term only where it would run into a letter or a digit.
func joinTerms(parts []string) string {
	var line strings.Builder
	spaced := false
	for _, part := range parts {
		term := strings.TrimSpace(part)
		spaced = spaced || strings.HasPrefix(part, " ")
		if term == "" {
			continue
		}
		last, _ := utf8.DecodeLastRuneInString(line.String())
		first, _ := utf8.DecodeRuneInString(term)
		runsOn := isWordRune(last) && (isWordRune(first) || first == '(')
		if spaced && (line.Len() == 0 || runsOn) {
			line.WriteByte(' ')
		}
		line.WriteString(term)
		spaced = strings.HasSuffix(part, " ")
	}
	if spaced {
		line.WriteByte(' ')
	}
	return line.String()
}

func script(sign, text string) string {
	if isBlank(text) {
		return ""
	}
	return sign + grouped(text)
}

// grouped puts brackets around all but one number, one name or one sign.
func grouped(text string) string {
	text = strings.TrimSpace(text)
	inner, opens := strings.CutPrefix(text, "(")
	if isOneTerm(text) || opens && strings.IndexAny(inner, "()") == len(inner)-1 {
		return text
	}
	return "(" + text + ")"
}

func isOneTerm(text string) bool {
	return utf8.RuneCountInString(text) <= 1 || strings.Trim(text, "0123456789.") == "" || slices.Contains([]string{"sin", "cos", "tan", "log", "lim", "max", "min"}, text)
}
