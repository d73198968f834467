package engine

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// As with a task, an errand's row is the truth, and it has a job only from when it is due.

// maxRetriesInLine is how many errands of a line may wait for another try. The rest wait for their first.
const maxRetriesInLine = 100

// errandQueue names the queue of an errand. A database that is not shared needs only one for each kind.
func (e *Engine) errandQueue(kind, pin string) string {
	if !e.db.Shared() {
		pin = ""
	}
	return queueName("errand-"+kind, pin)
}

// serveErrands adds the queues of the features' errands to slots.
func (e *Engine) serveErrands(slots map[string]*queue.Slots) queue.Errands {
	e.errandKinds = map[string]taskdb.ErrandKind{}
	for _, hooks := range e.tasks.Hooks() {
		for _, k := range hooks.Errands {
			e.errandKinds[k.Name] = k
			shared := queue.NewSlots(fixed(k.Workers))
			slots[e.errandQueue(k.Name, "")] = shared
			slots[e.errandQueue(k.Name, e.tasks.Node)] = shared
		}
	}
	return queue.Errands{Work: e.doErrand, Retry: func(job queue.ErrandJob) task.RetryPolicy { return e.errandKinds[job.Errand].Retry }}
}

// watchErrands gives each errand a job as it falls due.
func (e *Engine) watchErrands(ctx context.Context) {
	woken, unwatch := e.tasks.Watch(taskdb.TopicErrands)
	defer unwatch()
	for ctx.Err() == nil {
		var next time.Time
		_ = e.keepTrying(ctx, "queue due errands", func() (err error) { // fails only when ctx ends
			next, err = e.queueDueErrands(ctx)
			return errors.Join(err, e.queueHeadsOfLines(ctx))
		})
		e.sleepUntil(ctx, &next, woken)
	}
}

// queueDueErrands queues a page of those that are in no line, and returns when to look again.
func (e *Engine) queueDueErrands(ctx context.Context) (time.Time, error) {
	const waiting = `job_id = 0 AND line = ''`
	var first *time.Time
	err := e.db.Reader().QueryRowContext(ctx, `SELECT min(due_at) FROM errands WHERE `+waiting).Scan(store.NullTime(&first))
	now := e.now()
	switch latest := now.Add(taskdb.ErrandsLookedAtEvery); {
	case err != nil || first == nil || first.After(latest):
		return latest, err
	case first.After(now):
		return *first, nil
	}
	return now, e.queueErrands(ctx, waiting+` AND due_at <= $1 ORDER BY due_at LIMIT $2`, store.Time(&now), duePage)
}

// queueHeadsOfLines queues the first errand of each line that is yet to have a try. It reads one row a line, however long that is.
func (e *Engine) queueHeadsOfLines(ctx context.Context) error {
	for line := ""; ; {
		var kind, id string
		var jobID, retries int64
		err := e.db.Reader().QueryRowContext(ctx, `SELECT e.line, e.kind, e.id, e.job_id,
			(SELECT count(*) FROM errands r WHERE r.line = e.line AND r.tried)
			FROM errands e WHERE e.line > $1 AND e.line <> '' AND NOT e.tried ORDER BY e.line, e.due_at, e.id LIMIT 1`, line).Scan(&line, &kind, &id, &jobID, &retries)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		if err == nil && jobID == 0 && retries < maxRetriesInLine {
			err = e.queueErrands(ctx, `kind = $1 AND id = $2 AND job_id = 0`, kind, id)
		}
		if err != nil {
			return err
		}
	}
}

// queueErrands gives a job to each errand that the clauses select, and that no other transaction has.
func (e *Engine) queueErrands(ctx context.Context, clauses string, args ...any) error {
	return e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		var jobs []queue.ErrandJob
		err := store.Each(ctx, tx, func(rows *sql.Rows) error {
			var job queue.ErrandJob
			var pin string
			err := rows.Scan(&job.Errand, &job.ErrandID, &pin)
			job.Queue = e.errandQueue(job.Errand, pin)
			jobs = append(jobs, job)
			return err
		}, `SELECT kind, id, pin FROM errands WHERE `+clauses+e.db.ForUpdateIfFree("errands"), args...)
		if err != nil {
			return err
		}
		for _, job := range jobs {
			jobID, err := e.queue.InsertErrand(ctx, tx.Tx, job)
			if err != nil {
				return err
			}
			if err := store.Send(ctx, tx, `UPDATE errands SET job_id = $3 WHERE kind = $1 AND id = $2`, job.Errand, job.ErrandID, jobID); err != nil {
				return err
			}
			tx.Publish(taskdb.TopicQueue(job.Queue))
		}
		return nil
	})
}

// doErrand does nothing for a job whose errand has been dropped or replaced.
func (e *Engine) doErrand(job queue.ErrandJob) error {
	const own = ` WHERE kind = $1 AND id = $2 AND job_id = $3`
	ctx := e.working
	lines, err := store.Column[string](ctx, e.db.Reader(), `SELECT line FROM errands`+own, job.Errand, job.ErrandID, job.ID)
	if len(lines) == 0 {
		return err
	}
	failure := e.errandKinds[job.Errand].Run(ctx, job.ErrandID)
	if later, ok := errors.AsType[*taskdb.NotYet](failure); ok {
		return queue.Snooze(later.Wait)
	}
	if failure != nil && ctx.Err() != nil {
		return queue.Snooze(0)
	}
	change := `DELETE FROM errands`
	if failure != nil {
		e.log.Warn("an errand failed, and will be tried again", "errand", job.Errand, "id", job.ErrandID, "error", failure)
		change = `UPDATE errands SET tried = true`
	}
	return errors.Join(failure, e.tasks.Write(e.living, func(ctx context.Context, tx *taskdb.Tx) error {
		if lines[0] != "" {
			tx.Publish(taskdb.TopicErrands)
		}
		return store.Send(ctx, tx, change+own, job.Errand, job.ErrandID, job.ID)
	}))
}

// requeueErrands has each errand whose job has been lost get another.
func requeueErrands(ctx context.Context, tx *taskdb.Tx) error {
	tx.Publish(taskdb.TopicErrands)
	return store.Send(ctx, tx, `UPDATE errands SET job_id = 0, tried = false WHERE job_id <> 0 AND `+queue.ErrandHasNoJob)
}

// adoptRows gives this node the errands, and the features' rows, whose pin meets a condition.
func (e *Engine) adoptRows(ctx context.Context, tx *taskdb.Tx, condition string, args ...any) error {
	args = append([]any{e.tasks.Node}, args...)
	for _, table := range append(e.pinnedTables(), taskdb.PinnedTable{Name: "errands"}) {
		if err := store.Send(ctx, tx, `UPDATE `+table.Name+` SET pin = $1 WHERE `+condition, args...); err != nil {
			return err
		}
	}
	return nil
}
