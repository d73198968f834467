package task

import (
	"fmt"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
)

// Verb is a way to stop a task.
type Verb struct {
	Name string
	// Kind, if set, is the only kind of task that the verb knows of.
	Kind string

	status  api.Status  // what a live task becomes
	stopped api.Outcome // the answer for a live task
	repeat  api.Outcome // the answer when this verb already stopped it
	tooLate api.Outcome // the answer when it ended in any other way

	takesFailed bool // it also stops a failed task
}

// The two stops. Neither can be undone.
var (
	Cancel    = Verb{Name: "cancel", status: api.Cancelled, stopped: api.OutcomeCancelled, repeat: api.AlreadyCancelled, tooLate: api.NotCancellable}
	Interrupt = Verb{Name: "interrupt", status: api.Interrupted, stopped: api.OutcomeInterrupted, repeat: api.AlreadyInterrupted, tooLate: api.AlreadyFinished}
)

// Outcome is the verb's answer when it stops a task.
func (v Verb) Outcome() api.Outcome { return v.stopped }

// CancelRequest is the verb of the cancel action of /api/context, which calls a task a request.
// It takes a failed task too, so that no replay revives it. That task keeps its error.
func CancelRequest(kind string) Verb {
	verb := Cancel
	verb.Kind, verb.takesFailed = kind, true
	return verb
}

// ApplyStop applies a stop and returns its outcome. A task that the verb does not take
// is not changed at all, so a stop is safe to repeat.
//
// If no worker holds the task and it has neither remote work nor open children, the stop is
// confirmed here. Otherwise [Record.End] or [Record.Count] confirms it, whichever comes last.
func (r *Record) ApplyStop(verb Verb, by string, now time.Time) api.Outcome {
	switch {
	case r.Status == verb.status:
		return verb.repeat
	case !r.Status.Live() && (r.Status != api.Failed || !verb.takesFailed):
		return verb.tooLate
	}
	r.Stop = &api.Stop{RequestedAt: now, By: by, Was: r.Status}
	r.move(verb.status, by, "", now)
	switch {
	case r.RemoteWork != "":
		r.Stop.WaitingFor = new(r.RemoteWork)
	case r.Claim != "":
		r.Stop.WaitingFor = new("the worker to end the work and see that none is left")
	default:
		r.confirm(Ending{Witness: api.NotStarted}, now)
	}
	return verb.stopped
}

// stopBecause cancels a task that nobody named.
func (r *Record) stopBecause(reason, by string, now time.Time) {
	r.ApplyStop(Cancel, by, now)
	r.Stop.Reason = reason
}

// confirm is for a stopped task whose own work has ended. It waits for its children's.
func (r *Record) confirm(end Ending, now time.Time) {
	r.Stop.ProcessesKilled += end.Killed
	if end.Programs != nil {
		r.Stop.Programs = end.Programs
	}
	witness := weaker(r.Job.Witness, end.Witness)
	if r.Job.Open > 0 {
		r.Job.Witness = witness
		r.Stop.WaitingFor = new(fmt.Sprintf("the work of %d of its children to end", r.Job.Open))
		return
	}
	r.Stop.ConfirmedAt = &now
	r.Stop.ConfirmedBy = &witness
	r.Stop.WaitingFor = nil
	r.dropSteers()
	r.note(api.EventStopConfirmed, System, string(witness), now)
}

// weaker returns the witness that proves less. "" is none.
func weaker(a, b api.Witness) api.Witness {
	order := []api.Witness{api.NotStarted, api.ByWorker, api.ByLease, api.ByRetirement}
	if slices.Index(order, a) > slices.Index(order, b) {
		return a
	}
	return b
}
