package index

import (
	"context"
	"database/sql"
	"errors"
	"math/bits"
	"slices"
	"time"

	"github.com/longrein/longrein/internal/store"
)

const (
	// mergeAt is how many segments of like weight are merged. Each term is so written a few times at most.
	mergeAt = 8
	// A segment of fullWeight is merged no further, and a merge holds mergeAt times that in memory.
	fullWeight = 2 << 20
	// blocksInStep is how many one transaction stores or deletes. Blocks vary, so it leaves room.
	blocksInStep = store.BulkBytes / blockBytes / 2
	// mergeTime is how long a merge has, before what it wrote counts as left by a crash.
	mergeTime = time.Hour
)

// errOvertaken says that another merge has taken one of the same segments.
var errOvertaken = errors.New("the segment was merged meanwhile")

// Merge makes one segment of some of a workspace's small ones, and reports whether there were enough.
// It changes no search's result, and any number of nodes may run it at once.
func Merge(ctx context.Context, db store.DB, workspace string) (merged bool, err error) {
	small, err := loadSegments(ctx, db.Reader(), `workspace_id = $1 AND delete_at IS NULL AND weight < $2 ORDER BY weight, id`, workspace, fullWeight)
	if err != nil {
		return false, err
	}
	class := func(s segment) int { return (bits.Len(uint(s.weight)) + 3) / 3 }
	for first := 0; first+mergeAt <= len(small); first++ {
		alike, weight := 0, 0
		for _, s := range small[first:] {
			weight += s.weight
			if class(s) != class(small[first]) || weight > mergeAt*fullWeight {
				break
			}
			alike++
		}
		if alike >= mergeAt {
			return true, rewrite(ctx, db, small[first:first+alike])
		}
	}
	return false, nil
}

// MergeAll does all the merging that is due, in every workspace.
func MergeAll(ctx context.Context, db store.DB) error {
	workspaces, err := store.Column[string](ctx, db.Reader(), `SELECT workspace_id FROM index_segments WHERE delete_at IS NULL AND weight < $1
		GROUP BY workspace_id HAVING count(*) >= $2`, fullWeight, mergeAt)
	for _, workspace := range workspaces {
		for merged := true; merged && err == nil; {
			merged, err = Merge(ctx, db, workspace)
		}
	}
	return err
}

// Purge deletes the terms of the parts that have been removed, and whatever a merge left when it was cut short.
func Purge(ctx context.Context, db store.DB) error {
	for {
		stale, err := loadSegments(ctx, db.Reader(), `delete_at IS NULL
			AND passages > (SELECT coalesce(sum(passages), 0) FROM index_parts WHERE segment_id = s.id)`)
		if err != nil {
			return err
		}
		if len(stale) == 0 {
			return deleteUnused(ctx, db)
		}
		for _, s := range stale {
			if err := rewrite(ctx, db, []segment{s}); err != nil {
				return err
			}
		}
	}
}

// rewrite replaces segments with one that has only the parts which they still have.
// It is stored in steps, which no search sees, and one short transaction puts it in their place.
func rewrite(ctx context.Context, db store.DB, old []segment) error {
	merged, blocks, err := combine(ctx, db.Reader(), old)
	if err != nil {
		return err
	}
	err = db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return merged.insert(ctx, tx, new(time.Now().Add(mergeTime).UnixMicro()))
	})
	for first := 0; first < len(blocks) && err == nil; first += blocksInStep {
		err = db.WriteBulk(ctx, func(ctx context.Context, tx *sql.Tx) error {
			return merged.insertBlocks(ctx, tx, first, blocks[first:min(first+blocksInStep, len(blocks))])
		})
	}
	if err == nil {
		err = db.WriteBulk(ctx, func(ctx context.Context, tx *sql.Tx) error { return merged.replace(ctx, tx, old) })
	}
	if errors.Is(err, errOvertaken) {
		err = db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			return store.Send(ctx, tx, `UPDATE index_segments SET delete_at = 0 WHERE id = $1`, merged.id)
		})
	}
	if err != nil {
		return err
	}
	return deleteUnused(ctx, db)
}

// combine needs no snapshot: if a segment goes while it is read, [segment.replace] fails.
func combine(ctx context.Context, q store.Querier, old []segment) (merged segment, blocks [][]byte, err error) {
	all := lists{}
	var parts, span, passages int
	for _, s := range old {
		kept := make([]bool, s.span)
		err := store.Each(ctx, q, func(rows *sql.Rows) error {
			var p Part
			err := rows.Scan(p.Fields()...)
			for i := range p.Passages {
				kept[p.First+i] = true
			}
			parts++
			passages += p.Passages
			return err
		}, `SELECT `+PartColumns+` FROM index_parts p WHERE segment_id = $1`, s.id)
		if err == nil && slices.Contains(kept, true) {
			err = all.copyFrom(ctx, q, s, kept, span)
		}
		if err != nil {
			return merged, nil, err
		}
		span += s.span
	}
	blocks = all.blocks()
	merged = newSegment(old[0].workspace, blocks, parts)
	merged.span, merged.passages = span, passages
	return merged, blocks, nil
}

// copyFrom adds the passages of a segment that are kept, with their numbers raised by offset.
func (all lists) copyFrom(ctx context.Context, q store.Querier, s segment, kept []bool, offset int) error {
	return store.Each(ctx, q, func(rows *sql.Rows) error {
		var block sql.RawBytes
		err := rows.Scan(&block)
		for term, from := range listsIn(block) {
			var to *growingList
			for passage, count := range from.all() {
				if !kept[passage] {
					continue
				}
				if to == nil {
					to = all.of(term)
				}
				to.add(offset+passage, count)
			}
		}
		return err
	}, `SELECT data FROM index_blocks WHERE segment_id = $1`, s.id)
}

// replace moves the parts of the old segments to s. Of two merges that share one, the first to commit wins.
func (s segment) replace(ctx context.Context, tx store.Querier, old []segment) error {
	change := func(query string, args ...any) error {
		changed, err := store.Affected(tx.ExecContext(ctx, query, args...))
		if err == nil && changed == 0 {
			return errOvertaken
		}
		return err
	}
	offset := 0
	for _, o := range old {
		if err := change(`UPDATE index_segments SET delete_at = 0 WHERE id = $1 AND delete_at IS NULL`, o.id); err != nil {
			return err
		}
		err := store.Send(ctx, tx, `UPDATE index_parts SET segment_id = $2, first_passage = first_passage + $3 WHERE segment_id = $1`, o.id, s.id, offset)
		if err != nil {
			return err
		}
		offset += o.span
	}
	if s.passages == 0 {
		return change(`UPDATE index_segments SET delete_at = 0 WHERE id = $1`, s.id)
	}
	return change(`UPDATE index_segments SET delete_at = NULL WHERE id = $1 AND delete_at > 0`, s.id)
}
