package engine

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
)

func at(machine, home string) func(*Options) {
	return func(o *Options) {
		o.Place = Place{ProcessScope: machine, Home: home}
		o.ConfirmWait = time.Millisecond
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
	brief := func(o *Options) { o.Lease = 3 * time.Second }
	a := c.start("a", at("here", "home"), brief, func(o *Options) { o.Evicted = func(err error) { evicted <- err } })
	id, _ := a.running(a.pinned, puppetInput{})
	a.store.cutOff()

	if refusal := a.refusedTwin(at("there", "copy")); !strings.Contains(refusal, "longrein node retire a") {
		t.Errorf("on another machine: %s", refusal)
	}
	c.equal("the task", a.get(id).Status, api.Running)

	again := c.open("a", at("here, after a reboot", "home"), brief)
	c.equal("the task in its own home", again.get(id).Error.Code, api.FailWorkerLost)
	a.store.cut.Store(false)
	c.equal("the old daemon", testkit.Receive(t, "the eviction", evicted), errEvicted)
}

// unhurried is a database whose writes never run out of time.
type unhurried struct{ store.DB }

func (u unhurried) Write(ctx context.Context, fn store.TxFunc) error {
	return u.DB.Write(context.WithoutCancel(ctx), fn)
}

func TestNameIsFreeAfterACleanExit(t *testing.T) {
	t.Parallel()
	c := newCluster(t, testkit.Postgres(t))
	endless := func(o *Options) { o.Lease = time.Hour }
	// An exit gives up on its last write after a second.
	a := c.open("a", at("here", "home"), endless, func(o *Options) { o.Tasks.SQL = unhurried{o.Tasks.SQL} })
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

	a.store.cutOff()
	b.stop(task.Cancel, stopped)
	a.outliveLease()
	c.equal("its status", testkit.Must(b.Nodes(t.Context()))[0].Status, api.NodeUnreachable)
	c.equal("its tasks", testkit.Must(b.Nodes(t.Context()))[0].PinnedTasks, 2)
	c.equal("the reply", testkit.Must(retire(" A ")), api.RetireReply{Node: "a", Failed: 1, StopsConfirmed: 1})
	c.equal("the stop's witness", *b.get(stopped).Stop.ConfirmedBy, api.ByRetirement)
	c.equal("the queued task", b.get(queued).Error.Code, api.FailWorkerLost)
	c.equal("nodes", len(testkit.Must(b.Nodes(t.Context()))), 1)
	c.equal("jobs in its queue", b.count(`SELECT count(*) FROM river_job WHERE kind = 'task' AND state = 'available'`), 0)
	c.equal("pruned by the other", testkit.Must(b.Prune(t.Context(), b.me, api.PruneRequest{OlderThanS: new(0.0)})).Pruned, 2)
}

func TestErrandThatIsQueuedAsItsNodeIsRetiredIsStillDone(t *testing.T) {
	t.Parallel()
	done := make(chan string, 1)
	b := newCluster(t, testkit.Postgres(t)).open("b", func(o *Options) {
		o.Tasks.Add(taskdb.Hooks{Errands: []taskdb.ErrandKind{{Name: "call", Workers: 1, Run: func(_ context.Context, id string) error {
			done <- id
			return nil
		}}}})
	})
	b.exec(`INSERT INTO nodes (id, name, seen_at) VALUES ('a', 'a', 0)`)
	b.equal("storing it", b.tasks.Write(t.Context(), func(ctx context.Context, tx *taskdb.Tx) error {
		return tx.SetErrand(ctx, taskdb.Errand{Kind: "call", ID: "home", Workspace: b.me.Workspace, At: tx.Now(), Pin: "a"})
	}), nil)

	queueing := testkit.Must(b.db.Pool().BeginTx(t.Context(), nil))
	testkit.Must(queueing.ExecContext(t.Context(), `SET LOCAL idle_in_transaction_session_timeout = 0`))
	jobID := testkit.Must(b.queue.InsertErrand(t.Context(), queueing, queue.ErrandJob{Queue: b.errandQueue("call", "a"), Errand: "call", ErrandID: "home"}))
	testkit.Must(queueing.ExecContext(t.Context(), `UPDATE errands SET job_id = $1`, jobID))
	retired := make(chan error, 1)
	go func() {
		_, err := b.Retire(t.Context(), "a")
		retired <- err
	}()
	testkit.Until(t, "the retirement waits for the errand", func() bool {
		return b.count(`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid'`) > 0
	})
	b.equal("the commit", queueing.Commit(), nil)
	b.equal("the retirement", testkit.Receive(t, "the retirement", retired), nil)
	b.Work()
	b.equal("the errand", testkit.Receive(t, "the errand", done), "home")
}
