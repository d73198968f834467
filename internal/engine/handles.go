package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/attachment"
	"github.com/longrein/longrein/internal/taskdb/output"
	"github.com/longrein/longrein/internal/wire"
)

// These are the parts that an attempt hands out to its kind.
type (
	stored   struct{ a *attempt }
	steering struct{ a *attempt }
	commits  struct{ a *attempt }
)

func (s stored) Env() (map[string]string, error) {
	t := &s.a.task
	env, err := s.a.e.envs.Load(t.WorkspaceID, t.ID)
	if err != nil {
		return nil, fmt.Errorf("the task's saved environment cannot be read (%w); start a new task", err)
	}
	delete(env, wire.EnvTaskID) // That was its caller's.
	if s.a.kind.TakesChildren {
		env[wire.EnvTaskID] = t.ID
	}
	if s.a.kind.Sealed {
		env[wire.EnvInsideTask] = t.ID
	}
	return env, nil
}

func (s stored) Dir() string { return s.a.e.envs.Scratch(s.a.task.WorkspaceID, s.a.task.ID) }

func (s stored) Attachment(ctx context.Context) (data []byte, err error) {
	e := s.a.e
	err = e.persist(ctx, "read an attachment", func() (err error) {
		data, err = attachment.Read(ctx, e.db.Reader(), s.a.task.ID)
		return err
	})
	return data, cmp.Or(context.Cause(ctx), err)
}

func (s stored) Output(ctx context.Context, offset int64) (string, error) {
	page, err := output.Read(ctx, s.a.e.db.Reader(), &s.a.task, offset, output.KeptTail)
	return page.Text, err
}

func (s steering) Pending() (steers []api.Steer, changed <-chan struct{}) {
	a := s.a
	a.mu.Lock()
	defer a.mu.Unlock()
	taken := func(steer api.Steer) bool { return slices.Contains(a.took, steer.ID) }
	return slices.DeleteFunc(slices.Clone(a.steers), taken), a.steered
}

func (s steering) Took(steerID int) {
	a := s.a
	a.mu.Lock()
	defer a.mu.Unlock()
	a.took = append(a.took, steerID)
	taskdb.Signal(a.dirty)
}

func (c commits) Proceed(ctx context.Context, step kind.Step) error {
	var refusal error
	err := c.a.e.persist(ctx, "store an attempt's next step", func() error {
		refusal = kind.ErrStopped // unless the attempt still has its claim
		return c.a.commit(ctx, func(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (err error) {
			if r.Stop != nil {
				return nil
			}
			refusal, err = checkMember(ctx, tx, r)
			if refusal != nil || err != nil {
				return err
			}
			return step(ctx, tx, &r.Record)
		})
	})
	return cmp.Or(context.Cause(ctx), err, refusal)
}

func (c commits) WithNext(step kind.Step) {
	c.a.mu.Lock()
	defer c.a.mu.Unlock()
	c.a.withNext = append(c.a.withNext, step)
}

func (c commits) Soon(step kind.RowStep) {
	c.a.mu.Lock()
	defer c.a.mu.Unlock()
	c.a.addSoon(step)
}

// addSoon needs a.mu.
func (a *attempt) addSoon(step kind.RowStep) {
	a.soon = append(a.soon, step)
	taskdb.Signal(a.dirty)
}

func (c commits) OnCompletion(step kind.Step) {
	c.a.mu.Lock()
	defer c.a.mu.Unlock()
	c.a.onCompletion = step
}

func (c commits) AtEnd(step kind.Step) {
	c.a.mu.Lock()
	defer c.a.mu.Unlock()
	c.a.atEnd = append(c.a.atEnd, step)
}
