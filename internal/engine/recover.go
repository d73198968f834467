package engine

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/taskdb"
)

// recoveryWait is how long Open waits for lost attempts to be recovered. It covers
// a process's grace; anything slower goes on while the engine serves.
const recoveryWait = 5 * time.Second

// recoverOwn recovers the attempts that this node held when it was last seen, and
// takes up the bulk cancels that it left unfinished.
func (e *Engine) recoverOwn(ctx context.Context, seen time.Time) error {
	unfinished, err := loadBulkCancels(ctx, e.db.Reader(), `b.node = $1`, e.tasks.Node)
	if err != nil {
		return err
	}
	lost, err := taskdb.Load(ctx, e.db.Reader(), taskdb.SelectWhole+`t.holder = $1 AND t.claim <> ''`, e.tasks.Node)
	if err != nil {
		return err
	}
	var recovering sync.WaitGroup
	recovering.Go(func() { e.resumeBulkCancels(unfinished) })
	for _, r := range lost {
		recovering.Go(func() { e.recoverLost(r, seen, api.ByWorker) })
	}
	recovered := make(chan struct{})
	e.workers.Go(func() {
		recovering.Wait()
		close(recovered)
	})
	select {
	case <-recovered:
	case <-time.After(recoveryWait):
	}
	return nil
}

// recoverLost ends an attempt that has no worker. Its node was last seen at seen.
func (e *Engine) recoverLost(r *taskdb.Row, seen time.Time, witness api.Witness) {
	if e.kinds[r.Kind] == nil {
		e.log.Error("cannot recover a task of an unknown kind", "task", r.ID, "kind", r.Kind)
		return
	}
	e.log.Info("recovering a lost attempt", "task", r.ID, "status", r.Status)
	if r.StartedAt != nil && r.StartedAt.After(seen) {
		seen = *r.StartedAt
	}
	a := e.newAttempt(r)
	a.Doing("its worker was lost; ending what it left")
	a.finish(nil, a.recoverWork(seen), witness)
}

// takeOver recovers the attempts, other than pinned ones, of nodes whose lease has run out. Each
// gets a new claim first, so its old worker can commit nothing more.
func (e *Engine) takeOver(ctx context.Context) error {
	if err := e.takeOverBulkCancels(ctx); err != nil {
		return err
	}
	for {
		taken, err := e.claimLost(ctx)
		if err != nil || len(taken) == 0 {
			return err
		}
		var recovering sync.WaitGroup
		for _, r := range taken {
			recovering.Go(func() { e.recoverLost(r, e.now().Add(-e.opts.Lease), api.ByLease) })
		}
		recovering.Wait()
	}
}

// claimLost takes a page of those attempts. Their new claims begin alike, so that
// it finds them again if a try was committed and only its reply was lost.
func (e *Engine) claimLost(ctx context.Context) (taken []*taskdb.Row, err error) {
	prefix := rand.Text()
	claim := func(ctx context.Context, tx *taskdb.Tx) (err error) {
		taken, err = taskdb.Load(ctx, tx, taskdb.SelectWhole+`t.claim <> '' AND t.pin = '' AND t.holder IN
			(SELECT n.id FROM nodes n WHERE `+e.leaseExpired()+` OR n.id = $2) AND (t.holder <> $2 OR t.claim LIKE $3) LIMIT 100`+tx.Lock(),
			e.opts.Lease.Microseconds(), e.tasks.Node, prefix+"%")
		if err != nil {
			return err
		}
		for _, r := range taken {
			r.Claim, r.Holder = prefix+rand.Text(), e.tasks.Node
		}
		return tx.Save(ctx, taken...)
	}
	err = e.persist(ctx, "claim a lost node's tasks", func() error { return e.tasks.Write(ctx, claim) })
	return taken, err
}

// requeueStranded gives a new job to each queued task, and each errand, whose job was fetched by a
// worker that then went away. At the start, that is any job that this node fetched.
func (e *Engine) requeueStranded(ctx context.Context, atStart bool) error {
	fetchedBy := time.Now().Add(-e.opts.Lease)
	if atStart {
		fetchedBy = time.Now().Add(time.Hour) // whatever the database's clock says
	}
	found, err := e.queue.RemoveAbandoned(ctx, fetchedBy, func(node string) bool {
		_, gone := e.node.gone(node)
		return gone
	})
	if found || atStart {
		e.stranded.Store(true)
	}
	if err != nil || !e.stranded.Load() {
		return err
	}
	err = e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		for _, waiting := range []string{taskdb.EveryWorkspace + ` AND t.status = 'queued'`, `t.remote_work <> ''`} {
			stranded := &taskdb.Filter{Where: waiting + ` AND t.job_id <> 0 AND ` + queue.HasNoJob + ` ORDER BY t.created_at`}
			if err := tx.Update(ctx, stranded, func(r *taskdb.Row) { r.JobID = 0 }); err != nil {
				return err
			}
		}
		return requeueErrands(ctx, tx)
	})
	e.stranded.Store(err != nil)
	return err
}

// watchForLostWork takes over from nodes that have gone, and replaces the jobs that were lost with
// a worker. It is no chore: those need the queue's leader, which may be the very node that has gone.
func (e *Engine) watchForLostWork(ctx context.Context) {
	nodeGone, unwatch := e.tasks.Watch(taskdb.TopicNodeGone)
	defer unwatch()
	ticker := time.NewTicker(2 * e.opts.Lease)
	defer ticker.Stop()
	for {
		var err error
		if e.db.Shared() {
			err = e.persist(ctx, "take over from a lost node", func() error { return e.takeOver(ctx) })
		}
		err = errors.Join(err, e.requeueStranded(ctx, false))
		if err != nil && ctx.Err() == nil {
			e.log.Warn("cannot look for lost work", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-nodeGone:
		case <-ticker.C:
		}
	}
}
