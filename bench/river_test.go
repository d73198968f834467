//go:build linux

package bench

import (
	"context"
	"database/sql"
	"log/slog"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"

	"github.com/longrein/longrein/internal/testkit"
)

type job struct{}

func (job) Kind() string { return "job" }

// startRiver runs River in this process, on the drivers and with the durability that
// longrein uses. A cooldown of 0 is River's default.
func startRiver(b *testing.B, databaseURL string, cooldown time.Duration, work func(*river.Job[job])) *river.Client[*sql.Tx] {
	var driver riverdriver.Driver[*sql.Tx]
	var pool *sql.DB
	if databaseURL == "" {
		pool = testkit.Must(sql.Open("sqlite", "file:"+b.TempDir()+"/river.db?_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"))
		pool.SetMaxOpenConns(1)
		driver = riversqlite.New(pool)
	} else {
		pool = testkit.Must(sql.Open("pgx", databaseURL))
		pool.SetMaxOpenConns(16)
		pool.SetMaxIdleConns(16)
		listener := testkit.Must(pgxpool.New(b.Context(), databaseURL))
		b.Cleanup(listener.Close)
		driver = riverdatabasesql.NewWithPgxListener(pool, listener)
	}
	quiet := slog.New(slog.DiscardHandler)
	testkit.Must(testkit.Must(rivermigrate.New(driver, &rivermigrate.Config{Logger: quiet})).Migrate(b.Context(), rivermigrate.DirectionUp, nil))
	all := river.NewWorkers()
	river.AddWorker(all, river.WorkFunc(func(_ context.Context, j *river.Job[job]) error {
		work(j)
		return nil
	}))
	c := testkit.Must(river.NewClient(driver, &river.Config{
		Queues: map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: workers}}, Workers: all, Logger: quiet, FetchCooldown: cooldown,
	}))
	forever := context.WithoutCancel(b.Context())
	check(c.Start(forever))
	b.Cleanup(func() {
		check(c.Stop(forever))
		check(pool.Close())
	})
	return c
}

// A round lasts from the first submission until the last task is stored as completed.
func BenchmarkThroughputBesideRiver(b *testing.B) {
	eachDatabase(b, func(b *testing.B, database func() string) {
		url := database()
		d := startDaemon(b, url, concurrency(workers))
		plain := startRiver(b, database(), time.Millisecond, func(*river.Job[job]) {})
		completed, unsubscribe := plain.SubscribeConfig(&river.SubscribeConfig{ChanSize: round, Kinds: []river.EventKind{river.EventKindJobCompleted}})
		defer unsubscribe()
		noOps := func(n int) {
			together(n, func() { testkit.Must(plain.Insert(b.Context(), job{}, nil)) })
			for range n {
				testkit.Receive(b, "a job's end", completed)
			}
		}
		d.complete(200)
		noOps(200)
		var ours, theirs []float64
		for range 5 {
			ours, theirs = append(ours, rate(round, d.complete)), append(theirs, rate(round, noOps))
		}
		b.Logf("rounds: longrein %.0f, River %.0f", ours, theirs)
		want := target{least: 1}
		if url != "" {
			want.least = 1.0 / 2
		}
		compare(b, "Prompts a second, "+databaseName(url), "/s", median(ours), "plain River", median(theirs), want)
	})
}

// From the time that was asked for until the provider is called, or River's worker is.
// The timers are set over 10 s, which is two rounds of River's scheduler.
func BenchmarkTimerBesideRiver(b *testing.B) {
	eachDatabase(b, func(b *testing.B, database func() string) {
		const timers, delay = 100, 500 * time.Millisecond
		late := make(chan float64, timers)
		url := database()
		d := startDaemon(b, url)
		plain := startRiver(b, database(), 0, func(j *river.Job[job]) { late <- ms(time.Since(j.ScheduledAt)) })
		var ours, theirs []float64
		var due []time.Time
		var setting sync.WaitGroup
		for range timers {
			time.Sleep(rand.N(200 * time.Millisecond))
			at := time.Now().Add(delay)
			due = append(due, at)
			d.prompt("mark", &at)
			setting.Go(func() { testkit.Must(plain.Insert(b.Context(), job{}, &river.InsertOpts{ScheduledAt: at})) })
		}
		setting.Wait()
		for _, at := range due {
			ours = append(ours, ms(testkit.Receive(b, "the call", d.model.called).Sub(at)))
			theirs = append(theirs, testkit.Receive(b, "the job", late))
		}
		compare(b, "Lateness of a 0.5 s timer, p99, "+databaseName(url), "ms", percentile(ours, 99), "River's default", percentile(theirs, 99), target{most: 1.0 / 30})
	})
}

func databaseName(url string) string {
	if url == "" {
		return "SQLite"
	}
	return "PostgreSQL"
}
