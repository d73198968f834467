package spotify

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/ingest/fetch"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/recorded"
)

func setup(t *testing.T) (*testkit.Music, testkit.Song, Options) {
	music := testkit.NewMusic(t)
	return music, music.Add(testkit.NewSong("Harbour Lights")), Options{
		ClientID: testkit.SpotifyID, ClientSecret: testkit.SpotifySecret, BaseURL: music.SpotifyURL(), TokenURL: music.TokenURL(),
	}
}

func wantFailure(t *testing.T, err error, code string) {
	t.Helper()
	if failure, ok := errors.AsType[*api.Failure](err); !ok || failure.Code != code {
		t.Fatalf("got %#v (%v), want code %s", failure, err, code)
	}
	if text := err.Error(); strings.Contains(text, testkit.MusicSecret) || strings.Contains(text, "dummy-") {
		t.Errorf("the message holds a secret or the provider's words: %s", text)
	}
}

func TestParseURL(t *testing.T) {
	const id, site = "0aB1cD2eF3gH4iJ5kL6mN7", "https://open.spotify.com"
	for _, raw := range []string{
		TrackURL(id), site + "/track/" + id + "/", site + "/intl-de/track/" + id + "?si=abc#x", site + "/intl-pt-BR/track/" + id,
		" HTTPS://Open.Spotify.com:443/track/" + id + "\n",
	} {
		if got, err := ParseURL(raw); got != id || err != nil {
			t.Errorf("ParseURL(%q) = %q, %v", raw, got, err)
		}
	}
	for _, raw := range []string{
		site, site + "/album/" + id, site + "/playlist/" + id, site + "/artist/" + id, TrackURL(id[1:]), TrackURL(id + "x"), TrackURL(id) + "/more",
		"spotify:track:" + id, "SPOTIFY:album:" + id, "http://open.spotify.com/track/" + id, "https://me@open.spotify.com/track/" + id,
		site + ":8443/track/" + id, "https://spotify.link/abc",
	} {
		_, err := ParseURL(raw)
		wantFailure(t, err, fetch.CodeUnsupportedInput)
	}
	for _, raw := range []string{"", "::", "https://example.com/track/" + id, site + ".example.com/track/" + id, "https://developer.spotify.com/documentation"} {
		if got, err := ParseURL(raw); got != "" || err != nil {
			t.Errorf("ParseURL(%q) = %q, %v", raw, got, err)
		}
	}
}

func TestIsYouTube(t *testing.T) {
	const id = "aB3_dE6-gH9"
	for raw, want := range map[string]bool{
		"https://youtu.be/" + id + "?t=4": true, "https://www.youtube.com/watch?list=x&v=" + id: true, "https://M.YouTube.com/shorts/" + id + "/": true,
		"https://youtube.com/embed/" + id: true, "https://youtu.be/" + id[1:]: false, "https://www.youtube.com/about": false,
		"https://www.youtube.com/" + id: false, "https://example.com/watch?v=" + id: false, "https://youtu.be:8443/" + id: false,
	} {
		if got := IsYouTube(raw); got != want {
			t.Errorf("IsYouTube(%q) = %v", raw, got)
		}
	}
}

func images(names ...string) (all []Image) {
	for _, name := range names {
		all = append(all, Image{"https://i.scdn.co/image/" + name})
	}
	return all
}

// without removes fields from an object, at any depth.
func without(data []byte, fields ...string) []byte {
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		panic(err)
	}
	var strip func(any)
	strip = func(value any) {
		if object, ok := value.(map[string]any); ok {
			for _, field := range fields {
				delete(object, field)
			}
			for _, inner := range object {
				strip(inner)
			}
		}
	}
	strip(value)
	return testkit.Must(json.Marshal(value))
}

func TestRecordedReplies(t *testing.T) {
	pitbull := Artist{"0TnOYISbd1XYRBk9myaseg", "Pitbull"}
	duo := []Artist{{"1HY2Jd0NmPuamShAr6KMms", "Lady Gaga"}, {"0du5cEVh5yTK9QJze8zA0C", "Bruno Mars"}}
	single := Album{
		ID: "10FLjwfpbxLmW8c25Xyc2N", Name: "Die With A Smile", Type: "single", ReleaseDate: "2024-08-16", ReleaseDatePrecision: "day",
		Images: images("ab67616d0000b27382ea2e9e1858aa012c57cd45", "ab67616d00001e0282ea2e9e1858aa012c57cd45", "ab67616d0000485182ea2e9e1858aa012c57cd45"),
	}
	tracks := []Track{{
		Raw: []byte(gjson.GetBytes(recorded.File(t, "context/spotify_tracks_batch.json"), "tracks.0").Raw),
		ID:  "2plbrEY59IikOBgBGLjaoe", Name: "Die With A Smile", ISRC: "USUM72409273", DurationMS: 251667, DiscNumber: 1, TrackNumber: 1, Artists: duo, Album: single,
	}, {
		Raw: recorded.File(t, "context/spotify_track_legacy.json"),
		ID:  "1zHlj4dQ8ZAtrayhuDDmkY", Name: "Timber", ISRC: "USRC11301695", DurationMS: 204053, DiscNumber: 1, TrackNumber: 1,
		PreviewURL: "https://p.scdn.co/mp3-preview/18d0a45538122fbe33f22604d0e5608789c10ae4", Artists: []Artist{pitbull, {"6LqNN22kT3074XbTVUrhzX", "Ke$ha"}},
		Album: Album{
			ID: "3X33e7UII5loqrEgauOKEC", Name: "Timber", Type: "single",
			Images: images("c171113a197828a6ee8017d1ede2e78c9a7df654", "de50cbd4f0e62be8d4ffd11c7d6f3c59d964bdb6", "5a18558e39d542ec9d71345daafe89d5862aa67a"),
		},
	}}
	for mode, shape := range map[string]func([]byte) []byte{
		"as recorded": func(data []byte) []byte { return data },
		"in development mode": func(data []byte) []byte {
			return without(data, "popularity", "label", "followers", "available_markets")
		},
	} {
		t.Run(mode, func(t *testing.T) {
			music, _, options := setup(t)
			for _, want := range tracks {
				want.Raw = shape(want.Raw)
				music.Serve(testkit.SpotifyTrack, want.ID, want.Raw)
				if got, err := new(Client).Track(t.Context(), want.ID, options); err != nil || !reflect.DeepEqual(got, want) {
					got.Raw, want.Raw = nil, nil
					t.Errorf("got  %+v, %v\nwant %+v", got, err, want)
				}
			}
			var album Album
			if err := fetch.Decode(shape(recorded.File(t, "context/spotify_album.json")), &album); err != nil || !reflect.DeepEqual(album, single) {
				t.Errorf("album: %+v, %v", album, err)
			}
			var artist Artist
			if err := fetch.Decode(shape(recorded.File(t, "context/spotify_artist.json")), &artist); err != nil || artist != pitbull {
				t.Errorf("artist: %+v, %v", artist, err)
			}
		})
	}
}

func TestTokensAreKeptPerCredentials(t *testing.T) {
	music, song, options := setup(t)
	var client Client
	var before int
	options.Before = func(context.Context) error { before++; return nil }
	read := func(why string, wantTokens, wantTracks int) {
		t.Helper()
		if track, err := client.Track(t.Context(), song.ID, options); err != nil || track.ISRC != song.ISRC {
			t.Fatalf("%s: %+v, %v", why, track, err)
		}
		tokens, tracks := len(music.Requests(testkit.SpotifyToken)), len(music.Requests(testkit.SpotifyTrack))
		if tokens != wantTokens || tracks != wantTracks || before != tokens+tracks {
			t.Fatalf("%s: %d requests for tokens, %d for tracks, %d calls of Before", why, tokens, tracks, before)
		}
	}
	read("the first call", 1, 1)
	options.BaseURL += "/v1/"
	read("the token is kept", 1, 2)
	music.RevokeTokens()
	read("a refused token is replaced", 2, 4)
	for who, kept := range client.tokens {
		client.tokens[who] = token{kept.value, time.Now().Add(-time.Second)}
	}
	read("an old token is replaced unasked", 3, 5)

	options.ClientSecret = "dummy-other-secret"
	_, err := client.Track(t.Context(), song.ID, options)
	wantFailure(t, err, fetch.CodeProviderRejected)
}

func TestTrackFails(t *testing.T) {
	type fault = testkit.MusicFault
	const quota = `{"error":{"status":429,"reason":"QUOTA_EXCEEDED"}}`
	tests := []struct {
		name      string
		op        testkit.MusicOp
		fault     fault
		code      string
		transient bool
		wait      time.Duration
	}{
		{"no such track", testkit.SpotifyTrack, fault{Status: 404}, fetch.CodeRecordingUnavailable, false, 0},
		{"a removed track", testkit.SpotifyTrack, fault{Status: 410}, fetch.CodeRecordingUnavailable, false, 0},
		{"a new token is refused", testkit.SpotifyTrack, fault{Status: 401}, fetch.CodeProviderRejected, false, 0},
		{"forbidden", testkit.SpotifyTrack, fault{Status: 403}, fetch.CodeProviderRejected, false, 0},
		{"too fast", testkit.SpotifyTrack, fault{Status: 429, RetryAfter: "3"}, fetch.CodeProviderOutage, true, 3 * time.Second},
		{"quota spent", testkit.SpotifyTrack, fault{Status: 429, Body: quota}, fetch.CodeProviderOutage, false, 0},
		{"quota spent for an hour", testkit.SpotifyTrack, fault{Status: 429, Body: quota, RetryAfter: "3600"}, fetch.CodeProviderOutage, true, time.Hour},
		{"an outage", testkit.SpotifyTrack, fault{Status: 502}, fetch.CodeProviderOutage, true, 0},
		{"a broken connection", testkit.SpotifyTrack, fault{}, fetch.CodeProviderOutage, true, 0},
		{"not JSON", testkit.SpotifyTrack, fault{Status: 200, Body: "<html>"}, fetch.CodeProviderInvalid, false, 0},
		{"a wrong token address", testkit.SpotifyToken, fault{Status: 404}, fetch.CodeProviderRejected, false, 0},
		{"an outage of tokens", testkit.SpotifyToken, fault{Status: 503, RetryAfter: "2"}, fetch.CodeProviderOutage, true, 2 * time.Second},
		{"no token", testkit.SpotifyToken, fault{Status: 200}, fetch.CodeProviderInvalid, false, 0},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			music, song, options := setup(t)
			music.Fail(tt.op, tt.fault)
			_, err := new(Client).Track(t.Context(), song.ID, options)
			wantFailure(t, err, tt.code)
			if transient, ok := errors.AsType[*fetch.Transient](err); ok != tt.transient || ok && transient.RetryAfter != tt.wait {
				t.Errorf("got transient %+v", transient)
			}
			if n := len(music.Requests(tt.op)); n != 1 {
				t.Errorf("%d requests", n)
			}
		})
	}
}

func TestATrackMustBeWhole(t *testing.T) {
	music, song, options := setup(t)
	song.ISRC = "zz-tst-26-00001"
	whole := testkit.Must(new(Client).Track(t.Context(), music.Add(song).ID, options))
	if whole.ISRC != "ZZTST2600001" {
		t.Errorf("ISRC %q", whole.ISRC)
	}
	for _, field := range []string{"id", "name", "duration_ms", "artists", "album", "images", "external_ids"} {
		music.Serve(testkit.SpotifyTrack, song.ID, without(whole.Raw, field))
		_, err := new(Client).Track(t.Context(), song.ID, options)
		wantFailure(t, err, fetch.CodeProviderInvalid)
	}
}

func TestNothingIsSentThatCannotWork(t *testing.T) {
	music, song, options := setup(t)
	_, err := new(Client).Track(t.Context(), "../albums/"+song.ID, options)
	wantFailure(t, err, fetch.CodeUnsupportedInput)
	options.ClientSecret = ""
	_, err = new(Client).Track(t.Context(), song.ID, options)
	wantFailure(t, err, fetch.CodeProviderRejected)
	if len(music.Requests("")) != 0 {
		t.Error("a request was sent")
	}
}

func TestALostClaimStopsTheNextRequest(t *testing.T) {
	music, song, options := setup(t)
	lost := errors.New("the claim is lost")
	options.Before = func(context.Context) error {
		if len(music.Requests("")) > 0 {
			return lost
		}
		return nil
	}
	if _, err := new(Client).Track(t.Context(), song.ID, options); !errors.Is(err, lost) || len(music.Requests(testkit.SpotifyTrack)) != 0 {
		t.Errorf("got %v after %d requests", err, len(music.Requests("")))
	}
}

func TestAHeldReply(t *testing.T) {
	music, song, options := setup(t)
	release := music.Hold(testkit.SpotifyToken)
	ctx, cancel := context.WithCancel(t.Context())
	var client Client
	stopped, kept := make(chan error), make(chan error)
	go func() { _, err := client.Track(ctx, song.ID, options); stopped <- err }()
	testkit.Until(t, "the first request", func() bool { return len(music.Requests("")) == 1 })
	go func() { _, err := client.Track(t.Context(), song.ID, options); kept <- err }()

	cancel()
	if err := testkit.Receive(t, "the stopped call", stopped); !errors.Is(err, context.Canceled) {
		t.Errorf("the stopped call: %v", err)
	}
	testkit.Until(t, "the server sees it leave", func() bool { return music.Requests("")[0].HungUp })
	release()
	if err := testkit.Receive(t, "the other call", kept); err != nil {
		t.Errorf("the other call: %v", err)
	}

	music.Hold(testkit.SpotifyTrack)
	slow := options
	slow.Timeout = 50 * time.Millisecond
	_, err := client.Track(t.Context(), song.ID, slow)
	wantFailure(t, err, fetch.CodeProviderOutage)
}
