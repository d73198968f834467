package queue

import (
	"context"
	"database/sql"
	"math"
	"slices"
	"time"

	"github.com/riverqueue/river"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// Chore is work that recurs, that nobody waits for, and that has no stop to prove.
//
// Each node has one job for each chore, in a queue of its own, because what a chore tidies
// may be on that node's disk. River brings the job back when its time has come, and sooner after an error.
type Chore struct {
	Name  string
	Every time.Duration
	Run   func(ctx context.Context) error
}

// chorePoll is how late a chore may be. A shorter time would only wake an idle daemon.
const chorePoll = 15 * time.Second

type choreArgs struct {
	Name string `json:"name"`
}

func (choreArgs) Kind() string { return "chore" }

func choreQueue(node string) string { return "chores-" + node }

// choreQueueConfig gives each chore a worker, so that none waits behind another.
func (q *Queue) choreQueueConfig() river.QueueConfig {
	poll := chorePoll
	for _, chore := range q.opts.Chores {
		poll = min(poll, chore.Every)
	}
	return river.QueueConfig{MaxWorkers: len(q.opts.Chores), FetchPollInterval: poll}
}

// scheduleChores makes every chore due, in place of whatever the node's last daemon left.
func (q *Queue) scheduleChores(ctx context.Context) error {
	return q.opts.DB.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := DropChores(ctx, tx, q.opts.Node); err != nil {
			return err
		}
		for _, chore := range q.opts.Chores {
			_, err := q.client.InsertTx(ctx, tx, choreArgs{chore.Name}, &river.InsertOpts{Queue: choreQueue(q.opts.Node), MaxAttempts: math.MaxInt16, ScheduledAt: orderZero})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// DropChores removes those of a node.
func DropChores(ctx context.Context, tx store.Querier, node string) error {
	return DropQueue(ctx, tx, choreQueue(node))
}

type choreWorker struct {
	river.WorkerDefaults[choreArgs]

	queue *Queue
}

func (w *choreWorker) chore(job *river.Job[choreArgs]) Chore {
	chores := w.queue.opts.Chores
	return chores[slices.IndexFunc(chores, func(c Chore) bool { return c.Name == job.Args.Name })]
}

func (w *choreWorker) Work(_ context.Context, job *river.Job[choreArgs]) error {
	chore, ctx := w.chore(job), w.queue.running
	if err := chore.Run(ctx); err != nil && ctx.Err() == nil {
		w.queue.opts.Log.Warn("a chore failed", "chore", chore.Name, "error", err)
		return err
	}
	return river.JobSnooze(chore.Every)
}

// NextRetry never puts a chore that failed off for longer than one that worked.
func (w *choreWorker) NextRetry(job *river.Job[choreArgs]) time.Time {
	every := w.chore(job).Every
	policy := task.RetryPolicy{Retries: task.Unlimited, FirstWait: min(chorePoll, every), Factor: 2, LongestWait: every}
	wait, _ := policy.Next(job.Attempt)
	return time.Now().Add(wait)
}
