// Package kind is the contract between the engine and a kind of task.
//
// The engine owns the lifecycle. A kind says what it can do in a [Spec], and does three
// things: it checks an input, runs an attempt, and recovers from one that was lost.
package kind

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

// Work is what every kind does.
type Work interface {
	// Check refuses a submission that cannot work, with an [api.Error], and
	// completes one that can. It leaves nothing changed.
	Check(ctx context.Context, sub *Submission) (Accepted, error)

	// Run does one attempt. It returns only when all of the attempt's work has
	// ended, because its return is what confirms a stop.
	//
	// A nil error completes the task, [ErrGaps] makes it partial, an [api.Failure]
	// fails it, and a [Later] asks for another attempt. When ctx ends first, Run ends the work and
	// returns the context's cause. A result that is not nil is stored unless a
	// stop won the race; what must outlast a stop goes through [Attempt.Keep].
	Run(ctx context.Context, a Attempt) (result any, err error)

	// Recover ends whatever an attempt left behind when its daemon went away at
	// lostAt, and says what becomes of the task: an [api.Failure] or a [Later].
	// As with Run, its return confirms a stop. If the kind [Spec.RunsPrograms],
	// the processes with the attempt's marker have been ended by then. It also follows a Run that was ended by a
	// shutdown or a lost lease. Unless the task is pinned, it may be called on another node.
	Recover(ctx context.Context, a Attempt, lostAt time.Time) error
}

// Spec states what a kind can do. The first four fields are required. Each of the rest
// is one capability, which a kind lacks if it leaves the field out.
type Spec struct {
	Name string
	// NewInput returns a pointer to an empty input, for the engine to decode into.
	NewInput func() any
	// Result is a value of the result's type, for the OpenAPI document.
	Result any
	Work   Work

	// Timeout is the default limit on one attempt; 0 for none.
	Timeout time.Duration
	// Concurrency is how many of its tasks a node runs at once; [DefaultConcurrency] if it is 0.
	Concurrency int
	Placement   Placement

	// RunsPrograms gives its tasks their caller's environment. An API key may start one only with
	// the right that has the kind's name, which wire.Rights must list. They stay on the node that accepted them.
	RunsPrograms bool
	// PeopleOnly tasks cannot be started, retried or moved in time by a model, or with an API key.
	PeopleOnly bool
	// Sealed tasks cannot set other work going, which would outlive their stop.
	Sealed bool
	// Interruptible tasks take an interrupt as well as a cancel.
	Interruptible bool
	// RecordsDiffs is set if its tasks record the files that they change.
	RecordsDiffs bool
	// RecordsTranscripts is set if its tasks record what they do, step by step.
	RecordsTranscripts bool

	// TakesChildren lets other tasks be part of one of its tasks. Such a kind has neither remote work nor [Commits.OnCompletion].
	TakesChildren bool
	// Children marks a kind whose tasks have no work of their own, and so are never run. It takes
	// the requests for a task's children out of its input, and leaves what is to be stored.
	Children func(input any) []api.SubmitRequest
	// Rows lets a task of such a kind take its children in pages, and tend them in [Spec.Poll].
	Rows Rows
	// WaitsForParent reports whether the next step of a task that is queued, or has remote work, is for its
	// parent to take, through [Attempt.Tending]. The task may come without its input.
	WaitsForParent func(t *task.Record) bool
	// TakesInput lets its tasks have [task.Links.InputFrom].
	TakesInput bool
	// OutputStart is for a kind whose attempts each start afresh. It returns where the last one's output
	// begins, which is all that another task takes as its input. The task comes without its input.
	OutputStart func(t *task.Record) int64
	// MayPass reports whether another attempt may get past a failure. Without it, any of the kind's own may.
	MayPass func(failure *api.Failure) bool

	// Normalise gives an input its one spelling, by which an idempotency key knows it. If the kind
	// takes attachments, it moves the bulk out of the input, for [Stored.Attachment] to return.
	Normalise func(input any) (attachment []byte, err error)
	// HandOver names another kind, with the same type of input, if a task with this normalised input is to be of that one.
	HandOver func(input any) (kind string)
	// TakesAttachments lets a request for it be larger than 8 MiB.
	TakesAttachments bool
	// MayHaveAttachment, if set, spares the search for one that a task lacks. The task comes without its input.
	MayHaveAttachment func(t *task.Record) bool

	// CheckSteer lets its tasks take more instructions while they are live, and refuses one that cannot.
	// The task may come without its input.
	CheckSteer func(t *task.Record) error
	// Threads lets one task go on from another. A kind that asks questions needs it.
	Threads Threads
	// Poll looks at a task's [Progress.RemoteWork], and returns as Run does. If the task has
	// been stopped, Poll must get that work ended instead. It must not for a task that a
	// restore has failed: another server may be waiting for that work. It returns a
	// [PollLater] for as long as any of the work goes on.
	Poll func(ctx context.Context, a Attempt) (result any, err error)
	// KeyTaken returns the error that refuses t, when holder has one of its [Progress.ExclusiveKeys].
	// The holder may be another workspace's.
	KeyTaken func(t, holder *task.Record) error

	// Worktree returns the one that a task works in, or is to, or nil. The task may come without its input.
	Worktree func(t *task.Record) *Worktree
	// Wins lets its tasks enter a race, and says whether one that has completed wins it. The task comes without its input.
	Wins func(t *task.Record) bool

	// WritesIn returns the directory or file on this machine that a task writes, or "".
	// Until the task has ended, a prune removes no directory that contains it.
	WritesIn func(t *task.Record) string
	// Clean removes what a task that is being pruned left on disk, unless work would be
	// lost. The task comes without its input.
	Clean func(ctx context.Context, t *task.Record, dryRun bool) Leftover

	// Estimator lets the planner choose how and when a task calls a model.
	Estimator Estimator
	// Quote marks a kind whose calls are paid for, and prices the next that a task would make.
	Quote func(t *task.Record) (Quote, error)
	// CheckCap refuses a task whose cost would not be known, and which therefore cannot be under a cap.
	CheckCap func(t *task.Record) error
	// AddToReceipt adds what only the kind knows. The task comes without its input.
	AddToReceipt func(t *task.Record, receipt *api.Receipt)
}

// DefaultConcurrency is that of a kind which states none.
const DefaultConcurrency = 4

// Placement says on which nodes a kind's tasks may run.
type Placement int

// The placements. A task that must stay on one node is said to be pinned to it.
const (
	AnyNode         Placement = iota // and another takes over if that one goes away
	ThisNode                         // the one that accepted the task
	ThisNodeIfAsked                  // see [Accepted.Pinned]
)

// Set holds the kinds that a daemon runs, by name.
type Set map[string]*Spec

// Add puts kinds in the set.
func (s Set) Add(specs ...Spec) {
	for _, spec := range specs {
		s[spec.Name] = &spec
	}
}

// Of returns the kind of a task. One that this build does not know has no capabilities.
func (s Set) Of(t *task.Record) *Spec {
	if spec, known := s[t.Kind]; known {
		return spec
	}
	return &Spec{Name: t.Kind}
}

// Find returns the kind that a caller named.
func (s Set) Find(name string) (*Spec, error) {
	if spec, known := s[strings.ToLower(strings.TrimSpace(name))]; known {
		return spec, nil
	}
	return nil, refuse.Invalid("kind", "no kind %.40q; use one of %s", name, strings.Join(s.Names(), ", "))
}

// Names lists the kinds in order.
func (s Set) Names() []string { return slices.Sorted(maps.Keys(s)) }

// Threads is for a kind whose tasks are the turns of a conversation.
type Threads interface {
	// FollowUp returns the input of a task that says prompt on the thread of t, which has ended.
	FollowUp(t *task.Record, prompt string) (input any, err error)
	// Join returns what a task with [Accepted.Follows] takes over from the last on its thread,
	// with the thread's exclusive keys. It is called in a transaction, and both come without their inputs.
	Join(t, last *task.Record) (Progress, error)
}

// Estimator tells the planner about a task's model call.
type Estimator interface {
	// Route says how a task that may start at start would make its call.
	Route(t *task.Record, start time.Time) (Route, error)
	// Estimate says what the call would use under a schedule, and refuses one that
	// is over the task's budget. forecast is nil if there is none.
	Estimate(t *task.Record, schedule *api.Schedule, forecast *api.Forecast) (*api.Estimate, error)
}

// Quote is what a model call can cost, in millionths of a dollar.
type Quote struct {
	Price ledger.Price
	// PromptOnly is what it would cost with no answer.
	PromptOnly int64
	// InBatch is what it would likely cost in a batch, if only a near deadline keeps it out of one.
	InBatch *int64
}

// Route is how a model call would be made.
type Route struct {
	Via string
	// NoSlot, if set, says why the task waits for no clean hour.
	NoSlot string
	// Region is the grid that the call runs on, if that is known.
	Region string
	// NeedsGrid asks for a forecast even where there is no slot to choose.
	NeedsGrid bool
}

// Leftover is what a task left on disk; the zero value is nothing.
type Leftover struct {
	Path string
	// KeptBecause, if set, says why it was not removed. The task is then kept too.
	KeptBecause string
	// Unlisted is set if the folder has gone, and only something of longrein's own is left to remove.
	Unlisted bool
}
