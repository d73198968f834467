package engine

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivermigrate"
	"github.com/riverqueue/river/rivertype"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
)

// jobs is the engine's use of River: a queue for each kind, with that kind's
// limit on this node, and a job for each queued task.
type jobs struct {
	river.WorkerDefaults[jobArgs]

	e      *Engine
	client *river.Client[*sql.Tx]
	inHand sync.Map // the ids of the jobs that workers have now
	// slots holds a kind's limit where two queues share it, by queue.
	slots map[string]chan struct{}
}

type jobArgs struct {
	Task      string `json:"task"`
	Workspace string `json:"workspace"`
}

func (jobArgs) Kind() string { return "task" }

// Visits have a queue of their own, so that long calls in all of a kind's slots
// cannot hold up the cancel of a batch.
const (
	visitSuffix  = "-visits"
	visitWorkers = 16
)

// queueName gives each node its own queue for a pinned kind.
func queueName(kind, pin string) string {
	if pin == "" {
		return kind
	}
	return kind + "-" + pin
}

// queue names the one in which a task that needs a worker waits.
func (r *row) queue() string {
	if r.Status != api.Queued {
		return queueName(r.Kind, r.Pin) + visitSuffix
	}
	return queueName(r.Kind, r.Pin)
}

// pin returns the node that a new task must run on, or "" for any. A database that
// is not shared has only one, so there a task that asks to stay needs no pin.
func (e *Engine) pin(k *registered, asked bool) string {
	if k.Pinned || asked && k.Pinnable && e.db.Shared() {
		return e.opts.Node
	}
	return ""
}

func openJobs(ctx context.Context, e *Engine) (*jobs, error) {
	j := &jobs{e: e, slots: map[string]chan struct{}{}}
	queues := map[string]river.QueueConfig{}
	for _, k := range e.kinds {
		slots := make(chan struct{}, k.Concurrency)
		for _, pinned := range []bool{false, true} {
			queue := queueName(k.Name, e.pin(k, pinned))
			queues[queue], j.slots[queue] = river.QueueConfig{MaxWorkers: k.Concurrency}, slots
			if _, visits := k.Kind.(kind.Visitor); visits {
				queues[queue+visitSuffix] = river.QueueConfig{MaxWorkers: visitWorkers}
			}
		}
	}
	driver := newRiverDriver(e.db, e.hub, queues)
	log := slog.New(warningsOnly{e.log.Handler()})

	migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: log})
	if err != nil {
		return nil, err
	}
	err = e.db.Exclusively(ctx, func() error {
		_, err := migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("migrate: %w", err)
	}

	workers := river.NewWorkers()
	river.AddWorker(workers, j)
	j.client, err = river.NewClient(driver, &river.Config{
		ID:      e.opts.Node,
		Queues:  queues,
		Workers: workers,
		Logger:  log,
		Hooks:   []rivertype.Hook{availableAtOnce},
		// River starts at most one fetch per cooldown, which is 100 ms by default.
		FetchCooldown: time.Millisecond,
		// Only a safety net: each commit wakes the queues that it added to.
		FetchPollInterval: 3 * time.Second,
		// Timeouts, retries and history belong to the task.
		JobTimeout:                  -1,
		MaxAttempts:                 1,
		CompletedJobRetentionPeriod: time.Second,
		CancelledJobRetentionPeriod: time.Second,
		DiscardedJobRetentionPeriod: time.Second,
	})
	return j, err
}

// run fetches and works jobs until ctx ends, and returns when no worker is left.
func (j *jobs) run(ctx context.Context) {
	// River's own context never ends: attempts are ended by the engine, with a cause.
	forever := context.WithoutCancel(ctx)
	err := j.e.keepTrying(ctx, "start the queue", func() error {
		if err := j.e.requeueStranded(ctx, true); err != nil {
			return err
		}
		return j.client.Start(forever)
	})
	if err != nil {
		return
	}
	<-ctx.Done()
	_ = j.client.Stop(forever) // fails only when its context ends
}

// Work implements [river.Worker].
func (j *jobs) Work(_ context.Context, job *river.Job[jobArgs]) error {
	j.inHand.Store(job.ID, true)
	defer j.inHand.Delete(job.ID)
	if slots := j.slots[job.Queue]; slots != nil {
		slots <- struct{}{}
		defer func() { <-slots }()
	}
	if !j.e.work(job.Args, job.ID) && j.e.giveBack(job.Args.Task, job.ID) != nil {
		return river.JobSnooze(0) // It loses its turn, but not its job.
	}
	return nil
}

// River fetches a queue's jobs in the order of their times. A job's time is its
// turn, in milliseconds from a day long past, so every job is due.
var (
	firstTurn       = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	availableAtOnce = river.HookInsertBeginFunc(func(_ context.Context, params *rivertype.JobInsertParams) error {
		params.State = rivertype.JobStateAvailable // River would leave a job that has a time to its scheduler.
		return nil
	})
)

// insert gives each of the rows a new job.
func (j *jobs) insert(ctx context.Context, tx *sql.Tx, rows []*row) error {
	if len(rows) == 0 {
		return nil
	}
	params := make([]river.InsertManyParams, len(rows))
	for i, r := range rows {
		params[i].Args = jobArgs{Task: r.ID, Workspace: r.WorkspaceID}
		params[i].InsertOpts = &river.InsertOpts{Queue: r.queue(), ScheduledAt: firstTurn.Add(time.Duration(r.turn) * time.Millisecond)}
	}
	inserted, err := j.client.InsertManyTx(ctx, tx, params)
	if err != nil {
		return fmt.Errorf("queue tasks: %w", err)
	}
	for i, result := range inserted {
		rows[i].jobID = result.Job.ID
	}
	return nil
}

// warningsOnly drops River's routine reports.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
