package engine

import (
	"cmp"
	"context"
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/output"
)

func (s stored) InputFrom(ctx context.Context) (data []byte, err error) {
	e := s.a.e
	var lack string
	err = e.persist(ctx, "read another task's output", func() (err error) {
		data, lack, err = e.readInputFrom(ctx, &s.a.task)
		return err
	})
	if lack != "" && err == nil {
		err = kind.Fail(api.FailInputFrom, fmt.Sprintf("its input is the output of task %.8s, which %s", s.a.task.Links.InputFrom, lack))
	}
	return data, cmp.Or(context.Cause(ctx), err)
}

// readInputFrom returns a task's input, or else what is wrong with the task that it comes from.
func (e *Engine) readInputFrom(ctx context.Context, t *task.Record) (data []byte, lack string, err error) {
	earlier, err := taskdb.LoadOne(ctx, e.db.Reader(), taskdb.SelectWithoutInput+`t.id = $1 AND t.workspace_id = $2`, t.Links.InputFrom, t.WorkspaceID)
	switch {
	case earlier == nil:
		return nil, "has been pruned. Start both tasks anew", err
	case !earlier.Settled():
		return nil, "has since been retried. Retry this task when that one has ended", nil
	}
	var start int64
	if find := e.kinds.Of(&earlier.Record).OutputStart; find != nil {
		start = find(&earlier.Record)
	}
	data, whole, err := output.ReadWhole(ctx, e.db.Reader(), &earlier.Record, start)
	switch {
	case whole || err != nil:
		return data, "", err
	case len(data) == 0 && start < output.KeptHead: // The head goes only with all the rest.
		return nil, "has been withdrawn with its source. Start a task with another input", nil
	}
	return nil, "wrote more than the 16 MiB that are kept, so its middle is gone. Pass that much through a file instead", nil
}
