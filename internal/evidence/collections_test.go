package evidence

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func (s *space) quoted(req api.BriefRequest) (texts []string) {
	for _, p := range s.compile(req).Passages {
		texts = append(texts, p.Text)
	}
	return texts
}

func TestCollectionHasTheNewestTextOfEachSource(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		docs, drafts := s.under("docs"), s.under("drafts")
		first := docs.accept(file("notes", "Port 1.", 1))
		saved := testkit.Must(s.save("key", askOf("docs", "port")))
		docs.accept(file("notes", "Port 3.", 3))
		docs.accept(file("notes", "Port 2.", 2))
		drafts.accept(file("notes", "Port 4.", 4))
		same(t, "a file that was sent again", s.quoted(askOf(" DOCS ", "port")), "[Port 3.]")
		same(t, "the workspace", s.quoted(askOf("", "port")), "[Port 4.]")
		same(t, "its first request", s.quoted(ask("port", first)), "[Port 1.]")
		same(t, "the saved brief", encode(s.read(saved.ID).Brief), encode(saved.Brief))

		docs.accept(page(guide, "Gull 1.", 1))
		s.accept(page(guide, "Gull 2.", 2))
		drafts.accept(page(guide, "Gull 0.", 0))
		same(t, "a page, whoever fetched it", [][]string{s.quoted(askOf("docs", "gull")), s.quoted(askOf("drafts", "gull"))}, "[[Gull 2.] [Gull 2.]]")
	})
}

func TestCollectionHasNoLimitOfTen(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		var ids []string
		for n := range 12 {
			ids = append(ids, s.under("docs", "0123abcd").accept(file(fmt.Sprint(n), fmt.Sprintf("Buoy %d is red.", 100+n), 0)))
		}
		b := s.compile(askOf("docs", "111"))
		same(t, "the brief", []any{b.Collection, b.Readiness, b.RequestID, b.RequestIDs, b.Passages[0].Text}, []any{"docs", "ready", ids[11], ids[11:], "Buoy 111 is red."})
		same(t, "all that matches", len(s.compile(askOf("docs", "buoy")).Documents), 12)

		other := s.accept(file("other", "Buoy 99 is green.", 0))
		b = s.compile(ask("buoy", other, "0123ABCD", ids[0]))
		same(t, "a job with requests", []any{len(b.Passages), len(b.RequestIDs), b.RequestIDs[:2]}, []any{13, 13, []string{other, ids[0]}})

		b = s.compile(askOf("docs", "foghorn"))
		same(t, "no match", []any{b.Readiness, len(b.RequestIDs), len(b.Gaps)}, "[partial 1 1]")
	})
}

func TestCollectionOfTracks(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		s.under("songs").accept(track(1, "shared")...)
		s.under("songs").accept(track(2, "shared")...)
		s.under("songs", "pages").accept(page(guide, manual, 0))
		b := s.compile(api.BriefRequest{Collection: "songs", Purpose: api.PurposePlaylistPitch})
		same(t, "tracks", []any{len(b.RequestIDs), len(b.Documents)}, "[2 5]")
		has(t, s.compile(api.BriefRequest{Collection: "pages", Purpose: api.PurposePlaylistPitch}).Guidance, "use purpose research")
	})
}

func TestEmptyCollectionIsRefused(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		s.neighbour().under("theirs").accept(page(guide, manual, 0))
		s.under("gone").accept(page(guide, manual, 0))
		s.withdraw(guide)
		for _, name := range []string{"theirs", "gone", "never", ""} {
			_, err := Compile(t.Context(), s.db, s.id, askOf(name, "port"))
			same(t, name, api.CodeOf(err), api.CodeNotFound)
		}
	})
}

func TestLongPromptIsAskedByItsEnds(t *testing.T) {
	s := open(t, "")
	s.under("docs").accept(page(guide, manual, 0))
	text := testkit.Must(ForPrompts{s.db}.Compile(t.Context(), s.id, "docs", "Backups? "+strings.Repeat("é ", maxQuestion)+" Proxies?"))
	has(t, text, "every night")
	has(t, text, "upstreamProxy")
}

func TestAPromptIsToldOfGaps(t *testing.T) {
	s := open(t, "")
	part := page(guide, manual, 0)
	part.Coverage = api.CoveragePartial
	s.under("part").accept(part)
	s.under("whole").accept(file("notes", "Port 1.", 0))
	has(t, testkit.Must(ForPrompts{s.db}.Compile(t.Context(), s.id, "part", "Backups?")), "- The evidence covers only part")
	same(t, "gaps in a whole collection", strings.Contains(testkit.Must(ForPrompts{s.db}.Compile(t.Context(), s.id, "whole", "Port?")), "Gaps"), false)

	cancelled := api.BriefGap{Reason: job{shortID: "0123abcd", status: api.Cancelled}.fellShort()}
	has(t, asData(api.Brief{Purpose: api.PurposeResearch, Gaps: []api.BriefGap{cancelled}}), "its status is cancelled")
}

func TestAPageThatIsGoneLeavesItsCollection(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		s.under("docs", "other").accept(page(guide, "Gull 1.", 1))
		s.under("docs").accept(file("notes", "Gull 2.", 1))
		leave := func(found int) []string {
			err := s.db.Write(t.Context(), func(ctx context.Context, tx *sql.Tx) error {
				if err := SaveVisit(ctx, tx, s.id, guide, []byte("{}")); err != nil {
					return err
				}
				return Leave(ctx, tx, s.id, guide, minute(found), "docs")
			})
			same(t, "the error", err, nil)
			return testkit.Must(CrawledPages(t.Context(), s.db.Reader(), s.id, guide, []string{"docs"}))
		}
		same(t, "gone before it was fetched", leave(0), []string{guide})
		same(t, "gone since", leave(2), "[]")
		same(t, "what is left", [][]string{s.quoted(askOf("docs", "gull")), s.quoted(askOf("", "gull")), s.quoted(askOf("other", "gull"))}, "[[Gull 2.] [Gull 2.] [Gull 1.]]")
	})
}

func TestScriptsCollectionIsJudgedByItsIngests(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		s.under("docs").accept(file("notes", "Port 1.", 0))
		const others = "conversation, project, region, input_hash, given_key, pin, created_by, requested_by, remote_work, thread, claim, holder, " +
			"timeout_s, detach, attempts, updated_at, late, output_bytes, delivery, queue_order, job_id"
		for n, step := range []struct{ id, name, parent, kind, title, status, want string }{
			{"script", "docs", "", "command", "", "running", ""},
			{"first", "", "script", "context", "a", "completed", ""},
			{"inner", "", "script", "command", "", "failed", ""},
			{"failed", "", "inner", "crawl", "b", "failed", "Task failed did not ingest"},
			{"other", "", "script", "context", "c", "completed", "Task failed did not ingest"},
			{"mended", "", "script", "crawl", "b", "completed", ""},
			{"group", "", "script", "group", "", "running", ""},
			{"live", "", "group", "sources", "d", "running", "Task live has not finished"},
			{"idle", "docs", "", "command", "", "completed", "Task live has not finished"},
			{"newer", "docs", "", "context", "e", "completed", ""},
		} {
			finished := new(n)
			if step.status == "running" {
				finished = nil
			}
			testkit.Must(s.db.Pool().ExecContext(t.Context(), `INSERT INTO tasks (id, short_id, workspace_id, name, parent_id, kind, title, status, created_at, finished_at, `+
				others+`) VALUES ($1, $1, $2, $3, $4, $5, $6, $7, $8, $9`+strings.Repeat(", '0'", len(strings.Fields(others)))+`)`,
				step.id, s.id, step.name, step.parent, step.kind, step.title, step.status, n, finished))
			b := s.compile(askOf("docs", "port"))
			same(t, "ready after "+step.id, b.Readiness == api.ReadinessReady, step.want == "")
			has(t, encode(b.Gaps), step.want)
		}
	})
}
