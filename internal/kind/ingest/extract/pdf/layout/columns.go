package layout

import (
	"cmp"
	"slices"
)

// extent is the width that a column's text takes.
type extent struct{ left, right float64 }

// numberColumns gives each span its column, from the left, and returns how many there are.
// A span that lies over several belongs to the first.
func numberColumns(lines []line) int {
	columns := extentsOf(spansIn(lines))
	for i := 0; i+1 < len(columns); {
		if areOne(lines, columns[i], columns[i+1]) {
			columns[i].right = columns[i+1].right
			columns = slices.Delete(columns, i+1, i+2)
		} else {
			i++
		}
	}
	for _, s := range spansIn(lines) {
		s.column = slices.IndexFunc(columns, s.overlaps)
	}
	return len(columns)
}

func (s *span) overlaps(e extent) bool { return s.left <= e.right && s.right >= e.left }

// extentsOf lets the narrow spans found the columns, so that a wide one cannot join two.
func extentsOf(spans []*span) (columns []extent) {
	slices.SortStableFunc(spans, func(a, b *span) int { return cmp.Compare(a.width(), b.width()) })
	for _, s := range spans {
		i, _ := slices.BinarySearchFunc(columns, s.left, func(e extent, x float64) int { return cmp.Compare(e.right, x) })
		switch {
		case i == len(columns) || !s.overlaps(columns[i]):
			columns = slices.Insert(columns, i, extent{s.left, s.right})
		case i+1 == len(columns) || !s.overlaps(columns[i+1]):
			columns[i] = extent{min(columns[i].left, s.left), max(columns[i].right, s.right)}
		}
	}
	return columns
}

// areOne finds neighbours that more lines run through than are parted by. It also finds
// a header that is not over its cells, as when it is at the left and they are at the right.
func areOne(lines []line, a, b extent) bool {
	var through, parted, inA, inB int
	for _, l := range lines {
		hasA := slices.ContainsFunc(l, func(s *span) bool { return s.overlaps(a) })
		hasB := slices.ContainsFunc(l, func(s *span) bool { return s.overlaps(b) })
		switch {
		case slices.ContainsFunc(l, func(s *span) bool { return s.overlaps(a) && s.overlaps(b) }):
			through++
		case hasA && hasB:
			parted++
		case hasA:
			inA++
		case hasB:
			inB++
		}
	}
	isOnlyHeader := func(e extent, count int) bool {
		return count == 1 && slices.ContainsFunc(lines[0], func(s *span) bool { return s.overlaps(e) })
	}
	headerAside := parted == 0 && isOnlyHeader(a, inA) != isOnlyHeader(b, inB)
	return through > parted || headerAside
}
