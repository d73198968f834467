package task

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
)

// NeedsWorker reports whether a worker should claim the task now: for its next
// attempt, or to poll its remote work.
func (r *Record) NeedsWorker() bool {
	return r.Claim == "" && r.WaitsFor == "" && (r.Status == api.Queued || r.RemoteWork != "" && r.WakeAt == nil)
}

// WaitFor keeps a queued task from any worker until the work of another has ended.
func (r *Record) WaitFor(other *Record) {
	r.WaitsFor = other.ID
	r.Activity = new("waiting until the stop of task " + other.ShortID + " is confirmed")
	if other.Live() {
		r.Activity = new("waiting for task " + other.ShortID + ", which is ahead of it on its thread or in its worktree")
	}
}

// Release ends that wait.
func (r *Record) Release() {
	r.WaitsFor = ""
	r.Activity = nil
}

// Fail ends a live task from outside any attempt. One whose own work is over is left to end with its children.
func (r *Record) Fail(failure *api.Failure, now time.Time) {
	if r.Live() && !r.AwaitsOnlyChildren() {
		r.endOwnWork(OwnEnd{Failure: failure}, now)
	}
}

// Begin gives the task to a worker, and reports whether it did. A queued task
// starts its next attempt. Any other is only polled, and keeps its status.
func (r *Record) Begin(claim, node string, now time.Time) bool {
	if !r.NeedsWorker() {
		return false
	}
	r.Claim, r.Holder = claim, node
	if r.Status == api.Queued {
		r.Attempts++
		r.noteAttemptStart()
		r.StartedAt, r.Activity = &now, nil
		r.markLate(now)
		r.move(api.Running, System, "", now)
	}
	return true
}

// noteAttemptStart records where the new attempt's output begins. An earlier attempt that wrote nothing loses its entry.
func (r *Record) noteAttemptStart() {
	const most = 100
	if r.OutputBytes == 0 {
		return
	}
	earlier := slices.DeleteFunc(slices.Clone(r.AttemptStarts), func(s api.AttemptStart) bool { return s.Offset == r.OutputBytes })
	earlier = append(earlier, api.AttemptStart{Attempt: r.Attempts, Offset: r.OutputBytes})
	r.AttemptStarts = earlier[max(0, len(earlier)-most):]
}

// Ending is how an attempt or a poll ended. With none of Failure, Again and
// PollAt, it went well.
type Ending struct {
	Result  json.RawMessage // replaces the task's result, unless nil
	Failure *api.Failure
	MayPass bool // another attempt may not meet that failure
	Again   *Again
	Partial bool // it went well, but left gaps
	// PollAt is when next to poll the task's remote work.
	PollAt *time.Time
	// KnewOfStop is set if the task had been stopped before the worker claimed it.
	KnewOfStop bool
	Killed     int         // processes that had to be ended
	Programs   []string    // the first of them, by name
	Witness    api.Witness // how we know that the worker's own work is over
}

// Again asks for another attempt.
type Again struct {
	At  *time.Time // not before; nil for at once
	Why string
}

// End releases the claim of a worker whose own work is over.
//
// If a stop was stored first, the ending loses wholly: it leaves no status,
// result or error. It confirms the stop, unless the task has remote work or open children.
func (r *Record) End(end Ending, now time.Time) {
	r.Claim, r.Holder = "", ""
	r.closeQuestions(now)
	if r.Links.Tends {
		end = r.endTending(end, now)
	}
	switch {
	case r.Stop != nil && r.RemoteWork == "":
		r.confirm(end, now)
	case r.Stop != nil:
		r.Stop.WaitingFor, r.WakeAt = new(r.RemoteWork), end.PollAt
		if !end.KnewOfStop { // The provider is yet to be told, so the next poll is at once.
			r.WakeAt = nil
		}
	case r.AwaitsOnlyChildren(): // It was failed from outside.
	case r.Status == api.Running || r.Status == api.Submitted:
		r.conclude(end, now)
	case !r.Status.Live() && r.RemoteWork != "":
		r.WakeAt = end.PollAt
	}
}

// conclude applies the ending of a live task that nobody has stopped.
func (r *Record) conclude(end Ending, now time.Time) {
	if end.Result != nil {
		r.Result = end.Result
	}
	r.markLate(now)
	// A steer that was accepted as the work finished must not be lost.
	turnEnded := end.Failure == nil || end.Failure.Code == api.FailNeedsAnswer
	if end.Again == nil && turnEnded && len(r.PendingSteers()) > 0 {
		end.Again = &Again{Why: "a steer arrived as it finished"}
	}
	switch {
	case end.PollAt != nil:
		if r.Status != api.Submitted {
			r.move(api.Submitted, System, "", now)
		}
		r.WakeAt, r.Activity = end.PollAt, new("waiting for "+r.RemoteWork)
	case end.Again != nil:
		r.Activity = &end.Again.Why
		r.await(end.Again.At, System, end.Again.Why, now)
	default:
		r.endOwnWork(OwnEnd{Failure: end.Failure, Partial: end.Partial, MayPass: end.MayPass}, now)
	}
}

// close gives a task the status of its end, unless it is to be tried again.
func (r *Record) close(own OwnEnd, now time.Time) {
	wait, retry := r.retryPolicy().Next(r.Job.Failures + 1)
	switch {
	case own.Failure != nil && own.MayPass && retry:
		r.Job.Failures++
		why := fmt.Sprintf("retry %d of %d, since %s", r.Job.Failures, r.Links.Retries, Line(own.Failure.Message, 150))
		r.Activity = &why
		r.await(new(now.Add(wait)), System, why, now)
	case own.Failure != nil:
		r.Error = own.Failure
		r.move(api.Failed, System, own.Failure.Code, now)
	case own.Partial:
		r.move(api.Partial, System, "", now)
	default:
		r.move(api.Completed, System, "", now)
	}
}

func (r *Record) markLate(now time.Time) {
	r.Late = r.Deadline != nil && now.After(*r.Deadline)
}
