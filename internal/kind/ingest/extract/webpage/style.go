package webpage

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// look is what an element's style does to the meaning of its text.
type look uint16

const (
	hidden look = 1 << iota
	shown       // by some rule, perhaps only on a wide screen or after a click
	struck
	raised
	lowered
	ownLine
	keepsLines
	unselectable
	movedUp // by a length, which may or may not make it raised text
	movedDown
	unstruck // whatever a weaker rule says
	level    // likewise
)

// then gives the look after a stronger rule.
func (l look) then(stronger look) look {
	if stronger&unstruck != 0 {
		l &^= struck
	}
	if stronger&(level|raised|lowered) != 0 {
		l &^= raised | lowered | movedUp | movedDown
	}
	return l | stronger
}

// styles is what a page's style sheets say.
type styles struct {
	// byName gives the look of a class (".name") or an id ("#name").
	byName map[string]look
	// matched gives what longer selectors add to an element.
	matched map[*html.Node]look
}

// readStyles reads a page's own style sheets. Those that it links to are not
// fetched, so it starts from the names that most of them share.
func readStyles(root *html.Node) styles {
	s := sheets{selectors: newSelectors(), byName: map[string]look{
		".hidden": hidden, ".is-hidden": hidden, ".d-none": hidden,
		".line-through": struck, ".text-decoration-line-through": struck, ".strikethrough": struck,
		".superscript": raised, ".sup": raised, ".align-super": raised, ".subscript": lowered, ".align-sub": lowered,
		".select-none": unselectable, ".whitespace-pre-wrap": keepsLines, ".whitespace-pre-line": keepsLines,
	}}
	for n := range root.Descendants() {
		if is(n, "style") && n.FirstChild != nil && keyword(n, "media") != "print" {
			s.addSheet(n.FirstChild.Data)
		}
	}
	return styles{byName: s.byName, matched: s.selectors.match(root)}
}

// sheets gathers the rules of style sheets.
type sheets struct {
	byName    map[string]look
	selectors *selectors
}

func (s sheets) addSheet(sheet string) {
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
			s.addRule(selectors, lookOf(sheet[:end]), depth > 1) // A nested rule is in @media or the like.
			selectors = ""
			depth = max(0, depth-1)
		}
		sheet = sheet[end+1:]
	}
}

// addRule believes a rule that always applies, and selects by tags, classes and ids. From any other it only learns what may be shown.
func (s sheets) addRule(selectors string, l look, conditional bool) {
	if l == 0 {
		return
	}
	if end := strings.LastIndex(selectors, "*/"); end >= 0 {
		selectors = selectors[end+2:]
	}
	brackets := 0
	for selector := range strings.SplitSeq(selectors, ",") {
		selector = strings.TrimSpace(selector)
		believed := !conditional && brackets == 0 && !strings.ContainsAny(selector, `:[()+~*\@;`)
		brackets += strings.Count(selector, "(") - strings.Count(selector, ")")
		name := strings.TrimPrefix(selector, "span")
		isOneName := strings.LastIndexAny(name, ".# >\t\r\n") == 0 && strings.ContainsAny(name[:1], ".#")
		switch {
		case believed && isOneName:
			s.byName[name] |= l
		case believed:
			s.selectors.add(selector, l)
		}
		s.noteShown(selector, l&shown)
	}
}

// noteShown gives a look to each class and id that a selector ends with.
func (s sheets) noteShown(selector string, l look) {
	last := selector[strings.LastIndexAny(selector, " >+~")+1:]
	last, _, _ = strings.Cut(last, ":")
	last, _, _ = strings.Cut(last, "[")
	for at := strings.LastIndexAny(last, ".#"); at >= 0; at = strings.LastIndexAny(last, ".#") {
		s.byName[last[at:]] |= l
		last = last[:at]
	}
}

func (s styles) of(n *html.Node) (l look) {
	for class := range strings.FieldsSeq(attr(n, "class")) {
		l |= s.byName["."+class]
		if showsOnSomeScreens(class) {
			l |= shown
		}
	}
	if id := attr(n, "id"); id != "" {
		l |= s.byName["#"+id]
	}
	l = l.then(s.matched[n])
	own := lookOf(attr(n, "style"))
	if (l|own)&shown != 0 {
		l &^= hidden
	}
	if hasAttr(n, "hidden") && keyword(n, "hidden") != "until-found" {
		l |= hidden
	}
	return l.then(own)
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
	var offset look
	relative := false
	for declaration := range strings.SplitSeq(declarations, ";") {
		property, value, _ := strings.Cut(strings.ToLower(declaration), ":")
		value, _, _ = strings.Cut(value, "!")
		property, value = strings.TrimSpace(property), strings.TrimSpace(value)
		switch property {
		case "position":
			relative = value == "relative"
		case "top":
			offset |= moveBy(value, movedDown, movedUp)
		case "bottom":
			offset |= moveBy(value, movedUp, movedDown)
		default:
			l |= effect(property, value)
		}
	}
	if relative {
		l |= offset
	}
	return l
}

// moveBy gives the look for the sign of a length, if that is at least a fifth of a usual letter's size.
func moveBy(length string, positive, negative look) look {
	number := strings.TrimRight(length, "%abcdefghijklmnopqrstuvwxyz")
	size, _ := strconv.ParseFloat(number, 64) // A keyword moves nothing.
	least := map[string]float64{"px": 3, "pt": 2, "em": 0.2, "rem": 0.2, "ex": 0.4, "%": 20}[length[len(number):]]
	switch {
	case least > 0 && size >= least:
		return positive
	case least > 0 && size <= -least:
		return negative
	}
	return 0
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
	case "vertical-align:baseline":
		return level
	case "text-decoration:none", "text-decoration-line:none":
		return unstruck
	case "vertical-align:sub":
		return lowered
	case "white-space:pre", "white-space:pre-wrap", "white-space:pre-line":
		return keepsLines
	case "user-select:none", "-webkit-user-select:none":
		return unselectable
	}
	switch {
	case property == "vertical-align":
		return moveBy(value, movedUp, movedDown)
	case property == "display":
		return shown
	case strings.HasPrefix(property, "text-decoration") && strings.Contains(value, "line-through"):
		return struck
	}
	return 0
}
