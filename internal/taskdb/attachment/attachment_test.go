package attachment

import (
	"bytes"
	"context"
	"crypto/rand"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/emptydb"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

const taskID = "task"

// fixture is a database with one task, which counts its bulk writes.
type fixture struct {
	store.DB

	t     *testing.T
	steps int
}

func (f *fixture) WriteBulk(ctx context.Context, fn store.TxFunc) error {
	f.steps++
	return f.DB.WriteBulk(ctx, fn)
}

func eachDatabase(t *testing.T, test func(t *testing.T, f *fixture)) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		f := &fixture{t: t, DB: emptydb.Open(t, url, filepath.Join(t.TempDir(), "db"))}
		defer f.Close()
		required := "workspace_id, short_id, kind, title, conversation, project, region, input_hash, given_key, pin, " +
			"created_by, status, requested_by, remote_work, thread, claim, holder, " +
			"timeout_s, detach, created_at, attempts, updated_at, late, output_bytes, delivery, queue_order, job_id"
		zeros := strings.Repeat(", '0'", len(strings.Fields(required)))
		f.exec(`INSERT INTO tasks (id, ` + required + `) VALUES ('` + taskID + `'` + zeros + `)`)
		test(t, f)
	})
}

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) exec(statement string) {
	f.t.Helper()
	f.must(f.Write(f.t.Context(), func(ctx context.Context, tx *sql.Tx) error { return store.Send(ctx, tx, statement) }))
}

func (f *fixture) stage() *Upload {
	data := make([]byte, 2*store.BulkBytes+1)
	rand.Read(data)
	u := New("workspace", data)
	f.must(u.Stage(f.t.Context(), f))
	return u
}

func (f *fixture) attach(u *Upload) error {
	return f.Write(f.t.Context(), func(ctx context.Context, tx *sql.Tx) error { return u.Attach(ctx, tx, taskID) })
}

// wantRows deletes what is unused, and counts the attachments and chunks that are left.
func (f *fixture) wantRows(when string, want int) {
	f.t.Helper()
	f.must(DeleteUnused(f.t.Context(), f))
	got := testkit.Must(store.Column[int](f.t.Context(), f.Reader(), `SELECT (SELECT count(*) FROM attachments) + (SELECT count(*) FROM attachment_chunks)`))[0]
	if got != want {
		f.t.Errorf("%s: %d rows, want %d", when, got, want)
	}
}

func TestLargeAttachmentIsStoredAndDeletedInSteps(t *testing.T) {
	eachDatabase(t, func(t *testing.T, f *fixture) {
		u := f.stage()
		f.wantRows("while it waits for its task", 4)
		f.must(f.attach(u))
		f.must(u.Abandon(t.Context(), f))
		f.wantRows("while its task has it", 4)
		if !bytes.Equal(testkit.Must(Read(t.Context(), f.Reader(), taskID)), u.data) {
			t.Error("it differs when it is read")
		}
		f.must(f.Write(t.Context(), func(ctx context.Context, tx *sql.Tx) error {
			_, _, err := Detach(ctx, tx, taskID)
			return err
		}))
		f.wantRows("afterwards", 0)
		if f.steps != 6 {
			t.Errorf("it took %d steps, want 3 each way", f.steps)
		}
	})
}

func TestNoAttachmentIsLeftForGood(t *testing.T) {
	eachDatabase(t, func(t *testing.T, f *fixture) {
		f.must(f.stage().Abandon(t.Context(), f))
		f.wantRows("after a refusal", 0)

		expired := f.stage()
		f.exec(`UPDATE attachments SET expires_at = 1`)
		f.wantRows("after a crash", 0)
		if err := f.attach(expired); api.CodeOf(err) != api.CodeUnavailable {
			t.Errorf("attaching what has expired: %v", err)
		}

		f.must(f.attach(f.stage()))
		f.exec(`DELETE FROM tasks`)
		f.wantRows("after a prune", 0)
	})
}
