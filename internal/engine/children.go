package engine

import (
	"context"
	"slices"
	"strconv"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	// childOf selects the children of $1. Its last term lets the databases use their partial indexes.
	childOf      = `t.parent_id = $1 AND t.parent_id <> ''`
	liveChildOf  = childOf + ` AND t.status IN ('running', 'submitted', 'queued', 'scheduled')`
	maxListedIDs = 20
	// withStatus picks the first of those whose status is $2. Given that as an equality,
	// PostgreSQL may read through all the children, and so take time by the square of their number.
	withStatus = ` AND t.status BETWEEN $2 AND $2 ORDER BY t.status, t.created_at LIMIT `
)

// busiestFirst lists the live statuses.
func busiestFirst() []api.Status {
	return []api.Status{api.Running, api.Submitted, api.Queued, api.Scheduled}
}

// lockAncestors returns a task's ancestors, its parent first. A stop of any of them then commits
// wholly before this transaction, or after it. The rows must not be changed.
func lockAncestors(ctx context.Context, tx *taskdb.Tx, t *task.Record) ([]*taskdb.Row, error) {
	known := effectsOf(tx).ancestors
	var ancestors []*taskdb.Row
	for _, id := range slices.Backward(t.Links.Ancestors) {
		if known[id] == nil {
			if err := takeTurn(ctx, tx, t.WorkspaceID); err != nil {
				return nil, err
			}
			r, err := taskdb.Find(ctx, tx, taskdb.SelectSmall, t.WorkspaceID, id, tx.Lock())
			if err != nil {
				return nil, err
			}
			known[id] = r
		}
		ancestors = append(ancestors, known[id])
	}
	return ancestors, nil
}

// stopper returns the ancestor whose stop or failure is on its way down to a live task, or nil.
func stopper(ctx context.Context, tx *taskdb.Tx, t *task.Record) (*taskdb.Row, error) {
	ancestors, err := lockAncestors(ctx, tx, t)
	if i := slices.IndexFunc(ancestors, (*taskdb.Row).StopsChildren); i >= 0 {
		return ancestors[i], nil
	}
	return nil, err
}

// stopWithAncestor cancels a live task if a stop is on its way down to it, and reports whether it did.
func (e *Engine) stopWithAncestor(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (bool, error) {
	if !r.Live() {
		return false, nil
	}
	ancestor, err := stopper(ctx, tx, &r.Record)
	if ancestor != nil {
		r.StopWith(&ancestor.Record, e.now())
	}
	return ancestor != nil, err
}

// checkAncestors refuses a new task in a job that has ended, or is ending.
func checkAncestors(ctx context.Context, tx *taskdb.Tx, t *task.Record) error {
	ancestors, err := lockAncestors(ctx, tx, t)
	for i := 0; i < len(ancestors) && err == nil; i++ {
		err = ancestors[i].CheckTakesChild()
	}
	return err
}

// stopChildren cancels as many of a stopping parent's children as there is room for, those at work first.
// It passes over those that are locked, and reports whether any is left.
func (e *Engine) stopChildren(ctx context.Context, tx *taskdb.Tx, fx *effects, parent *taskdb.Row) (left bool, err error) {
	if !parent.StopsChildren() || parent.Settled() {
		return false, nil
	}
	// A live child that is excused has given up, and only a stop would change it.
	reached := ` AND NOT t.excused`
	if parent.Stop != nil {
		reached = ""
	}
	for _, status := range busiestFirst() {
		for more := true; more && e.room(fx) > 0; {
			limit := e.room(fx)
			children, err := taskdb.Load(ctx, tx, taskdb.SelectWithoutInput+childOf+reached+withStatus+strconv.Itoa(limit)+e.db.ForUpdateIfFree("t"),
				parent.ID, string(status))
			if err != nil {
				return false, err
			}
			for _, child := range children {
				child.StopWith(&parent.Record, e.now())
			}
			if err := tx.Save(ctx, children...); err != nil {
				return false, err
			}
			fx.changed += len(children)
			more = len(children) == limit
		}
	}
	if e.room(fx) == 0 {
		return true, nil
	}
	err = tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM tasks t WHERE `+liveChildOf+reached+`)`, parent.ID).Scan(&left)
	return left, err
}

// excuseEarlierChildren keeps the children of a parent's earlier attempts from failing it. Its new attempt starts its own.
func excuseEarlierChildren(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	if r.Attempts < 2 || r.Attempts == r.Before.Attempts || len(r.Job.Children) == 0 {
		return nil
	}
	return store.Send(ctx, tx, `UPDATE tasks AS t SET excused = true WHERE `+childOf+` AND t.finished_at IS NOT NULL AND NOT t.excused`, r.ID)
}

// excuseSeen keeps the tasks that a wait or a stop is about to return from failing their parent,
// if the caller is that parent's script. A script that has seen its child's end deals with it itself.
func (e *Engine) excuseSeen(ctx context.Context, c access.Caller, tasks ...api.Task) error {
	var seen []string
	for _, t := range tasks {
		if t.ParentID != "" && t.ParentID == c.InsideCommand && !t.Live() && t.Status != api.Completed {
			seen = append(seen, t.ID)
		}
	}
	if seen == nil {
		return nil
	}
	var args store.Args
	statement := `UPDATE tasks SET excused = true WHERE finished_at IS NOT NULL AND id IN ` + store.In(&args, seen)
	return e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error { return store.Send(ctx, tx, statement, args...) })
}

// checkNotOwnJob refuses a wait, from inside a command, for a task that cannot end before that command has.
func (e *Engine) checkNotOwnJob(ctx context.Context, c access.Caller, ids []string) error {
	if c.InsideCommand == "" {
		return nil
	}
	own, err := taskdb.LoadOne(ctx, e.db.Reader(), taskdb.SelectSmall+`t.id = $1 AND t.claim <> ''`, c.InsideCommand)
	if own == nil {
		return err
	}
	for _, id := range ids {
		if id == own.ID || slices.Contains(own.Links.Ancestors, id) {
			return refuse.With(api.CodeConflict, "ids: this call comes from inside task %.8s, which ends only after the call has. Wait for its children instead.", id)
		}
	}
	return nil
}
