package engine

import (
	"context"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// attach stores what [kind.Spec.Normalise] took out of a new task's input.
func attach(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row, attachment []byte) error {
	if attachment == nil {
		return nil
	}
	return store.Send(ctx, tx, `INSERT INTO task_attachments (task_id, workspace_id, data) VALUES ($1, $2, $3)`, r.ID, r.WorkspaceID, attachment)
}

// dropAttachment removes that of a task once it can no longer run.
func (e *Engine) dropAttachment(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	if !r.Closes() || r.MayRunAgain() || !e.kinds.Of(&r.Record).TakesAttachments {
		return nil
	}
	sizes, err := store.Column[int64](ctx, tx, `DELETE FROM task_attachments WHERE task_id = $1 RETURNING octet_length(data)`, r.ID)
	for _, size := range sizes {
		tx.Charge(r, -size)
	}
	return err
}
