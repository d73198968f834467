package engine

import (
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/taskdb"
)

// showBranch adds the state of a task's branch, and the controls that go with it. It asks neither git nor the database.
func (e *Engine) showBranch(c access.Caller, r *taskdb.Row, t *api.Task) {
	if r.BranchEnd != nil {
		t.BranchState = r.BranchEnd.State
		t.AllowedActions = slices.DeleteFunc(t.AllowedActions, func(action api.Action) bool { return action == api.ActionRetry })
		return
	}
	if !r.Links.Race && !e.hasMadeWorktree(r) {
		return
	}
	t.BranchState = api.BranchOpen
	if !r.Closed() || c.RequireOwner("") != nil {
		return
	}
	if r.Status == api.Completed && (!r.Links.Race || r.Job.Winner != "") {
		t.AllowedActions = append(t.AllowedActions, api.ActionMerge)
	}
	t.AllowedActions = append(t.AllowedActions, api.ActionDiscard)
}

func (e *Engine) hasMadeWorktree(r *taskdb.Row) bool {
	of := e.kinds.Of(&r.Record).Worktree
	if of == nil || len(r.State) == 0 {
		return false
	}
	w := of(&r.Record)
	// A task in another's worktree may have been accepted before that was made.
	return w != nil && (w.Made || r.Status == api.Completed)
}
