package engine

import (
	"context"
	"database/sql"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// moment is the start or the end of a task. What waits for what is a graph of these: a task's end waits for its
// start and for its children's ends, and its start for the ends of those that it comes after, or for its group's start.
type moment struct {
	taskID string
	start  bool
}

// eachWaiting calls visit once for each stored moment that waits for any of from, however indirectly, and for those themselves.
// It includes the tasks that failed because an earlier one did, since they may wait again.
func eachWaiting(ctx context.Context, q store.Querier, from []moment, visit func(moment, *taskdb.Row) error) error {
	seen := map[moment]bool{}
	for len(from) > 0 {
		m := from[0]
		from = from[1:]
		if seen[m] {
			continue
		}
		seen[m] = true
		r, err := taskdb.LoadOne(ctx, q, taskdb.SelectSmall+`t.id = $1`, m.taskID)
		if err != nil {
			return err
		}
		if r == nil || m.start && !r.MayWait() && !r.FailedForAnother() {
			continue
		}
		if err := visit(m, r); err != nil {
			return err
		}
		next, err := waitingFor(ctx, q, m, r)
		if err != nil {
			return err
		}
		from = append(from, next...)
	}
	return nil
}

// waitingFor returns the moments that wait directly for one of r's.
func waitingFor(ctx context.Context, q store.Querier, m moment, r *taskdb.Row) (next []moment, err error) {
	switch {
	case m.start:
		next = append(next, moment{taskID: r.ID})
	case r.ParentID != "":
		next = append(next, moment{taskID: r.ParentID})
	}
	add := func(rows *sql.Rows) error {
		dependant := moment{start: true}
		err := rows.Scan(&dependant.taskID)
		next = append(next, dependant)
		return err
	}
	if r.Job.HasDependants {
		err = store.Each(ctx, q, add, `SELECT task_id FROM dependencies WHERE earlier_id = $1 AND (condition = $2) = $3`, r.ID, string(task.WhenStarted), m.start)
	}
	if !m.start && err == nil && (r.Thread != "" || r.Pin != "") {
		err = store.Each(ctx, q, add, `SELECT id FROM tasks WHERE waits_for = $1 AND waits_for <> ''`, r.ID)
	}
	return next, err
}

// checkNoCycle refuses a new child of parentID that is to wait for any of earlier, if that waits for the parent's end.
func checkNoCycle(ctx context.Context, q store.Querier, parentID string, earlier map[string]bool) error {
	return eachWaiting(ctx, q, []moment{{taskID: parentID}}, func(m moment, r *taskdb.Row) error {
		if m.start || !earlier[r.ID] {
			return nil
		}
		return refuse.Invalid("after", "task %s can end only after this one has, since this one is part of it or of a task that it waits for. "+
			"That is a cycle; leave it out, or start this one as independent", r.Label())
	})
}

// checkReach refuses a control that would, through a job, start, revive or move
// work that the caller has no right to. r is as the control found it.
func (e *Engine) checkReach(ctx context.Context, q store.Querier, c access.Caller, r *taskdb.Row) error {
	if !c.Remote() && !c.Model {
		return nil
	}
	return eachWaiting(ctx, q, []moment{{taskID: r.ID, start: true}, {taskID: r.ID}}, func(m moment, other *taskdb.Row) error {
		if !m.start && !e.reopens(other) {
			return nil
		}
		if err := e.mayControl(c, other); err != nil {
			return refuse.With(api.CodeForbidden, "task %s would go on with this one, and %v", other.Label(), err)
		}
		return nil
	})
}

// checkMayHandle is for a task that joins a stored job. If it waits for a sibling to fail or end, that failure no longer
// fails the job, and what comes after the job goes on. So it needs the right to that sibling, and to all of those.
func (e *Engine) checkMayHandle(ctx context.Context, c access.Caller, parent, r *taskdb.Row) error {
	if !c.Remote() && (!c.Model || slices.Contains(r.Links.Ancestors, c.InsideCommand)) {
		return nil
	}
	var handled []string
	for _, d := range r.Links.After {
		if d.When == api.WhenFailed || d.When == api.WhenEnded {
			handled = append(handled, d.ID)
		}
	}
	earlier, err := taskdb.LoadByID(ctx, e.db.Reader(), taskdb.SelectSmall, handled, "")
	siblings := slices.DeleteFunc(earlier, func(other *taskdb.Row) bool { return other.ParentID != parent.ID })
	if len(siblings) == 0 || err != nil {
		return err
	}
	for _, sibling := range siblings {
		if e.mayControl(c, sibling) != nil {
			return refuse.With(api.CodeForbidden, "after: this task would keep a failure of task %s from failing its job, and you may not control that %s task. "+
				"Start this one outside the job.", sibling.Label(), sibling.Kind)
		}
	}
	return e.checkReach(ctx, e.db.Reader(), c, parent)
}
