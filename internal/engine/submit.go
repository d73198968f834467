package engine

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/attachment"
)

const (
	maxIDTries = 10
	// taskBytes is what a task counts towards its workspace's storage besides its input
	// and output: for its row, its receipt and their indexes.
	taskBytes = 2048
)

// Draft is a task that has been checked and planned, and is yet to be stored.
type Draft struct {
	caller access.Caller
	row    *taskdb.Row
	key    *idempotencyKey
	env    map[string]string
	upload *attachment.Upload // nil without an attachment
	size   int64              // what the task counts towards its workspace's storage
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
	if api.CodeOf(err) != "" {
		// A simultaneous request with the same key may be why this one is refused.
		if earlier, _ := in.key.replay(ctx, e.db.Reader()); earlier != nil {
			return e.Present(c, earlier), false, nil
		}
	}
	return e.Present(c, r), created, err
}

// create shares a transaction with other submissions. It returns the task of a simultaneous request with the same key, if that came first.
func (e *Engine) create(ctx context.Context, c access.Caller, in decoded, req api.SubmitRequest) (r *taskdb.Row, created bool, err error) {
	d, err := e.draft(ctx, c, in, req)
	if err != nil {
		return nil, false, err
	}
	for try := 1; err == nil; try++ {
		var refusal error // It is no error of the write's, which would break up its batch.
		err = e.tasks.WriteTask(ctx, &taskdb.TaskWrite{Workspace: c.Workspace, Alone: d.upload != nil, Apply: func(ctx context.Context, tx *taskdb.Tx, _ *taskdb.Row) (*taskdb.Row, error) {
			r, created, refusal = e.rowFor(ctx, tx, d)
			switch {
			case created:
				return r, nil
			case api.CodeOf(refusal) != "":
				return nil, nil
			}
			return nil, refusal
		}})
		err = cmp.Or(err, refusal)
		if !store.Duplicate(err) || try == maxIDTries {
			break
		}
		e.removeEnv(d)
		err = e.giveID(d) // The short id is taken.
	}
	if !created || err != nil {
		e.discardUnlessStored(d, err)
	}
	if err != nil {
		return nil, false, err
	}
	return r, created, nil
}

// Prepare does all of a submission that may be slow, so that [Engine.SubmitIn] can store it in a transaction.
func (e *Engine) Prepare(ctx context.Context, c access.Caller, req api.SubmitRequest) (*Draft, error) {
	in, err := e.decode(c, req)
	if err != nil {
		return nil, err
	}
	return e.draft(ctx, c, in, req)
}

// SubmitIn is [Engine.Submit] as part of a transaction. If that is not committed, or created
// is false, call [Engine.Discard]. An error that is [store.Duplicate] calls for a new draft.
func (e *Engine) SubmitIn(ctx context.Context, tx *taskdb.Tx, d *Draft) (r *taskdb.Row, created bool, err error) {
	r, created, err = e.rowFor(ctx, tx, d)
	if created {
		err = tx.Save(ctx, r)
	}
	return r, created, err
}

// Discard removes the environment and the attachment of a draft that was not stored. Call it after the transaction.
func (e *Engine) Discard(d *Draft) {
	e.removeEnv(d)
	e.abandonAttachment(d)
}

// discardUnlessStored keeps the draft's files if a shared database failed, since the commit may still have happened.
func (e *Engine) discardUnlessStored(d *Draft, err error) {
	if !e.db.Shared() || !store.Unavailable(err) {
		e.Discard(d)
	}
}

func (e *Engine) removeEnv(d *Draft) {
	if d.env != nil {
		e.envs.remove(d.row.WorkspaceID, d.row.ID)
	}
}

func (e *Engine) draft(ctx context.Context, c access.Caller, in decoded, req api.SubmitRequest) (*Draft, error) {
	r, env, err := e.admit(ctx, c, in, req, false)
	if err != nil {
		return nil, err
	}
	plan, err := e.opts.Planner.Plan(ctx, &r.Record)
	if err != nil {
		return nil, err
	}
	r.ScheduledFor = plan.Start
	r.Plan = plan.Kept(r.Deadline)
	d := &Draft{caller: c, row: r, key: in.key, env: env, size: int64(taskBytes + len(r.Input) + len(in.attachment))}
	if in.attachment != nil {
		d.upload = attachment.New(c.Workspace, in.attachment)
	}
	if err := e.giveID(d); err != nil {
		return nil, err
	}
	if err := e.stageAttachment(ctx, d); err != nil {
		e.Discard(d)
		return nil, err
	}
	return d, nil
}

func (e *Engine) allowDraft(ctx context.Context, q store.Querier, d *Draft) error {
	trial := *d.row
	trial.StoredBytes = d.size
	return e.allow(ctx, q, &trial)
}

// giveID also saves the task's environment under that id, which must be on disk before the task is.
func (e *Engine) giveID(d *Draft) error {
	d.row.ID = uuid.NewString()
	d.row.ShortID = d.row.ID[:task.ShortIDLength]
	if d.env == nil {
		return nil
	}
	if err := e.envs.save(d.row.WorkspaceID, d.row.ID, d.env); err != nil {
		return refuse.With(api.CodeUnavailable, "the task was not accepted, because its environment could not be stored: %v", err)
	}
	return nil
}

// rowFor returns the draft as a row that is ready to be saved, or the task that has its idempotency key already.
func (e *Engine) rowFor(ctx context.Context, tx *taskdb.Tx, d *Draft) (r *taskdb.Row, isNew bool, err error) {
	earlier, err := d.key.replay(ctx, tx)
	if earlier != nil || err != nil {
		return earlier, false, err
	}
	if err := e.allowDraft(ctx, tx, d); err != nil {
		return nil, false, err
	}
	r = new(*d.row)
	tx.Charge(r, d.size)
	r.Open(r.ScheduledFor, d.caller.Account, e.now())
	r.AfterInsert = func(ctx context.Context, tx *taskdb.Tx) error {
		if err := d.key.bind(ctx, tx, r.ID); err != nil {
			return err
		}
		if d.upload == nil {
			return nil
		}
		return d.upload.Attach(ctx, tx, r.ID)
	}
	return r, true, nil
}

// Plan says what [Engine.Submit] would do with a request, and stores nothing. A
// hypothetical task need not be able to run here: its provider may lack a key.
func (e *Engine) Plan(ctx context.Context, c access.Caller, req api.SubmitRequest, hypothetical bool) (api.Plan, error) {
	if hypothetical {
		c.InsideTask = ""
	}
	in, err := e.decode(c, req)
	if err != nil {
		return api.Plan{}, err
	}
	if replay, err := e.planReplay(ctx, c, in.key); err != nil || replay.Earlier != nil {
		return replay, err
	}
	r, _, err := e.admit(ctx, c, in, req, hypothetical)
	if err != nil {
		return api.Plan{}, err
	}
	plan, err := e.opts.Planner.Plan(ctx, &r.Record)
	if err != nil {
		return api.Plan{}, err
	}
	r.Plan = plan.Schedule
	check := e.allow
	if hypothetical {
		check = e.checkKeysFree
	}
	if err := check(ctx, e.db.Reader(), r); err != nil {
		return api.Plan{}, err
	}
	return api.Plan{
		Schedule: *plan.Schedule, Kind: r.Kind, Title: r.Title, Input: r.Input, ScheduledFor: plan.Start, Deadline: r.Deadline,
		TimeoutS: r.TimeoutS, Alternatives: plan.Alternatives,
	}, nil
}
