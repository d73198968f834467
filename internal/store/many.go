package store

import (
	"context"
	"database/sql/driver"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgtype"
)

// rowsPerStatement bounds the arrays of one statement on PostgreSQL.
const rowsPerStatement = 1024

// Rows are values for the same columns of one table.
type Rows struct {
	Table   string
	Columns []string
	Values  [][]any // for each row, in the order of the columns
}

// rowByRow writes [Rows] with a statement for each.
type rowByRow struct{}

func (rowByRow) Insert(ctx context.Context, tx Querier, rows Rows) error {
	marks := new(Args).Add(make([]any, len(rows.Columns))...)
	return sendEach(ctx, tx, `INSERT INTO `+rows.Table+` (`+strings.Join(rows.Columns, ", ")+`) VALUES (`+marks+`)`, rows.Values)
}

func (rowByRow) Update(ctx context.Context, tx Querier, rows Rows) error {
	var args Args
	pairs := make([]string, len(rows.Columns))
	for i, name := range rows.Columns {
		pairs[i] = name + " = " + args.Add(nil)
	}
	return sendEach(ctx, tx, `UPDATE `+rows.Table+` SET `+strings.Join(pairs[1:], ", ")+` WHERE `+pairs[0], rows.Values)
}

func sendEach(ctx context.Context, tx Querier, statement string, values [][]any) error {
	for _, row := range values {
		if err := Send(ctx, tx, statement, row...); err != nil {
			return err
		}
	}
	return nil
}

// byColumn writes [Rows] on PostgreSQL, as one array for each column. To begin a statement there
// costs more than to write a row, above all on a table that has many indexes.
type byColumn struct{}

func (byColumn) Insert(ctx context.Context, tx Querier, rows Rows) error {
	if len(rows.Values) == 1 {
		return rowByRow{}.Insert(ctx, tx, rows)
	}
	return sendArrays(ctx, tx, rows, func(source string, values []string) string {
		return `INSERT INTO ` + rows.Table + ` (` + strings.Join(rows.Columns, ", ") + `) SELECT ` + strings.Join(values, ", ") + ` FROM ` + source
	})
}

func (byColumn) Update(ctx context.Context, tx Querier, rows Rows) error {
	if len(rows.Values) == 1 {
		return rowByRow{}.Update(ctx, tx, rows)
	}
	return sendArrays(ctx, tx, rows, func(source string, values []string) string {
		pairs := make([]string, len(values))
		for i, name := range rows.Columns {
			pairs[i] = name + " = " + values[i]
		}
		// The first array, $1, has the keys. Naming it again keeps any plan from reading all of the table.
		where := `t.` + pairs[0] + ` AND t.` + rows.Columns[0] + ` = ANY ($1)`
		return `UPDATE ` + rows.Table + ` t SET ` + strings.Join(pairs[1:], ", ") + ` FROM ` + source + ` WHERE ` + where
	})
}

// sendArrays gives statement a table to select from, and an expression for each column's value in it.
func sendArrays(ctx context.Context, tx Querier, rows Rows, statement func(source string, values []string) string) error {
	for page := range slices.Chunk(rows.Values, rowsPerStatement) {
		var args Args
		var arrays, names, values []string
		for i, name := range rows.Columns {
			column, sqlType, err := arrayOf(page, i)
			if err != nil {
				return fmt.Errorf("column %s: %w", name, err)
			}
			if sqlType == "" {
				values = append(values, "NULL")
				continue
			}
			arrays = append(arrays, args.Add(column)+"::"+sqlType+"[]")
			names = append(names, name)
			values = append(values, "given."+name)
		}
		source := `unnest(` + strings.Join(arrays, ", ") + `) given (` + strings.Join(names, ", ") + `)`
		if err := Send(ctx, tx, statement(source, values), args...); err != nil {
			return err
		}
	}
	return nil
}

// arrayOf returns the values at one place in each row, and their type, which is empty if all are NULL.
func arrayOf(rows [][]any, place int) (column pgtype.ArrayGetter, sqlType string, err error) {
	values := make([]any, len(rows))
	var sample any
	for i, row := range rows {
		values[i], err = driver.DefaultParameterConverter.ConvertValue(row[place])
		if err != nil {
			return nil, "", err
		}
		if values[i] != nil {
			sample = values[i]
		}
	}
	switch sample.(type) {
	case nil:
		return nil, "", nil
	case string:
		return typed[string](values), "text", nil
	case []byte:
		return typed[[]byte](values), "bytea", nil
	case int64:
		return typed[int64](values), "bigint", nil
	case float64:
		return typed[float64](values), "double precision", nil
	case bool:
		return typed[bool](values), "boolean", nil
	}
	return nil, "", fmt.Errorf("a %T cannot be stored", sample)
}

// typed returns an array that pgx can send even where it may not ask the server for the type, as through some poolers.
func typed[T any](values []any) pgtype.FlatArray[*T] {
	array := make(pgtype.FlatArray[*T], len(values))
	for i, value := range values {
		if value != nil {
			array[i] = new(value.(T))
		}
	}
	return array
}
