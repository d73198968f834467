package webpage

const (
	// storyWords is the least prose that counts as an article's text.
	storyWords = 80
	// sure is the chance at which a block is kept although it lies outside an article's text.
	sure = 0.9
	// likely is the chance that a link needs to stand alone in a piece of news, where most lead to other news.
	likely = 0.6
	// slim is the chance below which a block is dropped although it is set like that text's paragraphs.
	slim = 0.1
	// evens is the chance above which such a paragraph, if it lies outside the text's box, widens that.
	evens = 0.5
)

// story is the text of an article: a run of like paragraphs, in one box or a few.
type story struct {
	*box
	paragraph uint64 // the path of its paragraphs
}

// findStory starts from the box that has the most likely prose directly in it. It gives
// nothing for a page that has no such text, or does not call itself an article.
func (s *survey) findStory(chances []float64) *story {
	if !s.about.isArticle() || s.about.isDiscussion() {
		return nil
	}
	scores := map[story]float64{}
	var best story
	for i, b := range s.blocks {
		if b.prose == 0 || b.code > 0 {
			continue
		}
		candidate := story{b.parent, b.path}
		for candidate.blocks == 1 && candidate.box != s.root {
			candidate.box = candidate.parent
		}
		score := chances[i] * float64(b.prose)
		if b.within(listed) { // Teasers are often a list, and a text seldom is.
			score /= 4
		}
		scores[candidate] += score
		if scores[candidate] > scores[best] {
			best = candidate
		}
	}
	if scores[best] < storyWords || best.within(reply) {
		return nil
	}
	for i, b := range s.blocks {
		for b.path == best.paragraph && chances[i] > evens && !best.holds(b) {
			best.box = best.parent
		}
	}
	return &best
}

// keepToStory drops what an article is surrounded with. Teasers for other articles look much like its own prose.
func (s *survey) keepToStory(story *story, keep []bool, chances []float64) {
	headline := s.landmarks[headlineMark]
	whole := headline.shared[story.index] // the smallest box with both the headline and the text
	var inside, outside int
	for i, b := range s.blocks {
		switch {
		case !whole.holds(b) && !b.within(reply), s.about.isReport() && b.within(comment) && !story.holds(b):
			keep[i] = false
		case s.about.isReport() && b.teasers > 0 && b.headings == 0 && chances[i] < likely:
			keep[i] = false
		case story.holds(b) && b.path == story.paragraph && b.prose > 0 && chances[i] > slim:
			keep[i] = true
		}
		if keep[i] && story.holds(b) {
			inside += b.words
		} else if keep[i] {
			outside += b.words
		}
	}
	if outside > inside { // The page has more to it than one text.
		return
	}
	for i, b := range s.blocks {
		opens := i > headline.first && i < story.first && b.prose > 0 && !b.within(figure, caption, byline)
		if !story.holds(b) && !opens && chances[i] < sure {
			keep[i] = false
		}
	}
}
