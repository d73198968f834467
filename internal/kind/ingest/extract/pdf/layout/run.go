package layout

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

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

// continues reports whether b is on the line of a, which is drawn just before it. It sets a dropped capital on that line.
func continues(a, b *Glyph, rightToLeft bool) bool {
	const (
		scriptRise    = 0.6 // the most that an exponent or an index leaves its line
		accentOverlap = 1.5 // the farthest that the pen goes back, to or from an accent
	)
	size, gap, rise := max(a.Size, b.Size), b.Left-a.Right, b.Y-a.Y
	near := math.Abs(gap) < size/2
	level := math.Abs(rise) < size/4
	onwards := gap > -size
	isDroppedCapital := a.Size > 2*b.Size && near && rise > b.Size && rise < a.Size && unicode.IsUpper(first(a.Text))
	switch {
	case a.Typed || b.Typed:
		return false
	case isDroppedCapital:
		a.Y, a.Size, a.Right = b.Y, b.Size, b.Left
		b.Apart = false
		return true
	case rightToLeft || isRightToLeft(first(b.Text)): // The pen may go either way.
		return math.Abs(rise) < size*scriptRise
	case a.Size != b.Size:
		return onwards && math.Abs(rise) < size*scriptRise && (near || level)
	case gap < 0 && gap > -size*accentOverlap && (isAccent(first(a.Text)) || isAccent(first(b.Text))):
		return true
	}
	shiftedInWord := math.Abs(rise) < size/2 && gap < size*wordGap
	return onwards && (level || shiftedInWord)
}

// split puts a run's spaces into its glyphs, and cuts it at rules and at gaps that are no spaces.
// Where a page draws its spaces, that is any gap without one, since cells may all but touch.
func split(run []Glyph, widest float64, drawsSpaces bool, rules []Box) (parts [][]Glyph) {
	const touching = 0.05 // A rule between glyphs that are so close runs through a word.
	var part []Glyph
	var drawn bool // A space is drawn before this glyph.
	for _, g := range run {
		if g.Text == " " {
			drawn = true
			continue
		}
		if len(part) > 0 {
			before := part[len(part)-1]
			size := max(g.Size, before.Size)
			gap := (g.Left - before.Right) / size
			g.spaced = drawn || looksSpaced(before, g, gap)
			ruled := slices.ContainsFunc(rules, func(rule Box) bool { return before.middle() < rule.middle() && rule.middle() < g.middle() })
			undrawn := g.spaced && !drawn && gap > wordGap && (!g.Fixed || !before.Fixed)
			partsCells := undrawn && (drawsSpaces || partsFigures(before, g, gap))
			if ruled && gap > touching || gap > widest || partsCells {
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

// looksSpaced finds a space that is not drawn.
func looksSpaced(before, g Glyph, gap float64) bool {
	if before.whole && isWordRune(first(g.Text)) { // A fraction must not run into the next number.
		return true
	}
	if shifted := math.Abs(g.Y-before.Y) > max(g.Size, before.Size)/10; shifted { // Across a change of baseline, only the gap is believed.
		return gap > wordGap
	}
	return g.Apart
}

// joinMarker gives an item of a list its marker back, which is at the right of right-to-left text.
func joinMarker(parts [][]Glyph) [][]Glyph {
	endsRightToLeft := func(part []Glyph) bool { return isRightToLeft(first(part[len(part)-1].Text)) }
	if end := len(parts) - 1; end > 0 && isBullet(joinedText(parts[end])) && endsRightToLeft(parts[end-1]) {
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

// enumerator matches such as 1., (a), iv) and [12].
var enumerator = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\(?(\d{1,3}|[a-zA-Z]|[ivx]{1,4})[.)]|\[\w{1,3}\])$`)
})

// isMarker finds what starts an item of a list, or a heading. A number before several cells is a cell itself.
func isMarker(glyphs []Glyph, beforeOne bool) bool {
	const tooLong = 8 // glyphs, for any marker
	text := joinedText(glyphs[:min(len(glyphs), tooLong)])
	chapter, _, _ := strings.Cut(text, ".")
	isSectionNumber := len(glyphs) < tooLong && strings.Trim(text, "0123456789.") == "" && len(chapter) <= 2 // 12.3, but not 1999
	numbersHeading := glyphs[0].Bold && isSectionNumber
	return isBullet(text) || beforeOne && (numbersHeading || enumerator().MatchString(text) || text == "-" || text == "–" || text == "o")
}
