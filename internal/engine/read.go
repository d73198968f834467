package engine

import (
	"cmp"
	"context"
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
)

// Get returns a task by its id or short id.
func (e *Engine) Get(ctx context.Context, c access.Caller, name string) (api.Task, error) {
	r, err := find(ctx, e.db.Reader(), selectForReply(ctx), c.Workspace, name, "")
	return e.present(r), err
}

// present returns a row as callers see it. It adds what this node knows and the
// row cannot say, so that dead work never passes for running.
func (e *Engine) present(r *row) api.Task {
	if r == nil {
		return api.Task{}
	}
	t := r.Public()
	var trouble string
	if a, ok := e.attempts.Load(r.Claim); ok && a.(*attempt).unstored.Load() {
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
