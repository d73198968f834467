package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// This file says who may set a cap, and what may be put under one. The feature billing keeps calls within them.

// setCap gives a task another cap, unless micros is nil. A model never raises one, and a key changes only one that its own account set.
func setCap(c access.Caller, t *task.Record, micros *int64) error {
	old, setBy := t.Cost.Cap, cmp.Or(t.Cost.CapBy, t.CreatedBy)
	switch {
	case micros == nil, old != nil && *micros == *old:
		return nil
	case old == nil:
	case c.Model && *micros > *old:
		return refuse.With(api.CodeForbidden, `max_cost_usd: only a person may raise a cap. Ask the user to run "longrein retry --max-cost DOLLARS %s".`, t.ShortID)
	case c.Remote() && setBy == access.LocalAccount:
		return access.SocketOnly("a change to a max_cost_usd that was set on the server")
	case c.Remote() && setBy != c.Account:
		return refuse.With(api.CodeForbidden, "max_cost_usd: %s set the cap of task %s. Ask them to change it.", setBy, t.Label())
	}
	t.Cost.Cap = micros
	t.Cost.CapBy = c.Account
	return nil
}

// storedCaps loads the tasks with these ids that have a cap.
func storedCaps(ctx context.Context, q store.Querier, ids []string) (task.Caps, error) {
	rows, err := taskdb.LoadByID(ctx, q, taskdb.SelectSmall, ids, "")
	var tasks []*task.Record
	for _, r := range rows {
		tasks = append(tasks, &r.Record)
	}
	return task.CapsAmong(tasks...), err
}

// checkCappable refuses a task whose cost cannot be known, if it is under a cap. unstored are those of its caps that are yet to be stored.
func (e *Engine) checkCappable(ctx context.Context, q store.Querier, t *task.Record, unstored task.Caps) error {
	check := e.kinds.Of(t).CheckCap
	if check == nil || t.Cost.Cap == nil && t.ParentID == "" {
		return nil
	}
	refusal := check(t)
	if refusal == nil || t.Cost.Cap != nil || len(unstored) > 0 {
		return refusal
	}
	caps, err := storedCaps(ctx, q, t.Links.Ancestors)
	if len(caps) > 0 {
		return refusal
	}
	return err
}

// checkStaysCapped keeps a model that works inside a capped job from starting a task outside that cap.
func (e *Engine) checkStaysCapped(ctx context.Context, c access.Caller, t *task.Record) error {
	if !c.Model || c.InsideCommand == "" {
		return nil
	}
	own, err := taskdb.LoadOne(ctx, e.db.Reader(), taskdb.SelectSmall+`t.id = $1`, c.InsideCommand)
	if own == nil {
		return err
	}
	caps, err := storedCaps(ctx, e.db.Reader(), append(own.Links.Ancestors, own.ID))
	for _, capped := range caps {
		if !slices.Contains(t.Links.Ancestors, capped.ID) {
			return refuse.With(api.CodeForbidden, "this call comes from inside task %s, which has a max_cost_usd, so what it starts must be part of that job. "+
				"Start a new task, without independent or parent_id.", capped.Label())
		}
	}
	return err
}
