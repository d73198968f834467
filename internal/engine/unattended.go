package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// This file is for a request that a feature keeps, and submits when its caller has gone.

// Rehearse refuses what [Engine.Submit] would refuse now, and stores nothing.
func (e *Engine) Rehearse(ctx context.Context, c access.Caller, req api.SubmitRequest) (r task.Rehearsal, err error) {
	in, err := e.decode(c, req)
	if err != nil {
		return r, err
	}
	d, err := e.design(ctx, c, in, &member{req: req}, false)
	if err != nil {
		return r, err
	}
	for _, m := range d.members {
		r.Pin = cmp.Or(r.Pin, m.row.Pin)
		if !slices.Contains(r.Kinds, m.row.Kind) {
			r.Kinds = append(r.Kinds, m.row.Kind)
		}
	}
	r.Plan, err = e.planDraft(ctx, d, false)
	return r, err
}

// SubmitUnattended runs step in a transaction, and submits the request there if step returns true.
//
// Nobody would see a refusal, so a request that is refused, or that comes with a refusal already,
// is stored as a task that has failed. An error means that nothing was stored, and another try may work.
func (e *Engine) SubmitUnattended(ctx context.Context, c access.Caller, req api.SubmitRequest, refusal error,
	step func(context.Context, *taskdb.Tx) (submit bool, err error),
) error {
	ctx, cancel := context.WithTimeout(ctx, groupWriteTimeout)
	defer cancel()
	if refusal == nil {
		refusal = e.submitAfter(ctx, c, req, step)
	}
	if refusal == nil || ctx.Err() != nil || passes(refusal) || store.Duplicate(refusal) {
		return refusal
	}
	failure := e.failureOfRefusal(c, refusal)
	return e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		submit, err := step(ctx, tx)
		if !submit || err != nil {
			return err
		}
		return e.saveRefused(ctx, tx, c, req, failure)
	})
}

func (e *Engine) submitAfter(ctx context.Context, c access.Caller, req api.SubmitRequest, step func(context.Context, *taskdb.Tx) (bool, error)) error {
	d, err := e.Prepare(ctx, c, req)
	if err != nil {
		return err
	}
	var submit bool
	err = e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) (err error) {
		submit, err = step(ctx, tx)
		if submit && err == nil {
			_, _, err = e.SubmitIn(ctx, tx, d)
		}
		return err
	})
	if !submit || err != nil {
		e.discardUnlessStored(d, err)
	}
	return err
}

func (e *Engine) failureOfRefusal(c access.Caller, cause error) *api.Failure {
	refusal, ok := errors.AsType[*api.Error](cause)
	if !ok {
		e.log.Error("a task cannot be submitted", "error", cause)
		return &api.Failure{Code: api.FailStart, Message: "it could not be submitted: " + store.Cause(cause, c.Remote())}
	}
	codes := map[api.Code]string{
		api.CodeBudgetExhausted: api.FailBudget, api.CodeStorageFull: api.FailStorage,
		api.CodeForbidden: api.FailForbidden, api.CodeUnauthenticated: api.FailForbidden,
	}
	return &api.Failure{Code: cmp.Or(codes[refusal.Code], api.FailStart), Message: refuse.Flat(refusal).Message}
}

func (e *Engine) saveRefused(ctx context.Context, tx *taskdb.Tx, c access.Caller, req api.SubmitRequest, failure *api.Failure) (err error) {
	id := uuid.NewString()
	r := &taskdb.Row{Record: task.Record{Detach: req.Detach, Task: api.Task{
		ID: id, ShortID: id[:task.ShortIDLength], WorkspaceID: c.Workspace, RoutineID: c.Routine,
		Kind: req.Kind, Name: req.Name, Title: req.Title, Origin: req.Origin, TimeoutS: req.TimeoutS, Input: json.RawMessage("{}"),
	}}}
	if in, err := e.decode(c, req); err == nil {
		r.Input, _ = json.Marshal(in.input) // What was decoded can be encoded.
	}
	r.InputHash, err = receipt.HashInput(r.Input)
	if err != nil {
		return err
	}
	r.OpenRefused(failure, c.Account, e.now())
	tx.Charge(r, int64(taskBytes+len(r.Input)))
	return tx.Save(ctx, r)
}
