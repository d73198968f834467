package engine

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// onThread selects the tasks on thread $2 of workspace $1. Its last term lets
// the databases use their partial indexes.
const onThread = `t.workspace_id = $1 AND t.thread = $2 AND t.thread <> ''`

func (e *Engine) lastOnThread(ctx context.Context, workspace, thread string) (*task.Record, error) {
	if task.CheckText("", thread) != nil {
		return nil, nil //nolint:nilerr // No thread has such a name.
	}
	r, err := taskdb.LoadOne(ctx, e.db.Reader(), taskdb.SelectWhole+onThread+` ORDER BY t.created_at DESC LIMIT 1`, workspace, thread)
	if r == nil {
		return nil, err
	}
	if r.Pin != "" && r.Pin != e.tasks.Node {
		return nil, refuse.With(api.CodeConflict, "thread %s is kept on node %s, and this is node %s. Send the task to that node.", thread, r.Pin, e.tasks.Node)
	}
	return &r.Record, nil
}

// endsThread reports whether r, which has ended, was the last of its thread to. One
// whose stop is not confirmed yet has not.
func endsThread(ctx context.Context, q store.Querier, r *taskdb.Row) (bool, error) {
	if r.Thread == "" {
		return true, nil
	}
	later, err := taskdb.LoadOne(ctx, q, taskdb.SelectWithoutInput+onThread+` AND (t.finished_at IS NULL OR t.claim <> '' OR (t.finished_at, t.id) > ($3, $4)) LIMIT 1`,
		r.WorkspaceID, r.Thread, store.Time(r.FinishedAt), r.ID)
	return later == nil, err
}
