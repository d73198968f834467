package layout

import (
	"cmp"
	"slices"
)

// line is spans that share a baseline, from left to right.
type line []*span

// linesOf gives the lines from the top down.
func linesOf(spans []*span) (lines []line) {
	spans = slices.Clone(spans)
	slices.SortStableFunc(spans, func(a, b *span) int { return cmp.Compare(b.y, a.y) })
	var base *span // the largest of the last line
	for _, s := range spans {
		if base == nil || isBelow(s, base) {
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

// isBelow reports whether a span is too low to be on the line of another.
func isBelow(s, other *span) bool {
	const drop = 0.45      // more than that of an index
	const mostLarger = 1.6 // A huge letter must not gather the lines beside it.
	size := min(max(other.size, s.size), mostLarger*min(other.size, s.size))
	return other.y-s.y > drop*size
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

func pitchesOf(lines []line) (pitches []float64) {
	for i := 1; i < len(lines); i++ {
		pitches = append(pitches, pitch(lines[i-1], lines[i]))
	}
	return pitches
}

func (l line) isBold() bool { return l.all(func(g Glyph) bool { return g.Bold }) }

// all asks only about letters and digits.
func (l line) all(is func(Glyph) bool) bool {
	return !slices.ContainsFunc(l, func(s *span) bool {
		return slices.ContainsFunc(s.glyphs, func(g Glyph) bool { return !is(g) && isWordRune(first(g.Text)) })
	})
}
