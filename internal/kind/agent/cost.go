package agent

import (
	"cmp"
	"context"
	"errors"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

// CostReporter is a [Driver] whose agent may say what its work costs.
type CostReporter interface {
	// ReportsCost is true if the driver calls [Turn.SetThreadCost].
	ReportsCost() bool
}

// checkCap is [kind.Spec.CheckCap].
func (rt *runtime) checkCap(t *task.Record) error {
	in, err := kind.Decode[api.AgentInput](t.Input)
	if err != nil {
		return err
	}
	driver, err := rt.drivers(in.Agent)
	if err != nil {
		return err
	}
	if reporter, ok := driver.(CostReporter); ok && reporter.ReportsCost() {
		return nil
	}
	return refuse.Invalid("max_cost_usd", "%s is not known to report what it costs, so it cannot work under a cap, its own or its job's. "+
		"Start it under none, or use an agent that does, such as claude", driver.Name())
}

// withinCaps does the work, and ends it once the agent reports a cost that is past a cap.
func (rt *runtime) withinCaps(ctx context.Context, r *run) error {
	meter := rt.meters(ctx, r.attempt)
	left, err := meter.CheckRoom()
	if err != nil {
		return err
	}
	if left != nil {
		r.budget = *ledger.USD(left)
	}
	r.spentBefore = *cmp.Or(r.result.CostUSD, new(0.0))
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	r.reportCost = func(usd float64) { meter.Report(task.Micros(usd), end) }
	err = rt.work(ctx, r)
	if left == nil {
		return err
	}
	// The last report counts too, however soon after it the turn has ended.
	_ = r.attempt.Sync(ctx) // If it cannot be stored, nor can the end of the attempt.
	if failure, ok := errors.AsType[*api.Failure](context.Cause(ctx)); ok && failure.Code == api.FailBudget {
		return failure
	}
	return err
}

// Budget is what the caps left when the turn began, in dollars; 0 under none.
// An agent that reports its cost only at the end of a turn should be told.
func (t *Turn) Budget() float64 {
	if t.run.budget == 0 {
		return 0
	}
	const least = 1e-6
	spent := *cmp.Or(t.run.result.CostUSD, new(0.0)) - t.run.spentBefore // in the attempt's earlier turns
	return max(t.run.budget-spent, least)
}
