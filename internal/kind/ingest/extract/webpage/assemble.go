package webpage

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// assemble puts the parts that a page sends out of order where a browser would show them.
func assemble(root *html.Node) {
	late, inOrder := lateParts(root)
	var fill func(*html.Node)
	fill = func(parent *html.Node) {
		for n := parent.FirstChild; n != nil; n = n.NextSibling {
			id := attr(n, "id")
			switch part := late[partKey(id)]; {
			case part != nil && is(n, "template"):
				delete(late, partKey(id))
				dropStandIn(n)
				for _, child := range slices.Backward(slices.Collect(part.ChildNodes())) {
					remove(child)
					parent.InsertBefore(child, n.NextSibling)
				}
			case is(n, "template") && (hasAttr(n, "shadowrootmode") || hasAttr(n, "shadowroot")):
				fillSlots(n)
				fill(n)
			case is(n, "iframe") && hasAttr(n, "srcdoc"):
				inlineFrame(n)
			default:
				fill(n)
			}
		}
	}
	fill(root)
	body := cmp.Or(find(root, "body"), root)
	for _, part := range inOrder {
		if key := partKey(attr(part, "id")); late[key] == part { // Its placeholder was in something that is not shown.
			delete(late, key)
			part.Data, part.Attr = "div", nil
			body.AppendChild(part)
			fill(part)
		}
	}
}

// lateParts takes out of the page each part that was streamed after its
// placeholder. It gives them by the [partKey] of that placeholder, and as a list.
func lateParts(root *html.Node) (late map[string]*html.Node, inOrder []*html.Node) {
	late, placeholders := map[string]*html.Node{}, map[string]bool{}
	for n := range root.Descendants() {
		id := attr(n, "id")
		switch key := partKey(id); {
		case id == "":
		case is(n, "template") && n.FirstChild == nil:
			placeholders[key] = true
		case placeholders[key] && (is(n, "template") || hasAttr(n, "hidden") || strings.Contains(id, "S:")):
			late[key] = n
			inOrder = append(inOrder, n)
		case hasAttr(n, "hidden") && strings.Contains(id, "S:"): // With no placeholder, it is shown where it is.
			n.Attr = nil
		}
	}
	for _, part := range late {
		remove(part)
	}
	return late, inOrder
}

// partKey is the same for a placeholder and its part. React pairs "B:1" or "P:1" with "S:1", and Solid "pl-1" with "1".
func partKey(id string) string {
	if kind, number, ok := strings.Cut(id, ":"); ok {
		return strings.TrimRight(kind, "BPS") + ":" + number
	}
	return strings.TrimPrefix(id, "pl-")
}

// dropStandIn removes what is shown until a part arrives, which a comment ends.
func dropStandIn(placeholder *html.Node) {
	id := attr(placeholder, "id")
	if !strings.Contains(id, "B:") && !strings.HasPrefix(id, "pl-") {
		return
	}
	for depth := 1; depth > 0 && placeholder.NextSibling != nil; {
		n := placeholder.NextSibling
		switch {
		case n.Type != html.CommentNode:
		case n.Data == "/$" || n.Data == id:
			depth--
		case strings.HasPrefix(n.Data, "$"):
			depth++
		}
		remove(n)
	}
}

// fillSlots shows a shadow tree, with its host's children in its slots. A child with no slot stays after it.
func fillSlots(shadow *html.Node) {
	shadow.Data, shadow.Attr = "span", nil
	slots := map[string]*html.Node{}
	var collect func(*html.Node)
	collect = func(parent *html.Node) {
		for n := range parent.ChildNodes() {
			if is(n, "slot") {
				slots[attr(n, "name")] = n
			} else if !is(n, "template") {
				collect(n)
			}
		}
	}
	collect(shadow)
	filled := map[*html.Node]bool{}
	for n := shadow.NextSibling; n != nil && !is(n, "template"); {
		child, slot := n, slots[attr(n, "slot")]
		n = n.NextSibling
		if slot == nil {
			continue
		}
		if !filled[slot] {
			slot.FirstChild, slot.LastChild = nil, nil // What it held shows only while it is empty.
			filled[slot] = true
		}
		remove(child)
		slot.AppendChild(child)
	}
}

// inlineFrame shows a frame whose page is written in the frame itself.
func inlineFrame(frame *html.Node) {
	page, err := html.Parse(strings.NewReader(attr(frame, "srcdoc")))
	if err != nil {
		return
	}
	if body := find(page, "body"); body != nil {
		remove(body)
		become(frame, "div", "")
		frame.AppendChild(body)
	}
}
