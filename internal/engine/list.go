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

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

const defaultListLimit = 50

// List returns a page of the workspace's tasks, newest first unless it is asked for the soonest.
func (e *Engine) List(ctx context.Context, c access.Caller, req api.ListRequest) (api.ListReply, error) {
	reply := api.ListReply{Tasks: []api.Task{}}
	f, err := e.listFilter(c, req)
	if err != nil {
		return reply, err
	}
	column, beyond, direction, timeOf := "t.created_at", "<", "DESC", func(t api.Task) time.Time { return t.CreatedAt }
	if req.Soonest {
		column, beyond, direction, timeOf = "t.wake_at", ">", "ASC", func(t api.Task) time.Time { return *t.ScheduledFor }
		f.where += ` AND t.status = 'scheduled' AND t.wake_at IS NOT NULL`
	}
	if req.Cursor != "" {
		text, id, _ := strings.Cut(req.Cursor, "_")
		micros, err := strconv.ParseInt(text, 10, 64)
		if _, refErr := task.ParseRef(id); err != nil || refErr != nil {
			return reply, refuse.Invalid("cursor", "is not a next_cursor of this server; leave it out to start from the newest task")
		}
		f.where += fmt.Sprintf(` AND (%s, t.id) %s (%s)`, column, beyond, f.args.Add(micros, id))
	}
	selection := selectFull
	if req.WithoutInput {
		selection = selectBare
	}

	limit := cmp.Or(req.Limit, defaultListLimit)
	errPageFull := errors.New("the page is full")
	clauses := f.where + fmt.Sprintf(` ORDER BY %s %s, t.id %[2]s LIMIT %s`, column, direction, f.args.Add(limit+1))
	if !req.WithoutInput { // Inputs are too large to be read only to find that there is no room.
		if _, err := e.makeRoomForFirst(ctx, clauses, f.args...); err != nil {
			return reply, err
		}
	}
	err = withRoom(ctx, func(fits func(int64) error) error {
		var size int64
		err := store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
			if len(reply.Tasks) == limit || size > maxReplyBytes {
				last := reply.Tasks[len(reply.Tasks)-1]
				reply.NextCursor = new(fmt.Sprintf("%d_%s", timeOf(last).UnixMicro(), last.ID))
				return errPageFull
			}
			r, err := scanRow(rows)
			t := e.present(r)
			reply.Tasks, size = append(reply.Tasks, t), size+sizeOf(t)
			return cmp.Or(err, fits(size))
		}, selection+clauses, f.args...)
		if errors.Is(err, errNoRoom) {
			reply.Tasks = []api.Task{}
		}
		return err
	})
	if errors.Is(err, errPageFull) {
		err = nil
	}
	return reply, err
}

func (e *Engine) listFilter(c access.Caller, req api.ListRequest) (*filter, error) {
	statuses, err := task.ParseStatuses(req.Status)
	err = cmp.Or(err, task.CheckText("thread_id", req.ThreadID), task.CheckText("search", req.Search))
	if err != nil {
		return nil, err
	}
	f, err := e.newFilter(c.Workspace, req.Kind, req.Conversation, req.Project)
	if err != nil {
		return nil, err
	}
	f = f.withStatus(statuses)
	if req.Undelivered {
		f.where += ` AND ` + undelivered
	}
	if req.ThreadID != "" {
		f.where += ` AND t.thread <> '' AND t.thread = ` + f.args.Add(strings.ToLower(strings.TrimSpace(req.ThreadID)))
	}
	for word := range strings.FieldsSeq(fold(req.Search)) {
		literal := strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`).Replace(word)
		found := `t.folded_title LIKE ` + f.args.Add("%"+literal+"%") + ` ESCAPE '\'`
		if ref, err := task.ParseRef(word); err == nil {
			found += ` OR t.short_id = ` + f.args.Add(ref.Short())
		}
		f.where += ` AND (` + found + `)`
	}
	return f, nil
}

// fold ignores letter case in every script, which neither database can be relied on to.
func fold(text string) string { return cases.Fold().String(norm.NFC.String(text)) }
