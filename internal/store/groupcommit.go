package store

import (
	"context"
	"database/sql"
	"sync"
	"time"
)

const (
	maxGroup = 256
	// maxGroupTime is how long a group takes in more writes. Its first must not wait for all that come later.
	maxGroupTime = 50 * time.Millisecond
)

// groupCommit runs the transactions that are waiting as one, with
// savepoints, so that they share one sync of the disk. It never waits for more.
// A bulk write has a transaction to itself, and is never followed by another while a group waits.
type groupCommit struct {
	pool    *sql.DB
	waiting chan *write
	bulk    chan *write
	closed  chan struct{}
	stop    func()
}

type write struct {
	fn   TxFunc
	err  error
	done chan struct{}
}

func startGroupCommit(pool *sql.DB) *groupCommit {
	g := &groupCommit{pool: pool, waiting: make(chan *write), bulk: make(chan *write), closed: make(chan struct{})}
	var running sync.WaitGroup
	running.Go(g.run)
	g.stop = sync.OnceFunc(func() {
		close(g.closed)
		running.Wait()
	})
	return g
}

func (g *groupCommit) Write(ctx context.Context, fn TxFunc) error {
	return g.send(ctx, g.waiting, fn)
}

func (g *groupCommit) WriteBulk(ctx context.Context, fn TxFunc) error {
	return g.send(ctx, g.bulk, fn)
}

func (g *groupCommit) send(ctx context.Context, queue chan<- *write, fn TxFunc) error {
	w := &write{fn: fn, done: make(chan struct{})}
	select {
	case queue <- w:
		<-w.done
		return w.err
	case <-g.closed:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (*groupCommit) Writes() int { return maxGroup }

func (g *groupCommit) run() {
	for {
		select {
		case first := <-g.waiting:
			g.commit(first)
		case w := <-g.bulk:
			w.err = transact(context.Background(), g.pool, w.fn)
			close(w.done)
			g.commitWaiting()
		case <-g.closed:
			return
		}
	}
}

// commitWaiting commits every write that is waiting, if they fit in a group.
func (g *groupCommit) commitWaiting() {
	select {
	case first := <-g.waiting:
		g.commit(first)
	default:
	}
}

// commit runs first, and then whatever else is waiting by the time that the
// write before it is done.
func (g *groupCommit) commit(first *write) {
	group := []*write{first}
	began := time.Now()
	err := transact(context.Background(), g.pool, func(ctx context.Context, tx *sql.Tx) error {
		// The first needs no savepoint: if it fails, there is nothing else to keep.
		err := first.fn(ctx, tx)
		for err == nil && len(group) < maxGroup && time.Since(began) < maxGroupTime {
			select {
			case next := <-g.waiting:
				group = append(group, next)
				err = next.run(ctx, tx)
			default:
				return nil
			}
		}
		return err
	})
	for _, w := range group {
		// A refusal may rest on what an earlier write of the group did, so it
		// stands only if the group was committed.
		if err != nil {
			w.err = err
		}
		close(w.done)
	}
}

// run keeps the write's own error in w, and returns one that fails the whole group.
func (w *write) run(ctx context.Context, tx *sql.Tx) error {
	if _, err := tx.ExecContext(ctx, "SAVEPOINT write"); err != nil {
		return err
	}
	w.err = w.fn.call(ctx, tx)
	if w.err != nil {
		if _, err := tx.ExecContext(ctx, "ROLLBACK TO write"); err != nil {
			// SQLite has undone the whole transaction, as it may on a full disk.
			return w.err
		}
	}
	_, err := tx.ExecContext(ctx, "RELEASE write")
	return err
}
