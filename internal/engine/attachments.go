package engine

import (
	"context"

	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/attachment"
)

// dropAttachment removes a task's attachment once the task can no longer run.
func (e *Engine) dropAttachment(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	k := e.kinds.Of(&r.Record)
	if !r.Closes() || r.MayRunAgain() || !k.TakesAttachments || k.MayHaveAttachment != nil && !k.MayHaveAttachment(&r.Record) {
		return nil
	}
	bytes, left, err := attachment.Detach(ctx, tx, r.ID)
	tx.Charge(r, -bytes)
	if left {
		tx.AfterCommit(func() { taskdb.Signal(e.attachmentUnused) })
	}
	return err
}

// deleteAttachments deletes each large attachment as soon as it is unused. A chore deletes those that a crash has left.
func (e *Engine) deleteAttachments(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-e.attachmentUnused:
		}
		_ = attachment.DeleteUnused(ctx, e.db) // The chore tries again, and logs an error that lasts.
	}
}
