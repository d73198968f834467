package webpage

import (
	"slices"
)

var (
	doubt      = 0.35
	changeCost = 2.0
)

// dropClutter takes out of the page the blocks that are not its content.
func (l *layout) dropClutter() {
	s := l.survey()
	chances := make([]float64, len(l.blocks))
	for i, b := range l.blocks {
		chances[i] = fitted().chance(s.clues(b))
	}
	for i, keep := range s.choose(chances) {
		if !keep {
			for _, n := range l.blocks[i].run {
				remove(n)
			}
		}
	}
}

// choose says which blocks to keep. It finds the choice that keeps the most likely words and the
// fewest unlikely ones, less a cost for each box that is treated otherwise than the box around it.
func (s *survey) choose(chances []float64) []bool {
	type worth struct{ kept, dropped float64 }
	worths := make(map[*box]worth, len(s.boxes))
	for i, b := range s.blocks {
		worths[b] = worth{kept: (chances[i] - doubt) * float64(b.words)}
	}
	for _, b := range slices.Backward(s.boxes) {
		own, around := worths[b], worths[b.parent]
		around.kept += max(own.kept, own.dropped-changeCost)
		around.dropped += max(own.dropped, own.kept-changeCost)
		worths[b.parent] = around
	}
	kept := make(map[*box]bool, len(s.boxes))
	for _, b := range s.boxes {
		own := worths[b]
		if kept[b.parent] {
			kept[b] = own.kept >= own.dropped-changeCost
		} else {
			kept[b] = own.kept-changeCost > own.dropped
		}
	}
	keep := make([]bool, len(s.blocks))
	for i, b := range s.blocks {
		keep[i] = kept[b]
	}
	return keep
}
