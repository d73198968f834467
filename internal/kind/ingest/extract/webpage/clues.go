package webpage

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// clues are the measurements by which a block is judged. None of them knows a site.
// The trees refer to them by position, so any change here needs a new fit: see fit_test.go.
type clues []float32

func (c *clues) add(values ...float64) {
	for _, value := range values {
		*c = append(*c, float32(value))
	}
}

func (c *clues) count(values ...int) {
	for _, value := range values {
		*c = append(*c, float32(value))
	}
}

func (c *clues) flag(values ...bool) {
	for _, value := range values {
		if value {
			c.count(1)
		} else {
			c.count(0)
		}
	}
}

// clues appends a block's to c.
func (s *survey) clues(c clues, b *box) clues {
	s.ofText(&c, b)
	s.ofWords(&c, b)
	s.ofMarkup(&c, b)
	s.ofNeighbours(&c, b)
	s.ofSurroundings(&c, b)
	s.ofPlace(&c, b)
	s.ofPage(&c)
	return c
}

// ofText describes how a block is written: its length, its signs and its end.
func (s *survey) ofText(c *clues, b *box) {
	var digits, capitals, stops int
	for _, r := range b.text {
		switch {
		case unicode.IsDigit(r):
			digits++
		case unicode.IsUpper(r):
			capitals++
		case unicode.Is(unicode.Terminal_Punctuation, r):
			stops++
		}
	}
	last, _ := utf8.DecodeLastRuneInString(b.text)
	c.count(b.words)
	c.add(ratio(b.linked, b.words), ratio(digits, b.words), ratio(capitals, b.words), ratio(stops, b.words))
	c.flag(unicode.Is(unicode.Sentence_Terminal, last), last == ':', last == '…' || strings.HasSuffix(b.text, "..."))
	c.flag(b.prices > 0, strings.Contains(b.text, "©"))
}

// ofWords describes what a block's words share with the title, with the rest of the page, and with a site's furniture.
func (s *survey) ofWords(c *clues, b *box) {
	const (
		shortWord = 4 // bytes; such words are common in a text on any subject
		rareWord  = 2 // the most blocks that have a word which is not of the page's subject
		fewWords  = 3 // are added to a block's, since a short one is among the stated words by chance
	)
	words := s.wordSets[b.first]
	var common, long int
	for _, word := range words {
		if len(word) > shortWord {
			long++
			if s.vocabulary[word] > rareWord {
				common++
			}
		}
	}
	inTitle := countIn(words, s.title)
	c.add(ratio(inTitle, len(words)), ratio(inTitle, len(s.title)))
	c.add(ratio(countIn(words, s.description), len(s.description)), ratio(countIn(words, s.stated), len(words)+fewWords))
	c.add(ratio(common, long), ratio(b.stressed, b.words), ratio(b.jumps, b.words))
	copies := s.copies[b.text]
	c.count(len(copies))
	c.flag(copies[0] != b.first)
	for _, r := range []role{popup, namedFooter, reply, related, sharing, advert, signup, byline, caption, filter} {
		c.flag(s.furniture[b.first].has(r))
	}
}

// ofMarkup describes a block's tag, how much of the page each role around it takes, and the blocks that are set like it.
func (s *survey) ofMarkup(c *clues, b *box) {
	c.flag(is(b.node, "p"), is(b.node, "li"), is(b.node, "table"), is(b.node, "pre"), is(b.node, "h1"), is(b.node, "h2"), isHeading(b.node))
	for r := range roleCount {
		share := 2.0 // For a role that it is not in: more than any box's share.
		if b.within(r) {
			share = ratio(b.nearest[r].words, s.root.words)
		}
		c.add(share)
	}
	c.flag(s.inClutter(b))
	alike := s.byPath[b.path]
	c.count(alike.blocks)
	c.add(ratio(alike.prose, s.root.prose), ratio(alike.words, alike.blocks), ratio(alike.linked, alike.words))
}

// ofNeighbours describes the few blocks before and after one, and the heading that it stands under.
func (s *survey) ofNeighbours(c *clues, b *box) {
	for _, distance := range []int{-12, -3, -1, 1, 3, 12} {
		from, to := max(0, b.first+distance), b.first
		if distance > 0 {
			from, to = b.first+1, min(len(s.blocks), b.first+1+distance)
		}
		words := s.upTo[to].words - s.upTo[from].words
		c.count(words)
		c.add(ratio(s.upTo[to].linked-s.upTo[from].linked, words))
	}
	heading := s.heading[b.first]
	if heading == nil {
		heading = s.blocks[0]
	}
	c.count(b.first-heading.first, heading.words)
	c.add(ratio(heading.linked, heading.words))
	for _, r := range []role{related, signup, reply, byline} {
		c.flag(s.furniture[heading.first].has(r))
	}
}

// ofSurroundings describes the smallest boxes around a block that reach a few sizes.
func (s *survey) ofSurroundings(c *clues, b *box) {
	around, twins := b, 1
	for _, size := range []int{b.words + 1, b.words + 40, b.words + 200} {
		for around.words < size && around != s.root {
			twins = max(twins, around.twins)
			around = around.parent
		}
		c.count(around.words, twins, around.twins, b.depth-around.depth)
		c.add(ratio(around.linked, around.words), ratio(around.prose, around.words), ratio(around.words, around.blocks),
			ratio(around.prose, s.root.prose), ratio(around.headings, around.blocks), ratio(b.first-around.first, around.blocks),
			ratio(around.prices, around.blocks), ratio(around.jumps, around.words), ratio(around.teasers, around.blocks))
	}
}

// ofPlace describes how far down the page a block is, and how far from each landmark.
func (s *survey) ofPlace(c *clues, b *box) {
	here := s.upTo[b.first]
	c.add(ratio(here.words, s.root.words), ratio(here.prose, s.root.prose))
	c.count(s.root.prose - here.prose - b.prose)
	for _, mark := range s.landmarks {
		shared := mark.shared[b.index]
		start, end := s.upTo[mark.first], s.upTo[mark.first+mark.blocks]
		c.count(mark.depth-shared.depth, b.depth-shared.depth, here.words-start.words, here.words-end.words, here.prose-end.prose)
		c.add(ratio(shared.words, s.root.words), ratio(shared.prose, s.root.prose), ratio(mark.words, shared.words), ratio(shared.linked, shared.words))
	}
}

// ofPage describes the page, in the same way for all its blocks.
func (s *survey) ofPage(c *clues) {
	c.count(s.root.prose, s.root.prose-s.proseByRole[reply])
	c.add(ratio(s.root.prose, s.root.words), ratio(s.root.prices, s.root.blocks))
	for _, mark := range s.landmarks[:headlineMark] {
		c.add(ratio(mark.prose, s.root.prose))
	}
	for _, r := range []role{mainPart, article, reply, comment, product} {
		c.add(ratio(s.proseByRole[r], s.root.prose))
	}
	c.flag(s.about.isArticle(), s.about.isReport(), s.about.isDiscussion(), s.about.claims("product", "productgroup", "og:product"))
}
