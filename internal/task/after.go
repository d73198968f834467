package task

import (
	"fmt"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
)

// The conditions that callers never see.
const (
	// WhenStarted makes a child wait until its group has started.
	WhenStarted api.When = "started"
	// WhenClosed makes a task wait until another is [Record.Closed], as when it is to use that one's
	// worktree. Unlike [api.WhenEnded], it does not count as handling that one's failure.
	WhenClosed api.When = "closed"
)

// Stage is all that its dependants need to know of a task: the status with which it has
// closed, or one of the two below. It is stored.
type Stage string

// The stages of a task that has not closed.
const (
	Unfinished Stage = ""
	Started    Stage = "started" // it only waits for its children
)

// Stages lists them all.
func Stages() []Stage {
	stages := []Stage{Unfinished, Started}
	for _, status := range api.Statuses() {
		if !status.Live() {
			stages = append(stages, Stage(status))
		}
	}
	return stages
}

// Stage returns the task's stage now.
func (r *Record) Stage() Stage {
	switch {
	case r.Closed():
		return Stage(r.Status)
	case r.Job.OwnEnd != nil && r.Job.OwnEnd.Failure == nil:
		return Started
	}
	return Unfinished
}

// Verdict is what has become of a condition.
type Verdict int

// The verdicts.
const (
	Undecided Verdict = iota
	Met
	Unmet // it can no longer hold, unless the earlier task is retried
)

// Judge says whether a task meets a condition.
func (r *Record) Judge(when api.When) Verdict {
	switch {
	case when == WhenStarted && (r.Stage() == Started || r.Attempts > 0):
		return Met
	case !r.Closed():
		return Undecided
	case when == api.WhenEnded, when == WhenClosed, string(when) == string(r.Status):
		return Met
	}
	return Unmet
}

// MayWait reports whether the task is live and has never started, so that what it waits for still counts.
func (r *Record) MayWait() bool { return r.Live() && r.Attempts == 0 && r.Job.OwnEnd == nil }

// FailedForAnother reports whether the task failed because one that it waited for did.
func (r *Record) FailedForAnother() bool {
	return r.Status == api.Failed && r.Error != nil && r.Error.Code == api.FailDependency
}

// Track takes an earlier task out of [Job.Awaiting] if it meets the condition, and puts it back if not. It also
// applies to a task that failed because an earlier one did, since that task may wait again.
func (r *Record) Track(earlier *Record, when api.When) {
	if r.Attempts > 0 || r.Stop != nil {
		return
	}
	if earlier.Judge(when) == Met {
		r.Job.Awaiting = slices.DeleteFunc(slices.Clone(r.Job.Awaiting), func(id string) bool { return id == earlier.ID })
	} else if !slices.Contains(r.Job.Awaiting, earlier.ID) {
		r.Job.Awaiting = append(slices.Clone(r.Job.Awaiting), earlier.ID)
	}
}

// Hear has a task act on what has become of an earlier one, after [Record.Track]. It can be repeated.
func (r *Record) Hear(earlier *Record, when api.When, now time.Time) {
	if !r.MayWait() {
		return
	}
	if earlier.Judge(when) == Unmet {
		r.giveUp(earlier, when, now)
		return
	}
	r.await(r.ScheduledFor, System, "", now)
}

// giveUp ends a task whose condition can no longer hold. That is no fault of its own, so its parent does not fail for it.
func (r *Record) giveUp(earlier *Record, when api.When, now time.Time) {
	r.Excused = true
	if earlier.Status == api.Failed || earlier.failing() {
		r.Fail(&api.Failure{
			Code:    api.FailDependency,
			Message: fmt.Sprintf("it never started, because task %s failed. Retry that task, and this one waits for it again", earlier.Label()),
		}, now)
		return
	}
	wanted := map[api.When]string{api.WhenCompleted: "completed", api.WhenFailed: "failed", WhenStarted: "started"}[when]
	r.stopBecause(fmt.Sprintf("it was to start only if task %s %s, and that is %s", earlier.Label(), wanted, earlier.Status), System, now)
}

// WaitAgain revives a task that failed because an earlier one did.
func (r *Record) WaitAgain(now time.Time) {
	r.revive()
	r.await(r.ScheduledFor, System, "what it waits for was retried", now)
}
