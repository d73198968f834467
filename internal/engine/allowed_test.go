package engine

import (
	"fmt"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
)

// Each control is tried on a task of its own, in each state. It must take effect exactly if the task lists it.
func TestAllowedActionsAreThoseThatWork(t *testing.T) {
	t.Parallel()
	n := newCluster(t, "").start("a", func(o *Options) { o.Kinds["movable"].Concurrency = 100 })
	n.running(n.pinned, puppetInput{}) // It takes the only slot.
	states := map[string]func() string{
		"scheduled": func() string { return n.submit("pinned", puppetInput{}, in(time.Hour)) },
		"queued":    func() string { return n.submit("pinned", puppetInput{}) },
		"running": func() string {
			id, _ := n.running(n.movable, puppetInput{})
			return id
		},
		"completed": func() string { return n.settled(n.submit("movable", puppetInput{Quick: true})).ID },
		"cancelled": func() string { return n.stop(task.Cancel, n.submit("pinned", puppetInput{})).Task.ID },
		"failed": func() string {
			id, h := n.running(n.movable, puppetInput{})
			h.end <- kind.Fail("broke", "it broke")
			return n.settled(id).ID
		},
	}
	controls := map[api.Action]func(id string) (worked bool){
		api.ActionCancel:    func(id string) bool { return n.stop(task.Cancel, id).Outcome == api.OutcomeCancelled },
		api.ActionInterrupt: func(id string) bool { return n.stop(task.Interrupt, id).Outcome == api.OutcomeInterrupted },
		api.ActionReschedule: func(id string) bool {
			_, err := n.Reschedule(t.Context(), n.me, id, api.RescheduleRequest{RunAt: new(time.Now().Add(2 * time.Hour))})
			return err == nil
		},
		api.ActionRetry: func(id string) bool {
			retried, err := n.Retry(t.Context(), n.me, id, api.RetryRequest{})
			if err == nil && retried.Kind == "movable" {
				n.next(n.movable, id)
			}
			return err == nil
		},
	}
	for state, taskIn := range states {
		for action, try := range controls {
			before := n.get(taskIn())
			n.equal(fmt.Sprint(action, " when ", state), try(before.ID), before.Allows(action))
		}
	}
}
