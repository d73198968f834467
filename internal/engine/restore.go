package engine

import (
	"context"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// SoleNode names the node of a database that is not shared.
const SoleNode = "local"

// Restore fills an empty database from a backup, in one transaction. The engine
// must not be working. The tasks that were live are resumed, or else failed.
func (e *Engine) Restore(ctx context.Context, backup *store.Backup, resume bool) error {
	ctx, cancel := context.WithTimeout(ctx, store.CopyTimeout)
	defer cancel()
	return e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		if err := e.checkUnused(ctx, tx); err != nil {
			return err
		}
		if err := backup.CopyTo(ctx, tx.Tx); err != nil {
			return err
		}
		if err := e.repin(ctx, tx); err != nil {
			return err
		}
		for _, hooks := range e.tasks.Hooks() {
			if hooks.Restored == nil {
				continue
			}
			if err := hooks.Restored(ctx, tx, resume); err != nil {
				return err
			}
		}
		unfinished := &taskdb.Filter{Where: `(t.finished_at IS NULL OR t.id IN (` + withWorkIDs + `)) ORDER BY t.created_at`}
		// Each is restored for itself before any hears of another's end.
		return e.together(ctx, tx, func() error {
			return tx.Update(ctx, unfinished, func(r *taskdb.Row) {
				r.JobID = 0
				r.Restore(resume && (r.Claim == "" || !e.kinds.Of(&r.Record).RunsPrograms), e.now())
			})
		})
	})
}

func (e *Engine) checkUnused(ctx context.Context, tx *taskdb.Tx) error {
	var used, served bool
	uses := []string{`workspaces WHERE last_event > 0 OR organization`, `api_keys`, `credits`}
	for _, table := range e.pinnedTables() {
		uses = append(uses, table.Name)
	}
	anyUse := `EXISTS (SELECT 1 FROM ` + strings.Join(uses, `) OR EXISTS (SELECT 1 FROM `) + `)`
	err := tx.QueryRowContext(ctx, `SELECT `+anyUse+`,
		EXISTS (SELECT 1 FROM nodes n WHERE NOT (`+e.leaseExpired()+`) AND n.id <> $2)`,
		e.opts.Lease.Microseconds(), e.tasks.Node).Scan(&used, &served)
	switch {
	case err != nil:
		return err
	case used:
		return refuse.With(api.CodeConflict, "the database (%s) has been used, and a restore never overwrites. Restore into a new home, or a new PostgreSQL database.", e.db)
	case served:
		return refuse.With(api.CodeConflict, "another node has used the database in the last %s. Stop every node, wait that long, and restore again.", e.opts.Lease)
	}
	return nil
}

// repin gives this node the pinned tasks whose own cannot come back: that of a
// SQLite file moved to PostgreSQL, and all others when moving to SQLite.
func (e *Engine) repin(ctx context.Context, tx *taskdb.Tx) error {
	lost := func(column string) string {
		if e.db.Shared() {
			return column + ` = '` + SoleNode + `'`
		}
		return column + ` <> ''`
	}
	for _, k := range e.kinds {
		if _, err := tx.ExecContext(ctx, `UPDATE tasks SET pin = $1 WHERE kind = $2 AND `+lost("pin"), e.pin(k, true), k.Name); err != nil {
			return err
		}
	}
	if err := e.adoptRows(ctx, tx, lost("pin")); err != nil {
		return err
	}
	if err := requeueErrands(ctx, tx); err != nil {
		return err
	}
	if err := store.Send(ctx, tx, `UPDATE bulk_cancels SET node = $1`, e.tasks.Node); err != nil {
		return err
	}
	if err := store.Send(ctx, tx, `UPDATE nodes SET instance = ''`); err != nil { // None of those daemons uses this database.
		return err
	}
	return store.Send(ctx, tx, `DELETE FROM nodes WHERE `+lost("id"))
}
