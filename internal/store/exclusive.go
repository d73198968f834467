package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	exclusiveLock = 0x6c6f6e677265696e // "longrein"
	// lockPatience is how long a start waits before it looks at who has that lock.
	lockPatience     = 5 * time.Second
	lockNotAvailable = "55P03"
)

// Exclusively takes the lock in a transaction, so that it ends with this connection even behind a pooler.
func (db *postgresDB) Exclusively(ctx context.Context, fn func() error) error {
	return db.session(ctx, func(conn *pgx.Conn) error {
		if err := db.refuseSharedSessions(ctx, conn); err != nil {
			return err
		}
		if err := lockExclusively(ctx, conn); err != nil {
			return err
		}
		defer conn.Exec(ctx, `ROLLBACK`) //nolint:errcheck // Closing the connection does the same.
		return fn()
	})
}

// lockExclusively waits for as long as another node is migrating. It does not wait
// for a lock that an idle session was left with, which would never be released.
func lockExclusively(ctx context.Context, conn *pgx.Conn) error {
	for {
		_, err := conn.Exec(ctx, fmt.Sprintf(`BEGIN; SET LOCAL lock_timeout = %d; SET LOCAL idle_in_transaction_session_timeout = 0;
			SELECT pg_advisory_xact_lock(%d)`, lockPatience.Milliseconds(), exclusiveLock))
		if fault, ok := errors.AsType[*pgconn.PgError](err); !ok || fault.Code != lockNotAvailable {
			return err
		}
		if _, err := conn.Exec(ctx, `ROLLBACK`); err != nil {
			return err
		}
		var holder int
		err = conn.QueryRow(ctx, `SELECT l.pid FROM pg_locks l JOIN pg_stat_activity a ON a.pid = l.pid
			WHERE l.locktype = 'advisory' AND l.granted AND (l.classid::bigint << 32 | l.objid::bigint) = $1
			AND a.datname = current_database() AND a.xact_start IS NULL`, int64(exclusiveLock)).Scan(&holder)
		if err == nil {
			return fmt.Errorf(`an idle session holds the lock that a start needs, as one does after a start through a pooler in transaction mode. `+
				`Restart the pooler, or run "SELECT pg_terminate_backend(%d)" in the database`, holder)
		}
		if !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
	}
}

// refuseSharedSessions refuses a pooler that gives a client another session for each
// transaction. Stops would not be heard at once there, and our settings would reach other clients.
func (db *postgresDB) refuseSharedSessions(ctx context.Context, conn *pgx.Conn) error {
	first, err := backendPID(ctx, conn)
	if err != nil || first == conn.PgConn().PID() { // A pooler gives its clients a pid of its own making.
		return err
	}
	return db.session(ctx, func(other *pgx.Conn) error {
		// Such a pooler gives the other connection our session or, if it hands them out in turn, gives us another
		// at one of two queries in a row. It may open sessions meanwhile, so one round is not enough.
		for _, asker := range slices.Repeat([]*pgx.Conn{conn, other, conn}, 4) {
			pid, err := backendPID(ctx, asker)
			if err != nil {
				return err
			}
			if (pid == first) != (asker == conn) {
				return errSharedSessions
			}
		}
		return nil
	})
}

var errSharedSessions = errors.New("database_url names a pooler that shares sessions between clients, such as PgBouncer with pool_mode = transaction. " +
	"longrein needs sessions of its own: set pool_mode = session for this database, or name PostgreSQL itself")

func backendPID(ctx context.Context, conn *pgx.Conn) (pid uint32, err error) {
	// A prepared statement would stay behind in a shared session.
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeSimpleProtocol).Scan(&pid)
	return pid, err
}
