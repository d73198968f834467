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

// manyWaiting is how many of a workspace's writes must wait before a second goroutine stores them too.
// One then computes while the other waits for the database.
const manyWaiting = 16

// batches holds the writes that are waiting.
type batches struct {
	mu       sync.Mutex
	backlogs map[string]*backlog // of each workspace whose batches are being stored
	running  chan struct{}       // holds one value for each transaction that is under way
}

// backlog is the writes of one workspace.
type backlog struct {
	waiting []*TaskWrite
	storers int // the goroutines that store them
	// changesJobs is set if the last batch changed a job. Such batches cannot run side by side.
	changesJobs bool
}

// WriteTask stores a change. As with [store.DB.Write], ctx ends only the wait for its turn.
func (db *DB) WriteTask(ctx context.Context, w *TaskWrite) error {
	if !w.Alone {
		if err := db.writeInBatch(ctx, w); !errors.Is(err, errAlone) {
			return err
		}
	}
	return db.WriteLimited(ctx, func(ctx context.Context, tx *Tx) error {
		_, err := tx.apply(ctx, []*TaskWrite{w}, tx.Lock())
		return err
	})
}

// WriteLimited is [DB.Write], but leaves connections for stops and the heartbeat, however many such writes there are.
func (db *DB) WriteLimited(ctx context.Context, fn func(ctx context.Context, tx *Tx) error) error {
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
	if needsStorer := db.batches.add(w); needsStorer {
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
	if own := db.batches.backlogs[workspace]; own != nil {
		return len(own.waiting)
	}
	return 0
}

// add reports whether the caller must start a goroutine to store that workspace's batches.
func (b *batches) add(w *TaskWrite) (needsStorer bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.backlogs[w.Workspace] == nil {
		b.backlogs[w.Workspace] = new(backlog)
	}
	own := b.backlogs[w.Workspace]
	own.waiting = append(own.waiting, w)
	needsStorer = own.storers < b.storersFor(own)
	if needsStorer {
		own.storers++
	}
	return needsStorer
}

// storersFor returns how many goroutines should be storing a backlog.
func (b *batches) storersFor(own *backlog) int {
	switch {
	case len(own.waiting) == 0:
		return 0
	case len(own.waiting) < manyWaiting || own.changesJobs:
		return 1
	}
	return min(2, cap(b.running))
}

// remove reports whether the write was still waiting.
func (b *batches) remove(w *TaskWrite) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	own := b.backlogs[w.Workspace]
	if own == nil {
		return false
	}
	i := slices.Index(own.waiting, w)
	if i >= 0 {
		own.waiting = slices.Delete(own.waiting, i, i+1)
	}
	return i >= 0
}

// take returns up to limit of a workspace's writes, the oldest first.
func (b *batches) take(workspace string, limit int) []*TaskWrite {
	b.mu.Lock()
	defer b.mu.Unlock()
	own := b.backlogs[workspace]
	n := min(len(own.waiting), limit)
	taken := own.waiting[:n:n]
	own.waiting = own.waiting[n:]
	return taken
}

// endBatch is called by a storer after each batch. One that is no longer needed is counted out, and must end.
func (b *batches) endBatch(workspace string, changedJob bool) (needed bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	own := b.backlogs[workspace]
	own.changesJobs = changedJob
	if own.storers <= b.storersFor(own) {
		return true
	}
	own.storers--
	if own.storers == 0 {
		delete(b.backlogs, workspace)
	}
	return false
}

func (db *DB) storeBatches(workspace string) {
	for needed := true; needed; {
		changedJob := false
		var batch, missed []*TaskWrite
		err := db.WriteLimited(context.Background(), func(ctx context.Context, tx *Tx) (err error) {
			if batch != nil && len(tx.turns) == 0 { // This is a second try, after a race that only one of its writes may have lost.
				return errAlone
			}
			batch = append(batch, db.batches.take(workspace, PageSize-len(batch))...)
			// A row that somebody else has locked must not hold up the others.
			missed, err = tx.apply(ctx, batch, db.SQL.ForUpdateIfFree("t"))
			changedJob = len(tx.turns) > 0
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
		needed = db.batches.endBatch(workspace, changedJob)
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
