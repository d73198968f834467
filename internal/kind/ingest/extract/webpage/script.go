package webpage

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// wholePrice ends a text whose raised digits are cents.
var wholePrice = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\p{Sc}[\d,]+$`) })

// script writes raised or lowered text so that it cannot be read as more digits or letters of what it follows.
func (w *writer) script(n *html.Node) {
	text, ok := short(n)
	sign := "_"
	if is(n, "sup") {
		sign = "^"
	}
	switch {
	case !ok, needsNoSign(text):
		w.children(n)
	case is(n, "sub") && isSlash(n.PrevSibling) && is(n.PrevSibling.PrevSibling, "sup"): // the lower half of a fraction
		w.term(n, "", text)
	case is(n, "sup") && isSlash(n.NextSibling) && is(n.NextSibling.NextSibling, "sub"): // the upper half
		if unicode.IsDigit(w.last()) {
			w.separate(space)
		}
		w.term(n, "", text)
	case is(n, "sup") && isFootnote(n):
		w.put("[" + text + "]")
	case is(n, "sup") && isSuffix(w.last(), text):
		w.children(n)
	case is(n, "sup") && len(text) == 2 && isDigits(text) && w.endsInWholePrice():
		w.put("." + text)
	default:
		w.term(n, sign, text)
	}
}

func (w *writer) endsInWholePrice() bool {
	const longestPrice = 20 // bytes
	written := w.out.String()
	return wholePrice().MatchString(written[max(0, len(written)-longestPrice):])
}

// needsNoSign finds a mark, such as * or [1], that nobody would read as a part of what it follows.
func needsNoSign(text string) bool {
	return !strings.ContainsAny(text, "+-−") && !strings.ContainsFunc(text, isWordRune) || strings.HasPrefix(text, "[")
}

// term brackets a text unless it is plain where it ends.
func (w *writer) term(n *html.Node, sign, text string) {
	if endsPlainly(n, text) {
		w.marked(n, mark{open: sign})
	} else {
		w.marked(n, mark{open: sign + "(", close: ")"})
	}
}

// endsPlainly finds one number or one word that does not run into what follows, or a text that has its own brackets.
func endsPlainly(n *html.Node, text string) bool {
	var next rune
	if n.NextSibling != nil && n.NextSibling.Type == html.TextNode {
		next, _ = utf8.DecodeRuneInString(n.NextSibling.Data)
	}
	unsigned := strings.TrimLeft(text, "-−+")
	number := isDigits(unsigned) && !unicode.IsDigit(next)
	word := !strings.ContainsFunc(unsigned, func(r rune) bool { return !unicode.IsLetter(r) }) && !isWordRune(next)
	if (number || word) && find(n, "sup", "sub") == nil {
		return true
	}
	return grouped(text) == text && text[0] == '('
}

func isSlash(n *html.Node) bool {
	if n == nil {
		return false
	}
	text := n.Data
	if n.Type == html.ElementNode {
		text, _ = short(n)
	}
	return slices.Contains([]string{"/", "⁄", "∕"}, strings.TrimSpace(text))
}

func isFootnote(sup *html.Node) bool {
	linksWithin := func(a *html.Node) bool { return is(a, "a") && strings.Contains(attr(a, "href"), "#") }
	return linksWithin(find(sup, "a")) || linksWithin(sup.Parent) && sup.PrevSibling == nil
}

// isSuffix finds the raised end of 1st or 2ème, and a trade mark.
func isSuffix(base rune, text string) bool {
	return text == "TM" || text == "SM" ||
		unicode.IsDigit(base) && slices.Contains([]string{"st", "nd", "rd", "th", "er", "re", "ère", "ème", "º", "ª"}, strings.ToLower(text))
}
