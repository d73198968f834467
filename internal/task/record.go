// Package task holds the rules of a task's life as pure functions: which
// status may follow which, who wins a race, and what each control answers. It
// does no I/O. The engine loads a [Record] under a lock, applies one of these
// rules, and stores the record with the events that the rule produced.
package task

import (
	"encoding/json"
	"time"

	"github.com/longrein/longrein/api"
)

// System is the actor of events that no account caused.
const System = "longrein"

// Record is a task together with what only the engine sees of it.
type Record struct {
	api.Task

	RunAt  *time.Time      // the earliest start that was asked for
	Pin    string          // the only node that may run it, or "" for any
	Claim  string          // the token of the attempt that holds it, or ""
	Holder string          // the node of that attempt
	Thread string          // the conversation with an agent that it is part of
	State  json.RawMessage // the kind's private notes, kept between attempts
	Steers []api.Steer
	// HeardAt is when its agent last began or ended a step.
	HeardAt *time.Time
	// Answer is one that the work is yet to hear.
	Answer *Answer
	// Follows is the task whose thread this one continues. It joins that thread when no task is ahead of it there.
	Follows string
	// Worktree is the path of the worktree that it works in, or "". Its tasks work there one at a time.
	Worktree string
	// BranchEnd is set once that worktree's branch has been merged or discarded.
	BranchEnd *BranchEnd
	// RequestedBy is the account that last made its work happen. The work goes on only
	// while that account belongs to the workspace.
	RequestedBy string

	Links Links
	Job   Job
	Cost  Cost
	// Excused is set on a child whose end cannot fail its parent: the parent's script
	// waited for it, it belongs to an earlier attempt, another has taken its place, or its condition was not met.
	Excused bool

	// ExclusiveKeys name what only one live task may have at a time, such as a thread or a file.
	ExclusiveKeys []string
	// WaitsFor is a task that had one of those keys or is ahead on its thread, and whose work must really end before this one starts.
	WaitsFor string

	// RemoteWork names what the task has under way at a provider, such as a batch. The
	// task holds no worker meanwhile, and is polled until that work has ended.
	RemoteWork string
	// WakeAt is when a scheduled task falls due, or its next poll does.
	WakeAt *time.Time
	// pollDue is set if the time for a poll has just come. It is not stored.
	pollDue bool

	InputHash string // the SHA-256 of its input
	// OutputHash is the state of the SHA-256 of all that it has written, or nil if some of that was never stored.
	OutputHash []byte

	Detach   bool // its end wakes nobody
	Delivery Delivery
	// OfferedUntil is set while somebody is handing the result to its conversation.
	OfferedUntil *time.Time

	// Events are those that the rules applied so far have produced.
	Events []api.Event
}

// Delivery is how far a task's result has got towards the conversation that
// asked for it. The numbers are stored.
type Delivery int

// The stages of a delivery.
const (
	Delivered Delivery = 0 // it has arrived, or no conversation asked
	Owed      Delivery = 1
	Announced Delivery = 2 // the conversation has been told only that the task ended
	// These two are for a live task's question. Its result is still owed.
	QuestionDelivered Delivery = 3
	QuestionAnnounced Delivery = 4
)

// Plan is when a task is to start, and how that was chosen.
type Plan struct {
	Start        *time.Time // nil for at once
	Schedule     *api.Schedule
	Alternatives []api.Alternative
}

// Rehearsal is what is known of a request that is to be submitted later.
type Rehearsal struct {
	Plan api.Plan
	// Kinds are those of its tasks.
	Kinds []string
	// Pin is the only node that can submit it, or "" for any.
	Pin string
}

// Kept returns the schedule that a task with this deadline stores: none, if it says no more than the task's own times.
func (p Plan) Kept(deadline *time.Time) *api.Schedule {
	if deadline == nil && p.Schedule.Estimate == nil {
		return nil
	}
	return p.Schedule
}

// Open gives a new record its first status: scheduled if start lies ahead, and
// queued if not.
func (r *Record) Open(start *time.Time, by string, now time.Time) {
	r.CreatedAt = now
	r.CreatedBy = by
	r.RequestedBy = by
	r.await(start, by, "", now)
}

// OpenRefused gives a new record its first and last status.
func (r *Record) OpenRefused(failure *api.Failure, by string, now time.Time) {
	r.CreatedAt = now
	r.CreatedBy = by
	r.RequestedBy = by
	r.Links.Refused = true
	r.close(OwnEnd{Failure: failure}, now)
}

// Wake queues a scheduled task whose time has come. A parent that only waits for its
// children has timed out. For any other task it asks for a poll.
func (r *Record) Wake(now time.Time) {
	r.WakeAt = nil
	if r.AwaitsOnlyChildren() && !r.Links.Tends {
		r.awaitChildren(OwnEnd{Failure: r.TimedOut(), MayPass: true}, System, "", now)
		return
	}
	r.pollDue = true
	if r.Status != api.Scheduled {
		return
	}
	r.Activity = nil
	r.move(api.Queued, System, "", now)
}

// PollOrder places the poll that the task needs now; the lowest goes first. A stop
// that the provider is yet to be told of comes before one that is winding down, and
// both before a routine poll.
func (r *Record) PollOrder() int64 {
	switch {
	case r.Stop == nil:
		return 0
	case r.pollDue:
		return -1
	}
	return -2
}

// SilentSince is when the task last changed, or its agent was last heard from.
func (r *Record) SilentSince() time.Time {
	if r.HeardAt != nil && r.HeardAt.After(r.UpdatedAt) {
		return *r.HeardAt
	}
	return r.UpdatedAt
}

// Closed reports whether the task has ended and nothing of it goes on, here or at a provider.
func (r *Record) Closed() bool { return r.Settled() && r.Claim == "" && r.RemoteWork == "" }

// MayRunAgain reports whether the task may yet run: now, after a retry, or as the follow-up that answers its question.
func (r *Record) MayRunAgain() bool {
	return !r.Settled() || r.Status == api.Failed || r.Question != nil
}

// await makes the task wait for other tasks and for start, or only for a slot if there are none and start is nil or past.
func (r *Record) await(start *time.Time, by, detail string, now time.Time) {
	status := api.Queued
	r.ScheduledFor = nil
	if start != nil && start.After(now) {
		status, r.ScheduledFor = api.Scheduled, start
	}
	wakeAt := r.ScheduledFor
	if len(r.Job.Awaiting) > 0 {
		status = api.Scheduled
		wakeAt = nil
	}
	if status != r.Status {
		r.move(status, by, detail, now)
	}
	r.WakeAt = wakeAt
}

// move is the only place where a status changes, so no change lacks its event.
func (r *Record) move(to api.Status, by, detail string, now time.Time) {
	from := r.Status
	r.Status = to
	r.FinishedAt, r.WakeAt = nil, nil
	r.WaitsFor = ""
	r.Question = nil
	if !to.Live() {
		r.FinishedAt, r.Activity = &now, nil
		r.Job.OwnEnd = nil
	}
	r.note(api.EventStatus, by, detail, now)
	r.Events[len(r.Events)-1].From = from
}

func (r *Record) note(kind api.EventType, by, detail string, now time.Time) {
	r.UpdatedAt = now
	r.Events = append(r.Events, api.Event{
		TaskID: r.ID, Type: kind, Status: r.Status, Attempt: r.Attempts, By: by, Detail: detail, At: now,
	})
}
