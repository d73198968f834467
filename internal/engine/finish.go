package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// closeGrace is how long a closing engine keeps trying to store an attempt's
// end. If it cannot, the next start treats the attempt as lost.
const closeGrace = 5 * time.Second

// finish stores the end of an attempt whose work is over, which confirms any stop. It waits
// out an outage of the database. If the database works but refuses what the attempt
// produced, the task fails without it. witness is how the work is known to be over.
func (a *attempt) finish(result any, outcome error, witness api.Witness) {
	e := a.e
	defer e.attempts.Delete(a.task.Claim)
	a.endWork()
	ending := a.ending(result, outcome, witness)

	ctx, cancel := context.WithCancel(e.living)
	defer cancel()
	defer context.AfterFunc(e.working, func() { time.AfterFunc(closeGrace, cancel) })()
	var ended *taskdb.Row // stays nil if the claim was lost
	err := e.persist(ctx, "store the end of an attempt", func() error {
		err := a.commit(ctx, func(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
			ended = r
			return a.end(ctx, tx, r, ending)
		})
		// A step that can never be stored must not hold the task for ever.
		if errors.Is(err, errStep) && !store.Unavailable(err) && ctx.Err() == nil {
			e.log.Error("the last step of a task failed", "task", a.task.ID, "error", err)
			ending.Result, ending.Failure = nil, errNotStored
		}
		a.unstored.Store(err != nil)
		return err
	})
	if err != nil && ctx.Err() == nil {
		e.log.Error("what a task produced cannot be stored", "task", a.task.ID, "error", err)
		err = e.persist(ctx, "store the failure of an attempt", func() error { return a.storeFailure(ctx, ending) })
		ended = nil
	}
	if err != nil && ctx.Err() == nil {
		// Even the failure was refused. Returning frees the worker, and the tries go on so that a stop is confirmed in the end.
		e.background.Go(func() {
			_ = e.keepTrying(e.living, "store the failure of an attempt", func() error { return a.storeFailure(e.living, ending) })
		})
		return
	}
	if err != nil {
		e.log.Error("the end of an attempt was not stored; the next start recovers it", "task", a.task.ID, "error", err)
		return
	}
	if ended != nil && (!a.poll || ended.Closed()) {
		e.log.Info("attempt ended", "task", ended.ID, "kind", ended.Kind, "workspace", ended.WorkspaceID, "attempt", ended.Attempts,
			"status", ended.Status, "error", cmp.Or(ended.Error, new(api.Failure)).Code)
	}
}

func (a *attempt) ending(result any, outcome error, witness api.Witness) task.Ending {
	ending := endingOf(result, outcome, a.e.now())
	ending.MayPass = a.mayPass(ending.Failure) && !errors.As(outcome, new(kind.Lasting))
	ending.Killed = a.killed.Count
	ending.Programs = a.killed.Programs
	ending.Witness = witness
	ending.KnewOfStop = a.poll && a.task.Stop != nil
	return ending
}

// mayPass reports whether another attempt may get past a failure, which may be nil.
func (a *attempt) mayPass(failure *api.Failure) bool {
	return failure != nil && task.MayPass(failure) && (a.kind.MayPass == nil || a.kind.MayPass(failure))
}

// storeFailure ends an attempt without anything that it produced, which the database will never take.
func (a *attempt) storeFailure(ctx context.Context, ending task.Ending) error {
	ending.Result = nil
	ending.Again = nil
	ending.PollAt = nil
	ending.Failure = errNotStored
	ending.MayPass = false
	return a.e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		r, err := taskdb.LoadOne(ctx, tx, taskdb.SelectWithoutInput+`t.id = $1 AND t.claim = $2`+tx.Lock(), a.task.ID, a.task.Claim)
		if r == nil {
			return err
		}
		if err := a.end(ctx, tx, r, ending); err != nil {
			return err
		}
		if r.RemoteWork != "" { // The next poll would meet the same fault, so it is not made at once.
			r.WakeAt = new(a.e.now().Add(time.Minute))
		}
		return tx.Save(ctx, r)
	})
}

var errNotStored = &api.Failure{Code: api.FailInternal, Message: "what it produced could not be stored; the daemon's log says why"}

// end applies an ending to the attempt's task, in the transaction that stores it.
func (a *attempt) end(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row, ending task.Ending) error {
	a.earlyStop.Load().apply(r)
	if _, err := a.e.stopWithAncestor(ctx, tx, r); err != nil { // A finish loses to a stop that is on its way down, too.
		return err
	}
	before, now := r.Record, a.e.now()
	r.End(ending, now)
	// The work has ended, so nothing adds to the steps any more.
	if (r.Status == api.Completed || r.Status == api.Partial) && a.onCompletion != nil {
		refusal, err := a.complete(ctx, tx, r)
		if err != nil {
			return err
		}
		if refusal != nil {
			r.Record = before
			ending.Result, ending.Failure = nil, failureOf(refusal)
			ending.MayPass = a.mayPass(ending.Failure)
			r.End(ending, now)
		}
	}
	return runSteps(ctx, tx, &r.Record, a.atEnd)
}

// errStep marks an error of the step that was given to [kind.Commits.OnCompletion].
var errStep = errors.New("the last step")

// complete runs the last step of a task that has ended well. A refusal fails the task after all.
func (a *attempt) complete(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (refusal, err error) {
	refusal, err = checkMember(ctx, tx, r)
	if refusal != nil || err != nil {
		return refusal, err
	}
	err = a.onCompletion(ctx, tx, &r.Record)
	if err == nil || errors.As(err, new(*api.Failure)) {
		return err, nil
	}
	return nil, fmt.Errorf("%w: %w", errStep, err)
}

func failureOf(err error) *api.Failure {
	if failure, ok := errors.AsType[*api.Failure](err); ok {
		return failure
	}
	return &api.Failure{Code: api.FailInternal, Message: err.Error()}
}

// endingOf translates what a kind returned.
func endingOf(result any, outcome error, now time.Time) task.Ending {
	var end task.Ending
	if result != nil {
		var err error
		end.Result, err = json.Marshal(result)
		if err != nil {
			outcome = fmt.Errorf("encode the result: %w", err)
		}
	}
	if later, ok := errors.AsType[*kind.Later](outcome); ok {
		end.Again = &task.Again{At: task.WithinHorizon(later.At, now), Why: task.Line(later.Why, maxActivity)}
	} else if poll, ok := errors.AsType[*kind.PollLater](outcome); ok {
		end.PollAt = task.WithinHorizon(&poll.At, now)
	} else if errors.Is(outcome, kind.ErrGaps) {
		end.Partial = true
	} else if outcome != nil {
		end.Failure = failureOf(outcome)
	}
	return end
}
