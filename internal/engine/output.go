package engine

import (
	"cmp"
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/output"
)

const defaultOutputPage = 64 << 10

// Output returns a page of a task's output. With req.WaitS, and nothing to read
// yet, it waits for more or for the task to settle.
func (e *Engine) Output(ctx context.Context, c access.Caller, name string, req api.OutputRequest) (api.Output, error) {
	r, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectSmall, c.Workspace, name, "")
	if err != nil {
		return api.Output{}, err
	}
	ready := func() bool { return r.OutputBytes > req.Offset || r.Settled() }
	if req.WaitS > 0 && !ready() {
		id := r.ID
		_, err := e.tasks.Until(ctx, c, task.Seconds(req.WaitS), []taskdb.Topic{taskdb.TopicOutput(id), taskdb.TopicSettled(id)}, func(ctx context.Context) (_ bool, err error) {
			r, err = taskdb.Find(ctx, e.db.Reader(), taskdb.SelectSmall, c.Workspace, id, "")
			return err == nil && ready(), err
		})
		if err != nil {
			return api.Output{}, err
		}
	}
	page, err := output.Read(ctx, e.db.Reader(), &r.Record, min(req.Offset, r.OutputBytes), cmp.Or(req.Limit, defaultOutputPage))
	page.Done = r.Settled() && page.NextOffset >= page.TotalBytes
	return page, err
}

// WithdrawOutputs deletes the output of the caller's ended tasks of a kind that match,
// each in a transaction of its own. Their offsets and receipts stay as they were.
func (e *Engine) WithdrawOutputs(ctx context.Context, c access.Caller, kindName string, matches func(api.Task) bool) error {
	var ids []string
	err := taskdb.Each(ctx, e.db.Reader(), func(r *taskdb.Row) error {
		if matches(r.Task) {
			ids = append(ids, r.ID)
		}
		return nil
	}, taskdb.SelectWhole+`t.workspace_id = $1 AND t.kind = $2 AND t.finished_at IS NOT NULL AND t.output_bytes > 0`, c.Workspace, kindName)
	for i := 0; i < len(ids) && err == nil; i++ {
		err = e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error { return e.withdrawOutput(ctx, tx, c, ids[i]) })
	}
	return err
}

func (e *Engine) withdrawOutput(ctx context.Context, tx *taskdb.Tx, c access.Caller, taskID string) error {
	r, err := taskdb.LoadOne(ctx, tx, taskdb.SelectWithoutInput+`t.id = $1 AND t.workspace_id = $2`+tx.Lock(), taskID, c.Workspace)
	if r == nil {
		return err
	}
	deleted, err := output.Delete(ctx, tx, r)
	if !deleted || err != nil {
		return err
	}
	r.Withdraw(c.Account, e.now())
	return tx.Save(ctx, r)
}
