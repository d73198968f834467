package taskdb

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// Tx is a transaction on tasks.
type Tx struct {
	*sql.Tx

	db          *DB
	totals      map[string]*totals // by workspace
	topics      map[Topic]bool
	memos       map[any]any
	afterCommit []func()
	turns       []string // the workspaces whose turn it has asked for
	outOfTurn   bool
}

// totals is what a transaction adds to one workspace.
type totals struct {
	events []api.Event
	live   int
	bytes  int64
}

func (tx *Tx) totalsOf(workspace string) *totals {
	if tx.totals[workspace] == nil {
		tx.totals[workspace] = new(totals)
	}
	return tx.totals[workspace]
}

// Write runs fn in a transaction. As with [store.TxFunc], fn may run more than once.
func (db *DB) Write(ctx context.Context, fn func(ctx context.Context, tx *Tx) error) error {
	return db.writeInTurn(ctx, nil, fn)
}

func (db *DB) writeInTurn(ctx context.Context, turns []string, fn func(ctx context.Context, tx *Tx) error) error {
	var tx *Tx
	err := db.SQL.Write(ctx, func(ctx context.Context, sqlTx *sql.Tx) error {
		tx = &Tx{Tx: sqlTx, db: db, totals: map[string]*totals{}, topics: map[Topic]bool{}, memos: map[any]any{}}
		if err := tx.awaitTurns(ctx, turns); err != nil {
			return err
		}
		err := fn(ctx, tx)
		if tx.outOfTurn {
			return errOutOfTurn
		}
		if err != nil {
			return err
		}
		return tx.finish(ctx)
	})
	if tx == nil {
		return err
	}
	if tx.outOfTurn {
		return db.writeInTurn(ctx, tx.turns, fn)
	}
	if err == nil {
		for _, fn := range tx.afterCommit {
			fn()
		}
	}
	// Even after an error: the commit may have happened and only its reply been lost.
	db.Publish(slices.Collect(maps.Keys(tx.topics))...)
	return err
}

// Now is [DB.Now].
func (tx *Tx) Now() time.Time { return tx.db.Now() }

// Lock is the clause that keeps selected tasks from changing until the commit.
func (tx *Tx) Lock() string { return tx.db.SQL.ForUpdate("t") }

// Update applies rule to the tasks that f selects, in order, and saves them.
//
// One statement picks and locks them all, so a task that changes status
// meanwhile is neither missed nor taken twice. Only their ids are held in memory.
func (tx *Tx) Update(ctx context.Context, f *Filter, rule func(*Row)) error {
	ids, err := store.Column[string](ctx, tx, `SELECT t.id FROM tasks t WHERE `+f.Where+tx.Lock(), f.Args...)
	if err != nil {
		return err
	}
	for page := range slices.Chunk(ids, PageSize) {
		rows, err := LoadByID(ctx, tx, SelectWithoutInput, page, "")
		if err != nil {
			return err
		}
		for _, r := range rows {
			rule(r)
		}
		if err := tx.Save(ctx, rows...); err != nil {
			return err
		}
	}
	return nil
}

// Publish wakes the watchers of topics, on every node, once the transaction has committed.
func (tx *Tx) Publish(topics ...Topic) {
	for _, t := range topics {
		tx.topics[t] = true
	}
}

// AfterCommit calls fn if the transaction commits. It must not block.
func (tx *Tx) AfterCommit(fn func()) { tx.afterCommit = append(tx.afterCommit, fn) }

// Memo calls load once for each key in a transaction, which many tasks may share. Give the key a type of your own.
func Memo[T any](tx *Tx, key any, load func() (T, error)) (T, error) {
	if value, known := tx.memos[key]; known {
		return value.(T), nil
	}
	value, err := load()
	if err == nil {
		tx.memos[key] = value
	}
	return value, err
}

// Charge counts bytes that a task has stored or, if negative, given back. The task must then be saved or deleted.
func (tx *Tx) Charge(r *Row, bytes int64) {
	r.StoredBytes += bytes
	tx.totalsOf(r.WorkspaceID).bytes += bytes
}

// ChargeWorkspace is [Tx.Charge] for bytes that belong to no task.
func (tx *Tx) ChargeWorkspace(workspace string, bytes int64) { tx.totalsOf(workspace).bytes += bytes }

// StoredBytes returns what a workspace holds. If q is a [Tx], that includes what it has been charged so far.
func StoredBytes(ctx context.Context, q store.Querier, workspace string) (stored int64, err error) {
	err = q.QueryRowContext(ctx, `SELECT stored_bytes FROM workspaces WHERE id = $1`, workspace).Scan(&stored)
	if tx, ok := q.(*Tx); ok {
		stored += tx.totalsOf(workspace).bytes
	}
	return stored, err
}

// finish numbers and stores the events. The workspace's row stays locked from
// here to the commit, so event ids rise in commit order and a stream that
// resumes from an id misses none.
func (tx *Tx) finish(ctx context.Context) error {
	maps.DeleteFunc(tx.totals, func(_ string, t *totals) bool { return len(t.events) == 0 && t.bytes == 0 })
	for workspace, t := range tx.totals {
		if len(t.events) > 0 {
			tx.Publish(TopicEvents(workspace))
		}
	}
	if len(tx.topics) > 0 && tx.db.SQL.Shared() {
		if err := tx.db.SQL.Notify(ctx, tx.Tx, tx.db.Message(slices.Collect(maps.Keys(tx.topics)))); err != nil {
			return err
		}
	}
	for _, workspace := range slices.Sorted(maps.Keys(tx.totals)) {
		t := tx.totals[workspace]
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
