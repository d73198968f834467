package engine

import (
	"context"
	"errors"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// sweepEnvs removes the environments that nothing needs any more: the tasks', and those of the features' own rows.
func (e *Engine) sweepEnvs(ctx context.Context) error {
	workspaces, err := store.Column[string](ctx, e.db.Reader(), `SELECT id FROM workspaces`)
	if err != nil {
		return err
	}
	errs := []error{e.envs.Sweep(workspaces, func(id string) (known, needed bool, err error) {
		r, err := taskdb.LoadOne(ctx, e.db.Reader(), taskdb.SelectWithoutInput+`t.id = $1`, id)
		return r != nil, r != nil && r.MayRunAgain(), err
	})}
	for _, table := range e.pinnedTables() {
		errs = append(errs, table.Envs.Sweep(workspaces, func(id string) (known, needed bool, err error) {
			err = e.db.Reader().QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+table.Name+` WHERE id = $1)`, id).Scan(&known)
			return known, known, err
		}))
	}
	return errors.Join(errs...)
}

func (e *Engine) pinnedTables() (tables []taskdb.PinnedTable) {
	for _, hooks := range e.tasks.Hooks() {
		tables = append(tables, hooks.Pinned...)
	}
	return tables
}
