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
	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// errLeaseLost, like [taskdb.ErrShuttingDown], ends an attempt that is then treated as lost.
var errLeaseLost = errors.New("this node could not renew its lease")

// work takes the task that a job carries through one attempt. It returns an error if the task could not be claimed.
func (e *Engine) work(job queue.Job, slot *queue.Slot) error {
	// The watch begins before the claim, so that no stop falls between the two.
	claim := rand.Text()
	changed, unwatch := e.tasks.Watch(taskdb.TopicAttempt(claim))
	defer unwatch()

	r, err := e.claimOrFail(job, claim)
	if r == nil {
		return err
	}
	a := e.newAttempt(r)
	a.slot = slot
	a.poll = r.RemoteWork != "" && (r.Status != api.Running || r.Links.Tends)
	a.waitForChildren(r)
	go a.watchForStop(changed)
	result, err := a.run()
	if errors.Is(err, taskdb.ErrShuttingDown) || errors.Is(err, errLeaseLost) {
		result, err = nil, a.recoverWork(e.now())
	}
	// The task has ended, so there is nothing to fail; but a poll that faults must
	// not be made again at once, for ever.
	if a.poll && !a.task.Status.Live() && err != nil && !errors.As(err, new(*kind.PollLater)) {
		err = &kind.PollLater{At: e.now().Add(time.Minute)}
	}
	a.finish(result, err, api.ByWorker)
	return nil
}

// run does the attempt's work under its timeout.
func (a *attempt) run() (result any, err error) {
	ctx, work := a.ctx, a.kind.Work.Run
	if a.poll {
		work = a.kind.Poll
	} else if a.task.TimeoutS > 0 {
		a.timeout = startTimeout(task.Seconds(a.task.TimeoutS), func() { a.cancel(a.task.TimedOut()) })
	}
	switch {
	case a.task.Stop != nil && !a.poll:
		return nil, kind.ErrStopped
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	}
	if err := a.awaitRemoval(ctx); err != nil {
		return nil, err
	}
	if !a.poll {
		if err := a.checkStart(ctx); err != nil {
			return nil, err
		}
	}
	defer func() {
		if fault := recover(); fault != nil {
			a.e.log.Error("a kind panicked", "task", a.task.ID, "panic", fault, "stack", string(debug.Stack()))
			_ = a.recoverWork(a.e.now()) // Its work must still be ended, but is not tried again.
			result, err = nil, fmt.Errorf("panic: %v", fault)
		}
	}()
	return work(ctx, a)
}

// recoverWork ends what the attempt left, and has the kind decide what comes next.
// Neither a stop nor a closing engine cuts that short.
func (a *attempt) recoverWork(lostAt time.Time) (outcome error) {
	// Returning confirms a stop, so no process may be left, whatever the kind does.
	if a.kind.RunsPrograms {
		if err := a.killProcesses(); err != nil {
			return err
		}
	}
	// A panic here would come again at every start, so it must not end the daemon.
	defer func() {
		if fault := recover(); fault != nil {
			a.e.log.Error("a kind panicked", "task", a.task.ID, "panic", fault, "stack", string(debug.Stack()))
			outcome = cmp.Or(a.killProcesses(), fmt.Errorf("panic: %v", fault))
		}
	}()
	return cmp.Or(a.kind.Work.Recover(a.e.living, a, lostAt), kind.Fail(api.FailWorkerLost, "its daemon went away while it ran. Retry it"))
}

func (a *attempt) killProcesses() error {
	killed, err := proc.KillByMarker(a.e.living, a.Marker())
	a.Killed(killed)
	return err
}
