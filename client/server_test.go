package client

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

const key = "lr_0123456789ab_dummy"

// answering starts a server that gives every request one reply, and passes the requests on.
func answering(t *testing.T, status int, body string) (url string, requests <-chan *http.Request) {
	seen := make(chan *http.Request, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		seen <- r
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}))
	t.Cleanup(server.Close)
	return server.URL, seen
}

func TestRequestSaysWhoCallsAndWhere(t *testing.T) {
	url, requests := answering(t, http.StatusOK, "{}")
	t.Setenv(wire.EnvURL, url+"/behind/a/proxy/mcp/")
	t.Setenv(wire.EnvAPIKey, key+"\n")
	t.Setenv(wire.EnvOrganization, "research")
	c := testkit.Must(New(Options{AsModel: true}))

	testkit.Must(c.For("会話 1").List(t.Context(), api.ListRequest{Search: "a&b", Limit: 5}))
	r := <-requests
	testkit.Equal(t, "the address", r.RequestURI, "/behind/a/proxy/api/tasks?limit=5&organization_id=research&search=a%26b")
	testkit.Equal(t, "the key", r.Header.Get("Authorization"), "Bearer "+key)
	testkit.Equal(t, "the caller", r.Header.Get(wire.CallerHeader), wire.CallerModel)
	testkit.Equal(t, "the conversation", r.Header.Get(wire.ConversationHeader), "%E4%BC%9A%E8%A9%B1+1")

	testkit.Must(c.In("").RevokeKey(t.Context(), key))
	r = <-requests
	testkit.Equal(t, "the address that revokes a key", r.RequestURI, "/behind/a/proxy/api/keys/0123456789ab/revoke")
	testkit.Equal(t, "the first client's conversation", r.Header.Get(wire.ConversationHeader), "")
}

func TestHomeIsPreferredToTheEnvironmentsServer(t *testing.T) {
	url, requests := answering(t, http.StatusOK, "{}")
	t.Setenv(wire.EnvURL, url)
	_, err := testkit.Must(New(Options{Home: t.TempDir()})).Me(t.Context())
	if !errors.Is(err, ErrNoDaemon) || len(requests) > 0 {
		t.Errorf("got %v, and the server got %d requests", err, len(requests))
	}
}

func TestWrongOptionsAreNamedButNotRepeated(t *testing.T) {
	for _, tt := range []struct{ url, key, names string }{
		{key, "http://127.0.0.1:1", wire.EnvURL},
		{"http://user:dummy@127.0.0.1:1", key, wire.EnvURL},
		{"http://127.0.0.1:1", key + "\nmore", wire.EnvAPIKey},
	} {
		_, err := New(Options{URL: tt.url, APIKey: tt.key})
		if err == nil || !strings.Contains(err.Error(), tt.names) || strings.Contains(err.Error(), "dummy") {
			t.Errorf("%q with the key %q gave %v", tt.url, tt.key, err)
		}
	}
}

func TestReplyThatIsNoSuccessIsAnError(t *testing.T) {
	for name, tt := range map[string]struct {
		status     int
		body, says string
		code       api.Code
	}{
		"a refusal":           {http.StatusConflict, `{"error": "It is taken.", "code": "conflict"}`, "It is taken.", api.CodeConflict},
		"a later release's":   {http.StatusTeapot, `{"error": "Not here.", "code": "new"}`, "Not here.", "new"},
		"a proxy's page":      {http.StatusBadGateway, "<html>", "502 Bad Gateway", ""},
		"a redirect":          {http.StatusTemporaryRedirect, "", "307 Temporary Redirect", ""},
		"a port that has TLS": {http.StatusBadRequest, "Client sent an HTTP request to an HTTPS server.", "https://", ""},
		"half a success":      {http.StatusOK, `{"task": {`, "read the daemon's reply", ""},
	} {
		t.Run(name, func(t *testing.T) {
			url, requests := answering(t, tt.status, tt.body)
			_, err := testkit.Must(New(Options{URL: url, APIKey: key})).Cancel(t.Context(), "0123abcd")
			if err == nil || !strings.Contains(err.Error(), tt.says) || api.CodeOf(err) != tt.code {
				t.Errorf("got %v with the code %q, want %q with %q", err, api.CodeOf(err), tt.says, tt.code)
			}
			testkit.Equal(t, "requests", len(requests), 1)
		})
	}
}

func TestFollowEndsWithAnErrorWhenTheStreamDoes(t *testing.T) {
	url, requests := answering(t, http.StatusOK, ": still here\n\nid: 7\ndata: {\"id\": 7}\n\n")
	var ids []int64
	var last error
	for event, err := range testkit.Must(New(Options{URL: url})).Follow(t.Context(), FromNow) {
		ids, last = append(ids, event.ID), err
	}
	testkit.Equal(t, "the ids", ids, []int64{7, 0})
	testkit.Equal(t, "the end was unexpected", errors.Is(last, io.ErrUnexpectedEOF), true)
	testkit.Equal(t, "the last id that it sent", (<-requests).Header.Values("Last-Event-ID"), []string{})
}
