package layout

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/longrein/longrein/internal/text/markup"
)

// paragraphs cuts lines where their spacing, size or weight changes, and at ruled tables.
func paragraphs(lines []line) (blocks []Block) {
	var start int
	for i, l := range lines {
		for _, s := range l {
			if s.isTable() {
				blocks = append(blocks, prose(lines[start:i])...)
				blocks = append(blocks, Block{Text: s.table, Size: s.size})
				start = i
			}
		}
	}
	return append(blocks, prose(lines[start:])...)
}

// prose passes over ruled tables.
func prose(lines []line) (blocks []Block) {
	lines = linesOf(slices.DeleteFunc(spansIn(lines), (*span).isTable))
	usual := usualPitch(lines)
	var start int
	for i := range lines {
		if i+1 == len(lines) || !sameParagraph(lines[i], lines[i+1], usual) {
			blocks = append(blocks, paragraph(lines[start:i+1]))
			start = i + 1
		}
	}
	return blocks
}

// usualPitch is that of the lines within a paragraph. It takes a low one, since the rest are between paragraphs.
func usualPitch(lines []line) float64 {
	const tightest, typical, doubleSpaced = 1, 1.3, 2.4
	pitches := pitchesOf(lines)
	if len(pitches) < 2 {
		return typical
	}
	slices.Sort(pitches)
	return min(max(pitches[len(pitches)/4], tightest), doubleSpaced)
}

func sameParagraph(above, below line, usual float64) bool {
	// These are multiples of the usual pitch. In the middle of a sentence, an exponent may push a line down.
	const widest, widestInSentence = 1.2, 1.45
	size := above.main().size
	if math.Abs(size-below.main().size) >= size/10 {
		return false
	}
	apart := pitch(above, below)
	if unicode.IsLower(first(below[0].glyphs[0].Text)) {
		return apart < usual*widest || apart < usual*widestInSentence && isWordRune(last(above.plain()))
	}
	return apart < usual*widest && above.isBold() == below.isBold()
}

func paragraph(lines []line) Block {
	size := lines[len(lines)-1].main().size
	if isCode(lines) {
		return Block{Text: code(lines), Size: size}
	}
	bold := !slices.ContainsFunc(lines, func(l line) bool { return !l.isBold() })
	return Block{Text: textOf(lines, "\n"), Lines: len(lines), Size: size, Bold: bold}
}

// isCode finds lines of a typewriter's font whose indents may have a meaning.
func isCode(lines []line) bool {
	indented := func(l line) bool { return l[0].left > lines[0][0].left+l[0].size/2 }
	return slices.ContainsFunc(lines, indented) && line(spansIn(lines)).all(func(g Glyph) bool { return g.Fixed })
}

func code(lines []line) string {
	const letterWidth = 0.58 // about that of the usual fonts for code
	const deepest = 80       // bounds an indent, in spaces
	margin := math.Inf(1)
	for _, l := range lines {
		margin = min(margin, l[0].left)
	}
	var texts []string
	for _, l := range lines {
		indent := math.Round((l[0].left - margin) / (l[0].size * letterWidth))
		texts = append(texts, strings.Repeat(" ", int(min(indent, deepest)))+textOf([]line{l}, ""))
	}
	return markup.Code("", strings.Join(texts, "\n"))
}
