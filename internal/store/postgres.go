package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	notifyChannel = "longrein"
	poolSize      = 16
	// writers leaves some of the pool for reads and for River.
	writers = 12
	// bulkWriters is how many of the writers may be in WriteBulk.
	bulkWriters    = 4
	connectTimeout = 5 * time.Second
	// callTimeout bounds a read, and a transaction whose context has no deadline.
	callTimeout = 15 * time.Second
	// maxTries bounds how often a transaction that lost a race is run.
	maxTries = 8

	uniqueViolation = "23505"
)

// sessionSettings first keeps a node that freezes inside a transaction from holding
// its locks for ever. The rest is for plans, which are kept: one that was made while
// a table was small would go on reading all of it as it grew.
const sessionSettings = `SET idle_in_transaction_session_timeout = '5s'; SET enable_seqscan = off; SET jit = off`

type postgresDB struct {
	byColumn

	config *pgx.ConnConfig
	pool   *sql.DB
	// writing serves writes in the order that they came. The pool picks a waiter
	// at random, so under load a few would wait until they timed out.
	writing chan struct{}
	bulk    chan struct{} // holds one value for each WriteBulk that is under way
}

func openPostgres(ctx context.Context, url string) (DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The parser's message quotes the URL, which may hold a password.
		return nil, errors.New("database_url is not a PostgreSQL URL. Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE, " +
			"with any special characters in the password percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "longrein"
	}
	// Go's strings are UTF-8, whatever the database's own encoding is.
	config.RuntimeParams["client_encoding"] = "UTF8"
	connector := stdlib.GetConnector(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sessionSettings)
		return err
	}))
	db := &postgresDB{config: config, writing: make(chan struct{}, writers), bulk: make(chan struct{}, bulkWriters), pool: sql.OpenDB(pipeliningConnector{connector})}
	db.pool.SetMaxOpenConns(poolSize)
	db.pool.SetMaxIdleConns(poolSize)
	db.pool.SetConnMaxIdleTime(time.Minute)

	err = db.Exclusively(ctx, func() error {
		if err := refuseNewer(ctx, goose.DialectPostgres, db.pool, `SELECT to_regclass($1) IS NOT NULL`); err != nil {
			return err
		}
		return migrate(ctx, goose.DialectPostgres, db.pool)
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", db, err), db.Close())
	}
	return db, nil
}

func (db *postgresDB) Reader() Querier { return boundedReader{db.pool} }
func (db *postgresDB) Pool() *sql.DB   { return db.pool }
func (db *postgresDB) Shared() bool    { return true }
func (db *postgresDB) Writes() int     { return writers }
func (db *postgresDB) Close() error    { return db.pool.Close() }

func (db *postgresDB) ForUpdate(table string) string { return " FOR UPDATE OF " + table }

func (db *postgresDB) ForUpdateIfFree(table string) string {
	return db.ForUpdate(table) + " SKIP LOCKED"
}

func (db *postgresDB) Now() string {
	return "(extract(epoch FROM clock_timestamp()) * 1000000)::bigint"
}

// CheckFiles leaves that to the server.
func (db *postgresDB) CheckFiles() error { return nil }

// Reclaim leaves the work to autovacuum.
func (db *postgresDB) Reclaim(context.Context) error { return nil }

func (db *postgresDB) String() string {
	return fmt.Sprintf("PostgreSQL, %s on %s:%d", db.config.Database, db.config.Host, db.config.Port)
}

// Write runs fn again when it loses a deadlock or a race for a unique value.
// The next run sees the winner's rows, as it would have on SQLite.
func (db *postgresDB) Write(ctx context.Context, fn TxFunc) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	deadline, ok := ctx.Deadline()
	if !ok {
		deadline = time.Now().Add(callTimeout)
	}
	ctx, cancel := context.WithDeadline(context.WithoutCancel(ctx), deadline)
	defer cancel()
	select {
	case db.writing <- struct{}{}:
		defer func() { <-db.writing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for try := 1; ; try++ {
		err := transact(ctx, db.pool, fn)
		fault, ok := errors.AsType[*pgconn.PgError](err)
		if !ok || try == maxTries || !slices.Contains([]string{"40P01", "40001", uniqueViolation}, fault.Code) {
			return err
		}
	}
}

func (db *postgresDB) WriteBulk(ctx context.Context, fn TxFunc) error {
	select {
	case db.bulk <- struct{}{}:
		defer func() { <-db.bulk }()
		return db.Write(ctx, fn)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (db *postgresDB) Snapshot(ctx context.Context, fn func(Querier) error) error {
	return transact(ctx, db.pool, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0`)
		if err != nil {
			return err
		}
		return fn(tx)
	})
}

// boundedReader keeps a server that hangs from hanging its callers.
type boundedReader struct{ *sql.DB }

func (r boundedReader) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return r.DB.QueryContext(bounded(ctx), query, args...)
}

func (r boundedReader) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	return r.DB.QueryRowContext(bounded(ctx), query, args...)
}

// bounded is released only by its own end, because rows are read after the query returns.
func bounded(ctx context.Context) context.Context {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	context.AfterFunc(ctx, cancel)
	return ctx
}

func (db *postgresDB) Notify(ctx context.Context, tx *sql.Tx, message string) error {
	_, err := tx.ExecContext(ctx, `SELECT pg_notify($1, $2)`, notifyChannel, message)
	return err
}

func (db *postgresDB) Listen(ctx context.Context, ready func(), heard func(string)) error {
	return db.session(ctx, func(conn *pgx.Conn) error {
		if _, err := conn.Exec(ctx, "LISTEN "+notifyChannel); err != nil {
			return err
		}
		ready()
		for {
			notification, err := conn.WaitForNotification(ctx)
			if err != nil {
				return err
			}
			heard(notification.Payload)
		}
	})
}

// session runs fn on a connection of its own. Its locks end with it.
func (db *postgresDB) session(ctx context.Context, fn func(*pgx.Conn) error) error {
	conn, err := pgx.ConnectConfig(ctx, db.config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return fn(conn)
}

func postgresUnavailable(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if fault, ok := errors.AsType[*pgconn.PgError](err); ok {
		// Connection, transaction state, rollback, resources, shutdown, and I/O.
		return slices.Contains([]string{"08", "25", "40", "53", "57", "58"}, fault.Code[:2])
	}
	_, network := errors.AsType[*net.OpError](err)
	return network || pgconn.SafeToRetry(err) || errors.Is(err, context.DeadlineExceeded) || errors.Is(err, sql.ErrTxDone) ||
		errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, driver.ErrBadConn) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
}

func postgresDuplicate(err error) bool {
	fault, ok := errors.AsType[*pgconn.PgError](err)
	return ok && fault.Code == uniqueViolation
}
