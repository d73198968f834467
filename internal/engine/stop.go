package engine

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// stopWriteTimeout is how long a stop waits for the database before it is answered without it.
const stopWriteTimeout = 5 * time.Second

// stopRequest is a stop that may not be stored yet. [Engine.Stop] and the attempt
// that it ends both hold it, and whichever gets to the task's row first stores it.
type stopRequest struct {
	verb task.Verb
	by   string
	at   time.Time
}

// apply does nothing for a nil request.
func (s *stopRequest) apply(r *taskdb.Row) {
	if s != nil {
		r.ApplyStop(s.verb, s.by, s.at)
	}
}

// stopped reports whether it is this request that stopped the task.
func (s *stopRequest) stopped(r *taskdb.Row) bool {
	return r.Stop != nil && r.Stop.By == s.by && r.Stop.RequestedAt.Equal(s.at)
}

// Stop ends a task for good. The outcome is committed before Stop returns, so
// it survives a crash, and no attempt starts after it. If a finish commits
// first, the task keeps its result and the outcome says so. Stop is therefore
// safe to repeat.
//
// Stop then waits for the work to end. If that takes longer than
// [Options.ConfirmWait], the task's stop is returned unconfirmed, and the worker
// goes on trying.
//
// Work on this node is told to end first, so a busy database does not keep it
// going. If the database will not take the stop, the error says so.
func (e *Engine) Stop(ctx context.Context, c access.Caller, name string, verb task.Verb) (api.StopReply, error) {
	ref, err := task.ParseRef(name)
	if err != nil {
		return api.StopReply{}, err
	}
	request := &stopRequest{verb, c.Account, e.now()}
	told := e.endEarly(c, request, func(t api.Task) bool { return ref.Names(&t) && e.checkVerb(t, verb) == nil })

	var r *taskdb.Row
	var outcome api.Outcome
	selection := taskdb.SelectForReply(ctx) // Chosen here, since the transaction's context lacks the caller's memory budget.
	writeCtx, cancel := context.WithTimeout(ctx, stopWriteTimeout)
	defer cancel()
	err = e.tasks.Write(writeCtx, func(ctx context.Context, tx *taskdb.Tx) (err error) {
		r, err = taskdb.Find(ctx, tx, selection, c.Workspace, name, tx.Lock())
		if err != nil {
			return err
		}
		outcome, err = e.StopIn(ctx, tx, c, r, verb)
		return err
	})
	if store.Unavailable(err) {
		advice := unstoredAdvice(c, err)
		e.endDescendants(c, ref, request)
		if e.awaitUnstored(ctx, told) == 0 {
			return api.StopReply{}, refuse.With(api.CodeUnavailable, "the %s could not be stored, so task %s may still run. %s", verb.Name, ref.Short(), advice)
		}
		return api.StopReply{}, refuse.With(api.CodeUnavailable, "the work of task %s has ended, but the %s could not be stored. %s", ref.Short(), verb.Name, advice)
	}
	if err != nil {
		return api.StopReply{}, err
	}
	// If the attempt stored this very stop along with its end, it is no repeat.
	if len(told) > 0 && told[0].earlyStop.Load() == request && request.stopped(r) {
		outcome = verb.Outcome()
	}
	reply := api.StopReply{Outcome: outcome, Task: e.Present(c, r)}
	if !r.Settled() {
		// The stop is stored, so it is answered whatever becomes of the wait.
		_, _ = e.await(ctx, c, e.opts.ConfirmWait, api.WaitRequest{IDs: []string{r.ID}})
		if t, err := e.Get(ctx, c, r.ID); err == nil {
			reply.Task = t
		}
	}
	_ = e.excuseSeen(ctx, c, reply.Task) // Without that the parent fails, which hides nothing.
	return reply, nil
}

// StopIn stores the stop of a task that a transaction has locked. Its worker is told once that commits.
func (e *Engine) StopIn(ctx context.Context, tx *taskdb.Tx, c access.Caller, r *taskdb.Row, verb task.Verb) (api.Outcome, error) {
	if err := e.checkVerb(r.Task, verb); err != nil {
		return "", err
	}
	r.Caller = c
	outcome := r.ApplyStop(verb, c.Account, e.now())
	if len(r.Events) == 0 { // The stop changed nothing.
		return outcome, nil
	}
	return outcome, tx.Save(ctx, r)
}

// checkVerb refuses a way to stop that the task's kind does not have.
func (e *Engine) checkVerb(t api.Task, verb task.Verb) error {
	if verb.Kind != "" && verb.Kind != t.Kind {
		return task.Ref(t.ID).NotFound()
	}
	if k := e.kinds[t.Kind]; verb == task.Interrupt && (k == nil || !k.Interruptible) {
		return refuse.Invalid("id", "%s is a %s task, which cannot be interrupted; cancel it instead", t.ShortID, t.Kind)
	}
	return nil
}

// endEarly tells the caller's attempts on this node that match to end, before their
// stop is stored, and returns them.
func (e *Engine) endEarly(c access.Caller, request *stopRequest, matches func(api.Task) bool) (told []*attempt) {
	e.eachAttempt(func(a *attempt) {
		if a.task.WorkspaceID == c.Workspace && a.task.Status.Live() && matches(a.task.Task) {
			a.earlyStop.CompareAndSwap(nil, request)
			a.cancel(kind.ErrStopped)
			told = append(told, a)
		}
	})
	return told
}

// endDescendants is for a stop that could not be stored. Otherwise descendants are not
// ended early: their ends could fail the parent before its own stop is stored.
func (e *Engine) endDescendants(c access.Caller, ref task.Ref, request *stopRequest) {
	inJob := map[string]bool{}
	e.eachAttempt(func(a *attempt) {
		inJob[a.task.ID] = slices.ContainsFunc(a.task.Links.Ancestors, func(id string) bool { return ref.Names(&api.Task{ID: id}) })
	})
	e.endEarly(c, &stopRequest{task.Cancel, request.by, request.at}, func(t api.Task) bool { return inJob[t.ID] })
}

// awaitUnstored waits for the work of attempts whose stop could not be stored, and
// counts those that end within [Options.ConfirmWait].
func (e *Engine) awaitUnstored(ctx context.Context, told []*attempt) (ended int) {
	for _, a := range told {
		// Without its environment, the task cannot be continued by a daemon that
		// never learns of the stop. Deleting works even on a full disk.
		_ = os.Remove(e.envs.Path(a.task.WorkspaceID, a.task.ID))
	}
	ctx, cancel := context.WithTimeout(ctx, e.opts.ConfirmWait)
	defer cancel()
	for _, a := range told {
		select {
		case <-a.workEnded:
			ended++
		case <-ctx.Done():
		}
	}
	return ended
}

// unstoredAdvice says why a stop could not be stored, and what to do.
func unstoredAdvice(c access.Caller, cause error) string {
	if errors.Is(cause, context.DeadlineExceeded) {
		return "The database did not answer in time. Repeat the stop."
	}
	return "The database refused it (" + store.Cause(cause, c.Remote()) + "). Mend the database or free some disk space, and repeat the stop."
}
