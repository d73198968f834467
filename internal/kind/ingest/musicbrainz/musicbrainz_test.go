package musicbrainz

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/recorded"
)

func wantFailure(t *testing.T, err error, code string) {
	t.Helper()
	if failure, ok := errors.AsType[*api.Failure](err); !ok || failure.Code != code || strings.Contains(failure.Message, testkit.MusicSecret) {
		t.Errorf("got %#v (%v), want code %s", failure, err, code)
	}
}

func TestTheNumberOfRecordingsDecides(t *testing.T) {
	music := testkit.NewMusic(t)
	for count, want := range []Status{NotFound, CandidateFound, NeedsReview} {
		song := testkit.NewSong(string(want))
		song.Recordings, song.Artists = count, []string{"Low Tide", "High Water"}
		typed := strings.ToLower(" " + song.ISRC[:2] + "-" + music.Add(song).ISRC[2:])
		got, err := Lookup(t.Context(), typed, Options{BaseURL: music.MusicBrainzURL() + "/"})
		if err != nil || got.Status != want || got.ISRC != song.ISRC || len(got.Candidates) != count || (got.Raw == nil) != (count == 0) {
			t.Fatalf("%d recordings: %+v, %v", count, got, err)
		}
		if count > 0 && got.Candidates[0].Credited() != "Low Tide & High Water" {
			t.Errorf("credited to %q", got.Candidates[0].Credited())
		}
	}
	if agent := music.Requests("")[0].Header.Get("User-Agent"); !strings.HasPrefix(agent, "longrein/") || !strings.HasSuffix(agent, " )") {
		t.Errorf("User-Agent: %s", agent)
	}
}

func TestRecordedReply(t *testing.T) {
	const isrc = "JPB600760301"
	music := testkit.NewMusic(t)
	reply := fmt.Appendf(nil, `{"isrc":%q,"recordings":[%s]}`, isrc, recorded.File(t, "context/musicbrainz_recording.json"))
	music.Serve(testkit.MusicBrainzISRC, isrc, reply)
	result, err := Lookup(t.Context(), isrc, Options{BaseURL: music.MusicBrainzURL()})
	if err != nil || result.Status != CandidateFound || string(result.Raw) != string(reply) {
		t.Fatalf("got %s, %v", result.Status, err)
	}
	got := result.Candidates[0]
	want := Recording{
		ID: "b9ad642e-b012-41c7-b72a-42cf4911f9ff", Title: "LAST ANGEL", LengthMS: new(230240), FirstReleaseDate: "2007-11-07",
		Credits: []Credit{
			{"倖田來未", " feat. "},
			{"東方神起", ""},
		},
	}
	if !reflect.DeepEqual(got, want) || got.Credited() != "倖田來未 feat. 東方神起" {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestUnusualReplies(t *testing.T) {
	const isrc = "ZZTST2600001"
	music := testkit.NewMusic(t)
	lookup := func(reply string) (Result, error) {
		music.Serve(testkit.MusicBrainzISRC, isrc, []byte(reply))
		return Lookup(t.Context(), isrc, Options{BaseURL: strings.TrimSuffix(music.MusicBrainzURL(), apiPath)})
	}
	if got, err := lookup(`{"recordings":[]}`); err != nil || got.Status != NotFound || got.Raw == nil {
		t.Errorf("an empty list: %+v, %v", got, err)
	}
	if got, err := lookup(`{"recordings":[{"id":"a","length":null,"video":null},{"id":"a"}]}`); err != nil || got.Status != CandidateFound || got.Candidates[0].LengthMS != nil {
		t.Errorf("one recording twice, with no length: %+v, %v", got, err)
	}
	for _, reply := range []string{`<metadata/>`, `{}`, `null`, `{"isrc":"ZZTST2600002","recordings":[]}`, `{"recordings":[{}]}`, "{\"recordings\":[{\"id\":\"\xff\"}]}"} {
		_, err := lookup(reply)
		wantFailure(t, err, fetch.CodeProviderInvalid)
	}
}

func TestLookupFails(t *testing.T) {
	music := testkit.NewMusic(t)
	isrc, options := music.Add(testkit.NewSong("Harbour Lights")).ISRC, Options{BaseURL: music.MusicBrainzURL()}

	_, err := Lookup(t.Context(), "../artist/x", options)
	wantFailure(t, err, fetch.CodeUnsupportedInput)
	lost := errors.New("the claim is lost")
	_, err = Lookup(t.Context(), isrc, Options{BaseURL: options.BaseURL, Before: func(context.Context) error { return lost }})
	if !errors.Is(err, lost) || len(music.Requests("")) != 0 {
		t.Errorf("got %v after %d requests", err, len(music.Requests("")))
	}

	music.Fail(testkit.MusicBrainzISRC, testkit.MusicFault{Status: 503, RetryAfter: "2", Times: 2}, testkit.MusicFault{Status: 400, Times: 1})
	for range 2 {
		_, err = Lookup(t.Context(), isrc, options)
		wantFailure(t, err, fetch.CodeProviderOutage)
		if transient, ok := errors.AsType[*fetch.Transient](err); !ok || transient.RetryAfter != 2*time.Second {
			t.Errorf("throttling gave %+v", transient)
		}
	}
	_, err = Lookup(t.Context(), isrc, options)
	wantFailure(t, err, fetch.CodeProviderRejected)
	_, err = Lookup(t.Context(), isrc, options)
	if err != nil {
		t.Errorf("after the faults: %v", err)
	}

	website := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(http.StatusNotFound)
	}))
	defer website.Close()
	_, err = Lookup(t.Context(), isrc, Options{BaseURL: website.URL})
	wantFailure(t, err, fetch.CodeProviderRejected)
}
