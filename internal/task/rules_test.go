package task

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
)

var noon = time.Date(2027, 1, 5, 12, 0, 0, 0, time.UTC)

// recordIn takes a new task to a status by the rules themselves.
func recordIn(status api.Status) *Record {
	r := new(Record)
	if status == api.Scheduled {
		r.Open(new(noon.Add(time.Hour)), "alice", noon)
		return r
	}
	r.Open(nil, "alice", noon)
	if status != api.Queued {
		r.Begin("claim", "node", noon)
	}
	switch status {
	case api.Submitted:
		r.RemoteWork = "a batch"
		r.End(Ending{PollAt: new(noon.Add(time.Minute))}, noon)
	case api.Completed:
		r.End(Ending{}, noon)
	case api.Partial:
		r.End(Ending{Partial: true}, noon)
	case api.Failed:
		r.End(Ending{Failure: &api.Failure{Code: api.FailExit}}, noon)
	case api.Cancelled:
		r.ApplyStop(Cancel, "alice", noon)
		r.End(Ending{Witness: api.ByWorker}, noon)
	case api.Interrupted:
		r.ApplyStop(Interrupt, "alice", noon)
		r.End(Ending{Witness: api.ByWorker}, noon)
	}
	return r
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func TestEveryStatusIsReachedWithItsEvent(t *testing.T) {
	for _, status := range api.Statuses() {
		r := recordIn(status)
		equal(t, "status", r.Status, status)
		equal(t, string(status)+" has a time of its end", r.FinishedAt != nil, !status.Live())
		last := api.Status("")
		for _, event := range r.Events {
			if event.Type == api.EventStatus {
				equal(t, "the status that an event comes from", event.From, last)
				last = event.Status
			}
		}
		equal(t, "the status of the last event", last, status)
	}
}

func TestStopOutcomes(t *testing.T) {
	for _, tt := range []struct {
		from              []api.Status
		cancel, interrupt api.Outcome
	}{
		{LiveStatuses(), api.OutcomeCancelled, api.OutcomeInterrupted},
		{[]api.Status{api.Cancelled}, api.AlreadyCancelled, api.AlreadyFinished},
		{[]api.Status{api.Interrupted}, api.NotCancellable, api.AlreadyInterrupted},
		{[]api.Status{api.Completed, api.Partial, api.Failed}, api.NotCancellable, api.AlreadyFinished},
	} {
		for _, from := range tt.from {
			for verb, want := range map[Verb]api.Outcome{Cancel: tt.cancel, Interrupt: tt.interrupt} {
				r := recordIn(from)
				equal(t, verb.Name+" of a task that is "+string(from), r.ApplyStop(verb, "bob", noon.Add(time.Second)), want)
				if !from.Live() {
					equal(t, "an ended task after a stop", r, recordIn(from))
				}
			}
		}
	}
}

func TestStopIsConfirmedOnlyWhenNoWorkIsLeft(t *testing.T) {
	for from, atOnce := range map[api.Status]bool{api.Scheduled: true, api.Queued: true, api.Running: false, api.Submitted: false} {
		r := recordIn(from)
		r.ApplyStop(Cancel, "bob", noon)
		equal(t, "the stop of a task that was "+string(from)+" is confirmed at once", r.Settled(), atOnce)
		equal(t, "it says what it waits for", r.Stop.WaitingFor != nil, !atOnce)
	}

	r := recordIn(api.Submitted)
	r.ApplyStop(Cancel, "bob", noon)
	equal(t, "a worker is sent to the batch", r.Begin("claim", "node", noon), true)
	r.End(Ending{KnewOfStop: true, PollAt: new(noon.Add(time.Second))}, noon)
	equal(t, "confirmed while the batch goes on", r.Settled(), false)
	r.Wake(noon.Add(time.Second))
	r.Begin("claim", "node", noon)
	r.RemoteWork = ""
	r.End(Ending{KnewOfStop: true, Witness: api.ByWorker}, noon)
	equal(t, "closed when it has ended", r.Closed(), true)
}

func TestFinishLosesWhollyToAStop(t *testing.T) {
	for name, ending := range map[string]Ending{
		"a success": {Result: json.RawMessage(`{"exit_code":0}`)},
		"a failure": {Failure: &api.Failure{Code: api.FailExit}},
		"a retry":   {Again: &Again{}},
	} {
		r := recordIn(api.Running)
		r.ApplyStop(Cancel, "bob", noon)
		ending.Witness, ending.Killed, ending.Programs = api.ByWorker, 2, []string{"sh"}
		r.End(ending, noon)
		if r.Status != api.Cancelled || r.Result != nil || r.Error != nil || r.NeedsWorker() {
			t.Errorf("after %s: %+v", name, r.Task)
		}
		equal(t, "the stop", *r.Stop, api.Stop{
			RequestedAt: noon, By: "bob", Was: api.Running, ConfirmedAt: &noon, ConfirmedBy: new(api.ByWorker), ProcessesKilled: 2, Programs: []string{"sh"},
		})
	}
}

func TestControlsApplyOnlyInTheirStatuses(t *testing.T) {
	for name, control := range map[string]struct {
		apply func(*Record) error
		in    []api.Status
	}{
		"retry":      {func(r *Record) error { return r.Retry("bob", noon) }, []api.Status{api.Failed}},
		"expedite":   {func(r *Record) error { return r.Expedite("bob", noon) }, []api.Status{api.Scheduled}},
		"reschedule": {func(r *Record) error { return r.Retime(api.RescheduleRequest{RunAt: &noon}, noon) }, []api.Status{api.Scheduled, api.Queued}},
		"steer":      {func(r *Record) error { return r.Steer("more", "bob", noon) }, LiveStatuses()},
	} {
		for _, status := range api.Statuses() {
			r := recordIn(status)
			err := control.apply(r)
			if slices.Contains(control.in, status) {
				equal(t, name+" when "+string(status), err, nil)
				continue
			}
			equal(t, name+" when "+string(status), api.CodeOf(err), api.CodeConflict)
			equal(t, "the task after a refusal", r, recordIn(status))
		}
	}
}

func TestSteerThatArrivesAsTheWorkFinishesStartsAnotherAttempt(t *testing.T) {
	r := recordIn(api.Running)
	equal(t, "steering", r.Steer("more", "bob", noon), nil)
	r.End(Ending{}, noon)
	equal(t, "status", r.Status, api.Queued)
	r.ApplyStop(Cancel, "bob", noon)
	equal(t, "the steer of a stopped task", r.Steers[0].Status, api.SteerDropped)
}

func TestTaskThatWaitsForAStopNeedsNoWorker(t *testing.T) {
	r := recordIn(api.Queued)
	r.WaitFor(&Record{Task: api.Task{ID: "earlier"}})
	equal(t, "it begins", r.Begin("claim", "node", noon), false)
	r.Release()
	equal(t, "it begins once released", r.Begin("claim", "node", noon), true)
}

func TestLateMeansPastTheDeadline(t *testing.T) {
	r := recordIn(api.Queued)
	r.Deadline = new(noon.Add(time.Minute))
	r.Begin("claim", "node", noon)
	equal(t, "late at the start", r.Late, false)
	r.End(Ending{}, noon.Add(time.Hour))
	equal(t, "late at the end", r.Late, true)
}

func TestTaskWhoseWorkerWillNeverComeBack(t *testing.T) {
	r := recordIn(api.Running)
	r.Restore(true, noon)
	equal(t, "resumed", r.NeedsWorker(), true)

	r = recordIn(api.Running)
	r.Restore(false, noon)
	equal(t, "not resumed", r.Error.Code, api.FailRestored)
	equal(t, "closed", r.Closed(), true)

	r = recordIn(api.Running)
	r.ApplyStop(Cancel, "bob", noon)
	r.Orphan("node", noon)
	equal(t, "the witness on a retired node", *r.Stop.ConfirmedBy, api.ByRetirement)
}

func TestRetryPolicy(t *testing.T) {
	policy := RetryPolicy{Retries: 4, FirstWait: time.Second, Factor: 4, LongestWait: 20 * time.Second}
	for i, want := range []time.Duration{time.Second, 4 * time.Second, 16 * time.Second, 20 * time.Second} {
		wait, retry := policy.Next(i + 1)
		equal(t, "the wait", wait, want)
		equal(t, "it is tried again", retry, true)
	}
	_, retry := policy.Next(5)
	equal(t, "it is tried after the last retry", retry, false)

	policy.Retries = Unlimited
	wait, _ := policy.Next(1 << 40)
	equal(t, "the wait after very many failures", wait, policy.LongestWait)
}

func TestTaskSaysWhatItWaitsFor(t *testing.T) {
	for _, status := range api.Statuses() {
		want := map[api.Status]*api.WaitingOn{
			api.Scheduled: {Reason: api.WaitingOnTime, IDs: []string{}},
			api.Queued:    {Reason: api.WaitingOnSlot, IDs: []string{}},
		}[status]
		equal(t, "the wait when "+string(status), recordIn(status).Public().WaitingOn, want)
	}
	r := recordIn(api.Queued)
	r.WaitFor(&Record{Task: api.Task{ID: "earlier"}})
	equal(t, "the wait behind a stop", r.Public().WaitingOn, &api.WaitingOn{Reason: api.WaitingOnTasks, IDs: []string{"earlier"}})
}
