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

// Again starts a task's work anew, as a new task. One transaction cancels the old task, if that is
// live, and stores the new one, so a refusal changes nothing. The new task waits until the old one's
// work has ended, and so does Again, for up to [Options.ConfirmWait].
//
// If the old task is part of a job that is still live, the new one takes its place there.
func (e *Engine) Again(ctx context.Context, c access.Caller, name string, req api.AgainRequest) (api.Task, error) {
	old, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectWhole, c.Workspace, name, "")
	if err != nil {
		return api.Task{}, err
	}
	repeat := &repeater{e: e, caller: c, children: map[string][]*taskdb.Row{}, positions: map[string]string{}}
	if err := repeat.load(ctx, old); err != nil {
		return api.Task{}, err
	}
	anew, err := repeat.request(old)
	if err != nil {
		return api.Task{}, err
	}
	if old.RoutineID != "" { // The name is its routine's, and the new task is no run of that.
		anew.Name = ""
	}
	anew.Origin = req.Origin
	anew.Env = req.Env
	anew.Independent = req.Independent
	if !req.Independent {
		anew.ParentID, err = e.parentToRejoin(ctx, c, old)
		if err != nil {
			return api.Task{}, err
		}
	}
	if err := e.checkNotOwnJob(ctx, c, []string{old.ID}); err != nil {
		return api.Task{}, refuse.With(api.CodeConflict, "this call comes from inside task %s, and would be stopped with it. Start the work as an independent task instead.", old.Label())
	}
	created, err := retryDuplicates(func() (*taskdb.Row, error) { return e.submitInPlaceOf(ctx, c, old, repeat.withKeys, anew) })
	if err != nil {
		return api.Task{}, err
	}
	if !old.Settled() {
		e.awaitStop(ctx, c, old)
	}
	return e.presentSaved(ctx, c, created), nil
}

// parentToRejoin returns the id of a task's parent, or "" if it has none that takes another child.
func (e *Engine) parentToRejoin(ctx context.Context, c access.Caller, old *taskdb.Row) (string, error) {
	ancestors, err := taskdb.LoadByID(ctx, e.db.Reader(), taskdb.SelectSmall, old.Links.Ancestors, "")
	takesNone := func(r *taskdb.Row) bool { return r.Links.Tends || r.CheckTakesChild() != nil }
	if len(ancestors) == 0 || err != nil || slices.ContainsFunc(ancestors, takesNone) {
		return "", err
	}
	// The job may then complete after all, which starts whatever comes after it.
	return old.ParentID, e.checkReach(ctx, e.db.Reader(), c, ancestors[len(ancestors)-1])
}

// submitInPlaceOf stores the new task and the old one's cancel together, so that their parent does not end between the two.
func (e *Engine) submitInPlaceOf(ctx context.Context, c access.Caller, old *taskdb.Row, withKeys []string, req api.SubmitRequest) (created *taskdb.Row, err error) {
	in, err := e.decode(c, req)
	if err != nil {
		return nil, err
	}
	first := &member{req: req}
	if !old.Settled() {
		first.replaces = old
	}
	d, err := e.draft(ctx, c, in, first)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, groupWriteTimeout)
	defer cancel()
	err = e.tasks.WriteLimited(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		return e.together(ctx, tx, func() (err error) {
			if first.replaces != nil {
				err = e.cancelWithKeys(ctx, tx, c, old.ID, withKeys)
			}
			if err == nil && req.ParentID != "" {
				err = excuseReplaced(ctx, tx, old)
			}
			if err == nil {
				created, _, err = e.SubmitIn(ctx, tx, d)
			}
			return err
		})
	})
	if err != nil {
		e.discardUnlessStored(d, err)
	}
	return created, err
}

// cancelWithKeys cancels a task, and at once those of its descendants whose keys the new tasks need. The others follow as effects.
func (e *Engine) cancelWithKeys(ctx context.Context, tx *taskdb.Tx, c access.Caller, id string, descendants []string) error {
	if err := tx.TakeTurn(ctx, c.Workspace); err != nil {
		return err
	}
	r, err := taskdb.Find(ctx, tx, taskdb.SelectWithoutInput, c.Workspace, id, tx.Lock())
	if err != nil {
		return err
	}
	if _, err := e.StopIn(ctx, tx, c, r, task.Cancel); err != nil {
		return err
	}
	for page := range slices.Chunk(descendants, taskdb.PageSize) {
		var args store.Args
		live := `t.finished_at IS NULL AND t.id IN ` + store.In(&args, page)
		err := tx.Update(ctx, &taskdb.Filter{Where: live, Args: args}, func(descendant *taskdb.Row) { descendant.StopWith(&r.Record, e.now()) })
		if err != nil {
			return err
		}
	}
	return nil
}

// excuseReplaced keeps a child whose place another has taken from failing their parent. It does not do so if any
// task was to start once that child had completed: that one will never run, so the job must not complete.
func excuseReplaced(ctx context.Context, tx *taskdb.Tx, old *taskdb.Row) error {
	if err := tx.TakeTurn(ctx, old.WorkspaceID); err != nil {
		return err
	}
	return store.Send(ctx, tx, `UPDATE tasks SET excused = true WHERE id = $1 AND finished_at IS NOT NULL
		AND NOT EXISTS (SELECT 1 FROM dependencies WHERE earlier_id = $1 AND condition = $2)`, old.ID, string(api.WhenCompleted))
}
