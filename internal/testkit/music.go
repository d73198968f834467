package testkit

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// Music is a scripted endpoint for Spotify and MusicBrainz. It knows only the
// tracks that a test adds, and accepts only [SpotifyID] and [SpotifySecret].
type Music struct {
	url string

	mu       sync.Mutex
	requests []*MusicRequest
	replies  map[MusicOp]map[string][]byte // by track ID or ISRC
	faults   map[MusicOp][]MusicFault
	holds    map[MusicOp]chan struct{}
	tokens   map[string]bool
}

// The credentials that [Music.Env] sets.
const (
	SpotifyID     = "dummy-spotify-id"
	SpotifySecret = "dummy-spotify-secret"
)

// MusicSecret is in the body of every error from [Music]. No message should repeat it.
const MusicSecret = "words-of-the-provider"

// MusicOp is a kind of request to [Music].
type MusicOp string

// The requests that [Music] answers.
const (
	SpotifyToken    MusicOp = "token"
	SpotifyTrack    MusicOp = "track"
	MusicBrainzISRC MusicOp = "isrc"
)

// MusicRequest is a request that [Music] has had.
type MusicRequest struct {
	Op     MusicOp
	ID     string // the track's, or the ISRC
	At     time.Time
	Header http.Header
	Open   bool // it is still being answered
	HungUp bool // the client left while the reply was held
}

// MusicFault is a reply to give in place of the right one.
type MusicFault struct {
	Status     int    // 0 breaks the connection
	RetryAfter string // the header, if any
	Body       string // "" for an error that holds [MusicSecret]
	Times      int    // 0 for every request from now on
}

// Song is an invented track.
type Song struct {
	ID, Title, ISRC string
	Artists         []string // Songs that share a name share the artist.
	Album           string   // likewise
	// Recordings is how many MusicBrainz lists under the ISRC. With 0 it answers 404.
	Recordings int
}

// NewSong invents a single, by one artist, that MusicBrainz knows. Its ID and
// ISRC follow from its title.
func NewSong(title string) Song {
	sum := sha256.Sum256([]byte(title))
	isrc := fmt.Sprintf("ZZTST%07d", (int(sum[0])<<16|int(sum[1])<<8|int(sum[2]))%10_000_000)
	return Song{ID: MusicID("track", title), Title: title, ISRC: isrc, Artists: []string{"Low Tide"}, Album: title, Recordings: 1}
}

// URL is the address that a person would copy from Spotify.
func (s Song) URL() string { return "https://open.spotify.com/track/" + s.ID }

// MusicID is the Spotify ID of the "track", "album" or "artist" with a name.
func MusicID(kind, name string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(kind+" "+name)))[:22]
}

// NewMusic serves until the test ends.
func NewMusic(tb testing.TB) *Music {
	m := &Music{
		replies: map[MusicOp]map[string][]byte{SpotifyTrack: {}, MusicBrainzISRC: {}},
		faults:  map[MusicOp][]MusicFault{}, holds: map[MusicOp]chan struct{}{}, tokens: map[string]bool{},
	}
	mux := http.NewServeMux()
	mux.Handle("POST /api/token", m.handler(SpotifyToken, m.token))
	mux.Handle("GET /v1/tracks/{id}", m.handler(SpotifyTrack, m.track))
	mux.Handle("GET /ws/2/isrc/{id}", m.handler(MusicBrainzISRC, m.isrc))
	server := httptest.NewServer(mux)
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	m.url = server.URL
	return m
}

// SpotifyURL is the value for spotify.base_url.
func (m *Music) SpotifyURL() string { return m.url }

// TokenURL is the value for spotify.token_url.
func (m *Music) TokenURL() string { return m.url + "/api/token" }

// MusicBrainzURL is the value for musicbrainz.base_url.
func (m *Music) MusicBrainzURL() string { return m.url + "/ws/2" }

// Env returns the variables that point both providers here.
func (m *Music) Env() []string {
	return []string{
		"LONGREIN_SPOTIFY_CLIENT_ID=" + SpotifyID, "LONGREIN_SPOTIFY_CLIENT_SECRET=" + SpotifySecret,
		"LONGREIN_SPOTIFY_BASE_URL=" + m.SpotifyURL(), "LONGREIN_SPOTIFY_TOKEN_URL=" + m.TokenURL(),
		"LONGREIN_MUSICBRAINZ_BASE_URL=" + m.MusicBrainzURL(),
	}
}

// Add makes a song known, in place of any with its ID, and returns it.
func (m *Music) Add(s Song) Song {
	type object = map[string]any
	var artists, credits []object
	for i, name := range s.Artists {
		join := " & "
		if i == len(s.Artists)-1 {
			join = ""
		}
		artists = append(artists, object{"id": MusicID("artist", name), "name": name})
		credits = append(credits, object{"name": name, "joinphrase": join, "artist": object{"id": mbid(name), "name": name, "sort-name": name}})
	}
	m.Serve(SpotifyTrack, s.ID, Must(json.Marshal(object{
		"id": s.ID, "name": s.Title, "duration_ms": 201500, "disc_number": 1, "track_number": 1, "explicit": false,
		"preview_url": nil, "external_ids": object{"isrc": s.ISRC}, "artists": artists,
		"album": object{
			"id": MusicID("album", s.Album), "name": s.Album, "album_type": "single", "total_tracks": 1,
			"release_date": "2026-03-06", "release_date_precision": "day", "artists": artists,
			"images": []object{{"url": "https://images.example/" + MusicID("album", s.Album), "width": 640, "height": 640}},
		},
	})))
	var recordings []object
	for i := range s.Recordings {
		recordings = append(recordings, object{
			"id": mbid(fmt.Sprint(s.ISRC, i)), "title": s.Title, "length": 201500 + 1000*i, "video": false,
			"disambiguation": "", "first-release-date": "2026-03-06", "artist-credit": credits,
		})
	}
	var listed []byte
	if recordings != nil {
		listed = Must(json.Marshal(object{"isrc": s.ISRC, "recordings": recordings}))
	}
	m.Serve(MusicBrainzISRC, s.ISRC, listed)
	return s
}

func mbid(name string) string {
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

// Serve sets the very reply for a track's ID or an ISRC; nil for a 404.
func (m *Music) Serve(op MusicOp, id string, reply []byte) {
	m.locked(func() { m.replies[op][id] = reply })
}

// Fail sets the faults with which the next requests are answered, in order. With
// none, they are answered properly again.
func (m *Music) Fail(op MusicOp, faults ...MusicFault) {
	m.locked(func() { m.faults[op] = slices.Clone(faults) })
}

// Hold keeps back the replies to an operation until release is called. Their
// requests show in [Music.Requests] at once.
func (m *Music) Hold(op MusicOp) (release func()) {
	gate := make(chan struct{})
	m.locked(func() { m.holds[op] = gate })
	return sync.OnceFunc(func() { close(gate) })
}

// RevokeTokens has the tokens given out so far refused, as if they had run out.
func (m *Music) RevokeTokens() { m.locked(func() { clear(m.tokens) }) }

// Requests returns the requests so far for an operation, or for all if op is "".
func (m *Music) Requests(op MusicOp) (requests []MusicRequest) {
	m.locked(func() {
		for _, r := range m.requests {
			if op == "" || r.Op == op {
				requests = append(requests, *r)
			}
		}
	})
	return requests
}

func (m *Music) locked(do func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	do()
}

// handler calls answer with the lock held.
func (m *Music) handler(op MusicOp, answer func(*http.Request) (status int, body string)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		_ = r.ParseForm() // The server notices a client leave only once the body is read.
		seen := &MusicRequest{Op: op, ID: r.PathValue("id"), At: time.Now(), Header: r.Header.Clone(), Open: true}
		var gate chan struct{}
		m.locked(func() { m.requests, gate = append(m.requests, seen), m.holds[op] })
		defer m.locked(func() { seen.Open = false })
		if gate != nil {
			select {
			case <-gate:
			case <-r.Context().Done():
				m.locked(func() { seen.HungUp = true })
				return
			}
		}
		var reply MusicFault
		m.locked(func() {
			var failing bool
			reply, failing = m.nextFault(op)
			if !failing {
				reply.Status, reply.Body = answer(r)
			}
		})
		if reply.Status == 0 {
			panic(http.ErrAbortHandler)
		}
		if reply.Body == "" {
			reply.Body = fmt.Sprintf(`{"error":{"status":%d,"message":%q}}`, reply.Status, MusicSecret)
		}
		if reply.RetryAfter != "" {
			w.Header().Set("Retry-After", reply.RetryAfter)
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(reply.Status)
		_, _ = io.WriteString(w, reply.Body)
	}
}

func (m *Music) nextFault(op MusicOp) (MusicFault, bool) {
	faults := m.faults[op]
	if len(faults) == 0 {
		return MusicFault{}, false
	}
	if faults[0].Times == 1 {
		m.faults[op] = faults[1:]
	} else if faults[0].Times > 1 {
		faults[0].Times--
	}
	return faults[0], true
}

func (m *Music) token(r *http.Request) (int, string) {
	if id, secret, _ := r.BasicAuth(); id != SpotifyID || secret != SpotifySecret || r.PostForm.Get("grant_type") != "client_credentials" {
		return http.StatusBadRequest, fmt.Sprintf(`{"error":"invalid_client","error_description":%q}`, MusicSecret)
	}
	token := fmt.Sprint("dummy-spotify-token-", len(m.requests))
	m.tokens[token] = true
	return http.StatusOK, fmt.Sprintf(`{"access_token":%q,"token_type":"Bearer","expires_in":3600}`, token)
}

func (m *Music) track(r *http.Request) (int, string) {
	if token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); !ok || !m.tokens[token] {
		return http.StatusUnauthorized, ""
	}
	return m.stored(SpotifyTrack, r)
}

// isrc refuses an anonymous client, as MusicBrainz may, and one that would get XML.
func (m *Music) isrc(r *http.Request) (int, string) {
	if agent := r.UserAgent(); agent == "" || strings.HasPrefix(agent, "Go-http-client") {
		return http.StatusServiceUnavailable, ""
	}
	if r.Form.Get("fmt") != "json" {
		return http.StatusNotAcceptable, ""
	}
	return m.stored(MusicBrainzISRC, r)
}

func (m *Music) stored(op MusicOp, r *http.Request) (int, string) {
	if reply := m.replies[op][r.PathValue("id")]; reply != nil {
		return http.StatusOK, string(reply)
	}
	return http.StatusNotFound, ""
}
