// Package billing records each task's calls to providers in the ledger, keeps them within the task's caps,
// and pays for them from its workspace's credits.
package billing

import (
	"context"
	"errors"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Billing is the feature.
type Billing struct {
	tasks     *taskdb.DB
	kinds     kind.Set
	callEnded func(ledger.Outcome)
}

// New adds the feature. callEnded is told of each call that was sent, and must not block.
func New(tasks *taskdb.DB, kinds kind.Set, callEnded func(ledger.Outcome)) *Billing {
	b := &Billing{tasks: tasks, kinds: kinds, callEnded: callEnded}
	tasks.Add(
		taskdb.Hooks{Allow: b.allow, BeforeSave: b.countCosts, AfterSave: b.closeHolds},
		taskdb.Hooks{BeforeSave: dropWaits, AfterSave: b.moveLines},
	)
	return b
}

// allow refuses paid work that its workspace could not pay for.
func (b *Billing) allow(ctx context.Context, q store.Querier, r *taskdb.Row) error {
	if !r.BecomesLive() {
		return nil
	}
	pays, err := b.paysWithCredits(ctx, q, &r.Record)
	if !pays || err != nil {
		return err
	}
	credits, err := ledger.Balance(ctx, q, r.WorkspaceID)
	if err != nil {
		return err
	}
	quote, err := b.kinds.Of(&r.Record).Quote(&r.Record)
	if err != nil {
		return err
	}
	_, err = withCredit(quote.Price)(credits.AvailableMicros + credits.HeldMicros)
	return err
}

// withCredit words the refusals of a call that credits must pay for.
func withCredit(price ledger.Price) ledger.Price {
	return func(credit int64) (int64, error) {
		most, err := price(credit)
		if model, ok := errors.AsType[ledger.Unpriced](err); ok {
			return 0, refuse.With(api.CodeBudgetExhausted,
				"this workspace pays with credits, and %v to charge. Choose another model, or give it a price in the server's models.toml.", model)
		}
		if least, ok := errors.AsType[ledger.TooDear](err); ok {
			return 0, refuse.With(api.CodeBudgetExhausted, `%v, and the workspace has %s of credits left. `+
				`On the server, "longrein credits grant NAME DOLLARS" adds more; a lower max_tokens needs less.`, least, ledger.Dollars(credit))
		}
		return most, err
	}
}

// closeHolds deals with the credits that an attempt still holds when it ends.
func (b *Billing) closeHolds(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	for _, r := range rows {
		if !r.LosesWorker() {
			continue
		}
		pays, err := b.prepareToPay(ctx, tx, &r.Record)
		if pays {
			err = ledger.CloseHolds(ctx, tx, r.ID, r.RemoteWork != "")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// prepareToPay is paysWithCredits for one who will then lock the credits. A task's ancestors are always locked before those.
func (b *Billing) prepareToPay(ctx context.Context, tx *taskdb.Tx, t *task.Record) (bool, error) {
	pays, err := b.paysWithCredits(ctx, tx, t)
	if pays {
		_, err = lockCaps(ctx, tx, t)
	}
	return pays && err == nil, err
}

type meteredKey struct{ workspace string }

// paysWithCredits is false for most tasks, so a transaction asks once for each workspace.
func (b *Billing) paysWithCredits(ctx context.Context, q store.Querier, t *task.Record) (bool, error) {
	if b.kinds.Of(t).Quote == nil {
		return false, nil
	}
	load := func() (bool, error) { return ledger.Metered(ctx, q, t.WorkspaceID) }
	if tx, ok := q.(*taskdb.Tx); ok {
		return taskdb.Memo(tx, meteredKey{t.WorkspaceID}, load)
	}
	return load()
}
