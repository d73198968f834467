package engine

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/taskdb"
)

// This file holds the engine's own hooks: what the lifecycle itself does whenever a task is saved.

func (e *Engine) beforeSave(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	for _, r := range rows {
		if err := e.dropAttachment(ctx, tx, r); err != nil {
			return err
		}
		if r.Status == api.Queued && e.hasNoWork(&r.Record) {
			r.BeginWithoutWork(e.now())
		}
		if err := e.joinThread(ctx, tx, r); err != nil {
			return err
		}
	}
	return e.syncJobs(ctx, tx, rows)
}

func (e *Engine) afterSave(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	return e.together(ctx, tx, func() error {
		for _, r := range rows {
			e.tellWorkers(tx, r)
			effectsOf(tx).note(r)
			for _, step := range []func(context.Context, *taskdb.Tx, *taskdb.Row) error{storeDependencies, excuseEarlierChildren, e.dropOldQuestions} {
				if err := step(ctx, tx, r); err != nil {
					return err
				}
			}
		}
		return e.syncKeys(ctx, tx, rows)
	})
}

// tellWorkers tells the timer and the task's worker what they need to know, and removes an environment that is no longer needed.
func (e *Engine) tellWorkers(tx *taskdb.Tx, r *taskdb.Row) {
	if r.WakeAt != nil {
		tx.Publish(taskdb.TopicTimer)
	}
	if r.Stop != nil && r.Claim != "" {
		e.tellWorkerOfStop(tx, r)
	}
	if r.Claim != "" && (r.Job.Open == 0) != (r.Before.Job.Open == 0) {
		tx.Publish(taskdb.TopicAttempt(r.Claim))
	}
	if r.Pin == e.tasks.Node && !r.MayRunAgain() {
		tx.AfterCommit(func() { e.envs.Remove(r.WorkspaceID, r.ID) })
	}
}

func (e *Engine) tellWorkerOfStop(tx *taskdb.Tx, r *taskdb.Row) {
	tx.Publish(taskdb.TopicAttempt(r.Claim))
	// An attempt on this node need not read the row to learn of it.
	if a := e.attemptWith(r.Claim); a != nil && a.task.Stop == nil {
		tx.AfterCommit(func() { a.cancel(kind.ErrStopped) })
	}
}
