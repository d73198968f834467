package billing

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// creditWait is how long a worker is kept while other calls hold the credits.
const creditWait = 5 * time.Second

// whileHeld spaces the attempts that follow that wait. Between them the task holds no worker.
var whileHeld = task.RetryPolicy{Retries: task.Unlimited, FirstWait: time.Second, Factor: 2, LongestWait: 5 * time.Minute}

type meter struct {
	*Billing

	ctx     context.Context
	attempt kind.Attempt
}

// Meter implements [kind.Meters].
func (b *Billing) Meter(ctx context.Context, a kind.Attempt) kind.Meter {
	return &meter{Billing: b, ctx: ctx, attempt: a}
}

func (m *meter) Reserve(callID string, price ledger.Price) error {
	return m.reserving(callID, price, creditWait, func(context.Context, *taskdb.Tx, *task.Record) error { return nil })
}

func (m *meter) Begin(call ledger.Call, price ledger.Price) error {
	return m.begin(call, price, creditWait)
}

func (m *meter) TryBegin(call ledger.Call, price ledger.Price) error {
	err := m.begin(call, price, 0)
	if errors.As(err, new(*kind.Later)) {
		return kind.ErrNotNow
	}
	return err
}

func (m *meter) begin(call ledger.Call, price ledger.Price, patience time.Duration) error {
	recorded := false
	err := m.reserving(call.ID, price, patience, func(ctx context.Context, tx *taskdb.Tx, t *task.Record) error {
		recorded = true
		return ledger.Begin(ctx, tx, &t.Task, call, m.tasks.Now())
	})
	if err != nil && recorded { // The call may be in the ledger, but is not sent.
		m.record(ledger.Outcome{CallID: call.ID, Free: true})
	}
	return err
}

// reserving runs step in the transaction that reserves for a call. It waits a little for credits that other calls hold.
func (m *meter) reserving(callID string, price ledger.Price, patience time.Duration, step kind.Step) error {
	t := m.attempt.Task()
	var refusal error
	reserve := func(ctx context.Context, tx *taskdb.Tx, t *task.Record) (err error) {
		refusal = nil
		if price != nil {
			refusal, err = m.reserve(ctx, tx, t, callID, price)
		}
		if refusal != nil || err != nil {
			return err
		}
		return step(ctx, tx, t)
	}
	// A call that gives credits back also ends its attempt, which is an event.
	_, err := m.tasks.Until(m.ctx, access.Caller{}, patience, []taskdb.Topic{taskdb.TopicEvents(t.WorkspaceID)}, func(ctx context.Context) (bool, error) {
		err := m.attempt.Commits().Proceed(ctx, reserve)
		return !errors.Is(refusal, ledger.ErrHeld), err
	})
	switch {
	case m.ctx.Err() != nil:
		return context.Cause(m.ctx)
	case err != nil:
		return err
	case errors.Is(refusal, ledger.ErrHeld):
		wait, _ := whileHeld.Next(t.Attempts)
		return &kind.Later{At: new(m.tasks.Now().Add(wait)), Why: "waiting for credits that are held for other calls"}
	case errors.As(refusal, new(capHeld)):
		return &kind.Later{At: new(m.tasks.Now().Add(unwokenWait)), Why: refusal.Error()}
	case api.CodeOf(refusal) == api.CodeBudgetExhausted:
		return kind.Fail(api.FailBudget, refusal.Error())
	}
	return refusal
}

// reserve holds the most that a call can cost, of its workspace's credits and under its caps, or else of neither. It can be repeated.
func (m *meter) reserve(ctx context.Context, tx *taskdb.Tx, t *task.Record, callID string, price ledger.Price) (refusal, err error) {
	pays, err := m.paysWithCredits(ctx, tx, t)
	if err != nil {
		return nil, err
	}
	r := &reservation{task: t, callID: callID}
	r.above, err = lockCaps(ctx, tx, t)
	if err != nil {
		return nil, err
	}
	r.hold(0)
	t.Cost.Wait = nil
	capped := len(r.caps()) > 0
	if capped {
		price = r.within(price)
	}
	switch {
	case pays:
		refusal, err = ledger.Reserve(ctx, tx, &t.Task, callID, withCredit(price))
	case capped:
		_, refusal = price(math.MaxInt64)
	}
	if refusal == nil {
		r.hold(r.most)
	}
	return refusal, err
}

func (m *meter) End(outcome ledger.Outcome) {
	if errors.Is(context.Cause(m.ctx), kind.ErrStopped) {
		outcome.Fault = "" // We hung up.
	}
	m.record(outcome)
	m.callEnded(outcome)
}

func (m *meter) record(outcome ledger.Outcome) {
	m.attempt.Commits().WithNext(func(ctx context.Context, tx *taskdb.Tx, t *task.Record) error {
		pays, err := m.prepareToPay(ctx, tx, t)
		if pays {
			err = ledger.Charge(ctx, tx, outcome)
		}
		if err != nil {
			return err
		}
		return ledger.End(ctx, tx, &t.Task, outcome, m.tasks.Now())
	})
}
