package engine

import (
	"cmp"
	"context"
	"errors"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/output"
)

// A visit is an attempt or a poll that begins and ends within one transaction of the task's
// parent. It takes no job and no worker, and nobody ever sees its claim, so it cannot be lost.

// leaveToParent keeps a task from any worker while its next step is its parent's to take.
func (e *Engine) leaveToParent(r *taskdb.Row) {
	waits := e.kinds.Of(&r.Record).WaitsForParent
	hasStep := r.Status == api.Queued || r.RemoteWork != "" && r.Status != api.Scheduled
	if waits != nil && r.ParentID != "" && r.Claim == "" && r.WaitsFor == "" && hasStep && waits(&r.Record) {
		r.WaitForParent()
	}
}

// tending is [kind.Tending] for an attempt.
type tending struct{ parent *attempt }

func (t tending) Visit(ctx context.Context, ids []string, step func(context.Context, kind.Attempt) error) error {
	e, parent := t.parent.e, &t.parent.task
	var refusal error
	err := e.persist(ctx, "take a step for a task's children", func() error {
		return e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
			if err := tx.TakeTurn(ctx, parent.WorkspaceID); err != nil {
				return err
			}
			rows, err := taskdb.LoadByID(ctx, tx, taskdb.SelectWhole, ids, tx.Lock())
			if err != nil {
				return err
			}
			held, err := taskdb.LoadOne(ctx, tx, taskdb.SelectSmall+`t.id = $1 AND t.claim = $2`+tx.Lock(), parent.ID, parent.Claim)
			if held == nil {
				refusal = kind.ErrStopped
				return err
			}
			refusal = nil
			return t.visitAll(ctx, tx, rows, step)
		})
	})
	return cmp.Or(err, refusal)
}

func (t tending) visitAll(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row, step func(context.Context, kind.Attempt) error) error {
	var changed []*taskdb.Row
	for _, r := range rows {
		if r.WaitsFor != t.parent.task.ID {
			continue
		}
		save, err := t.visitOne(ctx, tx, r, step)
		if err != nil {
			return err
		}
		if save {
			changed = append(changed, r)
		}
	}
	return tx.Save(ctx, changed...)
}

// visitOne begins an attempt or a poll of a child, runs step as its work, and ends it. It reports whether the child has changed.
func (t tending) visitOne(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row, step func(context.Context, kind.Attempt) error) (save bool, err error) {
	e := t.parent.e
	r.WaitsFor = ""
	if held, err := e.holdBack(ctx, tx, r); held || err != nil {
		return true, err
	}
	waiting := r.Record
	if !r.Begin(t.parent.task.Claim, e.tasks.Node, e.now()) {
		return false, nil
	}
	a := &attempt{e: e, kind: e.kinds.Of(&r.Record), task: r.Record, poll: r.Status != api.Running, dirty: make(chan struct{}, 1)}
	a.output = output.NewSpool(r.OutputBytes, a.dirty)
	a.ctx, a.cancel = context.WithCancelCause(ctx)
	defer a.cancel(nil)
	v := &visit{attempt: a, tx: tx, row: r}
	outcome := step(a.ctx, v)
	switch err := cmp.Or(v.err, context.Cause(a.ctx)); {
	case err != nil, errors.Is(outcome, kind.ErrNotNow):
		return false, err
	case errors.Is(outcome, kind.ErrOwnWorker):
		r.Record = waiting
		a.progress.applyTo(&r.Record)
		return true, nil
	}
	a.output.Close()
	if err := cmp.Or(runSteps(ctx, tx, &a.task, a.withNext), output.Append(ctx, tx, r, a.output.Take())); err != nil {
		return false, err
	}
	a.progress.applyTo(&r.Record)
	r.Before.Claim = r.Claim // To the hooks, this is the end of an attempt like any other.
	return true, a.end(ctx, tx, r, a.ending(nil, outcome, api.ByWorker))
}

// visit is the [kind.Attempt] that a child gets for one visit.
type visit struct {
	*attempt

	tx  *taskdb.Tx
	row *taskdb.Row
	err error // of the transaction
}

// Sync has nothing to wait for, since all is stored together.
func (*visit) Sync(context.Context) error { return nil }

func (v *visit) Commits() kind.Commits { return visitCommits{commits{v.attempt}, v} }

type visitCommits struct {
	commits

	v *visit
}

func (c visitCommits) Proceed(ctx context.Context, step kind.Step) error {
	v := c.v
	if v.row.Stop != nil {
		return kind.ErrStopped
	}
	refusal, err := checkMember(ctx, v.tx, v.row)
	if refusal == nil && err == nil {
		err = step(ctx, v.tx, &v.row.Record)
	}
	v.err = cmp.Or(v.err, err)
	return cmp.Or(err, refusal)
}
