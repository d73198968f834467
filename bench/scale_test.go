//go:build linux

package bench

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// From the start of one bulk cancel until its reply says that every stop is confirmed.
func BenchmarkCancelOfFiveThousand(b *testing.B) {
	const running = 5000
	sides := [2]*daemon{startDaemon(b, testkit.Postgres(b), concurrency(running)), startDaemon(b, "", concurrency(running))}
	seconds := inTurns(3, func(side int) float64 {
		d := sides[side]
		together(running, func() { d.prompt("hold", nil) })
		for range running {
			testkit.Receive(b, "a call", d.model.called)
		}
		var reply api.CancelAllReply
		took := timed(func() {
			reply = testkit.Must(d.Client.CancelAll(b.Context(), api.CancelAllRequest{Status: api.Running}))
		})
		if reply.Cancelled != running || reply.Unconfirmed != 0 {
			b.Errorf("after %.0f ms the reply is %+v", took, reply)
		}
		for range running {
			testkit.Receive(b, "a hang-up", d.model.hungUp)
		}
		return took / 1000
	})
	const what = "5,000 running prompts cancelled and confirmed, "
	for side, d := range sides {
		compare(b, what+d.database(), "s", median(seconds[side]), "the limit", 5, target{most: 1})
	}
	compare(b, what+"PostgreSQL", "s", median(seconds[0]), "SQLite", median(seconds[1]), target{most: 1.25})
}

// Two daemons take turns. The tasks that are shown are spread over all that are stored, so
// the first show of each may have to wait for the disk.
func BenchmarkAMillionStoredTasks(b *testing.B) {
	eachDatabase(b, func(b *testing.B, database func() string) {
		sizes, operations := []int{1000, 1_000_000}, []string{"List", "Show", "Show again", "Submit", "Cancel"}
		var daemons []*daemon
		var url string
		for _, size := range sizes {
			url = database()
			d := startDaemon(b, url)
			id := d.prompt("hello", nil)
			d.wait(id)
			d.History(id, size)
			daemons = append(daemons, d)
		}
		const rounds = 300
		var spans [2][5][]float64
		for turn := range rounds {
			for i, d := range daemons {
				var id string
				show := func() { testkit.Must(d.Client.Get(b.Context(), rig.CopyID(turn*sizes[i]/rounds))) }
				for op, call := range []func(){
					func() { testkit.Must(d.Client.List(b.Context(), api.ListRequest{})) },
					show,
					show,
					func() { id = d.prompt("hold", nil) },
					func() { d.stop(id) },
				} {
					spans[i][op] = append(spans[i][op], timed(call))
					if operations[op] == "Submit" {
						testkit.Receive(b, "the call", d.model.called)
					}
				}
			}
		}
		for op, name := range operations {
			compare(b, name+" with 1,000,000 stored tasks, p50, "+databaseName(url), "ms", median(spans[1][op]), "with 1,000", median(spans[0][op]), target{most: 2})
		}
	})
}

// The daemon's own metrics are read after each 10,000 prompts. The first reading is the base.
func BenchmarkFlatOverAHundredThousand(b *testing.B) {
	d := startDaemon(b, "", concurrency(workers))
	gauges := [][3]string{{"process_resident_memory_bytes", "Resident memory", "MiB"}, {"go_goroutines", "Goroutines", ""}, {"process_open_fds", "Open files", ""}}
	readings := make([][]float64, len(gauges))
	var rates []float64
	for range 10 {
		rates = append(rates, rate(10_000, d.complete))
		metrics := d.metrics()
		for i, gauge := range gauges {
			_, value, _ := strings.Cut(metrics, "\n"+gauge[0]+" ")
			var reading float64
			testkit.Must(fmt.Sscan(value, &reading))
			if gauge[2] == "MiB" {
				reading /= 1 << 20
			}
			readings[i] = append(readings[i], reading)
		}
	}
	b.Logf("Prompts a second: %.0f", rates)
	for i, gauge := range gauges {
		b.Logf("%s: %.0f", gauge[1], readings[i])
		compare(b, gauge[1]+" after 100,000 prompts", gauge[2], readings[i][9], "after 10,000", readings[i][0], target{most: 1.2})
	}
}

func (d *daemon) metrics() string {
	socket := &http.Client{Timeout: time.Minute, Transport: &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", d.Dir+"/longrein.sock")
	}}}
	reply, err := socket.Get("http://longrein/metrics")
	check(err)
	defer reply.Body.Close()
	return string(testkit.Must(io.ReadAll(reply.Body)))
}
