package engine

import (
	"cmp"
	"context"
	"errors"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// mayStart refuses a caller who may not make work of this kind happen.
func mayStart(c access.Caller, k *kind.Spec) error {
	switch {
	case c.InsideTask != "":
		return refuse.With(api.CodeForbidden,
			"this call comes from inside task %.8q, which may not start tasks, or retry, move, steer or answer them: that work would outlive a stop. Do the work directly.", c.InsideTask)
	case c.Remote() && k.PeopleOnly:
		return access.SocketOnly("a " + k.Name + " task")
	case c.Model && k.PeopleOnly:
		return refuse.With(api.CodeForbidden, "only a person may start, retry, expedite or reschedule a %s task. Ask the user to do it with the longrein command.", k.Name)
	case k.RunsPrograms:
		return c.Require(k.Name)
	}
	return nil
}

func (e *Engine) mayControl(c access.Caller, r *taskdb.Row) error {
	return e.MayControl(c, r.Kind, r.CreatedBy)
}

// MayControl refuses a caller who may not make work of a kind happen that an account has asked for.
func (e *Engine) MayControl(c access.Caller, kindName, createdBy string) error {
	k, err := e.kinds.Find(kindName)
	if err != nil {
		return err
	}
	// It has its creator's environment and directory, which no key could have asked for.
	if c.Remote() && k.RunsPrograms && createdBy == access.LocalAccount {
		return access.SocketOnly("control of a " + k.Name + " task that was started on the server, other than stopping it,")
	}
	return mayStart(c, k)
}

// allow has the features, and the task's exclusive keys, decide whether the change in r may make its work happen.
func (e *Engine) allow(ctx context.Context, q store.Querier, r *taskdb.Row) error {
	for _, hooks := range e.tasks.Hooks() {
		if hooks.Allow == nil {
			continue
		}
		if err := hooks.Allow(ctx, q, r); err != nil {
			return err
		}
	}
	if !r.BecomesLive() {
		return nil
	}
	if err := e.checkCappable(ctx, q, &r.Record, nil); err != nil {
		return err
	}
	return e.checkKeysFree(ctx, q, r)
}

// checkMember returns, as refusal, the failure of a task that was asked for by someone who has since left its organization.
func checkMember(ctx context.Context, q store.Querier, r *taskdb.Row) (refusal, err error) {
	member, err := access.Member(ctx, q, r.RequestedBy, r.WorkspaceID)
	if err != nil || member {
		return nil, err
	}
	return kind.Fail(api.FailForbidden, r.RequestedBy+", who asked for this task, is no longer a member of the organization. A member can retry it"), nil
}

// checkStart fails an attempt that nobody in its workspace is asking for any more, or that a feature refuses.
func (a *attempt) checkStart(ctx context.Context) (refusal error) {
	r, q := &taskdb.Row{Record: a.task}, a.e.db.Reader()
	err := a.e.persist(ctx, "check a task's right to run", func() (err error) {
		refusal, err = checkMember(ctx, q, r)
		if r.ParentID != "" && err == nil { // The transaction of its claim may also have stopped its parent.
			err = a.readTask(ctx)
		}
		for _, hooks := range a.e.tasks.Hooks() {
			if hooks.Start == nil || refusal != nil || err != nil {
				continue
			}
			err = hooks.Start(ctx, q, r)
			if errors.As(err, new(*api.Failure)) {
				refusal, err = err, nil
			}
		}
		return err
	})
	return cmp.Or(context.Cause(ctx), err, refusal)
}

// ChangeAccess runs fn in a transaction. Every wait and stream that came with a
// key, on any node, then checks its caller again.
func (e *Engine) ChangeAccess(ctx context.Context, fn func(context.Context, store.Querier) error) error {
	return e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		tx.Publish(taskdb.TopicAccess)
		return fn(ctx, tx)
	})
}

// AwaitRefusal returns the refusal of a caller, once there is one, or the error
// that ended the wait.
func (e *Engine) AwaitRefusal(ctx context.Context, c access.Caller) error {
	_, err := e.tasks.Until(ctx, c, taskdb.NoLimit, nil, func(context.Context) (bool, error) { return false, nil })
	return err
}
