package kind

import (
	"context"
	"errors"
	"io"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Rows is for a kind whose tasks can have a child for each of many rows. The engine adds those in pages.
type Rows interface {
	// Requests checks a page, and returns the request for each row's task. last is set if no page follows.
	Requests(group *task.Record, page api.RowsRequest) (requests []api.SubmitRequest, last bool, err error)
	// Store keeps a page, in the transaction that has inserted its tasks.
	Store(ctx context.Context, tx *taskdb.Tx, group *task.Record, page api.RowsRequest, tasks []*taskdb.Row) error
	// Answered reports, for each task of a page that is only planned, whether it would need no call.
	Answered(ctx context.Context, group *task.Record, tasks []*task.Record) ([]bool, error)
	// RepeatKey returns the exclusive key that only a repeat of the same request has too, or "".
	RepeatKey(group *task.Record) string
	// Results returns the means to write every row with what has become of it. format is "" for the group's own.
	Results(group *task.Record, format string) (Results, error)
}

// Results is a group's rows, with their answers.
type Results struct {
	MediaType string
	Write     func(ctx context.Context, w io.Writer) error
	// Preview writes only so many rows, the failed ones first.
	Preview func(ctx context.Context, w io.Writer, most int) error
}

// Tending lets a parent take the next step of children that wait for it: see [Spec.WaitsForParent].
type Tending interface {
	// Visit calls step on each of these children that still waits, all in one transaction, as an attempt of a queued child or a
	// poll of any other. Its error is that one's outcome. It may run more than once, and must not wait or act outside the database.
	//
	// A queued child is cancelled instead if a stop is on its way to it. Nothing is stored once the parent's attempt has lost its claim.
	Visit(ctx context.Context, ids []string, step func(ctx context.Context, child Attempt) error) error
}

// These are outcomes of a visit that count as no attempt.
var (
	// ErrNotNow leaves the child as it was.
	ErrNotNow = errors.New("it goes on waiting for its parent")
	// ErrOwnWorker keeps the child's progress, after which it must no longer wait for its parent.
	ErrOwnWorker = errors.New("it goes on with a worker of its own")
)
