package engine

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Counts counts the workspace's live tasks by status, and then those together with the ones that have ended since a time.
func (e *Engine) Counts(ctx context.Context, c access.Caller, since time.Time) (live, all map[api.Status]int, err error) {
	live, err = e.Live(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	ended := &taskdb.Filter{Where: `t.workspace_id = $1 AND t.finished_at >= $2`, Args: store.Args{c.Workspace, store.Time(&since)}}
	all, err = e.countByStatus(ctx, ended)
	maps.Copy(all, live)
	return live, all, err
}

// Live counts the workspace's live tasks by status.
func (e *Engine) Live(ctx context.Context, c access.Caller) (map[api.Status]int, error) {
	all := &taskdb.Filter{Where: `t.workspace_id = $1`, Args: store.Args{c.Workspace}}
	return e.countByStatus(ctx, all.WithStatus(task.LiveStatuses()))
}

func (e *Engine) countByStatus(ctx context.Context, f *taskdb.Filter) (map[api.Status]int, error) {
	counts := map[api.Status]int{}
	err := store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
		var status api.Status
		var n int
		err := rows.Scan(&status, &n)
		counts[status] = n
		return err
	}, `SELECT t.status, count(*) FROM tasks t WHERE `+f.Where+` GROUP BY t.status`, f.Args...)
	return counts, err
}

// Starts counts the workspace's scheduled tasks in each slot of a forecast, other than those of another grid.
func (e *Engine) Starts(ctx context.Context, c access.Caller, f api.Forecast) ([]int, error) {
	counts := make([]int, len(f.Slots))
	err := store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
		var start time.Time
		var region string
		var plan struct {
			Region string `json:"region"`
		}
		err := rows.Scan(store.Time(&start), &region, store.JSON(&plan))
		slot := slices.IndexFunc(f.Slots, func(s api.Slot) bool { return s.Holds(start) })
		if slot >= 0 && cmp.Or(plan.Region, region, f.Region) == f.Region {
			counts[slot]++
		}
		return err
	}, `SELECT wake_at, region, plan FROM tasks WHERE workspace_id = $1 AND status = 'scheduled' AND wake_at < $2`, c.Workspace, store.Time(&f.Slots[len(f.Slots)-1].End))
	return counts, err
}
