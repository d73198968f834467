package webpage

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// viewer rewrites a page so that its tags and its text say all that a reader would see.
type viewer struct {
	styles styles
	byID   map[string]*html.Node
	// opens has the elements that some control on the page shows.
	opens map[*html.Node]bool
	// holdsPage has those that [viewer.findCloaks] found.
	holdsPage map[*html.Node]bool
	// panels has those that have been given the label of their tab.
	panels map[*html.Node]bool
}

func view(root *html.Node) {
	v := viewer{
		styles: readStyles(root), byID: map[string]*html.Node{},
		opens: map[*html.Node]bool{}, holdsPage: map[*html.Node]bool{}, panels: map[*html.Node]bool{},
	}
	v.findCloaks(root)
	for n := range root.Descendants() {
		if id := attr(n, "id"); id != "" && v.byID[id] == nil {
			v.byID[id] = n
		}
	}
	for n := range root.Descendants() {
		if target := v.controlled(n); target != nil {
			v.opens[target] = true
		}
	}
	v.labelTabs(root)
	v.children(root)
}

// controlled gives the element that a tab, a button or a link shows when it is pressed.
func (v *viewer) controlled(control *html.Node) *html.Node {
	for _, a := range control.Attr {
		switch a.Key {
		case "aria-controls", "data-target", "data-bs-target", "data-tab", "popovertarget":
			return v.byID[strings.TrimPrefix(a.Val, "#")]
		case "href":
			if id, ok := strings.CutPrefix(a.Val, "#"); ok && v.byID[id] != nil {
				return v.byID[id]
			}
		}
	}
	return nil
}

func (v *viewer) children(parent *html.Node) {
	for _, n := range slices.Collect(parent.ChildNodes()) {
		switch {
		case n.Type == html.TextNode:
		case n.Type != html.ElementNode:
			remove(n)
		default:
			v.element(n)
		}
	}
}

func (v *viewer) element(n *html.Node) {
	l := v.styles.of(n)
	unseen := l&hidden != 0 && !v.canBeOpened(n) && !is(n, "math") // Hidden MathML stands for a formula's picture.
	if unseen || v.isConsentForm(n) {
		remove(n)
		return
	}
	if spellFormula(n) || spellControl(n) || spellRating(n) || spellPicture(n) || v.spellCode(n) {
		return
	}
	if holdsNoText(n) || isOrnament(n) {
		remove(n)
		return
	}
	if isCallout(n) {
		n.Data = "blockquote"
	}
	spellFraction(n)
	settleTable(n)
	v.children(n)
	applyLook(n, l)
}

// isCallout finds a note or a warning, which unlike other asides is a part of the text.
func isCallout(n *html.Node) bool {
	return is(n, "aside") && isNamed(n, "note", "tip", "important", "warning", "caution", "danger", "admonition", "callout", "quote", "footnote", "footnotes")
}

func holdsNoText(n *html.Node) bool {
	switch n.Data {
	case "head", "title", "script", "style", "template", "noembed", "noframes", "iframe", "img", "svg", "canvas",
		"audio", "video", "map", "datalist", "input", "rp":
		return true
	case "noscript": // It holds the page itself, a request to run scripts, or a tracker's markup.
		if n.FirstChild != nil && n.FirstChild.Type == html.TextNode && strings.HasPrefix(strings.TrimSpace(n.FirstChild.Data), "<") {
			return true
		}
		text, ok := short(n)
		return ok && asksForScripts(text)
	}
	return false
}

// isOrnament finds an icon, a "¶" that links to its own heading, or the twin of a text for screen readers.
func isOrnament(n *html.Node) bool {
	permalink := is(n, "a") && strings.HasPrefix(attr(n, "href"), "#")
	if hasClass(n, "mw-editsection", "material-icons", "material-symbols-outlined") {
		return true
	}
	if !permalink && keyword(n, "aria-hidden") != "true" {
		return false
	}
	text, ok := short(n)
	if !ok {
		return false
	}
	if permalink {
		return !strings.ContainsFunc(text, isWordRune) && !strings.ContainsAny(text, "*†‡")
	}
	return isForScreenReaders(before(n)) || isForScreenReaders(after(n)) || text == "¶" || text == "#"
}

func isForScreenReaders(n *html.Node) bool {
	return n != nil && n.Type == html.ElementNode && (isNamed(n, "sr", "offscreen", "visually", "visuallyhidden") || hasClass(n, "screen-reader-text"))
}

// applyLook replaces a style with the tag that means the same.
func applyLook(n *html.Node, l look) {
	if l&keepsLines != 0 {
		breakLines(n)
	}
	switch {
	case l&struck != 0:
		wrapContent(n, "del")
	case isRaised(n, l):
		wrapContent(n, "sup")
	case isLowered(n, l):
		wrapContent(n, "sub")
	}
	if l&ownLine != 0 && is(n, "span") {
		n.Data = "div"
	}
}

func isRaised(n *html.Node, l look) bool {
	return l&raised != 0 && is(n, "span", "a", "small", "font") || l&movedUp != 0 && mayBeScript(n)
}

func isLowered(n *html.Node, l look) bool {
	return l&lowered != 0 && is(n, "span", "small", "font") || l&movedDown != 0 && mayBeScript(n)
}

// mayBeScript finds a few characters that touch the text before them. Anything else is moved only to line it up.
func mayBeScript(n *html.Node) bool {
	const longest = 8
	base := n.PrevSibling
	if !is(n, "span", "a", "small", "font", "b", "i", "em") || base == nil {
		return false
	}
	touches := base.Type == html.TextNode && strings.TrimRightFunc(base.Data, unicode.IsSpace) == base.Data ||
		base.Type == html.ElementNode && !isBlock(base.Data) && !isEmpty(base)
	text, ok := short(n)
	return touches && ok && utf8.RuneCountInString(text) <= longest && find(n, "sup", "sub") == nil
}

// wrapContent leaves the items of a list and the cells of a table where they are.
func wrapContent(n *html.Node, tag string) {
	if is(n, "ul", "ol", "table", "thead", "tbody", "tfoot", "tr") {
		for _, part := range elements(n) {
			wrapContent(part, tag)
		}
		return
	}
	wrapper := newElement(tag)
	for n.FirstChild != nil {
		child := n.FirstChild
		remove(child)
		wrapper.AppendChild(child)
	}
	n.AppendChild(wrapper)
}

func breakLines(n *html.Node) {
	for _, child := range slices.Collect(n.ChildNodes()) {
		if child.Type != html.TextNode {
			continue
		}
		lines := strings.Split(child.Data, "\n")
		for _, line := range lines[:len(lines)-1] {
			n.InsertBefore(newText(line), child)
			n.InsertBefore(newElement("br"), child)
		}
		child.Data = lines[len(lines)-1]
	}
}
