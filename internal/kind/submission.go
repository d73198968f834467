package kind

import (
	"context"
	"time"

	"github.com/longrein/longrein/internal/task"
)

// Submission is a request for a new task.
type Submission struct {
	// TaskID is the id that the task gets if it is accepted.
	TaskID string
	// Input is the decoded value from [Spec.NewInput]. Check may complete it,
	// and the task keeps the completed input.
	Input any
	// Workspace is the id of the one that the task is for.
	Workspace string
	// Title is the one that the caller gave the task, if any.
	Title string
	// Env is the environment that the task's programs will run in.
	Env map[string]string
	// ByModel is set when a model, rather than a person, chose the input.
	ByModel bool
	// Remote is set for a caller with a key, who does not own this machine.
	Remote bool
	// Hypothetical is set for a plan of a task that need not be able to run here.
	Hypothetical bool
	// Recurs is set for a task of a routine, which makes the same submission again and again.
	Recurs bool
	// RoutineNotes, unless nil, holds what must be the same for all those submissions. What a
	// kind adds to it when the routine is made is there at each firing.
	RoutineNotes map[string]string
	// Start is the earliest that the task may start.
	Start    time.Time
	Deadline *time.Time
	// InputFrom is set if the task is to be given another's output.
	InputFrom bool
	// Attached is set if [Spec.Normalise] has taken an attachment out of the input.
	Attached bool
	// RowOf is the group that the task is a row of, or nil.
	RowOf    *task.Record
	TimeoutS float64 // 0 for the kind's default
	// LastOnThread returns the workspace's newest task on a thread, or nil.
	LastOnThread func(ctx context.Context, thread string) (*task.Record, error)
	// Earlier returns the workspace's task with this id or short id, which this one is to continue.
	Earlier func(ctx context.Context, name string) (*task.Record, error)
	// WorktreeOf returns the worktree of the task with this id or name, or of a race's winner, for this one
	// to work in. This one then starts only when that task has ended, in whatever way.
	WorktreeOf func(ctx context.Context, name string) (*Worktree, error)
	// FollowLive reports whether a live task has this name. If that one is of one of the kinds, and
	// not above this one in its job, this one starts only when it has ended, in whatever way.
	FollowLive func(ctx context.Context, name string, kinds ...string) (live bool, err error)
}

// Accepted is what a kind adds to a submission.
type Accepted struct {
	Title string // used when the caller gave none
	// Pinned keeps a task on this node, whose files it names. It needs the placement [ThisNodeIfAsked].
	Pinned bool
	// Follows is the id of a task whose thread this one joins, once no other is ahead of it there.
	// If there is no thread by then, the task runs without having joined one.
	Follows string
	// Worktree is the path of the one that the task works in. The tasks that name one take turns in it.
	Worktree string
	// Race makes the task's children its entrants.
	Race bool
	// Rows is set if the task takes its children through [Spec.Rows].
	Rows bool
	// FailedChildIsGap has a child that does not complete make the task partial, and not failed.
	FailedChildIsGap bool
	Progress
}
