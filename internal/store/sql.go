package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Each runs a query and calls fn on every row.
func Each(ctx context.Context, q Querier, fn func(*sql.Rows) error, query string, args ...any) error {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := fn(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Column runs a query of one column and returns its values.
func Column[T any](ctx context.Context, q Querier, query string, args ...any) ([]T, error) {
	var values []T
	err := Each(ctx, q, func(rows *sql.Rows) error {
		var value T
		err := rows.Scan(&value)
		values = append(values, value)
		return err
	}, query, args...)
	return values, err
}

// Affected returns how many rows a statement changed.
func Affected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// Args collects the arguments of a query that is put together from parts.
type Args []any

// Add appends values and returns their placeholders, separated by commas.
func (a *Args) Add(values ...any) string {
	marks := make([]string, len(values))
	for i, value := range values {
		*a = append(*a, value)
		marks[i] = "$" + strconv.Itoa(len(*a))
	}
	return strings.Join(marks, ", ")
}

// In appends values to args and returns a parenthesised list for IN. It repeats the
// last up to a power of two, so that there are few statements to keep prepared.
func In[T ~string | int64](args *Args, values []T) string {
	var boxed []any
	for i := 0; i < len(values) || i&(i-1) != 0; i++ {
		boxed = append(boxed, values[min(i, len(values)-1)])
	}
	return "(" + args.Add(boxed...) + ")"
}

// Field is both an argument and a scan target, so one list of fields serves
// for writing a row and for reading it.
type Field interface {
	driver.Valuer
	sql.Scanner
}

// Time stores a time as Unix microseconds.
func Time(t *time.Time) Field { return timeField{t} }

type timeField struct{ t *time.Time }

func (f timeField) Value() (driver.Value, error) { return f.t.UnixMicro(), nil }

func (f timeField) Scan(src any) error {
	micros, ok := src.(int64)
	if !ok {
		return fmt.Errorf("a time is stored as %T", src)
	}
	*f.t = time.UnixMicro(micros).UTC()
	return nil
}

// NullTime stores a time as [Time] does, and nil as NULL.
func NullTime(t **time.Time) Field { return nullTimeField{t} }

type nullTimeField struct{ t **time.Time }

func (f nullTimeField) Value() (driver.Value, error) {
	if *f.t == nil {
		return nil, nil
	}
	return Time(*f.t).Value()
}

func (f nullTimeField) Scan(src any) error {
	*f.t = nil
	if src == nil {
		return nil
	}
	*f.t = new(time.Time)
	return Time(*f.t).Scan(src)
}

// JSON stores what ptr points to as JSON text, and JSON's null as NULL.
func JSON(ptr any) Field { return jsonField{ptr} }

type jsonField struct{ ptr any }

func (f jsonField) Value() (_ driver.Value, err error) {
	var text []byte
	if raw, ok := f.ptr.(*json.RawMessage); ok { // Marshal would parse it again.
		text = *raw
	} else {
		text, err = json.Marshal(f.ptr)
	}
	if err != nil || len(text) == 0 || string(text) == "null" {
		return nil, err
	}
	return string(text), nil
}

func (f jsonField) Scan(src any) error {
	var text sql.Null[[]byte]
	if err := text.Scan(src); err != nil || !text.Valid {
		return err
	}
	if raw, ok := f.ptr.(*json.RawMessage); ok {
		*raw = text.V
		return nil
	}
	return json.Unmarshal(text.V, f.ptr)
}
