package engine

import (
	"context"
	"database/sql"
	"time"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	// maxNap bounds a sleep. Go's timers stand still while the machine is
	// suspended, so a due time is always checked against the wall clock.
	maxNap  = time.Second
	duePage = 256
)

// runTimer queues scheduled tasks, and polls, as they fall due. River's own scheduler looks
// only every 5 s, and only on a leader.
func (e *Engine) runTimer(ctx context.Context) {
	rescheduled, unwatch := e.tasks.Watch(taskdb.TopicTimer)
	defer unwatch()
	for ctx.Err() == nil {
		var next *time.Time
		_ = e.keepTrying(ctx, "queue due tasks", func() (err error) { // fails only when ctx ends
			next, err = e.queueDue(ctx)
			return err
		})
		e.sleepUntil(ctx, next, rescheduled)
	}
}

// sleepUntil returns at next, or never if next is nil, unless it is woken first.
func (e *Engine) sleepUntil(ctx context.Context, next *time.Time, woken <-chan struct{}) {
	for next == nil || next.After(e.now()) {
		var nap <-chan time.Time
		if next != nil {
			nap = time.After(min(next.Sub(e.now()), maxNap))
		}
		select {
		case <-ctx.Done():
			return
		case <-woken:
			return
		case <-nap:
		}
	}
}

// queueDue queues every task that is due, and returns when the next one is.
func (e *Engine) queueDue(ctx context.Context) (*time.Time, error) {
	for {
		var next *time.Time
		err := e.db.Reader().QueryRowContext(ctx, `SELECT min(wake_at) FROM tasks WHERE wake_at IS NOT NULL`).Scan(store.NullTime(&next))
		now := e.now()
		if err != nil || next == nil || next.After(now) {
			return next, err
		}
		due := new(taskdb.Filter)
		due.Where = `t.wake_at <= ` + due.Args.Add(store.Time(&now)) + ` ORDER BY t.wake_at, t.created_at LIMIT ` + due.Args.Add(duePage)
		err = e.wake(ctx, due, now)
		if err != nil && ctx.Err() == nil && !passes(err) {
			err = e.wakeEach(ctx, due, now)
		}
		if err != nil {
			return nil, err
		}
	}
}

func (e *Engine) wake(ctx context.Context, due *taskdb.Filter, now time.Time) error {
	return e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		return tx.Update(ctx, due, func(r *taskdb.Row) { r.Wake(now) })
	})
}

// wakeEach keeps a task that cannot be woken from holding up those that are due after it.
func (e *Engine) wakeEach(ctx context.Context, due *taskdb.Filter, now time.Time) error {
	ids, err := store.Column[string](ctx, e.db.Reader(), `SELECT t.id FROM tasks t WHERE `+due.Where, due.Args...)
	if err != nil {
		return err
	}
	for _, id := range ids {
		one := &taskdb.Filter{Where: `t.id = $1 AND t.wake_at <= $2`, Args: store.Args{id, store.Time(&now)}}
		cause := e.persist(ctx, "queue a due task", func() error { return e.wake(ctx, one, now) })
		if cause == nil || ctx.Err() != nil {
			continue
		}
		_ = e.failUnstartable(ctx, id, cause) // If its row cannot even be read, it is at least put off.
		err := e.db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			return store.Send(ctx, tx, `UPDATE tasks SET wake_at = $2 WHERE id = $1 AND wake_at IS NOT NULL`, id, store.Time(new(now.Add(time.Hour))))
		})
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}
