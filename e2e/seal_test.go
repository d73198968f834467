//go:build linux

package e2e

import (
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

func TestSealedTaskSetsNoWorkGoing(t *testing.T) {
	t.Parallel()
	owner := newUser(t, "")
	owner.withProviders()
	owner.serve()
	failed := owner.sh("exit 1")
	owner.reaches(failed, api.Failed)

	for _, u := range []*user{owner, owner.member("alice")} {
		later := u.prompt("later", "--at", "1h")
		calls := [][]string{{"prompt", "now"}, {"expedite", later}, {"reschedule", later, "--at", "1s"}, {"retry", later}, {"ingest", "https://example.com/"}}
		if u == owner {
			calls = append(calls, []string{"retry", failed}, []string{"run", "true"})
		}
		u.env[wire.EnvInsideTask] = "0123abcd"
		for _, call := range calls {
			u.contains(u.exits(1, call...).stderr, `inside task "0123abcd"`)
		}
		// Looking and stopping set nothing going.
		u.equal("status", u.show(later).Status, api.Scheduled)
		u.equal("outcome", u.stop("cancel", later).Outcome, api.OutcomeCancelled)
		delete(u.env, wire.EnvInsideTask)
	}
	owner.equal("attempts", owner.show(failed).Attempts, 1)
}
