package engine

import (
	"context"
	"database/sql"
	"maps"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// txn is a transaction on tasks. A row changes only through [txn.save].
type txn struct {
	*sql.Tx

	e           *Engine
	tallies     map[string]*tally // by workspace
	topics      map[topic]bool
	meters      map[string]bool // by workspace
	bulkCancels []*bulkCancel   // nil until they are read
	admitted    int64           // the bytes of the new tasks that are yet to be saved
	committed   []func()
}

// tally is what a transaction adds to one workspace.
type tally struct {
	events []api.Event
	live   int
	bytes  int64
}

func (tx *txn) tally(workspace string) *tally {
	if tx.tallies[workspace] == nil {
		tx.tallies[workspace] = new(tally)
	}
	return tx.tallies[workspace]
}

// write runs fn in a transaction. As with [store.TxFunc], fn may run more than once.
func (e *Engine) write(ctx context.Context, fn func(ctx context.Context, tx *txn) error) error {
	var tx *txn
	err := e.db.Write(ctx, func(ctx context.Context, sqlTx *sql.Tx) error {
		tx = &txn{Tx: sqlTx, e: e, tallies: map[string]*tally{}, topics: map[topic]bool{}, meters: map[string]bool{}}
		if err := fn(ctx, tx); err != nil {
			return err
		}
		return tx.finish(ctx)
	})
	if tx == nil {
		return err
	}
	if err == nil {
		for _, fn := range tx.committed {
			fn()
		}
	}
	// Even after an error: the commit may have happened and only its reply been lost.
	e.hub.publish(slices.Collect(maps.Keys(tx.topics))...)
	return err
}

// change applies a rule to the task that a caller named, and saves the task if
// the rule changed it.
func (e *Engine) change(ctx context.Context, c access.Caller, name string, rule func(ctx context.Context, tx *txn, r *row) error) (*row, error) {
	var r *row
	selection := selectForReply(ctx) // The transaction has a context of its own.
	err := e.write(ctx, func(ctx context.Context, tx *txn) (err error) {
		r, err = find(ctx, tx, selection, c.Workspace, name, tx.lock())
		if err != nil {
			return err
		}
		if err := rule(ctx, tx, r); err != nil || len(r.Events) == 0 {
			return err
		}
		return tx.save(ctx, r)
	})
	return r, err
}

// lock is the clause that keeps selected tasks from changing until the commit.
func (tx *txn) lock() string { return tx.e.db.ForUpdate("t") }

// eachLocked applies rule to the tasks that f selects, in order, and saves them.
//
// One statement picks and locks them all, so a task that changes status
// meanwhile is neither missed nor taken twice. Only their ids are held in memory.
func (tx *txn) eachLocked(ctx context.Context, f *filter, rule func(*row)) error {
	ids, err := store.Column[string](ctx, tx, `SELECT t.id FROM tasks t WHERE `+f.where+tx.lock(), f.args...)
	if err != nil {
		return err
	}
	for page := range slices.Chunk(ids, pageSize) {
		rows, err := loadByID(ctx, tx, selectBare, page, "")
		if err != nil {
			return err
		}
		for _, r := range rows {
			rule(r)
		}
		if err := tx.save(ctx, rows...); err != nil {
			return err
		}
	}
	return nil
}

func (tx *txn) publish(topics ...topic) {
	for _, t := range topics {
		tx.topics[t] = true
	}
}

// finish numbers and stores the events. The workspace's row stays locked from
// here to the commit, so event ids rise in commit order and a stream that
// resumes from an id misses none.
func (tx *txn) finish(ctx context.Context) error {
	maps.DeleteFunc(tx.tallies, func(_ string, t *tally) bool { return len(t.events) == 0 && t.bytes == 0 })
	for workspace, t := range tx.tallies {
		if len(t.events) > 0 {
			tx.publish(topicEvents(workspace))
		}
	}
	if len(tx.topics) > 0 && tx.e.db.Shared() {
		if err := tx.e.db.Notify(ctx, tx.Tx, tx.e.message(slices.Collect(maps.Keys(tx.topics)))); err != nil {
			return err
		}
	}
	for _, workspace := range slices.Sorted(maps.Keys(tx.tallies)) {
		t := tx.tallies[workspace]
		var last, live int64
		err := tx.QueryRowContext(ctx, `UPDATE workspaces SET last_event = last_event + $2, live_tasks = live_tasks + $3,
			stored_bytes = stored_bytes + $4 WHERE id = $1 RETURNING last_event, live_tasks`, workspace, len(t.events), t.live, t.bytes).Scan(&last, &live)
		if err != nil {
			return err
		}
		if t.live > 0 && live > task.MaxLiveTasks {
			return refuse.With(api.CodeQueueFull, "the workspace has %d live tasks, which is the limit. Wait for some to end, or cancel some.", task.MaxLiveTasks)
		}
		if err := insertEvents(ctx, tx, workspace, last-int64(len(t.events))+1, t.events); err != nil {
			return err
		}
	}
	return nil
}
