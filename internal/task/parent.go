package task

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

// OwnEnd is how a task's own work ended.
type OwnEnd struct {
	Failure *api.Failure `json:"failure,omitempty"`
	Partial bool         `json:"partial,omitempty"`
	// MayPass is set if another attempt may not meet the same failure.
	MayPass bool `json:"may_pass,omitempty"`
}

// StopsChildren reports whether the task has been stopped, has failed or has its winner, and so none of its descendants may go on.
func (r *Record) StopsChildren() bool { return r.Stop != nil || r.failing() || r.Job.Winner != "" }

// failing reports whether the task is to fail once its children have closed.
func (r *Record) failing() bool { return r.Job.OwnEnd != nil && r.Job.OwnEnd.Failure != nil }

// AwaitsOnlyChildren reports whether the task is live, though its own work is over.
func (r *Record) AwaitsOnlyChildren() bool { return r.Job.OwnEnd != nil }

// CheckTakesChild refuses a new descendant for a task that has ended, or is ending.
func (r *Record) CheckTakesChild() error {
	if r.Live() && !r.StopsChildren() {
		return nil
	}
	state := string(r.Status)
	if r.Live() {
		state = "ending"
	}
	return refuse.With(api.CodeConflict, "parent_id: task %s is %s, and its job takes no more tasks. Start this one as independent, or with another parent.", r.Label(), state)
}

// FailedThroughChildren reports whether a failed task would go on if a child were retried.
func (r *Record) FailedThroughChildren() bool {
	return r.Status == api.Failed && r.Error != nil && r.Error.Code == api.FailChildren
}

// BeginWithoutWork starts a queued task that has no work of its own.
func (r *Record) BeginWithoutWork(now time.Time) {
	r.Attempts = 1
	r.StartedAt = &now
	r.markLate(now)
	r.awaitChildren(OwnEnd{}, System, "", now)
}

// Reopen makes a failed task wait for its children again. Its own work is not done again.
func (r *Record) Reopen(by string, now time.Time) {
	r.revive()
	r.awaitChildren(OwnEnd{}, by, "retry", now)
	r.setTimeout(now)
}

// endOwnWork ends a task, unless it has children to wait for or to judge.
func (r *Record) endOwnWork(own OwnEnd, now time.Time) {
	if len(r.Job.Children) == 0 || r.Job.Open == 0 && own.Failure != nil {
		r.close(own, now)
		return
	}
	r.awaitChildren(own, System, "", now)
}

func (r *Record) awaitChildren(own OwnEnd, by, detail string, now time.Time) {
	if r.Status != api.Running {
		r.move(api.Running, by, detail, now)
	}
	r.Job.OwnEnd = &own
	r.UpdatedAt = now
	r.WakeAt = nil
	r.Activity = nil
	if own.Failure != nil {
		r.Activity = new("stopping its children, since " + Line(own.Failure.Message, 150))
	} else if r.StartedAt != nil {
		r.setTimeout(*r.StartedAt)
	}
}

// setTimeout has the timer wake a parent whose children take too long.
func (r *Record) setTimeout(from time.Time) {
	if r.TimeoutS > 0 && !r.Links.Tends { // The timeout of a group of rows applies to each row.
		r.WakeAt = Instant(new(from.Add(Seconds(r.TimeoutS))))
	}
}

// TimedOut is the failure of a task that ran past its timeout.
func (r *Record) TimedOut() *api.Failure {
	return &api.Failure{
		Code:    api.FailTimeout,
		Message: fmt.Sprintf("it ran for longer than its timeout of %s, and was ended. Start it with a longer timeout if it needs one", Seconds(r.TimeoutS)),
	}
}

// StopWith cancels a live descendant of a task that [Record.StopsChildren].
func (r *Record) StopWith(ancestor *Record, now time.Time) {
	switch {
	case !r.Live():
	case ancestor.Stop != nil:
		r.stopBecause(cmp.Or(ancestor.Stop.Reason, "task "+ancestor.Label()+", which it is part of, was stopped"), ancestor.Stop.By, now)
	case ancestor.Job.Winner != "":
		r.stopBecause(fmt.Sprintf("task %.8s won the race", ancestor.Job.Winner), System, now)
	case r.Excused: // It has given up too, and ends as soon as its children have.
	case r.MayWait() && ancestor.Attempts == 0 && slices.Contains(r.Job.Awaiting, r.ParentID): // A retry of the group revives it.
		r.giveUp(ancestor, WhenStarted, now)
	default:
		r.stopBecause("task "+ancestor.Label()+", which it is part of, failed", System, now)
	}
}

// Win gives a race that is still open its winner. The other entrants are then stopped.
func (r *Record) Win(winner *Record) {
	if !r.Links.Race || r.CheckTakesChild() != nil {
		return
	}
	r.Job.Winner = winner.ID
	r.Result, _ = json.Marshal(api.GroupResult{Winner: winner.ID}) // It cannot fail.
	r.WakeAt = nil
	r.Activity = new("stopping the other entrants")
}

// Blame sums up the children that keep their parent from completing.
type Blame struct {
	// Failed counts those that failed or were stopped, and First is the first of them to end.
	Failed int
	First  *Record
	// Partial is set if any left gaps.
	Partial bool
}

// Conclude ends a task whose own work is over, and whose children have all closed.
func (r *Record) Conclude(blame Blame, now time.Time) {
	own := *r.Job.OwnEnd
	r.Job.OwnEnd = nil
	r.markLate(now)
	if r.Links.FailedChildIsGap && blame.Failed > 0 {
		blame = Blame{Partial: true}
	}
	own.Partial = own.Partial || blame.Partial
	anyEntrantCompleted := r.Links.Race && r.Job.Children[api.Completed] > 0
	if own.Failure == nil && blame.Failed > 0 && !anyEntrantCompleted {
		r.Job.Cause = blame.cause()
		own.Failure = &api.Failure{Code: api.FailChildren, Message: blame.describe(r)}
	}
	r.close(own, now)
}

// cause names the descendant with which the failure began, at any depth, and says how it ended.
func (b Blame) cause() string {
	switch first := b.First; {
	case first.FailedThroughChildren():
		return first.Job.Cause
	case first.Status == api.Failed:
		return "task " + first.Label() + " failed: " + Line(first.Error.Message, 300)
	}
	return "task " + b.First.Label() + " was " + string(b.First.Status)
}

func (b Blame) describe(parent *Record) string {
	first := b.cause()
	if b.First.FailedThroughChildren() {
		first = "task " + b.First.Label() + " failed, because " + first
	}
	if b.Failed == 1 {
		return "a child did not complete: " + first
	}
	return fmt.Sprintf("%d of its %d children failed or were stopped. First, %s", b.Failed, parent.ChildCount(), first)
}

// ChildCount is how many children the task has.
func (r *Record) ChildCount() (count int) {
	for _, n := range r.Job.Children {
		count += n
	}
	return count
}
