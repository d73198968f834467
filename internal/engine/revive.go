package engine

import (
	"context"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// checkRevival refuses to make a failed task live, if its job cannot go on or what it waits for cannot come.
func (e *Engine) checkRevival(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	for _, d := range r.Links.After {
		if !slices.Contains(r.Job.Awaiting, d.ID) {
			continue
		}
		earlier, err := taskdb.Find(ctx, tx, taskdb.SelectSmall, r.WorkspaceID, d.ID, "")
		switch {
		case api.CodeOf(err) == api.CodeNotFound:
			return refuse.With(api.CodeConflict, "task %s was to start after task %.8s, which has been pruned. Use again to start the same work now.", r.Label(), d.ID)
		case err != nil:
			return err
		case earlier.Judge(d.When) == task.Unmet:
			return refuse.With(api.CodeConflict, "task %s was to start after task %s, which is %s. Retry that one if it failed, or use again to start the same work now.",
				r.Label(), earlier.Label(), earlier.Status)
		}
	}
	ancestors, err := lockAncestors(ctx, tx, &r.Record)
	for i := 0; i < len(ancestors) && err == nil; i++ {
		switch ancestor := ancestors[i]; {
		case e.reopens(ancestor):
			err = e.checkKeysFree(ctx, tx, ancestor)
		case ancestor.CheckTakesChild() != nil:
			err = refuse.With(api.CodeConflict, "task %s is part of task %s, which has ended or is ending. Use again to start the same work as a new task.",
				r.Label(), ancestor.Label())
		}
	}
	return err
}

// saveRevived stores a task that a caller has retried. If it has no work of its own to do again, its failed children are retried.
func (e *Engine) saveRevived(ctx context.Context, tx *taskdb.Tx, c access.Caller, r *taskdb.Row) error {
	if err := e.checkRevival(ctx, tx, r); err != nil {
		return err
	}
	if err := e.allow(ctx, tx, r); err != nil {
		return err
	}
	if !r.AwaitsOnlyChildren() && (!e.hasNoWork(&r.Record) || r.Attempts == 0) {
		return tx.Save(ctx, r)
	}
	failed, err := e.failedBelow(ctx, tx, r.ID)
	if err != nil {
		return err
	}
	onlyItsFile := r.Links.Tends && r.Before.Error != nil && r.Before.Error.Code == api.FailOutput
	if len(failed) == 0 && !onlyItsFile {
		return refuse.With(api.CodeConflict, "task %s has no failed child to retry: those that did not complete were stopped, which cannot be undone. "+
			"Use again to start the same work as a new task.", r.Label())
	}
	if err := tx.Save(ctx, r); err != nil {
		return err
	}
	for page := range slices.Chunk(failed, taskdb.PageSize) {
		if err := e.retryDescendants(ctx, tx, c, page); err != nil {
			return err
		}
	}
	return nil
}

// failedBelow returns the descendants that are retried with a parent, each after its own parent. They are the failed
// children that count against it. A child that failed only because its own children were stopped is left out.
func (e *Engine) failedBelow(ctx context.Context, q store.Querier, parentID string) (failed []string, err error) {
	children, err := store.Column[string](ctx, q, `SELECT t.id FROM tasks t WHERE `+blamed+` AND t.status = 'failed' ORDER BY t.created_at`, parentID)
	if err != nil {
		return nil, err
	}
	for page := range slices.Chunk(children, taskdb.PageSize) {
		rows, err := taskdb.LoadByID(ctx, q, taskdb.SelectSmall, page, "")
		if err != nil {
			return nil, err
		}
		for _, child := range rows {
			if !e.reopens(child) {
				failed = append(failed, child.ID)
				continue
			}
			below, err := e.failedBelow(ctx, q, child.ID)
			if err != nil {
				return nil, err
			}
			if len(below) > 0 {
				failed = append(failed, child.ID)
				failed = append(failed, below...)
			}
		}
	}
	return failed, nil
}

// retryDescendants retries a page of those. The tasks that failed because they did then wait again.
func (e *Engine) retryDescendants(ctx context.Context, tx *taskdb.Tx, c access.Caller, ids []string) error {
	if err := tx.TakeTurn(ctx, c.Workspace); err != nil {
		return err
	}
	rows, err := taskdb.LoadByID(ctx, tx, taskdb.SelectWhole, ids, tx.Lock())
	if err != nil {
		return err
	}
	var unsaved []*taskdb.Row
	for _, r := range rows {
		if err := e.mayControl(c, r); err != nil {
			return err
		}
		r.RequestedBy = c.Account
		if err := r.Retry(c.Account, e.now()); err != nil {
			return err
		}
		if err := e.allow(ctx, tx, r); err != nil {
			return err
		}
		if len(r.Keys()) == 0 {
			unsaved = append(unsaved, r)
			continue
		}
		// A key is checked against those that are stored.
		if err := tx.Save(ctx, append(unsaved, r)...); err != nil {
			return err
		}
		unsaved = nil
	}
	return tx.Save(ctx, unsaved...)
}
