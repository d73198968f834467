package engine

import (
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

// A blocker that never starts has no worker whose end could tell its dependants.
func TestCancelledBlockerStrandsNoDependant(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		blocker := n.submit("movable", quick, in(time.Hour))
		next := n.submit("movable", quick, after(blocker, ""))
		last := n.submit("movable", quick, after(next, ""))
		cleanup := n.submit("movable", quick, after(last, api.WhenEnded))
		n.stop(task.Cancel, blocker)
		n.settled(cleanup)
		n.equal("its dependants", n.states(next, last, cleanup), "cancelled cancelled completed")
	})
}

func TestDependantRunsAfterAGoodRetry(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		id, h := n.running(n.movable, puppetInput{}, func(req *api.SubmitRequest) { req.Retries, req.RetryDelayS = 1, new(0.001) })
		next := n.submit("movable", quick, after(id, ""))
		h.end <- errBoom
		n.finish(id, nil)
		n.settled(next)
		n.equal("all that became of it", n.history(next), "[scheduled/local queued/longrein running/longrein completed/longrein]")
	})
}

func TestBusyParentMissesNoChildsEnd(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		n := newCluster(t, url).start("a")
		inChat := func(req *api.SubmitRequest) { req.Origin.Conversation = "chat" }
		id, script := n.running(n.pinned, puppetInput{}, inChat)
		child := n.submit("movable", puppetInput{}, under(id))
		n.finish(child, errBoom)
		n.equal("the parent, still at work", n.get(id).Children, "map[failed:1]")
		script.end <- nil
		n.equal("its end", n.settled(id).Error.Code, api.FailChildren)

		// The conversation was busy too, for longer than the daemon lived.
		n.close()
		n = n.start("a")
		told := testkit.Must(n.delivery.Take(t.Context(), n.me, api.DeliveryRequest{Conversation: "chat"}, n.Present)).Tasks
		if len(told) != 1 || told[0].ID != id {
			t.Errorf("the conversation is told of %s", asJSON(told))
		}
	})
}

func TestRevivedTaskWaitsForAllThatWasRetried(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		n.submit("movable", puppetInput{}, called("a"))
		n.finish("a", errBoom)
		n.submit("movable", puppetInput{}, called("b"))
		last := n.submit("movable", quick, after("a", api.WhenEnded), after("b", ""))
		n.finish("b", errBoom)
		n.equal("a retry of one", n.retry("a"), nil)
		n.next(n.movable, n.get("a").ID)
		n.equal("a retry of the other", n.retry("b"), nil)
		n.finish("b", nil)
		n.equal("while the first is at work again", n.states(last), "scheduled:tasks")
	})
}

func TestRetryOfAJobPassesOverAPartThatWasStopped(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		inner := groupOf(step("stopped", quick, in(time.Hour)), step("skipped", quick, after("broken", "")))
		job := n.send(groupOf(step("broken", puppetInput{}), inner))
		n.finish("broken", errBoom)
		n.stop(task.Cancel, "stopped")
		n.equal("a retry", n.retry(job.ID), nil)
		n.finish("broken", nil)
		n.settled(job.ID)
		n.equal("at last", n.states(job.ID, "stopped", "skipped"), "failed:children_failed cancelled completed")
	})
}
