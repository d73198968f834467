package store

import (
	"context"
	"database/sql"
	"net/url"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestPostgresOpensInAnyEncoding(t *testing.T) {
	t.Parallel()
	for _, encoding := range []string{"SQL_ASCII", "LATIN1"} {
		t.Run(encoding, func(t *testing.T) {
			t.Parallel()
			address := testkit.Postgres(t)
			name := strings.TrimPrefix(testkit.Must(url.Parse(address)).Path, "/")
			testkit.Administer(t, "DROP DATABASE "+name)
			testkit.Administer(t, "CREATE DATABASE "+name+" TEMPLATE template0 LOCALE 'C' ENCODING '"+encoding+"'")
			db := open(t, address)
			const text = "café"
			err := db.Write(t.Context(), func(ctx context.Context, tx *sql.Tx) error { return addNode(ctx, tx, text) })
			if err != nil {
				t.Fatal(err)
			}
			if got := testkit.Must(Column[string](t.Context(), db.Reader(), `SELECT id FROM nodes`))[0]; got != text {
				t.Errorf("stored %q, and read %q", text, got)
			}
		})
	}
}
