package taskdb

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

// heldWrites are writes of one workspace, each of which stays in its batch until it is let go.
type heldWrites struct {
	t     *testing.T
	db    *DB
	begun chan struct{}
	letGo chan struct{}
	ended chan error
}

func newHeldWrites(t *testing.T) *heldWrites {
	t.Parallel()
	sql := testkit.Must(store.Open(t.Context(), testkit.Postgres(t), filepath.Join(t.TempDir(), "db")))
	t.Cleanup(func() { _ = sql.Close() })
	return &heldWrites{t: t, db: New(sql, "node"), begun: make(chan struct{}, 100), letGo: make(chan struct{}), ended: make(chan error, 100)}
}

func (h *heldWrites) add(count int) {
	for range count {
		go func() {
			h.ended <- h.db.WriteTask(h.t.Context(), &TaskWrite{Workspace: "w", Apply: func(context.Context, *Tx, *Row) (*Row, error) {
				h.begun <- struct{}{}
				<-h.letGo
				return nil, nil
			}})
		}()
	}
}

func (h *heldWrites) storersOnceWaiting(count int) int {
	testkit.Until(h.t, "the writes wait", func() bool { return h.db.WritesWaiting("w") == count })
	h.db.batches.mu.Lock()
	defer h.db.batches.mu.Unlock()
	return h.db.batches.backlogs["w"].storers
}

func TestSecondBatchBeginsOnceManyWritesWait(t *testing.T) {
	h := newHeldWrites(t)
	h.add(1)
	testkit.Receive(t, "the first batch", h.begun)
	h.add(manyWaiting - 1)
	testkit.Equal(t, "storers while a few wait", h.storersOnceWaiting(manyWaiting-1), 1)
	h.add(1)
	testkit.Receive(t, "the second batch", h.begun)
	h.add(2 * manyWaiting)
	testkit.Equal(t, "storers however many wait", h.storersOnceWaiting(2*manyWaiting), 2)

	close(h.letGo)
	for range 1 + 3*manyWaiting {
		testkit.Equal(t, "a write's error", testkit.Receive(t, "a write's end", h.ended), nil)
	}
	testkit.Until(t, "both storers have ended", func() bool {
		h.db.batches.mu.Lock()
		defer h.db.batches.mu.Unlock()
		return len(h.db.batches.backlogs) == 0
	})
}

func TestBatchesThatChangeJobsDoNotRunSideBySide(t *testing.T) {
	b := batches{backlogs: map[string]*backlog{}, running: make(chan struct{}, 2)}
	for range manyWaiting {
		b.add(&TaskWrite{Workspace: "w"})
	}
	testkit.Equal(t, "one storer is needed", b.endBatch("w", true), false)
	testkit.Equal(t, "the other is needed", b.endBatch("w", true), true)
	testkit.Equal(t, "a further write starts one", b.add(&TaskWrite{Workspace: "w"}), false)
}
