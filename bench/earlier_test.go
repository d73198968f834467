//go:build linux

package bench

import (
	"os"
	"testing"
)

// LONGREIN_BENCH_EARLIER names another build of the program, to show what a change costs plain prompts.
func BenchmarkBesideAnEarlierBuild(b *testing.B) {
	earlier := os.Getenv("LONGREIN_BENCH_EARLIER")
	if earlier == "" {
		b.Skip("LONGREIN_BENCH_EARLIER is not set")
	}
	eachDatabase(b, func(b *testing.B, database func() string) {
		url := database()
		sides := []*daemon{startDaemon(b, url, concurrency(workers)), startProgram(b, earlier, database(), concurrency(workers))}
		var efforts [2]effort
		for turn := range 14 {
			side := (turn + 1) / 2 % 2
			efforts[side].measure(sides[side], func() { sides[side].complete(shortRound) })
		}
		efforts[0].compare(b, "500 prompts, "+databaseName(url), "the earlier build", &efforts[1], target{most: 1.05})
	})
}
