package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

// CopyTimeout bounds the one transaction of a backup or a restore.
const CopyTimeout = 24 * time.Hour

// WriteBackup writes all that db holds at one instant to a new SQLite file, while
// it goes on being used. The file appears whole or not at all.
func WriteBackup(ctx context.Context, db DB, path string) (api.Backup, error) {
	if _, err := os.Lstat(path); err == nil {
		return api.Backup{}, refuse.Invalid("path", "%q exists, and is never overwritten; name a new file", path)
	}
	backup, err := newBackup(filepath.Dir(path), path)
	if err != nil {
		return api.Backup{}, refuse.Invalid("path", "cannot write in %q: %v", filepath.Dir(path), errors.Unwrap(err))
	}
	defer backup.Close()
	if err := backup.open(ctx); err != nil {
		return api.Backup{}, err
	}
	copyCtx, cancel := context.WithTimeout(ctx, CopyTimeout)
	defer cancel()
	err = db.Snapshot(ctx, func(from Querier) error {
		return backup.Write(copyCtx, func(_ context.Context, to *sql.Tx) error { return copyTables(copyCtx, backup.tables, from, to) })
	})
	if err == nil {
		err = errors.Join(backup.count(ctx), backup.DB.Close())
	}
	backup.DB = nil
	if err == nil {
		err = os.Rename(backup.file(), path)
	}
	return backup.Summary, err
}

// Backup is a working copy of a backup, in this release's schema.
type Backup struct {
	DB

	Summary api.Backup
	dir     string
	tables  []table
}

func newBackup(scratch, path string) (*Backup, error) {
	dir, err := os.MkdirTemp(scratch, ".longrein-backup-")
	return &Backup{dir: dir, Summary: api.Backup{Path: path}}, err
}

// OpenBackup copies the backup at path into the directory scratch, and opens the copy.
func OpenBackup(ctx context.Context, path, scratch string) (*Backup, error) {
	original, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer original.Close()
	if log, err := os.Stat(path + "-wal"); err == nil && log.Size() > 0 {
		return nil, fmt.Errorf(`%s is in use, or its daemon crashed: part of it is in %[1]s-wal. Make a backup with "longrein backup FILE" from its home`, path)
	}
	backup, err := newBackup(scratch, path)
	if err != nil {
		return nil, err
	}
	if err := backup.fill(ctx, original); err != nil {
		return nil, errors.Join(fmt.Errorf("%s cannot be read as a backup of longrein: %w", path, err), backup.Close())
	}
	return backup, nil
}

func (b *Backup) fill(ctx context.Context, original io.Reader) error {
	file, err := os.Create(b.file())
	if err != nil {
		return err
	}
	_, err = io.Copy(file, original)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if err := b.open(ctx); err != nil {
		return err
	}
	var keys int
	if err := b.Reader().QueryRowContext(ctx, `SELECT count(*) FROM signing_keys`).Scan(&keys); err != nil || keys == 0 {
		return errors.New("it holds none of longrein's data")
	}
	return b.count(ctx)
}

func (b *Backup) file() string { return filepath.Join(b.dir, "backup.db") }

// open lists the tables in the order of their creation, which foreign keys follow.
// River's are left out: its jobs are made again from the tasks.
func (b *Backup) open(ctx context.Context) error {
	db, err := openSQLite(ctx, b.file())
	if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "open "+b.file()+": ")) // Nobody knows the copy's path.
	}
	b.DB = db
	return Each(ctx, b.Reader(), func(rows *sql.Rows) error {
		var name, column, columnType string
		err := rows.Scan(&name, &column, &columnType)
		if len(b.tables) == 0 || b.tables[len(b.tables)-1].name != quoted(name) {
			b.tables = append(b.tables, table{name: quoted(name)})
		}
		t := &b.tables[len(b.tables)-1]
		t.columns, t.values = append(t.columns, quoted(column)), append(t.values, holderFor(columnType))
		return err
	}, `SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND t.name NOT LIKE 'river%' AND t.name <> $1 ORDER BY t.rowid, c.cid`, versionTable)
}

func (b *Backup) count(ctx context.Context) error {
	return b.Reader().QueryRowContext(ctx, `SELECT count(*), count(*) - count(finished_at), (SELECT count(*) FROM routines WHERE status = 'active') FROM tasks`).
		Scan(&b.Summary.Tasks, &b.Summary.Live, &b.Summary.Routines)
}

// CopyTo replaces all that a database holds with the backup.
func (b *Backup) CopyTo(ctx context.Context, to *sql.Tx) error {
	return copyTables(ctx, b.tables, b.Reader(), to)
}

// Close removes the working copy.
func (b *Backup) Close() (err error) {
	if b.DB != nil {
		err = b.DB.Close()
	}
	return errors.Join(err, os.RemoveAll(b.dir))
}

func copyTables(ctx context.Context, tables []table, from Querier, to *sql.Tx) error {
	for _, t := range slices.Backward(tables) {
		if _, err := to.ExecContext(ctx, `DELETE FROM `+t.name); err != nil {
			return err
		}
	}
	for _, t := range tables {
		columns := strings.Join(t.columns, ", ")
		insert := `INSERT INTO ` + t.name + ` (` + columns + `) VALUES (` + new(Args).Add(t.values...) + `)`
		err := Each(ctx, from, func(rows *sql.Rows) error {
			if err := rows.Scan(t.values...); err != nil {
				return err
			}
			_, err := to.ExecContext(ctx, insert, t.values...)
			return err
		}, `SELECT `+columns+` FROM `+t.name)
		if err != nil {
			return fmt.Errorf("copy %s: %w", t.name, err)
		}
	}
	return nil
}

// table is a table's quoted names, and a holder for each column of one row.
type table struct {
	name    string
	columns []string
	values  []any
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// holderFor returns a scan target that either database takes back as that type.
func holderFor(columnType string) any {
	switch columnType {
	case "BOOLEAN":
		return new(sql.Null[bool])
	case "BIGINT", "INTEGER":
		return new(sql.Null[int64])
	case "DOUBLE PRECISION":
		return new(sql.Null[float64])
	case "BYTEA":
		return new(sql.Null[[]byte])
	}
	return new(sql.Null[string])
}
