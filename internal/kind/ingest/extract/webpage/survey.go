package webpage

import (
	"slices"
	"strings"
)

// survey is what must be known of a whole page before any block of it is judged.
type survey struct {
	*layout
	// landmarks are three guesses at where the content is: see [layout.densest], [layout.richest] and [survey.headline].
	landmarks []landmark
	// upTo has the counts of all the blocks before each.
	upTo   []counts
	byPath map[uint64]*counts
	copies map[string][]int // the blocks that have each text
	// heading has the last heading up to each block.
	heading []*box
	// furniture has the kinds of [clutterWords] that each block holds.
	furniture []roleSet
	// vocabulary counts the blocks of prose that have each word.
	vocabulary                 map[string]int
	title, description, stated map[string]bool
	// wordSets has the words of each block.
	wordSets    [][]string
	proseByRole [roleCount]int
}

// The places in [survey.landmarks].
const (
	densestMark = iota
	richestMark
	headlineMark
)

// landmark is a box, and for every other the smallest box that holds both.
type landmark struct {
	*box
	shared []*box
}

func (l *layout) survey() *survey {
	s := &survey{
		layout: l, upTo: make([]counts, len(l.blocks)+1), byPath: map[uint64]*counts{}, copies: map[string][]int{},
		vocabulary: map[string]int{}, title: wordSet(l.about.title), description: wordSet(l.about.description), stated: wordSet(l.about.stated),
	}
	var heading *box
	for i, b := range l.blocks {
		s.upTo[i+1] = s.upTo[i]
		s.upTo[i+1].add(b.counts)
		if s.byPath[b.path] == nil {
			s.byPath[b.path] = &counts{}
		}
		s.byPath[b.path].add(b.counts)
		s.copies[b.text] = append(s.copies[b.text], i)
		if b.headings > 0 {
			heading = b
		}
		s.heading = append(s.heading, heading)
		s.countWords(b)
	}
	for _, b := range []*box{densestMark: l.densest(), richestMark: l.richest(), headlineMark: s.headline()} {
		s.landmarks = append(s.landmarks, l.landmark(b))
	}
	return s
}

func (s *survey) countWords(b *box) {
	var furniture roleSet
	words := wordsOf(strings.ToLower(b.text))
	slices.Sort(words)
	words = slices.Compact(words)
	s.wordSets = append(s.wordSets, words)
	for _, word := range words {
		if r, ok := clutterWords()[word]; ok {
			furniture |= 1 << r
		}
		if b.prose > 0 {
			s.vocabulary[word]++
		}
	}
	s.furniture = append(s.furniture, furniture)
	for r := range roleCount {
		if b.within(r) {
			s.proseByRole[r] += b.prose
		}
	}
}

func wordSet(text string) map[string]bool {
	set := map[string]bool{}
	for _, word := range wordsOf(strings.ToLower(text)) {
		set[word] = true
	}
	return set
}

// inClutter reports whether a block is in something that is named as clutter.
// A box that holds most of the page is a wrapper, whatever its name.
func (l *layout) inClutter(b *box) bool {
	return slices.ContainsFunc([]role{menu, pageFooter, popup, aside, namedMenu, namedFooter, namedAside, related, sharing, signup}, func(r role) bool {
		return b.within(r) && !l.isWrapper(b.nearest[r])
	})
}

// isWrapper finds a box with over half of the page's prose, or nine tenths of its words.
func (l *layout) isWrapper(b *box) bool {
	return b.prose*2 > l.root.prose || b.words*10 >= l.root.words*9
}

// worth is how much a block speaks for the content being around it.
func (l *layout) worth(b *box) float64 {
	const clutterDiscount, replyDiscount = 10, 3 // A name can mislead, and on a forum the replies are the content.
	switch {
	case l.inClutter(b):
		return float64(b.prose) / clutterDiscount
	case b.within(reply, review):
		return float64(b.prose) / replyDiscount
	}
	return float64(b.prose)
}

// densest gives the box that has the most prose directly in it, as that of an article does.
func (l *layout) densest() *box {
	const levels = 3    // A block counts for so many boxes around it, and half as much for each that is farther out.
	const itemDepth = 2 // The text of an item lies so deep in its list, and counts for the box around that.
	scores, best := map[*box]float64{}, l.root
	for _, b := range l.blocks {
		score, holder := l.worth(b), b.parent
		for level := 0; level < levels && holder.node != nil; holder = holder.parent {
			isOwnList := is(holder.node, "ul", "ol") && b.depth-holder.depth <= itemDepth
			if holder.blocks == 1 || isOwnList {
				continue
			}
			scores[holder] += score
			if scores[holder] > scores[best] {
				best = holder
			}
			score /= 2
			level++
		}
	}
	return best
}

// richest gives the box in which prose most outweighs everything else, however it is divided.
func (l *layout) richest() *box {
	scores, best := map[*box]float64{}, l.root
	for _, b := range l.blocks {
		scores[b] = l.worth(b) - float64(b.linked)/2 - 1 // Each block costs a little, so that a box gains nothing from scraps.
		if l.inClutter(b) {
			scores[b] -= float64(b.words) / 2
		}
	}
	for _, b := range slices.Backward(l.boxes) {
		scores[b.parent] += scores[b]
	}
	for _, b := range l.boxes {
		if b.blocks > 0 && scores[b] >= scores[best] {
			best = b
		}
	}
	return best
}

// headline gives the heading that is most like the page's title.
func (s *survey) headline() *box {
	const mainBonus = 0.4 // An <h1> wins, unless another heading is much more like the title.
	best, most := s.root, 0.0
	for i, b := range s.blocks {
		if b.headings == 0 {
			continue
		}
		shared := countIn(s.wordSets[i], s.title)
		score := ratio(shared, len(s.wordSets[i])) * ratio(shared, len(s.title))
		if is(b.node, "h1") {
			score += mainBonus
		}
		if score > most {
			best, most = b, score
		}
	}
	return best
}

func countIn(words []string, set map[string]bool) (count int) {
	for _, word := range words {
		if set[word] {
			count++
		}
	}
	return count
}

func (l *layout) landmark(mark *box) landmark {
	shared := make([]*box, len(l.boxes))
	for b := mark; b.node != nil; b = b.parent {
		shared[b.index] = b
	}
	for i, b := range l.boxes {
		if shared[i] == nil {
			shared[i] = shared[b.parent.index]
		}
	}
	return landmark{box: mark, shared: shared}
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(1, whole)) }
