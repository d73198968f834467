//go:build linux

package bench

import (
	"os"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

const earlierBuild = "the earlier build"

// startBoth starts this build, and then the one that LONGREIN_BENCH_EARLIER names.
func startBoth(b *testing.B, database func() string, settings ...string) [2]*daemon {
	earlier := os.Getenv("LONGREIN_BENCH_EARLIER")
	if earlier == "" {
		b.Skip("LONGREIN_BENCH_EARLIER is not set")
	}
	return [2]*daemon{startDaemon(b, database(), settings...), startProgram(b, earlier, database(), settings...)}
}

func onSQLite() string { return "" }

// inTurns returns the samples of two sides. Each goes first in every other round.
func inTurns(rounds int, sample func(side int) float64) (samples [2][]float64) {
	for turn := range 2 * rounds {
		side := (turn + 1) / 2 % 2
		samples[side] = append(samples[side], sample(side))
	}
	return samples
}

func BenchmarkPromptsBesideAnEarlierBuild(b *testing.B) {
	eachDatabase(b, func(b *testing.B, database func() string) {
		sides := startBoth(b, database, concurrency(workers))
		rates := inTurns(7, func(side int) float64 { return rate(shortRound, sides[side].complete) })
		compare(b, "Prompts a second, "+sides[0].database(), "/s", median(rates[0]), earlierBuild, median(rates[1]), target{least: 0.95})
	})
}

func BenchmarkCommandsBesideAnEarlierBuild(b *testing.B) {
	eachDatabase(b, func(b *testing.B, database func() string) {
		sides := startBoth(b, database)
		rates := inTurns(5, func(side int) float64 { return rate(200, sides[side].runCommands) })
		compare(b, "Commands a second, "+sides[0].database(), "/s", median(rates[0]), earlierBuild, median(rates[1]), target{least: 2})
	})
}

// runCommands has the submitters send n commands that do nothing, and returns when all have completed.
func (d *daemon) runCommands(n int) {
	req := testkit.Must(client.NewRequest(api.KindCommand, api.CommandInput{Argv: []string{"true"}, Cwd: d.Project}))
	req.Env = d.Env
	together(n, func() {
		_, _, err := d.Client.Submit(d.b.Context(), req)
		check(err)
	})
	d.awaitAll()
}

// Each daemon has run one task.
func BenchmarkCallAndMemoryBesideAnEarlierBuild(b *testing.B) {
	sides := startBoth(b, onSQLite)
	for _, d := range sides {
		d.complete(1)
	}
	time.Sleep(30 * time.Second)
	compare(b, "Idle, resident memory", "MiB", resident(sides[0].pid), earlierBuild, resident(sides[1].pid), target{most: 1.1})
	times := inTurns(100, func(side int) float64 {
		return timed(func() { check(sides[side].Command(sides[side].program, "list").Run()) })
	})
	compare(b, "A call of list, p50", "ms", median(times[0]), earlierBuild, median(times[1]), target{most: 1.1})
}
