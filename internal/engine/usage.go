package engine

import (
	"cmp"
	"context"
	"errors"

	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
)

func (a *attempt) BeginCall(ctx context.Context, call ledger.Call) error {
	var refusal error
	err := a.e.persist(ctx, "record a call", func() error {
		refusal = kind.ErrStopped // unless the attempt still has its claim
		return a.commit(ctx, func(ctx context.Context, tx *txn, r *row) (err error) {
			if r.Stop != nil {
				return nil
			}
			refusal, err = sponsored(ctx, tx, r)
			if refusal != nil || err != nil {
				return err
			}
			return ledger.Begin(ctx, tx, &r.Task, call, a.e.now())
		})
	})
	refusal = cmp.Or(context.Cause(ctx), err, refusal)
	if refusal != nil {
		a.keepOutcome(ledger.Outcome{CallID: call.ID, Free: true}) // It may have been recorded, but is not sent.
	}
	return refusal
}

func (a *attempt) EndCall(outcome ledger.Outcome) {
	if outcome.Fault != "" && errors.Is(context.Cause(a.ctx), kind.ErrStopped) {
		outcome.Fault = "" // We hung up.
	}
	a.keepOutcome(outcome)
	a.e.opts.Observer.CallEnded(outcome)
}

func (a *attempt) keepOutcome(outcome ledger.Outcome) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.outcomes = append(a.outcomes, outcome)
}

func (a *attempt) recordOutcomes(ctx context.Context, tx *txn, outcomes []ledger.Outcome) error {
	for _, outcome := range outcomes {
		metered, err := tx.metered(ctx, &a.task.Task)
		if metered {
			err = ledger.Charge(ctx, tx, outcome)
		}
		if err == nil {
			err = ledger.End(ctx, tx, &a.task.Task, outcome, a.e.now())
		}
		if err != nil {
			return err
		}
	}
	return nil
}
