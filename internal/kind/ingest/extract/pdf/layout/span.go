package layout

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Gaps between glyphs.
const (
	wordGap = 0.15 // the least that can be a space
	cellGap = 0.9  // more than a space, unless the line is stretched
)

// span is glyphs on one line with no wide gap, from left to right.
type span struct {
	glyphs               []Glyph
	left, right, y, size float64
	order                int    // of drawing
	column               int    // in a table
	table                string // the whole of a ruled one, for which this span stands
}

func (s *span) isTable() bool { return s.table != "" }

// height is that of the middle of its letters.
func (s *span) height() float64 { return s.y + s.size/4 }

func spansOf(glyphs []Glyph, on sheet) (spans []*span) {
	spaces := len(on.spaces)
	for _, g := range glyphs {
		if g.Text == " " {
			spaces++
		}
	}
	runs := runsOf(glyphs)
	for i, run := range runs {
		runs[i] = on.addSpaces(run)
	}
	for i, widest := range widestSpaces(runs) {
		for _, part := range split(runs[i], widest, spaces*25 > len(glyphs), on.rulesThrough(runs[i])) {
			spans = append(spans, newSpan(part, len(spans)))
		}
	}
	return spans
}

func newSpan(glyphs []Glyph, order int) *span {
	s := &span{glyphs: glyphs, left: glyphs[0].Left, right: glyphs[0].Right, order: order}
	weights := map[float64]float64{}
	for _, g := range glyphs {
		s.left, s.right = min(s.left, g.Left), max(s.right, g.Right)
		weights[g.Size] += math.Pow(g.Size, 4) // A base outweighs an exponent that is longer.
		if g.Size != s.size && weights[g.Size] > weights[s.size] {
			s.size, s.y = g.Size, g.Y
		}
	}
	return s
}

// runsOf cuts the glyphs wherever the pen leaves its line. Each run is from left to right.
func runsOf(glyphs []Glyph) (runs [][]Glyph) {
	var start int
	var rightToLeft bool
	for i := range glyphs {
		rightToLeft = rightToLeft || isRightToLeft(first(glyphs[i].Text))
		if i+1 < len(glyphs) && continues(&glyphs[i], &glyphs[i+1], rightToLeft) {
			continue
		}
		run := glyphs[start : i+1]
		if rightToLeft {
			run = inVisualOrder(run)
		}
		runs = append(runs, joinAccents(run))
		start = i + 1
		rightToLeft = false
	}
	return runs
}

func continues(a, b *Glyph, rightToLeft bool) bool {
	size, gap, rise := max(a.Size, b.Size), b.Left-a.Right, b.Y-a.Y
	near := math.Abs(gap) < size/2
	switch {
	case a.Typed || b.Typed:
		return false
	case a.Size > 2*b.Size && near && rise > b.Size && rise < a.Size && unicode.IsUpper(first(a.Text)): // It is a dropped capital.
		a.Y, a.Size, a.Right, b.Apart = b.Y, b.Size, b.Left, false
		return true
	case rightToLeft || isRightToLeft(first(b.Text)):
		return math.Abs(rise) < size*0.6
	case a.Size != b.Size:
		return math.Abs(rise) < size*0.6 && gap > -size && (near || math.Abs(rise) < size/4)
	case gap < 0 && gap > -size*1.5 && (isAccent(first(a.Text)) || isAccent(first(b.Text))):
		return true
	}
	return gap > -size && (math.Abs(rise) < size/4 || math.Abs(rise) < size/2 && gap < size*wordGap)
}

// split puts a run's spaces into its glyphs, and cuts it at rules and at gaps that are no spaces.
// Where a page draws its spaces, that is any gap without one, since cells may all but touch.
func split(run []Glyph, widest float64, drawsSpaces bool, rules []Box) (parts [][]Glyph) {
	var part []Glyph
	var drawn bool
	for _, g := range run {
		if g.Text == " " {
			drawn = true
			continue
		}
		if len(part) > 0 {
			before := part[len(part)-1]
			size := max(g.Size, before.Size)
			gap, shifted := (g.Left-before.Right)/size, math.Abs(g.Y-before.Y) > size/10
			g.spaced = drawn || g.Apart && !shifted || shifted && gap > wordGap || before.whole && isWordRune(first(g.Text))
			ruled := slices.ContainsFunc(rules, func(rule Box) bool { return before.middle() < rule.middle() && rule.middle() < g.middle() })
			undrawn := g.spaced && !drawn && gap > wordGap && (!g.Fixed || !before.Fixed)
			if ruled && gap > 0.05 || gap > widest || undrawn && (drawsSpaces || partsFigures(before, g, gap)) {
				parts = append(parts, part)
				part = nil
			}
		}
		part = append(part, g)
		drawn = false
	}
	if len(part) > 0 {
		parts = append(parts, part)
	}
	if len(rules) > 0 {
		return parts
	}
	return joinMarker(parts)
}

// joinMarker gives an item of a list its marker back, which is at the right of right-to-left text.
func joinMarker(parts [][]Glyph) [][]Glyph {
	if end := len(parts) - 1; end > 0 && isBullet(joinedText(parts[end])) && isRightToLeft(first(parts[end-1][len(parts[end-1])-1].Text)) {
		parts[end][0].spaced = true
		return append(parts[:end-1], slices.Concat(parts[end-1], parts[end]))
	}
	if len(parts) > 1 && isMarker(parts[0], len(parts) == 2) {
		parts[1][0].spaced = true
		return append([][]Glyph{slices.Concat(parts[0], parts[1])}, parts[2:]...)
	}
	return parts
}

// partsFigures finds the gap between two numbers. A thin one groups the digits of one number.
func partsFigures(a, b Glyph, gap float64) bool {
	const thinSpace = 0.2
	ends, starts := last(a.Text), first(b.Text)
	return gap > thinSpace && (unicode.IsDigit(ends) || ends == '%') && (unicode.IsDigit(starts) || unicode.Is(unicode.Sc, starts))
}

var enumerator = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\(?(\d{1,3}|[a-zA-Z]|[ivx]{1,4})[.)]|\[\w{1,3}\])$`)
})

// isMarker finds what starts an item of a list, or a heading. A number before several cells is a cell itself.
func isMarker(glyphs []Glyph, beforeOne bool) bool {
	text := joinedText(glyphs[:min(len(glyphs), 8)])
	numbersHeading := glyphs[0].Bold && len(glyphs) < 8 && strings.Trim(text, "0123456789.") == "" && strings.IndexByte(text+".", '.') <= 2
	return isBullet(text) || beforeOne && (numbersHeading || enumerator().MatchString(text) || text == "-" || text == "–" || text == "o")
}

// line is spans that share a baseline, from left to right.
type line []*span

// linesOf gives the lines from the top down.
func linesOf(spans []*span) (lines []line) {
	spans = slices.Clone(spans)
	slices.SortStableFunc(spans, func(a, b *span) int { return cmp.Compare(b.y, a.y) })
	var base *span // the largest of the last line
	for _, s := range spans {
		if base == nil || base.y-s.y > 0.45*min(max(base.size, s.size), 1.6*min(base.size, s.size)) {
			lines = append(lines, nil)
			base = s
		}
		if s.size > base.size {
			base = s
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], s)
	}
	for _, l := range lines {
		slices.SortStableFunc(l, func(a, b *span) int { return cmp.Compare(a.left, b.left) })
	}
	return lines
}

// main is the span with the most glyphs, which speaks for the line.
func (l line) main() *span {
	return slices.MaxFunc(l, func(a, b *span) int { return len(a.glyphs) - len(b.glyphs) })
}

func (l line) width() float64 { return l[len(l)-1].right - l[0].left }

// pitch is the distance between two baselines.
func pitch(above, below line) float64 {
	a, b := above.main(), below.main()
	return (a.y - b.y) / min(a.size, b.size)
}

func spansIn(lines []line) []*span { return slices.Concat(lines...) }
