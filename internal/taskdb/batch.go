package taskdb

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/longrein/longrein/internal/store"
)

// Every task is submitted, claimed, and stores its progress and its end. Thousands
// of those writes can come at once, so a workspace's writes that are waiting share
// one transaction, which locks, saves and runs the hooks for all of them. No write
// waits for others to come.

// TaskWrite is a change to one task, which may share its transaction with others.
type TaskWrite struct {
	Workspace string
	// TaskID names the row to lock, and is empty for a new task.
	TaskID    string
	WithInput bool
	// Alone keeps a write that is slow, or acts outside the database, out of any batch.
	Alone bool
	// Apply gets the row, or nil if there is none, and returns the row to save, or nil.
	// It may run more than once. It must not count on reading what the other writes
	// of its batch save, and an error sends them all round again, each alone.
	Apply func(ctx context.Context, tx *Tx, r *Row) (*Row, error)

	done chan error
}

// errAlone says that a write was not stored, and must have a transaction of its own.
var errAlone = errors.New("the write must run alone")

// batches holds the writes that are waiting. A workspace has an entry while a
// goroutine is storing its batches.
type batches struct {
	mu      sync.Mutex
	waiting map[string][]*TaskWrite
	running chan struct{} // holds one value for each transaction that is under way
}

// WriteTask stores a change. As with [store.DB.Write], ctx ends only the wait for its turn.
func (db *DB) WriteTask(ctx context.Context, w *TaskWrite) error {
	if !w.Alone {
		if err := db.writeInBatch(ctx, w); !errors.Is(err, errAlone) {
			return err
		}
	}
	return db.writeLimited(ctx, func(ctx context.Context, tx *Tx) error {
		_, err := tx.apply(ctx, []*TaskWrite{w}, tx.Lock())
		return err
	})
}

// writeLimited leaves connections for stops and the heartbeat, however many tasks are writing.
func (db *DB) writeLimited(ctx context.Context, fn func(ctx context.Context, tx *Tx) error) error {
	select {
	case db.batches.running <- struct{}{}:
		defer func() { <-db.batches.running }()
		return db.Write(ctx, fn)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (db *DB) writeInBatch(ctx context.Context, w *TaskWrite) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w.done = make(chan error, 1)
	if first := db.batches.add(w); first {
		go db.storeBatches(w.Workspace) //nolint:gosec // It serves many callers, and so has no one caller's context.
	}
	select {
	case err := <-w.done:
		return err
	case <-ctx.Done():
		if db.batches.remove(w) {
			return ctx.Err()
		}
		return <-w.done
	}
}

// WritesWaiting counts a workspace's writes that wait for a transaction.
func (db *DB) WritesWaiting(workspace string) int {
	db.batches.mu.Lock()
	defer db.batches.mu.Unlock()
	return len(db.batches.waiting[workspace])
}

// add reports whether no goroutine is storing that workspace's batches yet.
func (b *batches) add(w *TaskWrite) (first bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	waiting, served := b.waiting[w.Workspace]
	b.waiting[w.Workspace] = append(waiting, w)
	return !served
}

// remove reports whether the write was still waiting.
func (b *batches) remove(w *TaskWrite) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	i := slices.Index(b.waiting[w.Workspace], w)
	if i >= 0 {
		b.waiting[w.Workspace] = slices.Delete(b.waiting[w.Workspace], i, i+1)
	}
	return i >= 0
}

// take returns up to limit of a workspace's writes, the oldest first.
func (b *batches) take(workspace string, limit int) []*TaskWrite {
	b.mu.Lock()
	defer b.mu.Unlock()
	waiting := b.waiting[workspace]
	n := min(len(waiting), limit)
	b.waiting[workspace] = waiting[n:]
	return waiting[:n:n]
}

// closeIfIdle removes a workspace's entry if nothing is waiting, and reports whether it did.
func (b *batches) closeIfIdle(workspace string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	idle := len(b.waiting[workspace]) == 0
	if idle {
		delete(b.waiting, workspace)
	}
	return idle
}

func (db *DB) storeBatches(workspace string) {
	for !db.batches.closeIfIdle(workspace) {
		var batch, missed []*TaskWrite
		err := db.writeLimited(context.Background(), func(ctx context.Context, tx *Tx) (err error) {
			if batch != nil && len(tx.turns) == 0 { // It lost a race that only one of its writes was in.
				return errAlone
			}
			batch = append(batch, db.batches.take(workspace, PageSize-len(batch))...)
			// A row that somebody else has locked must not hold up the others.
			missed, err = tx.apply(ctx, batch, db.SQL.ForUpdateIfFree("t"))
			return err
		})
		// If the database did not even begin, or hung, it would do the same to those behind.
		if batch == nil && err != nil || errors.Is(err, context.DeadlineExceeded) {
			batch = append(batch, db.batches.take(workspace, 1<<30)...)
		}
		// After the database's own trouble the commit may have happened, so only the
		// write's owner can say whether it may be repeated.
		if err != nil && !store.Unavailable(err) {
			err = errAlone
		}
		for _, w := range batch {
			if slices.Contains(missed, w) {
				w.done <- errAlone
			} else {
				w.done <- err
			}
		}
	}
}

// apply runs writes on their rows, and saves those. A lock that passes over locked
// rows cannot tell them from absent ones, so the writes that got no row are returned.
func (tx *Tx) apply(ctx context.Context, writes []*TaskWrite, lock string) (missed []*TaskWrite, err error) {
	rows := map[string]*Row{}
	for _, selection := range []string{SelectWithoutInput, SelectWhole} {
		var ids []string
		for _, w := range writes {
			if w.TaskID != "" && w.WithInput == (selection == SelectWhole) {
				ids = append(ids, w.TaskID)
			}
		}
		loaded, err := LoadByID(ctx, tx, selection, ids, lock)
		if err != nil {
			return nil, err
		}
		for _, r := range loaded {
			rows[r.ID] = r
		}
	}
	var changed []*Row
	for _, w := range writes {
		r := rows[w.TaskID]
		if w.TaskID != "" && r == nil && lock != tx.Lock() {
			missed = append(missed, w)
			continue
		}
		r, err = w.Apply(ctx, tx, r)
		if err != nil {
			return nil, err
		}
		if r != nil && !slices.Contains(changed, r) {
			changed = append(changed, r)
		}
	}
	return missed, tx.Save(ctx, changed...)
}
