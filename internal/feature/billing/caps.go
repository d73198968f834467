package billing

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// A call under a cap holds its most in its own task's row, and the engine adds that to each ancestor's
// in the same transaction. The ancestors are locked from the check to the commit, so no two calls get the same room.

type ancestorKey struct{ id string }

// lockCaps returns the ancestors of a task that have a cap. Writes that share a transaction are counted by their
// parents only at its end, so they share these copies, and each must add to them what it holds or spends.
func lockCaps(ctx context.Context, tx *taskdb.Tx, t *task.Record) (task.Caps, error) {
	var ancestors []*task.Record
	for _, id := range slices.Backward(t.Links.Ancestors) {
		r, err := taskdb.Memo(tx, ancestorKey{id}, func() (*taskdb.Row, error) {
			return taskdb.LoadOne(ctx, tx, taskdb.SelectSmall+`t.id = $1`+tx.Lock(), id)
		})
		if err != nil {
			return nil, err
		}
		if r != nil {
			ancestors = append(ancestors, &r.Record)
		}
	}
	return task.CapsAmong(ancestors...), nil
}

// reservation is one call's claim on the caps that it is under.
type reservation struct {
	task   *task.Record
	callID string
	above  task.Caps
	most   int64 // as last fitted
}

func (r *reservation) caps() task.Caps { return append(task.CapsAmong(r.task), r.above...) }

func (r *reservation) hold(micros int64) {
	added := r.task.Cost.SetHold(r.callID, micros)
	for _, ancestor := range r.above {
		ancestor.Cost.Held += added
	}
}

// within returns a price that also keeps to the caps. A call that lacks only what others hold gets a [capHeld].
func (r *reservation) within(price ledger.Price) ledger.Price {
	return func(credit int64) (most int64, err error) {
		own := &r.task.Cost
		tightest := r.caps().Tightest()
		left := tightest.Cost.Left() - (own.Held - own.Unsettled) // It cannot wait for its own calls.
		r.most, err = price(min(credit, left))
		if least, ok := errors.AsType[ledger.TooDear](err); ok && int64(least) > left {
			return 0, exhausted(tightest, fmt.Sprintf("%v, and %s is left", least, ledger.Dollars(left)))
		}
		if model, ok := errors.AsType[ledger.Unpriced](err); ok {
			return 0, kind.Fail(api.FailBudget, fmt.Sprintf("%v, so max_cost_usd cannot be kept. Give it one in models.toml, and retry the task", model))
		}
		if err != nil {
			return 0, err
		}
		if full := r.above.Lacking(r.most); full != nil {
			own.Wait = &task.CapWait{CappedID: full.ID, Attempt: r.task.Attempts, Least: price.Least(), Most: r.most}
			return 0, capHeld(full.Label())
		}
		return r.most, nil
	}
}

// capHeld names the task whose cap has room for a call only if other calls leave it.
type capHeld string

func (capped capHeld) Error() string {
	return "waiting for other calls, which hold what is left under the cost cap of task " + string(capped)
}

// exhausted is the failure of work that a cap has no room for.
func exhausted(capped *task.Record, why string) error {
	cost := &capped.Cost
	spent := ledger.Dollars(cost.Spent()) + " is spent"
	if cost.Unsettled > 0 {
		spent += ", and " + ledger.Dollars(cost.Unsettled) + " is held for calls of unknown cost"
	}
	return kind.Fail(api.FailBudget, fmt.Sprintf(`%s. Of the %s that task %s may cost, %s. "longrein retry --max-cost DOLLARS %s" raises that cap`,
		why, ledger.Dollars(*cost.Cap), capped.Label(), spent, capped.ShortID))
}

// CheckRoom implements [kind.Meter].
func (m *meter) CheckRoom() (left *int64, err error) {
	t := m.attempt.Task()
	if t.Cost.Cap == nil && t.ParentID == "" {
		return nil, nil
	}
	var tightest *task.Record
	err = m.attempt.Commits().Proceed(m.ctx, func(ctx context.Context, tx *taskdb.Tx, stored *task.Record) error {
		above, err := lockCaps(ctx, tx, stored)
		if caps := append(task.CapsAmong(stored), above...); len(caps) > 0 {
			tightest = caps.Tightest()
		}
		return err
	})
	if tightest == nil || err != nil {
		return nil, err
	}
	// A retry can put a cap over a task that was accepted without one.
	if err := m.kinds.Of(t).CheckCap(t); err != nil {
		return nil, kind.Fail(api.FailBudget, err.Error())
	}
	if tightest.Cost.Left() <= 0 {
		return nil, exhausted(tightest, "nothing is left for it to spend")
	}
	return new(tightest.Cost.Left()), nil
}

// Report implements [kind.Meter].
func (m *meter) Report(total int64, passed func(failure error)) {
	m.attempt.Commits().Soon(func(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
		above, err := lockCaps(ctx, tx, &r.Record)
		if err != nil {
			return err
		}
		for _, ancestor := range above {
			ancestor.Cost.Known = new(ancestor.Cost.Spent() + total - r.Cost.Spent())
		}
		r.Cost.Known = &total
		caps := append(task.CapsAmong(&r.Record), above...)
		if len(caps) > 0 && caps.Tightest().Cost.Left() < 0 {
			failure := exhausted(caps.Tightest(), "it was ended, because the cost that it reported passed a cap")
			tx.AfterCommit(func() { passed(failure) })
		}
		return nil
	})
}

// countCosts gives each task whose attempt or poll ends the cost that the ledger has for it. However the attempt ended, even
// by a crash, only the holds of calls that were made, and whose cost is unknown, stay.
func (b *Billing) countCosts(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	var ended []*taskdb.Row
	var ids []string
	for _, r := range rows {
		if r.LosesWorker() && b.kinds.Of(&r.Record).Quote != nil {
			ended = append(ended, r)
			ids = append(ids, r.ID)
		}
	}
	costs, err := ledger.Costs(ctx, tx, ids)
	if err != nil {
		return err
	}
	for _, r := range ended {
		r.Cost.Known = costs[r.ID].Known
		for callID := range r.Cost.Holds {
			if !slices.Contains(costs[r.ID].Unknown, callID) {
				r.Cost.SetHold(callID, 0)
			}
		}
		r.Cost.Unsettled = min(r.Cost.Unsettled, r.Cost.Held)
		if r.RemoteWork == "" { // Otherwise that will yet report its cost.
			r.Cost.Unsettled = r.Cost.Held
		}
	}
	return nil
}
