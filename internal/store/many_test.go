package store

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"strconv"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestRowsReadBackAsTheyWereGiven(t *testing.T) { testkit.EachDatabase(t, rowsReadBack) }

func TestRowsNeedNoPreparedStatement(t *testing.T) {
	for _, mode := range []string{"exec", "simple_protocol"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			address := testkit.Must(url.Parse(testkit.Postgres(t)))
			query := address.Query()
			query.Set("default_query_exec_mode", mode)
			address.RawQuery = query.Encode()
			rowsReadBack(t, address.String())
		})
	}
}

func rowsReadBack(t *testing.T, databaseURL string) {
	db := open(t, databaseURL)
	testkit.Must(db.Pool().ExecContext(t.Context(),
		`CREATE TABLE things (id TEXT PRIMARY KEY, words TEXT, data BYTEA, whole INTEGER, part DOUBLE PRECISION, yes BOOLEAN, never BIGINT DEFAULT 7)`))
	columns := []string{"id", "words", "data", "whole", "part", "yes", "never"}
	given := map[string][]any{}
	// Every third row is NULL throughout. The others have what an array's own syntax would trip on.
	rowsOf := func(from, to, shift int) Rows {
		rows := Rows{Table: "things", Columns: columns}
		for i := from; i < to; i++ {
			id, n := strconv.Itoa(i), int64(i+shift)
			given[id] = []any{id, fmt.Sprint(`NULL,{"\é'`, n), []byte{0, byte(n), 0xff}, n, float64(n) / 4, n%2 == 0, nil}
			if n%3 == 0 {
				given[id] = []any{id, nil, nil, nil, nil, nil, nil}
			}
			rows.Values = append(rows.Values, given[id])
		}
		return rows
	}
	const many = rowsPerStatement + 10
	err := db.Write(t.Context(), func(ctx context.Context, tx *sql.Tx) error {
		for _, rows := range []Rows{rowsOf(0, 0, 0), rowsOf(0, 1, 1), rowsOf(1, many, 0)} {
			testkit.Must(0, db.Insert(ctx, tx, rows))
		}
		for _, rows := range []Rows{rowsOf(1, 2, 1), rowsOf(5, many-2, 1)} {
			testkit.Must(0, db.Update(ctx, tx, rows))
		}
		return nil
	})
	testkit.Equal(t, "the error", err, nil)

	stored := map[string][]any{}
	err = Each(t.Context(), db.Reader(), func(rows *sql.Rows) error {
		var id string
		var yes *bool
		row := make([]any, len(columns))
		err := rows.Scan(&id, &row[1], &row[2], &row[3], &row[4], &yes, &row[6])
		row[0] = id
		if yes != nil {
			row[5] = *yes
		}
		stored[id] = row
		return err
	}, `SELECT * FROM things`)
	testkit.Equal(t, "the error", err, nil)
	testkit.Equal(t, "the rows", stored, given)
}
