package kind

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Attempt is a kind's handle on the task that it is running, polling or recovering.
type Attempt interface {
	// Task returns the task as the attempt got it, with the progress kept since.
	Task() *task.Record
	// Marker is unique to the attempt and known after a crash. It marks the attempt's processes.
	Marker() string

	// Closing ends when the daemon begins to shut down, even if the attempt's own context has ended before.
	Closing() context.Context

	// Writer appends any bytes to the task's output. Writes never fail. They
	// slow to the database's pace, but do not stop while it is away.
	io.Writer
	// Doing says what the attempt is doing now.
	Doing(activity string)
	// Keep records progress. It is stored shortly, and at the latest with the end of the attempt.
	Keep(p Progress)
	// Sync returns once the output and progress so far are stored.
	Sync(ctx context.Context) error
	// Killed records processes that had to be ended.
	Killed(proc.Killed)

	Stored() Stored
	Steering() Steering
	Questions() Questions
	Commits() Commits
	Children() Children
	Tending() Tending
}

// Progress is what an attempt has done so far. It is kept however the attempt
// ends. A zero field leaves the stored value alone.
type Progress struct {
	Result any    // shown as the task's result
	State  any    // private notes for later attempts
	Thread string // the thread that a later task can continue
	// ExclusiveKeys name what no other live task may have. A later task with one of them starts only
	// when this one's work has really ended. They are compared across workspaces.
	ExclusiveKeys []string
	// RemoteWork names, as something to wait for, work of the task that goes on at a provider;
	// "" says that there is none. No stop is confirmed while there is. It needs [Spec.Poll].
	RemoteWork *string
}

// Stored reads what is kept for a task besides its record.
type Stored interface {
	// Env returns the environment of a task that runs programs.
	Env() (map[string]string, error)
	// Dir names a private directory of a pinned task, for the kind to create if
	// it needs one. It is removed once the task can no longer run.
	Dir() string
	// Attachment returns what [Spec.Normalise] took out of the input. Its error is the attempt's outcome.
	Attachment(ctx context.Context) ([]byte, error)
	// ParentAttachment is Attachment for the task's parent.
	ParentAttachment(ctx context.Context) ([]byte, error)
	// InputFrom returns, whole, the output of the task that [task.Links.InputFrom] names. Its error is the attempt's outcome.
	InputFrom(ctx context.Context) ([]byte, error)
	// Output returns the stored output from an offset.
	Output(ctx context.Context, offset int64) (string, error)
}

// Steering passes on the instructions that are sent while the task runs.
type Steering interface {
	// Pending returns the steers that are yet to be taken, and a channel that is signalled when there are more.
	Pending() (steers []api.Steer, changed <-chan struct{})
	// Took records that the work has taken a steer.
	Took(steerID int)
}

// Questions lets the work ask something of whoever started it. A task has one question at a time.
// The channel of [Steering.Pending] is signalled when there is an answer.
type Questions interface {
	// Ask gives the task a question, in place of any other. While that is a blocking one, the attempt
	// holds no slot and its timeout stands still; after patience, the answer is a denial by nobody.
	// The answer to any other question comes as a steer.
	Ask(q api.Question, patience time.Duration)
	// Answer returns the answer to the blocking question, which it closes, or nil if there is none yet.
	// After a stop there never is one.
	Answer() *task.Answer
	// Withdraw closes the question without an answer.
	Withdraw()
}

// Children lets a kind that [Spec.TakesChildren] start them itself.
type Children interface {
	// Add starts one, for whoever asked for the task. It refuses with an [api.Error].
	Add(ctx context.Context, req api.SubmitRequest) (id string, err error)
	// List returns all that the task has, the oldest first.
	List(ctx context.Context) ([]*task.Record, error)
	// AwaitAny returns one of them, without its input, once that has settled.
	AwaitAny(ctx context.Context, ids []string) (*task.Record, error)
}

// Commits lets a kind write in the transactions that store its task.
type Commits interface {
	// Proceed stores the progress so far and runs step, unless the task has been stopped, lost
	// or may no longer run. After an error, which is the attempt's outcome, the work must not go on.
	Proceed(ctx context.Context, step Step) error
	// WithNext runs step in the next transaction, even if the attempt has lost its task by then.
	WithNext(step Step)
	// Soon runs step shortly, with the progress so far, unless the attempt has lost its task by then.
	// Steps run in order. One may run again after it was committed, if only the database's reply was lost.
	Soon(step RowStep)
	// OnCompletion runs step in the transaction that makes the task completed or partial, and so never
	// if a stop has won. Its error fails the task, and if that is an [api.Failure] it must have written nothing.
	OnCompletion(step Step)
	// AtEnd runs step in the transaction that ends the attempt, however it ends, and after any other.
	AtEnd(step Step)
}

// Step is a kind's part of a transaction. t is the task as that leaves it. A step may run more than once.
type Step func(ctx context.Context, tx *taskdb.Tx, t *task.Record) error

// RowStep is a [Step] that may change the task's row, which is then saved.
type RowStep func(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error

// ErrGaps is the error with which a kind says that it got only part of what was asked.
var ErrGaps = errors.New("the result has gaps")

// Later is the error with which a kind asks for another attempt. The engine
// sets no limit on attempts, so a kind that may ask for ever must count them itself.
type Later task.Again

func (l *Later) Error() string { return l.Why }

// PollLater is the error with which a kind lets go of its worker while its remote work
// goes on. A live task becomes submitted.
type PollLater struct {
	At time.Time
}

func (*PollLater) Error() string { return "the work goes on at a provider" }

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

// FailForGood is [Fail] for a failure that no attempt can get past, though its code may also stand for one that can.
func FailForGood(code, message string) error { return Lasting{Fail(code, message)} }

// Lasting marks a failure from [FailForGood].
type Lasting struct{ error }

func (l Lasting) Unwrap() error { return l.error }
