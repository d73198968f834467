// Package store opens the database and runs transactions on it. It hides
// whether that is SQLite or PostgreSQL; each domain keeps its own SQL, written
// in the dialect that the two share.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
)

// Querier runs SQL, inside a transaction or not.
type Querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// TxFunc is the body of a transaction. It may be run more than once, and must
// use only tx: on SQLite, a second write from inside it would wait for ever.
type TxFunc func(ctx context.Context, tx *sql.Tx) error

// BulkBytes is the most that one [DB.WriteBulk] should store or delete.
const BulkBytes = 1 << 20

// DB is an open, migrated database.
type DB interface {
	// Write runs fn in a transaction, which is on disk when Write returns nil.
	// Once fn has begun, cancelling ctx does not abandon it, so the caller
	// learns how it ended.
	Write(ctx context.Context, fn TxFunc) error
	// WriteBulk is Write for one step, of at most [BulkBytes], of storing or deleting something
	// large. However many such steps are waiting, a Write waits for no more than one.
	WriteBulk(ctx context.Context, fn TxFunc) error
	// Insert adds rows, as [Send] would.
	Insert(ctx context.Context, tx Querier, rows Rows) error
	// Update changes rows that tx has locked, as [Send] would. The first column is their key, and no key may come twice.
	Update(ctx context.Context, tx Querier, rows Rows) error
	// Writes is how many calls of Write it serves at once.
	Writes() int
	// Reader returns connections for reads outside a transaction.
	Reader() Querier
	// Snapshot runs fn on the database as it is at one instant, while writes go on.
	Snapshot(ctx context.Context, fn func(Querier) error) error
	// Pool returns the connections that can write, for River.
	Pool() *sql.DB
	// Exclusively runs fn while no other node is in Exclusively.
	Exclusively(ctx context.Context, fn func() error) error
	// CheckFiles fails once the database's files have been deleted or replaced. So does every Write from then on.
	CheckFiles() error
	// Reclaim gives the space of deleted rows back to the file system.
	Reclaim(ctx context.Context) error

	// Shared reports whether other nodes may use the database too.
	Shared() bool
	// Notify sends a message of under 8,000 bytes to every listening node when tx commits.
	Notify(ctx context.Context, tx *sql.Tx, message string) error
	// Listen passes messages to heard until ctx ends or the connection breaks. It
	// calls ready first; anything sent before that was missed.
	Listen(ctx context.Context, ready func(), heard func(message string)) error

	// ForUpdate is the clause that locks the rows of table which a SELECT returns.
	ForUpdate(table string) string
	// ForUpdateIfFree is ForUpdate, but leaves out the rows that it would wait for.
	ForUpdateIfFree(table string) string
	// Now is an SQL expression for the database's clock, in Unix microseconds.
	Now() string

	// String names the database, without credentials.
	String() string
	Close() error
}

// Open opens the PostgreSQL database at url or, if url is empty, the SQLite
// file at path, and brings its schema up to date. A database from a newer
// release is refused and left untouched.
func Open(ctx context.Context, url, path string) (DB, error) {
	if url == "" {
		return openSQLite(ctx, path)
	}
	return openPostgres(ctx, url)
}

// Unavailable reports whether err is the database's own trouble, such as a full
// disk or a lost connection, rather than a fault in the request or in longrein.
func Unavailable(err error) bool {
	return errors.Is(err, errClosed) || errors.Is(err, errFilesGone) || sqliteUnavailable(err) || postgresUnavailable(err)
}

// Duplicate reports whether err is the refusal of a value that must be unique.
func Duplicate(err error) bool { return sqliteDuplicate(err) || postgresDuplicate(err) }

// Cause words an error of storage, such as one that is [Unavailable]. An untrusted caller is not told the hosts,
// users and paths that it may name.
func Cause(err error, untrusted bool) string {
	if untrusted {
		return "the server's log says why"
	}
	return err.Error()
}

var (
	errClosed    = errors.New("the database is closed")
	errFilesGone = errors.New("the database's files were deleted or replaced, so the daemon is exiting")
)

// transact runs fn in one transaction on pool.
func transact(ctx context.Context, pool *sql.DB, fn TxFunc) error {
	tx, err := pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // After a commit it has nothing to do.
	if err := fn.call(ctx, tx); err != nil {
		return err
	}
	return tx.Commit()
}

// call keeps a panic in one transaction from ending the daemon and all its tasks.
func (fn TxFunc) call(ctx context.Context, tx *sql.Tx) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic in a transaction: %v\n%s", fault, debug.Stack())
		}
	}()
	return fn(ctx, tx)
}
