package engine

import (
	"cmp"
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

// mayStart refuses a caller who may not make work of this kind happen.
func mayStart(c access.Caller, k *registered) error {
	switch {
	case c.InsideTask != "":
		return refuse.With(api.CodeForbidden,
			"this call comes from inside task %.8q, which may not start tasks, or retry, move or steer them: that work would outlive a stop. Do the work directly.", c.InsideTask)
	case c.Remote() && k.PeopleOnly:
		return access.SocketOnly("a " + k.Name + " task")
	case c.Model && k.PeopleOnly:
		return refuse.With(api.CodeForbidden, "only a person may start, retry, expedite or reschedule a %s task. Ask the user to do it with the longrein command.", k.Name)
	case k.Pinned: // It runs a program on the server.
		return c.Require(k.Name)
	}
	return nil
}

func (e *Engine) mayControl(c access.Caller, r *row) error {
	k, err := e.kind(r.Kind)
	if err != nil {
		return err
	}
	// It has its creator's environment and directory, which no key could have asked for.
	if c.Remote() && k.Pinned && r.CreatedBy == access.LocalAccount {
		return access.SocketOnly("control of a " + k.Name + " task that was started on the server, other than stopping it,")
	}
	return mayStart(c, k)
}

// sponsored returns, as refusal, the failure of a task whose sponsor has left its organization.
func sponsored(ctx context.Context, q store.Querier, r *row) (refusal, err error) {
	member, err := access.Member(ctx, q, r.Sponsor, r.WorkspaceID)
	if err != nil || member {
		return nil, err
	}
	return kind.Fail(api.FailForbidden, r.Sponsor+", who asked for this task, is no longer a member of the organization. A member can retry it"), nil
}

// checkAllowed fails an attempt that nobody in its workspace is asking for any more,
// or whose workspace has no room left for what it would store.
func (a *attempt) checkAllowed(ctx context.Context) (refusal error) {
	r, q := &row{Record: a.task}, a.e.db.Reader()
	err := a.e.persist(ctx, "check a task's right to run", func() (err error) {
		refusal, err = sponsored(ctx, q, r)
		if refusal != nil || err != nil {
			return err
		}
		err = a.e.CheckRoom(ctx, q, r.Sponsor, r.WorkspaceID, 0)
		if api.CodeOf(err) == api.CodeStorageFull {
			refusal = kind.Fail(api.FailStorage, err.Error())
			return nil
		}
		return err
	})
	return cmp.Or(context.Cause(ctx), err, refusal)
}

// ChangeAccess runs fn in a transaction. Every wait and stream that came with a
// key, on any node, then checks its caller again.
func (e *Engine) ChangeAccess(ctx context.Context, fn func(context.Context, store.Querier) error) error {
	return e.write(ctx, func(ctx context.Context, tx *txn) error {
		tx.publish(topicAccess)
		return fn(ctx, tx)
	})
}

// AwaitRefusal returns the refusal of a caller, once there is one, or the error
// that ended the wait.
func (e *Engine) AwaitRefusal(ctx context.Context, c access.Caller) error {
	_, err := e.until(ctx, c, noLimit, nil, func(context.Context) (bool, error) { return false, nil })
	return err
}
