package engine

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const defaultListLimit = 50

// List returns a page of the workspace's tasks, newest first unless it is asked for the soonest.
func (e *Engine) List(ctx context.Context, c access.Caller, req api.ListRequest) (api.ListReply, error) {
	reply := api.ListReply{Tasks: []api.Task{}}
	f, err := e.listFilter(ctx, c, req)
	if err != nil {
		return reply, err
	}
	column, beyond, direction, timeOf := "t.created_at", "<", "DESC", func(t api.Task) time.Time { return t.CreatedAt }
	if req.Soonest {
		column, beyond, direction, timeOf = "t.wake_at", ">", "ASC", func(t api.Task) time.Time { return *t.ScheduledFor }
		f.Where += ` AND t.status = 'scheduled' AND t.wake_at IS NOT NULL`
	}
	if req.Cursor != "" {
		text, id, _ := strings.Cut(req.Cursor, "_")
		micros, err := strconv.ParseInt(text, 10, 64)
		if err != nil || !task.Ref(id).IsID() {
			return reply, refuse.Invalid("cursor", "is not a next_cursor of this server; leave it out to start from the newest task")
		}
		f.Where += fmt.Sprintf(` AND (%s, t.id) %s (%s)`, column, beyond, f.Args.Add(micros, id))
	}
	selection := taskdb.SelectWhole
	if req.WithoutInput {
		selection = taskdb.SelectWithoutInput
	}

	limit := cmp.Or(req.Limit, defaultListLimit)
	errPageFull := errors.New("the page is full")
	clauses := f.Where + fmt.Sprintf(` ORDER BY %s %s, t.id %[2]s LIMIT %s`, column, direction, f.Args.Add(limit+1))
	if !req.WithoutInput { // Inputs are too large to be read only to find that there is no room.
		if _, err := e.tasks.MakeRoomForFirst(ctx, clauses, f.Args...); err != nil {
			return reply, err
		}
	}
	err = taskdb.WithRoom(ctx, func(fits func(int64) error) error {
		var size int64
		err := store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
			if len(reply.Tasks) == limit || size > taskdb.MaxReplyBytes {
				last := reply.Tasks[len(reply.Tasks)-1]
				reply.NextCursor = new(fmt.Sprintf("%d_%s", timeOf(last).UnixMicro(), last.ID))
				return errPageFull
			}
			r, err := taskdb.Scan(rows)
			t := e.Present(c, r)
			reply.Tasks, size = append(reply.Tasks, t), size+taskdb.SizeOf(t)
			return cmp.Or(err, fits(size))
		}, selection+clauses, f.Args...)
		if errors.Is(err, taskdb.ErrNoRoom) {
			reply.Tasks = []api.Task{}
		}
		return err
	})
	if errors.Is(err, errPageFull) {
		err = nil
	}
	return reply, err
}

func (e *Engine) listFilter(ctx context.Context, c access.Caller, req api.ListRequest) (*taskdb.Filter, error) {
	statuses, err := task.ParseStatuses(req.Status)
	err = cmp.Or(err, task.CheckText("thread_id", req.ThreadID), task.CheckText("search", req.Search))
	if err != nil {
		return nil, err
	}
	f, err := e.newFilter(c.Workspace, req.Kind, req.Conversation, req.Project)
	if err != nil {
		return nil, err
	}
	f = f.WithStatus(statuses)
	if req.Undelivered {
		f.Where += ` AND ` + taskdb.Undelivered
	}
	if req.Top {
		f.Where += ` AND t.parent_id = ''`
	}
	if req.ParentID != "" {
		parent, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectSmall, c.Workspace, req.ParentID, "")
		if err != nil {
			return nil, inField("parent_id", err)
		}
		f.Where += ` AND t.parent_id <> '' AND t.parent_id = ` + f.Args.Add(parent.ID)
	}
	if req.RoutineID != "" {
		ref, err := task.ParseRef(req.RoutineID)
		if err != nil || !ref.IsID() || ref.Short() == string(ref) {
			return nil, refuse.Invalid("routine_id", "is not a routine's whole id; show the routine to find it")
		}
		f.Where += ` AND t.routine_id <> '' AND t.routine_id = ` + f.Args.Add(string(ref))
	}
	if req.ThreadID != "" {
		f.Where += ` AND t.thread <> '' AND t.thread = ` + f.Args.Add(strings.ToLower(strings.TrimSpace(req.ThreadID)))
	}
	for word := range strings.FieldsSeq(taskdb.Fold(req.Search)) {
		literal := strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`).Replace(word)
		found := `t.folded_title LIKE ` + f.Args.Add("%"+literal+"%") + ` ESCAPE '\'`
		if ref, err := task.ParseRef(word); err == nil {
			found += ` OR ` + f.Args.Add(ref.Short()) + ` IN (t.short_id, lower(t.name))`
		}
		f.Where += ` AND (` + found + `)`
	}
	return f, nil
}
