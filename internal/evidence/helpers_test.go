package evidence

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/emptydb"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

// space is one workspace of a test's database.
type space struct {
	tb testing.TB
	db store.DB
	id string
	// collections are those that its requests join.
	collections []string
}

func open(tb testing.TB, url string) *space {
	db := emptydb.Open(tb, url, filepath.Join(tb.TempDir(), "db"))
	tb.Cleanup(func() { _ = db.Close() })
	return &space{tb: tb, db: db, id: uuid.NewString()}
}

func eachDatabase(t *testing.T, test func(t *testing.T, s *space)) {
	testkit.EachDatabase(t, func(t *testing.T, url string) { test(t, open(t, url)) })
}

func (s *space) neighbour() *space { return &space{tb: s.tb, db: s.db, id: uuid.NewString()} }

func (s *space) under(collections ...string) *space {
	return &space{tb: s.tb, db: s.db, id: s.id, collections: collections}
}

// try accepts a new request. Its transaction is not one of [store.DB.Write], which
// would hide a deadlock by running it again.
func (s *space) try(found ...Finding) (id string, subjects []string, err error) {
	id = uuid.NewString()
	findings, err := Prepare(Request{Workspace: s.id, ID: id, Title: "a request", Found: found})
	if err != nil {
		return "", nil, err
	}
	err = once{s.db}.Write(s.tb.Context(), func(ctx context.Context, tx *sql.Tx) (err error) {
		subjects, err = Accept(ctx, tx, findings, s.collections...)
		return err
	})
	return id, subjects, err
}

// once is a database that runs each transaction only once.
type once struct{ store.DB }

func (db once) Write(ctx context.Context, fn store.TxFunc) error {
	tx, err := db.Pool().BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := fn(ctx, tx); err != nil {
		_ = tx.Rollback()
		return err
	}
	return tx.Commit()
}

func (s *space) accept(found ...Finding) string {
	s.tb.Helper()
	id, _, err := s.try(found...)
	if err != nil {
		s.tb.Fatal(err)
	}
	return id
}

// compile also checks what must hold of every brief.
func (s *space) compile(req api.BriefRequest) api.Brief {
	s.tb.Helper()
	b, err := Compile(s.tb.Context(), s.db, s.id, req)
	if err != nil {
		s.tb.Fatal(err)
	}
	budget := testkit.Must(normalise(req)).MaxCharacters
	if b.TextCharacters != length(b.Text) || b.TextCharacters > budget || jsonLength(b.Documents) > budget {
		s.tb.Errorf("with a budget of %d, text is %d (reported as %d) and documents %d", budget, length(b.Text), b.TextCharacters, jsonLength(b.Documents))
	}
	for _, p := range b.Passages {
		cited := testkit.Must(Text(s.tb.Context(), s.db.Reader(), s.id, p.VersionID, api.SourceTextRequest{Offset: p.StartByte, Limit: int(p.EndByte - p.StartByte)}))
		if cited.Text != p.Text {
			s.tb.Errorf("the passage is %q, and its citation leads to %q", p.Text, cited.Text)
		}
	}
	return b
}

func (s *space) sources() []api.Source {
	return testkit.Must(Sources(s.tb.Context(), s.db.Reader(), s.id, api.PageRequest{})).Sources
}

func (s *space) withdraw(name string) api.WithdrawReply {
	return testkit.Must(Withdraw(s.tb.Context(), s.db, s.id, name))
}

func (s *space) save(key string, req api.BriefRequest) (api.Snapshot, error) {
	return Save(s.tb.Context(), s.db, s.id, key, req)
}

func (s *space) read(id string) api.Snapshot {
	return testkit.Must(Read(s.tb.Context(), s.db.Reader(), s.id, id))
}

func (s *space) column(query string) string {
	return strings.Join(testkit.Must(store.Column[string](s.tb.Context(), s.db.Reader(), query)), " ")
}

func ask(question string, ids ...string) api.BriefRequest {
	return api.BriefRequest{RequestID: ids[0], AdditionalRequestIDs: ids[1:], Purpose: api.PurposeResearch, Question: question}
}

func askOf(collection, question string) api.BriefRequest {
	return api.BriefRequest{Collection: collection, All: collection == "", Purpose: api.PurposeResearch, Question: question}
}

func pitch(ids ...string) api.BriefRequest {
	return api.BriefRequest{RequestID: ids[0], AdditionalRequestIDs: ids[1:], Purpose: api.PurposePlaylistPitch}
}

func within(budget int, req api.BriefRequest) api.BriefRequest {
	req.MaxCharacters = budget
	return req
}

func minute(n int) time.Time { return time.Date(2026, 10, 12, 9, n, 0, 0, time.UTC) }

const guide = "https://example.com/guide"

func page(url, text string, fetched int) Finding {
	return Finding{
		Subject: Subject{Kind: Page}, Topic: api.TopicPageText, SourceKind: api.SourceWeb, URL: url, Title: "A page", Text: text,
		Coverage: api.CoverageFull, EvidenceKind: api.EvidenceObservation, RetrievedAt: minute(fetched),
	}
}

func file(title, text string, sent int) Finding {
	f := page("", text, sent)
	f.SourceKind, f.Title = api.SourceCustomer, title
	return f
}

func metadata(subject Subject, topic api.Topic, url, text string) Finding {
	return Finding{
		Subject: subject, Topic: topic, SourceKind: api.SourceProviderMetadata, URL: url, Title: subject.Name,
		Raw: []byte(`{"popularity":41}`), Text: text, Coverage: api.CoveragePartial, EvidenceKind: api.EvidenceObservation, RetrievedAt: minute(0),
	}
}

// track returns what is found of the nth track, each on its own release.
func track(n int, artists ...string) []Finding {
	isrc := fmt.Sprintf("GBAAA26%05d", n)
	found := []Finding{
		metadata(Subject{Recording, isrc}, api.TopicRecordingMetadata, fmt.Sprint("https://open.spotify.com/track/", n),
			fmt.Sprintf(`{"title":"Harbour %d","isrc":%q,"durationSeconds":201}`, n, isrc)),
		metadata(Subject{Release, fmt.Sprint(n)}, api.TopicReleaseMetadata, fmt.Sprint("https://open.spotify.com/album/", n),
			fmt.Sprintf(`{"title":"Tides %d","date":"2026-03-01"}`, n)),
	}
	for _, name := range artists {
		found = append(found, metadata(Subject{Artist, name}, api.TopicArtistMetadata, "https://open.spotify.com/artist/"+name, fmt.Sprintf(`{"name":%q}`, name)))
	}
	return found
}

// about returns full evidence on the recording of the nth track.
func about(n int, topic api.Topic, text string) Finding {
	f := metadata(track(n)[0].Subject, topic, fmt.Sprintf("https://example.com/%s/%d", topic, n), text)
	f.Coverage = api.CoverageFull
	return f
}

func topicsOf(b api.Brief) (topics []api.Topic) {
	for _, d := range b.Documents {
		topics = append(topics, d.Topic)
	}
	return topics
}

// same compares values as they print.
func same(tb testing.TB, what string, got, want any) {
	tb.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func has(tb testing.TB, text, part string) {
	tb.Helper()
	if !strings.Contains(text, part) {
		tb.Errorf("%q is not in:\n%s", part, text)
	}
}

func encode(value any) string { return string(testkit.Must(json.Marshal(value))) }
