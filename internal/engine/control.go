package engine

import (
	"context"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Retry queues a failed task for its next attempt, under the same id. Those that failed because it did wait for it again.
func (e *Engine) Retry(ctx context.Context, c access.Caller, name string, req api.RetryRequest) (api.Task, error) {
	maxCost, err := task.ParseCap(req.MaxCostUSD)
	if err != nil {
		return api.Task{}, err
	}
	failed, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectSmall, c.Workspace, name, "")
	if err != nil {
		return api.Task{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, writeTimeoutFor(failed.ChildCount()))
	defer cancel()
	return e.control(ctx, c, name, func(_ *taskdb.Tx, r *taskdb.Row) error {
		if err := setCap(c, &r.Record, maxCost); err != nil {
			return err
		}
		return r.Retry(c.Account, e.now())
	})
}

// Expedite queues a scheduled task now.
func (e *Engine) Expedite(ctx context.Context, c access.Caller, name string) (api.Task, error) {
	return e.control(ctx, c, name, func(_ *taskdb.Tx, r *taskdb.Row) error {
		return r.Expedite(c.Account, e.now())
	})
}

// Reschedule gives a scheduled or queued task new times.
func (e *Engine) Reschedule(ctx context.Context, c access.Caller, name string, req api.RescheduleRequest) (api.Task, error) {
	for {
		// Planning may wait for a feed, so it is done on a copy, outside the transaction.
		draft, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectWhole, c.Workspace, name, "")
		if err == nil {
			err = e.mayControl(c, draft)
		}
		if err == nil {
			err = draft.Retime(req, e.now())
		}
		if err != nil {
			return api.Task{}, err
		}
		plan, err := e.plan(ctx, &draft.Record)
		if err != nil {
			return api.Task{}, err
		}
		overtaken := false
		t, err := e.control(ctx, c, draft.ID, func(_ *taskdb.Tx, r *taskdb.Row) error {
			overtaken = !r.UpdatedAt.Equal(draft.UpdatedAt)
			if !overtaken {
				r.RunAt, r.Deadline = draft.RunAt, draft.Deadline
				r.Reschedule(plan.Start, plan.Kept(r.Deadline), c.Account, e.now())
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
	return e.control(ctx, c, name, func(tx *taskdb.Tx, r *taskdb.Row) error {
		k := e.kinds.Of(&r.Record)
		if k.CheckSteer == nil {
			return refuse.Invalid("id", "%s is a %s task, which cannot be steered; cancel it and start another", r.ShortID, r.Kind)
		}
		if err := r.Steer(prompt, c.Account, e.now()); err != nil {
			return err
		}
		tx.Publish(taskdb.TopicAttempt(r.Claim))
		return k.CheckSteer(&r.Record)
	})
}

// control applies a rule that makes work happen, which needs the same right as
// starting that work.
func (e *Engine) control(ctx context.Context, c access.Caller, name string, rule func(*taskdb.Tx, *taskdb.Row) error) (api.Task, error) {
	var r *taskdb.Row
	err := e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) (err error) {
		r, err = taskdb.Find(ctx, tx, taskdb.SelectWhole, c.Workspace, name, tx.Lock())
		if err != nil {
			return err
		}
		if err := e.mayControl(c, r); err != nil {
			return err
		}
		r.Caller = c
		r.RequestedBy = c.Account
		if err := rule(tx, r); err != nil || len(r.Events) == 0 && !movesWork(r) {
			return err
		}
		if movesWork(r) {
			if err := e.checkReach(ctx, tx, c, r); err != nil {
				return err
			}
		}
		if r.BecomesLive() {
			return e.together(ctx, tx, func() error { return e.saveRevived(ctx, tx, c, r) })
		}
		if err := e.allow(ctx, tx, r); err != nil {
			return err
		}
		return tx.Save(ctx, r)
	})
	if err != nil {
		return api.Task{}, err
	}
	return e.presentSaved(ctx, c, r), nil
}

// movesWork reports whether a control has changed the task's status or its times.
func movesWork(r *taskdb.Row) bool {
	moves := func(event api.Event) bool { return event.Type == api.EventStatus || event.Type == api.EventRescheduled }
	return r.ScheduledFor != r.Before.ScheduledFor || slices.ContainsFunc(r.Events, moves)
}
