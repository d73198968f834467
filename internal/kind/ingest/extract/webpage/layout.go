package webpage

import (
	"hash/maphash"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/longrein/longrein/internal/text/markup"
)

const (
	// sentenceWords is the fewest words, outside links, that make a block prose.
	sentenceWords = 10
	// labelWords is the most that a link in a menu has. A longer one is the title of another page.
	labelWords = 3
)

// layout is a page as boxes within boxes.
type layout struct {
	about  about
	root   *box
	boxes  []*box // each before those inside it
	blocks []*box // in the order of the page
	seed   maphash.Seed
}

// box is an element that holds blocks, or else a block: a paragraph, a heading, a
// table, some code, or a run of text between those. A block is kept or dropped whole.
type box struct {
	node     *html.Node   // for a run of text, the element that it is in
	run      []*html.Node // what a block is made of
	text     string       // a block's
	stressed int          // the most words of a block that are bold, italic or small together
	parent   *box
	children []*box
	counts
	index int // its place in the layout's boxes
	first int // the index of its first block
	depth int
	roles roleSet
	// nearest has, for each role, the smallest box with it that this one is or is in.
	nearest *[roleCount]*box
	// path is the same for the boxes that one part of a template made.
	path  uint64
	twins int // how many of its parent's children have its path
}

type counts struct {
	words, linked, prose, blocks, headings, code, prices int
	teasers                                              int // the blocks that are one long link, as the title of another page is
	jumps                                                int // the linked words that lead to a place on the same page
}

func (c *counts) add(other counts) {
	c.words += other.words
	c.linked += other.linked
	c.prose += other.prose
	c.blocks += other.blocks
	c.headings += other.headings
	c.code += other.code
	c.prices += other.prices
	c.teasers += other.teasers
	c.jumps += other.jumps
}

func (b *box) within(roles ...role) bool {
	return slices.ContainsFunc(roles, func(r role) bool { return b.nearest[r] != nil })
}

func (b *box) holds(block *box) bool {
	return b.first <= block.first && block.first < b.first+b.blocks
}

func measure(root *html.Node, a about) *layout {
	l := &layout{about: a, seed: maphash.MakeSeed()}
	holders := map[*html.Node]bool{}
	markHolders(root, holders)
	l.root = l.open(root, &box{nearest: new([roleCount]*box)}, 0)
	l.fill(l.root, holders, false)
	return l
}

// markHolders marks each element that is or holds a block, and reports whether n does.
func markHolders(n *html.Node, holders map[*html.Node]bool) bool {
	holds := n.Type == html.ElementNode && isBlock(n.Data)
	for child := range n.ChildNodes() {
		holds = markHolders(child, holders) || holds
	}
	if holds {
		holders[n] = true
	}
	return holds
}

// open adds a box for an element. Its path is made of its tag and its first class, without any number.
func (l *layout) open(n *html.Node, parent *box, roles roleSet) *box {
	class, _, _ := strings.Cut(strings.TrimSpace(attr(n, "class")), " ")
	class = strings.TrimRightFunc(class, unicode.IsDigit)
	b := &box{node: n, parent: parent, index: len(l.boxes), first: len(l.blocks), depth: parent.depth + 1, roles: roles, nearest: parent.nearest}
	b.path = parent.path*31 + maphash.String(l.seed, n.Data+"."+class)
	if roles != 0 {
		b.nearest = new(*parent.nearest)
		for r := range roleCount {
			if roles.has(r) {
				b.nearest[r] = b
			}
		}
	}
	l.boxes = append(l.boxes, b)
	return b
}

// fill gives a box its children: a box for each element that holds blocks, and a block for each run of text between them.
func (l *layout) fill(b *box, holders map[*html.Node]bool, inLink bool) {
	var run []*html.Node
	for n := range b.node.ChildNodes() {
		if !holders[n] {
			run = append(run, n)
			continue
		}
		l.addBlock(b, run, inLink)
		run = nil
		child := l.open(n, b, rolesOf(n))
		if is(n, "table", "pre") || isHeading(n) {
			l.addBlock(child, slices.Collect(n.ChildNodes()), inLink)
		} else {
			l.fill(child, holders, inLink || is(n, "a"))
		}
		b.adopt(child)
	}
	l.addBlock(b, run, inLink)
	twins := map[uint64]int{}
	for _, child := range b.children {
		twins[child.path]++
	}
	for _, child := range b.children {
		child.twins = twins[child.path]
	}
}

func (b *box) adopt(child *box) {
	if child.blocks > 0 {
		b.children = append(b.children, child)
		b.add(child.counts)
	}
}

func (l *layout) addBlock(parent *box, run []*html.Node, inLink bool) {
	var t tally
	for _, n := range run {
		t.add(n, inLink)
	}
	text := markup.Line(t.text.String())
	if text == "" {
		return
	}
	var roles roleSet // those of an element that has most of its words
	for r, words := range t.byRole {
		if words*2 > t.words {
			roles |= 1 << r
		}
	}
	b := l.open(parent.node, parent, roles)
	b.run, b.text = run, text
	b.stressed = t.stressed
	b.counts = counts{words: max(1, t.words), linked: t.linked, jumps: t.jumps, blocks: 1}
	if b.linked > labelWords && b.linked == b.words {
		b.teasers = 1
	}
	if strings.ContainsFunc(text, isCurrency) {
		b.prices = 1
	}
	switch {
	case isHeading(b.node):
		b.headings = 1
	case is(b.node, "pre"):
		b.code, b.prose = 1, b.words
	case b.words-b.linked >= sentenceWords:
		b.prose = b.words - b.linked
	}
	l.blocks = append(l.blocks, b)
	parent.adopt(b)
}

// tally counts the words of a block.
type tally struct {
	text            strings.Builder
	words, linked   int
	jumps, stressed int
	byRole          [roleCount]int // of the elements inside it
}

func (t *tally) add(n *html.Node, inLink bool) {
	if n.Type == html.TextNode {
		count := len(wordsOf(n.Data))
		t.text.WriteString(n.Data)
		t.words += count
		if inLink {
			t.linked += count
		}
		return
	}
	start := t.words
	for child := range n.ChildNodes() {
		t.add(child, inLink || is(n, "a") && hasAttr(n, "href"))
	}
	touchesElement := n.NextSibling != nil && n.NextSibling.Type == html.ElementNode
	if isBlock(n.Data) || is(n, "br", "td", "th") || touchesElement {
		t.text.WriteByte(' ')
	}
	switch {
	case is(n, "a") && strings.HasPrefix(attr(n, "href"), "#"):
		t.jumps += t.words - start
	case is(n, "b", "strong", "i", "em", "small"):
		t.stressed = max(t.stressed, t.words-start)
	}
	roles := rolesOf(n)
	for r := range roleCount {
		if roles.has(r) {
			t.byRole[r] = max(t.byRole[r], t.words-start)
		}
	}
}

// wordsOf takes two characters for a word in the scripts that have no spaces.
func wordsOf(text string) (words []string) {
	start, unspaced := -1, 0
	for i, r := range text {
		inWord := isWordRune(r) || r > unicode.MaxASCII && unicode.IsMark(r)
		if start >= 0 && (!inWord || unspaced >= 2) {
			words = append(words, text[start:i])
			start, unspaced = -1, 0
		}
		if inWord && start < 0 {
			start = i
		}
		if r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar) {
			unspaced++
		}
	}
	if start >= 0 {
		words = append(words, text[start:])
	}
	return words
}
