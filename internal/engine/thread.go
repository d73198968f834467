package engine

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// onThread selects the tasks on thread $2 of workspace $1. Its last term lets
// the databases use their partial indexes.
const onThread = `t.workspace_id = $1 AND t.thread = $2 AND t.thread <> ''`

func (e *Engine) lastOnThread(ctx context.Context, workspace, thread string) (*task.Record, error) {
	if task.CheckText("", thread) != nil {
		return nil, nil //nolint:nilerr // No thread has such a name.
	}
	r, err := loadOne(ctx, e.db.Reader(), selectFull+onThread+` ORDER BY t.created_at DESC LIMIT 1`, workspace, thread)
	if r == nil {
		return nil, err
	}
	if r.Pin != "" && r.Pin != e.opts.Node {
		return nil, refuse.With(api.CodeConflict, "thread %s is kept on node %s, and this is node %s. Send the task to that node.", thread, r.Pin, e.opts.Node)
	}
	return &r.Record, nil
}

// threadHolder returns another task on r's thread whose stop is not confirmed
// yet, or nil. r must not start before that task's work has really ended.
//
// It locks that task, so whoever confirms the stop sees that r waits for it.
func (tx *txn) threadHolder(ctx context.Context, r *row) (*row, error) {
	if r.Thread == "" {
		return nil, nil
	}
	return loadOne(ctx, tx, selectBare+onThread+` AND t.claim <> '' AND t.id <> $3`+tx.lock(), r.WorkspaceID, r.Thread, r.ID)
}

// releaseFollowUps lets the tasks go on that waited for the work of these to end.
func (tx *txn) releaseFollowUps(ctx context.Context, closed []*row) error {
	for _, r := range closed {
		if r.Thread == "" || r.Stop == nil {
			continue
		}
		waiting := &filter{where: onThread + ` AND t.finished_at IS NULL AND t.waits_for = $3`, args: store.Args{r.WorkspaceID, r.Thread, r.ID}}
		if err := tx.eachLocked(ctx, waiting, func(next *row) { next.Release() }); err != nil {
			return err
		}
	}
	return nil
}

// endsThread reports whether r, which has ended, was the last of its thread to. One
// whose stop is not confirmed yet has not.
func endsThread(ctx context.Context, q store.Querier, r *row) (bool, error) {
	if r.Thread == "" {
		return true, nil
	}
	later, err := loadOne(ctx, q, selectBare+onThread+` AND (t.finished_at IS NULL OR t.claim <> '' OR (t.finished_at, t.id) > ($3, $4)) LIMIT 1`,
		r.WorkspaceID, r.Thread, store.Time(r.FinishedAt), r.ID)
	return later == nil, err
}
