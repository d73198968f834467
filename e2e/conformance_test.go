//go:build linux

package e2e

import (
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestMCPConformance(t *testing.T) {
	t.Parallel()
	node := testkit.Need(t, "LONGREIN_TEST_NODE22", "Node 22")
	suite := testkit.Need(t, "LONGREIN_TEST_NODE_MODULES", "the MCP conformance suite") + "/.bin/conformance"
	server := newUser(t, "")
	server.serve()
	m := server.member("m")
	// The suite sends no key. The proxy adds one, and leaves the Host as it came.
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(testkit.Must(url.Parse(m.url)))
		r.Out.Host = r.In.Host
		r.Out.Header.Set("X-Api-Key", m.key)
	}})
	defer proxy.Close()
	for _, scenario := range []string{"server-initialize", "ping", "tools-list", "dns-rebinding-protection", "caching", "http-header-validation"} {
		got := finish(m.command(node, suite, "server", "--url", proxy.URL+"/mcp", "--scenario", scenario))
		m.contains(got.stdout, ", 0 failed")
		if got.code != 0 {
			t.Errorf("%s: %s%s", scenario, got.stdout, got.stderr)
		}
		m.lacks(got.stdout, "Passed: 0/")
	}
}
