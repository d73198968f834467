package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/longrein/longrein/internal/text/markup"
)

const (
	// ruleSlack is how near two rules are when they are one double rule. It is in points.
	ruleSlack = 4
	// meetingGap is the least by which two rules are apart if they do not meet. It is in points too.
	meetingGap = 3
	// mostCrossings bounds the pairs of rules that are compared.
	mostCrossings = 25_000_000
)

// grid is a table that has rules between its rows and between its columns. A lane lies between
// two rules that run down, and a band between two that run across. Either may hold several columns or rows.
type grid struct {
	Box
	across, down []Box
	xs, ys       []float64 // where those are, ascending
}

// grids gives the smallest first.
func (s sheet) grids() (grids []*grid) {
	if len(s.across)*len(s.down) > mostCrossings {
		return nil
	}
	across, down := slices.Clone(s.across), slices.Clone(s.down)
	for len(down) > 0 {
		g := &grid{Box: down[0], down: []Box{down[0]}}
		down = down[1:]
		// The grid grows by the rules that meet its own, until it has looked at each of those.
		for i, j := 0, 0; i < len(g.down) || j < len(g.across); {
			for ; i < len(g.down); i++ {
				g.across, across = g.join(g.down[i], g.across, across)
			}
			for ; j < len(g.across); j++ {
				g.down, down = g.join(g.across[j], g.down, down)
			}
		}
		g.xs = distinct(g.down, Box.middle, g.Left, g.Right)
		g.ys = distinct(g.across, Box.level, g.Bottom, g.Top)
		if len(g.xs) > 2 && len(g.ys) > 2 {
			grids = append(grids, g)
		}
	}
	area := func(g *grid) float64 { return (g.Right - g.Left) * (g.Top - g.Bottom) }
	slices.SortStableFunc(grids, func(a, b *grid) int { return cmp.Compare(area(a), area(b)) })
	return grids
}

// join moves the loose rules that meet one of the grid's to its own.
func (g *grid) join(rule Box, own, loose []Box) (newOwn, newLoose []Box) {
	loose = slices.DeleteFunc(loose, func(other Box) bool {
		gap := max(rule.Left-other.Right, other.Left-rule.Right, rule.Bottom-other.Top, other.Bottom-rule.Top)
		meets := gap < meetingGap
		if meets {
			own = append(own, other)
			g.Box = g.With(other)
		}
		return meets
	})
	return own, loose
}

// distinct gives where some rules and the ends of their grid are, ascending. A double rule counts once.
func distinct(rules []Box, place func(Box) float64, ends ...float64) (places []float64) {
	for _, rule := range rules {
		ends = append(ends, place(rule))
	}
	slices.Sort(ends)
	for _, at := range ends {
		if len(places) == 0 || at-places[len(places)-1] > ruleSlack {
			places = append(places, at)
		}
	}
	return places
}

// settle puts one span, which holds the table, in the place of those inside the grid.
func (g *grid) settle(spans []*span) []*span {
	const fewestCells = 3 // with text, in two rows of which one has two
	var inside, outside []*span
	for _, s := range spans {
		if g.isOver(s.middle()) && g.isBeside(s.level()) {
			inside = append(inside, s)
		} else {
			outside = append(outside, s)
		}
	}
	if len(inside) < fewestCells || slices.ContainsFunc(inside, (*span).isTable) {
		return spans
	}
	rows := g.rows(inside)
	if !isData(rows) {
		return spans
	}
	top := slices.MaxFunc(inside, func(a, b *span) int { return cmp.Compare(a.y, b.y) })
	whole := newSpan([]Glyph{{Text: "|", Box: g.Box, Y: top.y, Size: line(inside).main().size}}, top.order)
	whole.table = markup.MergedTable(rows)
	return append(outside, whole)
}

// isData tells a table from the frames of a page's columns, or of a chart.
func isData(rows [][]string) bool {
	const longestCell, frameRows = 1000, 3 // A frame has a long text, with at most a header and a footer.
	var full int                           // the rows with several cells
	for _, row := range rows {
		var filled int
		for _, cell := range row {
			if len(cell) > longestCell && len(rows) <= frameRows {
				return false
			}
			if markup.IsOwn(cell) {
				filled++
			}
		}
		if filled > 1 {
			full++
		}
	}
	return full > 0 && len(rows) > 1
}

// lane gives the part of the grid between two of its xs that the cell at a point starts in.
func (g *grid) lane(x, y float64) int {
	left := g.Left
	for _, rule := range g.down {
		if rule.middle() < x && rule.isBeside(y) {
			left = max(left, rule.middle())
		}
	}
	return placeAmong(g.xs, left)
}

// band is to rows what lane is to columns, and counts from the top.
func (g *grid) band(x, y float64) int {
	top := g.Top
	for _, rule := range between(g.across, y, g.Top+1) {
		if rule.isOver(x) {
			top = rule.level()
			break
		}
	}
	return len(g.ys) - 1 - max(1, placeAmong(g.ys, top))
}

// placeAmong gives the last of some places that is not beyond one.
func placeAmong(places []float64, at float64) int {
	after, _ := slices.BinarySearch(places, math.Nextafter(at, math.Inf(1)))
	return max(0, after-1)
}

// rows gives the text of each cell.
func (g *grid) rows(spans []*span) (rows [][]string) {
	slices.SortFunc(g.across, byLevel)
	lanes, bands := make([][]*span, len(g.xs)), make([][]*span, len(g.ys)-1)
	for _, s := range spans {
		x := s.glyphs[0].middle()
		lane, band := g.lane(x, s.level()), g.band(x, s.level())
		lanes[lane] = append(lanes[lane], s)
		bands[band] = append(bands[band], s)
	}
	laneOf := numberLanes(lanes)
	rightToLeft := readsRightToLeft([]line{spans})
	for band, inBand := range bands {
		for i, inRow := range splitBand(linesOf(inBand), rightToLeft) {
			cells := make([][]*span, len(laneOf))
			for _, s := range spansIn(inRow) {
				cells[s.column] = append(cells[s.column], s)
			}
			row := make([]string, len(cells))
			for column, cell := range cells {
				row[column] = textOf(linesOf(cell), " ")
				if row[column] == "" && i == 0 {
					row[column] = g.cover(band, laneOf[column], rightToLeft)
				}
			}
			if rightToLeft {
				slices.Reverse(row)
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// cover says which merged cell an empty place belongs to, if any.
func (g *grid) cover(band, lane int, rightToLeft bool) string {
	top := len(g.ys) - 1 - band
	x, y := g.xs[lane]+ruleSlack, (g.ys[top]+g.ys[top-1])/2
	switch {
	case g.band(x, y) < band:
		return markup.FromAbove
	case g.lane(x, y) < lane && !rightToLeft:
		return markup.FromLeft
	}
	return ""
}

// numberLanes gives each span its column, and returns the lane of each column.
// A lane has several if its lines mostly do, since some tables rule off only groups of columns.
func numberLanes(lanes [][]*span) (laneOf []int) {
	for lane, spans := range lanes {
		if len(spans) == 0 {
			continue
		}
		lines, count := linesOf(spans), 1
		if len(lines) > 2 && most(lines, func(l line) bool { return len(l) > 1 }) {
			count = numberColumns(lines)
		}
		for _, s := range spans {
			s.column = len(laneOf) + min(s.column, count-1)
		}
		laneOf = append(laneOf, slices.Repeat([]int{lane}, count)...)
	}
	return laneOf
}

// splitBand finds rows with no rule between them. One starts where the pen goes
// back to an earlier column for good, or where a figure stands under another.
func splitBand(lines []line, rightToLeft bool) (rows [][]line) {
	byOrder := func(a, b *span) int { return a.order - b.order }
	var start int
	for i := 1; i < len(lines); i++ {
		ends := slices.MaxFunc(spansIn(lines[start:i]), byOrder) // the last that is drawn above the gap
		begins := slices.MinFunc(spansIn(lines[i:]), byOrder)    // the first below it
		toEarlierColumn := begins.column < ends.column
		if rightToLeft {
			toEarlierColumn = begins.column > ends.column
		}
		goesBack := ends.order < begins.order && toEarlierColumn
		stacked := len(lines[i]) > 1 && hasFigureUnderFigure(lines[i-1], lines[i])
		if (goesBack || stacked) && pitch(lines[i-1], lines[i]) > leastRowPitch {
			rows = append(rows, lines[start:i])
			start = i
		}
	}
	if len(lines) > 0 {
		rows = append(rows, lines[start:])
	}
	return rows
}

func hasFigureUnderFigure(above, below line) bool {
	holdsFigure := func(s *span) bool { return isFigure(line{s}.plain()) }
	return slices.ContainsFunc(below, func(s *span) bool {
		return holdsFigure(s) && slices.ContainsFunc(above, func(other *span) bool { return other.column == s.column && holdsFigure(other) })
	})
}
