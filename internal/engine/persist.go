package engine

import (
	"context"
	"errors"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// lastingTries is how often an error must come before it is taken to last.
const lastingTries = 3

// persist repeats fn for as long as its error is one that passes, such as a database
// outage or a full disk. It returns an error that lasts, or the one with which ctx ended.
func (e *Engine) persist(ctx context.Context, what string, fn func() error) error {
	var lasting error
	tries := 0
	err := e.keepTrying(ctx, what, func() error {
		err := fn()
		if err == nil || ctx.Err() != nil || passes(err) {
			return err
		}
		tries++
		if tries < lastingTries {
			return err
		}
		lasting = err
		return nil
	})
	return errors.Join(err, lasting)
}

func passes(err error) bool {
	return store.Unavailable(err) || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, errLeaseLost) || errors.Is(err, taskdb.ErrShuttingDown)
}

// keepTrying repeats fn, with growing pauses, until it succeeds or ctx ends. It is
// for what the engine cannot do without, whatever the error.
func (e *Engine) keepTrying(ctx context.Context, what string, fn func() error) error {
	for pause, tries := 10*time.Millisecond, 1; ; pause, tries = min(2*pause, time.Second), tries+1 {
		err := fn()
		if err == nil {
			return nil
		}
		if ctx.Err() == nil && tries%60 == 1 {
			e.log.Warn("will try again", "to", what, "tries", tries, "error", err)
		}
		select {
		case <-ctx.Done():
			return errors.Join(context.Cause(ctx), err)
		case <-time.After(pause):
		}
	}
}

// failUnstartable fails a waiting task that a lasting error keeps from starting, so
// that it neither waits for ever nor holds up others.
func (e *Engine) failUnstartable(ctx context.Context, taskID string, cause error) error {
	e.log.Error("a task cannot be started", "task", taskID, "error", cause)
	failure := &api.Failure{Code: api.FailInternal, Message: "it could not be started; the daemon's log says why"}
	return e.persist(ctx, "fail a task", func() error {
		return e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
			unclaimed := &taskdb.Filter{Where: `t.id = $1 AND t.claim = ''`, Args: store.Args{taskID}}
			return tx.Update(ctx, unclaimed, func(r *taskdb.Row) { r.Fail(failure, e.now()) })
		})
	})
}
