//go:build linux

package bench

import (
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

// The two daemons are idle side by side, so both meet the same machine.
func BenchmarkIdleWithRoutines(b *testing.B) {
	eachDatabase(b, func(b *testing.B, database func() string) {
		with, without := startDaemon(b, database()), startDaemon(b, database())
		req := api.RoutineRequest{SubmitRequest: testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: "hello"}))}
		req.Every = "1d"
		together(10_000, func() {
			_, _, err := with.Client.CreateRoutine(b.Context(), req)
			check(err)
		})
		with.complete(1)
		without.complete(1)

		const idle = 10 * time.Second
		var ours, theirs []float64
		for range 5 {
			before, otherBefore := cpu(with.pid), cpu(without.pid)
			time.Sleep(idle)
			ours = append(ours, 100*(cpu(with.pid)-before).Seconds()/idle.Seconds())
			theirs = append(theirs, 100*(cpu(without.pid)-otherBefore).Seconds()/idle.Seconds())
		}
		compare(b, "Idle with 10,000 routines, share of a core", "%", median(ours), "with none", median(theirs), target{most: 1.1})
	})
}
