package engine

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

func TestJobThatALostWorkerFetchedIsReplaced(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		c := newCluster(t, url)
		n := c.open("a")
		fetched, lost := n.submit("pinned", puppetInput{Quick: true}), n.submit("movable", puppetInput{Quick: true})
		n.exec(`UPDATE river_job SET state = 'running', attempt = 1, attempted_at = created_at, attempted_by = $1 WHERE queue = 'pinned-a'`,
			map[bool]string{true: `{a}`, false: `["a"]`}[n.db.Shared()])
		n.exec(`DELETE FROM river_job WHERE kind = 'task' AND state = 'available'`)
		n.close()
		n = c.start("a")
		c.equal("the tasks", fmt.Sprint(n.settled(fetched).Status, " ", n.settled(lost).Status), "completed completed")
	})
}

func TestNodeThatCannotRenewYieldsItsMovableTasksOnly(t *testing.T) {
	t.Parallel()
	c := newCluster(t, testkit.Postgres(t))
	brief := func(o *Options) { o.Lease, o.ConfirmWait = 6*time.Second, time.Millisecond }
	a := c.start("a", brief)
	moved, old := a.running(a.movable, puppetInput{Deaf: true})
	stopped, _ := a.running(a.movable, puppetInput{Deaf: true})
	pinned, pinnedAttempt := a.running(a.pinned, puppetInput{})
	behind := a.submit("pinned", puppetInput{Quick: true})
	b := c.start("b", brief)
	_ = a.Drain(t.Context(), true)
	a.store.cutOff()
	b.stop(task.Cancel, stopped)

	// The old worker is told to stop before the new one starts.
	testkit.Receive(t, "the fence", old.ctx.Done())
	c.equal("why", context.Cause(old.ctx), errLeaseLost)
	b.next(b.movable, moved).end <- nil
	c.equal("the moved task", string(b.settled(moved).Result), `{"attempt":2}`)
	c.equal("the stop's witness", *b.settled(stopped).Stop.ConfirmedBy, api.ByLease)

	c.equal("the pinned attempt", pinnedAttempt.ctx.Err(), nil)
	for _, id := range []string{pinned, behind} {
		if activity := b.get(id).Activity; activity == nil || !strings.Contains(*activity, "node a, which is unreachable") {
			t.Errorf("a pinned task reads as %s", asJSON(b.get(id)))
		}
	}
	c.equal("its stop waits for", *b.stop(task.Cancel, pinned).Task.Stop.WaitingFor, "node a, which is unreachable")

	// When it wakes, the old worker commits nothing, and its node confirms the pinned stop.
	before := asJSON(b.get(moved))
	_, _ = io.WriteString(old, "stale")
	old.end <- nil
	a.store.cut.Store(false)
	c.equal("the pinned stop's witness", *b.settled(pinned).Stop.ConfirmedBy, api.ByWorker)
	testkit.Until(t, "the old attempt has ended", func() bool {
		_, there := a.attempts.Load(old.Marker())
		return !there
	})
	c.equal("the moved task afterwards", asJSON(b.get(moved)), before)
	c.equal("pinned attempts on the other node", b.pinned.quick.Load(), 0)
}

func TestNodeThatIsAloneKeepsItsLease(t *testing.T) {
	testkit.Slow(t, "waits out a lease")
	t.Parallel()
	n := newCluster(t, "").start("a", func(o *Options) { o.Lease = 30 * time.Millisecond })
	_, h := n.running(n.movable, puppetInput{})
	n.settled(n.submit("movable", puppetInput{Quick: true}, in(200*time.Millisecond)))
	n.store.cutOff()
	testkit.Must(n.tasks.EventsAfter(t.Context(), n.me, 1000, 0.2)) // several leases, with no renewal
	n.equal("the attempt", h.ctx.Err(), nil)
}

func TestClosingTreatsRunningTasksAsLostAndKeepsTheRest(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		c := newCluster(t, url)
		n := c.start("a")
		movable, _ := n.running(n.movable, puppetInput{})
		pinned, _ := n.running(n.pinned, puppetInput{})
		queued := n.submit("pinned", puppetInput{Quick: true})
		c.equal("draining unforced", api.CodeOf(n.Drain(t.Context(), false)), api.CodeConflict)
		n.close()

		n = c.open("a")
		c.equal("the tasks", fmt.Sprint(n.get(movable).Status, " ", n.get(pinned).Error.Code, " ", n.get(queued).Attempts), "queued worker_lost 0")
		n.Work()
		n.next(n.movable, movable)
		c.equal("the queued one", n.settled(queued).Status, api.Completed)
	})
}

// A bound on the wall clock would fail on a busy machine.
func TestDefaultLeaseLetsAnotherNodeClaimWithinTwentySeconds(t *testing.T) {
	t.Parallel()
	n := newCluster(t, "").open("a")
	n.equal("a lease, and the beat that notices its end", n.opts.Lease+n.opts.Lease/beatsPerLease, 16*time.Second)
}

func TestNodeWhoseHeartbeatNeverWorksEndsItsWorkWithItsLease(t *testing.T) {
	t.Parallel()
	n := newCluster(t, testkit.Postgres(t)).start("a", func(o *Options) { o.Lease = time.Hour })
	_, h := n.running(n.movable, puppetInput{})
	testkit.Until(t, "the first beat has ended", func() bool { return n.node.expired.Load() != nil })

	// This heartbeat begins as if the node had joined an hour ago.
	n.store.cutOff()
	n.node.renewed.Store(new(time.Now().Add(-time.Hour)))
	n.background.Go(func() { n.heartbeat(n.living) })
	testkit.Receive(t, "the end of the work", h.ctx.Done())
	n.equal("its cause", context.Cause(h.ctx), errLeaseLost)
}
