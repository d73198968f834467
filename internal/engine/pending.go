package engine

import (
	"cmp"
	"context"
	"time"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// putOff leaves the rest of a locked task's effects to a later transaction.
func putOff(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	tx.Publish(taskdb.TopicEffects)
	return store.Send(ctx, tx, `INSERT INTO pending_effects (task_id, workspace_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, r.ID, r.WorkspaceID)
}

// finishEffects applies the effects that were put off, until ctx ends.
func (e *Engine) finishEffects(ctx context.Context) {
	woken, unwatch := e.tasks.Watch(taskdb.TopicEffects, taskdb.TopicNodeGone)
	defer unwatch()
	for {
		_ = e.keepTrying(ctx, "pass a change on through a job", func() error { return e.finishSomeEffects(ctx) }) // fails only when ctx ends
		select {
		case <-ctx.Done():
			return
		case <-woken:
		}
	}
}

// finishSomeEffects gives each task one transaction, so that a large job holds up no other. One that
// still leaves some wakes the loop again.
func (e *Engine) finishSomeEffects(ctx context.Context) error {
	ids, err := store.Column[string](ctx, e.db.Reader(), `SELECT task_id FROM pending_effects`)
	progress := false
	for _, id := range ids {
		err = cmp.Or(e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
			fx := effectsOf(tx)
			defer func() { progress = progress || fx.changed > 0 }()
			return e.together(ctx, tx, func() error {
				// The task is locked first, as it is by whoever adds that row.
				r, err := taskdb.LoadOne(ctx, tx, taskdb.SelectSmall+`t.id = $1`+tx.Lock(), id)
				if r == nil {
					return err
				}
				fx.endIfChildless(r)
				fx.sources = append(fx.sources, id)
				fx.workspaces[r.WorkspaceID] = true
				return store.Send(ctx, tx, `DELETE FROM pending_effects WHERE task_id = $1`, id)
			})
		}), err)
	}
	if len(ids) > 0 && !progress { // The children that are left are locked by others.
		select {
		case <-ctx.Done():
		case <-time.After(5 * time.Millisecond):
		}
	}
	return err
}
