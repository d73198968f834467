package task

import (
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

// BranchEnd is what became of a worktree's branch. Every task that worked there has it, and so does a race.
type BranchEnd struct {
	State api.BranchState `json:"state"`
	// Base and Tip are the commits between which the branch's own work lies.
	Base string `json:"base,omitempty"`
	Tip  string `json:"tip,omitempty"`
	// Checkout and Into are the work tree and the branch that it was merged into.
	Checkout string `json:"checkout,omitempty"`
	Into     string `json:"into,omitempty"`
}

// EndBranch records what became of the task's branch.
func (r *Record) EndBranch(end BranchEnd, by string, now time.Time) {
	r.BranchEnd = &end
	event := api.EventDiscarded
	if end.State == api.BranchMerged {
		event = api.EventMerged
	}
	r.note(event, by, "", now)
}

// CheckBranchOpen refuses more work on a branch that has been merged or discarded.
func (r *Record) CheckBranchOpen() error {
	if r.BranchEnd == nil {
		return nil
	}
	return refuse.With(api.CodeConflict, "the branch of task %s has been %s, so no more work can go on there. Start a new task with a worktree.", r.Label(), r.BranchEnd.State)
}
