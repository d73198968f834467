package access

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/emptydb"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

// server is a new database, on which the socket's user has a workspace.
type server struct {
	*testing.T

	db    store.DB
	local Caller
}

func eachDatabase(t *testing.T, test func(s server)) {
	t.Helper()
	testkit.EachDatabase(t, func(t *testing.T, databaseURL string) {
		db := emptydb.Open(t, databaseURL, filepath.Join(t.TempDir(), "db"))
		defer db.Close()
		test(server{t, db, testkit.Must(Local(t.Context(), db))})
	})
}

// write makes a change in a transaction of its own, and returns its result.
func write[T any](s server, change func(context.Context, *sql.Tx) (T, error)) (result T, err error) {
	err = s.db.Write(s.Context(), func(ctx context.Context, tx *sql.Tx) (err error) {
		result, err = change(ctx, tx)
		return err
	})
	return result, err
}

func (s server) createKey(account string, allow ...string) (api.KeyReply, error) {
	return write(s, func(ctx context.Context, tx *sql.Tx) (api.KeyReply, error) {
		return CreateKey(ctx, tx, api.KeyRequest{Account: account, Allow: allow}, time.Now())
	})
}

func (s server) authenticate(key string) (Caller, error) {
	return Authenticate(s.Context(), s.db.Reader(), key)
}

// caller is an account that has come with a new key.
func (s server) caller(account string, allow ...string) Caller {
	return testkit.Must(s.authenticate(testkit.Must(s.createKey(account, allow...)).Secret))
}

func (s server) refused(what string, err error, want api.Code) {
	s.Helper()
	if api.CodeOf(err) != want {
		s.Errorf("%s: got %v, want the code %s", what, err, want)
	}
}
