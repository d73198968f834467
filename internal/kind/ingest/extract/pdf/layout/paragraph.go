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
	const loosest = 2.4 // double spacing
	lines = linesOf(slices.DeleteFunc(spansIn(lines), (*span).isTable))
	usual := 1.3
	if pitches := pitchesOf(lines); len(pitches) > 1 {
		slices.Sort(pitches)
		usual = min(max(pitches[len(pitches)/4], 1), loosest)
	}
	var start int
	for i := range lines {
		if i+1 == len(lines) || !sameParagraph(lines[i], lines[i+1], usual) {
			blocks = append(blocks, paragraph(lines[start:i+1]))
			start = i + 1
		}
	}
	return blocks
}

// sameParagraph allows more in the middle of a sentence, where an exponent may push a line down.
func sameParagraph(above, below line, usual float64) bool {
	size := above.main().size
	if math.Abs(size-below.main().size) >= size/10 {
		return false
	}
	if unicode.IsLower(first(below[0].glyphs[0].Text)) {
		return pitch(above, below) < usual*1.2 || pitch(above, below) < usual*1.45 && isWordRune(last(above.plain()))
	}
	return pitch(above, below) < usual*1.2 && above.isBold() == below.isBold()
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
	const letterWidth, deepest = 0.58, 80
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
