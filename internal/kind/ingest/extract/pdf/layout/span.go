package layout

import "math"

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

func (s *span) width() float64  { return s.right - s.left }
func (s *span) middle() float64 { return (s.left + s.right) / 2 }

// level is the y of the middle of its letters.
func (s *span) level() float64 { return s.y + s.size/4 }

func spansOf(glyphs []Glyph, on sheet) (spans []*span) {
	spaces := len(on.spaces)
	for _, g := range glyphs {
		if g.Text == " " {
			spaces++
		}
	}
	const longestWords = 25 // on average, in glyphs; a page with longer ones leaves its spaces undrawn
	drawsSpaces := spaces*longestWords > len(glyphs)
	runs := runsOf(glyphs)
	for i, run := range runs {
		runs[i] = on.addSpaces(run)
	}
	for i, widest := range widestSpaces(runs) {
		for _, part := range split(runs[i], widest, drawsSpaces, on.rulesThrough(runs[i])) {
			spans = append(spans, newSpan(part, len(spans)))
		}
	}
	return spans
}

// newSpan gives a span the size and the baseline that most of its text has.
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
