package index

import (
	"context"
	"database/sql"
	"time"

	"github.com/longrein/longrein/internal/store"
)

// deleteUnused deletes, in steps, the segments that were replaced, and those of merges that ran out of time.
func deleteUnused(ctx context.Context, db store.DB) error {
	for {
		var done bool
		err := db.WriteBulk(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
			done, err = deleteSome(ctx, db, tx)
			return err
		})
		if done || err != nil {
			return err
		}
	}
}

func deleteSome(ctx context.Context, db store.DB, tx store.Querier) (done bool, err error) {
	unused, err := loadSegments(ctx, tx, `delete_at < $1 ORDER BY delete_at, id LIMIT $2`+db.ForUpdate("s"), store.Time(new(time.Now())), blocksInStep)
	if err != nil {
		return false, err
	}
	room := blocksInStep
	for _, s := range unused {
		left := max(s.blocks-room, 0)
		if err := store.Send(ctx, tx, `DELETE FROM index_blocks WHERE segment_id = $1 AND number >= $2`, s.id, left); err != nil {
			return false, err
		}
		if left > 0 { // With a delete_at of 0, a merge that is still writing it can no longer use it.
			return false, store.Send(ctx, tx, `UPDATE index_segments SET blocks = $2, delete_at = 0 WHERE id = $1`, s.id, left)
		}
		if err := store.Send(ctx, tx, `DELETE FROM index_segments WHERE id = $1`, s.id); err != nil {
			return false, err
		}
		room -= s.blocks
	}
	return len(unused) < blocksInStep, nil
}
