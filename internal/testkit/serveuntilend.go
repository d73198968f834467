package testkit

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

// serveUntilEnd serves on loopback, and returns the URL. The test's end hangs up on responses that are still open.
func serveUntilEnd(tb testing.TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}
