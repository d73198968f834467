// Package queue carries work to workers, on this node and on others. It is the only package that knows River.
//
// A job only names a task or an errand. No outcome depends on a job's state, so one that is lost is simply replaced.
package queue

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivermigrate"
	"github.com/riverqueue/river/rivertype"

	"github.com/longrein/longrein/internal/store"
)

// Options configures a [Queue].
type Options struct {
	DB   store.DB
	Node string
	Log  *slog.Logger
	// Slots has those of each queue that this node serves, by its name. Queues may share them.
	Slots map[string]*Slots
	// Watch returns a channel that is signalled when a queue has new jobs.
	Watch func(queue string) (woken <-chan struct{}, stop func())
	// Work handles a job. It returns nil, or [Snooze] to have the job come again at the end of its queue.
	Work    func(Job, *Slot) error
	Errands Errands
	Chores  []Chore
	// PollEvery is how often a queue is looked at although nothing has woken it; 3 s by default.
	PollEvery time.Duration
}

// Job brings one task to a worker.
type Job struct {
	ID    int64
	Queue string
	// Order is its place in the queue; the lowest goes first.
	Order     int64
	TaskID    string
	Workspace string
}

// Queue is one node's use of the queues.
type Queue struct {
	opts   Options
	client *river.Client[*sql.Tx]
	served map[string]*servedQueue
	inHand sync.Map // the ids of the jobs that workers have now
	// running ends when the chores must.
	running context.Context
}

// taskArgs is a [Job] as River stores it.
type taskArgs struct {
	Task      string `json:"task"`
	Workspace string `json:"workspace"`
}

func (taskArgs) Kind() string { return "task" }

// Open brings River's tables up to date. The queue takes jobs, but works none until [Queue.Start].
func Open(ctx context.Context, opts Options) (*Queue, error) {
	q := &Queue{opts: opts, served: map[string]*servedQueue{}}
	queues := map[string]river.QueueConfig{}
	for name, slots := range opts.Slots {
		q.served[name] = &servedQueue{slots: slots, turn: make(chan struct{}, 1)}
		queues[name] = river.QueueConfig{MaxWorkers: river.QueueNumWorkersMax} // River's limit is fixed, so the slots do the limiting.
	}
	if len(opts.Chores) > 0 {
		queues[choreQueue(opts.Node)] = q.choreQueueConfig()
	}
	driver := newDriver(q)
	log := slog.New(warningsOnly{opts.Log.Handler()})

	migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: log})
	if err != nil {
		return nil, err
	}
	err = opts.DB.Exclusively(ctx, func() error {
		_, err := migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("migrate: %w", err)
	}

	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(q.work))
	river.AddWorker(workers, &errandWorker{queue: q})
	river.AddWorker(workers, &choreWorker{queue: q})
	q.client, err = river.NewClient(driver, &river.Config{
		ID:      opts.Node,
		Queues:  queues,
		Workers: workers,
		Logger:  log,
		Hooks:   []rivertype.Hook{availableAtOnce},
		// River starts at most one fetch per cooldown, which is 100 ms by default.
		FetchCooldown: time.Millisecond,
		// Only a safety net: each commit wakes the queues that it added to.
		FetchPollInterval: cmp.Or(opts.PollEvery, 3*time.Second),
		// Timeouts, retries and history belong to the task.
		JobTimeout:                  -1,
		MaxAttempts:                 1,
		CompletedJobRetentionPeriod: time.Second,
		CancelledJobRetentionPeriod: time.Second,
		DiscardedJobRetentionPeriod: time.Second,
	})
	return q, err
}

// Start begins to work jobs and chores. The chores are told to end when ctx does.
func (q *Queue) Start(ctx context.Context) error {
	q.running = ctx
	if err := q.scheduleChores(ctx); err != nil {
		return err
	}
	// River's own context never ends: attempts are ended by the engine, with a cause.
	return q.client.Start(context.WithoutCancel(ctx))
}

// Stop fetches no more jobs, and returns when no worker is left.
func (q *Queue) Stop() {
	_ = q.client.Stop(context.Background()) // It fails only when its context ends.
}

// take notes that a worker has a job, until done is called.
func (q *Queue) take(job *rivertype.JobRow) (slot *Slot, done func()) {
	q.inHand.Store(job.ID, true)
	slot = &Slot{slots: q.opts.Slots[job.Queue]} // The fetch has taken it.
	return slot, func() {
		slot.release()
		q.inHand.Delete(job.ID)
	}
}

func (q *Queue) work(_ context.Context, job *river.Job[taskArgs]) error {
	slot, done := q.take(job.JobRow)
	defer done()
	return q.opts.Work(Job{ID: job.ID, Queue: job.Queue, TaskID: job.Args.Task, Workspace: job.Args.Workspace}, slot)
}

// River fetches a queue's jobs in the order of their times. A job's time is its
// order, in milliseconds from a day long past, so every job is due.
var (
	orderZero       = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	availableAtOnce = river.HookInsertBeginFunc(func(_ context.Context, params *rivertype.JobInsertParams) error {
		params.State = rivertype.JobStateAvailable // River would leave a job that has a time to its scheduler.
		return nil
	})
)

// Insert adds jobs in a transaction, and gives each its ID.
func (q *Queue) Insert(ctx context.Context, tx *sql.Tx, jobs []Job) error {
	if len(jobs) == 0 {
		return nil
	}
	params := make([]river.InsertManyParams, len(jobs))
	for i, job := range jobs {
		params[i].Args = taskArgs{Task: job.TaskID, Workspace: job.Workspace}
		params[i].InsertOpts = &river.InsertOpts{Queue: job.Queue, ScheduledAt: orderZero.Add(time.Duration(job.Order) * time.Millisecond)}
	}
	inserted, err := q.client.InsertManyTx(ctx, tx, params)
	if err != nil {
		return fmt.Errorf("queue tasks: %w", err)
	}
	for i, result := range inserted {
		jobs[i].ID = result.Job.ID
	}
	return nil
}

// warningsOnly drops River's routine reports.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
