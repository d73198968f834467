package engine

import (
	"context"
	"database/sql"
	"maps"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Each dependency is a row, which says what its task has last heard of the earlier one. Whoever
// changes an earlier task tells the dependants that have heard something else. A task that
// becomes live has heard nothing, and so is told at once of those that have ended already.

// dependency is such a row.
type dependency struct {
	taskID  string
	earlier *taskdb.Row
	when    api.When
}

// storeDependencies stores what a new or retried task waits for. The task must have been written.
func storeDependencies(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (err error) {
	if !r.BecomesLive() {
		return nil
	}
	for _, d := range r.Links.After {
		if err == nil && slices.Contains(r.Job.Awaiting, d.ID) {
			err = store.Send(ctx, tx, `INSERT INTO dependencies (task_id, workspace_id, earlier_id, condition, heard) VALUES ($1, $2, $3, $4, '')
				ON CONFLICT (task_id, earlier_id) DO UPDATE SET heard = ''`, r.ID, r.WorkspaceID, d.ID, string(d.When))
		}
	}
	return err
}

// tellDependants tells as many as there is room for. It returns the sources that may have more to tell.
func (e *Engine) tellDependants(ctx context.Context, tx *taskdb.Tx, fx *effects, sources []*taskdb.Row) (unfinished map[string]bool, err error) {
	if err := markAwaited(ctx, tx, sources); err != nil {
		return nil, err
	}
	byStage := map[task.Stage][]*taskdb.Row{}
	for _, r := range sources {
		if r.Job.HasDependants {
			byStage[r.Stage()] = append(byStage[r.Stage()], r)
		}
	}
	unfinished = map[string]bool{}
	for _, stage := range task.Stages() {
		for rows := byStage[stage]; len(rows) > 0; {
			room := e.room(fx)
			untold, err := loadUntold(ctx, tx, rows, stage, max(room, 1))
			if err != nil {
				return nil, err
			}
			if len(untold) > 0 && room == 0 {
				for _, r := range rows {
					unfinished[r.ID] = true
				}
				break
			}
			if err := e.tell(ctx, tx, untold); err != nil {
				return nil, err
			}
			fx.changed += len(untold)
			if len(untold) < max(room, 1) {
				break
			}
		}
	}
	return unfinished, nil
}

// markAwaited notes on tasks that they have dependants, so that the end of any other needs no search for them.
func markAwaited(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	var marked []*taskdb.Row
	for _, r := range rows {
		if r.Job.HasDependants {
			continue
		}
		err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM dependencies WHERE earlier_id = $1)`, r.ID).Scan(&r.Job.HasDependants)
		if err != nil {
			return err
		}
		if r.Job.HasDependants {
			marked = append(marked, r)
		}
	}
	return tx.Save(ctx, marked...)
}

// loadUntold returns a page of the dependencies on tasks of one stage that have heard of another.
func loadUntold(ctx context.Context, q store.Querier, earlier []*taskdb.Row, stage task.Stage, limit int) (untold []dependency, err error) {
	var ids, others []string
	byID := map[string]*taskdb.Row{}
	for _, r := range earlier {
		ids = append(ids, r.ID)
		byID[r.ID] = r
	}
	for _, other := range task.Stages() {
		if other != stage {
			others = append(others, string(other))
		}
	}
	var args store.Args
	query := `SELECT task_id, earlier_id, condition FROM dependencies WHERE earlier_id IN ` + store.In(&args, ids) +
		` AND heard IN ` + store.In(&args, others) + ` LIMIT ` + args.Add(limit)
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		var d dependency
		var earlierID string
		err := rows.Scan(&d.taskID, &earlierID, (*string)(&d.when))
		d.earlier = byID[earlierID]
		untold = append(untold, d)
		return err
	}, query, args...)
	return untold, err
}

// tell has each dependant hear of its earlier task, and saves them in the order in which they were submitted.
func (e *Engine) tell(ctx context.Context, tx *taskdb.Tx, untold []dependency) error {
	news := map[string][]dependency{}
	for _, d := range untold {
		news[d.taskID] = append(news[d.taskID], d)
		err := store.Send(ctx, tx, `UPDATE dependencies SET heard = $3 WHERE task_id = $1 AND earlier_id = $2`, d.taskID, d.earlier.ID, string(d.earlier.Stage()))
		if err != nil {
			return err
		}
	}
	dependants, err := taskdb.LoadByID(ctx, tx, taskdb.SelectWithoutInput, slices.Sorted(maps.Keys(news)), tx.Lock())
	if err != nil {
		return err
	}
	slices.SortFunc(dependants, func(a, b *taskdb.Row) int { return a.CreatedAt.Compare(b.CreatedAt) })
	for _, r := range dependants {
		for _, d := range news[r.ID] {
			r.Track(&d.earlier.Record, d.when)
		}
		if _, err := e.stopWithAncestor(ctx, tx, r); err != nil {
			return err
		}
		if err := e.waitAgain(ctx, tx, r); err != nil {
			return err
		}
		for _, d := range news[r.ID] {
			r.Hear(&d.earlier.Record, d.when, e.now())
		}
	}
	return tx.Save(ctx, dependants...)
}

// waitAgain revives a task that failed because an earlier one did, unless something still stands in its way.
func (e *Engine) waitAgain(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	if !r.FailedForAnother() {
		return nil
	}
	err := e.checkRevival(ctx, tx, r)
	if err == nil {
		err = e.checkKeysFree(ctx, tx, r)
	}
	if err == nil {
		r.WaitAgain(e.now())
	}
	if api.CodeOf(err) != "" {
		return nil
	}
	return err
}
