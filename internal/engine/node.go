package engine

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// beatsPerLease sets the heartbeat: once a second with the default lease.
const beatsPerLease = 15

// nodeState is what the heartbeat has learned.
type nodeState struct {
	instance  string                            // tells this engine from any other that has been the node
	renewed   atomic.Pointer[time.Time]         // when the last renewal that worked was sent
	lastHeard atomic.Pointer[time.Time]         // when the listener last got a message
	expired   atomic.Pointer[map[string]string] // the names of other nodes whose lease has run out, by id
}

func (n *nodeState) heard() { n.lastHeard.Store(new(time.Now())) }

func (n *nodeState) gone(id string) (name string, gone bool) {
	if expired := n.expired.Load(); expired != nil {
		name, gone = (*expired)[id]
	}
	return name, gone
}

func within(t *time.Time, d time.Duration) bool { return t != nil && time.Since(*t) < d }

// safeLease is how long after a renewal this node may go on with unpinned work.
// The rest of the lease is the time that the work has to end in.
func (e *Engine) safeLease() time.Duration { return e.opts.Lease * 4 / 5 }

// leaseLeft is how much of that time is left. The lease must have been renewed once.
func (e *Engine) leaseLeft() time.Duration { return e.safeLease() - time.Since(*e.node.renewed.Load()) }

// leased reports whether this node may start unpinned work. A node that is alone
// has nobody to yield to, so its lease never runs out, even across a sleep.
func (e *Engine) leased() bool {
	return !e.db.Shared() || within(e.node.renewed.Load(), e.safeLease())
}

// heartbeat renews the node's lease, and covers for messages that were lost: a
// stop is heard within one beat whatever happened to its notification.
func (e *Engine) heartbeat(ctx context.Context) {
	// The fence ends unpinned work before the lease runs out. It has its own timer, because a renewal can hang.
	fence := time.AfterFunc(taskdb.NoLimit, func() {
		e.eachAttempt(func(a *attempt) {
			if a.task.Pin == "" {
				a.cancel(errLeaseLost)
			}
		})
	})
	defer fence.Stop()
	if e.db.Shared() { // The lease began when the node joined, and no beat may ever work.
		fence.Reset(e.leaseLeft())
	}
	beat := e.opts.Lease / beatsPerLease
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	for failing := false; ; {
		beatCtx, cancel := context.WithTimeout(ctx, e.opts.Lease/3)
		err := e.beat(beatCtx, beat, fence)
		cancel()
		if err != nil && !failing && ctx.Err() == nil {
			e.log.Warn("the heartbeat is failing", "error", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func (e *Engine) beat(ctx context.Context, beat time.Duration, fence *time.Timer) error {
	var unheard []*attempt
	e.eachAttempt(func(a *attempt) {
		if a.ctx.Err() == nil {
			unheard = append(unheard, a)
		}
	})
	if err := e.checkClaims(ctx, unheard); err != nil {
		return err
	}
	if !e.db.Shared() {
		// Alone, the time is needed only to tell how long ago a crash was.
		if len(unheard) == 0 || within(e.node.renewed.Load(), e.opts.Lease/3) {
			return nil
		}
		return e.renew(ctx)
	}
	if err := e.renew(ctx); err != nil {
		return err
	}
	fence.Reset(e.leaseLeft())
	// Each renewal sends this node a message, so silence means a deaf listener.
	if !within(e.node.lastHeard.Load(), 2*beat) {
		e.tasks.PublishAll()
	}
	return e.watchNodes(ctx)
}

// checkClaims wakes each attempt whose task has been stopped, answered or taken over, so that it reads its row.
func (e *Engine) checkClaims(ctx context.Context, attempts []*attempt) error {
	if len(attempts) == 0 {
		return nil
	}
	claims, err := store.Column[string](ctx, e.db.Reader(), `SELECT claim FROM tasks WHERE holder = $1 AND claim <> '' AND stop IS NULL AND answer IS NULL`, e.tasks.Node)
	if err != nil {
		return err
	}
	wanted := make(map[string]bool, len(claims))
	for _, claim := range claims {
		wanted[claim] = true
	}
	for _, a := range attempts {
		if !wanted[a.task.Claim] {
			e.tasks.Publish(taskdb.TopicAttempt(a.task.Claim))
		}
	}
	return nil
}

// renew is timed by the database's clock, so the nodes' own clocks do not matter.
func (e *Engine) renew(ctx context.Context) error {
	sent := time.Now()
	err := e.db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := e.markSeen(ctx, tx); err != nil {
			return err
		}
		return e.db.Notify(ctx, tx, e.tasks.Message(nil))
	})
	if err == nil {
		e.node.renewed.Store(&sent)
	} else if errors.Is(err, errEvicted) && e.opts.Evicted != nil {
		e.opts.Evicted(err)
	}
	return err
}

var errEvicted = errors.New("this node was retired, or another daemon has taken its name")

func (e *Engine) markSeen(ctx context.Context, tx *sql.Tx) error {
	if !e.db.Shared() {
		return store.Send(ctx, tx, `INSERT INTO nodes (id, name, seen_at) VALUES ($1, $2, `+e.db.Now()+`)
			ON CONFLICT (id) DO UPDATE SET name = excluded.name, seen_at = excluded.seen_at`, e.tasks.Node, e.opts.NodeName)
	}
	mine, err := store.Column[string](ctx, tx, `UPDATE nodes SET seen_at = `+e.db.Now()+` WHERE id = $1 AND instance = $2 RETURNING id`, e.tasks.Node, e.node.instance)
	if err == nil && len(mine) == 0 {
		return errEvicted
	}
	return err
}

// leaseExpired is a condition on a node n. It takes the lease, in microseconds, as $1.
func (e *Engine) leaseExpired() string { return `n.seen_at + $1 < ` + e.db.Now() }

// watchNodes notes which other nodes have gone, and takes over their unpinned tasks.
func (e *Engine) watchNodes(ctx context.Context) error {
	expired, news := map[string]string{}, false
	err := store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
		var id, name string
		err := rows.Scan(&id, &name)
		_, known := e.node.gone(id)
		expired[id] = name
		news = news || !known
		return err
	}, `SELECT n.id, n.name FROM nodes n WHERE `+e.leaseExpired()+` AND n.id <> $2`, e.opts.Lease.Microseconds(), e.tasks.Node)
	if err != nil {
		return err
	}
	e.node.expired.Store(&expired)
	if news {
		e.tasks.Publish(taskdb.TopicNodeGone)
	}
	return nil
}
