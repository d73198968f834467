package queue

import (
	"context"
	"database/sql"
	"math"
	"math/rand/v2"
	"time"

	"github.com/riverqueue/river"

	"github.com/longrein/longrein/internal/task"
)

// ErrandJob brings one errand to a worker. If that fails, River brings it again.
type ErrandJob struct {
	ID       int64  `json:"-"`
	Queue    string `json:"-"`
	Errand   string `json:"errand"` // its kind
	ErrandID string `json:"id"`
}

// Kind implements [river.JobArgs].
func (ErrandJob) Kind() string { return "errand" }

// Errands says how an [ErrandJob] is worked.
type Errands struct {
	// Work returns an error to have the job tried again, or [Snooze] to put it off.
	Work  func(ErrandJob) error
	Retry func(ErrandJob) task.RetryPolicy
}

// Snooze puts a job off, and counts as no failure.
func Snooze(wait time.Duration) error { return river.JobSnooze(wait) }

// InsertErrand adds a job in a transaction, and returns its id.
func (q *Queue) InsertErrand(ctx context.Context, tx *sql.Tx, job ErrandJob) (int64, error) {
	inserted, err := q.client.InsertTx(ctx, tx, job, &river.InsertOpts{Queue: job.Queue, MaxAttempts: math.MaxInt16, ScheduledAt: orderZero})
	if err != nil {
		return 0, err
	}
	return inserted.Job.ID, nil
}

type errandWorker struct {
	river.WorkerDefaults[ErrandJob]

	queue *Queue
}

func (w *errandWorker) Work(_ context.Context, job *river.Job[ErrandJob]) error {
	_, done := w.queue.take(job.JobRow)
	defer done()
	job.Args.ID = job.ID
	return w.queue.opts.Errands.Work(job.Args)
}

// NextRetry adds up to a tenth, so that the jobs which failed together do not come back together.
func (w *errandWorker) NextRetry(job *river.Job[ErrandJob]) time.Time {
	wait, _ := w.queue.opts.Errands.Retry(job.Args).Next(job.Attempt)
	return time.Now().Add(wait + rand.N(wait/10+1)) //nolint:gosec // It only spreads the load.
}
