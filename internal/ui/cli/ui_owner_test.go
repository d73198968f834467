package cli

import (
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"slices"
	"testing"
)

func TestALinkSignsInNoOtherUser(t *testing.T) {
	t.Parallel()
	for _, tt := range []struct {
		name   string
		owners []int
		want   int
	}{
		{"this user", []int{os.Getuid()}, http.StatusOK},
		{"a system that does not say", nil, http.StatusOK},
		{"another user", []int{os.Getuid() + 2}, http.StatusForbidden},
	} {
		reply := httptest.NewRecorder()
		signIn := http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})
		guarded := refuseOtherUsers(signIn, func(*http.Request) []int { return tt.owners })
		guarded.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/enter/token", nil))
		if reply.Code != tt.want {
			t.Errorf("%s got %d, want %d", tt.name, reply.Code, tt.want)
		}
	}
}

func TestTheOwnerOfAConnectionIsFound(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux says who owns a socket")
	}
	found := make(chan []int, 1)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { found <- socketOwners(r) }))
	defer server.Close()
	req, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL, nil)
	resp, err := server.Client().Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	if owners := <-found; !slices.Contains(owners, os.Getuid()) {
		t.Errorf("got %v, want %d", owners, os.Getuid())
	}
}
