package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/titles"
)

const (
	defaultListLimit = 50
	// failureMattersFor covers a long weekend.
	failureMattersFor = 75 * time.Hour
)

// notDealtWith leaves out a task t that another task o has dealt with, or that o is listed in place of.
// o is listed in place of others while it is live or has a concern, unless that is a failure from before since.
func notDealtWith(since string) string {
	const later = `SELECT 1 FROM tasks o WHERE o.created_at > t.created_at AND `
	stands := `(o.finished_at IS NULL OR o.concern <> '' AND (o.concern <> 'failure' OR o.updated_at > ` + since + `))`
	return ` AND NOT EXISTS (` + strings.Join([]string{
		// A follow-up deals with a question that a task ended with, and with a failure that left no branch.
		later + `o.thread = t.thread AND o.thread <> '' AND t.finished_at IS NOT NULL AND (t.concern = 'question' OR t.worktree = '')`,
		later + `o.routine_id = t.routine_id AND o.routine_id <> '' AND o.finished_at IS NOT NULL AND t.concern = 'failure'`,
		later + `o.worktree = t.worktree AND o.worktree <> '' AND t.concern <> 'question' AND (o.thread = t.thread OR t.thread = '' OR o.finished_at IS NULL) AND ` + stands,
		`SELECT 1 FROM tasks o WHERE o.id = t.parent_id AND t.concern <> 'question' AND ` + stands,
	}, `) AND NOT EXISTS (`) + `)`
}

func onlyLive(filter string) bool {
	statuses, _ := task.ParseStatuses(filter) // One that is wrong is refused elsewhere.
	return len(statuses) > 0 && !slices.ContainsFunc(statuses, func(s api.Status) bool { return !s.Live() })
}

// withoutIndex keeps the databases from starting with a condition, where another selects far fewer tasks.
func withoutIndex(condition string) string { return `coalesce(` + condition + `, false)` }

// ofConcern selects the tasks that meet any of some conditions on c, and reads only the few that have a concern.
func ofConcern(f *taskdb.Filter, workspace string, conditions ...string) string {
	selection := `SELECT c.id FROM tasks c WHERE c.workspace_id = ` + f.Args.Add(workspace) + ` AND c.concern <> '' AND `
	return `t.id IN (` + selection + strings.Join(conditions, ` UNION ALL `+selection) + `)`
}

// List returns a page of the workspace's tasks, in the order that is asked for.
func (e *Engine) List(ctx context.Context, c access.Caller, req api.ListRequest) (api.ListReply, error) {
	reply := api.ListReply{Tasks: []api.Task{}}
	f, err := e.listFilter(ctx, c, req)
	if err != nil {
		return reply, err
	}
	order := orderOf(req)
	// One status has an index in order. Several would be looked for among all the tasks that have ended.
	severalLive := onlyLive(req.Status) && (req.Top || !slices.Contains(api.Statuses(), api.Status(req.Status)))
	order.ofFew = req.NeedsYou || req.Stopping || severalLive && req.ParentID == "" && !req.Soonest
	f.Where += order.only
	if req.Cursor != "" {
		micros, id, err := task.ParseCursor(req.Cursor)
		if err != nil {
			return reply, err
		}
		f = order.after(f, micros, id)
	}
	limit := cmp.Or(req.Limit, defaultListLimit)
	if query := titles.Parse(req.Search); query != nil {
		f, err = e.search(ctx, c.Workspace, f, query, &order, limit+1)
		if f == nil {
			return reply, err
		}
	}
	selection := taskdb.SelectWhole
	if req.WithoutInput {
		selection = taskdb.SelectWithoutInput
	}

	errPageFull := errors.New("the page is full")
	clauses := f.Where + order.by() + ` LIMIT ` + f.Args.Add(limit+1)
	if !req.WithoutInput { // Inputs are too large to be read only to find that there is no room.
		if _, err := e.tasks.MakeRoomForFirst(ctx, clauses, f.Args...); err != nil {
			return reply, err
		}
	}
	err = taskdb.WithRoom(ctx, func(fits func(int64) error) error {
		var size int64
		var lastAt time.Time
		err := taskdb.Each(ctx, e.db.Reader(), func(r *taskdb.Row) error {
			if len(reply.Tasks) == limit || size > taskdb.MaxReplyBytes {
				last := reply.Tasks[len(reply.Tasks)-1]
				reply.NextCursor = task.CursorAfter(lastAt, last.ID)
				return errPageFull
			}
			t := e.Present(c, r)
			lastAt = order.timeOf(r)
			reply.Tasks = append(reply.Tasks, t)
			size += taskdb.SizeOf(t)
			return fits(size)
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
	switch {
	case req.Order == api.OrderEnded && strings.EqualFold(req.Status, "ended"): // That order has no others.
	case req.Top && onlyLive(req.Status): // These are few, however many children wait.
		f.Where += ` AND t.finished_at IS NULL AND ` + withoutIndex(`t.status IN `+store.In(&f.Args, statuses))
	default:
		f = f.WithStatus(statuses)
	}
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
	if req.Stopping {
		f.Where = withoutIndex(f.Where) + ` AND ` + ofConcern(f, c.Workspace, `c.concern = 'stopping'`)
	}
	if req.NeedsYou {
		since := f.Args.Add(e.now().Add(-failureMattersFor).UnixMicro())
		f.Where = withoutIndex(f.Where) + ` AND ` + ofConcern(f, c.Workspace, `c.concern IN ('question', 'merge')`, `c.concern = 'failure' AND c.updated_at > `+since) + notDealtWith(since)
	}
	return f, nil
}
