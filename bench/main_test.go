//go:build linux

// Package bench measures longrein beside pueue, acpx, Temporal's dev server and plain
// River. It is a module of its own, so that the product does not depend on them.
//
// The two sides of a comparison take turns, since this machine's speed drifts.
package bench

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

var binary string

func TestMain(m *testing.M) { rig.Main(m, &binary) }

func eachDatabase(b *testing.B, bench func(b *testing.B, database func() string)) {
	b.Run("sqlite", func(b *testing.B) { bench(b, func() string { return "" }) })
	b.Run("postgres", func(b *testing.B) { bench(b, func() string { return testkit.Postgres(b) }) })
}

// daemon is a longrein whose provider is a model on loopback.
type daemon struct {
	*rig.Home

	b       *testing.B
	program string
	pid     int
	model   *model
}

func startDaemon(b *testing.B, databaseURL string, settings ...string) *daemon {
	return startProgram(b, binary, databaseURL, settings...)
}

func startProgram(b *testing.B, program, databaseURL string, settings ...string) *daemon {
	d := &daemon{b: b, program: program, model: newModel(b), Home: rig.NewHome(b, program, databaseURL)}
	d.Set("LONGREIN_ANTHROPIC_BASE_URL="+d.model.url, "LONGREIN_ANTHROPIC_API_KEY=dummy")
	d.Set(settings...)
	d.pid = d.Serve().Pid
	return d
}

func (d *daemon) database() string { return databaseName(d.Env["LONGREIN_DATABASE_URL"]) }

func (d *daemon) prompt(text string, runAt *time.Time) string {
	req := testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: text}))
	req.RunAt = runAt
	t, _, err := d.Client.Submit(d.b.Context(), req)
	check(err)
	return t.ID
}

func (d *daemon) wait(id string) {
	testkit.Must(d.Client.Wait(d.b.Context(), api.WaitRequest{IDs: []string{id}, TimeoutS: new(600.0)}))
}

// stop returns only with the proof that the work has ended.
func (d *daemon) stop(id string) {
	if stop := testkit.Must(d.Client.Cancel(d.b.Context(), id)).Task.Stop; stop == nil || stop.ConfirmedAt == nil {
		d.b.Fatalf("the stop is %+v", stop)
	}
}

// complete has the submitters send n prompts, and returns when all have completed.
func (d *daemon) complete(n int) {
	together(n, func() { d.prompt("hello", nil) })
	d.awaitAll()
}

// awaitAll returns when every task has completed.
func (d *daemon) awaitAll() {
	for {
		others := testkit.Must(d.Client.List(d.b.Context(), api.ListRequest{Status: "live,failed", Limit: 1})).Tasks
		if len(others) == 0 {
			return
		}
		if !others[0].Status.Live() {
			d.b.Fatalf("a task failed: %+v", others[0].Error)
		}
		d.wait(others[0].ID)
	}
}

// model streams Anthropic's shortest answer at once, and keeps no record. A request
// that says "mark" is reported, and one that says "hold" waits to be hung up on.
type model struct {
	url            string
	called, hungUp chan time.Time
	refusing       atomic.Bool
}

const (
	answerStart = `event: message_start
data: {"type":"message_start","message":{"id":"m","role":"assistant","model":"m","usage":{"input_tokens":70,"output_tokens":1}}}

event: content_block_delta
data: {"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":"ok"}}

`
	answerEnd = `event: message_delta
data: {"type":"message_delta","delta":{"stop_reason":"end_turn"},"usage":{"output_tokens":30}}

event: message_stop
data: {"type":"message_stop"}

`
)

func newModel(b *testing.B) *model {
	m := &model{called: make(chan time.Time, 10_000), hungUp: make(chan time.Time, 10_000)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if m.refusing.Load() {
			http.Error(w, "refused", http.StatusBadRequest)
			return
		}
		hold := strings.Contains(string(body), "hold")
		if hold || strings.Contains(string(body), "mark") {
			m.called <- time.Now()
		}
		w.Header().Set("Content-Type", "text/event-stream")
		_, _ = io.WriteString(w, answerStart)
		if !hold {
			_, _ = io.WriteString(w, answerEnd)
			return
		}
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
		m.hungUp <- time.Now()
	}))
	b.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	m.url = server.URL
	return m
}

const (
	submitters = 64
	workers    = 100  // the limit of River's queue, and of longrein's
	round      = 4000 // tasks
)

func concurrency(n int) string { return fmt.Sprint("LONGREIN_PROMPT_CONCURRENCY=", n) }

// rate is how many of n a second run does.
func rate(n int, run func(n int)) float64 { return float64(n) * 1000 / timed(func() { run(n) }) }

// together has the submitters share n calls.
func together(n int, call func()) {
	var left atomic.Int64
	left.Store(int64(n))
	var all sync.WaitGroup
	for range submitters {
		all.Go(func() {
			for left.Add(-1) >= 0 {
				call()
			}
		})
	}
	all.Wait()
}

func check(err error) { testkit.Must(0, err) }

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

func timed(fn func()) float64 {
	began := time.Now()
	fn()
	return ms(time.Since(began))
}

// percentile is the slowest sample, for a 99th of under 100.
func percentile(samples []float64, p int) float64 {
	return slices.Sorted(slices.Values(samples))[len(samples)*p/100]
}

func median(samples []float64) float64 { return percentile(samples, 50) }

// target bounds our figure, as a multiple of the other side's.
type target struct{ least, most float64 }

// compare prints a row of the table in docs/performance.md. A miss is a figure, not a failure.
func compare(b *testing.B, measure, unit string, ours float64, other string, theirs float64, want target) {
	ratio, verdict := ours/theirs, "met"
	if ratio < want.least || want.most > 0 && ratio > want.most {
		verdict = "MISSED"
	}
	bound := fmt.Sprintf("at least %.3g", want.least)
	if want.most > 0 {
		bound = fmt.Sprintf("at most %.3g", want.most)
	}
	if want == (target{}) {
		bound, verdict = "none", ""
	}
	b.ReportMetric(0, "ns/op")
	fmt.Printf("\n| %s | %.4g %s | %s: %.4g %[3]s | %.3[6]g | %s | %s |\n", measure, ours, unit, other, theirs, ratio, bound, verdict)
}
