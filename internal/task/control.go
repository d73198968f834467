package task

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

// Actions lists the controls that apply to the task in its status. Its kind, and
// the caller's rights, may rule some of them out.
func (r *Record) Actions() []api.Action {
	actions := r.actionsOfStatus()
	if !r.Pruned && !r.Links.Tends {
		actions = append(actions, api.ActionAgain)
	}
	if r.Question != nil {
		actions = append(actions, api.ActionAnswer)
	}
	if r.Question != nil && r.Question.Type == api.QuestionApproval {
		actions = append(actions, api.ActionAllow)
	}
	return actions
}

func (r *Record) actionsOfStatus() []api.Action {
	stopOrSteer := []api.Action{api.ActionCancel, api.ActionInterrupt, api.ActionSteer}
	switch {
	case r.Status == api.Scheduled && r.ScheduledFor == nil: // It waits only for other tasks.
		return append(stopOrSteer, api.ActionReschedule)
	case r.Status == api.Scheduled:
		return append(stopOrSteer, api.ActionExpedite, api.ActionReschedule)
	case r.Status == api.Queued:
		return append(stopOrSteer, api.ActionReschedule)
	case r.Live():
		return stopOrSteer
	case r.Status == api.Failed && !r.Pruned && !r.Links.Refused:
		return []api.Action{api.ActionRetry}
	}
	return []api.Action{}
}

func (r *Record) takes(action api.Action) bool { return slices.Contains(r.Actions(), action) }

// Retry queues a failed task for its next attempt. If it failed through its children, it only waits for them again.
func (r *Record) Retry(by string, now time.Time) error {
	if r.Links.Refused {
		return refuse.With(api.CodeConflict, "task %s was never accepted, so it cannot be retried. Mend the cause, and run its routine.", r.ShortID)
	}
	if !r.takes(api.ActionRetry) {
		return r.conflict("only a failed task can be retried")
	}
	if r.FailedThroughChildren() {
		r.Reopen(by, now)
		return nil
	}
	r.revive()
	r.unplan("It starts now, because it was retried.")
	r.await(nil, by, "retry", now)
	return nil
}

// revive forgets a failure.
func (r *Record) revive() {
	r.Error = nil
	r.Excused = false
	r.Job.Failures = 0
}

// Expedite queues a scheduled task now.
func (r *Record) Expedite(by string, now time.Time) error {
	if r.Status == api.Scheduled && !r.takes(api.ActionExpedite) {
		return r.conflict("it waits for other tasks, not for a time")
	}
	if !r.takes(api.ActionExpedite) {
		return r.conflict("only a scheduled task can be expedited")
	}
	r.RunAt, r.Activity = nil, nil
	r.unplan("It starts now, because it was expedited.")
	r.await(nil, by, "expedite", now)
	return nil
}

// unplan drops a slot, or a choice to batch, that no longer applies.
func (r *Record) unplan(why string) {
	if r.Plan != nil {
		r.Plan = &api.Schedule{Reason: why, Region: r.Plan.Region, Current: r.Plan.Current}
	}
}

// Retime gives a task that has not started a new earliest start, a new deadline,
// or both. A time that is not given stays as it was. [Record.Reschedule] must follow.
func (r *Record) Retime(req api.RescheduleRequest, now time.Time) error {
	if !r.takes(api.ActionReschedule) {
		return r.conflict("only a scheduled or queued task can be rescheduled")
	}
	if req.RunAt == nil && req.Deadline == nil {
		return refuse.Invalid("run_at", "give run_at, deadline or both")
	}
	if err := CheckTimes(req.RunAt, req.Deadline, now); err != nil {
		return err
	}
	if req.RunAt != nil && req.RunAt.Before(now.Add(-time.Minute)) {
		return refuse.Invalid("run_at", "%s has passed; give a later one, or expedite the task to start it now", req.RunAt.UTC().Format(time.RFC3339))
	}
	// A wait that the work itself asked for, as at a rate limit, outlasts a new deadline.
	if r.Attempts > 0 && r.Activity != nil && r.ScheduledFor != nil {
		r.RunAt = r.ScheduledFor
	}
	r.RunAt = cmp.Or(Instant(req.RunAt), r.RunAt)
	r.Deadline = cmp.Or(Instant(req.Deadline), r.Deadline)
	return checkOrder(r.RunAt, r.Deadline)
}

// Reschedule moves a task to the start that was planned for its new times.
func (r *Record) Reschedule(start *time.Time, plan *api.Schedule, by string, now time.Time) {
	r.Plan, r.Activity = plan, nil
	r.await(start, by, "reschedule", now)
	r.note(api.EventRescheduled, by, "", now)
}

// WouldMove reports whether a fresh plan puts a waiting task in another slot.
// Within its slot a task keeps its place, or tasks would bunch at the slot's start.
func (r *Record) WouldMove(fresh *api.Schedule) bool {
	return fresh.Slot != nil && (r.Plan.Slot == nil || !fresh.Slot.Start.Equal(r.Plan.Slot.Start))
}

// Replan moves a scheduled task because the forecast has changed. Its saving is
// still counted from when it was submitted.
func (r *Record) Replan(start *time.Time, plan *api.Schedule, now time.Time) {
	if first := r.Plan.Current; first != nil && first.Intensity > 0 {
		plan.Current = first
		plan.SavingPct = new(math.Round(1000*(1-plan.Slot.Intensity/first.Intensity)) / 10)
	}
	r.Plan = plan
	r.await(start, System, "the forecast changed", now)
	r.note(api.EventRescheduled, System, "the forecast changed", now)
}

// conflict refuses a control, naming the status and what to do instead.
func (r *Record) conflict(rule string) error {
	var instead string
	switch r.Status {
	case api.Scheduled:
		instead = "Wait for it, or expedite it to start it now"
		if len(r.Job.Awaiting) > 0 {
			instead = "Wait for those that come before it, or use again to start the same work now"
		}
	case api.Queued:
		instead = "It starts when a slot is free; wait for it, or cancel it"
	case api.Running, api.Submitted:
		instead = "Wait for it, or cancel it"
	case api.Failed:
		instead = "Retry it"
	default:
		instead = "Start a new task"
	}
	if r.Thread != "" && !r.Status.Live() {
		instead += ", or continue its thread by starting a task with thread_id " + r.Thread
	}
	return refuse.With(api.CodeConflict, "task %s is %s, and %s. %s.", r.ShortID, r.Status, rule, instead)
}

// Withdraw notes that the task's output has been deleted, along with the source that it came from.
func (r *Record) Withdraw(by string, now time.Time) {
	r.note(api.EventWithdrawn, by, "", now)
}
