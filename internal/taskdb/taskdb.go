// Package taskdb stores tasks. A task's row changes only through [Tx.Save], which also
// stores its events, runs the [Hooks] of the engine and of each feature in the same
// transaction, and wakes whoever waits once that has committed.
package taskdb

import (
	"context"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/envdir"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

// PageSize is the most rows that are read or saved together.
const PageSize = 128

// ErrShuttingDown ends the waits that are open when the daemon stops.
var ErrShuttingDown = refuse.With(api.CodeUnavailable, "the daemon is stopping. Tasks that have not started are kept, and the next command starts it again.")

// DB is one node's access to the tasks. Its methods are safe for concurrent use.
type DB struct {
	// SQL is the database that holds them.
	SQL store.DB
	// Node names this daemon among those that share the database.
	Node string
	// Clock is the wall clock.
	Clock func() time.Time

	hooks   []Hooks
	hub     hub
	batches batches

	closing   chan struct{}
	closeOnce sync.Once
}

// New returns the tasks in a database, as one node sees them.
func New(db store.DB, node string) *DB {
	return &DB{
		SQL: db, Node: node, Clock: time.Now,
		hub:     hub{watchers: map[Topic]map[chan struct{}]bool{}},
		batches: batches{backlogs: map[string]*backlog{}, running: make(chan struct{}, max(1, db.Writes()/2))},
		closing: make(chan struct{}),
	}
}

// Hooks is how a feature takes part in the life of every task. Each field is optional,
// and hooks run in the order in which they were added. Like the transaction that they
// are part of, they may run more than once.
type Hooks struct {
	// Allow may refuse a caller who is about to make a task's work happen: by submitting,
	// retrying, moving or steering it. The row has that change already.
	Allow func(ctx context.Context, q store.Querier, r *Row) error
	// Start is asked before each attempt. An [api.Failure] fails the task instead.
	Start func(ctx context.Context, q store.Querier, r *Row) error
	// BeforeSave may change the rows further. [Row.Before] is each as it was stored.
	BeforeSave func(ctx context.Context, tx *Tx, rows []*Row) error
	// AfterSave stores what follows from the rows' changes, once they are written.
	AfterSave func(ctx context.Context, tx *Tx, rows []*Row) error
	// Tables are the feature's own, whose rows go with their task.
	Tables []Table
	// Errands are the kinds of errand that the feature does.
	Errands []ErrandKind
	// Pinned are the feature's own tables whose rows may belong to one node.
	Pinned []PinnedTable
	// Restored is called when the database has been filled from a backup. resume says whether its live work goes on.
	Restored func(ctx context.Context, tx *Tx, resume bool) error
}

// PinnedTable is one that has an id and a pin column. When a node is retired, its rows go to another.
type PinnedTable struct {
	Name string
	// Envs holds the rows' environments on this node. Those of rows that have gone are removed in time.
	Envs envdir.Dir
}

// Table is one that has a task_id column, and may hold so much of one task that it must be deleted in parts.
type Table struct {
	Name string
	// Order is an expression that orders one task's rows, and Size one that gives a row's bytes.
	Order, Size string
}

// Add registers hooks. Call it before the first transaction.
func (db *DB) Add(hooks ...Hooks) { db.hooks = append(db.hooks, hooks...) }

// Hooks returns all that have been added.
func (db *DB) Hooks() []Hooks { return db.hooks }

// Now returns the time as it will be stored.
func (db *DB) Now() time.Time { return db.Clock().UTC().Truncate(time.Microsecond) }

// Reader returns connections for reads outside a transaction.
func (db *DB) Reader() store.Querier { return db.SQL.Reader() }
