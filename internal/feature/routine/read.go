package routine

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

const (
	defaultListLimit = 50
	maxUpcoming      = 20
)

// Get returns a routine, with its input.
func (f *Routines) Get(ctx context.Context, c access.Caller, name string) (reply api.RoutineReply, _ error) {
	r, err := find(ctx, f.tasks.Reader(), c.Workspace, name)
	if err != nil {
		return reply, err
	}
	req, err := r.request(ctx, f.tasks.Reader())
	if errors.Is(err, sql.ErrNoRows) {
		return reply, errNotFound(name)
	} else if err != nil {
		return reply, err
	}
	shown, err := f.show(ctx, r)
	reply.Routine = shown[0]
	reply.Routine.Input = req.Input
	reply.Routine.AllowedActions = []api.Action{"pause", "remove"}
	if f.mayStart(c, r) == nil {
		reply.Routine.AllowedActions = append(reply.Routine.AllowedActions, "resume", "run")
	}
	return reply, err
}

// Size is the most that the routine which a caller named takes in a reply; 0 if there is none.
func (f *Routines) Size(ctx context.Context, c access.Caller, name string) int64 {
	r, err := find(ctx, f.tasks.Reader(), c.Workspace, name)
	if err != nil {
		return 0
	}
	return 2 * r.Bytes // A run has the input too.
}

// List returns a page of the workspace's routines, newest first.
func (f *Routines) List(ctx context.Context, c access.Caller, req api.RoutinesRequest) (reply api.RoutinesReply, _ error) {
	args := store.Args{c.Workspace}
	where := `workspace_id = $1`
	if req.Cursor != "" {
		micros, id, err := task.ParseCursor(req.Cursor)
		if err != nil {
			return reply, err
		}
		where += ` AND (created_at, id) < (` + args.Add(micros, id) + `)`
	}
	limit := cmp.Or(req.Limit, defaultListLimit)
	where += ` ORDER BY created_at DESC, id DESC LIMIT ` + args.Add(limit+1)
	page, err := load(ctx, f.tasks.Reader(), where, args...)
	if err != nil {
		return reply, err
	}
	if len(page) > limit {
		page = page[:limit]
		reply.NextCursor = task.CursorAfter(page[limit-1].createdAt, page[limit-1].id)
	}
	reply.Routines, err = f.show(ctx, page...)
	return reply, err
}

// Upcoming returns the first of the workspace's routines that fire before a time.
func (f *Routines) Upcoming(ctx context.Context, c access.Caller, before time.Time) ([]api.Routine, error) {
	page, err := load(ctx, f.tasks.Reader(), `workspace_id = $1 AND status = 'active' AND next_at < $2 ORDER BY next_at LIMIT $3`, c.Workspace, store.Time(&before), maxUpcoming)
	if err != nil {
		return nil, err
	}
	return f.show(ctx, slices.DeleteFunc(page, func(r *routine) bool { return !r.lastsUntil(r.nextAt) })...)
}

// Stats sums the workspace's routines. It is nil if there are none.
func (f *Routines) Stats(ctx context.Context, c access.Caller) (stats *api.RoutineStats, err error) {
	err = store.Each(ctx, f.tasks.Reader(), func(rows *sql.Rows) error {
		var status string
		var count int
		var skipped, missed int64
		err := rows.Scan(&status, &count, &skipped, &missed)
		if stats == nil {
			stats = &api.RoutineStats{Statuses: map[api.RoutineStatus]int{}}
		}
		stats.Statuses[api.RoutineStatus(status)] = count
		stats.Skipped += skipped
		stats.Missed += missed
		return err
	}, `SELECT status, count(*), CAST(sum(skipped) AS BIGINT), CAST(sum(missed) AS BIGINT) FROM routines WHERE workspace_id = $1 GROUP BY status`, c.Workspace)
	return stats, err
}

// show returns routines as a caller sees them. Only its own row has the status of a run that is open.
func (f *Routines) show(ctx context.Context, routines ...*routine) (shown []api.Routine, _ error) {
	shown = []api.Routine{}
	open := map[string]*api.RoutineRun{}
	var ids []string
	for _, r := range routines {
		shown = append(shown, r.public())
		if r.Last != nil && slices.Contains(r.Open, r.Last.TaskID) {
			open[r.Last.TaskID] = r.Last
			ids = append(ids, r.Last.TaskID)
		}
	}
	if ids == nil {
		return shown, nil
	}
	var args store.Args
	query := `SELECT id, status FROM tasks WHERE id IN ` + store.In(&args, ids)
	return shown, store.Each(ctx, f.tasks.Reader(), func(rows *sql.Rows) error {
		var id, status string
		if err := rows.Scan(&id, &status); err != nil {
			return err
		}
		open[id].Status = api.Status(status)
		open[id].Error = nil
		return nil
	}, query, args...)
}
