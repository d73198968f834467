package office

import (
	"strconv"
	"strings"

	"github.com/longrein/longrein/internal/text/markup"
)

const (
	bullet     = "-"
	listLevels = 9
)

// lists numbers paragraphs as Word does, since texts refer to "clause 4.2(b)".
type lists struct {
	byID map[string]*list
}

// list is one use of a definition. All its uses count on together, unless one restarts.
type list struct {
	levels   [listLevels]*node
	restarts map[int]int // where a level starts at this list's first item in it
	counts   *counts
}

type counts struct {
	value   [listLevels]int
	started [listLevels]bool
}

func readLists(root *node, s styles) *lists {
	definitions, definitionOf := map[string]*node{}, map[string]string{}
	for definition := range root.Elements("abstractNum") {
		definitions[definition.Attr("abstractNumId")] = definition
	}
	for use := range root.Elements("num") {
		definitionOf[use.Attr("numId")] = val(use, "abstractNumId")
	}
	all, shared := &lists{byID: map[string]*list{}}, map[string]*counts{}
	for use := range root.Elements("num") {
		id := val(use, "abstractNumId")
		if style := val(definitions[id], "numStyleLink"); style != "" {
			id = definitionOf[val(s[style].Child("pPr", "numPr"), "numId")]
		}
		if shared[id] == nil {
			shared[id] = &counts{}
		}
		l := &list{restarts: map[int]int{}, counts: shared[id]}
		for _, level := range append(definitions[id].All("lvl"), use.All("lvl")...) {
			l.levels[depthOf(level.Attr("ilvl"))] = level
		}
		for override := range use.Elements("lvlOverride") {
			if start := val(override, "startOverride"); start != "" {
				l.restarts[depthOf(override.Attr("ilvl"))] = number(start, 1)
			}
		}
		all.byID[use.Attr("numId")] = l
	}
	return all
}

func depthOf(text string) int { return min(max(number(text, 0), 0), listLevels-1) }

// next counts a paragraph, and gives its marker, or "" if it is in no list.
func (all *lists) next(p properties) (marker string, depth int) {
	id := p.get("numPr", "numId").Attr("val")
	depth = depthOf(p.get("numPr", "ilvl").Attr("val"))
	l := all.byID[id]
	if l == nil {
		if id == "" || id == "0" {
			return "", 0
		}
		return bullet, depth
	}
	l.count(depth)
	if l.levels[depth] == nil || val(l.levels[depth], "numFmt") == "bullet" {
		return bullet, depth
	}
	marker = val(l.levels[depth], "lvlText")
	for i, level := range l.levels[:depth+1] {
		format := val(level, "numFmt")
		if isOn(l.levels[depth].Child("isLgl")) {
			format = "decimal"
		}
		marker = strings.ReplaceAll(marker, "%"+strconv.Itoa(i+1), numeral(l.counts.value[i], format))
	}
	return strings.TrimSpace(marker), depth
}

func (l *list) count(depth int) {
	c := l.counts
	for i, level := range l.levels {
		switch {
		case i > depth:
			c.started[i] = false
		case !c.started[i]:
			c.value[i], c.started[i] = number(val(level, "start"), 1), true
		case i == depth:
			c.value[i]++
		}
	}
	if start, ok := l.restarts[depth]; ok {
		c.value[depth] = start
		delete(l.restarts, depth)
	}
}

// numeral writes a number in one of Word's formats, or else in digits.
func numeral(n int, format string) string {
	if format == "none" {
		return ""
	}
	if n < 1 || n >= 4000 {
		return strconv.Itoa(n)
	}
	letters := strings.Repeat(string(rune('a'+(n-1)%26)), (n-1)/26+1)
	switch format {
	case "lowerLetter":
		return letters
	case "upperLetter":
		return strings.ToUpper(letters)
	case "lowerRoman":
		return strings.ToLower(markup.Roman(n))
	case "upperRoman":
		return markup.Roman(n)
	case "decimalZero":
		return strconv.Itoa(n/10) + strconv.Itoa(n%10)
	}
	return strconv.Itoa(n)
}
