package engine

import (
	"context"
	"maps"
	"strconv"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// countChildren applies a tally to a parent, and ends the parent if that was all it waited for.
func (e *Engine) countChildren(ctx context.Context, tx *taskdb.Tx, parentID string, tally *task.Tally) error {
	parent, err := taskdb.LoadOne(ctx, tx, taskdb.SelectWithoutInput+`t.id = $1`+tx.Lock(), parentID)
	if parent == nil {
		return err
	}
	if tally.Revived && !parent.Live() && e.reopens(parent) {
		parent.Reopen(task.System, e.now())
	}
	// The parent may have ended in this very transaction, after its new child was checked.
	if tally.Joined || tally.Revived {
		if err := parent.CheckTakesChild(); err != nil {
			return err
		}
	}
	// Otherwise it would fail for children that a stop from above has reached first.
	if _, err := e.stopWithAncestor(ctx, tx, parent); err != nil {
		return err
	}
	parent.Count(tally, e.now())
	for _, child := range tally.Completed {
		if wins := e.kinds.Of(child).Wins; wins != nil && wins(child) {
			parent.Win(child)
		}
	}
	if tally.Revived || !maps.Equal(parent.Job.Children, parent.Before.Job.Children) {
		parent.Job.OpenIDs, err = firstLiveChildren(ctx, tx, parent)
		if err != nil {
			return err
		}
	}
	if parent.ReadyToConclude() {
		if err := e.conclude(ctx, tx, parent); err != nil {
			return err
		}
	}
	return tx.Save(ctx, parent)
}

func firstLiveChildren(ctx context.Context, q store.Querier, parent *taskdb.Row) (ids []string, err error) {
	for _, status := range busiestFirst() {
		if parent.Job.Children[status] == 0 || len(ids) == maxListedIDs {
			continue
		}
		more, err := store.Column[string](ctx, q, `SELECT t.id FROM tasks t WHERE `+childOf+withStatus+strconv.Itoa(maxListedIDs), parent.ID, string(status))
		if err != nil {
			return nil, err
		}
		ids = append(ids, more[:min(len(more), maxListedIDs-len(ids))]...)
	}
	return ids, nil
}

// conclude ends a parent whose children have all closed. It is put off while a pending effect may yet revive a failed child.
func (e *Engine) conclude(ctx context.Context, tx *taskdb.Tx, parent *taskdb.Row) error {
	if parent.Job.Children[api.Failed] > 0 && !parent.StopsChildren() {
		var mayRevive bool
		err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM pending_effects p CROSS JOIN dependencies d CROSS JOIN tasks t
			WHERE d.earlier_id = p.task_id AND t.id = d.task_id AND t.parent_id = $1 AND t.status = 'failed')`, parent.ID).Scan(&mayRevive)
		if err != nil {
			return err
		}
		if mayRevive {
			return putOff(ctx, tx, parent)
		}
	}
	blame, err := blameOf(ctx, tx, parent)
	if err == nil {
		parent.Conclude(blame, e.now())
	}
	return err
}

// reopens reports whether a failed parent goes on when a child of it is retried.
func (e *Engine) reopens(parent *taskdb.Row) bool {
	return parent.FailedThroughChildren() || parent.Status == api.Failed && parent.Attempts > 0 && e.hasNoWork(&parent.Record)
}

func (e *Engine) hasNoWork(t *task.Record) bool { return e.kinds.Of(t).Children != nil }

// blamed selects the children of $1 that count against it, unless a sibling is there to deal with their end.
const blamed = childOf + ` AND t.status IN ('failed', 'cancelled', 'interrupted', 'partial') AND NOT t.excused AND NOT EXISTS (
	SELECT 1 FROM dependencies d JOIN tasks sibling ON sibling.id = d.task_id
	WHERE d.earlier_id = t.id AND sibling.parent_id = t.parent_id AND (d.condition = 'ended' OR d.condition = t.status))`

func blameOf(ctx context.Context, q store.Querier, parent *taskdb.Row) (blame task.Blame, err error) {
	var partial int
	err = q.QueryRowContext(ctx, `SELECT count(CASE WHEN t.status <> 'partial' THEN 1 END), count(CASE WHEN t.status = 'partial' THEN 1 END)
		FROM tasks t WHERE `+blamed, parent.ID).Scan(&blame.Failed, &partial)
	blame.Partial = partial > 0
	if blame.Failed == 0 || err != nil {
		return blame, err
	}
	first, err := taskdb.LoadOne(ctx, q, taskdb.SelectSmall+blamed+` AND t.status <> 'partial' ORDER BY t.finished_at, t.created_at LIMIT 1`, parent.ID)
	if first == nil {
		return task.Blame{Partial: blame.Partial}, err
	}
	blame.First = &first.Record
	return blame, nil
}
