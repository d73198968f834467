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

func (r *ranker) rank(segments []*searched, clues []terms.Clue) {
	for _, s := range segments {
		matches, scores := s.matches(clues), r.scores(s)
		for passage, fingerprint := range s.fingerprints.all() {
			part := int(s.parts[passage])
			if part >= 0 && matches[passage] {
				r.Matched++
				r.consider(Hit{Part: part, Passage: passage - r.parts[part].First, Score: float32(scores[passage]), fingerprint: fingerprint})
			}
		}
	}
}

// matches says which of the segment's passages have any of the clues.
func (s *searched) matches(clues []terms.Clue) []bool {
	matches, found := make([]bool, s.span), make([]int32, s.span)
	for _, clue := range clues {
		clear(found)
		for _, term := range clue.Terms {
			for passage := range s.lists[term].all() {
				found[passage]++
				if int(found[passage]) == clue.Needed {
					matches[passage] = true
				}
			}
		}
	}
	return matches
}

func (r *ranker) scores(s *searched) []float64 {
	damping, scores := make([]float64, s.span), make([]float64, s.span)
	usualLength := float64(r.totalLength) / float64(r.Searched)
	for passage, length := range s.lengths.all() {
		damping[passage] = k1 * (1 - lengthWeight + lengthWeight*float64(length)/usualLength)
	}
	for term, l := range s.lists {
		for passage, count := range l.all() {
			scores[passage] += r.Worth[term] * float64(count) * (k1 + 1) / (float64(count) + damping[passage])
		}
	}
	return scores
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
