// Package layout finds what a page says from where its glyphs are.
//
// Glyphs join into spans, which have no wide gap, and spans into lines. A white strip that runs
// down between spans is a gutter, and what lies around it is either columns or a table. Position
// cannot always tell which, or where a row ends, so the order of drawing is evidence too.
// A table with rules between its rows and its columns needs none of that: see [grid].
// The pen is the point at which the file is drawing, and a run is what it draws before it leaves a line.
// Distances are in ems: multiples of the size of the text. A pitch is the distance between two baselines.
package layout

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Box is in points, with y going up.
type Box struct{ Left, Bottom, Right, Top float64 }

// Glyph is one character as it is drawn.
type Glyph struct {
	Text string
	Box
	X, Y  float64 // where it starts on its baseline
	Size  float64
	Angle float64 // in degrees, anticlockwise
	Bold  bool
	Fixed bool // its font gives all letters the same width
	Apart bool // the file has no space before it, but the engine sees one
	Typed bool // it was filled in on a form, and Text is a whole line
	Link  string

	spaced bool // a space comes before it
	struck bool
	whole  bool // it is a fraction
}

// Block is a paragraph or a table, as Markdown.
type Block struct {
	Text  string
	Lines int // 0 for what can be no heading
	Size  float64
	Bold  bool
}

// Page takes glyphs in the order in which they are drawn, and gives blocks in the order of reading.
// Text that runs in another direction than most, such as a stamp in the margin, comes last.
func Page(glyphs []Glyph, drawing Drawing) (blocks []Block) {
	const step = 15 // Lines that a scanner has tilted by less still run together.
	turnVertical(glyphs)
	byAngle := map[int][]Glyph{}
	for _, g := range joinClusters(glyphs) {
		angle := (int(math.Round(g.Angle/step))*step%360 + 360) % 360
		byAngle[angle] = append(byAngle[angle], g.turned(float64(-angle)))
	}
	angles := slices.SortedFunc(maps.Keys(byAngle), func(a, b int) int { return cmp.Or(len(byAngle[b])-len(byAngle[a]), a-b) })
	for _, angle := range angles {
		a := arranger{effort: mostEffort}
		a.arrange(linesOf(drawing.sheet(angle).spans(byAngle[angle])))
		if angle != angles[0] {
			for i := range a.blocks {
				a.blocks[i].Lines = 0 // A stamp is no heading, however large.
			}
		}
		blocks = append(blocks, a.blocks...)
	}
	return blocks
}

// spans gives those of the text, and one for each ruled table.
func (s sheet) spans(glyphs []Glyph) []*span {
	glyphs = s.joinFractions(glyphs)
	s.strike(glyphs)
	spans := spansOf(glyphs, s)
	for _, g := range s.grids() {
		spans = g.settle(spans)
	}
	return spans
}

func (g Glyph) turned(degrees float64) Glyph {
	if degrees == 0 {
		return g
	}
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	g.X, g.Y = g.X*cos-g.Y*sin, g.X*sin+g.Y*cos
	g.Box = g.Box.turned(degrees)
	if math.Mod(degrees, 90) != 0 { // The box of a slanting glyph says little of its width.
		const usualWidth = 0.6
		g.Left, g.Right = g.X, g.X+g.Size*usualWidth
	}
	return g
}

// turnVertical finds a page of Chinese or Japanese that is written downwards in upright glyphs.
func turnVertical(glyphs []Glyph) {
	var downwards int
	for i := 1; i < len(glyphs); i++ {
		a, b := glyphs[i-1], glyphs[i]
		upright := math.Abs(b.Angle) < 1
		straightBelow := math.Abs(a.X-b.X) < b.Size/3 && a.Y > b.Y
		if isUnspaced(first(b.Text)) && upright && straightBelow {
			downwards++
		}
	}
	if downwards*2 <= len(glyphs) {
		return
	}
	for i, g := range glyphs {
		glyphs[i].Angle = -90
		glyphs[i].X = g.middle()
		glyphs[i].Apart = false
	}
}
