package prompt

import (
	"cmp"
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// answerStart is [kind.Spec.OutputStart].
func answerStart(t *task.Record) int64 {
	result, _ := kind.Decode[api.PromptResult](t.Result) // One that cannot be read has made no call.
	return result.AnswerOffset
}

// estimateAgain counts another task's output, which was not known when this one was planned.
// It fails a call that is then over its carbon budget.
func (r *run) estimateAgain(ctx context.Context) error {
	r.state.BriefBytes = len(r.brief)
	r.keep()
	if r.task.Plan == nil {
		return nil
	}
	plan := *r.task.Plan
	var forecast *api.Forecast
	if plan.Slot != nil || r.in.CarbonBudgetG > 0 {
		model, _ := r.k.model(r.result.Provider, r.result.Model) // Estimate reports the same fault.
		if found, err := r.k.grid.Forecast(ctx, cmp.Or(plan.Region, r.task.Region, model.Region)); err == nil {
			forecast = &found
		}
	}
	if forecast == nil {
		plan.Slot = nil
	}
	estimate, err := r.k.Estimate(r.a.Task(), &plan, forecast)
	r.a.Commits().Soon(func(_ context.Context, _ *taskdb.Tx, row *taskdb.Row) error {
		if row.Plan != nil && estimate != nil {
			row.Plan = new(*row.Plan)
			row.Plan.Estimate = estimate
		}
		return nil
	})
	if err != nil {
		return kind.Fail(api.FailInputFrom, "with the output of the earlier task, "+err.Error())
	}
	return nil
}
