package engine

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/longrein/longrein/internal/store"
)

// Place says where a daemon runs. It tells a node that is starting again from a second daemon with its name.
type Place struct {
	// ProcessScope is the same for daemons that can see, and so end, each other's processes.
	ProcessScope string
	// Home is the same for daemons of one home, and differs for a copy of it.
	Home string
}

// lastDaemon is what the database knows of the daemon that was this node last.
type lastDaemon struct {
	Place

	instance, name string
	seen           time.Time
	expired        bool
	holdsPinned    bool
}

const freeTheName = "Every home needs a name of its own: delete longrein.node in this one, and it gets a new one"

// join makes this engine the node, and returns when the node was last seen. It refuses
// while another daemon may be that node: this one would fail that one's tasks, and
// confirm their stops while they run.
func (e *Engine) join(ctx context.Context) (time.Time, error) {
	var watched time.Time // the renewal after which this engine has waited for another
	for {
		last, err := e.lastDaemon(ctx)
		if err != nil || !e.db.Shared() {
			return last.seen, err
		}
		// In the same place, the home's lock shows that the last daemon has gone.
		gone := last.instance == "" || last.Place == e.opts.Place
		reachable := last.ProcessScope == e.opts.Place.ProcessScope || last.Home == e.opts.Place.Home
		switch {
		case gone, last.expired && (reachable || !last.holdsPinned):
			if joined, err := e.replace(ctx, last); joined || err != nil {
				return last.seen, err
			}
		case last.expired:
			return last.seen, fmt.Errorf(`node %s is unreachable, and its tasks may still be running there. %s. If that node is gone for good, then run "longrein node retire %s"`,
				last.name, freeTheName, e.tasks.Node)
		case !watched.IsZero() && !last.seen.Equal(watched):
			return last.seen, fmt.Errorf("another daemon is running as node %s. %s", last.name, freeTheName)
		default:
			watched = last.seen
			select {
			case <-ctx.Done():
				return last.seen, context.Cause(ctx)
			case <-time.After(e.opts.Lease / beatsPerLease / 4):
			}
		}
	}
}

func (e *Engine) lastDaemon(ctx context.Context) (last lastDaemon, err error) {
	err = e.db.Reader().QueryRowContext(ctx, `SELECT n.instance, n.name, n.process_scope, n.home, n.seen_at, `+e.leaseExpired()+`,
		EXISTS (SELECT 1 FROM tasks WHERE holder = n.id AND claim <> '' AND pin <> '') FROM nodes n WHERE n.id = $2`,
		e.opts.Lease.Microseconds(), e.tasks.Node,
	).Scan(&last.instance, &last.name, &last.ProcessScope, &last.Home, store.Time(&last.seen), &last.expired, &last.holdsPinned)
	if errors.Is(err, sql.ErrNoRows) {
		return last, nil
	}
	return last, err
}

// replace takes the node's row, unless another daemon has written it since it was read.
func (e *Engine) replace(ctx context.Context, last lastDaemon) (joined bool, err error) {
	instance := rand.Text()
	err = e.db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		taken, err := store.Column[string](ctx, tx, `INSERT INTO nodes (id, name, instance, process_scope, home, seen_at) VALUES ($1, $2, $3, $4, $5, `+e.db.Now()+`)
			ON CONFLICT (id) DO UPDATE SET name = $2, instance = $3, process_scope = $4, home = $5, seen_at = excluded.seen_at
			WHERE nodes.instance = $6 AND nodes.seen_at = $7 RETURNING id`,
			e.tasks.Node, e.opts.NodeName, instance, e.opts.Place.ProcessScope, e.opts.Place.Home, last.instance, store.Time(&last.seen))
		joined = len(taken) > 0
		return err
	})
	if !joined || err != nil {
		return false, err
	}
	e.node.instance = instance
	return true, e.renew(ctx)
}

// leave frees the node's name, once none of its work goes on. If that cannot be stored, the lease runs out instead.
func (e *Engine) leave() {
	if e.node.instance == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = e.db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return store.Send(ctx, tx, `UPDATE nodes SET instance = '' WHERE id = $1 AND instance = $2`, e.tasks.Node, e.node.instance)
	})
}
