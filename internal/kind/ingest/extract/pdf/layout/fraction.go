package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/text/markup"
)

const (
	// termReach is the farthest that a term's baseline is from its bar.
	termReach = 2
	// longestTerm bounds the glyphs that are looked at on each side of a bar.
	longestTerm = 60
	// A fraction's bar is between these heights above the baseline of its text, as a minus sign is.
	lowestBar, highestBar = 0.15, 0.4
)

// joinFractions makes one glyph of each fraction that is set with a bar.
func (s sheet) joinFractions(glyphs []Glyph) []Glyph {
	var joined []Glyph
	var done int // how many glyphs joined stands for
	for i := 1; i < len(glyphs); i++ {
		// A fraction's pen goes down over its bar, from the end of one term to the start of the other.
		for _, bar := range between(s.across, glyphs[i].Y, min(glyphs[i-1].Y, glyphs[i].Y+termReach*glyphs[i].Size)) {
			fraction, from, to := fractionAt(glyphs[done:], i-done, bar)
			if from < to {
				joined = append(joined, glyphs[done:done+from]...)
				joined = append(joined, fraction)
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
	const over, under = 1, -1
	inTerm := func(g Glyph, side float64) bool {
		distance := (g.Y - bar.level()) * side
		return bar.isOver(g.middle()) && distance > 0 && distance < g.Size*termReach
	}
	from, to = i, i
	for from > max(0, i-longestTerm) && inTerm(glyphs[from-1], over) {
		from--
	}
	for to < min(len(glyphs), i+longestTerm) && inTerm(glyphs[to], under) {
		to++
	}
	if from == i || to == i {
		return Glyph{}, 0, 0
	}
	above, below := newSpan(glyphs[from:i], 0), newSpan(glyphs[i:to], 0)
	centred := func(s *span) bool { return math.Abs(s.middle()-bar.middle()) < s.size/4 }
	beside := slices.Concat(glyphs[max(0, from-1):from], glyphs[to:min(len(glyphs), to+1)])
	neighbour := slices.IndexFunc(beside, func(g Glyph) bool {
		rise := (bar.level() - g.Y) / g.Size
		gap := max(bar.Left-g.Right, g.Left-bar.Right)
		return rise > lowestBar && rise < highestBar && gap < g.Size*cellGap
	})
	fits := bar.Right-bar.Left < max(above.width(), below.width())+above.size
	if neighbour < 0 || !centred(above) || !centred(below) || !fits {
		return Glyph{}, 0, 0
	}
	fraction = beside[neighbour]
	fraction.Box, fraction.X = bar, bar.Left
	fraction.Apart = true
	fraction.whole = true
	fraction.Text = termOf(above) + "/" + termOf(below)
	return fraction, from, to
}

func termOf(s *span) string {
	return markup.Term(strings.TrimSpace(textOf(linesOf(spansOf(s.glyphs, sheet{})), " ")))
}
