package queue

// This file holds all that longrein uses of River beyond its stable API: the
// driver interface, the form of a wake-up, and the river_job table. Check it
// whenever River is upgraded.

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivertype"

	"github.com/longrein/longrein/internal/store"
)

// deletePage is how many jobs one statement deletes.
const deletePage = 128

// driver makes River take its wake-ups from [Options.Watch]. River's own come up to
// 50 ms late on SQLite, and on both databases it sends none for an insert that
// closely follows another.
type driver struct {
	riverdriver.Driver[*sql.Tx]

	queue *Queue
}

func newDriver(q *Queue) riverdriver.Driver[*sql.Tx] {
	if q.opts.DB.Shared() {
		return &driver{riverdatabasesql.New(q.opts.DB.Pool()), q}
	}
	return &driver{riversqlite.New(q.opts.DB.Pool()), q}
}

func (d *driver) SupportsListener() bool     { return true }
func (d *driver) SupportsListenNotify() bool { return false }

func (d *driver) GetListener(params *riverdriver.GetListenenerParams) riverdriver.Listener {
	return &listener{queue: d.queue, schema: params.Schema, woken: make(chan string), disconnect: func() {}}
}

func (d *driver) GetExecutor() riverdriver.Executor {
	return executor{d.Driver.GetExecutor(), d.queue}
}

type executor struct {
	riverdriver.Executor

	queue *Queue
}

// JobGetAvailable fetches no more jobs than there are free slots.
func (f executor) JobGetAvailable(ctx context.Context, params *riverdriver.JobGetAvailableParams) (*riverdriver.JobGetAvailableResult, error) {
	served := f.queue.served[params.Queue]
	if served == nil { // It is that of the chores.
		return f.Executor.JobGetAvailable(ctx, params)
	}
	reserved := served.reserve(params.MaxToLock)
	if reserved == 0 {
		return &riverdriver.JobGetAvailableResult{}, nil
	}
	capped := *params
	capped.MaxToLock = reserved
	result, err := f.Executor.JobGetAvailable(ctx, &capped)
	filled := 0
	if err == nil {
		filled = len(result.Jobs) - len(result.DecodeErrors) // Those reach no worker.
	}
	served.settle(reserved, filled)
	return result, err
}

// QueueCreateOrSetUpdatedAt stores nothing, since no queue is ever paused or has settings. River starts its
// queues one by one, and if this write failed for one of them, it would wait for the jobs that the others had fetched.
func (executor) QueueCreateOrSetUpdatedAt(_ context.Context, params *riverdriver.QueueCreateOrSetUpdatedAtParams) (*rivertype.Queue, error) {
	return plainQueue(params.Name), nil
}

func (executor) QueueGet(_ context.Context, params *riverdriver.QueueGetParams) (*rivertype.Queue, error) {
	return plainQueue(params.Name), nil
}

func plainQueue(name string) *rivertype.Queue {
	return &rivertype.Queue{Name: name, Metadata: []byte("{}")}
}

// JobSetStateIfRunningMany deletes the jobs that have been worked. River would mark them, row by
// row on SQLite, only for its cleaner to delete them later.
func (f executor) JobSetStateIfRunningMany(ctx context.Context, params *riverdriver.JobSetStateIfRunningManyParams) ([]*rivertype.JobRow, error) {
	if slices.ContainsFunc(params.State, func(state rivertype.JobState) bool { return state != rivertype.JobStateCompleted }) {
		return f.Executor.JobSetStateIfRunningMany(ctx, params)
	}
	return nil, deleteJobs(ctx, f.queue.opts.DB, params.ID)
}

func deleteJobs(ctx context.Context, db store.DB, ids []int64) error {
	return db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for page := range slices.Chunk(ids, deletePage) {
			var args store.Args
			query := `DELETE FROM river_job WHERE id IN ` + store.In(&args, page)
			if err := store.Send(ctx, tx, query, args...); err != nil {
				return err
			}
		}
		return nil
	})
}

type listener struct {
	queue      *Queue
	schema     string
	woken      chan string // the name of a queue
	disconnect func()
}

func (l *listener) Connect(ctx context.Context) error {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var forwarding sync.WaitGroup
	for name, served := range l.queue.served {
		woken, stop := l.queue.opts.Watch(name)
		forwarding.Go(func() {
			defer stop()
			for ctx.Err() == nil {
				select {
				case <-woken:
				case <-served.turn:
				case <-ctx.Done():
					return
				}
				select {
				case l.woken <- name:
				case <-ctx.Done():
				}
			}
		})
	}
	l.disconnect = func() {
		cancel()
		forwarding.Wait()
	}
	return nil
}

func (l *listener) WaitForNotification(ctx context.Context) (*riverdriver.Notification, error) {
	select {
	case queue := <-l.woken:
		return &riverdriver.Notification{Topic: "river_insert", Payload: fmt.Sprintf(`{"queue":%q}`, queue)}, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (l *listener) Close(context.Context) error {
	l.disconnect()
	return nil
}

func (l *listener) Listen(context.Context, string) error   { return nil }
func (l *listener) Unlisten(context.Context, string) error { return nil }
func (l *listener) Ping(context.Context) error             { return nil }
func (l *listener) Schema() string                         { return l.schema }
func (l *listener) SetAfterConnectExec(string)             {}

// Discard removes a job that no worker has fetched, so that a cancelled backlog
// does not hold up new work.
func Discard(ctx context.Context, tx store.Querier, id int64) error {
	return store.Send(ctx, tx, `DELETE FROM river_job WHERE id = $1 AND state = 'available'`, id)
}

// HasNoJob is a condition on a task t: no job will bring it to a worker.
const HasNoJob = `NOT EXISTS (SELECT 1 FROM river_job j WHERE j.id = t.job_id AND j.state IN ('available', 'running'))`

// ErrandHasNoJob is the same for a row of errands.
const ErrandHasNoJob = `NOT EXISTS (SELECT 1 FROM river_job j WHERE j.id = errands.job_id AND j.kind = 'errand' AND j.finalized_at IS NULL)`

// DropQueue removes every job of a queue that no node serves any more.
func DropQueue(ctx context.Context, tx store.Querier, name string) error {
	return store.Send(ctx, tx, `DELETE FROM river_job WHERE queue = $1`, name)
}

// RemoveAbandoned deletes the jobs that River thinks are running but no worker
// has, and reports whether there were any. River itself never rescues a job
// that has no timeout, and its API refuses to delete a running one.
//
// A job is abandoned if its node is gone, or if this node fetched it before
// fetchedBy and does not have it.
func (q *Queue) RemoveAbandoned(ctx context.Context, fetchedBy time.Time, gone func(node string) bool) (bool, error) {
	const page = 1000
	found := false
	for params := river.NewJobListParams().Kinds(taskArgs{}.Kind(), ErrandJob{}.Kind()).States(rivertype.JobStateRunning).First(page); ; {
		running, err := q.client.JobList(ctx, params)
		if err != nil {
			return found, err
		}
		var abandoned []int64
		for _, job := range running.Jobs {
			node := job.AttemptedBy[len(job.AttemptedBy)-1]
			_, inHand := q.inHand.Load(job.ID)
			if own := node == q.opts.Node; own && !inHand && !job.AttemptedAt.After(fetchedBy) || !own && gone(node) {
				abandoned = append(abandoned, job.ID)
			}
		}
		if len(abandoned) > 0 {
			found, err = true, deleteJobs(ctx, q.opts.DB, abandoned)
		}
		if err != nil || len(running.Jobs) < page {
			return found, err
		}
		params = params.After(running.LastCursor)
	}
}
