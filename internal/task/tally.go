package task

import (
	"cmp"
	"maps"
	"time"

	"github.com/longrein/longrein/api"
)

// Tally is what some changes to children add up to for their parent.
type Tally struct {
	Statuses     map[api.Status]int
	Open, Asking int
	// Joined is set if any is new, and Revived if any had closed and is live again.
	Joined, Revived bool
	// Waiting is set if any has begun to wait for its parent, or has been stopped while it does.
	Waiting bool
	// Completed has those with a worktree that have just completed.
	Completed []*Record

	stopped, killed int
	witness         api.Witness
	known           *int64
	held, unsettled int64
}

// Add counts one child's change. before is empty for a new one. It reports whether the parent needs to know.
func (t *Tally) Add(before, after *Record) (counts bool) {
	isNew := before.ID == ""
	wasOpen, isOpen := !isNew && !before.Closed(), !after.Closed()
	asking := after.asking() - before.asking()
	costChanged := t.addCost(before.Cost, after.Cost)
	waiting := after.WaitsForParent() && (!before.WaitsForParent() || before.Status != after.Status)
	t.Waiting = t.Waiting || waiting
	if before.Status == after.Status && wasOpen == isOpen && asking == 0 && !costChanged && !waiting {
		return false
	}
	if t.Statuses == nil {
		t.Statuses = map[api.Status]int{}
	}
	t.Statuses[after.Status]++
	if !isNew {
		t.Statuses[before.Status]--
	}
	t.Joined = t.Joined || isNew
	t.Revived = t.Revived || !isNew && !before.Live() && after.Live()
	if after.Worktree != "" && after.Status == api.Completed && before.Status != api.Completed {
		t.Completed = append(t.Completed, after)
	}
	t.Asking += asking
	switch {
	case isOpen && !wasOpen:
		t.Open++
	case wasOpen && !isOpen:
		t.Open--
		t.addStop(after.Stop)
	}
	return true
}

func (t *Tally) addCost(before, after Cost) (changed bool) {
	t.held += after.Held - before.Held
	t.unsettled += after.Unsettled - before.Unsettled
	knownChanged := after.Known != nil && (before.Known == nil || *after.Known != *before.Known)
	if knownChanged {
		t.known = new(orZero(t.known) + *after.Known - orZero(before.Known))
	}
	return knownChanged || after.Held != before.Held || after.Unsettled != before.Unsettled
}

// addStop counts the stop, if any, of a child that has just closed.
func (t *Tally) addStop(stop *api.Stop) {
	if stop != nil {
		t.stopped += 1 + stop.TasksStopped
		t.killed += stop.ProcessesKilled
		t.witness = weaker(t.witness, *stop.ConfirmedBy)
	}
}

func orZero(n *int64) int64 { return *cmp.Or(n, new(int64)) }

// asking counts the task and its descendants that wait for an answer.
func (r *Record) asking() int {
	if r.WaitsForAnswer() {
		return r.Job.Asking + 1
	}
	return r.Job.Asking
}

// Count applies its children's changes to a parent. If the last has closed, that confirms a stop that waited only for them.
func (r *Record) Count(t *Tally, now time.Time) {
	children := map[api.Status]int{}
	maps.Copy(children, r.Job.Children)
	for status, change := range t.Statuses {
		children[status] += change
	}
	maps.DeleteFunc(children, func(_ api.Status, n int) bool { return n == 0 })
	r.Job.Children = children
	r.Job.Open += t.Open
	r.Job.Asking += t.Asking
	r.Cost.Held += t.held
	r.Cost.Unsettled += t.unsettled
	if t.known != nil {
		r.Cost.Known = new(orZero(r.Cost.Known) + *t.known)
	}
	if t.Waiting || t.Joined || t.Revived || t.Open < 0 && r.Job.Open == 0 {
		r.AskForPoll()
	}
	if r.Stop == nil || r.Settled() {
		return
	}
	r.Stop.TasksStopped += t.stopped
	r.Stop.ProcessesKilled += t.killed
	if r.Claim == "" && r.RemoteWork == "" {
		r.confirm(Ending{Witness: t.witness}, now)
	} else {
		r.Job.Witness = weaker(r.Job.Witness, t.witness)
	}
}
