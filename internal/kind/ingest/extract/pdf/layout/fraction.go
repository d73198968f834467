package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/text/markup"
)

// joinFractions makes one glyph of each fraction that is set with a bar.
func (s sheet) joinFractions(glyphs []Glyph) []Glyph {
	var joined []Glyph
	var done int
	for i := 1; i < len(glyphs); i++ {
		for _, bar := range between(s.across, glyphs[i].Y, min(glyphs[i-1].Y, glyphs[i].Y+2*glyphs[i].Size)) {
			fraction, from, to := fractionAt(glyphs[done:], i-done, bar)
			if from < to {
				joined = append(append(joined, glyphs[done:done+from]...), fraction)
				done += to
				i = done
				break
			}
		}
	}
	return append(joined, glyphs[done:]...)
}

// fractionAt gives what glyphs[from:to] say, if those before i stand on a bar and the rest hang from it.
// The bar must be level with the text beside it, as a rule under a word or above a sum is not.
func fractionAt(glyphs []Glyph, i int, bar Box) (fraction Glyph, from, to int) {
	const longest = 60
	holds := func(g Glyph, side float64) bool {
		distance := (g.Y - bar.level()) * side
		return g.middle() > bar.Left && g.middle() < bar.Right && distance > 0 && distance < g.Size*2
	}
	from, to = i, i
	for from > max(0, i-longest) && holds(glyphs[from-1], 1) {
		from--
	}
	for to < min(len(glyphs), i+longest) && holds(glyphs[to], -1) {
		to++
	}
	if from == i || to == i {
		return Glyph{}, 0, 0
	}
	above, below := newSpan(glyphs[from:i], 0), newSpan(glyphs[i:to], 0)
	centred := func(s *span) bool { return math.Abs((s.left+s.right)/2-bar.middle()) < s.size/4 }
	beside := slices.Concat(glyphs[max(0, from-1):from], glyphs[to:min(len(glyphs), to+1)])
	neighbour := slices.IndexFunc(beside, func(g Glyph) bool {
		rise := (bar.level() - g.Y) / g.Size
		return rise > 0.15 && rise < 0.4 && max(bar.Left-g.Right, g.Left-bar.Right) < g.Size*cellGap
	})
	fits := bar.Right-bar.Left < max(above.right-above.left, below.right-below.left)+above.size
	if neighbour < 0 || !centred(above) || !centred(below) || !fits {
		return Glyph{}, 0, 0
	}
	fraction = beside[neighbour]
	fraction.Box, fraction.X, fraction.Apart, fraction.whole = bar, bar.Left, true, true
	fraction.Text = termOf(above) + "/" + termOf(below)
	return fraction, from, to
}

func termOf(s *span) string {
	return markup.Term(strings.TrimSpace(textOf(linesOf(spansOf(s.glyphs, sheet{})), " ")))
}
