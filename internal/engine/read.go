package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/taskdb"
)

// Get returns a task by its id or short id.
func (e *Engine) Get(ctx context.Context, c access.Caller, name string) (api.Task, error) {
	r, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectForReply(ctx), c.Workspace, name, "")
	return e.Present(c, r), err
}

// presentSaved is [Engine.Present] for a row that has just been saved. The effects
// of that on its job may have changed it again, so such a row is read anew.
func (e *Engine) presentSaved(ctx context.Context, c access.Caller, r *taskdb.Row) api.Task {
	if r != nil && !r.Pruned && (len(r.Links.After) > 0 || e.hasNoWork(&r.Record) || len(r.Job.Children) > 0) {
		if t, err := e.Get(ctx, c, r.ID); err == nil {
			return t
		}
	}
	return e.Present(c, r)
}

// Present returns a row as a caller sees it. It adds what this node knows and the
// row cannot say, so that dead work never passes for running.
func (e *Engine) Present(c access.Caller, r *taskdb.Row) api.Task {
	if r == nil {
		return api.Task{}
	}
	t := r.Public()
	t.AllowedActions = e.allowedActions(c, r)
	e.showBranch(c, r, &t)
	var trouble string
	if a := e.attemptWith(r.Claim); a != nil && a.unstored.Load() {
		trouble = "the database to accept writes: the work has ended, but that cannot be stored yet"
	} else if name, gone := e.node.gone(cmp.Or(r.Holder, r.Pin)); gone && !r.Settled() {
		trouble = fmt.Sprintf("node %s, which is unreachable", name)
	}
	switch {
	case trouble == "":
	case t.Stop != nil:
		t.Stop = new(*t.Stop)
		t.Stop.WaitingFor = &trouble
	default:
		t.Activity = new("waiting for " + trouble)
	}
	return t
}

// allowedActions lists the controls that the task's status, its kind and the caller's rights all allow.
func (e *Engine) allowedActions(c access.Caller, r *taskdb.Row) []api.Action {
	k := e.kinds.Of(&r.Record)
	return slices.DeleteFunc(r.Actions(), func(action api.Action) bool {
		switch {
		case action == api.ActionCancel:
			return false
		case action == api.ActionInterrupt:
			return !k.Interruptible
		case action == api.ActionSteer && (k.CheckSteer == nil || k.CheckSteer(&r.Record) != nil):
			return true
		case action == api.ActionAllow && mayAllow(c) != nil:
			return true
		}
		return e.mayControl(c, r) != nil
	})
}
