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

// crowd is how many of a workspace's writes must wait before a second goroutine stores them too.
// One then computes while the other waits for the database.
const crowd = 16

// batches holds the writes that are waiting.
type batches struct {
	mu      sync.Mutex
	lines   map[string]*line // of each workspace whose batches are being stored
	running chan struct{}    // holds one value for each transaction that is under way
}

// line is the writes of one workspace.
type line struct {
	waiting []*TaskWrite
	storers int // the goroutines that store them
	// inTurns is set if the last batch changed a job. Such batches cannot run side by side.
	inTurns bool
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
	if l := db.batches.lines[workspace]; l != nil {
		return len(l.waiting)
	}
	return 0
}

// add reports whether the caller must start a goroutine to store that workspace's batches.
func (b *batches) add(w *TaskWrite) (needsStorer bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.lines[w.Workspace] == nil {
		b.lines[w.Workspace] = new(line)
	}
	l := b.lines[w.Workspace]
	l.waiting = append(l.waiting, w)
	needsStorer = l.storers < b.storersFor(l)
	if needsStorer {
		l.storers++
	}
	return needsStorer
}

func (b *batches) storersFor(l *line) int {
	switch {
	case len(l.waiting) == 0:
		return 0
	case len(l.waiting) < crowd || l.inTurns:
		return 1
	}
	return min(2, cap(b.running))
}

// remove reports whether the write was still waiting.
func (b *batches) remove(w *TaskWrite) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	l := b.lines[w.Workspace]
	if l == nil {
		return false
	}
	i := slices.Index(l.waiting, w)
	if i >= 0 {
		l.waiting = slices.Delete(l.waiting, i, i+1)
	}
	return i >= 0
}

// take returns up to limit of a workspace's writes, the oldest first.
func (b *batches) take(workspace string, limit int) []*TaskWrite {
	b.mu.Lock()
	defer b.mu.Unlock()
	l := b.lines[workspace]
	n := min(len(l.waiting), limit)
	taken := l.waiting[:n:n]
	l.waiting = l.waiting[n:]
	return taken
}

// goOn reports whether a storer that has stored a batch is still needed. If not, it must end.
func (b *batches) goOn(workspace string, tookTurn bool) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	l := b.lines[workspace]
	l.inTurns = tookTurn
	if l.storers <= b.storersFor(l) {
		return true
	}
	l.storers--
	if l.storers == 0 {
		delete(b.lines, workspace)
	}
	return false
}

func (db *DB) storeBatches(workspace string) {
	for needed := true; needed; {
		tookTurn := false
		var batch, missed []*TaskWrite
		err := db.writeLimited(context.Background(), func(ctx context.Context, tx *Tx) (err error) {
			if batch != nil && len(tx.turns) == 0 { // It lost a race that only one of its writes was in.
				return errAlone
			}
			batch = append(batch, db.batches.take(workspace, PageSize-len(batch))...)
			// A row that somebody else has locked must not hold up the others.
			missed, err = tx.apply(ctx, batch, db.SQL.ForUpdateIfFree("t"))
			tookTurn = len(tx.turns) > 0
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
		needed = db.batches.goOn(workspace, tookTurn)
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
