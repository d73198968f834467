// Package planner chooses when a task with a deadline starts, and moves it when the forecast changes.
package planner

import (
	"cmp"
	"context"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/carbon"
	"github.com/longrein/longrein/internal/carbon/region"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	// ReplanEvery is well within the time for which a forecast is cached.
	ReplanEvery = 3 * time.Minute
	replanPage  = 200
	// usualNeed is the time left for a task that has no timeout to go by.
	usualNeed = 15 * time.Minute
)

// Grid chooses a slot. Without real data it gives no forecast, and a choice to start as soon as the work may.
type Grid interface {
	Plan(ctx context.Context, region string, req carbon.Request) (carbon.Choice, *api.Forecast, error)
}

// Planner is the feature.
type Planner struct {
	tasks *taskdb.DB
	kinds kind.Set
	grid  Grid
}

// New returns the feature.
func New(tasks *taskdb.DB, kinds kind.Set, grid Grid) *Planner {
	return &Planner{tasks: tasks, kinds: kinds, grid: grid}
}

// Region returns the code of the grid that a caller named.
func (*Planner) Region(name string) (string, error) {
	grid, err := region.Parse(name)
	if err != nil {
		return "", refuse.Invalid("region", "%v", err)
	}
	return grid.Code, nil
}

// Plan chooses the start of a task from its times. It may wait for a grid feed,
// so it is never called in a transaction.
func (p *Planner) Plan(ctx context.Context, t *task.Record) (plan task.Plan, err error) {
	now := p.tasks.Now()
	req := carbon.Request{Now: now, Need: cmp.Or(task.Seconds(t.TimeoutS), usualNeed), Seed: t.InputHash + t.Title}
	req.Waits = len(t.Job.Awaiting) > 0
	earliest := now
	reason := "It starts as soon as it can, because it has no deadline."
	if t.RunAt != nil && t.RunAt.After(now) {
		earliest = *t.RunAt
		plan.Start = t.RunAt
		req.Earliest = earliest
		reason = "It is put off only to the time that it was given, because it has no deadline."
	}
	var route kind.Route
	estimator := p.kinds.Of(t).Estimator
	if estimator != nil {
		route, err = estimator.Route(t, earliest)
		if err != nil {
			return plan, err
		}
	}
	plan.Schedule = &api.Schedule{Via: route.Via, Reason: cmp.Or(route.NoSlot, reason)}

	var forecast *api.Forecast
	choosing := t.Deadline != nil && route.NoSlot == ""
	if choosing || route.NeedsGrid {
		// With no choice to make, the only slot on offer is the one that it starts in.
		req.Deadline = earliest
		if choosing {
			req.Deadline = *t.Deadline
		}
		var choice carbon.Choice
		choice, forecast, err = p.grid.Plan(ctx, cmp.Or(t.Region, route.Region), req)
		if err != nil {
			return plan, err
		}
		if choosing {
			plan.Schedule.Reason = choice.Reason
		}
		if route.NoSlot == "" && forecast != nil {
			follow(&plan, choice, forecast)
		}
	}
	if estimator != nil {
		plan.Schedule.Estimate, err = estimator.Estimate(t, plan.Schedule, forecast)
	}
	return plan, err
}

// follow puts the grid's choice into a plan.
func follow(plan *task.Plan, choice carbon.Choice, forecast *api.Forecast) {
	plan.Start = task.Instant(&choice.Start)
	if choice.AtOnce {
		plan.Start = nil
	}
	s := plan.Schedule
	s.Region, s.GridSource, s.Signal, s.Basis = forecast.Region, forecast.Source, forecast.Signal, forecast.Basis
	s.Slot, s.Current, s.SavingPct = choice.Slot, choice.Current, choice.SavingPct
	for _, option := range choice.Alternatives {
		plan.Alternatives = append(plan.Alternatives, api.Alternative{ScheduledFor: option.Start, Slot: option.Slot, SavingPct: option.SavingPct})
	}
}

// Replan moves the tasks that wait for a slot, if the forecast now favours
// another. Where there is no forecast now, a plan stands.
func (p *Planner) Replan(ctx context.Context) error {
	for after := ""; ; {
		// Other nodes plan too, but each by its own settings; a pinned task is its node's.
		page, err := taskdb.Load(ctx, p.tasks.Reader(), taskdb.SelectWhole+`t.status = 'scheduled' AND t.attempts = 0 AND t.deadline IS NOT NULL
			AND t.pin IN ('', $1) AND t.id > $2 ORDER BY t.id LIMIT $3`, p.tasks.Node, after, replanPage)
		if err != nil || len(page) == 0 {
			return err
		}
		after = page[len(page)-1].ID
		for _, seen := range page {
			if err := p.replanOne(ctx, seen); err != nil {
				return err
			}
		}
	}
}

func (p *Planner) replanOne(ctx context.Context, seen *taskdb.Row) error {
	if p.kinds[seen.Kind] == nil || seen.Plan == nil {
		return nil
	}
	// The same grid as before, whatever the default has become. A budget that can
	// no longer be met is no reason to stay in a dirtier slot, so its error is dropped.
	draft := seen.Record
	draft.Region = cmp.Or(draft.Region, seen.Plan.Region)
	plan, _ := p.Plan(ctx, &draft)
	if plan.Schedule == nil || !seen.WouldMove(plan.Schedule) {
		return ctx.Err()
	}
	return p.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		r, err := taskdb.LoadOne(ctx, tx, taskdb.SelectWithoutInput+`t.id = $1`+tx.Lock(), seen.ID)
		if r == nil || !r.UpdatedAt.Equal(seen.UpdatedAt) {
			return err
		}
		r.Replan(plan.Start, plan.Schedule, p.tasks.Now())
		return tx.Save(ctx, r)
	})
}
