package engine

import (
	"cmp"
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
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
	d, err := e.design(ctx, c, in, &member{req: req}, hypothetical)
	if err != nil {
		return api.Plan{}, err
	}
	if live, err := e.liveRepeat(ctx, e.db.Reader(), d.members[0].row); live != nil || err != nil {
		return e.planOfRepeat(c, live, "was started by the same request"), err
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

// capsAbove returns the caps that a draft would be under, once all calls that are under way now have ended.
func (e *Engine) capsAbove(ctx context.Context, d *Draft) (task.Caps, error) {
	above, err := storedCaps(ctx, e.db.Reader(), d.members[0].row.Links.Ancestors)
	for _, capped := range above {
		capped.Cost.Held = capped.Cost.Unsettled
	}
	return above, err
}

func (e *Engine) planCost(ctx context.Context, d *Draft, plan *api.Plan) error {
	above, err := e.capsAbove(ctx, d)
	if err != nil {
		return err
	}
	var tasks []task.Planned
	for _, m := range d.members {
		tasks = append(tasks, task.Planned{Record: &m.row.Record, Caps: append(m.caps(), above...)})
	}
	return e.opts.Planner.AddUp(plan, tasks)
}

// caps returns the caps of a member and of its groups in the draft.
func (m *member) caps() task.Caps {
	if m == nil {
		return nil
	}
	return append(task.CapsAmong(&m.row.Record), m.parent.caps()...)
}

// PlanRows is [Engine.Plan] for a group of rows, a page at a time. The plan of the last page is that of the whole.
func (e *Engine) PlanRows(ctx context.Context, c access.Caller, req api.PlanRowsRequest) (api.Plan, error) {
	plan, err := e.Plan(ctx, c, req.Group, false)
	if plan.Earlier != nil || err != nil {
		return plan, err
	}
	in, err := e.decode(c, req.Group)
	if err != nil {
		return plan, err
	}
	d, err := e.design(ctx, c, in, &member{req: req.Group}, false)
	if err != nil {
		return plan, err
	}
	group := d.members[0].row
	if !group.Links.Tends {
		return plan, refuse.Invalid("group", "takes no rows; give a group whose input has rows")
	}
	group.Open(nil, c.Account, e.now())
	page, last, err := e.designPage(ctx, c, group, req.RowsRequest)
	if err != nil {
		return plan, err
	}
	caps, err := e.capsAbove(ctx, d)
	if err != nil {
		return plan, err
	}
	caps = append(caps, d.members[0].caps()...)
	var tasks []*task.Record
	var planned []task.Planned
	for _, m := range page.members {
		if err := e.checkCappable(ctx, e.db.Reader(), &m.row.Record, caps); err != nil {
			return plan, err
		}
		tasks = append(tasks, &m.row.Record)
		planned = append(planned, task.Planned{Record: &m.row.Record, Caps: caps})
	}
	answered, err := in.kind.Rows.Answered(ctx, &group.Record, tasks)
	if err != nil {
		return plan, err
	}
	first := page.members[0].plan
	plan.Schedule = *first.Schedule
	plan.Estimate = nil
	plan.ScheduledFor = cmp.Or(first.Start, plan.ScheduledFor)
	plan.Tasks = req.Offset + len(tasks)
	plan.Total = req.Before
	err = e.opts.Planner.AddRows(&plan, planned, answered, last)
	return plan, err
}
