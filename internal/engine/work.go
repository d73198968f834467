package engine

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
)

// errLeaseLost, like [ErrShuttingDown], ends an attempt that is then treated as lost.
var errLeaseLost = errors.New("this node could not renew its lease")

// work takes the task that a job carries through one attempt. It returns false
// if the task is still queued, because this engine claims no more.
func (e *Engine) work(job jobArgs, jobID int64) bool {
	// The watch begins before the claim, so that no stop falls between the two.
	claim := rand.Text()
	changed, unwatch := e.hub.watch(topicAttempt(claim))
	defer unwatch()

	r, err := e.claimOrFail(job, jobID, claim)
	if r == nil {
		return err == nil
	}
	a := e.newAttempt(r)
	a.visit = r.Status != api.Running && r.Outside != ""
	go a.heed(changed)
	result, err := a.run()
	if errors.Is(err, ErrShuttingDown) || errors.Is(err, errLeaseLost) {
		result, err = nil, a.settle(e.now())
	}
	// The task has ended, so there is nothing to fail; but a visit that faults must
	// not be made again at once, for ever.
	if a.visit && !a.task.Status.Live() && err != nil && !errors.As(err, new(*kind.Away)) {
		err = &kind.Away{Until: e.now().Add(time.Minute)}
	}
	a.finish(result, err, api.ByWorker)
	return true
}

// run does the attempt's work under its timeout.
func (a *attempt) run() (result any, err error) {
	ctx, work := a.ctx, a.kind.Kind.Run
	if a.visit {
		work = a.kind.Kind.(kind.Visitor).Visit
	} else if a.task.TimeoutS > 0 {
		limit := seconds(a.task.TimeoutS)
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, limit, kind.Fail(api.FailTimeout,
			fmt.Sprintf("it ran for longer than its timeout of %s, and was ended. Start it with a longer timeout if it needs one", limit)))
		defer cancel()
	}
	switch {
	case a.task.Stop != nil && !a.visit:
		return nil, kind.ErrStopped
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	}
	if err := a.awaitRemoval(ctx); err != nil {
		return nil, err
	}
	if !a.visit {
		if err := a.checkAllowed(ctx); err != nil {
			return nil, err
		}
	}
	defer func() {
		if fault := recover(); fault != nil {
			a.e.log.Error("a kind panicked", "task", a.task.ID, "panic", fault, "stack", string(debug.Stack()))
			_ = a.settle(a.e.now()) // Its work must still be ended, but is not tried again.
			result, err = nil, fmt.Errorf("panic: %v", fault)
		}
	}()
	return work(ctx, a)
}

// settle has the kind end what the attempt left, and decide what comes next.
// Neither a stop nor a closing engine cuts that short.
func (a *attempt) settle(lostAt time.Time) (outcome error) {
	// A panic here would come again at every start, so it must not end the daemon.
	defer func() {
		if fault := recover(); fault != nil {
			a.e.log.Error("a kind panicked", "task", a.task.ID, "panic", fault, "stack", string(debug.Stack()))
			killed, err := proc.Sweep(a.e.living, a.Marker()) // Returning confirms a stop, so nothing may be left.
			a.Killed(killed)
			outcome = cmp.Or(err, fmt.Errorf("panic: %v", fault))
		}
	}()
	return a.kind.Kind.Settle(a.e.living, a, lostAt)
}
