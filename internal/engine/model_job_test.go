package engine

// This file is a second statement of what docs/jobs.md promises. It must never use package task.
// The engine passes each change on; this model looks at all tasks again until no rule applies.

import (
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
)

// jobModel is one workspace with a slot for every task.
type jobModel struct {
	tasks []*jobTask
	// chose returns the status that the engine gave a task, for where two rules apply and either may come first.
	chose func(*jobTask) api.Status
}

type jobTask struct {
	*jobModel

	id, kind string
	parent   *jobTask
	children []*jobTask
	after    map[*jobTask]api.When
	retries  int

	status             api.Status
	code               string
	attempts, failures int
	early              bool   // its time has not come
	atWork             bool   // it has a worker
	ownEnd             string // endsWell or endsFailed, while it only waits for its children
	ownCode            string
	excused            bool
	mayWaitAgain       bool // something that it comes after has changed in this step
	pruned             bool
	ends               int

	confirmed   bool
	stoppedWith []*jobTask // the children whose work had not ended at its stop
}

func (t *jobTask) String() string   { return fmt.Sprintf("%s #%d", t.kind, slices.Index(t.tasks, t)) }
func (t *jobTask) GoString() string { return fmt.Sprint(t, ", ", t.status) }

func (t *jobTask) live() bool    { return slices.Contains(liveInModel, t.status) }
func (t *jobTask) over() bool    { return !t.live() && (t.status != api.Cancelled || t.confirmed) }
func (t *jobTask) open() bool    { return !t.over() }
func (t *jobTask) ending() bool  { return t.status == api.Cancelled || t.ownEnd == endsFailed }
func (t *jobTask) goesOn() bool  { return t.live() && !t.ending() }
func (t *jobTask) unbegun() bool { return t.attempts == 0 && t.goesOn() }

func (t *jobTask) failedWith(code string) bool { return t.status == api.Failed && t.code == code }

// heldByGroup reports whether its parent is a group that has not started.
func (t *jobTask) heldByGroup() bool {
	return t.parent != nil && t.parent.kind == api.KindGroup && t.parent.attempts == 0
}

// line returns a task and its ancestors. The task may be nil.
func (t *jobTask) line() []*jobTask {
	if t == nil {
		return nil
	}
	return append(t.parent.line(), t)
}

func (t *jobTask) tree() []*jobTask {
	all := []*jobTask{t}
	for _, child := range t.children {
		all = append(all, child.tree()...)
	}
	return all
}

func (m *jobModel) where(holds func(*jobTask) bool) []*jobTask {
	return slices.DeleteFunc(slices.Clone(m.tasks), func(t *jobTask) bool { return t.pruned || !holds(t) })
}

func (t *jobTask) meets(when api.When) bool {
	return t.over() && (when == api.WhenEnded || string(when) == string(t.status))
}

// doom returns the statuses that a task which has not begun may get, because a condition can no longer hold.
func (t *jobTask) doom() (statuses []api.Status) {
	for earlier, when := range t.after {
		switch {
		case earlier.open() || earlier.meets(when):
		case earlier.status == api.Failed:
			statuses = append(statuses, api.Failed)
		default:
			statuses = append(statuses, api.Cancelled)
		}
	}
	if t.heldByGroup() && (t.parent.ownEnd == endsFailed || t.parent.status == api.Failed) {
		statuses = append(statuses, api.Failed)
	}
	return statuses
}

func (t *jobTask) ready() bool {
	for earlier, when := range t.after {
		if t.attempts == 0 && !earlier.meets(when) {
			return false
		}
	}
	return t.status == api.Scheduled && !t.early && !t.heldByGroup()
}

// blamed reports whether a child's end counts against its parent.
func (t *jobTask) blamed() bool {
	handles := func(sibling *jobTask) bool { return sibling.after[t] != "" && t.meets(sibling.after[t]) }
	return t.status != api.Completed && !t.excused && !slices.ContainsFunc(t.parent.children, handles)
}

// settle applies the rules until none applies. One that comes earlier in the list goes first.
func (m *jobModel) settle() {
	rules := []func(*jobTask) bool{(*jobTask).followParent, (*jobTask).waitAgain, (*jobTask).giveUp, (*jobTask).start, (*jobTask).confirm, (*jobTask).conclude}
	for applied := true; applied; {
		applied = slices.ContainsFunc(rules, func(rule func(*jobTask) bool) bool { return slices.ContainsFunc(m.tasks, rule) })
	}
	for _, t := range m.tasks {
		t.mayWaitAgain = false
	}
}

func (t *jobTask) followParent() bool {
	if !t.live() || t.parent == nil || !t.parent.ending() || t.heldByGroup() && t.parent.status != api.Cancelled {
		return false
	}
	// The condition of a group and that of a task in it may fail in one step.
	if t.attempts == 0 && t.chose(t) == api.Failed && t.parent.attempts == 0 && slices.ContainsFunc(t.parent.line(), func(a *jobTask) bool { return a.excused }) {
		return false
	}
	t.cancel()
	return true
}

func (t *jobTask) giveUp() bool {
	if !t.unbegun() || !slices.Contains(t.doom(), t.chose(t)) {
		return false
	}
	t.excused = true
	if t.chose(t) == api.Cancelled {
		t.cancel()
	} else {
		t.status, t.ownEnd, t.ownCode = api.Running, endsFailed, api.FailDependency
	}
	return true
}

func (t *jobTask) start() bool {
	if !t.ready() {
		return false
	}
	t.status = api.Running
	t.attempts++
	if t.kind == api.KindGroup {
		t.ownEnd = endsWell
		t.changed()
		return true
	}
	t.atWork = true
	for _, child := range t.children { // The script starts its children anew.
		child.excused = child.excused || !child.live()
	}
	return true
}

func (t *jobTask) cancel() {
	t.status, t.ownEnd = api.Cancelled, ""
	t.stoppedWith = slices.DeleteFunc(slices.Clone(t.children), (*jobTask).over)
}

func (t *jobTask) confirm() bool {
	if t.status != api.Cancelled || t.confirmed || t.atWork || slices.ContainsFunc(t.children, (*jobTask).open) {
		return false
	}
	t.confirmed = true
	t.ends++
	t.changed()
	return true
}

func (t *jobTask) tasksStopped() (n int) {
	for _, child := range t.stoppedWith {
		n += 1 + child.tasksStopped()
	}
	return n
}

// endWork is the end of a worker. After a stop it changes nothing else.
func (t *jobTask) endWork(how string) {
	t.atWork = false
	switch {
	case !t.live():
	case how == endsLater:
		t.status = api.Scheduled
	default:
		t.ownEnd, t.ownCode = how, "broke"
		if how == endsWell && t.children != nil {
			t.changed()
		}
	}
}

func (t *jobTask) conclude() bool {
	if t.ownEnd == "" || slices.ContainsFunc(t.children, (*jobTask).open) {
		return false
	}
	failed := t.ownEnd == endsFailed
	t.ownEnd = ""
	switch {
	case failed && t.attempts > 0 && t.failures < t.retries:
		t.failures++
		t.status, t.early = api.Scheduled, true
		return true
	case failed:
		t.status, t.code = api.Failed, t.ownCode
	case slices.ContainsFunc(t.children, (*jobTask).blamed):
		t.status, t.code = api.Failed, api.FailChildren
	default:
		t.status = api.Completed
	}
	t.ends++
	t.changed()
	return true
}
