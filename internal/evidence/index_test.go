package evidence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"

	"github.com/longrein/longrein/internal/evidence/index"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

const countIndexRows = `SELECT (SELECT count(*) FROM index_segments) || ' ' || (SELECT count(*) FROM index_blocks) || ' ' ||
	(SELECT count(*) FROM index_parts) || ' ' || (SELECT count(*) FROM index_layouts)`

// ingest stores a finding by the steps that a context task takes.
func (s *space) ingest(found Finding) (id string) {
	ctx, id := s.tb.Context(), uuid.NewString()
	findings := testkit.Must(Prepare(Request{Workspace: s.id, ID: id, Found: []Finding{found}}))
	s.must(Stage(ctx, s.db, findings, id))
	testkit.Must(index.Merge(ctx, s.db, s.id))
	s.must(s.db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := Accept(ctx, tx, findings, s.collections...)
		return err
	}))
	return id
}

// addPages adds pages with words in common. Every third repeats the one before it.
func (s *space) addPages(from, to int) {
	for n := from; n < to; n++ {
		s.accept(page(fmt.Sprint(guide, n), prose(uint64(n-n%3/2), 1500), 0))
	}
}

var anyID = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)

// answer is a whole brief, but for its ids, which are random.
func (s *space) answer(collection string) string {
	return anyID.ReplaceAllString(encode(s.compile(within(6000, askOf(collection, "Which port does the harbour daemon listen on?")))), "ID")
}

func TestABriefDependsOnlyOnItsEvidence(t *testing.T) {
	alone := open(t, "")
	alone.under("docs").addPages(0, 12)
	want := alone.answer("docs")
	has(t, want, "## [3]")

	eachDatabase(t, func(t *testing.T, s *space) {
		s.under("docs").addPages(6, 12)
		s.under("other").addPages(12, 18)
		s.under("docs").addPages(0, 6)
		s.neighbour().under("docs").addPages(18, 20)
		same(t, "in any database and order, among other evidence", s.answer("docs"), want)

		var merges sync.WaitGroup
		for range 3 {
			merges.Go(func() {
				if err := index.MergeAll(t.Context(), s.db); err != nil {
					t.Error(err)
				}
			})
		}
		same(t, "during merges", s.answer("docs"), want)
		merges.Wait()
		same(t, "segments", s.column(`SELECT count(*) FROM index_segments`), 1+2)
		same(t, "after them", s.answer("docs"), want)

		s.withdraw(fmt.Sprint(guide, 14))
		same(t, "after a segment has lost a part", s.answer("docs"), want)
	})
}

func TestWithdrawnEvidenceLeavesTheIndex(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		const blockBytes = `SELECT sum(octet_length(data)) FROM index_blocks`
		others := open(t, "")
		for _, s := range []*space{s, others} {
			for n := range 8 {
				s.accept(file(fmt.Sprint(n), fmt.Sprint("Gull number ", n), 0))
			}
		}
		s.accept(file("secret", "The password is swordfish.", 0))
		s.must(errors.Join(index.MergeAll(t.Context(), s.db), index.MergeAll(t.Context(), others.db)))
		has(t, s.compile(askOf("", "password")).Text, "swordfish")

		s.withdraw("secret")
		has(t, s.compile(askOf("", "password")).Text, "No passage matches")
		same(t, "the index is as large as one that never had it", s.column(blockBytes), others.column(blockBytes))
		for n := range 8 {
			s.withdraw(fmt.Sprint(n))
		}
		same(t, "rows", s.column(countIndexRows), "0 0 0 0")
	})
}

func TestMergeThatWasCutShortLosesNothing(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		s.addPages(0, 9)
		want := s.answer("")
		for steps := range 3 {
			if err := index.MergeAll(t.Context(), &crashing{s.db, steps}); !errors.Is(err, errCrash) {
				t.Fatalf("it took only %d steps: %v", steps, err)
			}
			same(t, "the brief", s.answer(""), want)
		}
		s.exec(`UPDATE index_segments SET delete_at = 1 WHERE delete_at > 0`) // Their time has run out.
		s.must(FinishWithdrawals(t.Context(), s.db))
		same(t, "segments", s.column(`SELECT count(*) FROM index_segments`), 1)
		same(t, "the brief", s.answer(""), want)
	})
}

func (s *space) exec(statements ...string) {
	s.must(s.db.Write(s.tb.Context(), func(ctx context.Context, tx *sql.Tx) error {
		for _, statement := range statements {
			if err := store.Send(ctx, tx, statement); err != nil {
				return err
			}
		}
		return nil
	}))
}

func TestStoredTextGetsAnIndex(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		const lacking = `SELECT count(*) FROM source_versions WHERE NOT indexed`
		pdf := file("report.pdf", "Revenue rose.\n# The harbour daemon\nCosts fell.", 0)
		pdf.PageStarts = []int{0, 14}
		s.under("docs").accept(pdf, about(1, "harbour", "A topic counts as a heading."))
		s.addPages(0, 2)
		docs, all := s.answer("docs"), s.answer("")
		s.exec(`DELETE FROM index_parts`, `DELETE FROM index_layouts`, `DELETE FROM index_segments`, `UPDATE source_versions SET indexed = false`)

		same(t, "a brief that comes first", s.answer("docs"), docs)
		same(t, "what it did not need", s.column(lacking), 2)
		s.must(KeepIndex(t.Context(), s.db))
		same(t, "after the chore", s.column(lacking), 0)
		same(t, "a later brief", s.answer(""), all)
	})
}

func TestIndexGrowsNoFasterThanItsText(t *testing.T) {
	s := open(t, "")
	var text strings.Builder
	for level := 1; level <= 5; level++ {
		fmt.Fprintf(&text, "%s %s\n", strings.Repeat("#", level), strings.Join(strings.Fields(prose(uint64(level), 350)), " "))
	}
	text.WriteString(strings.Repeat("###### h\n", 3000))
	s.accept(page(guide, text.String(), 0))
	const stored = `(SELECT sum(octet_length(data)) FROM index_blocks) + (SELECT sum(octet_length(layout)) FROM index_layouts)`
	same(t, "under twelve times tiny passages with long headings", s.column(fmt.Sprintf(`SELECT %s < %d`, stored, 12*text.Len())), 1)
}
