package agent

import (
	"time"

	"github.com/longrein/longrein/internal/git"
)

// state is what a task's attempts pass on to each other.
type state struct {
	// Dir is where the task was asked to work, with symbolic links resolved.
	Dir string `json:"dir"`
	// Review repeats what the input says, for a task that is read without its input.
	Review bool `json:"review,omitempty"`

	// A task with a worktree works in Prefix within that, and not in Dir.
	Worktree *git.Worktree `json:"worktree,omitempty"`
	Prefix   string        `json:"prefix,omitempty"`
	// Guest is set if another task makes that worktree, and is not on this one's thread.
	Guest bool `json:"guest,omitempty"`
	// Unfinished is set while the worktree is being made. Nothing has worked in it.
	Unfinished bool `json:"unfinished,omitempty"`
	// Lacks has the warnings that hold for every attempt, such as those from the making of the worktree.
	Lacks []string `json:"lacks,omitempty"`
	// Entered is set from when the task takes the worktree until it has committed there. Meanwhile all that is in it counts as the task's.
	Entered bool `json:"entered,omitempty"`
	// Joined is another task's worktree that Dir lies in. This task commits there,
	// but never makes or removes it.
	Joined *git.Worktree `json:"joined,omitempty"`

	// Before is the tree that the diff starts from. After is the one from the end
	// of the last attempt, unless the agent has run since.
	Before string `json:"base,omitempty"`
	After  string `json:"paused,omitempty"`
	Top    string `json:"top,omitempty"` // of the repository that they are of
	// Patched lists the files that the agent says it has patched, by absolute path.
	Patched []string `json:"patched,omitempty"`

	Phase phase `json:"phase,omitempty"`
	// Steered is set once the thread has had a steer of this task.
	Steered bool `json:"steered,omitempty"`
	// ThreadSandbox and ThreadCheck are what a follow-up inherits from a review, which has no choice of its own.
	ThreadSandbox string      `json:"thread_sandbox,omitempty"`
	ThreadCheck   checkChoice `json:"thread_check,omitzero"`
	// Forgets is set if the agent cannot take up a session again once it has exited.
	Forgets bool `json:"forgets,omitempty"`
	// ThreadCost is the agent's latest figure for all the tasks of its thread.
	ThreadCost float64 `json:"thread_cost,omitempty"`

	// Unanswered is a question that the agent did not wait on, or that was declined unheard.
	Unanswered *unanswered `json:"unanswered,omitempty"`

	Check   checking  `json:"check,omitzero"`
	Resolve resolving `json:"resolve,omitzero"`

	// Lost counts attempts whose daemon went away. LostAt is set until the next begins.
	Lost   int        `json:"lost,omitempty"`
	LostAt *time.Time `json:"lost_at,omitempty"`
}

// phase is how far the task's prompt has got.
type phase string

const (
	unsent      phase = ""
	underWay    phase = "under_way"    // the thread has it
	answered    phase = "answered"     // only steers can be left
	asked       phase = "asked"        // the turn ended with a question, and nothing done since
	checkFailed phase = "check_failed" // the agent is yet to be told
)
