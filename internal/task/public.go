package task

import (
	"encoding/json"
	"slices"

	"github.com/longrein/longrein/api"
)

// Public returns the task as callers see it, with its steers in its result.
func (r *Record) Public() api.Task {
	t := r.Task
	t.WaitingOn = r.waitingOn()
	r.showLinks(&t)
	if len(r.Steers) == 0 {
		return t
	}
	// Both are JSON that we wrote, and a result is an object or nothing.
	steers, _ := json.Marshal(map[string]any{"steers": r.Steers})
	if len(t.Result) <= len("{}") {
		t.Result = steers
	} else {
		t.Result = slices.Concat(t.Result[:len(t.Result)-1], []byte(","), steers[1:])
	}
	return t
}

// waitingOn says what a live task waits for, or is nil.
func (r *Record) waitingOn() *api.WaitingOn {
	switch {
	case r.Status == api.Scheduled && len(r.Job.Awaiting) > 0:
		return &api.WaitingOn{Reason: api.WaitingOnTasks, IDs: r.Job.Awaiting}
	case r.Status == api.Running && r.Job.Open > 0:
		return &api.WaitingOn{Reason: api.WaitingOnChildren, IDs: append([]string{}, r.Job.OpenIDs...)}
	case r.Status == api.Scheduled && r.Cost.Wait != nil:
		return &api.WaitingOn{Reason: api.WaitingOnCap, IDs: []string{r.Cost.Wait.CappedID}}
	case r.Status == api.Scheduled:
		return &api.WaitingOn{Reason: api.WaitingOnTime, IDs: []string{}}
	case r.WaitsForAnswer():
		return &api.WaitingOn{Reason: api.WaitingOnAnswer, IDs: []string{}}
	case r.Status != api.Queued:
		return nil
	case r.WaitsFor != "":
		return &api.WaitingOn{Reason: api.WaitingOnTasks, IDs: []string{r.WaitsFor}}
	}
	return &api.WaitingOn{Reason: api.WaitingOnSlot, IDs: []string{}}
}

// showLinks adds to a task what callers see of its [Links], its [Job] and its [Cost].
func (r *Record) showLinks(t *api.Task) {
	t.After = slices.DeleteFunc(slices.Clone(r.Links.After), func(d api.Dependency) bool { return d.When == WhenStarted || d.When == WhenClosed })
	t.InputFrom = r.Links.InputFrom
	t.Retries = r.Links.Retries
	t.Children = r.Job.Children
	t.ChildQuestions = r.Job.Asking
	t.CostUSD = dollars(r.Cost.Known)
	t.MaxCostUSD = dollars(r.Cost.Cap)
}
