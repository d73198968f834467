package engine

import (
	"context"
	"database/sql"
	"maps"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// maxModels bounds a reply, since a caller may name any number of models.
const maxModels = 1000

// Stats sums the workspace's tasks and model calls since a time, or all of them for nil.
func (e *Engine) Stats(ctx context.Context, c access.Caller, since *time.Time) (stats api.Stats, err error) {
	stats.Since = since
	if since == nil {
		since = new(time.UnixMicro(0))
	}
	stats.Total, stats.Models, err = ledger.Sum(ctx, e.db.Reader(), c.Workspace, *since)
	if err != nil {
		return stats, err
	}
	stats.Models = stats.Models[:min(len(stats.Models), maxModels)]
	stats.Live, err = e.Live(ctx, c)
	if err != nil {
		return stats, err
	}
	f := &filter{where: `t.workspace_id = $1 AND t.finished_at >= $2`, args: store.Args{c.Workspace, store.Time(since)}}
	stats.Tasks, err = e.countByStatus(ctx, f)
	maps.Copy(stats.Tasks, stats.Live)
	return stats, err
}

// Live counts the workspace's live tasks by status.
func (e *Engine) Live(ctx context.Context, c access.Caller) (map[api.Status]int, error) {
	all := &filter{where: `t.workspace_id = $1`, args: store.Args{c.Workspace}}
	return e.countByStatus(ctx, all.withStatus(task.LiveStatuses()))
}

func (e *Engine) countByStatus(ctx context.Context, f *filter) (map[api.Status]int, error) {
	counts := map[api.Status]int{}
	err := store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
		var status api.Status
		var n int
		err := rows.Scan(&status, &n)
		counts[status] = n
		return err
	}, `SELECT t.status, count(*) FROM tasks t WHERE `+f.where+` GROUP BY t.status`, f.args...)
	return counts, err
}
