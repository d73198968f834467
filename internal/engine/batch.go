package engine

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/longrein/longrein/internal/store"
)

// Every task is submitted, claimed, and stores its progress and its end. Thousands
// of those steps can come at once, so a workspace's steps that are waiting share
// one transaction, which locks, queues, signs and numbers for all of them. No
// step waits for others to come.

// pageSize is the most rows that are read or saved together.
const pageSize = 128

// step is one task's part of a transaction.
type step struct {
	workspace string
	// taskID names the row to lock, and is empty for a new task.
	taskID    string
	withInput bool
	// alone keeps a step that is slow, or acts outside the database, out of any batch.
	alone bool
	// apply gets the row, or nil if there is none, and returns the row to save, or nil.
	// It may run more than once. It must not count on reading what the other steps
	// of its batch save, and an error sends them all round again, each alone.
	apply func(ctx context.Context, tx *txn, r *row) (*row, error)

	done chan error
}

// errAlone says that a step was not stored, and must have a transaction of its own.
var errAlone = errors.New("the step must run alone")

// lanes holds the steps that are waiting. A workspace has an entry while a
// goroutine is storing its batches.
type lanes struct {
	mu      sync.Mutex
	waiting map[string][]*step
}

// perform stores a step. As with [store.DB.Write], ctx ends only the wait for its turn.
func (e *Engine) perform(ctx context.Context, s *step) error {
	if !s.alone {
		if err := e.inBatch(ctx, s); !errors.Is(err, errAlone) {
			return err
		}
	}
	return e.writeInTurn(ctx, func(ctx context.Context, tx *txn) error {
		_, err := tx.apply(ctx, []*step{s}, tx.lock())
		return err
	})
}

// writeInTurn leaves connections for stops and the heartbeat, however many steps there are.
func (e *Engine) writeInTurn(ctx context.Context, fn func(ctx context.Context, tx *txn) error) error {
	select {
	case e.stepWrites <- struct{}{}:
		defer func() { <-e.stepWrites }()
		return e.write(ctx, fn)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (e *Engine) inBatch(ctx context.Context, s *step) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	s.done = make(chan error, 1)
	e.lanes.mu.Lock()
	waiting, served := e.lanes.waiting[s.workspace]
	e.lanes.waiting[s.workspace] = append(waiting, s)
	e.lanes.mu.Unlock()
	if !served {
		go e.serveLane(context.WithoutCancel(e.living), s.workspace)
	}
	select {
	case err := <-s.done:
		return err
	case <-ctx.Done():
		if e.lanes.withdraw(s) {
			return ctx.Err()
		}
		return <-s.done
	}
}

// withdraw reports whether the step was still waiting.
func (l *lanes) withdraw(s *step) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := slices.Index(l.waiting[s.workspace], s)
	if i >= 0 {
		l.waiting[s.workspace] = slices.Delete(l.waiting[s.workspace], i, i+1)
	}
	return i >= 0
}

// take returns up to limit of a workspace's steps, the oldest first.
func (l *lanes) take(workspace string, limit int) []*step {
	l.mu.Lock()
	defer l.mu.Unlock()
	waiting := l.waiting[workspace]
	n := min(len(waiting), limit)
	l.waiting[workspace] = waiting[n:]
	return waiting[:n:n]
}

// retire removes a workspace's entry if nothing is waiting, and reports whether it did.
func (l *lanes) retire(workspace string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	idle := len(l.waiting[workspace]) == 0
	if idle {
		delete(l.waiting, workspace)
	}
	return idle
}

func (e *Engine) serveLane(ctx context.Context, workspace string) {
	for !e.lanes.retire(workspace) {
		var batch, missed []*step
		err := e.writeInTurn(ctx, func(ctx context.Context, tx *txn) (err error) {
			if batch != nil { // It lost a race that only one of its steps was in.
				return errAlone
			}
			// A row that somebody else has locked must not hold up the others.
			batch = e.lanes.take(workspace, pageSize)
			missed, err = tx.apply(ctx, batch, tx.e.db.ForUpdateIfFree("t"))
			return err
		})
		// If the database did not even begin, or hung, it would do the same to those behind.
		if batch == nil || errors.Is(err, context.DeadlineExceeded) {
			batch = append(batch, e.lanes.take(workspace, 1<<30)...)
		}
		// After the database's own trouble the commit may have happened, so only the
		// step's owner can say whether it may be repeated.
		if err != nil && !store.Unavailable(err) {
			err = errAlone
		}
		for _, s := range batch {
			if slices.Contains(missed, s) {
				s.done <- errAlone
			} else {
				s.done <- err
			}
		}
	}
}

// apply runs steps on their rows, and saves those. A lock that passes over locked
// rows cannot tell them from absent ones, so the steps that got no row are returned.
func (tx *txn) apply(ctx context.Context, steps []*step, lock string) (missed []*step, err error) {
	rows := map[string]*row{}
	for _, selection := range []string{selectBare, selectFull} {
		var ids []string
		for _, s := range steps {
			if s.taskID != "" && s.withInput == (selection == selectFull) {
				ids = append(ids, s.taskID)
			}
		}
		loaded, err := loadByID(ctx, tx, selection, ids, lock)
		if err != nil {
			return nil, err
		}
		for _, r := range loaded {
			rows[r.ID] = r
		}
	}
	var changed []*row
	for _, s := range steps {
		r := rows[s.taskID]
		if s.taskID != "" && r == nil && lock != tx.lock() {
			missed = append(missed, s)
			continue
		}
		r, err = s.apply(ctx, tx, r)
		if err != nil {
			return nil, err
		}
		if r != nil && !slices.Contains(changed, r) {
			changed = append(changed, r)
		}
	}
	return missed, tx.save(ctx, changed...)
}
