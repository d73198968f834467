package evidence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestDocumentFollowsTheNewestFetch(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		first := s.accept(page(guide, "The port is 80.", 10))
		for _, step := range []struct {
			rule, text string
			fetched    int
			want       string
		}{
			{"unchanged content keeps the revision", "The port is 80.", 30, "The port is 80. revision 1 versions 1"},
			{"an older fetch loses to one that changed nothing", "The port is 81.", 20, "The port is 80. revision 1 versions 2"},
			{"an older fetch of the same content turns no clock back", "The port is 80.", 5, "The port is 80. revision 1 versions 2"},
			{"so a fetch between the two still loses", "The port is 81.", 25, "The port is 80. revision 1 versions 2"},
			{"a newer fetch wins", "The port is 82.", 40, "The port is 82. revision 2 versions 3"},
			{"content that returns reuses its version", "The port is 80.", 50, "The port is 80. revision 3 versions 3"},
		} {
			found := page(guide, step.text, step.fetched)
			found.Raw = fmt.Appendf(nil, "<p nonce=%d>", step.fetched)
			s.accept(found)
			b, source := s.compile(ask("port", first)), s.sources()[0]
			same(t, step.rule, fmt.Sprint(b.Passages[0].Text, " revision ", b.Documents[0].Version, " versions ", source.TotalVersions), step.want)
			same(t, "the newest version", source.Versions[0].ID, b.Passages[0].VersionID)
		}
		same(t, "results", s.column(`SELECT status FROM evidence_results ORDER BY retrieved_at`), "accepted stale stale accepted accepted")
		v := s.sources()[0].Versions[0]
		same(t, "times", []any{v.RetrievedAt, v.LastRetrievedAt}, []any{minute(10), minute(50)})
	})
}

func TestAcceptReturnsSubjectsInOrderAndCanBeRepeated(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		catalog := about(1, api.TopicCatalogMetadata, "{}")
		catalog.Subject.Name = "gb-aaa-26-00001"
		found := append(track(1, "b", "a", "b"), catalog)
		findings := testkit.Must(Prepare(Request{Workspace: s.id, ID: uuid.NewString(), Found: found}))
		for range 2 {
			err := s.db.Write(t.Context(), func(ctx context.Context, tx *sql.Tx) error {
				ids, err := Accept(ctx, tx, findings)
				same(t, "subjects", ids, []string{found[0].Subject.ID(s.id), found[1].Subject.ID(s.id), found[2].Subject.ID(s.id), found[3].Subject.ID(s.id)})
				return err
			})
			same(t, "error", err, nil)
		}
		same(t, "revisions", s.column(`SELECT revision FROM evidence_documents`), "1 1 1 1 1")
		same(t, "raw replies", s.column(`SELECT DISTINCT raw FROM evidence_results`), `{"popularity":41}`)
	})
}

func TestProposalAndUnknownCoverageReachNoBrief(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		proposal, unknown := about(1, api.TopicSongSummary, "a proposal"), about(1, api.TopicArtistResearch, "unknown")
		proposal.EvidenceKind, unknown.Coverage = api.EvidenceCreativeProposal, api.CoverageUnknown
		id := s.accept(proposal, unknown)
		same(t, "documents", len(s.compile(pitch(id)).Documents), 0)
		same(t, "passages", len(s.compile(ask("unknown proposal", id)).Passages), 0)
		same(t, "results", s.column(`SELECT count(*) FROM evidence_results`), 2)
	})
}

func TestTrackThatChangesItsISRCIsAConflict(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		s.accept(track(1)...)
		changed := track(2, "a")
		changed[0].URL = track(1)[0].URL
		findings := testkit.Must(Prepare(Request{Workspace: s.id, ID: uuid.NewString(), Found: changed}))
		var refusal error
		same(t, "commit", s.db.Write(t.Context(), func(ctx context.Context, tx *sql.Tx) error {
			_, refusal = Accept(ctx, tx, findings)
			return nil
		}), nil)
		if failure, ok := errors.AsType[*api.Failure](refusal); !ok || failure.Code != api.FailIdentityConflict {
			t.Fatalf("got %v", refusal)
		}
		same(t, "sources", len(s.sources()), 2)

		has(t, refusal.Error(), "withdraw source "+s.withdraw(changed[0].URL).Source.ShortID)
		s.accept(changed...)
	})
}

func TestFilesThatShareATitle(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		first := s.accept(file("café.md", "The port is 80.", 1))
		saved := testkit.Must(s.save("k", ask("port", first)))
		s.accept(file("café.md", "The port is 80.", 2))
		same(t, "superseded by the same content", s.read(saved.ID).Superseded, false)

		second := s.accept(file(" cafe\u0301.md\n", "The port is 443.", 3))
		sources := s.sources()
		same(t, "sources, versions and URL", []any{len(sources), sources[0].TotalVersions, sources[0].URL}, "[1 2 <nil>]")
		same(t, "superseded by other content", s.read(saved.ID).Superseded, true)

		old, recent := s.compile(ask("port", first)), s.compile(ask("port", second))
		same(t, "answers", old.Passages[0].Text+recent.Passages[0].Text, "The port is 80.The port is 443.")
		same(t, "warnings", []bool{strings.Contains(old.Guidance, "since been sent"), strings.Contains(recent.Guidance, "since been sent")}, "[true false]")
		same(t, "both together", len(s.compile(ask("port", first, second)).Passages), 2)
		same(t, "withdrawn by title", s.withdraw("café.md").DocumentsEmptied, 2)
	})
}

func TestRacesNeitherFailNorDeadlock(t *testing.T) {
	testkit.Slow(t, "runs many races")
	eachDatabase(t, func(t *testing.T, s *space) {
		artists := []string{"a", "b", "c", "d"}
		for round := range 8 {
			s := s.neighbour() // Every row is new again.
			var racers sync.WaitGroup
			for n := range 8 {
				racers.Go(func() {
					found := append(track(n%2, artists...), page(guide, fmt.Sprint("Fetch ", n), n))
					for i := range found[:len(found)-1] {
						found[i].Text += fmt.Sprint(n)
					}
					found[2].URL += fmt.Sprint("/", n) // One document has many sources.
					rand.New(rand.NewPCG(uint64(round), uint64(n))).Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
					id, _, err := s.try(found...)
					if err == nil {
						_, err = Withdraw(t.Context(), once{s.db}, s.id, "https://open.spotify.com/artist/"+artists[1+n%3])
					}
					if err == nil {
						_, err = Save(t.Context(), once{s.db}, s.id, fmt.Sprint(n), pitch(id))
					}
					if err != nil && api.CodeOf(err) != api.CodeUnavailable {
						t.Error(err)
					}
				})
			}
			racers.Wait()
			same(t, "the newest fetch", s.compile(ask("fetch", s.accept(page(guide, "Fetch 0", 0)))).Passages[0].Text, "Fetch 7")
			same(t, "versions", testkit.Must(Source(t.Context(), s.db.Reader(), s.id, guide)).TotalVersions, 8)
		}
		same(t, "documents that rest on a withdrawn source", s.column(`SELECT d.id FROM evidence_documents d JOIN evidence_results r ON r.id = d.result_id
			JOIN source_versions v ON v.id = r.version_id JOIN sources s ON s.id = v.source_id WHERE s.withdrawn_at IS NOT NULL`), "")
	})
}

func TestPrepareRefusesWhatCannotBeCited(t *testing.T) {
	for want, spoil := range map[string]func(*Finding){
		"not UTF-8":           func(f *Finding) { f.Text = "\xff" },
		"nor a title":         func(f *Finding) { f.URL, f.Title = "", " \n" },
		"no subject":          func(f *Finding) { f.Subject = Subject{Kind: Artist} },
		"a coverage":          func(f *Finding) { f.Coverage = "" },
		"NUL":                 func(f *Finding) { f.URL += "\x00" },
		"2 cannot start at b": func(f *Finding) { f.PageStarts = []int{0, 1} },
		"3 cannot start at b": func(f *Finding) { f.PageStarts = []int{0, 3, 2} },
		"start at byte 9":     func(f *Finding) { f.PageStarts = []int{0, 9} },
	} {
		found := page(guide, "été", 0)
		spoil(&found)
		_, err := Prepare(Request{Workspace: "w", ID: "r", Found: []Finding{found}})
		has(t, fmt.Sprint(err), want)
	}
}

func TestResourceIDIsTheURLsUUID(t *testing.T) {
	// From Python: uuid.uuid5(uuid.NAMESPACE_URL, guide).
	same(t, "id", ResourceID(guide), "12435bc5-de75-5b1e-8ed6-4a5b4d890459")
}

// Stored rows are found again by these. If one changed, every source would be new to a later release.
func TestHashesAndIDsNeverChange(t *testing.T) {
	sent := file("notes", "one two", 1)
	sent.PageStarts = []int{0, 4}
	p := testkit.Must(Prepare(Request{Workspace: "w", ID: "r", Found: []Finding{sent}})).byDocument[0]
	same(t, "the version's hash", p.sha256, "eb9223f8c04c871e7d55ab06b8ee2336dcd79dcc7c2f33b8601054c666315e41")
	same(t, "a title's identity", p.identity, "d3e7d712f26e308bff49c6902c5911d25e90c91d0546a3b59ea42859a77bcd66")
	same(t, "a URL's identity", identity("https://example.com/", "notes"), "e29fee7917d95ae3dff092c24d8b2b047dbffa2e24d16595b6764c8f78cbc7bb")
	same(t, "the subject", p.subjectID, "900ebcc6-3a20-8421-b668-5166fb4df2bd")
	same(t, "the document", p.documentID, "da8d8e86-37d3-8009-87a3-48703038c67b")
}

func TestWorkspacesShareNothing(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		ctx, q, other := t.Context(), s.db.Reader(), s.neighbour()
		id, subjects, _ := s.try(append(track(1, "a"), page(guide, "The port is 80.", 9))...)
		source, saved := testkit.Must(Source(ctx, q, s.id, guide)), testkit.Must(s.save("k", pitch(id)))
		for what, call := range map[string]struct {
			name string
			do   func(name string) (any, error)
		}{
			"source":   {source.ID, func(name string) (any, error) { return Source(ctx, q, other.id, name) }},
			"withdraw": {source.ShortID, func(name string) (any, error) { return Withdraw(ctx, s.db, other.id, name) }},
			"by URL":   {guide, func(name string) (any, error) { return Withdraw(ctx, s.db, other.id, name) }},
			"text":     {source.Versions[0].ID, func(name string) (any, error) { return Text(ctx, q, other.id, name, api.SourceTextRequest{}) }},
			"brief":    {id, func(name string) (any, error) { return Compile(ctx, s.db, other.id, pitch(name)) }},
			"snapshot": {saved.ID, func(name string) (any, error) { return Read(ctx, q, other.id, name) }},
			"prompt": {saved.ID, func(name string) (any, error) {
				_, text, err := ForPrompts{s.db}.Saved(ctx, other.id, name)
				return text, err
			}},
		} {
			unknown := uuid.NewString()
			got, gotErr := call.do(call.name)
			want, wantErr := call.do(unknown)
			if gotErr == nil || encode(got) != encode(want) || api.CodeOf(gotErr) != api.CodeOf(wantErr) ||
				strings.ReplaceAll(gotErr.Error(), call.name, unknown) != wantErr.Error() {
				t.Errorf("%s: another workspace's gives %v, and an unknown one %v", what, gotErr, wantErr)
			}
		}
		same(t, "lists", len(other.sources())+len(testkit.Must(List(ctx, q, other.id, api.PageRequest{})).Snapshots), 0)

		theirs, theirSubjects, _ := other.try(append(track(1, "a"), page(guide, "The port is 443.", 1))...)
		same(t, "shared subjects", slices.ContainsFunc(subjects, func(id string) bool { return slices.Contains(theirSubjects, id) }), false)
		same(t, "their page", other.compile(ask("port", theirs)).Passages[0].Text, "The port is 443.")
		testkit.Must(other.save("k", pitch(theirs)))
		other.withdraw(guide)
		same(t, "our page", s.compile(ask("port", id)).Passages[0].Text, "The port is 80.")
	})
}
