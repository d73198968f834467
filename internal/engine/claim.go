package engine

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// giveBack returns a task that a closing engine will not claim to its place in the
// queue, for another node or the next daemon.
func (e *Engine) giveBack(job queue.Job) error {
	ctx, cancel := context.WithTimeout(e.living, closeGrace)
	defer cancel()
	return e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		return tx.Update(ctx, &taskdb.Filter{Where: `t.id = $1 AND t.job_id = $2`, Args: store.Args{job.TaskID, job.ID}}, func(r *taskdb.Row) { r.JobID = 0 })
	})
}

// claimOrFail claims a job's task, and fails it if the database refuses that. It returns no row and no error if the task needs no worker.
func (e *Engine) claimOrFail(job queue.Job, claim string) (claimed *taskdb.Row, err error) {
	err = e.persist(e.working, "claim a task", func() (err error) {
		claimed, err = e.claim(job, claim)
		return err
	})
	if err == nil || e.working.Err() != nil {
		return claimed, err
	}
	if err := e.failUnstartable(e.working, job.TaskID, err); err != nil {
		e.log.Error("a task that cannot be started cannot be failed either", "task", job.TaskID, "error", err)
	}
	return nil, err
}

// claim gives the task to a new attempt, unless it is being cancelled or must wait for another.
func (e *Engine) claim(job queue.Job, claim string) (claimed *taskdb.Row, err error) {
	e.claiming.RLock()
	defer e.claiming.RUnlock()
	if e.drained {
		return nil, taskdb.ErrShuttingDown
	}
	apply := func(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (*taskdb.Row, error) {
		claimed = nil
		switch {
		case r == nil:
			return nil, nil
		case r.Claim == claim: // An earlier try committed, and only its reply was lost.
		case r.JobID != job.ID:
			return nil, nil
		case r.Pin == "" && !e.leased():
			return nil, errLeaseLost
		default:
			if held, err := e.holdBack(ctx, tx, r); held || err != nil {
				return r, err
			}
			if !r.Begin(claim, e.tasks.Node, e.now()) {
				return nil, nil
			}
		}
		claimed = r
		return r, nil
	}
	err = e.tasks.WriteTask(e.working, &taskdb.TaskWrite{Workspace: job.Workspace, TaskID: job.TaskID, WithInput: true, Apply: apply})
	if err != nil {
		return nil, err
	}
	return claimed, nil
}

// holdBack reports whether a task must not start after all. It has then cancelled
// the task, or made it wait with no worker.
func (e *Engine) holdBack(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (bool, error) {
	if r.Status != api.Queued {
		return false, nil
	}
	if cancelled, err := e.applyBulkCancels(ctx, tx, r); cancelled || err != nil {
		return cancelled, err
	}
	if cancelled, err := e.stopWithAncestor(ctx, tx, r); cancelled || err != nil {
		return cancelled, err
	}
	before, err := keyHolder(ctx, tx, r)
	if before == nil && err == nil {
		before, err = worktreeUser(ctx, tx, r)
	}
	if before != nil {
		r.WaitFor(&before.Record)
	}
	return before != nil, err
}
