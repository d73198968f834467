package office

import (
	"slices"
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/text/markup"
)

// paragraph is what a paragraph holds.
type paragraph struct {
	style    string // its id
	text     markup.Inline
	floating []string // text boxes and charts, which follow it
}

// field is an instruction, and the result that stands in its place.
type field struct {
	instruction string
	inResult    bool
}

// link gives the target of a HYPERLINK field. With \l first, it is a place in the document.
func (f *field) link() string {
	rest, ok := strings.CutPrefix(strings.TrimSpace(f.instruction), "HYPERLINK")
	rest = strings.TrimSpace(rest)
	if !ok || strings.HasPrefix(rest, `\`) {
		return ""
	}
	if quoted, ok := strings.CutPrefix(rest, `"`); ok {
		target, _, _ := strings.Cut(quoted, `"`)
		return target
	}
	target, _, _ := strings.Cut(rest, " ")
	return target
}

func (w *word) inline(p *paragraph, container *node, link string) {
	for n := range container.Elements("") {
		switch n.Name {
		case "r":
			w.run(p, n, link)
		case "hyperlink":
			target := w.part.address(n)
			if anchor := n.Attr("anchor"); anchor != "" {
				target += "#" + anchor
			}
			w.inline(p, n, target)
		case "fldSimple":
			w.inline(p, n, (&field{instruction: n.Attr("instr")}).link())
		case "oMath":
			p.text.Add(formula(n), markup.Style{})
		case "del", "moveFrom", "Fallback", "pPr", "sdtPr":
		default:
			w.inline(p, n, link)
		}
	}
}

func (w *word) run(p *paragraph, r *node, link string) {
	properties := w.styles.ofRun(r, p.style)
	style := markup.Style{Link: link, Struck: isOn(properties.get("strike")) || isOn(properties.get("dstrike"))}
	style.Shift = shiftOf(properties.get("vertAlign").Attr("val"))
	hidden := isOn(properties.get("vanish"))
	for n := range r.Elements("") {
		if n.Name == "fldChar" || n.Name == "instrText" {
			p.text.Add(w.stepField(n), markup.Style{})
			continue
		}
		if hidden || slices.ContainsFunc(w.fields, func(f *field) bool { return !f.inResult }) {
			continue
		}
		if link == "" && len(w.fields) > 0 {
			style.Link = w.fields[0].link()
		}
		w.runContent(p, n, style, properties.get("rFonts").Attr("ascii"))
	}
}

func (w *word) runContent(p *paragraph, n *node, style markup.Style, font string) {
	switch n.Name {
	case "t":
		p.text.Add(markup.Symbols(font, n.Text()), style)
	case "tab", "ptab":
		p.text.Add("\t", style)
	case "br", "cr":
		p.text.Add("\n", style)
	case "noBreakHyphen":
		p.text.Add("-", style)
	case "sym":
		code, _ := strconv.ParseInt(n.Attr("char"), 16, 32) // What is no code shows as nothing.
		p.text.Add(markup.Symbols(n.Attr("font"), string(rune(code))), style)
	case "footnoteReference", "endnoteReference", "commentReference":
		p.text.Add(w.cite(note{strings.TrimSuffix(n.Name, "Reference"), n.Attr("id")}), markup.Style{})
	case "ruby":
		w.inline(p, n.Child("rubyBase"), style.Link)
	case "AlternateContent":
		w.drawing(p, n.Child("Choice"))
	case "drawing", "pict", "object":
		w.drawing(p, n)
	}
}

func (w *word) drawing(p *paragraph, n *node) {
	for _, box := range n.All("txbxContent") {
		p.floating = append(p.floating, w.text(box))
	}
	p.floating = append(p.floating, w.part.graphic(n.Find("graphicData")))
}

// stepField follows a field's parts. It gives the answer in a form, which has no result as text.
func (w *word) stepField(n *node) string {
	last := len(w.fields) - 1
	switch step := n.Attr("fldCharType"); {
	case step == "begin":
		w.fields = append(w.fields, &field{})
		return formAnswer(n.Child("ffData"))
	case last < 0:
	case step == "separate":
		w.fields[last].inResult = true
	case step == "end":
		w.fields = w.fields[:last]
	default:
		w.fields[last].instruction += n.Text()
	}
	return ""
}

func formAnswer(form *node) string {
	if box := form.Child("checkBox"); box != nil {
		return markup.Checkbox(isOn(box.Child("checked")) || box.Child("checked") == nil && isOn(box.Child("default")))
	}
	list := form.Child("ddList")
	entries := list.All("listEntry")
	if chosen := number(val(list, "result"), 0); chosen >= 0 && chosen < len(entries) {
		return entries[chosen].Attr("val")
	}
	return ""
}
