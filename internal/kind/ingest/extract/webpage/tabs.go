package webpage

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/text/markup"
)

// mostStrays is how many other elements may stand among the panels of a row of tabs, or before them.
const mostStrays = 3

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
			panels = v.panelsAfter(row, len(tabs))
		}
		for i, panel := range panels {
			if panel == nil || isEmpty(panel) || isHeading(panel) {
				continue
			}
			label, _ := short(tabs[i])
			panel.InsertBefore(newElement("p", newText(label)), panel.FirstChild)
			panel.Attr = slices.Insert(panel.Attr, 0, html.Attribute{Key: "role", Val: "tabpanel"})
			v.panels[panel] = true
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
					panels[i] = panel
					found = true
				}
			}
		}
	}
	if !found {
		return nil
	}
	return panels
}

// panelsAfter finds the run of like elements that follows a row, and has one for each tab.
// If several might be it, it gives none, and sees that their text is kept.
func (v *viewer) panelsAfter(row *html.Node, count int) []*html.Node {
	first := after(row)
	for up := 0; first == nil && up < mostWrappers && row.Parent != nil; up++ {
		row = row.Parent
		first = after(row)
	}
	s := panelSearch{viewer: v, count: count}
	s.search(first, 0, true)
	runs := s.likely
	switch {
	case len(runs) == 1:
		return runs[0]
	case len(runs) > 1 || s.nearest == nil:
	case s.fitting == 1 || shareAClass(s.nearest):
		return s.nearest
	default:
		runs = append(runs, s.nearest)
	}
	for _, panel := range slices.Concat(runs...) {
		v.opens[panel] = true
	}
	return nil
}

// panelSearch gathers the runs of elements that may be the panels of so many tabs.
type panelSearch struct {
	*viewer

	count int
	// likely has the runs that look like panels.
	likely [][]*html.Node
	// fitting counts those that only have the right length. nearest is the first of them, if nothing comes between it and the tabs.
	fitting int
	nearest []*html.Node
}

// search looks at an element and its next few siblings, and then inside them. adjoins says that nothing comes between it and the tabs.
func (s *panelSearch) search(first *html.Node, depth int, adjoins bool) {
	var siblings []*html.Node
	for n := first; n != nil && len(siblings) < s.count+mostStrays && !s.panels[n] && !isHeading(n); n = after(n) {
		siblings = append(siblings, n)
	}
	found := len(s.likely)
	for i := 0; i+s.count <= len(siblings); i++ {
		if run := siblings[i : i+s.count]; areAlike(run) && s.lookLikePanels(run) {
			s.likely = append(s.likely, run)
		}
	}
	if len(s.likely) > found {
		return
	}
	if s.fits(siblings) {
		s.fitting++
		if adjoins && s.nearest == nil {
			s.nearest = siblings[:s.count]
		}
	}
	for i := 0; i < min(mostStrays, len(siblings)) && depth < mostWrappers && len(s.likely) == 0; i++ {
		inner := siblings[i].FirstChild
		if inner != nil && inner.Type != html.ElementNode {
			inner = after(inner)
		}
		s.search(inner, depth+1, adjoins && i == 0)
	}
}

// fits reports whether siblings begin with exactly one like element for each tab.
func (s *panelSearch) fits(siblings []*html.Node) bool {
	if len(siblings) < s.count || !areAlike(siblings[:s.count]) || is(siblings[0], "p", "li") {
		return false
	}
	return len(siblings) == s.count || siblings[s.count].Data != siblings[0].Data
}

// lookLikePanels reports whether all are named so, or at most one is seen.
func (s *panelSearch) lookLikePanels(run []*html.Node) bool {
	named, seen := 0, 0
	for _, n := range run {
		if isNamed(n, "tabpanel", "tabcontent", "pane", "panel", "tab", "tabbed") {
			named++
		}
		if s.styles.of(n)&hidden == 0 {
			seen++
		}
	}
	return named == len(run) || seen <= 1
}

func areAlike(run []*html.Node) bool {
	return !is(run[0], "a", "span", "tr", "td", "button") && !slices.ContainsFunc(run, func(n *html.Node) bool { return !is(n, run[0].Data) })
}

func shareAClass(run []*html.Node) bool {
	class, _, _ := strings.Cut(markup.Line(attr(run[0], "class")), " ")
	return !slices.ContainsFunc(run, func(n *html.Node) bool { return !hasClass(n, class) })
}
