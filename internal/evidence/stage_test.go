package evidence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

// largeText takes three steps to store, and no two of its chunks are alike.
func largeText() string {
	var text strings.Builder
	for i := 0; text.Len() < 2*store.BulkBytes+1000; i++ {
		fmt.Fprintf(&text, "Line %d. ", i)
	}
	return text.String()
}

var errCrash = errors.New("the daemon went away")

// crashing is a database that takes only so many bulk writes.
type crashing struct {
	store.DB

	left int
}

func (db *crashing) WriteBulk(ctx context.Context, fn store.TxFunc) error {
	if db.left == 0 {
		return errCrash
	}
	db.left--
	return db.DB.WriteBulk(ctx, fn)
}

// textWatcher counts the statements that write text, or its index.
type textWatcher struct {
	store.Querier

	writes int
}

func (w *textWatcher) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	w.writes += strings.Count(query, "source_text") + strings.Count(query, "index_")
	return w.Querier.ExecContext(ctx, query, args...)
}

func (s *space) prepare(text string) *Findings {
	return testkit.Must(Prepare(Request{Workspace: s.id, ID: uuid.NewString(), Found: []Finding{page(guide, text, 0)}}))
}

func (s *space) must(err error) {
	s.tb.Helper()
	if err != nil {
		s.tb.Fatal(err)
	}
}

func (s *space) acceptWithoutWritingText(f *Findings) {
	s.tb.Helper()
	var watcher textWatcher
	s.must(s.db.Write(s.tb.Context(), func(ctx context.Context, tx *sql.Tx) error {
		watcher.Querier = tx
		_, err := Accept(ctx, &watcher, f)
		return err
	}))
	same(s.tb, "chunks written by the last transaction", watcher.writes, 0)
}

const countRows = `SELECT (SELECT count(*) FROM sources) || ' ' || (SELECT count(*) FROM source_versions) || ' ' || (SELECT count(*) FROM source_text)`

func TestLargeTextIsStoredInStepsAndAppearsAtOnce(t *testing.T) {
	testkit.Slow(t, "stores and indexes megabytes")
	eachDatabase(t, func(t *testing.T, s *space) {
		text := largeText()
		first, twin := s.prepare(text), s.prepare(text)
		if err := Stage(t.Context(), &crashing{s.db, 1}, first, "first"); !errors.Is(err, errCrash) {
			t.Fatalf("it was stored in one step: %v", err)
		}
		if err := Stage(t.Context(), &crashing{s.db, 3}, first, "first"); !errors.Is(err, errCrash) {
			t.Fatalf("it was indexed in one step: %v", err)
		}
		s.must(Stage(t.Context(), s.db, first, "first"))
		s.must(Stage(t.Context(), s.db, twin, "twin"))
		same(t, "sources while it is staged", len(s.sources()), 0)
		if _, err := Text(t.Context(), s.db.Reader(), s.id, first.byDocument[0].stagedID, api.SourceTextRequest{}); api.CodeOf(err) != api.CodeNotFound {
			t.Errorf("reading staged text: %v", err)
		}

		s.acceptWithoutWritingText(first)
		s.acceptWithoutWritingText(twin)
		s.must(DeleteAbandoned(t.Context(), s.db))
		same(t, "sources, versions and chunks", s.column(countRows), "1 1 33")
		stored := testkit.Must(io.ReadAll(&textReader{ctx: t.Context(), q: s.db.Reader(), versionID: s.column(`SELECT id FROM source_versions`), size: int64(len(text))}))
		if string(stored) != text {
			t.Error("the stored text differs")
		}
		same(t, "versions without an index", s.column(`SELECT count(*) FROM source_versions WHERE NOT indexed`), 0)
		has(t, s.compile(askOf("", "150000")).Text, "Line 150000.")

		unchanged := s.prepare(text)
		s.must(Stage(t.Context(), &crashing{s.db, 0}, unchanged, "unchanged"))
		s.acceptWithoutWritingText(unchanged)
	})
}

func TestHalfStagedTextIsDeleted(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		for steps, stored := range map[int]string{2: "1 1 32", 4: "1 1 33"} {
			_ = Stage(t.Context(), &crashing{s.db, steps}, s.prepare(largeText()), "lost")
			same(t, "after the crash", s.column(countRows), stored)
			s.must(DeleteAbandoned(t.Context(), s.db))
			same(t, "afterwards", []string{s.column(countRows), s.column(countIndexRows)}, "[0 0 0 0 0 0 0]")
		}
	})
}

func TestWithdrawalThatWasCutShortIsFinished(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		s.accept(page(guide, largeText(), 0), file("kept", "This stays.", 0))
		if _, err := Withdraw(t.Context(), &crashing{s.db, 1}, s.id, guide); !errors.Is(err, errCrash) {
			t.Fatalf("it was deleted in one step: %v", err)
		}
		s.must(FinishWithdrawals(t.Context(), s.db))
		same(t, "sources, versions and chunks", s.column(countRows), "2 2 1")
	})
}
