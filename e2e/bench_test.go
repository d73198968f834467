//go:build linux

package e2e

import (
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

// Each benchmark drives a real daemon through its socket, with full durability.
func eachDatabase(b *testing.B, bench func(b *testing.B, databaseURL string)) {
	b.Run("sqlite", func(b *testing.B) { bench(b, "") })
	b.Run("postgres", func(b *testing.B) { bench(b, testkit.Postgres(b)) })
}

func (u *user) submit(kind string, input any) string {
	req := testkit.Must(client.NewRequest(kind, input))
	if u.key == "" {
		req.Env = u.env
	}
	t, _, err := u.client.Submit(u.Context(), req)
	if err != nil {
		panic(err)
	}
	return t.ID
}

// firstOutput returns once a task has written something.
func (u *user) firstOutput(id string) {
	testkit.Must(u.client.Output(u.Context(), id, api.OutputRequest{WaitS: 60}))
}

// latency reports percentiles of the spans that each round returns.
func latency(b *testing.B, round func() time.Duration) {
	var spans []time.Duration
	for b.Loop() {
		spans = append(spans, round())
	}
	report(b, spans)
}

func report(b *testing.B, spans []time.Duration) {
	slices.Sort(spans)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(spans[len(spans)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(spans[len(spans)*99/100].Seconds()*1000, "p99-ms")
}

// From the start of the request until the client has the program's first output.
func BenchmarkSubmitToStart(b *testing.B) {
	eachDatabase(b, func(b *testing.B, db string) {
		u := newUser(b, db)
		u.sh("true", "--wait")
		latency(b, func() time.Duration {
			began := time.Now()
			id := u.submit(api.KindCommand, api.CommandInput{Argv: []string{"echo"}, Cwd: u.project})
			u.firstOutput(id)
			span := time.Since(began)
			testkit.Must(u.client.Wait(b.Context(), api.WaitRequest{IDs: []string{id}}))
			return span
		})
	})
}

// From the start of the request until the client has a confirmed stop.
func benchmarkStop(b *testing.B, u *user, kind string, input any) {
	u.sh("true", "--wait")
	latency(b, func() time.Duration {
		id := u.submit(kind, input)
		u.firstOutput(id)
		began := time.Now()
		if stop := testkit.Must(u.client.Cancel(b.Context(), id)).Task.Stop; stop == nil || stop.ConfirmedAt == nil {
			b.Fatalf("the stop is %+v", stop)
		}
		return time.Since(began)
	})
}

func BenchmarkCancelToConfirmation(b *testing.B) {
	eachDatabase(b, func(b *testing.B, db string) {
		u := newUser(b, db)
		benchmarkStop(b, u, api.KindCommand, api.CommandInput{Argv: []string{"sh", "-c", "echo; exec sleep 300"}, Cwd: u.project})
	})
}

// Each round has 64 clients submit b.N commands, and stops the clock when all have completed.
func BenchmarkCommandsPerSecond(b *testing.B) { eachDatabase(b, commandsPerSecond) }

func commandsPerSecond(b *testing.B, db string) {
	u := newUser(b, db)
	u.sh("true", "--wait")
	b.ResetTimer()
	var left atomic.Int64
	left.Store(int64(b.N))
	var submitters sync.WaitGroup
	for range 64 {
		submitters.Go(func() {
			var ids []string
			for left.Add(-1) >= 0 {
				ids = append(ids, u.submit(api.KindCommand, api.CommandInput{Argv: []string{"true"}, Cwd: u.project}))
			}
			if len(ids) > 0 {
				testkit.Must(u.client.Wait(b.Context(), api.WaitRequest{IDs: ids[len(ids)-1:], TimeoutS: new(600.0)}))
			}
		})
	}
	submitters.Wait()
	for _, t := range testkit.Must(u.client.List(b.Context(), api.ListRequest{Status: "live", Limit: 1000})).Tasks {
		testkit.Must(u.client.Wait(b.Context(), api.WaitRequest{IDs: []string{t.ID}}))
	}
	b.StopTimer()
	if others := testkit.Must(u.client.List(b.Context(), api.ListRequest{Status: "live,failed"})).Tasks; len(others) > 0 {
		b.Fatalf("a task is %s: %+v", others[0].Status, others[0].Error)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "tasks/s")
}

// A prompt from one workspace, from its submission to its end, while another has
// 10,000 queued. Each call takes as long as the scripted provider does.
func BenchmarkPromptBehindAnothersBacklog(b *testing.B) {
	eachDatabase(b, func(b *testing.B, db string) {
		nodes, p := startNodes(b, db, 1)
		busy, quiet := nodes[0].member("busy"), nodes[0].member("quiet")
		began := time.Now()
		var submitting sync.WaitGroup
		for range 16 {
			submitting.Go(func() {
				for range 10_000 / 16 {
					busy.submit(api.KindPrompt, api.PromptInput{Prompt: "@gate go"})
				}
			})
		}
		submitting.Wait()
		rate := 10_000 / time.Since(began).Seconds()
		p.Open("go")
		var spans []time.Duration
		for range 20 {
			began := time.Now()
			testkit.Must(quiet.client.Wait(b.Context(), api.WaitRequest{IDs: []string{quiet.submit(api.KindPrompt, api.PromptInput{Prompt: "hi"})}}))
			spans = append(spans, time.Since(began))
		}
		left := testkit.Must(busy.client.CancelAll(b.Context(), api.CancelAllRequest{All: true})).Cancelled
		for b.Loop() { // The backlog can be used only once.
		}
		report(b, spans)
		b.ReportMetric(rate, "submitted/s")
		b.ReportMetric(float64(left), "still-queued")
	})
}

// From a cancel at one of three nodes until it has the proof that another has hung up on its provider.
func BenchmarkCancelAcrossNodes(b *testing.B) {
	for name, muffled := range map[string]bool{"notified": false, "notifications-cut": true} {
		b.Run(name, func(b *testing.B) {
			db := testkit.Postgres(b)
			if muffled {
				db, _ = testkit.Muffled(b, db)
			}
			nodes, p := startNodes(b, db, 3, ownKey)
			var spans []time.Duration
			for round := range 30 {
				id := nodes[0].submit(api.KindPrompt, api.PromptInput{Prompt: "@drip a"})
				_, others := caller(nodes, p, "@drip a", round)
				time.Sleep(rand.N(time.Second)) // so that the cancel falls anywhere between heartbeats
				began := time.Now()
				testkit.Must(others[0].client.Cancel(b.Context(), id))
				spans = append(spans, time.Since(began))
			}
			for b.Loop() {
			}
			report(b, spans)
		})
	}
}
