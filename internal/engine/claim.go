package engine

import (
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
)

// giveBack returns a task that this engine will not claim to its place in the
// queue, for another node or the next daemon.
func (e *Engine) giveBack(taskID string, jobID int64) error {
	<-e.working.Done() // Until then, this node would only fetch it again.
	ctx, cancel := context.WithTimeout(e.living, closeGrace)
	defer cancel()
	return e.write(ctx, func(ctx context.Context, tx *txn) error {
		return tx.eachLocked(ctx, &filter{where: `t.id = $1 AND t.job_id = $2`, args: store.Args{taskID, jobID}}, func(r *row) { r.jobID = 0 })
	})
}

// claimOrFail claims a job's task. It returns no row and no error if the task needs no
// worker, and an error only if this engine claims no more.
func (e *Engine) claimOrFail(job jobArgs, jobID int64, claim string) (claimed *row, err error) {
	err = e.persist(e.working, "claim a task", func() (err error) {
		claimed, err = e.claim(job, jobID, claim)
		return err
	})
	if err == nil || e.working.Err() != nil {
		return claimed, err
	}
	if err := e.failUnstartable(e.working, job.Task, err); err != nil {
		e.log.Error("a task that cannot be started cannot be failed either", "task", job.Task, "error", err)
	}
	return nil, nil
}

// claim gives the task to a new attempt, unless it is being cancelled or must wait for another.
func (e *Engine) claim(job jobArgs, jobID int64, claim string) (claimed *row, err error) {
	e.claiming.RLock()
	defer e.claiming.RUnlock()
	if e.drained {
		return nil, ErrShuttingDown
	}
	err = e.perform(e.working, &step{workspace: job.Workspace, taskID: job.Task, withInput: true, apply: func(ctx context.Context, tx *txn, r *row) (_ *row, err error) {
		claimed = nil
		switch {
		case r == nil:
			return nil, nil
		case r.Claim == claim: // An earlier try committed, and only its reply was lost.
		case r.jobID != jobID:
			return nil, nil
		case r.Pin == "" && !e.leased():
			return nil, errLeaseLost
		default:
			if held, err := tx.holdBack(ctx, r); held || err != nil {
				return r, err
			}
			if !r.Begin(claim, e.opts.Node, e.now()) {
				return nil, nil
			}
		}
		claimed = r
		r.metered, err = tx.metered(ctx, &r.Task)
		return r, err
	}})
	if err != nil {
		return nil, err
	}
	return claimed, nil
}

// holdBack reports whether a task must not start after all. It has then cancelled
// the task, or made it wait with no worker.
func (tx *txn) holdBack(ctx context.Context, r *row) (bool, error) {
	if r.Status != api.Queued {
		return false, nil
	}
	if cancelled, err := tx.applyBulkCancels(ctx, r); cancelled || err != nil {
		return cancelled, err
	}
	before, err := tx.threadHolder(ctx, r)
	if before != nil {
		r.WaitFor(&before.Record)
	}
	return before != nil, err
}
