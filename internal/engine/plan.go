package engine

import (
	"cmp"
	"context"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
)

// Planner chooses when work with a deadline starts. Without real data it gives no
// forecast, and a choice to start as soon as the work may.
type Planner interface {
	Plan(ctx context.Context, region string, req carbon.Request) (carbon.Choice, *api.Forecast, error)
}

const (
	// usualNeed is the time left for a task that has no timeout to go by.
	usualNeed = 15 * time.Minute
	// replanEvery is well within the time for which a forecast is cached.
	replanEvery = 3 * time.Minute
	replanPage  = 200
)

// planned is a start and how it was chosen.
type planned struct {
	start        *time.Time // nil for at once
	schedule     *api.Schedule
	alternatives []api.Alternative
}

// plan chooses the start of a task from its times. It may wait for a grid feed,
// so it is never called in a transaction.
func (e *Engine) plan(ctx context.Context, t *task.Record) (p planned, err error) {
	now := e.now()
	req := carbon.Request{Now: now, Need: cmp.Or(seconds(t.TimeoutS), usualNeed), Seed: t.InputHash + t.Title}
	if t.RunAt != nil && t.RunAt.After(now) {
		p.start, req.Earliest = t.RunAt, *t.RunAt
	}
	var way kind.Way
	estimator, estimates := e.kinds[t.Kind].Kind.(kind.Estimator)
	if estimates {
		way, err = estimator.Way(t, *cmp.Or(p.start, &now))
		if err != nil {
			return p, err
		}
	}
	p.schedule = &api.Schedule{Via: way.Via, Reason: "It starts now, because it has no deadline."}
	if p.start != nil {
		p.schedule.Reason = "It starts at run_at, because it has no deadline."
	}
	p.schedule.Reason = cmp.Or(way.NoSlot, p.schedule.Reason)

	var forecast *api.Forecast
	if choosing := t.Deadline != nil && way.NoSlot == ""; choosing || way.NeedsGrid {
		// With no choice to make, the only slot on offer is the one that it starts in.
		req.Deadline = *cmp.Or(p.start, &now)
		if choosing {
			req.Deadline = *t.Deadline
		}
		var choice carbon.Choice
		choice, forecast, err = e.opts.Planner.Plan(ctx, cmp.Or(t.Region, way.Region), req)
		if err != nil {
			return p, err
		}
		if choosing {
			p.schedule.Reason = choice.Reason
		}
		if way.NoSlot == "" {
			p.take(choice, forecast)
		}
	}
	if estimates {
		p.schedule.Estimate, err = estimator.Estimate(t, p.schedule, forecast)
	}
	return p, err
}

func (p *planned) take(choice carbon.Choice, forecast *api.Forecast) {
	if forecast == nil {
		return
	}
	p.start = task.Instant(&choice.Start)
	if choice.AtOnce {
		p.start = nil
	}
	s := p.schedule
	s.Region, s.GridSource, s.Signal, s.Basis = forecast.Region, forecast.Source, forecast.Signal, forecast.Basis
	s.Slot, s.Current, s.SavingPct = choice.Slot, choice.Current, choice.SavingPct
	for _, option := range choice.Alternatives {
		p.alternatives = append(p.alternatives, api.Alternative{ScheduledFor: option.Start, Slot: option.Slot, SavingPct: option.SavingPct})
	}
}

// worthKeeping returns the schedule unless it says no more than the task's own times.
func (p *planned) worthKeeping(t *task.Record) *api.Schedule {
	if t.Deadline == nil && p.schedule.Estimate == nil {
		return nil
	}
	return p.schedule
}

// replan moves the tasks that wait for a slot, if the forecast now favours
// another. Where there is no forecast now, a plan stands.
func (e *Engine) replan(ctx context.Context) error {
	for after := ""; ; {
		// Other nodes plan too, but each by its own settings; a pinned task is its node's.
		page, err := loadAll(ctx, e.db.Reader(), selectFull+`t.status = 'scheduled' AND t.attempts = 0 AND t.deadline IS NOT NULL
			AND t.pin IN ('', $1) AND t.id > $2 ORDER BY t.id LIMIT $3`, e.opts.Node, after, replanPage)
		if err != nil || len(page) == 0 {
			return err
		}
		after = page[len(page)-1].ID
		for _, seen := range page {
			if err := e.replanOne(ctx, seen); err != nil {
				return err
			}
		}
	}
}

func (e *Engine) replanOne(ctx context.Context, seen *row) error {
	if e.kinds[seen.Kind] == nil || seen.Plan == nil {
		return nil
	}
	// The same grid as before, whatever the default has become. A budget that can
	// no longer be met is no reason to stay in a dirtier slot, so its error is dropped.
	draft := seen.Record
	draft.Region = cmp.Or(draft.Region, seen.Plan.Region)
	p, _ := e.plan(ctx, &draft)
	if p.schedule == nil || !seen.WouldMove(p.schedule) {
		return ctx.Err()
	}
	return e.write(ctx, func(ctx context.Context, tx *txn) error {
		r, err := loadOne(ctx, tx, selectBare+`t.id = $1`+tx.lock(), seen.ID)
		if r == nil || !r.UpdatedAt.Equal(seen.UpdatedAt) {
			return err
		}
		r.Replan(p.start, p.schedule, e.now())
		return tx.save(ctx, r)
	})
}
