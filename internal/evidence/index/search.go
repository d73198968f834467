package index

import (
	"context"
	"database/sql"
	"math"
	"slices"

	"github.com/longrein/longrein/internal/evidence/terms"
	"github.com/longrein/longrein/internal/store"
)

// keysInRead bounds the arguments of one statement.
const keysInRead = 128

// Result is what a search found.
type Result struct {
	// Hits are the best passages. Of equal scores the earlier comes first, and a repeat of its text is left out.
	Hits              []Hit
	Searched, Matched int
	// Worth says what each of the query's terms counts for: its weight, times its rarity among the passages.
	Worth []float64
}

// Hit is a passage that matches.
type Hit struct {
	// Part is a place in the parts that were searched, and Passage one in that part.
	Part, Passage int
	// Score is coarse, so that rounding, which differs between processors, does not break ties.
	Score float32

	fingerprint int
}

// searched is what a search has read of one segment.
type searched struct {
	segment

	// parts gives each passage's place in the parts that are searched, or -1.
	parts                 []int32
	lists                 []list // by the query's terms
	lengths, fingerprints list
}

// Search returns the passages of the parts with the best BM25 scores, at most limit.
// q must be the snapshot in which the parts were read, since a merge moves them.
func Search(ctx context.Context, q store.Querier, parts []Part, query *terms.Query, limit int) (Result, error) {
	segments, err := segmentsOf(ctx, q, parts)
	if err != nil {
		return Result{}, err
	}
	r := &ranker{parts: parts, limit: limit}
	passagesWith := make([]int, len(query.Terms))
	for _, s := range segments {
		if err := s.read(ctx, q, query); err != nil {
			return Result{}, err
		}
		passages, length := s.tally(s.lengths)
		r.Searched += passages
		r.totalLength += length
		for term, l := range s.lists {
			passages, _ := s.tally(l)
			passagesWith[term] += passages
		}
	}
	for term, with := range passagesWith {
		rarity := math.Log1p((float64(r.Searched-with) + 0.5) / (float64(with) + 0.5))
		r.Worth = append(r.Worth, query.Weights[term]*rarity)
	}
	r.rank(segments, query.Clues)
	if r.Matched == 0 {
		r.rank(segments, []terms.Clue{query.LastResort})
	}
	return r.Result, nil
}

// segmentsOf counts a part that is given twice only in its first place.
func segmentsOf(ctx context.Context, q store.Querier, parts []Part) ([]*searched, error) {
	var ids []int64
	byID := map[int64]*searched{}
	for _, p := range parts {
		if byID[p.Segment] == nil {
			byID[p.Segment] = &searched{}
			ids = append(ids, p.Segment)
		}
	}
	var all []*searched
	for some := range slices.Chunk(ids, keysInRead) {
		var args store.Args
		condition := `id IN ` + store.In(&args, some)
		segments, err := loadSegments(ctx, q, condition, args...)
		if err != nil {
			return nil, err
		}
		for _, s := range segments {
			*byID[s.id] = searched{segment: s, parts: slices.Repeat([]int32{-1}, s.span)}
			all = append(all, byID[s.id])
		}
	}
	for place, p := range slices.Backward(parts) {
		own := byID[p.Segment].parts[p.First:][:p.Passages]
		for i := range own {
			own[i] = int32(place)
		}
	}
	return all, nil
}

func (s *searched) read(ctx context.Context, q store.Querier, query *terms.Query) error {
	var numbers []int64
	for _, term := range append([]terms.Term{lengthTerm, fingerprintTerm}, query.Terms...) {
		numbers = append(numbers, int64(blockOf(term, s.blocks)))
	}
	slices.Sort(numbers)
	s.lists = make([]list, len(query.Terms))
	take := func(rows *sql.Rows) error {
		var block sql.RawBytes
		err := rows.Scan(&block)
		for term, l := range listsIn(block) {
			switch place, asked := query.Place(term); {
			case asked:
				s.lists[place] = slices.Clone(l)
			case term == lengthTerm:
				s.lengths = slices.Clone(l)
			case term == fingerprintTerm:
				s.fingerprints = slices.Clone(l)
			}
		}
		return err
	}
	for some := range slices.Chunk(slices.Compact(numbers), keysInRead) {
		args := store.Args{s.id}
		statement := `SELECT data FROM index_blocks WHERE segment_id = $1 AND number IN ` + store.In(&args, some)
		if err := store.Each(ctx, q, take, statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// tally counts the passages of a list that are searched, and adds up their counts.
func (s *searched) tally(l list) (passages, total int) {
	for passage, count := range l.all() {
		if s.parts[passage] >= 0 {
			passages++
			total += count
		}
	}
	return passages, total
}
