package layout

import (
	"math"
	"slices"
)

// mostEffort bounds the spans that the search for a page's gutters may visit. A dense table takes a hundredth of it.
const mostEffort = 100_000_000

// arranger puts a page in the order of reading, by cutting it again and again at its tallest gutter.
type arranger struct {
	blocks []Block
	effort int // that is left
}

// gutter runs down at x beside lines[from:to].
type gutter struct {
	x        float64
	from, to int
	height   int // in lines, on the side that has fewer
}

// arrange adds the blocks of a part of the page.
func (a *arranger) arrange(lines []line) {
	if len(lines) == 0 {
		return
	}
	g := a.tallestGutter(lines)
	if g.height < 2 {
		a.blocks = append(a.blocks, paragraphs(lines)...)
		return
	}
	r := newRegion(lines[g.from:g.to], g.x)
	var t *table
	var cut int // the line at which the region falls into two, or 0
	if r.isTable() {
		t = newTable(r)
		cut = t.cut()
	} else {
		cut = r.cut()
	}
	if cut > 0 {
		a.arrange(lines[:g.from+cut])
		a.arrange(lines[g.from+cut:])
		return
	}
	a.arrange(lines[:g.from])
	switch {
	case t != nil:
		a.blocks = append(a.blocks, t.blocks()...)
	case readsRightToLeft(r.lines):
		a.arrange(r.right)
		a.arrange(r.left)
	default:
		a.arrange(r.left)
		a.arrange(r.right)
	}
	a.arrange(lines[g.to:])
}

// tallestGutter tries the left edge of every span.
func (a *arranger) tallestGutter(lines []line) (best gutter) {
	var edges []float64
	spans := spansIn(lines)
	for _, s := range spans {
		edges = append(edges, math.Floor(s.left))
	}
	slices.Sort(edges)
	edges = slices.Compact(edges)
	a.effort -= len(edges) * len(spans)
	if a.effort < 0 {
		return gutter{}
	}
	for _, x := range edges {
		var from, left, right int // since the last line that crosses x: the first line, and how many have text on each side
		for i, l := range lines {
			if slices.ContainsFunc(l, func(s *span) bool { return s.left < x && s.right > x }) {
				from, left, right = i+1, 0, 0
				continue
			}
			if l[0].left < x {
				left++
			}
			if l[len(l)-1].left >= x {
				right++
			}
			g := gutter{x: x, from: from, to: i + 1, height: min(left, right)}
			if g.height > best.height || g.height == best.height && g.to-g.from > best.to-best.from {
				best = g
			}
		}
	}
	return best
}
