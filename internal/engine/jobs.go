package engine

import (
	"cmp"
	"context"
	"runtime/debug"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/taskdb"
)

// Polls have a queue of their own, so that long calls in all of a kind's slots
// cannot hold up the cancel of a batch.
const (
	pollSuffix  = "-visits" // Stored jobs name their queue, so this never changes.
	pollWorkers = 16
)

// queueName gives each node its own queue for the tasks that are pinned to it.
func queueName(kind, pin string) string {
	if pin == "" {
		return kind
	}
	return kind + "-" + pin
}

// queueOf names the queue in which a task that needs a worker waits.
func queueOf(r *taskdb.Row) string {
	if r.Status != api.Queued {
		return queueName(r.Kind, r.Pin) + pollSuffix
	}
	return queueName(r.Kind, r.Pin)
}

// pin returns the node that a new task must run on, or "" for any. A database that
// is not shared has only one, so there a task that asks to stay needs no pin.
func (e *Engine) pin(k *kind.Spec, asked bool) string {
	if k.RunsPrograms || k.Placement == kind.ThisNode || k.Placement == kind.ThisNodeIfAsked && asked && e.db.Shared() {
		return e.tasks.Node
	}
	return ""
}

// openQueue makes a queue for each kind, with that kind's limit on this node.
func (e *Engine) openQueue(ctx context.Context) (err error) {
	slots := map[string]*queue.Slots{}
	for _, k := range e.kinds {
		shared := queue.NewSlots(e.concurrency(k))
		for _, asked := range []bool{false, true} {
			name := queueName(k.Name, e.pin(k, asked))
			if k.Children == nil {
				slots[name] = shared
			}
			if k.Poll != nil {
				slots[name+pollSuffix] = queue.NewSlots(fixed(pollWorkers))
			}
		}
	}
	errands := e.serveErrands(slots)
	e.queue, err = queue.Open(ctx, queue.Options{
		DB: e.db, Node: e.tasks.Node, Log: e.log, Slots: slots, Work: e.takeJob, Errands: errands, Chores: append(e.chores(), e.opts.Chores...),
		Watch: func(name string) (<-chan struct{}, func()) { return e.tasks.Watch(taskdb.TopicQueue(name)) },
	})
	return err
}

func (e *Engine) concurrency(k *kind.Spec) func() (int, error) {
	if setting := e.opts.Concurrency[k.Name]; setting != nil {
		return setting
	}
	return fixed(cmp.Or(k.Concurrency, kind.DefaultConcurrency))
}

func fixed(limit int) func() (int, error) { return func() (int, error) { return limit, nil } }

// runQueue works jobs until ctx ends, and returns when no worker is left.
func (e *Engine) runQueue(ctx context.Context) {
	err := e.keepTrying(ctx, "start the queue", func() error {
		if err := e.requeueStranded(ctx, true); err != nil {
			return err
		}
		return e.queue.Start(ctx)
	})
	if err != nil {
		return
	}
	e.watchErrands(ctx)
	e.queue.Stop()
}

// refusedPause is how long a job is put off when the database has refused its task's claim.
const refusedPause = time.Minute

// takeJob works a job, and puts it off if its task may still need it.
func (e *Engine) takeJob(job queue.Job, slot *queue.Slot) error {
	defer func() {
		if fault := recover(); fault != nil {
			e.log.Error("a worker panicked", "task", job.TaskID, "panic", fault, "stack", string(debug.Stack()))
		}
	}()
	if e.work(job, slot) == nil {
		return nil
	}
	if e.working.Err() == nil {
		// The database refused the claim, so the task was to be failed. That too may have been refused, or have left remote work to poll.
		return queue.Snooze(refusedPause)
	}
	if e.giveBack(job) != nil {
		return queue.Snooze(0)
	}
	return nil
}

// syncJobs keeps the rule that a task has a job exactly while it needs a worker.
func (e *Engine) syncJobs(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	var waiting []*taskdb.Row
	var jobs []queue.Job
	order := queueOrder{}
	for _, r := range rows {
		// A change of status may also mean another queue.
		if r.JobID != 0 && (!r.NeedsWorker() || r.Status != r.Before.Status) {
			if r.Claim == "" { // A job that led to a claim is finished by its worker.
				if err := queue.Discard(ctx, tx, r.JobID); err != nil {
					return err
				}
			}
			r.JobID = 0
		}
		if r.JobID != 0 || !r.NeedsWorker() {
			continue
		}
		if err := order.place(ctx, tx, r); err != nil {
			return err
		}
		waiting = append(waiting, r)
		jobs = append(jobs, queue.Job{Queue: queueOf(r), Order: r.QueueOrder, TaskID: r.ID, Workspace: r.WorkspaceID})
		tx.Publish(taskdb.TopicQueue(queueOf(r)))
	}
	if err := e.queue.Insert(ctx, tx.Tx, jobs); err != nil {
		return err
	}
	for i, r := range waiting {
		r.JobID = jobs[i].ID
	}
	return nil
}
