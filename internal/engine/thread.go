package engine

import (
	"cmp"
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
	return &r.Record, e.checkOnThisNode(r)
}

// earlierTask returns one that a new task is to continue. For a race, that is its winner.
func (e *Engine) earlierTask(ctx context.Context, d *Draft, name string) (*task.Record, error) {
	r, err := e.findEarlier(ctx, d, name)
	if err == nil && d.member(name) == nil {
		r, err = taskdb.Find(ctx, e.db.Reader(), taskdb.SelectWhole, d.caller.Workspace, cmp.Or(r.Job.Winner, r.ID), "")
	}
	if err != nil {
		return nil, inField("input.continue", err)
	}
	return &r.Record, e.checkOnThisNode(r)
}

func (e *Engine) checkOnThisNode(r *taskdb.Row) error {
	if r.Pin == "" || r.Pin == e.tasks.Node {
		return nil
	}
	return refuse.With(api.CodeConflict, "thread %s is kept on node %s, and this is node %s. Send the task to that node.",
		cmp.Or(r.Thread, "of task "+r.ShortID), r.Pin, e.tasks.Node)
}

// joinThread gives a queued follow-up its thread, or makes it wait for the task that is just ahead of it.
// That task is locked, so whoever ends its work sees who waits for it.
func (e *Engine) joinThread(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	if r.Follows == "" || r.Status != api.Queued || r.WaitsFor != "" || r.ExclusiveKeys != nil {
		return nil
	}
	first, err := taskdb.LoadOne(ctx, tx, taskdb.SelectWithoutInput+`t.id = $1`+tx.Lock(), r.Follows)
	if err != nil {
		return err
	}
	thread := r.Thread
	if first != nil {
		thread = cmp.Or(thread, first.Thread)
	}
	// The line is the first task, those that follow it, and all on its thread. Of those, a task is ahead if it came earlier or has the thread now.
	ahead, err := taskdb.LoadOne(ctx, tx, taskdb.SelectWithoutInput+`t.id IN (
			SELECT CAST($3 AS TEXT) UNION ALL SELECT id FROM tasks WHERE follows = $3 AND follows <> '' UNION ALL SELECT t.id FROM tasks t WHERE `+onThread+`)
		AND (t.finished_at IS NULL OR t.claim <> '') AND t.id <> $4
		AND ((t.created_at, t.id) < ($5, $4) OR t.id = $3 OR t.exclusive_keys IS NOT NULL)
		ORDER BY t.created_at DESC LIMIT 1`+tx.Lock(), r.WorkspaceID, thread, r.Follows, r.ID, store.Time(&r.CreatedAt))
	if ahead != nil {
		r.WaitFor(&ahead.Record)
	}
	if ahead != nil || err != nil {
		return err
	}
	last, err := taskdb.LoadOne(ctx, tx, taskdb.SelectWithoutInput+onThread+` AND t.exclusive_keys IS NOT NULL ORDER BY t.created_at DESC LIMIT 1`, r.WorkspaceID, thread)
	if last == nil {
		return err
	}
	taken, err := e.kinds.Of(&r.Record).Threads.Join(&r.Record, &last.Record)
	if err != nil {
		return err
	}
	var joined progress
	err = joined.update(taken)
	joined.applyTo(&r.Record)
	return err
}

// dropOldQuestions takes the questions from the ended tasks of a thread that gets a new one.
func (e *Engine) dropOldQuestions(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	if !r.IsNew() || r.Thread == "" {
		return nil
	}
	asking := &taskdb.Filter{Where: onThread + ` AND t.question IS NOT NULL AND t.finished_at IS NOT NULL`, Args: store.Args{r.WorkspaceID, r.Thread}}
	return tx.Update(ctx, asking, func(old *taskdb.Row) {
		old.DropQuestion(r.CreatedBy, "continued by task "+r.ShortID, e.now())
	})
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
