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
	throughChildren := r.AwaitsOnlyChildren() || e.hasNoWork(&r.Record)
	if err := tx.Save(ctx, r); err != nil || !throughChildren {
		return err
	}
	retried, err := e.retryChildren(ctx, tx, c, r)
	if retried == 0 && r.Attempts > 0 && err == nil {
		return refuse.With(api.CodeConflict, "task %s has no failed child to retry: those that did not complete were stopped, which cannot be undone. "+
			"Use again to start the same work as a new task.", r.Label())
	}
	return err
}

// retryChildren retries the failed children that count against a parent. Those that failed for their sake then wait again.
func (e *Engine) retryChildren(ctx context.Context, tx *taskdb.Tx, c access.Caller, parent *taskdb.Row) (retried int, err error) {
	ids, err := store.Column[string](ctx, tx, `SELECT t.id FROM tasks t WHERE `+blamed+` AND t.status = 'failed' ORDER BY t.created_at`, parent.ID)
	for i := 0; i < len(ids) && err == nil; i++ {
		var child *taskdb.Row
		child, err = taskdb.Find(ctx, tx, taskdb.SelectWhole, parent.WorkspaceID, ids[i], tx.Lock())
		if err == nil {
			err = e.mayControl(c, child)
		}
		if err != nil {
			break
		}
		if child.FailedThroughChildren() && !hasFailedChild(child) {
			continue
		}
		child.RequestedBy = c.Account
		err = child.Retry(c.Account, e.now())
		if err == nil {
			err = e.saveRevived(ctx, tx, c, child)
		}
		retried++
	}
	return retried, err
}

func hasFailedChild(r *taskdb.Row) bool { return r.Job.Children[api.Failed] > 0 }
