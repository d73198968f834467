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
)

const maxIDTries = 10

// Submit stores a new task. It is on disk when Submit returns, so it survives a
// crash. If the request repeats an idempotency key, Submit returns the earlier
// task with created false, even if the request could no longer be accepted.
func (e *Engine) Submit(ctx context.Context, c access.Caller, req api.SubmitRequest) (t api.Task, created bool, err error) {
	in, err := e.decode(c, req)
	if err != nil {
		return t, false, err
	}
	key, err := newIdempotencyKey(c.Workspace, req.IdempotencyKey, in.kind.Name, in.input)
	if err != nil {
		return t, false, err
	}
	earlier, err := key.replay(ctx, e.db.Reader())
	if err != nil || earlier != nil {
		return e.present(earlier), false, err
	}
	r, created, err := e.create(ctx, c, in, req, key)
	if api.CodeOf(err) != "" {
		// A simultaneous request with the same key may be why this one is refused.
		if earlier, _ := key.replay(ctx, e.db.Reader()); earlier != nil {
			return e.present(earlier), false, nil
		}
	}
	return e.present(r), created, err
}

func (e *Engine) create(ctx context.Context, c access.Caller, in decoded, req api.SubmitRequest, key *idempotencyKey) (*row, bool, error) {
	r, env, err := e.admit(ctx, c, in, req, false)
	if err != nil {
		return nil, false, err
	}
	p, err := e.plan(ctx, &r.Record)
	if err != nil {
		return nil, false, err
	}
	r.ScheduledFor, r.Plan = p.start, p.worthKeeping(&r.Record)
	r.attachment, r.key = in.attachment, key
	for try := 1; ; try++ {
		r.ID = uuid.NewString()
		r.ShortID = r.ID[:task.ShortIDLength]
		stored, err := e.insert(ctx, c, r, env)
		if store.Duplicate(err) && try < maxIDTries { // The short id is taken.
			continue
		}
		if err != nil {
			return nil, false, err
		}
		return stored, stored.ID == r.ID, nil
	}
}

// insert stores a copy of draft and returns it, or returns the task of a
// simultaneous request with the same key.
func (e *Engine) insert(ctx context.Context, c access.Caller, draft *row, env map[string]string) (r *row, err error) {
	if env != nil {
		if err := e.envs.save(c.Workspace, draft.ID, env); err != nil {
			return nil, refuse.With(api.CodeUnavailable, "the task was not accepted, because its environment could not be stored: %v", err)
		}
		defer func() {
			// When a shared database fails, the commit may still have happened.
			if err == nil && r.ID != draft.ID || err != nil && (!e.db.Shared() || !store.Unavailable(err)) {
				e.envs.remove(c.Workspace, draft.ID)
			}
		}()
	}
	var refusal error // It is no error of the step's, which would break up its batch.
	err = e.perform(ctx, &step{workspace: c.Workspace, alone: draft.attachment != nil, apply: func(ctx context.Context, tx *txn, _ *row) (*row, error) {
		r, refusal = draft.key.replay(ctx, tx)
		if r == nil && refusal == nil {
			refusal = tx.checkNew(ctx, c, draft)
		}
		if api.CodeOf(refusal) != "" {
			return nil, nil
		} else if r != nil || refusal != nil {
			return nil, refusal
		}
		r = new(*draft)
		tx.admitted += r.newBytes()
		r.Open(r.ScheduledFor, c.Account, e.now())
		return r, nil
	}})
	return r, cmp.Or(err, refusal)
}

// checkNew refuses to make a task live if it cannot be stored or paid for, or what it needs is taken.
func (tx *txn) checkNew(ctx context.Context, c access.Caller, r *row) error {
	if err := tx.e.CheckRoom(ctx, tx, c.Account, r.WorkspaceID, tx.admitted+r.newBytes()); err != nil {
		return err
	}
	metered, err := tx.metered(ctx, &r.Task)
	if metered {
		err = tx.e.checkCredit(ctx, tx, r)
	}
	if err != nil {
		return err
	}
	return checkFree(ctx, tx, r)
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
	if replay, err := e.planReplay(ctx, c.Workspace, req.IdempotencyKey, in); err != nil || replay.Earlier != nil {
		return replay, err
	}
	r, _, err := e.admit(ctx, c, in, req, hypothetical)
	if err != nil {
		return api.Plan{}, err
	}
	if err := checkFree(ctx, e.db.Reader(), r); err != nil {
		return api.Plan{}, err
	}
	p, err := e.plan(ctx, &r.Record)
	if err != nil {
		return api.Plan{}, err
	}
	r.Plan = p.schedule
	if !hypothetical {
		if err := e.checkCredit(ctx, e.db.Reader(), r); err != nil {
			return api.Plan{}, err
		}
	}
	return api.Plan{
		Schedule: *p.schedule, Kind: r.Kind, Title: r.Title, Input: r.Input, ScheduledFor: p.start, Deadline: r.Deadline,
		TimeoutS: r.TimeoutS, Alternatives: p.alternatives,
	}, nil
}
