package engine

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// AddRows gives a group a task for each row of a page, in one transaction. A page that is not the next changes nothing.
func (e *Engine) AddRows(ctx context.Context, c access.Caller, name string, page api.RowsRequest) (reply api.RowsReply, err error) {
	group, err := e.findRows(ctx, c, name)
	if err != nil {
		return reply, err
	}
	if received := group.ChildCount(); received != page.Offset {
		return api.RowsReply{Received: received}, nil
	}
	if err := group.CheckTakesChild(); err != nil {
		return reply, refuse.With(api.CodeConflict, "task %s has ended or is ending, and takes no more rows. Submit the group anew.", group.Label())
	}
	return retryDuplicates(func() (api.RowsReply, error) { return e.addPage(ctx, c, group, page) })
}

func (e *Engine) findRows(ctx context.Context, c access.Caller, name string) (*taskdb.Row, error) {
	group, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectWhole, c.Workspace, name, "")
	if err == nil && !group.Links.Tends {
		return nil, refuse.Invalid("id", "task %s has no rows; name a group of rows, or read this task's output", group.Label())
	}
	return group, err
}

func (e *Engine) addPage(ctx context.Context, c access.Caller, group *taskdb.Row, page api.RowsRequest) (reply api.RowsReply, err error) {
	d, _, err := e.designPage(ctx, c, group, page)
	if err != nil {
		return reply, err
	}
	err = e.stage(ctx, d)
	if err == nil {
		err = e.tasks.WriteLimited(ctx, func(ctx context.Context, tx *taskdb.Tx) (err error) {
			reply, err = e.storePage(ctx, tx, d, page)
			return err
		})
	}
	if reply.IDs == nil || err != nil {
		e.discardUnlessStored(d, err)
	}
	return reply, err
}

// designPage checks and plans the tasks of a page. It changes nothing.
func (e *Engine) designPage(ctx context.Context, c access.Caller, group *taskdb.Row, page api.RowsRequest) (d *Draft, last bool, err error) {
	requests, last, err := e.kinds.Of(&group.Record).Rows.Requests(&group.Record, page)
	if err != nil {
		return nil, false, err
	}
	d = newDraft(c)
	d.rowsOf = &group.Record
	for i, req := range requests {
		m := &member{req: req, isRow: true, path: fmt.Sprintf("rows[%d]", i)}
		in, err := e.decode(c, req)
		if err != nil {
			return nil, false, m.blame(err)
		}
		if earlier, err := in.key.replay(ctx, e.db.Reader()); earlier != nil || err != nil {
			return nil, false, m.blame(keyInUse(earlier, err))
		}
		if err := e.addMember(ctx, d, m, in, false); err != nil {
			return nil, false, err
		}
		for _, cell := range page.Rows[i].Cells {
			m.size += int64(len(cell))
		}
		if err := e.adopt(group, m); err != nil {
			return nil, false, err
		}
	}
	if err := e.checkStaysCapped(ctx, c, &d.members[0].row.Record); err != nil {
		return nil, false, err
	}
	return d, last, e.planMembers(ctx, d)
}

func keyInUse(earlier *taskdb.Row, err error) error {
	if err != nil {
		return err
	}
	return refuse.With(api.CodeConflict, "idempotency_key: task %s already has this key. Leave that row out.", earlier.ShortID)
}

func (e *Engine) storePage(ctx context.Context, tx *taskdb.Tx, d *Draft, page api.RowsRequest) (reply api.RowsReply, err error) {
	ancestors, err := lockAncestors(ctx, tx, &d.members[0].row.Record)
	if err != nil {
		return reply, err
	}
	reply.Received = ancestors[0].ChildCount()
	if reply.Received != page.Offset {
		return reply, nil
	}
	if err := checkAncestors(ctx, tx, &d.members[0].row.Record); err != nil {
		return reply, err
	}
	var rows []*taskdb.Row
	began := e.now().Add(-time.Duration(len(d.members)) * time.Microsecond)
	for i, m := range d.members {
		r, err := e.rowFor(ctx, tx, d, m, began.Add(time.Duration(i)*time.Microsecond))
		if err != nil {
			return reply, m.blame(err)
		}
		rows = append(rows, r)
		reply.IDs = append(reply.IDs, r.ID)
	}
	reply.Received += len(rows)
	return reply, e.together(ctx, tx, func() error {
		for part := range slices.Chunk(rows, taskdb.PageSize) {
			if err := tx.Save(ctx, part...); err != nil {
				return err
			}
		}
		return e.kinds.Of(d.rowsOf).Rows.Store(ctx, tx, d.rowsOf, page, rows)
	})
}

// liveRepeat returns the live group of rows that the same request as r's has made, or nil.
func (e *Engine) liveRepeat(ctx context.Context, q store.Querier, r *taskdb.Row) (*taskdb.Row, error) {
	if !r.Links.Tends {
		return nil, nil
	}
	key := e.kinds.Of(&r.Record).Rows.RepeatKey(&r.Record)
	return taskdb.LoadOne(ctx, q, taskdb.SelectWhole+`t.id = (SELECT task_id FROM exclusive_keys WHERE name = $1 AND live)`, key)
}

// Results returns a group's rows with what has become of each, at any time.
func (e *Engine) Results(ctx context.Context, c access.Caller, name, format string) (kind.Results, error) {
	group, err := e.findRows(ctx, c, name)
	if err != nil {
		return kind.Results{}, err
	}
	return e.kinds.Of(&group.Record).Rows.Results(&group.Record, format)
}
