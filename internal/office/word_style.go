package office

import (
	"slices"
	"strings"
)

// longestDescent ends a chain of styles that are based on each other in a ring.
const longestDescent = 20

// styles has a file's styles by their ids.
type styles map[string]*node

func readStyles(root *node) styles {
	s := styles{}
	for style := range root.Elements("style") {
		s[style.Attr("styleId")] = style
	}
	return s
}

// properties are those of a paragraph or a run.
type properties struct {
	layers []*node  // its own, and then those of its style and of each that this is based on
	style  string   // the id of its style
	names  []string // of those styles, in lower case and with no spaces
}

func (p properties) get(path ...string) *node {
	for _, layer := range p.layers {
		if found := layer.Child(path...); found != nil {
			return found
		}
	}
	return nil
}

func (s styles) inherit(p *properties, id, element string) {
	for i := 0; id != "" && i < longestDescent; i++ {
		name := id
		if s[id] != nil {
			name = val(s[id], "name")
		}
		p.layers = append(p.layers, s[id].Child(element))
		p.names = append(p.names, strings.ToLower(strings.ReplaceAll(name, " ", "")))
		id = val(s[id], "basedOn")
	}
}

func (s styles) ofParagraph(paragraph *node) properties {
	own := paragraph.Child("pPr")
	p := properties{layers: []*node{own}, style: val(own, "pStyle")}
	s.inherit(&p, p.style, "pPr")
	return p
}

func (s styles) ofRun(run *node, paragraphStyle string) properties {
	own := run.Child("rPr")
	p := properties{layers: []*node{own}}
	s.inherit(&p, val(own, "rStyle"), "rPr")
	s.inherit(&p, paragraphStyle, "rPr")
	return p
}

// headingLevel is 0 for a paragraph that is no heading. Word stores the names of its own styles in English.
func (p properties) headingLevel() int {
	const bodyText = 9
	if level := p.get("outlineLvl"); level != nil {
		return (number(level.Attr("val"), bodyText) + 1) % (bodyText + 1)
	}
	if len(p.names) > 0 && p.names[0] == "title" {
		return 1
	}
	for _, name := range p.names {
		if level, ok := strings.CutPrefix(name, "heading"); ok {
			return number(level, 0)
		}
	}
	return 0
}

func (p properties) isCode() bool {
	return len(p.names) > 0 && slices.Contains([]string{"sourcecode", "code", "htmlpreformatted", "preformattedtext"}, p.names[0])
}
