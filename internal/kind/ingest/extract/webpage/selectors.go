package webpage

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// These bound the work for each name that an element has, and so keep time in proportion to the page.
const (
	longestSelector = 200
	stepsPerName    = 64
)

// selectors matches compound, descendant and child selectors, all in one walk of the page.
type selectors struct {
	steps map[stepKey]*selectorStep
	// byName files each step under one of the names that it needs.
	byName map[string][]*selectorStep
	rules  int
}

type stepKey struct {
	previous *selectorStep
	compound string
	// direct is set if the previous step must match the parent, and not just any ancestor.
	direct bool
}

// selectorStep is one compound of a selector, such as "p.note". Selectors that begin alike share their first steps.
type selectorStep struct {
	stepKey

	names []string // "p" and ".note"
	// look is that of the selector that ends here. Its weight is its specificity, and its order its place among the rules.
	look          look
	weight, order int
	// depths has those of the elements around the walk's present one that it matches.
	depths []int
}

func newSelectors() *selectors {
	return &selectors{steps: map[stepKey]*selectorStep{}, byName: map[string][]*selectorStep{}}
}

func (s *selectors) add(selector string, l look) {
	l &^= ownLine | keepsLines
	parts := strings.Fields(strings.ReplaceAll(selector, ">", " > "))
	isBareTag := len(parts) == 1 && !strings.ContainsAny(selector, ".#")
	if len(parts) == 0 || len(selector) > longestSelector || isBareTag {
		return
	}
	if !strings.ContainsAny(parts[len(parts)-1], ".#") || hidesForNow(selector) {
		l &^= hidden
	}
	if l&^shown == 0 {
		return
	}
	var last *selectorStep
	for i, part := range parts {
		if part == ">" {
			continue
		}
		last = s.stepFor(stepKey{previous: last, compound: part, direct: i > 0 && parts[i-1] == ">"})
		if last == nil {
			return
		}
	}
	if last != nil {
		s.rules++
		last.look = last.look.then(l)
		last.order = s.rules
	}
}

// hidesForNow finds a selector for what a click or a script will show.
func hidesForNow(selector string) bool {
	return slices.ContainsFunc(appendNames(nil, selector), func(word string) bool {
		return word == "js" || word == "nojs" || slices.Contains(openedNames, word)
	})
}

// stepFor finds or makes a step. It gives nil if there is no room for it.
func (s *selectors) stepFor(key stepKey) *selectorStep {
	if known := s.steps[key]; known != nil {
		return known
	}
	made := &selectorStep{stepKey: key}
	if key.previous != nil {
		made.weight = key.previous.weight
	}
	// An id outweighs any number of classes, and a class any number of tags.
	for rest := key.compound; rest != ""; {
		at := max(0, strings.LastIndexAny(rest, ".#"))
		name := rest[at:]
		switch name[0] {
		case '#':
			made.weight += longestSelector * longestSelector
		case '.':
			made.weight += longestSelector
		default:
			name = strings.ToLower(name)
			made.weight++
		}
		made.names = append(made.names, name)
		rest = rest[:at]
	}
	name := made.names[0]
	if len(s.byName[name]) == stepsPerName {
		return nil
	}
	s.steps[key] = made
	s.byName[name] = append(s.byName[name], made)
	return made
}

// match gives the look of each element that some selector matches.
func (s *selectors) match(root *html.Node) map[*html.Node]look {
	looks := map[*html.Node]look{}
	if s.rules > 0 {
		s.walk(root, 0, looks)
	}
	return looks
}

func (s *selectors) walk(parent *html.Node, depth int, looks map[*html.Node]look) {
	for n := range parent.ChildNodes() {
		if n.Type != html.ElementNode {
			continue
		}
		matched := s.matching(n, depth)
		for _, m := range matched {
			m.depths = append(m.depths, depth)
			if m.look != 0 {
				looks[n] = looks[n].then(m.look)
			}
		}
		s.walk(n, depth+1, looks)
		for _, m := range matched {
			m.depths = m.depths[:len(m.depths)-1]
		}
	}
}

// matching gives the steps that an element matches, the weakest first.
func (s *selectors) matching(n *html.Node, depth int) (matched []*selectorStep) {
	has := map[string]bool{n.Data: true, "#" + attr(n, "id"): true}
	for class := range strings.FieldsSeq(attr(n, "class")) {
		has["."+class] = true
	}
	for name := range has {
		for _, candidate := range s.byName[name] {
			if candidate.isReached(depth) && !slices.ContainsFunc(candidate.names, func(needed string) bool { return !has[needed] }) {
				matched = append(matched, candidate)
			}
		}
	}
	slices.SortFunc(matched, func(a, b *selectorStep) int { return cmp.Or(a.weight-b.weight, a.order-b.order) })
	return matched
}

// isReached reports whether the steps before it match the elements around one at a depth.
func (s *selectorStep) isReached(depth int) bool {
	if s.previous == nil {
		return true
	}
	around := s.previous.depths
	return len(around) > 0 && (!s.direct || around[len(around)-1] == depth-1)
}
