package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// offspring is [kind.Children] for an attempt.
type offspring struct{ a *attempt }

// caller acts for whoever asked for the task. As a model, it can start nothing that is only for people.
func (o offspring) caller() access.Caller {
	return access.Caller{Account: o.a.task.RequestedBy, Workspace: o.a.task.WorkspaceID, Model: true}
}

func (o offspring) Add(ctx context.Context, req api.SubmitRequest) (id string, err error) {
	req.ParentID = o.a.task.ID
	c := o.caller()
	c.InsideCommand = o.a.task.ID // It is part of the job, whatever is above it there.
	t, _, err := o.a.e.Submit(ctx, c, req)
	return t.ID, cmp.Or(context.Cause(ctx), err)
}

func (o offspring) List(ctx context.Context) (children []*task.Record, err error) {
	rows, err := taskdb.Load(ctx, o.a.e.db.Reader(), taskdb.SelectWhole+childOf+` ORDER BY t.created_at`, o.a.task.ID)
	for _, r := range rows {
		children = append(children, &r.Record)
	}
	return children, err
}

func (o offspring) AwaitAny(ctx context.Context, ids []string) (settled *task.Record, err error) {
	e := o.a.e
	err = e.persist(ctx, "wait for a child", func() error {
		if _, err := e.await(ctx, o.caller(), taskdb.NoLimit, api.WaitRequest{IDs: ids, Mode: api.WaitAny}); err != nil {
			return err
		}
		rows, err := taskdb.LoadByID(ctx, e.db.Reader(), taskdb.SelectWithoutInput, ids, "")
		if i := slices.IndexFunc(rows, (*taskdb.Row).Settled); i >= 0 {
			settled = &rows[i].Record
		}
		return err
	})
	if settled == nil && err == nil { // It was retried meanwhile.
		return o.AwaitAny(ctx, ids)
	}
	return settled, cmp.Or(context.Cause(ctx), err)
}
