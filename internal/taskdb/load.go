package taskdb

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"slices"
	"sync"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// scanner reads the rows of one query. Its targets are made once, since there are many.
type scanner struct {
	row     Row
	targets []any
	// changing holds the fields that a save can change, and stored what the table has in those that are not plain values.
	changing, stored []any
}

func newScanner() *scanner {
	s := new(scanner)
	s.changing = fields(s.row.changing())
	s.stored = make([]any, len(s.changing))
	s.targets = slices.Grow(fields(s.row.fixed()), len(s.changing)+1)
	for i, field := range s.changing {
		if encoded, ok := field.(sql.Scanner); ok {
			field = copying{encoded, &s.stored[i]}
		}
		s.targets = append(s.targets, field)
	}
	s.targets = append(s.targets, (*[]byte)(&s.row.Input))
	return s
}

// scan reads the current row. If it may change, it also remembers how the row is stored.
func (s *scanner) scan(rows *sql.Rows, mayChange bool) (*Row, error) {
	s.row = Row{}
	err := rows.Scan(s.targets...)
	r := new(s.row)
	if !mayChange {
		return r, err
	}
	r.remember()
	r.stored = slices.Clone(s.stored)
	for i := 0; i < len(s.changing) && err == nil; i++ {
		if _, copied := s.changing[i].(sql.Scanner); !copied {
			r.stored[i], err = driver.DefaultParameterConverter.ConvertValue(s.changing[i])
		}
	}
	return r, err
}

// copying keeps the value that it scans, which then need not be encoded again.
type copying struct {
	sql.Scanner

	to *any
}

func (c copying) Scan(value any) error {
	*c.to = value
	return c.Scanner.Scan(value)
}

// Each runs a query that starts with one of the ways to select tasks, and calls fn on every row.
// If q is a [Tx], the rows can be saved in it.
func Each(ctx context.Context, q store.Querier, fn func(*Row) error, query string, args ...any) error {
	_, mayChange := q.(*Tx)
	scanner := sync.OnceValue(newScanner)
	return store.Each(ctx, q, func(rows *sql.Rows) error {
		r, err := scanner().scan(rows, mayChange)
		if err != nil {
			return err
		}
		return fn(r)
	}, query, args...)
}

// Load is [Each], and returns the rows.
func Load(ctx context.Context, q store.Querier, query string, args ...any) ([]*Row, error) {
	var all []*Row
	err := Each(ctx, q, func(r *Row) error {
		all = append(all, r)
		return nil
	}, query, args...)
	return all, err
}

// LoadByID returns those of up to PageSize tasks that there are, in the order of ids.
func LoadByID(ctx context.Context, q store.Querier, selection string, ids []string, lock string) ([]*Row, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	var args store.Args
	query := selection + `t.id IN ` + store.In(&args, ids) + lock
	rows, err := Load(ctx, q, query, args...)
	place := make(map[string]int, len(ids))
	for i, id := range ids {
		place[id] = i
	}
	slices.SortFunc(rows, func(a, b *Row) int { return place[a.ID] - place[b.ID] })
	return rows, err
}

// LoadOne is Load for one row, and returns nil if there is none.
func LoadOne(ctx context.Context, q store.Querier, query string, args ...any) (*Row, error) {
	all, err := Load(ctx, q, query, args...)
	if err != nil || len(all) == 0 {
		return nil, err
	}
	return all[0], nil
}

// Find loads the task that a caller named. Another workspace's task is not found.
func Find(ctx context.Context, q store.Querier, selection, workspace, name, lock string) (*Row, error) {
	ref, err := task.ParseRef(name)
	if err != nil {
		return nil, err
	}
	r, err := LoadOne(ctx, q, selection+named(ref)+lock, workspace, ref.Short())
	if err != nil {
		return nil, err
	}
	if r == nil || !ref.Names(&r.Task) {
		return nil, ref.NotFound()
	}
	return r, nil
}

// named selects the task of workspace $1 whose short id or name is $2. A name
// means the live task that has it, or else the newest that had it.
func named(ref task.Ref) string {
	if ref.IsID() {
		return `t.workspace_id = $1 AND t.short_id = $2`
	}
	return `t.id = coalesce(
		(SELECT task_id FROM exclusive_keys WHERE name = 'name:' || CAST($1 AS TEXT) || ':' || CAST($2 AS TEXT) AND live),
		(SELECT id FROM tasks WHERE workspace_id = $1 AND lower(name) = $2 AND name <> '' ORDER BY created_at DESC LIMIT 1))`
}
