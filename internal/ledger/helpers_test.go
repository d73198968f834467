package ledger

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/emptydb"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

// books is a new database with one workspace. Its clock gains a second with each write.
type books struct {
	*testing.T

	db        store.DB
	workspace string
	now       time.Time
}

func eachDatabase(t *testing.T, test func(b *books)) {
	t.Helper()
	testkit.EachDatabase(t, func(t *testing.T, databaseURL string) {
		db := emptydb.Open(t, databaseURL, filepath.Join(t.TempDir(), "db"))
		defer db.Close()
		test(&books{T: t, db: db, workspace: testkit.Must(access.Local(t.Context(), db)).Workspace, now: time.Now()})
	})
}

func (b *books) write(change func(ctx context.Context, tx *sql.Tx) error) {
	b.Helper()
	b.now = b.now.Add(time.Second)
	if err := b.db.Write(b.Context(), change); err != nil {
		b.Fatal(err)
	}
}

func (b *books) task(id string) *api.Task {
	return &api.Task{ID: id, WorkspaceID: b.workspace, Attempts: 1}
}

func (b *books) begin(taskID, callID, model string) {
	b.Helper()
	b.write(func(ctx context.Context, tx *sql.Tx) error {
		return Begin(ctx, tx, b.task(taskID), Call{ID: callID, Provider: "provider", Model: model, Via: api.ViaDirect}, b.now)
	})
}

func (b *books) end(taskID string, o Outcome) {
	b.Helper()
	b.write(func(ctx context.Context, tx *sql.Tx) error {
		return errors.Join(End(ctx, tx, b.task(taskID), o, b.now), Charge(ctx, tx, o))
	})
}

// paid is the outcome of a call of 10 tokens in and 20 out.
func paid(callID string, cost int64) Outcome {
	return Outcome{CallID: callID, InputTokens: new(int64(10)), OutputTokens: new(int64(20)), Cost: &cost}
}
