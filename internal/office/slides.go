package office

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/files/archive"
	"github.com/longrein/longrein/internal/text/markup"
)

// PowerPoint reads a presentation. A hidden slide keeps its number, and is an empty page.
func PowerPoint(file *archive.Archive) Document {
	main := openPart(file, file.Need(MainPart(file)))
	doc := Document{Title: title(file)}
	var hidden int
	for i, listed := range main.root().Child("sldIdLst").All("sldId") {
		slide := main.byID(referenceID(listed))
		root := file.XML(file.Need(slide.name))
		var text string
		if isNo(root.Attr("show")) {
			hidden++
		} else {
			text = slide.slide(root, i+1)
		}
		doc.Pages = append(doc.Pages, text)
	}
	doc.Warnings = leftOut("slides", hidden)
	return doc
}

// slide gives "" for one with no text.
func (p part) slide(root *node, position int) string {
	var heading string
	var body markup.Blocks
	for _, shape := range shapes(root.Child("cSld", "spTree")) {
		switch role := roleOf(shape); {
		case role == "sldNum":
		case heading == "" && (role == "title" || role == "ctrTitle"):
			heading = p.drawnText(shape)
		default:
			p.shapeText(&body, shape.Child("txBody"), role == "body" || role == "obj")
			body.Add(p.graphic(shape.Child("graphic", "graphicData")))
		}
	}
	notes := p.ofKind("notesSlide")
	for _, shape := range shapes(notes.root().Child("cSld", "spTree")) {
		if text := notes.drawnText(shape); text != "" && (roleOf(shape) == "body" || roleOf(shape) == "") {
			body.Add("Notes: " + text)
		}
	}
	if heading+body.String() == "" {
		return ""
	}
	var out markup.Blocks
	out.Add(markup.Heading(2, strings.TrimSuffix("Slide "+strconv.Itoa(position)+": "+heading, ": ")), body.String())
	return out.String()
}

// shapes lists what is shown, with the members of a group together. The order is that of reading if
// every shape says where it is. One that takes its place from the layout does not.
func shapes(group *node) (all []*node) {
	var members []*node
	for n := range group.Elements("") {
		shape := slices.Contains([]string{"sp", "grpSp", "graphicFrame", "AlternateContent"}, n.Name)
		if shape && !isYes(n.Find("cNvPr").Attr("hidden")) {
			members = append(members, n)
		}
	}
	if !slices.ContainsFunc(members, func(n *node) bool {
		return n.Find("off") == nil && !strings.HasSuffix(strings.ToLower(roleOf(n)), "title")
	}) {
		sortByPlace(members)
	}
	for _, n := range members {
		switch n.Name {
		case "grpSp":
			all = append(all, shapes(n)...)
		case "AlternateContent":
			all = append(all, shapes(n.Child("Choice"))...)
		default:
			all = append(all, n)
		}
	}
	return all
}

// sortByPlace keeps the author's order, which ties a label to its figure, unless a shape is drawn
// after one that is straight below it.
func sortByPlace(shapes []*node) {
	const most = 200 // Beyond it, the slide is a drawing.
	if len(shapes) > most {
		return
	}
	for i := 1; i < len(shapes); i++ {
		shape := shapes[i]
		if below := slices.IndexFunc(shapes[:i], func(other *node) bool { return isAbove(shape, other) }); below >= 0 {
			copy(shapes[below+1:i+1], shapes[below:i])
			shapes[below] = shape
		}
	}
}

func isAbove(upper, lower *node) bool {
	box := func(n *node) (left, right, top, bottom int) {
		frame := n.Find("xfrm")
		left, top = number(frame.Child("off").Attr("x"), 0), number(frame.Child("off").Attr("y"), 0)
		return left, left + number(frame.Child("ext").Attr("cx"), 0), top, top + number(frame.Child("ext").Attr("cy"), 0)
	}
	upperLeft, upperRight, _, upperBottom := box(upper)
	lowerLeft, lowerRight, lowerTop, _ := box(lower)
	return upperBottom <= lowerTop && upperLeft < lowerRight && lowerLeft < upperRight
}

// roleOf gives the kind of placeholder that a shape fills, or "".
func roleOf(shape *node) string {
	placeholder := shape.Child("nvSpPr", "nvPr", "ph")
	if placeholder == nil {
		return ""
	}
	return cmp.Or(placeholder.Attr("type"), "obj")
}

// shapeText writes paragraphs. bulleted says that they are items unless they say otherwise.
func (p part) shapeText(out *markup.Blocks, body *node, bulleted bool) {
	var counts [listLevels]int
	for paragraph := range body.Elements("p") {
		text, properties := p.drawnParagraph(paragraph), paragraph.Child("pPr")
		if text == "" {
			continue
		}
		depth, numbered := depthOf(properties.Attr("lvl")), properties.Child("buAutoNum")
		count := counts[depth]
		clear(counts[depth:])
		switch {
		case numbered != nil:
			counts[depth] = count + 1
			out.AddItem(depth, slideMarker(numbered.Attr("type"), number(numbered.Attr("startAt"), 1)+count), text)
		case properties.Child("buChar") != nil || bulleted && properties.Child("buNone") == nil:
			out.AddItem(depth, bullet, text)
		default:
			out.Add(text)
		}
	}
}

// slideMarker takes a scheme such as "alphaLcParenR".
func slideMarker(scheme string, n int) string {
	formats := map[string]string{"alphaLc": "lowerLetter", "alphaUc": "upperLetter", "romanLc": "lowerRoman", "romanUc": "upperRoman"}
	text := numeral(n, formats[scheme[:min(len(scheme), len("alphaLc"))]])
	if strings.Contains(scheme, "Paren") {
		return text + ")"
	}
	return text + "."
}
