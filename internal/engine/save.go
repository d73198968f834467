package engine

import (
	"context"

	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/taskdb"
)

// This file holds the engine's own hooks: what the lifecycle itself does whenever a task is saved.

func (e *Engine) beforeSave(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	for _, r := range rows {
		if err := e.dropAttachment(ctx, tx, r); err != nil {
			return err
		}
		if err := e.joinThread(ctx, tx, r); err != nil {
			return err
		}
	}
	return e.syncJobs(ctx, tx, rows)
}

func (e *Engine) afterSave(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	for _, r := range rows {
		if r.WakeAt != nil {
			tx.Publish(taskdb.TopicTimer)
		}
		if r.Stop != nil && !r.Settled() {
			e.tellWorkerOfStop(tx, r)
		}
		if r.Pin == e.tasks.Node && !r.MayRunAgain() {
			tx.AfterCommit(func() { e.envs.remove(r.WorkspaceID, r.ID) })
		}
		if err := e.dropOldQuestions(ctx, tx, r); err != nil {
			return err
		}
	}
	return e.syncKeys(ctx, tx, rows)
}

func (e *Engine) tellWorkerOfStop(tx *taskdb.Tx, r *taskdb.Row) {
	tx.Publish(taskdb.TopicAttempt(r.Claim))
	// An attempt on this node need not read the row to learn of it.
	if a := e.attemptWith(r.Claim); a != nil && a.task.Stop == nil {
		tx.AfterCommit(func() { a.cancel(kind.ErrStopped) })
	}
}
