package cli

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

const nothingStored = "This was a dry run: nothing was stored."

// plan answers a dry run. That has no id, so a quiet one only checks.
func (a *app) plan(ctx context.Context, req api.SubmitRequest, quiet bool) error {
	plan, err := a.client.Plan(ctx, req)
	if err != nil || quiet {
		return err
	}
	a.printPlan(plan, req)
	return nil
}

func (a *app) printPlan(plan api.Plan, req api.SubmitRequest) {
	a.result(wire.PlanReply{Plan: plan}, func() {
		if plan.Earlier != nil {
			a.stdout.line(plain(plan.Reason))
			return
		}
		var f facts
		f.add("Would run", plain(plan.Title))
		f.add("Name", plain(req.Name))
		f.add("Kind", plan.Kind)
		f.addInput(plan.Input)
		f.add("Needs", plain(words.After(dependencies(req))))
		f.add("Starts", a.plannedStart(plan, req))
		f.addSchedule(&plan.Schedule)
		f.addTotals(plan)
		f.add("Deadline", a.instant(plan.Deadline))
		f.add("Timeout", timeout(plan.TimeoutS))
		a.stdout.facts(f)
		a.stderr.line(nothingStored)
	})
}

// dependencies returns a request's, with the one that its input implies.
func dependencies(req api.SubmitRequest) []api.Dependency {
	for _, dep := range req.After {
		if strings.EqualFold(dep.ID, req.InputFrom) {
			return req.After
		}
	}
	if req.InputFrom == "" {
		return req.After
	}
	return append([]api.Dependency{{ID: req.InputFrom}}, req.After...)
}

func (a *app) plannedStart(plan api.Plan, req api.SubmitRequest) string {
	const afterOthers = "once the tasks before it allow"
	switch waits := len(dependencies(req)) > 0; {
	case waits && plan.ScheduledFor != nil:
		return afterOthers + ", and not before " + a.instant(plan.ScheduledFor)
	case waits:
		return afterOthers
	case plan.ScheduledFor != nil:
		return a.instant(plan.ScheduledFor)
	}
	return "now"
}

// addTotals adds what a group would use, and how a cap would hold it back.
func (f *facts) addTotals(plan api.Plan) {
	if plan.Tasks > 0 {
		f.add("Tasks", strconv.Itoa(plan.Tasks))
	}
	total := cmp.Or(plan.Total, new(api.TotalEstimate))
	if total.Answered > 0 {
		f.add("Answered before", words.Count(total.Answered, "row")+", at no further cost")
	}
	if total.Calls > 0 {
		f.add("Estimated total", fmt.Sprintf("%s (%s to %s) for %s",
			dollars(total.CostUSD), dollars(total.LowCostUSD), dollars(total.HighCostUSD), words.Count(total.Calls, "call")))
	}
	if total.BatchCostUSD != nil {
		f.add("With a later deadline", dollars(total.BatchCostUSD)+" in batches, at half the price: give --by more than 24 hours, such as 2d")
	}
	if plan.Rounds > 0 {
		f.add("Under its cap", words.Count(plan.Rounds, "round")+" of calls")
	}
	if plan.Rounds > 1 && plan.Via == api.ViaBatch {
		f.add("", "Each is a batch, which may take a day. A lower --max-tokens makes fewer")
	}
	if plan.NeverFit > 0 {
		f.add("Over its cap", words.Count(plan.NeverFit, "call")+" would fail as "+api.FailBudget+"; raise --max-cost")
	}
}
