// Package billing records each task's calls to providers in the ledger, and pays for them from its workspace's credits.
package billing

import (
	"context"

	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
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
	tasks.Add(taskdb.Hooks{Allow: b.allow, AfterSave: b.closeHolds})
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
	return b.kinds.Of(&r.Record).Afford(&r.Record, credits.AvailableMicros+credits.HeldMicros)
}

// closeHolds deals with the credits that an attempt still holds when it ends.
func (b *Billing) closeHolds(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	for _, r := range rows {
		if !r.LosesWorker() {
			continue
		}
		pays, err := b.paysWithCredits(ctx, tx, &r.Record)
		if pays {
			err = ledger.CloseHolds(ctx, tx, r.ID, r.RemoteWork != "")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type meteredKey struct{ workspace string }

// paysWithCredits is false for most tasks, so a transaction asks once for each workspace.
func (b *Billing) paysWithCredits(ctx context.Context, q store.Querier, t *task.Record) (bool, error) {
	if b.kinds.Of(t).Afford == nil {
		return false, nil
	}
	load := func() (bool, error) { return ledger.Metered(ctx, q, t.WorkspaceID) }
	if tx, ok := q.(*taskdb.Tx); ok {
		return taskdb.Memo(tx, meteredKey{t.WorkspaceID}, load)
	}
	return load()
}
