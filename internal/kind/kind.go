// Package kind is the contract between the engine and a kind of task.
//
// The engine owns the lifecycle. A kind does three things: it checks an input,
// runs an attempt, and settles what a lost attempt left behind.
package kind

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// Kind is one kind of work.
type Kind interface {
	Traits() Traits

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

	// Settle ends whatever an attempt left behind when its daemon went away at
	// lostAt, and says what becomes of the task: an [api.Failure] or a [Later].
	// As with Run, its return confirms a stop.
	Settle(ctx context.Context, a Attempt, lostAt time.Time) error
}

// Normaliser is a kind whose inputs can say one thing in several ways, or hold a file.
type Normaliser interface {
	// Normalise gives an input its one spelling, by which an idempotency key knows
	// it. It may take bulk out of the input, for [Attempt.Attachment] to return.
	Normalise(input any) (attachment []byte, err error)
}

// Steerable is a kind whose tasks take more instructions while they are live.
type Steerable interface {
	// CheckSteer refuses a steer that this task cannot take.
	CheckSteer(t *task.Record) error
}

// Visitor is a kind whose tasks have work outside: see [Attempt.Outside].
type Visitor interface {
	// Visit looks at that work, and returns as Run does. If the task has been
	// stopped, Visit must get the work ended instead. It must not for a task that a
	// restore has failed: another server may be waiting for that work. It returns an
	// [Away] for as long as anything is outside.
	Visit(ctx context.Context, a Attempt) (result any, err error)
}

// Estimator is a kind whose tasks call a model, and record that in the ledger.
type Estimator interface {
	// Way says how a task that may start at start would make its call.
	Way(t *task.Record, start time.Time) (Way, error)
	// Estimate says what the call would use under a schedule, and refuses one that
	// is over the task's budget. forecast is nil if there is none.
	Estimate(t *task.Record, schedule *api.Schedule, forecast *api.Forecast) (*api.Estimate, error)
	// Afford refuses a task that so many millionths of a dollar could not pay for.
	Afford(t *task.Record, credit int64) error
}

// Way is what the planner must know about a model call.
type Way struct {
	Via string
	// NoSlot, if set, says why the task waits for no clean hour.
	NoSlot string
	// Region is the grid that the call runs on, if that is known.
	Region string
	// NeedsGrid asks for a forecast even where there is no slot to choose.
	NeedsGrid bool
}

// UsageReporter is a kind whose model calls are made, and billed, by another program.
type UsageReporter interface {
	// Usage is for the task's receipt. The task comes without its input.
	Usage(t *task.Record) *api.ReceiptUsage
}

// Publisher is a kind whose tasks write their answer to a file, beside their receipt.
type Publisher interface {
	// AnswerHash is for that receipt, and "" if there is no such answer. The task comes without its input.
	AnswerHash(t *task.Record) string
	// Unpublish is for an attempt that ends without completing its task. It removes
	// the file if a [Step] wrote it in a transaction that was then not committed.
	Unpublish(t *task.Record)
}

// Cleaner is a kind whose tasks leave something on disk.
type Cleaner interface {
	// Clean removes what a task that is being pruned left, unless work would be
	// lost. The task comes without its input.
	Clean(ctx context.Context, t *task.Record, dryRun bool) Leftover
}

// Leftover is what a task left on disk; the zero value is nothing.
type Leftover struct {
	Path string
	// KeptBecause, if set, says why it was not removed. The task is then kept too.
	KeptBecause string
}

// Traits is what the engine must know about a kind.
type Traits struct {
	Name string
	// NewInput returns a pointer to an empty input, for the engine to decode into.
	NewInput func() any
	// Result is a value of the result's type, for the OpenAPI document.
	Result any
	// Timeout is the default limit on one attempt; 0 for none.
	Timeout time.Duration
	// Pinned tasks run on the node that accepted them, in the caller's environment.
	Pinned bool
	// Pinnable is set if only some of its tasks must stay there: see [Accepted.Pinned].
	Pinnable bool
	// Interruptible tasks take an interrupt as well as a cancel.
	Interruptible bool
	// Diffs is set if its tasks record the files that they change.
	Diffs bool
	// PeopleOnly tasks cannot be started, revived or moved in time by a model.
	PeopleOnly bool
	// Sealed tasks cannot start other tasks, which would outlive a stop.
	Sealed bool
}

// Submission is a request for a new task.
type Submission struct {
	// Input is the decoded value from [Traits.NewInput]. Check may complete it,
	// and the task keeps the completed input.
	Input any
	// Workspace is the id of the one that the task is for.
	Workspace string
	// Title is the one that the caller gave the task, if any.
	Title string
	// Env is the environment that a pinned task will run in.
	Env map[string]string
	// ByModel is set when a model, rather than a person, chose the input.
	ByModel bool
	// Remote is set for a caller with a key, who does not own this machine.
	Remote bool
	// Hypothetical is set for a plan of a task that need not be able to run here.
	Hypothetical bool
	// Start is the earliest that the task may start.
	Start    time.Time
	Deadline *time.Time
	TimeoutS float64 // 0 for the kind's default
	// LastOnThread returns the workspace's newest task on a thread, or nil.
	LastOnThread func(ctx context.Context, thread string) (*task.Record, error)
}

// Accepted is what a kind adds to a submission.
type Accepted struct {
	Title string // used when the caller gave none
	// Pinned keeps a task of a [Traits.Pinnable] kind on this node, whose files it names.
	Pinned bool
	// File is the input's output_path, with its links resolved. No other live task may have it.
	File string
	Progress
}

// Progress is what an attempt has done so far. It is kept however the attempt
// ends. A zero field leaves the stored value alone.
type Progress struct {
	Result any    // shown as the task's result
	State  any    // private notes for later attempts
	Thread string // the thread that a later task can continue
}

// Attempt is a kind's handle on the task that it is running or settling.
type Attempt interface {
	// Task returns the task as the attempt got it, with the progress kept since.
	Task() *task.Record
	// Env returns the environment of a pinned task.
	Env() (map[string]string, error)
	// Dir names a private directory of a pinned task, for the kind to create if
	// it needs one. It is removed once the task can no longer run.
	Dir() string
	// Attachment returns what a [Normaliser] took out of the input. Its error is the
	// attempt's outcome.
	Attachment(ctx context.Context) ([]byte, error)
	// Marker is unique to the attempt and known after a crash. It marks the
	// attempt's processes.
	Marker() string

	// Writer appends any bytes to the task's output. Writes never fail. They
	// slow to the database's pace, but do not stop while it is away.
	io.Writer
	// Doing says what the attempt is doing now.
	Doing(activity string)
	// Keep records progress. It is stored shortly, and at the latest with the
	// end of the attempt.
	Keep(p Progress)
	// Sync returns once the output and progress so far are stored.
	Sync(ctx context.Context) error
	// Killed records processes that had to be ended.
	Killed(proc.Killed)

	// Steers returns the steers that are yet to be taken, and a channel that is
	// signalled when there are more.
	Steers() (pending []api.Steer, changed <-chan struct{})
	// Took records that the work has taken a steer.
	Took(steerID int)

	// OfferDiff says how to get the diff of the work so far.
	OfferDiff(diff func(context.Context) (string, error))
	// KeepDiff sets the diff that is stored with the end of the attempt.
	KeepDiff(diff string)

	// Reserve holds credits for a call that is yet to begin, if the workspace pays
	// with credits; only then does it call price. Its error is the attempt's outcome.
	Reserve(ctx context.Context, callID string, price ledger.Price) error
	// BeginCall stores the progress so far and a ledger row, for a provider call
	// that is about to be made. After an error, the call must not be made.
	BeginCall(ctx context.Context, call ledger.Call) error
	// EndCall records what became of a call. It is stored with the next progress.
	EndCall(outcome ledger.Outcome)
	// Outside names, as something to wait for, work of the task that will go on
	// elsewhere; "" says that there is none. No stop is confirmed while there is.
	// It is stored with the next progress.
	Outside(what string)
	// ReadOutput returns the stored output from an offset.
	ReadOutput(ctx context.Context, offset int64) (string, error)
	// OnCompletion sets a last step, for the transaction that makes the task completed
	// or partial. It therefore never runs if a stop has won, but may run more than once.
	OnCompletion(step Step)
}

// Step is the last of a task's work. Its error fails the task, and if that is an
// [api.Failure] it must have written nothing. receipt is nil while the task has
// something outside.
type Step func(ctx context.Context, tx store.Querier, receipt json.RawMessage) error

// ErrGaps is the error with which a kind says that it got only part of what was asked.
var ErrGaps = errors.New("the result has gaps")

// Later is the error with which a kind asks for another attempt.
type Later task.Again

func (l *Later) Error() string { return l.Why }

// Away is the error with which a kind lets go of its worker while its work goes
// on outside. A live task becomes submitted.
type Away struct {
	Until time.Time // the next visit
}

func (*Away) Error() string { return "the work goes on outside" }

// ErrStopped is the cause of the context of an attempt whose task was stopped.
var ErrStopped = errors.New("the task was stopped")

// Decode reads an input, result or state that the kind itself stored. Nothing
// stored gives the zero value.
func Decode[T any](stored json.RawMessage) (T, error) {
	var value T
	if len(stored) == 0 {
		return value, nil
	}
	err := json.Unmarshal(stored, &value)
	return value, err
}

// Fail returns the error that fails a task.
func Fail(code, message string) error {
	return &api.Failure{Code: code, Message: message}
}
