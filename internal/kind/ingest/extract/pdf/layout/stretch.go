package layout

import (
	"math"
	"slices"
	"unicode"
)

// stretchedGap is the most that a line is stretched to, unless its paragraph shows that it is.
const stretchedGap = 2.5

// widestSpaces gives for each run the widest gap that is still a space. A line of a narrow justified
// column can have gaps of any width. It is known by its neighbours, which end where it does.
func widestSpaces(runs [][]Glyph) []float64 {
	widest, isProse := make([]float64, len(runs)), make([]bool, len(runs))
	gaps := make([][]float64, len(runs))
	for i, run := range runs {
		gaps[i] = wordGaps(run)
		widest[i] = cellGap
		if len(gaps[i]) >= 2 && areEven(gaps[i]) && slices.Max(gaps[i]) <= stretchedGap && !hasLoneFigure(run) {
			widest[i] = roomFor(gaps[i])
		}
		isProse[i] = len(gaps[i]) >= 2 && slices.Max(gaps[i]) <= cellGap
	}
	// Prose spreads to the lines that are flush with it, down the page and then up.
	follow := func(known, i int) {
		if isProse[known] && !isProse[i] && len(gaps[i]) > 0 && areEven(gaps[i]) && areFlush(runs[known], runs[i]) {
			isProse[i] = true
			widest[i] = roomFor(gaps[i])
		}
	}
	for i := 1; i < len(runs); i++ {
		follow(i-1, i)
	}
	for i := len(runs) - 1; i > 0; i-- {
		follow(i, i-1)
	}
	return widest
}

// wordGaps gives the width of each space between two words.
func wordGaps(run []Glyph) (gaps []float64) {
	for i := 1; i < len(run); i++ {
		switch g := run[i]; {
		case g.Text == " ":
		case i > 1 && run[i-1].Text == " ":
			gaps = append(gaps, (g.Left-run[i-2].Right)/g.Size)
		case g.Apart:
			gaps = append(gaps, (g.Left-run[i-1].Right)/g.Size)
		}
	}
	return gaps
}

// areEven reports whether gaps are as alike as the spaces of a justified line.
func areEven(gaps []float64) bool {
	const spread = 1.2
	return slices.Max(gaps) <= slices.Min(gaps)*spread
}

// roomFor gives a widest space under which each of the gaps is one.
func roomFor(gaps []float64) float64 {
	const margin = 1.1
	return max(cellGap, slices.Max(gaps)*margin)
}

// hasLoneFigure finds a word that starts with no letter, or has no drawn space before it, as the cells of a row do.
func hasLoneFigure(run []Glyph) bool {
	for i := 1; i < len(run); i++ {
		drawn := run[i-1].Text == " "
		if drawn && !unicode.IsLetter(first(run[i].Text)) || !drawn && run[i].Apart {
			return true
		}
	}
	return false
}

// areFlush reports whether two runs are neighbouring lines with the same margins, but for an indent.
func areFlush(a, b []Glyph) bool {
	end := func(run []Glyph) float64 {
		if len(run) > 1 && run[len(run)-1].Text == " " {
			return run[len(run)-2].Right
		}
		return run[len(run)-1].Right
	}
	const deepestIndent, widestPitch = 3, 1.7
	size := a[0].Size
	endTogether := math.Abs(end(a)-end(b)) < size/5
	startTogether := math.Abs(a[0].Left-b[0].Left) < size*deepestIndent
	areNeighbours := math.Abs(a[0].Y-b[0].Y) < size*widestPitch
	return endTogether && startTogether && areNeighbours
}
