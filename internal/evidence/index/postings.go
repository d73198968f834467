// Package index finds the passages that best match a query, without reading their text.
//
// A version's text is indexed in parts, each a run of its passages. A segment lists, for each term,
// the passages of some parts that have it. It is stored in blocks, and a term's hash says which, so
// a search reads one block for each term and segment. A new part is a segment by itself. Segments never
// change: small ones are merged into a new one, and so is one that has lost a part.
//
// A search sees only the parts that it is given, so its scores depend neither on the other
// evidence in a segment, nor on how far merging has got.
package index

import (
	"encoding/binary"
	"hash/crc32"
	"iter"

	"github.com/longrein/longrein/internal/evidence/terms"
)

// Every passage has these two terms, whose counts say something else.
const (
	lengthTerm      terms.Term = iota // how many terms it has
	fingerprintTerm                   // a hash of its text
)

// blockBytes is the usual size of a block. From about twice this, both databases store a value apart from its row.
const blockBytes = 1024

// list is the passages that have one term, in order. Each is a varint of its distance
// from the one before, doubled, and plus one if a varint of its count follows.
type list []byte

func (l list) all() iter.Seq2[int, int] {
	return func(yield func(passage, count int) bool) {
		for at, passage := 0, 0; at < len(l); {
			var step int
			count := 1
			step, at = l.varint(at)
			if step&1 == 1 {
				count, at = l.varint(at)
			}
			passage += step >> 1
			if !yield(passage, count) {
				return
			}
		}
	}
}

// varint is [binary.Uvarint] without its checks, which a search would spend most of its time in.
func (l list) varint(at int) (value, next int) {
	for shift := 0; ; shift += 7 {
		b := l[at]
		at++
		value |= int(b&0x7f) << (shift & 63)
		if b < 0x80 {
			return value, at
		}
	}
}

// growingList is a list that passages are being added to.
type growingList struct {
	list

	last int
	// count is that of the passage which a [Builder] has at hand.
	count int
}

func (l *growingList) add(passage, count int) {
	step := uint64(passage-l.last) << 1
	l.last = passage
	if count == 1 {
		l.list = binary.AppendUvarint(l.list, step)
		return
	}
	l.list = binary.AppendUvarint(l.list, step|1)
	l.list = binary.AppendUvarint(l.list, uint64(count))
}

// lists is a segment in the making.
type lists map[terms.Term]*growingList

func (all lists) of(term terms.Term) *growingList {
	l := all[term]
	if l == nil {
		l = &growingList{}
		all[term] = l
	}
	return l
}

// blocks holds each term in the block that [blockOf] names: as four bytes, a varint of its list's size, and the list.
func (all lists) blocks() [][]byte {
	size := 0
	for _, l := range all {
		size += 5 + len(l.list)
	}
	blocks := make([][]byte, size/blockBytes+1)
	for term, l := range all {
		number := blockOf(term, len(blocks))
		block := binary.LittleEndian.AppendUint32(blocks[number], uint32(term))
		block = binary.AppendUvarint(block, uint64(len(l.list)))
		blocks[number] = append(block, l.list...)
	}
	return blocks
}

func blockOf(term terms.Term, blocks int) int { return int(uint32(term) % uint32(blocks)) }

func listsIn(block []byte) iter.Seq2[terms.Term, list] {
	return func(yield func(terms.Term, list) bool) {
		for len(block) > 0 {
			term := terms.Term(binary.LittleEndian.Uint32(block))
			size, sizeBytes := binary.Uvarint(block[4:])
			block = block[4+sizeBytes:]
			if !yield(term, block[:size]) {
				return
			}
			block = block[size:]
		}
	}
}

// A part ends at either of these, which keeps it within one bulk write.
const (
	postingsInPart = 100_000
	passagesInPart = 2048
)

// Builder gathers the passages of a text, a part at a time.
type Builder struct {
	scanner            *terms.Scanner
	lists              lists
	passages, postings int
	atHand             []*growingList
}

// NewBuilder returns an empty one.
func NewBuilder() *Builder { return &Builder{scanner: terms.NewScanner(), lists: lists{}} }

// Add adds a passage. The words of context, such as its headings, count as its own.
func (b *Builder) Add(text, context []byte) {
	length := 0
	count := func(word []terms.Term) {
		length += len(word)
		for _, term := range word {
			l := b.lists.of(term)
			if l.count == 0 {
				b.atHand = append(b.atHand, l)
			}
			l.count++
		}
	}
	b.scanner.Words(text, count)
	b.scanner.Words(context, count)
	for _, l := range b.atHand {
		l.add(b.passages, l.count)
		l.count = 0
	}
	b.lists.of(lengthTerm).add(b.passages, length)
	b.lists.of(fingerprintTerm).add(b.passages, int(crc32.ChecksumIEEE(text)>>1))
	b.passages++
	b.postings += len(b.atHand)
	b.atHand = b.atHand[:0]
}

// Full reports whether the part should end here.
func (b *Builder) Full() bool { return b.postings >= postingsInPart || b.passages >= passagesInPart }

// Take returns the part, and starts the next. layout is whatever its owner needs to find the passages again.
func (b *Builder) Take(number int, layout []byte) NewPart {
	part := NewPart{number: number, passages: b.passages, layout: layout, blocks: b.lists.blocks()}
	b.lists, b.passages, b.postings = lists{}, 0, 0
	return part
}
