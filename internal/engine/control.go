package engine

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

// Retry queues a failed task for its next attempt, under the same id.
func (e *Engine) Retry(ctx context.Context, c access.Caller, name string) (api.Task, error) {
	return e.control(ctx, c, name, func(ctx context.Context, tx *txn, r *row) error {
		// The attempt's receipt was waiting for its work outside, which the next one takes over.
		if task.CanRetry(r.Status) && !r.Closed() {
			if err := tx.issueReceipts(ctx, []*row{r}); err != nil {
				return err
			}
		}
		if err := r.Retry(c.Account, e.now()); err != nil {
			return err
		}
		return tx.checkNew(ctx, c, r)
	})
}

// Expedite queues a scheduled task now.
func (e *Engine) Expedite(ctx context.Context, c access.Caller, name string) (api.Task, error) {
	return e.control(ctx, c, name, func(_ context.Context, _ *txn, r *row) error {
		return r.Expedite(c.Account, e.now())
	})
}

// Reschedule gives a scheduled or queued task new times.
func (e *Engine) Reschedule(ctx context.Context, c access.Caller, name string, req api.RescheduleRequest) (api.Task, error) {
	for {
		// Planning may wait for a feed, so it is done on a copy, outside the transaction.
		draft, err := find(ctx, e.db.Reader(), selectFull, c.Workspace, name, "")
		if err == nil {
			err = e.mayControl(c, draft)
		}
		if err == nil {
			err = draft.Retime(req, e.now())
		}
		if err != nil {
			return api.Task{}, err
		}
		p, err := e.plan(ctx, &draft.Record)
		if err != nil {
			return api.Task{}, err
		}
		overtaken := false
		t, err := e.control(ctx, c, name, func(_ context.Context, _ *txn, r *row) error {
			overtaken = !r.UpdatedAt.Equal(draft.UpdatedAt)
			if !overtaken {
				r.RunAt, r.Deadline = draft.RunAt, draft.Deadline
				r.Reschedule(p.start, p.worthKeeping(&r.Record), c.Account, e.now())
			}
			return nil
		})
		if !overtaken || err != nil {
			return t, err
		}
	}
}

// Steer stores more instructions for a live task, and tells its worker.
func (e *Engine) Steer(ctx context.Context, c access.Caller, name, prompt string) (api.Task, error) {
	return e.control(ctx, c, name, func(_ context.Context, tx *txn, r *row) error {
		k, ok := e.kinds[r.Kind].Kind.(kind.Steerable)
		if !ok {
			return refuse.Invalid("id", "%s is a %s task, which cannot be steered; cancel it and start another", r.ShortID, r.Kind)
		}
		if err := r.Steer(prompt, c.Account, e.now()); err != nil {
			return err
		}
		tx.publish(topicAttempt(r.Claim))
		return k.CheckSteer(&r.Record)
	})
}

// control applies a rule that makes work happen, which needs the same right as
// starting that work.
func (e *Engine) control(ctx context.Context, c access.Caller, name string, rule func(context.Context, *txn, *row) error) (api.Task, error) {
	r, err := e.change(ctx, c, name, func(ctx context.Context, tx *txn, r *row) error {
		if err := e.mayControl(c, r); err != nil {
			return err
		}
		if err := e.CheckRoom(ctx, tx, c.Account, r.WorkspaceID, 0); err != nil {
			return err
		}
		r.Sponsor = c.Account
		return rule(ctx, tx, r)
	})
	if err != nil {
		return api.Task{}, err
	}
	return e.present(r), nil
}
