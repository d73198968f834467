package webpage

import (
	"strings"

	"golang.org/x/net/html"
)

// look is what an element's style does to the meaning of its text.
type look uint8

const (
	hidden look = 1 << iota
	shown       // by some rule, perhaps only on a wide screen or after a click
	struck
	raised
	lowered
	ownLine
	keepsLines
	unselectable
)

// styles gives the look of a class (".name") or an id ("#name").
type styles map[string]look

// readStyles reads a page's own style sheets. Those that it links to are not
// fetched, so it starts from the names that most of them share.
func readStyles(root *html.Node) styles {
	s := styles{
		".hidden": hidden, ".is-hidden": hidden, ".d-none": hidden,
		".line-through": struck, ".text-decoration-line-through": struck, ".strike": struck, ".strikethrough": struck,
		".superscript": raised, ".sup": raised, ".align-super": raised, ".subscript": lowered, ".align-sub": lowered,
		".select-none": unselectable, ".whitespace-pre-wrap": keepsLines, ".whitespace-pre-line": keepsLines,
	}
	for n := range root.Descendants() {
		if is(n, "style") && n.FirstChild != nil && keyword(n, "media") != "print" {
			s.addSheet(n.FirstChild.Data)
		}
	}
	return s
}

func (s styles) addSheet(sheet string) {
	var selectors string
	for depth := 0; ; {
		end := strings.IndexAny(sheet, "{}")
		if end < 0 {
			return
		}
		if sheet[end] == '{' {
			selectors = sheet[:end]
			depth++
		} else {
			s.addRule(selectors, lookOf(sheet[:end]), depth > 1)
			selectors, depth = "", max(0, depth-1)
		}
		sheet = sheet[end+1:]
	}
}

// addRule believes a rule that always applies to one class or id. From any other it only learns what may be shown.
func (s styles) addRule(selectors string, l look, conditional bool) {
	if l == 0 {
		return
	}
	if end := strings.LastIndex(selectors, "*/"); end >= 0 {
		selectors = selectors[end+2:]
	}
	for selector := range strings.SplitSeq(selectors, ",") {
		selector = strings.TrimSpace(selector)
		last := selector[strings.LastIndexAny(selector, " >+~")+1:]
		simple := !conditional && last == selector && strings.Count(last, ".")+strings.Count(last, "#") == 1 && !strings.ContainsAny(last, ":[")
		last, _, _ = strings.Cut(last, ":")
		last, _, _ = strings.Cut(last, "[")
		for at := strings.LastIndexAny(last, ".#"); at >= 0; at = strings.LastIndexAny(last, ".#") {
			if simple && (at == 0 || last[:at] == "span") {
				s[last[at:]] |= l
			} else {
				s[last[at:]] |= l & shown
			}
			last = last[:at]
		}
	}
}

func (s styles) of(n *html.Node) (l look) {
	for class := range strings.FieldsSeq(attr(n, "class")) {
		l |= s["."+class]
		if showsOnSomeScreens(class) {
			l |= shown
		}
	}
	if id := attr(n, "id"); id != "" {
		l |= s["#"+id]
	}
	own := lookOf(attr(n, "style"))
	if (l|own)&shown != 0 {
		l &^= hidden
	}
	if hasAttr(n, "hidden") && keyword(n, "hidden") != "until-found" {
		l |= hidden
	}
	return l | own
}

// showsOnSomeScreens knows classes such as "md:block" and "d-lg-flex".
func showsOnSomeScreens(class string) bool {
	at := strings.LastIndexAny(class, ":-")
	switch class[at+1:] {
	case "block", "flex", "grid", "inline", "table", "cell", "row", "contents":
		return strings.Contains(class, ":") || strings.HasPrefix(class, "d-")
	}
	return false
}

func lookOf(declarations string) (l look) {
	for declaration := range strings.SplitSeq(declarations, ";") {
		property, value, _ := strings.Cut(strings.ToLower(declaration), ":")
		value, _, _ = strings.Cut(value, "!")
		l |= effect(strings.TrimSpace(property), strings.TrimSpace(value))
	}
	return l
}

func effect(property, value string) look {
	switch property + ":" + value {
	case "display:none", "visibility:hidden":
		return hidden
	case "display:block", "display:list-item":
		return shown | ownLine
	case "visibility:visible":
		return shown
	case "vertical-align:super":
		return raised
	case "vertical-align:sub":
		return lowered
	case "white-space:pre", "white-space:pre-wrap", "white-space:pre-line":
		return keepsLines
	case "user-select:none", "-webkit-user-select:none":
		return unselectable
	}
	switch {
	case property == "display":
		return shown
	case strings.HasPrefix(property, "text-decoration") && strings.Contains(value, "line-through"):
		return struck
	}
	return 0
}
