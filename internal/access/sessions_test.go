package access

import (
	"context"
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/emptydb"
)

func TestSessionsEndAndDoNotPileUp(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, databaseURL string) {
		db := emptydb.Open(t, databaseURL, filepath.Join(t.TempDir(), "db"))
		defer db.Close()
		err := db.Write(t.Context(), func(ctx context.Context, tx *sql.Tx) error {
			now := time.Now()
			newKey := func() string { return testkit.Must(CreateKey(ctx, tx, api.KeyRequest{Account: "first"}, now)).Key.ID }
			begin := func(key string) string {
				now = now.Add(time.Second)
				return testkit.Must(BeginSession(ctx, tx, key, now, now.Add(time.Hour)))
			}
			expect := func(when, secret string, open bool, rows int) {
				_, refusal := Resume(ctx, tx, secret, now)
				var stored int
				err := tx.QueryRowContext(ctx, `SELECT count(*) FROM sessions`).Scan(&stored)
				if (refusal == nil) != open || stored != rows || err != nil {
					t.Errorf("%s: the refusal is %v, with %d rows (%v)", when, refusal, stored, err)
				}
			}

			key, other := newKey(), newKey()
			oldest, others := begin(key), begin(other)
			for range maxSessions {
				begin(key)
			}
			expect("after too many with one key", oldest, false, maxSessions+1)
			expect("with another key", others, true, maxSessions+1)

			now = now.Add(time.Hour)
			expect("after its time", others, false, maxSessions+1)
			revoked := begin(other)
			expect("at the next sign-in", revoked, true, 1)

			testkit.Must(Revoke(ctx, tx, other, now))
			expect("after its key is revoked", revoked, false, 1)
			last := begin(key)
			c := testkit.Must(Resume(ctx, tx, last, now))
			err := c.EndSession(ctx, tx)
			expect("after signing out", last, false, 0)
			if api.CodeOf(c.Recheck(ctx, tx)) != api.CodeUnauthenticated {
				t.Error("a wait outlasts its session")
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}
