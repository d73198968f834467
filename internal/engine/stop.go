package engine

import (
	"context"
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
		return api.StopReply{}, e.stopUnstored(ctx, c, ref, request, told, err)
	}
	if err != nil {
		return api.StopReply{}, err
	}
	// If the attempt stored this very stop along with its end, it is no repeat.
	if slices.ContainsFunc(told, func(a *attempt) bool { return a.earlyStop.Load() == request }) && request.stopped(r) {
		outcome = verb.Outcome()
	}
	return api.StopReply{Outcome: outcome, Task: e.awaitStop(ctx, c, r)}, nil
}

// awaitStop waits for a stored stop to be confirmed, and returns the task as it is then.
// It has no error, since the stop stands whatever becomes of the wait.
func (e *Engine) awaitStop(ctx context.Context, c access.Caller, r *taskdb.Row) api.Task {
	t := e.Present(c, r)
	if !r.Settled() {
		_, _ = e.await(ctx, c, e.opts.ConfirmWait, api.WaitRequest{IDs: []string{r.ID}})
		if latest, err := e.Get(ctx, c, r.ID); err == nil {
			t = latest
		}
	}
	_ = e.excuseSeen(ctx, c, t) // If this is not stored the parent fails, which hides nothing.
	return t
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
