package webpage

import (
	"cmp"
	"strings"

	"golang.org/x/net/html"
)

// cloakBytes is the least text that a hidden element must have to be taken for the page itself.
const cloakBytes = 500

// canBeOpened tells what waits behind a tab or a "show more" from what no reader ever sees.
func (v *viewer) canBeOpened(n *html.Node) bool {
	if v.opens[n] || is(n, "html", "body") || attr(n, "role") == "tabpanel" {
		return true
	}
	if control := before(n); control != nil {
		if hasAttr(control, "aria-expanded") || control.FirstChild != nil && hasAttr(control.FirstChild, "aria-expanded") {
			return true
		}
	}
	return isNamed(n, openedNames...) || isSwitched(n)
}

// openedNames are those of things that a click opens.
var openedNames = []string{
	"tab", "tabs", "tabcontent", "tabpanel", "pane", "accordion", "collapse", "collapsed", "collapsible",
	"faq", "answer", "spoiler", "more", "readmore", "expandable", "toggle", "slide",
}

// isSwitched finds what Alpine or Vue shows in turn with its neighbour, or at a click on that.
// A lone condition is more often that of an error's message.
func isSwitched(n *html.Node) bool {
	variable := shownBy(n)
	if variable == "" {
		return false
	}
	for _, neighbour := range []*html.Node{before(n), after(n)} {
		if neighbour != nil && (shownBy(neighbour) == variable || setBy(neighbour) == variable || setBy(neighbour.FirstChild) == variable) {
			return true
		}
	}
	return false
}

func shownBy(n *html.Node) string { return firstVariable(cmp.Or(attr(n, "x-show"), attr(n, "v-show"))) }

func setBy(control *html.Node) string {
	if control == nil {
		return ""
	}
	return firstVariable(cmp.Or(attr(control, "@click"), attr(control, "x-on:click"), attr(control, "@click.prevent")))
}

func firstVariable(expression string) string {
	for word := range strings.FieldsFuncSeq(expression, func(r rune) bool { return strings.ContainsRune(" \t\n!=<>()&|", r) }) {
		if !isDigits(word) && !strings.ContainsAny(word, `'"`) {
			return word
		}
	}
	return ""
}

// bulk is how much of a page an element holds.
type bulk struct{ bytes, headlines int }

// findCloaks marks the elements that hold the page itself: all its main headings,
// or nearly all its text. If one of those is hidden, it is only until a script has run.
func (v *viewer) findCloaks(root *html.Node) {
	large := map[*html.Node]bulk{}
	whole := weigh(root, large)
	for n, own := range large {
		hasAllHeadlines := own.headlines > 0 && own.headlines == whole.headlines
		hasAllText := whole.bytes-own.bytes < min(cloakBytes, whole.bytes/20) // but for a twentieth at most
		if hasAllHeadlines || hasAllText {
			v.opens[n] = true
			v.holdsPage[n] = true
		}
	}
}

// weigh notes the bulk of each element that has at least [cloakBytes].
func weigh(n *html.Node, large map[*html.Node]bulk) (total bulk) {
	switch {
	case n.Type == html.TextNode && !isBlank(n.Data):
		return bulk{bytes: len(n.Data)}
	case is(n, "head", "script", "style", "template", "svg"):
		return bulk{}
	case is(n, "h1"):
		total.headlines = 1
	}
	for child := range n.ChildNodes() {
		inner := weigh(child, large)
		total.bytes += inner.bytes
		total.headlines += inner.headlines
	}
	if total.bytes >= cloakBytes {
		large[n] = total
	}
	return total
}

// isConsentForm finds the box in which a site asks leave to set cookies. It often has more prose than the page.
func (v *viewer) isConsentForm(n *html.Node) bool {
	return is(n, "div", "aside", "dialog") && !v.holdsPage[n] && titleOf(n) == nil &&
		isNamed(n, "cookie", "cookies", "consent", "gdpr", "cookiebot") &&
		(is(n, "dialog") || isNamed(n, "banner", "bar", "dialog", "alertdialog", "modal", "popup", "sdk"))
}
