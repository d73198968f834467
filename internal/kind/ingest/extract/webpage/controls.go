package webpage

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/text/markup"
)

// spellControl replaces a part of a form with what it shows, and reports whether n was one.
func spellControl(n *html.Node) bool {
	var text string
	switch {
	case is(n, "input"):
		text = inputValue(n)
	case is(n, "select"):
		text = chosen(n)
	case is(n, "textarea"):
		text = textOf(n)
	case is(n, "progress", "meter") && hasAttr(n, "value"):
		text = attr(n, "value") + "/" + cmp.Or(attr(n, "max"), "1")
	case hasAttr(n, "aria-checked") && n.FirstChild == nil:
		text = markup.Checkbox(keyword(n, "aria-checked") == "true")
	case is(n, "time") && n.FirstChild == nil:
		text = attr(n, "datetime")
	default:
		return false
	}
	become(n, "span", " "+text+" ")
	breakLines(n)
	return true
}

func inputValue(input *html.Node) string {
	switch keyword(input, "type") {
	case "checkbox", "radio":
		inTabs := is(input.Parent, "div") && isNamed(input.Parent, "tabs", "tabbed")
		if inTabs || isNamed(input, "toggle", "toggler", "tab", "tabs", "tabbed", "accordion") || isForScreenReaders(input) {
			return "" // It only works a style.
		}
		return markup.Checkbox(hasAttr(input, "checked"))
	case "password", "hidden", "file", "image", "submit", "reset", "button":
		return ""
	}
	return attr(input, "value")
}

// chosen gives the options that a list shows as chosen: those that say so, or else the first.
func chosen(list *html.Node) string {
	var selected []string
	for n := range list.Descendants() {
		if is(n, "option") && hasAttr(n, "selected") {
			label, _ := short(n)
			selected = append(selected, cmp.Or(attr(n, "label"), label))
		}
	}
	if first := find(list, "option"); selected == nil && first != nil && !hasAttr(list, "multiple") {
		return textOf(first)
	}
	return strings.Join(selected, ", ")
}

// spellRating replaces a row of stars with the figure that it gives to those who cannot see it. It reports whether n was one.
func spellRating(n *html.Node) bool {
	label := cmp.Or(attr(n, "aria-label"), attr(n, "title"))
	if !strings.ContainsAny(label, "0123456789") || !isNamed(n, "rating", "stars") {
		return false
	}
	text, ok := short(n)
	if !ok || strings.ContainsFunc(text, isWordRune) {
		return false
	}
	become(n, "span", " "+label+" ")
	return true
}

// spellPicture replaces a picture that stands for a character, or that is all
// that a cell of a table says, with its text. It reports whether n was one.
func spellPicture(n *html.Node) bool {
	isIcon := is(n, "i", "span") && n.FirstChild == nil
	if !is(n, "img", "svg") && !isIcon {
		return false
	}
	text := cmp.Or(attr(n, "alt"), attr(n, "aria-label"), attr(n, "title"))
	if is(n, "img") && utf8.RuneCountInString(text) == 1 && !isBlank(text) {
		become(n, "span", text)
		return true
	}
	if !fillsCell(n) {
		return false
	}
	switch {
	case text != "":
	case isNamed(n, "check", "checkmark", "tick", "yes"):
		text = "✓"
	case isNamed(n, "times", "xmark", "cross", "close", "no"):
		text = "✗"
	default:
		if title := find(n, "title"); title != nil {
			text = textOf(title)
		}
	}
	become(n, "span", text)
	return true
}

// fillsCell reports whether n is all that a cell holds, but for its wrappers.
func fillsCell(n *html.Node) bool {
	for range mostWrappers {
		if n.Parent == nil || before(n) != nil || after(n) != nil {
			return false
		}
		n = n.Parent
		if is(n, "td", "th") {
			return true
		}
	}
	return false
}
