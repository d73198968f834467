package taskdb

import (
	"bytes"
	"context"
	"slices"

	"github.com/longrein/longrein/internal/store"
)

// write inserts the new rows, and updates the columns of the others that have changed.
// SQLite goes through every index that has a column which is written.
func (tx *Tx) write(ctx context.Context, rows []*Row) error {
	var added []*Row
	var changed updates
	for _, r := range rows {
		old := r.stored
		r.concern = string(r.Concern())
		var err error
		r.stored, err = r.encode()
		if err != nil {
			return err
		}
		if r.IsNew() {
			added = append(added, r)
		} else {
			changed.add(r, old)
		}
	}
	for _, alike := range changed {
		if err := tx.db.SQL.Update(ctx, tx, alike); err != nil {
			return err
		}
	}
	return tx.insert(ctx, added)
}

// updates has one entry for each set of columns that change.
type updates []store.Rows

func (u *updates) add(r *Row, old []any) {
	columns, values := []string{"id"}, []any{r.ID}
	for i, value := range r.stored {
		if !sameValue(value, old[i]) {
			columns = append(columns, changingNames[i])
			values = append(values, value)
		}
	}
	if len(columns) == 1 {
		return
	}
	i := slices.IndexFunc(*u, func(alike store.Rows) bool { return slices.Equal(alike.Columns, columns) })
	if i < 0 {
		i = len(*u)
		*u = append(*u, store.Rows{Table: "tasks", Columns: columns})
	}
	(*u)[i].Values = append((*u)[i].Values, values)
}

func sameValue(a, b any) bool {
	if data, isBytes := a.([]byte); isBytes {
		return bytes.Equal(data, b.([]byte))
	}
	return a == b
}

func (tx *Tx) insert(ctx context.Context, rows []*Row) error {
	if len(rows) == 0 {
		return nil
	}
	tasks := store.Rows{Table: "tasks", Columns: columnNames}
	inputs := store.Rows{Table: "task_inputs", Columns: []string{"task_id", "workspace_id", "input"}}
	for _, r := range rows {
		tasks.Values = append(tasks.Values, append(fields(r.fixed()), r.stored...))
		inputs.Values = append(inputs.Values, []any{r.ID, r.WorkspaceID, string(r.Input)})
	}
	if err := tx.db.SQL.Insert(ctx, tx, tasks); err != nil {
		return err
	}
	if err := tx.db.SQL.Insert(ctx, tx, inputs); err != nil {
		return err
	}
	for _, r := range rows {
		if r.AfterInsert == nil {
			continue
		}
		if err := r.AfterInsert(ctx, tx); err != nil {
			return err
		}
	}
	return nil
}
