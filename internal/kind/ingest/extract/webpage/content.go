package webpage

// leniency lowers the bar for the blocks of any page but an article, since losing content is worse than keeping a menu.
const leniency = 0.7

// dropClutter takes out of the page the blocks that are not its content. The trees say how likely each is to
// be content, from clues that know no site. Rules for articles (story.go) and against losses (spare.go) have the last word.
func (l *layout) dropClutter(trees forest) {
	s := l.survey()
	chances := make([]float64, len(s.blocks))
	var c clues
	for i, b := range s.blocks {
		c = s.clues(c[:0], b)
		chances[i] = trees.chance(c)
	}
	for i, keep := range s.choose(chances) {
		if !keep {
			for _, n := range l.blocks[i].run {
				remove(n)
			}
		}
	}
}

// choose says which blocks to keep, given how likely each is to be content.
func (s *survey) choose(chances []float64) []bool {
	story, bar := s.findStory(chances), s.bar(chances)
	if story == nil {
		bar *= leniency
	}
	keep := make([]bool, len(chances))
	for i, chance := range chances {
		keep[i] = chance > bar
	}
	if story != nil {
		s.keepToStory(story, keep, chances)
	}
	s.spare(keep)
	return keep
}

// bar gives the chance above which a block is worth keeping. The best for F1 is half the F1
// that the choice can be expected to have, so an unclear page keeps more.
func (s *survey) bar(chances []float64) float64 {
	const rounds = 5 // The bar and the F1 depend on each other, and settle in a few.
	bar := 0.0
	for range rounds {
		var content, kept, both float64
		for i, b := range s.blocks {
			words := float64(b.words)
			content += chances[i] * words
			if chances[i] > bar {
				kept += words
				both += chances[i] * words
			}
		}
		bar = both / (content + kept)
	}
	return bar
}
