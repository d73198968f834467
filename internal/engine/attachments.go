package engine

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
)

// attach stores what a [kind.Normaliser] took out of a new task's input.
func (tx *txn) attach(ctx context.Context, r *row) error {
	if r.attachment == nil {
		return nil
	}
	return store.Send(ctx, tx, `INSERT INTO task_attachments (task_id, workspace_id, data) VALUES ($1, $2, $3)`, r.ID, r.WorkspaceID, r.attachment)
}

// dropAttachment removes that of a task that can no longer run.
func (tx *txn) dropAttachment(ctx context.Context, r *row) error {
	if k := tx.e.kinds[r.Kind]; k == nil || !k.attaches() || r.Revivable() {
		return nil
	}
	sizes, err := store.Column[int64](ctx, tx, `DELETE FROM task_attachments WHERE task_id = $1 RETURNING octet_length(data)`, r.ID)
	for _, size := range sizes {
		tx.charge(r, -size)
	}
	return err
}

func (k *registered) attaches() bool {
	_, ok := k.Kind.(kind.Normaliser)
	return ok
}

func (a *attempt) Attachment(ctx context.Context) (data []byte, err error) {
	err = a.e.persist(ctx, "read an attachment", func() error {
		err := a.e.db.Reader().QueryRowContext(ctx, `SELECT data FROM task_attachments WHERE task_id = $1`, a.task.ID).Scan(&data)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return err
	})
	return data, cmp.Or(context.Cause(ctx), err)
}
