package evidence

import (
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/longrein/longrein/api"
)

const (
	// BM25's usual constants: how soon repeats stop counting, and how much length counts against a passage.
	k1           = 1.2
	lengthWeight = 0.75

	// maxMatches is more passages than the largest budget holds.
	maxMatches = 320
)

// ranker finds the passages with the best BM25 scores. It reads the text twice,
// to weigh the terms and then to score, so it keeps only the best passages and
// its memory does not grow with the text.
type ranker struct {
	query *query

	searched, matched int
	words             int
	passagesWith      []int // by term
	best              []match

	// The passage at hand: how often it has each term, and which it has.
	counts, present []int
	// The headings above it, which count as part of it.
	headings []scannedHeading
}

type scannedHeading struct {
	text  string
	terms []int
	words int
}

type match struct {
	api.Passage

	document *document
	// score is coarse, so that rounding, which differs between processors, does not break ties.
	score float32
}

func newRanker(q *query) *ranker {
	return &ranker{query: q, passagesWith: make([]int, len(q.terms)), counts: make([]int, len(q.terms))}
}

// rank fills r.best. Of equal scores, the earlier passage comes first.
func (r *ranker) rank(documents []*document, read func(*document, func(*passage)) error) error {
	var matching []*document
	for _, d := range documents {
		before := r.matched
		if err := read(d, r.tally); err != nil {
			return err
		}
		if r.matched > before {
			matching = append(matching, d)
		}
	}
	rarity := make([]float64, len(r.passagesWith))
	for term, with := range r.passagesWith {
		rarity[term] = math.Log1p((float64(r.searched-with) + 0.5) / (float64(with) + 0.5))
	}
	for _, d := range matching {
		err := read(d, func(p *passage) {
			if words := r.count(p); len(r.present) >= r.query.needed {
				r.consider(d, p, r.score(rarity, words))
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *ranker) tally(p *passage) {
	r.searched++
	r.words += r.count(p)
	for _, term := range r.present {
		r.passagesWith[term]++
	}
	if len(r.present) >= r.query.needed {
		r.matched++
	}
}

// count makes p the passage at hand, and returns its length in words.
func (r *ranker) count(p *passage) int {
	for _, term := range r.present {
		r.counts[term] = 0
	}
	r.present = r.present[:0]
	words := r.query.find(p.text, r.add) + r.query.find(p.tableHeader, r.add)
	for i, above := range p.headings {
		if i == len(r.headings) {
			r.headings = append(r.headings, scannedHeading{})
		}
		h := &r.headings[i]
		if h.text != above.text {
			h.text, h.terms = above.text, h.terms[:0]
			h.words = r.query.find([]byte(h.text), func(term int) { h.terms = append(h.terms, term) })
		}
		words += h.words
		for _, term := range h.terms {
			r.add(term)
		}
	}
	return words
}

func (r *ranker) add(term int) {
	r.counts[term]++
	if r.counts[term] == 1 {
		r.present = append(r.present, term)
	}
}

func (r *ranker) score(rarity []float64, words int) float32 {
	damping := k1 * (1 - lengthWeight + lengthWeight*float64(words)*float64(r.searched)/float64(r.words))
	var score float64
	for _, term := range r.present {
		count := float64(r.counts[term])
		score += rarity[term] * count * (k1 + 1) / (count + damping)
	}
	return float32(score)
}

// consider keeps a passage if it is among the best, and does not repeat one of them.
func (r *ranker) consider(d *document, p *passage, score float32) {
	place := sort.Search(len(r.best), func(i int) bool { return r.best[i].score < score })
	if place == maxMatches {
		return
	}
	// A repeat has the same score.
	for i := place - 1; i >= 0 && r.best[i].score == score; i-- {
		if r.best[i].Text == string(p.text) {
			return
		}
	}
	var path []string
	for _, h := range p.headings {
		path = append(path, h.text)
	}
	source := d.source()
	r.best = slices.Insert(r.best[:min(len(r.best), maxMatches-1)], place, match{document: d, score: score, Passage: api.Passage{
		DocumentID: d.ID, VersionID: source.VersionID, URL: source.URL, Title: source.Title,
		Page: p.page, Heading: strings.Join(path, " > "), StartByte: p.start, EndByte: p.start + int64(len(p.text)),
		Text: string(p.text), TableHeader: string(p.tableHeader),
	}})
}
