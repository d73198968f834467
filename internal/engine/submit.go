package engine

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	maxIDTries = 10
	// groupWriteTimeout is for storing or retrying a whole group, which on a busy database takes longer than other writes may.
	groupWriteTimeout = 2 * time.Minute
)

// writeTimeoutFor is for a write that goes through all of a task's children. A group of rows may have hundreds of thousands.
func writeTimeoutFor(children int) time.Duration {
	return groupWriteTimeout + time.Duration(children)*time.Millisecond
}

// Submit stores a new task. It is on disk when Submit returns, so it survives a
// crash. If the request repeats an idempotency key, Submit returns the earlier
// task with created false, even if the request could no longer be accepted.
func (e *Engine) Submit(ctx context.Context, c access.Caller, req api.SubmitRequest) (t api.Task, created bool, err error) {
	in, err := e.decode(c, req)
	if err != nil {
		return t, false, err
	}
	earlier, err := in.key.replay(ctx, e.db.Reader())
	if err != nil || earlier != nil {
		return e.Present(c, earlier), false, err
	}
	r, created, err := e.create(ctx, c, in, req)
	// A short id, an idempotency key or an exclusive key was taken meanwhile. The next try says which.
	for try := 2; store.Duplicate(err) && try <= maxIDTries; try++ {
		in, err = e.decode(c, req)
		if err == nil {
			r, created, err = e.create(ctx, c, in, req)
		}
	}
	if api.CodeOf(err) != "" {
		// A simultaneous request with the same key may be why this one is refused.
		if earlier, _ := in.key.replay(ctx, e.db.Reader()); earlier != nil {
			return e.Present(c, earlier), false, nil
		}
	}
	return e.presentSaved(ctx, c, r), created, err
}

// retryDuplicates repeats a submission that found its short id, or one of its keys, taken meanwhile. The next try draws another id, or is refused by name.
func retryDuplicates[T any](submit func() (T, error)) (T, error) {
	for try := 1; ; try++ {
		result, err := submit()
		if !store.Duplicate(err) || try == maxIDTries {
			return result, err
		}
	}
}

// create returns the task of a simultaneous request with the same key, if that came first.
func (e *Engine) create(ctx context.Context, c access.Caller, in decoded, req api.SubmitRequest) (r *taskdb.Row, created bool, err error) {
	d, err := e.draft(ctx, c, in, &member{req: req})
	if err != nil {
		return nil, false, err
	}
	if len(d.members) > 1 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, groupWriteTimeout)
		defer cancel()
	}
	if first := d.members[0]; len(d.members) > 1 || first.upload != nil || d.mayCloseCycle() {
		err = e.tasks.WriteLimited(ctx, func(ctx context.Context, tx *taskdb.Tx) (err error) {
			r, created, err = e.SubmitIn(ctx, tx, d)
			return err
		})
	} else {
		r, created, err = e.createInBatch(ctx, d)
	}
	if !created || err != nil {
		e.discardUnlessStored(d, err)
	}
	if err != nil {
		return nil, false, err
	}
	return r, created, nil
}

// createInBatch stores a lone task in a transaction that it shares with other writes.
func (e *Engine) createInBatch(ctx context.Context, d *Draft) (r *taskdb.Row, created bool, err error) {
	var refusal error // It is kept apart from the write's error, which would break up the batch.
	err = e.tasks.WriteTask(ctx, &taskdb.TaskWrite{Workspace: d.caller.Workspace, Apply: func(ctx context.Context, tx *taskdb.Tx, _ *taskdb.Row) (*taskdb.Row, error) {
		created = false
		r, refusal = e.checkDraft(ctx, tx, d)
		if r == nil && refusal == nil {
			r, refusal = e.rowFor(ctx, tx, d, d.members[0], e.now())
			created = refusal == nil
		}
		switch {
		case created:
			return r, nil
		case api.CodeOf(refusal) != "":
			return nil, nil
		}
		return nil, refusal
	}})
	return r, created, cmp.Or(err, refusal)
}

// Prepare does all of a submission that may be slow, so that [Engine.SubmitIn] can store it in a transaction.
func (e *Engine) Prepare(ctx context.Context, c access.Caller, req api.SubmitRequest) (*Draft, error) {
	in, err := e.decode(c, req)
	if err != nil {
		return nil, err
	}
	return e.draft(ctx, c, in, &member{req: req})
}

// draft is [Engine.design], and also stores the files that the tasks need.
func (e *Engine) draft(ctx context.Context, c access.Caller, in decoded, first *member) (*Draft, error) {
	d, err := e.design(ctx, c, in, first, false)
	if err != nil {
		return nil, err
	}
	if err := e.stage(ctx, d); err != nil {
		e.Discard(d)
		return nil, err
	}
	return d, nil
}

// SubmitIn is [Engine.Submit] as part of a transaction. If that is not committed, or created
// is false, call [Engine.Discard]. An error that is [store.Duplicate] calls for a new draft.
func (e *Engine) SubmitIn(ctx context.Context, tx *taskdb.Tx, d *Draft) (first *taskdb.Row, created bool, err error) {
	earlier, err := e.checkDraft(ctx, tx, d)
	if earlier != nil || err != nil {
		return earlier, false, err
	}
	// A large group takes long to store, and should not hold up other jobs meanwhile.
	fx := effectsOf(tx)
	fx.unseen = d.members[0].row.ParentID == "" && len(d.earlier) == 0
	defer func() { fx.unseen = false }()
	err = e.together(ctx, tx, func() error {
		var page []*taskdb.Row
		began := e.now().Add(-time.Duration(len(d.members)-1) * time.Microsecond)
		for i, m := range d.members {
			// Each has a time of its own, so that lists have them in the order in which they were given.
			r, err := e.rowFor(ctx, tx, d, m, began.Add(time.Duration(i)*time.Microsecond))
			if err != nil {
				return m.blame(err)
			}
			first = cmp.Or(first, r)
			page = append(page, r)
			// A child is checked against its stored group, and a key against those that are stored.
			neededByNext := e.hasNoWork(&r.Record) || r.ExclusiveKeys != nil || r.Follows != ""
			if len(page) < taskdb.PageSize && i < len(d.members)-1 && !neededByNext {
				continue
			}
			if err := tx.Save(ctx, page...); err != nil {
				return err
			}
			page = nil
		}
		return nil
	})
	return first, err == nil, err
}

// mayCloseCycle reports whether the draft both joins a stored task and waits for one.
func (d *Draft) mayCloseCycle() bool { return d.members[0].row.ParentID != "" && len(d.earlier) > 0 }

// checkDraft returns the task that has the draft's idempotency key already, or refuses a draft that no longer fits the stored tasks.
func (e *Engine) checkDraft(ctx context.Context, tx *taskdb.Tx, d *Draft) (earlier *taskdb.Row, err error) {
	earlier, err = d.members[0].key.replay(ctx, tx)
	if earlier == nil && err == nil {
		earlier, err = e.liveRepeat(ctx, tx, d.members[0].row)
	}
	if earlier != nil || err != nil {
		return earlier, err
	}
	for _, id := range slices.Sorted(maps.Keys(d.earlier)) { // None is pruned now, and none gains a child.
		if err := tx.TakeTurn(ctx, d.caller.Workspace); err != nil {
			return nil, err
		}
		if _, err := taskdb.Find(ctx, tx, taskdb.SelectSmall, d.caller.Workspace, id, tx.Lock()); err != nil {
			return nil, inField("after", err)
		}
	}
	first := d.members[0].row
	if err := checkAncestors(ctx, tx, &first.Record); err != nil || !d.mayCloseCycle() {
		return nil, err
	}
	return nil, checkNoCycle(ctx, tx, first.ParentID, d.earlier)
}

func (e *Engine) allowDraft(ctx context.Context, q store.Querier, m *member) error {
	trial := *m.row
	trial.StoredBytes = m.size
	return e.allow(ctx, q, &trial)
}

// rowFor returns a member as a row that is ready to be saved.
func (e *Engine) rowFor(ctx context.Context, tx *taskdb.Tx, d *Draft, m *member, now time.Time) (*taskdb.Row, error) {
	if err := e.allowDraft(ctx, tx, m); err != nil {
		return nil, err
	}
	r := new(*m.row)
	tx.Charge(r, m.size)
	r.Open(r.ScheduledFor, d.caller.Account, now)
	r.AfterInsert = func(ctx context.Context, tx *taskdb.Tx) (err error) {
		err = m.key.bind(ctx, tx, r.ID)
		if m.upload == nil || err != nil {
			return err
		}
		return m.upload.Attach(ctx, tx, r.ID)
	}
	return r, nil
}
