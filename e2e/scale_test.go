//go:build linux

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

// From the request for a page until its last byte, with 100,000 tasks stored.
func BenchmarkDashboardPage(b *testing.B) {
	u := newUser(b, "")
	small, long := u.sh("true", "--wait"), u.sh("seq 2300000", "--wait")
	u.rig.History(u.show(small).ID, 100_000)
	visitor := &http.Client{Jar: testkit.Must(cookiejar.New(nil))}
	var pass string
	get := func(address string) int64 {
		reply, err := visitor.Do(testkit.Must(http.NewRequestWithContext(b.Context(), http.MethodGet, address, nil)))
		if err != nil {
			panic(err)
		}
		defer reply.Body.Close()
		pass = reply.Request.URL.Query().Get("pass")
		u.equal(address, reply.StatusCode, http.StatusOK)
		return testkit.Must(io.Copy(io.Discard, reply.Body))
	}
	link := u.dashboard()
	get(link)
	site, _, _ := strings.Cut(link, "/enter")
	for _, page := range [][2]string{{"tasks", "/?"}, {"search", "/?search=nowhere&"}, {"schedule", "/schedule?"}, {"16MiB", "/tasks/" + long + "?"}} {
		b.Run(page[0], func(b *testing.B) {
			var size int64
			latency(b, func() time.Duration {
				began := time.Now()
				size = get(fmt.Sprint(site, "/w/local", page[1], "pass=", pass))
				return time.Since(began)
			})
			b.ReportMetric(float64(size)/1024, "KiB")
		})
	}
}
