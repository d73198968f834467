package engine

import (
	"context"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// worktreeOf is [kind.Submission.WorktreeOf] for a member of a draft.
func (e *Engine) worktreeOf(ctx context.Context, d *Draft, m *member, name string) (*kind.Worktree, error) {
	owner, err := e.findEarlier(ctx, d, name)
	if err == nil && owner.Job.Winner != "" {
		owner, err = e.findEarlier(ctx, d, owner.Job.Winner)
	}
	if err != nil {
		return nil, inField("input.in", err)
	}
	var w *kind.Worktree
	if of := e.kinds.Of(&owner.Record).Worktree; of != nil {
		w = of(&owner.Record)
	}
	switch {
	case owner.Links.Race:
		return nil, refuse.Invalid("input.in", "the race %s has no winner; name one of its entrants", owner.Label())
	case owner.BranchEnd != nil:
		return nil, owner.CheckBranchOpen()
	case w == nil:
		return nil, refuse.Invalid("input.in", "task %s has no worktree; name one that was started with worktree, or leave this out", owner.Label())
	case owner.Pin != e.tasks.Node:
		return nil, refuse.With(api.CodeConflict, "input.in: the worktree of task %s is on node %s. Send the task to that node.", owner.Label(), owner.Pin)
	}
	m.worktreeOwner = owner
	return w, nil
}

// worktreeUser returns the task that r must wait for before it works in its worktree, or nil: one
// that is at work there, or else one that was queued for it earlier. A script's own children need not wait for it.
func worktreeUser(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (*taskdb.Row, error) {
	if r.Worktree == "" {
		return nil, nil
	}
	// They are all locked, so that two which start at once see each other, and whoever ends sees who waits for it.
	users, err := taskdb.Load(ctx, tx, taskdb.SelectSmall+`t.worktree = $1 AND t.worktree <> '' AND t.id <> $2
		AND (t.claim <> '' OR t.status = 'queued' AND t.waits_for = '' AND (t.created_at, t.id) < ($3, $2)) ORDER BY t.created_at`+tx.Lock(),
		r.Worktree, r.ID, store.Time(&r.CreatedAt))
	users = slices.DeleteFunc(users, func(user *taskdb.Row) bool { return slices.Contains(r.Links.Ancestors, user.ID) })
	if len(users) == 0 {
		return nil, err
	}
	return users[0], nil
}
