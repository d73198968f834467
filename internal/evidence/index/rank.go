package index

import (
	"cmp"
	"slices"

	"github.com/longrein/longrein/internal/evidence/terms"
)

// BM25's usual constants: how soon repeats stop counting, and how much length counts against a passage.
const (
	k1           = 1.2
	lengthWeight = 0.75
)

// ranker scores one segment at a time, and keeps only the best passages.
type ranker struct {
	Result

	parts       []Part
	limit       int
	totalLength int
}

// scored is one passage of a segment.
type scored struct {
	score, damping float64
	matches        bool
	// found counts the terms that it has of the clue with this number, from 1.
	clue, found int32
}

func (r *ranker) rank(segments []*searched, clues []terms.Clue) {
	for _, s := range segments {
		passages := r.score(s, clues)
		for passage, fingerprint := range s.fingerprints.all() {
			part, p := int(s.parts[passage]), passages[passage]
			if part >= 0 && p.matches {
				r.Matched++
				r.consider(Hit{Part: part, Passage: passage - r.parts[part].First, Score: float32(p.score), fingerprint: fingerprint})
			}
		}
	}
}

// score reads a term's list once for both jobs: to add to its passages' scores, and to see which of them have a clue.
func (r *ranker) score(s *searched, clues []terms.Clue) []scored {
	passages := make([]scored, s.span)
	usualLength := float64(r.totalLength) / float64(r.Searched)
	for passage, length := range s.lengths.all() {
		passages[passage].damping = k1 * (1 - lengthWeight + lengthWeight*float64(length)/usualLength)
	}
	unscored := slices.Clone(r.Worth)
	add := func(term int, clue, needed int32) {
		worth := unscored[term] * (k1 + 1)
		unscored[term] = 0
		for passage, count := range s.lists[term].all() {
			p := &passages[passage]
			p.score += worth * float64(count) / (float64(count) + p.damping)
			if p.clue != clue {
				p.clue, p.found = clue, 0
			}
			p.found++
			p.matches = p.matches || p.found == needed
		}
	}
	for i, clue := range clues {
		for _, term := range clue.Terms {
			add(term, int32(i+1), int32(clue.Needed))
		}
	}
	for term, worth := range unscored {
		if worth > 0 {
			add(term, 0, 0)
		}
	}
	return passages
}

func byRank(a, b Hit) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), a.Part-b.Part, a.Passage-b.Passage)
}

// consider keeps a hit if it is among the best. In whatever order they come, the same ones are left.
func (r *ranker) consider(hit Hit) {
	if len(r.Hits) == r.limit && byRank(hit, r.Hits[r.limit-1]) > 0 {
		return
	}
	twin := slices.IndexFunc(r.Hits, func(h Hit) bool { return h.Score == hit.Score && h.fingerprint == hit.fingerprint })
	if twin >= 0 {
		if byRank(r.Hits[twin], hit) < 0 {
			return
		}
		r.Hits = slices.Delete(r.Hits, twin, twin+1)
	}
	place, _ := slices.BinarySearchFunc(r.Hits, hit, byRank)
	r.Hits = slices.Insert(r.Hits[:min(len(r.Hits), r.limit-1)], place, hit)
}
