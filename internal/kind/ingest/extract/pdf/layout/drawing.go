package layout

import (
	"cmp"
	"math"
	"slices"
)

// Drawing is what a page has besides its glyphs.
type Drawing struct {
	Rules  []Box // straight lines, across or down
	Spaces []Box // the places of spaces that are drawn on their own, which are no glyphs to the engine
}

// With gives the least box that holds both.
func (b Box) With(other Box) Box {
	return Box{min(b.Left, other.Left), min(b.Bottom, other.Bottom), max(b.Right, other.Right), max(b.Top, other.Top)}
}

// middle is the x of its centre, and level the y.
func (b Box) middle() float64 { return (b.Left + b.Right) / 2 }
func (b Box) level() float64  { return (b.Bottom + b.Top) / 2 }

func (b Box) isAcross() bool          { return b.Right-b.Left > b.Top-b.Bottom }
func (b Box) isOver(x float64) bool   { return b.Left < x && x < b.Right }
func (b Box) isBeside(y float64) bool { return b.Bottom < y && y < b.Top }

func byLevel(a, b Box) int { return cmp.Compare(a.level(), b.level()) }

func (b Box) turned(degrees float64) Box {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	corner := func(x, y float64) Box {
		x, y = x*cos-y*sin, x*sin+y*cos
		return Box{x, y, x, y}
	}
	return corner(b.Left, b.Bottom).With(corner(b.Right, b.Top))
}

// sheet is a drawing as text of one direction sees it. Each list is from the bottom up.
type sheet struct{ across, down, spaces []Box }

func (d Drawing) sheet(angle int) (s sheet) {
	if angle%90 != 0 {
		return s
	}
	for _, rule := range d.Rules {
		if turned := rule.turned(float64(-angle)); turned.isAcross() {
			s.across = append(s.across, turned)
		} else {
			s.down = append(s.down, turned)
		}
	}
	s.across = joinPieces(s.across, func(b Box) (at, from, to float64) { return b.level(), b.Left, b.Right })
	s.down = joinPieces(s.down, func(b Box) (at, from, to float64) { return b.middle(), b.Bottom, b.Top })
	for _, space := range d.Spaces {
		s.spaces = append(s.spaces, space.turned(float64(-angle)))
	}
	for _, boxes := range [][]Box{s.across, s.down, s.spaces} {
		slices.SortFunc(boxes, byLevel)
	}
	return s
}

// joinPieces makes one rule of those that continue each other. place says where one runs.
func joinPieces(rules []Box, place func(Box) (at, from, to float64)) (joined []Box) {
	const hairline = 0.5 // A break of so many points is not seen.
	slices.SortFunc(rules, func(a, b Box) int {
		aAt, aFrom, _ := place(a)
		bAt, bFrom, _ := place(b)
		return cmp.Or(cmp.Compare(math.Round(aAt), math.Round(bAt)), cmp.Compare(aFrom, bFrom))
	})
	for _, rule := range rules {
		if end := len(joined) - 1; end >= 0 {
			at, from, _ := place(rule)
			lastAt, _, lastTo := place(joined[end])
			if math.Round(at) == math.Round(lastAt) && from <= lastTo+hairline {
				joined[end] = joined[end].With(rule)
				continue
			}
		}
		joined = append(joined, rule)
	}
	return joined
}

// between gives those of a sheet's list that are at these heights.
func between(boxes []Box, bottom, top float64) []Box {
	at := func(y float64) int {
		i, _ := slices.BinarySearchFunc(boxes, y, func(b Box, y float64) int { return cmp.Compare(b.level(), y) })
		return i
	}
	return boxes[at(bottom):at(max(bottom, top))]
}

// addSpaces puts the spaces into a run. Where there are such, a gap beside a letter that
// has marks is none: the engine measures only the first of the shapes that make it up.
func (s sheet) addSpaces(run []Glyph) []Glyph {
	spaces := between(s.spaces, run[0].Y-run[0].Size/2, run[0].Y+run[0].Size/2)
	spaced := run[:1:1]
	for _, g := range run[1:] {
		before := &spaced[len(spaced)-1]
		inGap := func(space Box) bool { return space.Left > before.middle() && space.Left < g.Left }
		falseGap := len(spaces) > 0 && (hasMarks(before.Text) || hasMarks(g.Text))
		inPhrase := joinsWords(first(before.Text)) && joinsWords(first(g.Text))
		switch {
		case before.Text == " " || g.Text == " ":
		case slices.ContainsFunc(spaces, inGap):
			spaced = append(spaced, Glyph{Text: " ", Box: Box{Left: before.Right, Right: g.Left}, Y: g.Y, Size: g.Size})
		case g.Left-before.Right > g.Size*cellGap: // It is the gap between two cells.
		case falseGap || inPhrase:
			before.Right = g.Left
			g.Apart = false
		}
		spaced = append(spaced, g)
	}
	return spaced
}

// strike marks the glyphs that a rule runs through, if it starts and ends with them.
func (s sheet) strike(glyphs []Glyph) {
	const (
		lowest, highest = 0.18, 0.45 // above the baseline; a lower rule underlines, and a higher one misses the small letters
		leastCovered    = 0.7        // of the rule's length; a table's rule goes on past the text
	)
	crossed := map[Box][]*Glyph{}
	for i, g := range glyphs {
		for _, rule := range between(s.across, g.Y+g.Size*lowest, g.Y+g.Size*highest) {
			if !g.Typed && !g.whole && rule.isOver(g.middle()) {
				crossed[rule] = append(crossed[rule], &glyphs[i])
			}
		}
	}
	for rule, all := range crossed {
		var covered float64
		for _, g := range all {
			covered += g.Right - g.Left
		}
		for _, g := range all {
			g.struck = g.struck || covered > (rule.Right-rule.Left)*leastCovered
		}
	}
}

// rulesThrough gives those that run down between a run's glyphs.
func (s sheet) rulesThrough(run []Glyph) (rules []Box) {
	start, end := run[0], run[len(run)-1]
	for _, rule := range s.down {
		if rule.Bottom < start.Y && rule.Top > start.Y+start.Size/2 && rule.Left > start.Left && rule.Right < end.Right {
			rules = append(rules, rule)
		}
	}
	return rules
}
