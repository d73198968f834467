package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	readOptions  = "mode=ro&_pragma=busy_timeout(10000)"
	writeOptions = "_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=auto_vacuum(INCREMENTAL)" +
		"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=foreign_keys(ON)" +
		"&_pragma=journal_size_limit(16777216)&_pragma=temp_store(MEMORY)&_pragma=wal_autocheckpoint(4000)&_pragma=cache_size(-8192)"
	readers = 4
	// reclaimPages is how many pages, of 4 KiB, one step of Reclaim gives back.
	reclaimPages = 256
)

// sqliteDB has one writing connection, which it shares with River, and a small
// pool for reads. More writers are no faster.
type sqliteDB struct {
	*groupCommit
	rowByRow

	path   string
	reader *sql.DB
	writer *sql.DB

	file    fs.FileInfo // that was opened
	logLost atomic.Bool
}

func openSQLite(ctx context.Context, path string) (DB, error) {
	db := &sqliteDB{path: path, reader: sqlitePool(path, readOptions, readers), writer: sqlitePool(path, writeOptions, 1)}
	db.groupCommit = startGroupCommit(db.writer)
	if err := db.prepare(ctx); err != nil {
		if Unavailable(err) {
			err = fmt.Errorf("%w. Check that its disk is not full, and can be written", err)
		}
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), db.Close())
	}
	return db, nil
}

func (db *sqliteDB) prepare(ctx context.Context) error {
	// SQLite would create the file readable by others; its side files copy this mode.
	file, err := os.OpenFile(db.path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	switch {
	case err == nil:
		err = file.Close()
	case errors.Is(err, os.ErrExist):
		err = refuseNewer(ctx, goose.DialectSQLite3, db.reader, `SELECT count(*) > 0 FROM sqlite_master WHERE name = $1`)
	}
	if err != nil {
		return err
	}
	db.file, err = os.Stat(db.path)
	if err != nil {
		return err
	}
	os.SameFile(db.file, db.file) // Windows reads a file's identity only when it is first compared.
	return migrate(ctx, goose.DialectSQLite3, db.writer)
}

func (db *sqliteDB) Write(ctx context.Context, fn TxFunc) error {
	return db.groupCommit.Write(ctx, db.ifFilesExist(fn))
}

func (db *sqliteDB) WriteBulk(ctx context.Context, fn TxFunc) error {
	return db.groupCommit.WriteBulk(ctx, db.ifFilesExist(fn))
}

// ifFilesExist makes fn fail once the files have been deleted. SQLite itself would go on
// writing to them, and all that it stored would go when they are closed.
func (db *sqliteDB) ifFilesExist(fn TxFunc) TxFunc {
	return func(ctx context.Context, tx *sql.Tx) error {
		// Only inside a transaction is it certain that there should be a log.
		if _, err := os.Stat(db.path + "-wal"); errors.Is(err, fs.ErrNotExist) {
			db.logLost.Store(true)
		}
		if err := db.CheckFiles(); err != nil {
			return err
		}
		return fn(ctx, tx)
	}
}

func (db *sqliteDB) CheckFiles() error {
	now, err := os.Stat(db.path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(now, db.file) || db.logLost.Load() {
		return errFilesGone
	}
	return nil
}

func sqlitePool(path, options string, size int) *sql.DB {
	// A URI path starts with a slash on Windows too.
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	pool := sql.OpenDB(cachingConnector(dsn.String()))
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
}

func (db *sqliteDB) Reader() Querier { return db.reader }
func (db *sqliteDB) Pool() *sql.DB   { return db.writer }
func (db *sqliteDB) Shared() bool    { return false }
func (db *sqliteDB) String() string  { return "SQLite, " + db.path }

func (db *sqliteDB) Snapshot(ctx context.Context, fn func(Querier) error) error {
	return transact(ctx, db.reader, func(_ context.Context, tx *sql.Tx) error { return fn(tx) })
}

// ForUpdate is empty because the one writer already has everything locked.
func (db *sqliteDB) ForUpdate(string) string { return "" }

func (db *sqliteDB) ForUpdateIfFree(string) string { return "" }

func (db *sqliteDB) Now() string { return "CAST(unixepoch('subsec') * 1000000 AS INTEGER)" }

func (db *sqliteDB) Exclusively(_ context.Context, fn func() error) error { return fn() }

func (db *sqliteDB) Notify(context.Context, *sql.Tx, string) error { return nil }

func (db *sqliteDB) Listen(ctx context.Context, ready func(), _ func(string)) error {
	ready()
	<-ctx.Done()
	return ctx.Err()
}

// Reclaim gives up the writer after each step, so no write waits for more than one.
func (db *sqliteDB) Reclaim(ctx context.Context) error {
	var free int
	if err := db.reader.QueryRowContext(ctx, "PRAGMA freelist_count").Scan(&free); err != nil {
		return err
	}
	for ; free > 0; free -= reclaimPages {
		if err := db.pragma(ctx, fmt.Sprintf("incremental_vacuum(%d)", reclaimPages)); err != nil {
			return err
		}
	}
	return db.pragma(ctx, "wal_checkpoint(PASSIVE)")
}

// pragma runs one that works as its rows are read.
func (db *sqliteDB) pragma(ctx context.Context, pragma string) error {
	return Each(ctx, db.writer, func(*sql.Rows) error { return nil }, "PRAGMA "+pragma)
}

func (db *sqliteDB) Close() error {
	db.stop()
	// The writer goes last, so that it folds the log into the main file.
	return errors.Join(db.reader.Close(), db.writer.Close())
}

func sqliteUnavailable(err error) bool {
	fault, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return false
	}
	switch fault.Code() & 0xff { // the primary result code
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY:
		return true
	}
	return false
}

func sqliteDuplicate(err error) bool {
	fault, ok := errors.AsType[*sqlite.Error](err)
	return ok && (fault.Code() == sqlite3.SQLITE_CONSTRAINT_UNIQUE || fault.Code() == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY)
}
