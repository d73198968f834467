package engine

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/task"
)

// Plan says what [Engine.Submit] would do with a request, and stores nothing. A
// hypothetical task need not be able to run here: its provider may lack a key.
func (e *Engine) Plan(ctx context.Context, c access.Caller, req api.SubmitRequest, hypothetical bool) (api.Plan, error) {
	if hypothetical {
		c.InsideTask = ""
		req.Independent = req.ParentID == ""
	}
	in, err := e.decode(c, req)
	if err != nil {
		return api.Plan{}, err
	}
	if replay, err := e.planReplay(ctx, c, in.key); err != nil || replay.Earlier != nil {
		return replay, err
	}
	d, err := e.design(ctx, c, in, req, hypothetical)
	if err != nil {
		return api.Plan{}, err
	}
	return e.planDraft(ctx, d, hypothetical)
}

// planDraft makes the checks that storing a draft would.
func (e *Engine) planDraft(ctx context.Context, d *Draft, hypothetical bool) (api.Plan, error) {
	check := e.allow
	if hypothetical {
		check = e.checkKeysFree
	}
	for _, m := range d.members {
		m.row.Plan = m.plan.Schedule
		err := check(ctx, e.db.Reader(), m.row)
		if err == nil {
			err = e.checkCappable(ctx, e.db.Reader(), &m.row.Record, m.caps())
		}
		if err != nil {
			return api.Plan{}, m.blame(err)
		}
	}
	r, plan := d.members[0].row, d.members[0].plan
	if d.mayCloseCycle() {
		if err := checkNoCycle(ctx, e.db.Reader(), r.ParentID, d.earlier); err != nil {
			return api.Plan{}, err
		}
	}
	reply := api.Plan{
		Schedule: *plan.Schedule, Kind: r.Kind, Title: r.Title, Input: r.Input, ScheduledFor: plan.Start, Deadline: r.Deadline,
		TimeoutS: r.TimeoutS, Alternatives: plan.Alternatives, Tasks: len(d.members) - 1,
	}
	err := e.planCost(ctx, d, &reply)
	return reply, err
}

// planCost counts on the end of all calls that are under way now.
func (e *Engine) planCost(ctx context.Context, d *Draft, plan *api.Plan) error {
	above, err := storedCaps(ctx, e.db.Reader(), d.members[0].row.Links.Ancestors)
	if err != nil {
		return err
	}
	for _, capped := range above {
		capped.Cost.Held = capped.Cost.Unsettled
	}
	var tasks []task.Planned
	for _, m := range d.members {
		tasks = append(tasks, task.Planned{Record: &m.row.Record, Caps: append(m.caps(), above...)})
	}
	return e.opts.Planner.AddUp(plan, tasks)
}

// caps returns those of a member and of its groups in the draft.
func (m *member) caps() task.Caps {
	if m == nil {
		return nil
	}
	return append(task.CapsAmong(&m.row.Record), m.parent.caps()...)
}
