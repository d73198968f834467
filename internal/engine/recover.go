package engine

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
)

// recoveryWait is how long Open waits for lost attempts to be settled. It covers
// a process's grace; anything slower goes on while the engine serves.
const recoveryWait = 5 * time.Second

// recoverOwn settles the attempts that this node held when it was last seen, and
// takes up the bulk cancels that it left unfinished.
func (e *Engine) recoverOwn(ctx context.Context, seen time.Time) error {
	unfinished, err := loadBulkCancels(ctx, e.db.Reader(), `b.node = $1`, e.opts.Node)
	if err != nil {
		return err
	}
	lost, err := loadAll(ctx, e.db.Reader(), selectFull+`t.holder = $1 AND t.claim <> ''`, e.opts.Node)
	if err != nil {
		return err
	}
	var settling sync.WaitGroup
	settling.Go(func() { e.resumeBulkCancels(unfinished) })
	for _, r := range lost {
		settling.Go(func() { e.settleLost(r, seen, api.ByWorker) })
	}
	settled := make(chan struct{})
	e.workers.Go(func() {
		settling.Wait()
		close(settled)
	})
	select {
	case <-settled:
	case <-time.After(recoveryWait):
	}
	return nil
}

// settleLost ends an attempt that has no worker. Its node was last seen at seen.
func (e *Engine) settleLost(r *row, seen time.Time, witness api.Witness) {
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
	a.finish(nil, a.settle(seen), witness)
}

// takeOver settles the movable attempts of nodes whose lease has run out. Each
// gets a new claim first, so its old worker can commit nothing more.
func (e *Engine) takeOver(ctx context.Context) error {
	if err := e.takeOverBulkCancels(ctx); err != nil {
		return err
	}
	for {
		var taken []*row
		err := e.write(ctx, func(ctx context.Context, tx *txn) (err error) {
			taken, err = loadAll(ctx, tx, selectFull+`t.claim <> '' AND t.pin = '' AND t.holder IN
				(SELECT n.id FROM nodes n WHERE `+e.leaseExpired()+` AND n.id <> $2) LIMIT 100`+tx.lock(),
				e.opts.Lease.Microseconds(), e.opts.Node)
			if err != nil {
				return err
			}
			for _, r := range taken {
				r.Claim, r.Holder = rand.Text(), e.opts.Node
			}
			return tx.save(ctx, taken...)
		})
		if err != nil || len(taken) == 0 {
			return err
		}
		var settling sync.WaitGroup
		for _, r := range taken {
			settling.Go(func() { e.settleLost(r, e.now().Add(-e.opts.Lease), api.ByLease) })
		}
		settling.Wait()
	}
}

// requeueStranded gives a new job to each queued task whose job was fetched by a
// worker that then went away. At the start, that is any job that this node fetched.
func (e *Engine) requeueStranded(ctx context.Context, atStart bool) error {
	fetchedBy := time.Now().Add(-e.opts.Lease)
	if atStart {
		fetchedBy = time.Now().Add(time.Hour) // whatever the database's clock says
	}
	found, err := e.jobs.removeAbandoned(ctx, fetchedBy, func(node string) bool {
		_, gone := e.node.gone(node)
		return gone
	})
	if found || atStart {
		e.stranded.Store(true)
	}
	if err != nil || !e.stranded.Load() {
		return err
	}
	err = e.write(ctx, func(ctx context.Context, tx *txn) error {
		for _, waiting := range []string{everyWorkspace + ` AND t.status = 'queued'`, `t.outside <> ''`} {
			stranded := &filter{where: waiting + ` AND t.job_id <> 0 AND ` + hasNoJob + ` ORDER BY t.created_at`}
			if err := tx.eachLocked(ctx, stranded, func(r *row) { r.jobID = 0 }); err != nil {
				return err
			}
		}
		return nil
	})
	e.stranded.Store(err != nil)
	return err
}
