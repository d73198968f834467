package webpage

import "slices"

const (
	// plainBlocks is the most blocks that a plain page has besides its likely content.
	// The pages that the trees know have hundreds, so they suspect too much of one that has few.
	plainBlocks = 30
	// nameWords is the most that the name of a reply's author has.
	nameWords = 4
	// passageWords is the fewest kept words that make a text for a block to be a part of.
	passageWords = 30
	// paragraphDepth is how far inside that text's box its own paragraphs and items lie.
	paragraphDepth = 3
	// mostlyKept is the share of a box's words above which a gap in it is a hole in a text.
	mostlyKept = 0.8
)

// spare overrules the trees where a loss would cost a reader most. It adds to keep, and never takes from it.
func (s *survey) spare(keep []bool) {
	dropped := 0
	for _, kept := range keep {
		if !kept {
			dropped++
		}
	}
	mayBeThread := s.about.isDiscussion() || !s.about.isArticle()
	for i, b := range s.blocks {
		isReply := mayBeThread && b.within(reply) && b.prose > 0
		if (dropped <= plainBlocks || isReply) && !s.isFurniture(b) {
			keep[i] = true
		}
	}
	s.spareBetween(keep)
	s.spareLabels(keep)
}

// isFurniture reports whether the page's own markup sets a block apart from the content.
func (s *survey) isFurniture(b *box) bool {
	outside := !b.within(mainPart, article)
	switch {
	case b.within(menu), b.within(pageHeader, pageFooter) && outside:
		return true
	case b.within(comment) && !s.about.isDiscussion() && (s.about.isReport() || s.about.published != nil && outside):
		return true
	}
	return s.inClutter(b)
}

// spareBetween keeps code, tables, tabs, paragraphs and authors that lie amid kept text, so that the text has no holes.
func (s *survey) spareBetween(keep []bool) {
	keptBefore := make([]int, len(keep)+1)
	for i, kept := range keep {
		keptBefore[i+1] = keptBefore[i]
		if kept {
			keptBefore[i+1] += s.blocks[i].words
		}
	}
	// company gives the smallest box around a block that has so many kept words, and how many are on each side.
	company := func(b *box, words int) (around *box, above, below int) {
		for around = b; above+below < words && around != s.root; {
			around = around.parent
			above = keptBefore[b.first] - keptBefore[around.first]
			below = keptBefore[around.first+around.blocks] - keptBefore[b.first]
		}
		return around, above, below
	}
	for i, b := range s.blocks {
		if keep[i] || s.isFurniture(b) {
			continue
		}
		if b.within(author) && b.words <= nameWords {
			post, _, below := company(b, 1)
			keep[i] = post.within(reply) && below > 0
			continue
		}
		around, above, below := company(b, passageWords)
		inText := above > 0 && ratio(above+below, around.words-b.words) > mostlyKept
		mostlyOwnWords := b.linked*2 < b.words
		switch {
		case b.code > 0:
			keep[i] = inText || around != s.root
		case is(b.node, "table") || b.within(panel):
			keep[i] = inText && mostlyOwnWords
		case is(b.node, "p", "li") && !b.within(byline, caption, advert, figure, offstage):
			keep[i] = inText && below > 0 && mostlyOwnWords && b.depth-around.depth <= paragraphDepth
		}
	}
}

// spareLabels keeps the heading of what is kept, and the label of its tab. The main heading is the page's title already.
func (s *survey) spareLabels(keep []bool) {
	followedByKept := false
	for i, b := range slices.Backward(s.blocks) {
		isLabel := b.headings > 0 && !is(b.node, "h1") || b.within(panel) && b.nearest[panel].first == i
		if followedByKept && isLabel && !s.isFurniture(b) {
			keep[i] = true
		}
		followedByKept = keep[i]
	}
}
