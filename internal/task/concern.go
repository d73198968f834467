package task

import (
	"encoding/json"

	"github.com/longrein/longrein/api"
)

// Concern is a reason for a person to look at a task.
type Concern string

// The concerns.
const (
	NoConcern       Concern = ""
	ConcernStopping Concern = "stopping" // Its stop is not confirmed yet.
	ConcernQuestion Concern = "question"
	ConcernFailure  Concern = "failure" // of a check, a job, a routine's run, or work in a worktree
	ConcernMerge    Concern = "merge"   // Its branch is ready.
)

// Concern returns why a person should look at the task. It does not know whether a later task has dealt with that.
func (r *Record) Concern() Concern {
	switch {
	case r.Stop != nil && !r.Settled() && (r.ParentID == "" || r.Stop.Reason == ""): // A job's stop counts once.
		return ConcernStopping
	case r.Stop != nil || r.BranchEnd != nil:
		return NoConcern
	case r.Question != nil:
		return ConcernQuestion
	case r.Status == api.Failed && r.failureMatters():
		return ConcernFailure
	case r.Status == api.Completed && (r.Links.Race || r.committedChanges()):
		return ConcernMerge
	}
	return NoConcern
}

func (r *Record) failureMatters() bool {
	failedCheck := r.Error != nil && r.Error.Code == api.FailCheck
	isJob := r.ParentID == "" && len(r.Job.Children) > 0
	return failedCheck || isJob || r.RoutineID != "" || r.Worktree != ""
}

func (r *Record) committedChanges() bool {
	var result api.CodexResult
	return r.Worktree != "" && json.Unmarshal(r.Result, &result) == nil && result.Commit != "" && len(result.FilesChanged) > 0
}
