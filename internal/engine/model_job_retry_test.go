package engine

// This file goes on with the model of jobs: what revives a task, and what is refused.

import (
	"slices"

	"github.com/longrein/longrein/api"
)

func (t *jobTask) changed() {
	for _, other := range t.tasks {
		other.mayWaitAgain = other.mayWaitAgain || other.after[t] != "" || other.parent == t && other.attempts == 0 && t.kind == api.KindGroup
	}
}

// mayRevive reports whether a failed task could start, and its job go on.
func (t *jobTask) mayRevive() bool {
	closed := func(ancestor *jobTask) bool { return !ancestor.goesOn() && !ancestor.failedWith(api.FailChildren) }
	return !t.pruned && t.status == api.Failed && (t.attempts > 0 || t.doom() == nil) && !slices.ContainsFunc(t.parent.line(), closed)
}

func (t *jobTask) revive() {
	if t.code == api.FailChildren {
		t.status, t.ownEnd = api.Running, endsWell
	} else {
		t.status = api.Scheduled
	}
	t.code, t.excused, t.failures = "", false, 0
	t.changed()
	if t.parent != nil && !t.parent.live() {
		t.parent.revive()
	}
}

func (t *jobTask) waitAgain() bool {
	if !t.mayWaitAgain || !t.failedWith(api.FailDependency) || !t.mayRevive() {
		return false
	}
	t.revive()
	return true
}

// toRetry returns the tasks whose own work a retry of this one does again.
func (t *jobTask) toRetry() (all []*jobTask) {
	if t.code != api.FailChildren {
		return []*jobTask{t}
	}
	for _, child := range t.children {
		if child.status == api.Failed && child.blamed() {
			all = append(all, child.toRetry()...)
		}
	}
	return all
}

func (t *jobTask) retry() (taken bool) {
	if !t.mayRevive() || t.toRetry() == nil {
		return false
	}
	for _, failed := range t.toRetry() {
		failed.early = false
		failed.revive()
	}
	return true
}

// needsEndOf reports whether the task can end only after another has.
func (t *jobTask) needsEndOf(other *jobTask) bool {
	return t == other || t.startNeedsEndOf(other) || slices.ContainsFunc(t.children, func(child *jobTask) bool { return child.needsEndOf(other) })
}

func (t *jobTask) startNeedsEndOf(other *jobTask) bool {
	if !t.unbegun() && !t.failedWith(api.FailDependency) {
		return false
	}
	for earlier := range t.after {
		if !earlier.pruned && earlier.needsEndOf(other) {
			return true
		}
	}
	return t.heldByGroup() && t.parent.startNeedsEndOf(other)
}

// takes reports whether a parent, which may be nil, takes these new tasks.
func (t *jobTask) takes(members []*jobTask) bool {
	for _, member := range members {
		for earlier := range member.after {
			if t != nil && earlier.id != "" && earlier.needsEndOf(t) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(t.line(), func(ancestor *jobTask) bool { return !ancestor.goesOn() })
}

// prune takes a whole job whose work has ended, unless a live task comes after any of it.
func (t *jobTask) prune() (pruned int) {
	job := t.tree()
	needed := t.where(func(other *jobTask) bool {
		return other.live() && slices.ContainsFunc(job, func(member *jobTask) bool { return other.after[member] != "" })
	})
	if t.parent != nil || t.open() || len(needed) > 0 {
		return 0
	}
	for _, member := range job {
		member.pruned = true
	}
	return len(job)
}
