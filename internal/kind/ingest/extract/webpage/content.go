package webpage

import (
	"slices"
)

var (
	lean       = 0.8
	floorDoubt = 0.0
	changeCost = 2.0
)

// dropClutter takes out of the page the blocks that are not its content.
func (l *layout) dropClutter(j judge) {
	s := l.survey()
	for i, keep := range s.choose(j.chances(s)) {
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
	doubt := s.doubt(chances)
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
	s.spare(keep)
	return keep
}

// doubt gives the chance above which a block is worth keeping. It is half the F1 that the
// choice can be expected to have, which is the best for that measure, so an unclear page keeps more.
func (s *survey) doubt(chances []float64) float64 {
	if floorDoubt > 0 {
		return floorDoubt
	}
	doubt := 0.3
	for range 4 {
		var content, kept, both float64
		for i, b := range s.blocks {
			words := float64(b.words)
			content += chances[i] * words
			if chances[i] > doubt {
				kept, both = kept+words, both+chances[i]*words
			}
		}
		doubt = lean * both / (content + kept)
	}
	return doubt
}
