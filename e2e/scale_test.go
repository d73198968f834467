//go:build linux

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

// From the request for a page until its last byte, with 100,000 tasks stored.
// pages gives a user so many tasks, and returns what times a page of their dashboard.
func pages(b *testing.B, tasks int) (u *user, get func(path string) time.Duration) {
	u = newUser(b, "")
	u.sh("true", "--wait", "--title", "The only needle")
	u.rig.History(u.show(u.sh("true", "--wait", "--title", "Rebuild the search index for the docs site")).ID, tasks)
	visitor := &http.Client{Jar: testkit.Must(cookiejar.New(nil))}
	var pass string
	fetch := func(address string) time.Duration {
		began := time.Now()
		reply, err := visitor.Do(testkit.Must(http.NewRequestWithContext(b.Context(), http.MethodGet, address, nil)))
		if err != nil {
			panic(err)
		}
		defer reply.Body.Close()
		pass = reply.Request.URL.Query().Get("pass")
		u.equal(address, reply.StatusCode, http.StatusOK)
		testkit.Must(io.Copy(io.Discard, reply.Body))
		return time.Since(began)
	}
	link := u.dashboard()
	fetch(link)
	site, _, _ := strings.Cut(link, "/enter")
	return u, func(path string) time.Duration { return fetch(fmt.Sprint(site, "/w/local", path, "pass=", pass)) }
}

func BenchmarkDashboardPage(b *testing.B) {
	_, few := pages(b, 1000)
	u, many := pages(b, 100_000)
	for _, page := range [][2]string{
		{"tasks", "/?"}, {"search-none", "/?search=nowhere&"}, {"search-one", "/?search=needle&"}, {"search-all", "/?search=index&"}, {"schedule", "/schedule?"},
	} {
		b.Run(page[0], func(b *testing.B) {
			var small, large []time.Duration
			for b.Loop() {
				small, large = append(small, few(page[1])), append(large, many(page[1]))
			}
			b.ReportMetric(slices.Max(large).Seconds()*1000, "slowest-ms")
			slices.Sort(small)
			b.ReportMetric(small[len(small)/2].Seconds()*1000, "p50-of-1000-ms")
			report(b, large)
		})
	}
	long := u.sh("seq 2300000", "--wait")
	b.Run("16MiB", func(b *testing.B) { latency(b, func() time.Duration { return many("/tasks/" + long + "?") }) })
}
