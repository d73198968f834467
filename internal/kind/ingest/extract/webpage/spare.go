package webpage

// plainBlocks is the most blocks that a plain page has besides its likely content.
// The pages that the trees know have hundreds, so they suspect too much of one that has few.
const plainBlocks = 30

var rules = 15

// spare overrules the trees where a loss would cost a reader most. It adds to keep, and never takes from it.
func (s *survey) spare(keep []bool) {
	dropped := 0
	for _, kept := range keep {
		if !kept {
			dropped++
		}
	}
	for i, b := range s.blocks {
		if !s.isFurniture(b) && (rules&1 != 0 && dropped <= plainBlocks || rules&2 != 0 && b.prose > 0 && b.within(reply) && s.about.isDiscussion() || rules&16 != 0 && b.prose > 0 && b.within(reply)) {
			keep[i] = true
		}
	}
	if rules&4 != 0 {
		s.spareBetween(keep)
	}
	if rules&8 != 0 {
		s.spareLabels(keep)
	}
}

// isFurniture reports whether the page's own markup sets a block apart from the content.
func (s *survey) isFurniture(b *box) bool {
	switch {
	case b.within(menu), b.within(pageHeader, pageFooter) && !b.within(mainPart, article):
		return true
	case b.within(reply) && s.about.isArticle() && !s.about.isDiscussion():
		return true
	}
	return s.inClutter(b)
}

// spareBetween keeps code, tables, tabs and paragraphs that lie amid kept text, so that the text has no holes.
func (s *survey) spareBetween(keep []bool) {
	keptBefore := make([]int, len(keep)+1)
	for i, kept := range keep {
		keptBefore[i+1] = keptBefore[i]
		if kept {
			keptBefore[i+1] += s.blocks[i].words
		}
	}
	for i, b := range s.blocks {
		if keep[i] || s.isFurniture(b) {
			continue
		}
		around := b
		for around != s.root && keptBefore[around.first+around.blocks] == keptBefore[around.first] {
			around = around.parent
		}
		above, below := keptBefore[i]-keptBefore[around.first], keptBefore[around.first+around.blocks]-keptBefore[i]
		amid := above > 0 && below > 0 && (above+below)*5 > around.words*4
		switch {
		case b.code > 0:
			keep[i] = above+below > 0 && !b.within(reply) || amid
		case is(b.node, "table") || b.within(panel):
			keep[i] = amid
		case is(b.node, "p", "li") && rules&32 != 0:
			keep[i] = amid && b.linked*2 < b.words && b.depth-around.depth <= 3 && !b.within(byline, caption, advert, figure, offstage)
		}
	}
}

// spareLabels keeps the heading of what is kept, and the label of its tab.
func (s *survey) spareLabels(keep []bool) {
	for i := len(keep) - 2; i >= 0; i-- {
		b := s.blocks[i]
		opensPanel := b.within(panel) && b.nearest[panel].first == i
		if keep[i+1] && (b.headings > 0 && (rules&64 != 0 || !is(b.node, "h1")) || opensPanel) && !s.isFurniture(b) {
			keep[i] = true
		}
	}
}
