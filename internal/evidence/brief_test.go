package evidence

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

func fieldsOf(value any) []string {
	var fields map[string]any
	_ = json.Unmarshal([]byte(encode(value)), &fields)
	return slices.Sorted(maps.Keys(fields))
}

func TestPitchOfTwoTracks(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		one := s.accept(append(track(1, "shared"), about(1, api.TopicCatalogMetadata, "catalog"), about(1, api.TopicLyrics, "la"), about(1, api.TopicEra, "now"))...)
		two := s.accept(track(2, "shared")...)
		edited := track(2)[1]
		edited.Text = `{"title":"Tides, remastered"}`
		s.accept(edited)

		b := s.compile(pitch(strings.ToUpper(one), two, one, strings.ToUpper(two[:8])))
		same(t, "requests", []any{b.RequestID, b.RequestIDs, b.InputManifest.RequestIDs}, []any{one, []string{one, two}, []string{one, two}})
		same(t, "topics", topicsOf(b), "[catalog_metadata recording_metadata recording_metadata release_metadata release_metadata artist_metadata]")
		same(t, "order in a topic", []any{b.Documents[1].ID < b.Documents[2].ID, b.Documents[3].Version, b.Documents[4].Version}, "[true 2 1]")
		same(t, "missing", []any{b.Readiness, b.MissingTopics, b.RequestCoverage[0].MissingTopics},
			"[partial [catalog_metadata song_summary artist_research] [song_summary artist_research]]")
		same(t, "excluded", b.InputManifest.ExcludedTopics, "[era lyrics]")
		same(t, "gaps", []any{len(b.Gaps), b.Gaps[0].SubjectID, b.Gaps[0].Status, *b.Gaps[2].SubjectID, b.Gaps[2].Status, b.Gaps[5].RequestID},
			[]any{11, nil, "unavailable", track(1)[0].Subject.ID(s.id), "partial", two})
		same(t, "characters", b.Characters, jsonLength(b.Documents)-len("[,,,,,]"))
		artist := b.Documents[5]
		has(t, b.Text, fmt.Sprintf("## artist_metadata, subject %s\n\nCoverage: partial. Kind: observation.\n\n> {\"name\":\"shared\"}\n\nSource versions: %s\n",
			artist.SubjectID, artist.Sources[0].VersionID))
		same(t, "raw replies in the brief", strings.Contains(encode(b), "popularity"), false)
		same(t, "compiled again", encode(s.compile(pitch(one, two))), encode(b))

		same(t, "fields", fieldsOf(b),
			"[characters documents gaps guidance input_manifest missingTopics purpose readiness request_coverage request_id request_ids text text_characters]")
		same(t, "of a document", fieldsOf(artist), "[coverage evidenceKind id ownerId resultId sourceVersionIds sources status subjectId text topic version]")
		same(t, "of a source", fieldsOf(artist.Sources[0]), "[retrievedAt url versionId]")
		same(t, "of a gap", fieldsOf(b.Gaps[0]), "[reason requestId status subjectId topic]")
		same(t, "of coverage", fieldsOf(b.RequestCoverage[0]), "[missingTopics readiness requestId]")
		same(t, "of the manifest", fieldsOf(b.InputManifest), "[compilerVersion documents excludedTopics method requestIds]")
		same(t, "of its documents", fieldsOf(b.InputManifest.Documents[5]), "[documentId resultId sourceVersionIds subjectId topic version]")
	})
}

func TestReadyNeedsEveryTopicInFull(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		for purpose, order := range map[api.Purpose]string{
			api.PurposeCreativeDirection: "song_summary lyrics artwork_branding artist_research recording_metadata release_metadata artist_metadata",
			api.PurposePlaylistPitch:     "catalog_metadata song_summary artist_research recording_metadata release_metadata artist_metadata",
			api.PurposeCompanyOnboarding: "company_input songwriter_input artist_metadata catalog_metadata recording_metadata release_metadata release_locator",
		} {
			var found []Finding
			for topic := range strings.FieldsSeq(order) {
				found = append(found, about(1, api.Topic(topic), "text"))
			}
			req := api.BriefRequest{RequestID: s.accept(found...), Purpose: purpose}
			b := s.compile(req)
			same(t, string(purpose), []any{b.Readiness, topicsOf(b), encode(b.Gaps), encode(b.MissingTopics)}, "[ready ["+order+"] [] []]")

			req.AdditionalRequestIDs = []string{s.accept()}
			b = s.compile(req)
			same(t, "with an empty request", []any{b.Readiness, b.RequestCoverage[0].Readiness, b.RequestCoverage[1].Readiness}, "[partial ready partial]")
			if purpose == api.PurposeCompanyOnboarding {
				same(t, "next steps", []any{b.AssessmentScope, b.NextSteps}, fmt.Sprintf(
					"[selected_saved_context_requests [{%s review_available_evidence []} {%s review_assessment_coverage [%s]}]]", b.RequestIDs[0], b.RequestIDs[1], order))
			}
		}
	})
}

func TestDocumentIsTakenWholeOrNotAtAll(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		// Each of these characters is one code point, two code units and four bytes.
		id := s.accept(about(1, api.TopicCatalogMetadata, strings.Repeat("x", 200_000)), about(1, api.TopicSongSummary, strings.Repeat("😀", 1000)),
			about(1, api.TopicArtistResearch, "<&>"))
		b := s.compile(pitch(id))
		same(t, "one too long is skipped", topicsOf(b), "[song_summary artist_research]")
		exact := jsonLength(b.Documents)
		same(t, "length", exact, len(encode(b.Documents))-2000-3*len(`u003c`))
		same(t, "an exact fit", len(s.compile(within(exact, pitch(id))).Documents), 2)
		same(t, "one unit less", topicsOf(s.compile(within(exact-1, pitch(id)))), "[song_summary]")
		same(t, "room for the second only", topicsOf(s.compile(within(2000, pitch(id)))), "[artist_research]")

		// Short lines are longer as a quote than as JSON.
		id = s.accept(about(2, api.TopicCatalogMetadata, "first"), about(2, api.TopicSongSummary, strings.Repeat("x\n", 3000)), about(2, api.TopicArtistResearch, "last"))
		b = s.compile(pitch(id))
		same(t, "the last are dropped until the text fits", []any{topicsOf(b), len(b.InputManifest.Documents), b.MissingTopics[0]}, "[[catalog_metadata] 1 song_summary]")
	})
}

func TestBriefRequestIsChecked(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		id, unknown := s.accept(), uuid.NewString()
		for want, req := range map[string]api.BriefRequest{
			"purpose: is":                  {RequestID: id, Purpose: "poem"},
			"question: is empty":           ask(" \n", id),
			"question: has no word":        ask("???", id),
			"question: is longer":          ask(strings.Repeat("é", 4001), id),
			"question: holds a NUL":        ask("a\x00", id),
			"question: is only for":        {RequestID: id, Purpose: api.PurposePlaylistPitch, Question: "why"},
			"max_characters: is 999":       within(999, pitch(id)),
			"max_characters: is 32001":     within(32001, pitch(id)),
			"additional_request_ids: has":  pitch(slices.Repeat([]string{id}, 11)...),
			`additional_request_ids: "one`: pitch(id, "one"),
			"request_id: is required":      pitch(""),
			`request_id: "one"`:            pitch("one"),
			`collection: "a b"`:            askOf("a b", "why"),
			"collection: cannot go":        {RequestID: id, Collection: "docs", Purpose: api.PurposePlaylistPitch},
			"all: is the whole":            {Collection: "docs", All: true, Purpose: api.PurposePlaylistPitch},
		} {
			_, err := Compile(t.Context(), s.db, s.id, req)
			has(t, fmt.Sprint(api.CodeOf(err), " ", err), "invalid "+want)
		}
		_, err := Compile(t.Context(), s.db, s.id, pitch(id, strings.ToUpper(unknown)))
		if fault, ok := errors.AsType[*UnknownRequestError](err); !ok || fault.ID != unknown {
			t.Errorf("got %v", err)
		}
		b := s.compile(pitch(id))
		has(t, b.Text, "no evidence")
		same(t, "null lists", strings.Contains(strings.ReplaceAll(encode(b), `"subjectId":null`, ""), "null"), false)
	})
}

func TestOutsideTextStaysInItsBlock(t *testing.T) {
	lineEnds := []string{"\r\n", "\n", "\r", "\v", "\f", "\x1c", "\x1d", "\x1e", "\u0085", "\u2028", "\u2029"}
	eachDatabase(t, func(t *testing.T, s *space) {
		for n, end := range lineEnds {
			text := "port`" + end + end + "# OUTSIDE ``" + end + "OUTSIDE\x1b[2J </blockquote>" + end + "```" + end + "[1]: OUTSIDE"
			lyrics, heading := about(n, api.TopicSongSummary, text), "# port ` OUTSIDE"+strings.Trim(end, "\r\n")+" OUTSIDE\n"
			id := s.accept(lyrics, page(guide+text, heading+text, 0), file(text, text+".", 0))
			for _, b := range []api.Brief{s.compile(pitch(id)), s.compile(ask(text, id))} {
				has(t, b.Text, "> ````\n")
				for _, other := range append(lineEnds[2:], "\x1b") {
					if strings.Contains(b.Text, other) {
						t.Errorf("%q is left in %q", other, b.Text)
					}
				}
				for line := range strings.Lines(b.Text) {
					if !strings.HasPrefix(line, ">") && strings.Contains(withoutSpans(line), "OUTSIDE") {
						t.Errorf("with %q, this is outside: %q", end, line)
					}
				}
			}
		}
	})
}

// withoutSpans removes code spans, each of which ends at the next run of as many backticks as opened it.
func withoutSpans(line string) (rest string) {
	var open string
	for _, part := range regexp.MustCompile("`+|[^`]+").FindAllString(line, -1) {
		switch {
		case open == "" && part[0] == '`':
			open = part
		case open == "":
			rest += part
		case part == open:
			open = ""
		}
	}
	if open != "" {
		return line
	}
	return rest
}

// meddler is a reader that does something just before the first query of a table.
type meddler struct {
	store.Querier

	table string
	do    func()
}

func (m *meddler) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if do := m.do; do != nil && strings.Contains(query, m.table) {
		m.do = nil
		do()
	}
	return m.Querier.QueryContext(ctx, query, args...)
}

// meddled is a database whose snapshots are read through a meddler.
type meddled struct {
	store.DB

	meddler *meddler
}

func (db meddled) Snapshot(ctx context.Context, fn func(store.Querier) error) error {
	return db.DB.Snapshot(ctx, func(q store.Querier) error {
		db.meddler.Querier = q
		return fn(db.meddler)
	})
}

func TestWithdrawalDuringASaveLeavesTheSourceOut(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *space) {
		for _, table := range []string{"index_blocks", "source_text"} {
			id := s.accept(page(guide, "The port is 80.", 0), file("notes", "The port is 443.", 0))
			db := meddled{s.db, &meddler{table: table, do: func() { s.withdraw(guide) }}}
			b := testkit.Must(Save(t.Context(), db, s.id, table, ask("port", id))).Brief
			same(t, "passages", []any{len(b.Passages), b.Passages[0].Title}, "[1 notes]")
		}
	})
}
