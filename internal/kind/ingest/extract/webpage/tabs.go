package webpage

import (
	"slices"

	"golang.org/x/net/html"
)

// reach is how many levels of wrappers may lie around a row of tabs, or around its panels.
const reach = 3

// labelTabs moves the label of each tab to the top of its panel.
func (v *viewer) labelTabs(root *html.Node) {
	var rows []*html.Node
	labelled := map[*html.Node]*html.Node{} // A panel may name its tab.
	for n := range root.Descendants() {
		if n.Type != html.ElementNode {
			continue
		}
		if attr(n, "role") == "tabpanel" {
			labelled[v.byID[attr(n, "aria-labelledby")]] = n
		} else if isNamed(n, "tablist", "tabs", "tab", "tabbed") || is(n, "ul") && n.Parent != nil && isNamed(n.Parent, "tabs") {
			rows = append(rows, n)
		}
	}
	for _, row := range slices.Backward(rows) { // Inner ones come first, so that each is still whole.
		tabs := tabsIn(row)
		if len(tabs) < 2 {
			continue
		}
		panels := v.namedPanels(tabs, labelled)
		if panels == nil {
			panels = panelsAfter(row, len(tabs))
		}
		for i, panel := range panels {
			if panel == nil || isEmpty(panel) || isHeading(panel) {
				continue
			}
			label, _ := short(tabs[i])
			panel.InsertBefore(newElement("p", newText(label)), panel.FirstChild)
			panel.Attr = slices.Insert(panel.Attr, 0, html.Attribute{Key: "role", Val: "tabpanel"})
			remove(tabs[i])
		}
	}
}

// tabsIn gives the tabs of a row, or nothing if it holds anything else.
func tabsIn(row *html.Node) (tabs []*html.Node) {
	for _, n := range elements(row) {
		label, ok := short(n)
		isTab := is(n, "li", "a", "button", "label") || isNamed(n, "tab", "item", "label", "title")
		switch {
		case ok && label == "":
		case !ok || !isTab || attr(n, "role") == "tabpanel" || isNamed(n, "pane", "panel", "content"):
			return nil
		default:
			tabs = append(tabs, n)
		}
	}
	return tabs
}

// namedPanels gives each tab's panel where one of the two names the other, or nothing if none does.
func (v *viewer) namedPanels(tabs []*html.Node, labelled map[*html.Node]*html.Node) []*html.Node {
	panels, found := make([]*html.Node, len(tabs)), false
	for i, tab := range tabs {
		for _, control := range append(elements(tab), tab) {
			for _, panel := range []*html.Node{v.controlled(control), labelled[control]} {
				if panel != nil {
					panels[i], found = panel, true
				}
			}
		}
	}
	if !found {
		return nil
	}
	return panels
}

// panelsAfter finds the run of like elements that follows a row, if it has one for each tab.
func panelsAfter(row *html.Node, count int) []*html.Node {
	first := after(row)
	for up := 0; first == nil && up < reach && row.Parent != nil; up++ {
		row = row.Parent
		first = after(row)
	}
	for down := 0; first != nil && down <= reach; down++ {
		var run []*html.Node
		for n := first; n != nil && n.Data == first.Data && len(run) <= count; n = after(n) {
			run = append(run, n)
		}
		if len(run) == count && !is(first, "p", "li", "a", "span", "tr", "td") && first.Type == html.ElementNode {
			return run
		}
		first = first.FirstChild
		if first != nil && first.Type != html.ElementNode {
			first = after(first)
		}
	}
	return nil
}
