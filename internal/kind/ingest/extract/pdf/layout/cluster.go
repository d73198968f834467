package layout

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// joinClusters makes one glyph of the characters that the engine gives for one shape: a
// ligature, or a letter with its marks. They all start at the same point.
func joinClusters(glyphs []Glyph) (joined []Glyph) {
	for len(glyphs) > 0 {
		g, count := glyphs[0], 1
		for count < len(glyphs) && inCluster(g, glyphs[count]) {
			count++
		}
		if count > 1 {
			g.Text = clusterText(glyphs[:count])
			for _, member := range glyphs[1:count] {
				g.Box = g.With(member.Box)
			}
		}
		lastTwo := joined[max(0, len(joined)-2):]
		if count == 1 || !slices.ContainsFunc(lastTwo, g.repeats) {
			joined = append(joined, g)
		}
		glyphs = glyphs[count:]
	}
	return joined
}

// repeats finds the copy that the engine gives of a cluster when one of its marks is drawn late.
func (g Glyph) repeats(before Glyph) bool {
	return before.Text == g.Text && before.Y == g.Y && before.isOver(g.middle())
}

func inCluster(a, b Glyph) bool {
	standsAlone := func(g Glyph) bool { return g.Text == " " || g.Typed || isSpacingAccent(first(g.Text)) }
	return a.X == b.X && a.Y == b.Y && !standsAlone(a) && !standsAlone(b)
}

// clusterText undoes the engine's turning of right-to-left text, which also turns the letters of a ligature.
func clusterText(cluster []Glyph) string {
	var letters, marks []Glyph
	for _, g := range cluster {
		if unicode.Is(unicode.Mn, first(g.Text)) {
			marks = append(marks, g)
		} else {
			letters = append(letters, g)
		}
	}
	if len(letters) == 0 || !isRightToLeft(first(letters[0].Text)) {
		return joinedText(cluster)
	}
	// Those that have a character of their own in Unicode are spelled out after the turning.
	if !slices.Contains([]string{"لا", "لأ", "لإ", "لآ", "الله"}, joinedText(letters)) {
		slices.Reverse(letters)
		slices.SortStableFunc(letters, func(a, b Glyph) int { return cmp.Compare(b.Left, a.Left) })
	}
	return joinedText(letters) + joinedText(marks)
}

func joinedText(glyphs []Glyph) string {
	var text strings.Builder
	for _, g := range glyphs {
		text.WriteString(g.Text)
	}
	return text.String()
}
