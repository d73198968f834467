package task

import (
	"time"

	"github.com/longrein/longrein/api"
)

// Limits on a job.
const (
	// MaxLevels counts a job's top task as the first.
	MaxLevels       = 16
	MaxDependencies = 1000
	MaxRetries      = 1000
)

// Links is how a task was tied to others when it was submitted. It never changes.
type Links struct {
	// Ancestors lists the top of its job first, and its parent last.
	Ancestors []string         `json:"ancestors,omitempty"`
	After     []api.Dependency `json:"after,omitempty"`
	InputFrom string           `json:"input_from,omitempty"`
	// ReportsToParent is set if its conversation is its parent's, and so is told only of that one's end.
	ReportsToParent bool `json:"reports_to_parent,omitempty"`

	// Race is set if its children are tries at the same work.
	Race bool `json:"race,omitempty"`
	// Tends is set on a parent with no attempts of its own, but with polls in which it works for its children.
	Tends bool `json:"tends,omitempty"`
	// FailedChildIsGap is set if a child that does not complete makes it partial, and not failed.
	FailedChildIsGap bool `json:"failed_child_is_gap,omitempty"`

	// Refused is set on a task that only records why a request was not accepted. It can never run.
	Refused bool `json:"refused,omitempty"`

	Retries    int           `json:"retries,omitempty"`
	RetryDelay time.Duration `json:"retry_delay,omitempty"`
}

// Job is where a task stands among the others. A rule replaces its lists and its map, and never changes them.
type Job struct {
	// Awaiting lists those of [Links.After] whose condition is yet to be met.
	Awaiting []string `json:"awaiting,omitempty"`
	// HasDependants is set once any task has waited for this one.
	HasDependants bool `json:"has_dependants,omitempty"`
	// Failures counts the failed attempts that were tried again unasked.
	Failures int `json:"failures,omitempty"`

	Children map[api.Status]int `json:"children,omitempty"`
	// Open counts the children that are not [Record.Closed], and OpenIDs lists the first live ones.
	Open    int      `json:"open,omitempty"`
	OpenIDs []string `json:"open_ids,omitempty"`
	// Asking counts the descendants that wait for an answer.
	Asking int `json:"asking,omitempty"`
	// OwnEnd is set while a live task's own work is over, and it only waits for its children.
	OwnEnd *OwnEnd `json:"own_end,omitempty"`
	// PollAsked is set if a parent that tends its children has had news of them since its poll began.
	PollAsked bool `json:"poll_asked,omitempty"`
	// Winner is the child that has won its race.
	Winner string `json:"winner,omitempty"`
	// Cause is set when it fails through its children, and says which descendant that began with.
	Cause string `json:"cause,omitempty"`
	// Witness is the weakest of those that its stop rests on so far.
	Witness api.Witness `json:"witness,omitempty"`
}
