package engine

import (
	"context"
	"database/sql"
	"errors"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/attachment"
)

// A task leaves its workspace in one short transaction, by getting one of these
// prefixes to its workspace's id. From then on no caller can find it, so the slow
// work that follows needs no lock, and a crash leaves a mark of how far that got.
// No workspace's own id has a colon.
const (
	// setAside is for a task whose leftovers are being removed. It is whole, and can be put back.
	setAside = "aside:"
	// deleting is for a task whose rows are being deleted.
	deleting = "deleting:"
)

const (
	// partBytes is about the most that one transaction of a prune deletes from a table.
	partBytes = 2 << 20
	// rowBytes is what a row counts for beside its content, so that a part has few rows too.
	rowBytes = 1 << 10
)

// takeOut moves tasks from one prefix, or none, to another, and returns those that
// it moved. It passes over a task that has changed since it was read: that may have been retried.
func (e *Engine) takeOut(ctx context.Context, rows []*taskdb.Row, from, to string) (moved []*taskdb.Row, err error) {
	update := `UPDATE tasks SET workspace_id = $1`
	if to == deleting {
		update += `, result = NULL, state = NULL, steers = NULL, question = NULL`
	}
	update += ` WHERE id = $2 AND workspace_id = $3 AND updated_at = $4 AND finished_at IS NOT NULL AND claim = '' RETURNING stored_bytes`
	for len(rows) > 0 {
		part := rows[:onePart(rows)]
		rows = rows[len(part):]
		var taken []*taskdb.Row
		err := e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
			taken = nil
			for _, r := range part {
				var stored int64
				err := tx.QueryRowContext(ctx, update, to+r.WorkspaceID, r.ID, from+r.WorkspaceID, store.Time(&r.UpdatedAt)).Scan(&stored)
				if errors.Is(err, sql.ErrNoRows) {
					continue
				}
				if err != nil {
					return err
				}
				if to == deleting {
					tx.Charge(r, -stored)
				}
				if err := leaveRemains(ctx, tx, r); err != nil {
					return err
				}
				taken = append(taken, r)
			}
			return nil
		})
		if err != nil {
			return moved, err
		}
		moved = append(moved, taken...)
	}
	return moved, nil
}

// onePart is how many of the rows one transaction may rewrite.
func onePart(rows []*taskdb.Row) (count int) {
	for size := 0; count < len(rows) && size < partBytes; count++ {
		r := rows[count]
		size += len(r.Result) + len(r.State)
		for _, steer := range r.Steers {
			size += len(steer.Prompt)
		}
	}
	return count
}

// withPrefix selects this node's tasks, as t, that have the prefix $1. It takes the node as $2.
const withPrefix = `t.workspace_id IN (SELECT CAST($1 AS TEXT) || id FROM workspaces) AND t.pin IN ('', $2)`

// putBack returns to their workspaces the tasks that this node has set aside.
func (e *Engine) putBack(ctx context.Context) error {
	ids, err := store.Column[string](ctx, e.db.Reader(), `SELECT t.id FROM tasks t WHERE `+withPrefix, setAside, e.tasks.Node)
	if len(ids) == 0 {
		return err
	}
	return e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		var args store.Args
		among := store.In(&args, ids)
		if _, err := tx.ExecContext(ctx, `UPDATE idempotency_keys SET remains = NULL WHERE task_id IN `+among, args...); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE tasks SET workspace_id = replace(workspace_id, '`+setAside+`', '') WHERE id IN `+among, args...)
		return err
	})
}

// purge deletes this node's deleting tasks, and reports whether there were any.
func (e *Engine) purge(ctx context.Context) (found bool, err error) {
	for {
		page, err := taskdb.Load(ctx, e.db.Reader(), taskdb.SelectWithoutInput+withPrefix+` LIMIT $3`, deleting, e.tasks.Node, prunePage)
		if len(page) == 0 || err != nil {
			return found, err
		}
		found = true
		ids := make([]string, len(page))
		for i, r := range page {
			ids[i] = r.ID
			e.envs.Remove(r.WorkspaceID[len(deleting):], r.ID)
		}
		for _, table := range e.taskTables() {
			if err := e.thin(ctx, table, ids); err != nil {
				return found, err
			}
		}
		var args store.Args
		statement := `DELETE FROM tasks WHERE id IN ` + store.In(&args, ids)
		err = e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error { return store.Send(ctx, tx, statement, args...) })
		if err != nil {
			return found, err
		}
		if err := attachment.DeleteUnused(ctx, e.db); err != nil {
			return found, err
		}
	}
}

// taskTables returns the engine's own tables and those of the features.
func (e *Engine) taskTables() []taskdb.Table {
	tables := []taskdb.Table{
		{Name: "task_output", Order: "end_offset", Size: "octet_length(data)"},
		{Name: "task_inputs", Order: "0", Size: "octet_length(input)"},
		{Name: "events", Order: "id", Size: "0"},
	}
	for _, hooks := range e.tasks.Hooks() {
		tables = append(tables, hooks.Tables...)
	}
	return tables
}

// thin deletes the tasks' rows from a table in parts, until less than a part is left.
func (e *Engine) thin(ctx context.Context, table taskdb.Table, ids []string) error {
	var parts []map[string]int64 // the last place to delete, by task
	part, partSize := map[string]int64{}, 0
	var args store.Args
	query := `SELECT task_id, ` + table.Order + ` AS place, ` + table.Size + ` FROM ` + table.Name +
		` WHERE task_id IN ` + store.In(&args, ids) + ` ORDER BY task_id, place`
	err := store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
		var id string
		var place int64
		var size int
		err := rows.Scan(&id, &place, &size)
		part[id] = place
		partSize += rowBytes + size
		if partSize >= partBytes {
			parts = append(parts, part)
			part, partSize = map[string]int64{}, 0
		}
		return err
	}, query, args...)
	if err != nil {
		return err
	}
	for _, part := range parts {
		err := e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
			for id, place := range part {
				if err := store.Send(ctx, tx, `DELETE FROM `+table.Name+` WHERE task_id = $1 AND `+table.Order+` <= $2`, id, place); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
