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
	Thread string          // the conversation that it continues; a thread has one live task
	State  json.RawMessage // the kind's private notes, kept between attempts
	Steers []api.Steer
	// Sponsor is the account that last made its work happen. The work goes on only
	// while that account belongs to the workspace.
	Sponsor string

	InputHash string // as in a receipt
	FileHash  string // of the path of the file that it is to write, if any; a file has one live task
	// Outside names what the task has under way elsewhere, such as a provider's
	// batch. It holds no worker, but is visited until it has ended.
	Outside string
	// WakeAt is when a scheduled task falls due, or the next visit does.
	WakeAt *time.Time

	// WaitsFor is the task whose work must really end before this queued one needs a worker.
	WaitsFor string

	// woken is set if the time for a visit has just come. It is not stored.
	woken bool

	Detach   bool // its end wakes nobody
	Delivery Delivery
	// OfferedUntil is set while somebody is handing the result to its conversation.
	OfferedUntil *time.Time

	// Events are those that the rules applied so far have produced.
	Events []api.Event
}

// Open gives a new record its first status: scheduled if start lies ahead, and
// queued if not.
func (r *Record) Open(start *time.Time, by string, now time.Time) {
	r.CreatedAt, r.CreatedBy, r.Sponsor = now, by, by
	r.owe()
	r.await(start, by, "", now)
}

// Wake acts on WakeAt having come: it queues a scheduled task, and calls for a
// visit to any other.
func (r *Record) Wake(now time.Time) {
	r.WakeAt, r.woken = nil, true
	if r.Status == api.Scheduled {
		r.Activity = nil
		r.move(api.Queued, System, "", now)
	}
}

// VisitTurn places the visit that the task needs now; the lowest goes first. A stop
// that is yet to be passed on comes before one that is winding down, and both
// before a routine look.
func (r *Record) VisitTurn() int64 {
	switch {
	case r.Stop == nil:
		return 0
	case r.woken:
		return -1
	}
	return -2
}

// Closed reports whether the task has ended and nothing of it goes on, here or
// outside. That is when it gets a receipt.
func (r *Record) Closed() bool { return r.Settled() && r.Claim == "" && r.Outside == "" }

// Revivable reports whether the task may yet run, now or after a retry.
func (r *Record) Revivable() bool {
	return !r.Settled() || r.Status == api.Failed
}

// await makes the task wait for start, or only for a slot if start is nil or past.
func (r *Record) await(start *time.Time, by, detail string, now time.Time) {
	status := api.Queued
	r.ScheduledFor = nil
	if start != nil && start.After(now) {
		status, r.ScheduledFor = api.Scheduled, start
	}
	if status != r.Status {
		r.move(status, by, detail, now)
	}
	r.WakeAt = r.ScheduledFor
}

// move is the only place where a status changes, so no change lacks its event.
func (r *Record) move(to api.Status, by, detail string, now time.Time) {
	from := r.Status
	r.Status = to
	r.FinishedAt, r.WakeAt = nil, nil
	r.WaitsFor = ""
	if !to.Live() {
		r.FinishedAt, r.Activity = &now, nil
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
