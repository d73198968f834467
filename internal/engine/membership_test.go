package engine

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
)

func at(machine, home string) func(*Options) {
	return func(o *Options) {
		o.Place = Place{ProcessScope: machine, Home: home}
		o.Lease, o.ConfirmWait = 3*time.Second, time.Millisecond
	}
}

// refusedTwin returns the error of a second engine that has n's name.
func (n *node) refusedTwin(place func(*Options)) string {
	n.Helper()
	opts := n.opts
	opts.Tasks = taskdb.New(n.store.DB, n.Node())
	place(&opts)
	twin, err := Open(n.Context(), opts)
	if err == nil {
		twin.Close()
		n.Fatal("a second engine became the node")
	}
	return err.Error()
}

func TestSecondDaemonWithTheSameNameIsRefused(t *testing.T) {
	t.Parallel()
	a := newCluster(t, testkit.Postgres(t)).start("a", at("here", "home"), func(o *Options) { o.Lease = time.Minute })
	id, h := a.running(a.pinned, puppetInput{})
	for _, place := range []Place{{"here", "copy"}, {"there", "copy"}, {"there", "home"}} {
		refusal := a.refusedTwin(func(o *Options) { o.Place = place })
		if !strings.Contains(refusal, "another daemon is running as node a") {
			t.Errorf("at %v: %s", place, refusal)
		}
	}
	a.equal("the task", a.get(id).Status, api.Running)
	a.equal("its attempt", h.ctx.Err(), nil)
}

func TestSilentNodeIsReplacedOnlyWhereItsWorkCanBeEnded(t *testing.T) {
	t.Parallel()
	c := newCluster(t, testkit.Postgres(t))
	evicted := make(chan error, 100)
	a := c.start("a", at("here", "home"), func(o *Options) { o.Evicted = func(err error) { evicted <- err } })
	id, _ := a.running(a.pinned, puppetInput{})
	a.store.cut.Store(true)

	if refusal := a.refusedTwin(at("there", "copy")); !strings.Contains(refusal, "longrein node retire a") {
		t.Errorf("on another machine: %s", refusal)
	}
	c.equal("the task", a.get(id).Status, api.Running)

	again := c.open("a", at("here, after a reboot", "home"))
	c.equal("the task in its own home", again.get(id).Error.Code, api.FailWorkerLost)
	a.store.cut.Store(false)
	c.equal("the old daemon", testkit.Receive(t, "the eviction", evicted), errEvicted)
}

func TestNameIsFreeAfterACleanExit(t *testing.T) {
	t.Parallel()
	c := newCluster(t, testkit.Postgres(t))
	endless := func(o *Options) { o.Lease = time.Hour }
	a := c.open("a", at("here", "home"), endless)
	id := a.submit("pinned", puppetInput{Quick: true})
	a.close()
	c.equal("its task", c.start("a", at("there", "copy"), endless).settled(id).Status, api.Completed)
}

func TestRetiredNodeHoldsNothingUp(t *testing.T) {
	t.Parallel()
	c := newCluster(t, testkit.Postgres(t))
	a, b := c.start("a", at("here", "a")), c.open("b", at("there", "b"))
	stopped, _ := a.running(a.pinned, puppetInput{Deaf: true})
	queued := a.submit("pinned", puppetInput{})
	retire := func(id string) (api.RetireReply, error) { return b.Retire(context.WithoutCancel(t.Context()), id) }
	for id, want := range map[string]api.Code{"a": api.CodeConflict, "b": api.CodeConflict, "c": api.CodeNotFound} {
		_, err := retire(id)
		c.equal("retiring "+id, api.CodeOf(err), want)
	}

	a.store.cut.Store(true)
	b.stop(task.Cancel, stopped)
	testkit.Until(t, "its lease has run out", func() bool { return testkit.Must(b.Nodes(t.Context()))[0].Status == api.NodeUnreachable })
	c.equal("its tasks", testkit.Must(b.Nodes(t.Context()))[0].PinnedTasks, 2)
	c.equal("the reply", testkit.Must(retire(" A ")), api.RetireReply{Node: "a", Failed: 1, StopsConfirmed: 1})
	c.equal("the stop's witness", *b.get(stopped).Stop.ConfirmedBy, api.ByRetirement)
	c.equal("the queued task", b.get(queued).Error.Code, api.FailWorkerLost)
	c.equal("nodes", len(testkit.Must(b.Nodes(t.Context()))), 1)
	c.equal("jobs in its queue", b.count(`SELECT count(*) FROM river_job WHERE kind = 'task' AND state = 'available'`), 0)
	c.equal("pruned by the other", testkit.Must(b.Prune(t.Context(), b.me, api.PruneRequest{OlderThanS: new(0.0)})).Pruned, 2)
}
