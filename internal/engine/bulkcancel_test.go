package engine

import (
	"context"
	"database/sql"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
)

const manyTasks = bulkAtOnce + 2*taskdb.PageSize

// watched is a database that notes the most tasks which one transaction has cancelled.
type watched struct {
	store.DB

	most atomic.Int64
}

func (w *watched) Write(ctx context.Context, fn store.TxFunc) error {
	return w.DB.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		const count = `SELECT count(*) FROM tasks WHERE status = 'cancelled'`
		before := testkit.Must(store.Column[int64](ctx, tx, count))[0]
		err := fn(ctx, tx)
		w.most.Store(max(w.most.Load(), testkit.Must(store.Column[int64](ctx, tx, count))[0]-before))
		return err
	})
}

func TestLargeBulkCancelNeverHoldsTheWriterForLong(t *testing.T) {
	t.Parallel()
	db := new(watched)
	n := newCluster(t, "").open("a", func(o *Options) { db.DB, o.Tasks.SQL = o.Tasks.SQL, db })
	inParallel(manyTasks, func() { n.submit("movable", puppetInput{Quick: true}) })
	spared := n.submit("pinned", puppetInput{})
	n.equal("the reply", testkit.Must(n.CancelAll(t.Context(), n.me, api.CancelAllRequest{Kind: "movable"})), api.CancelAllReply{Cancelled: manyTasks})
	n.equal("the most in one transaction", db.most.Load(), taskdb.PageSize)
	n.equal("another kind", n.get(spared).Status, api.Queued)
	n.equal("cancels still stored", n.count(`SELECT count(*) FROM bulk_cancels`), 0)
}

// decided stores a bulk cancel, and does not carry it out.
func (n *node) decided(status api.Status) *bulkCancel {
	b := &bulkCancel{caller: n.me, request: api.CancelAllRequest{All: true, Status: status}, statuses: testkit.Must(task.BulkStatuses(status))}
	testkit.Must(n.decideBulk(n.Context(), b, testkit.Must(n.newFilter(n.me.Workspace, "", "", ""))))
	return b
}

func TestNoTaskStartsOnceItsBulkCancelIsStored(t *testing.T) {
	testkit.Slow(t, "cancels hundreds of tasks")
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		n := newCluster(t, url).open("a")
		inParallel(manyTasks, func() { n.submit("movable", puppetInput{Quick: true}) })
		b := n.decided("")
		later := n.submit("movable", puppetInput{Quick: true})
		n.Work()
		n.equal("a task that came later", n.settled(later).Status, api.Completed)
		n.equal("carrying it out", n.carryOutBulk(b), nil)
		n.equal("tasks that ran", n.movable.quick.Load(), 1)
		n.equal("tasks cancelled", b.cancelled, manyTasks)
	})
}

func TestBulkCancelTakesEachTaskForItsStatusAtTheDecision(t *testing.T) {
	testkit.Slow(t, "cancels hundreds of tasks")
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		n := newCluster(t, url).open("a")
		inParallel(manyTasks, func() { n.submit("movable", puppetInput{Quick: true}, in(time.Hour)) })
		queued := n.submit("pinned", puppetInput{Quick: true})
		b := n.decided(api.Scheduled)
		later := n.submit("pinned", puppetInput{Quick: true})
		testkit.Must(n.Reschedule(t.Context(), n.me, queued, api.RescheduleRequest{RunAt: new(time.Now().Add(48 * time.Hour))}))
		n.skew.Add(int64(2 * time.Hour))
		testkit.Until(t, "all have fallen due", func() bool { return n.count(`SELECT count(*) FROM tasks WHERE status = 'scheduled'`) == 1 })
		n.Work()
		n.equal("a task that came later", n.settled(later).Status, api.Completed)
		n.equal("carrying it out", n.carryOutBulk(b), nil)
		n.equal("tasks that ran", n.movable.quick.Load(), 0)
		n.equal("tasks cancelled", b.cancelled, manyTasks)
		n.equal("one that was scheduled only afterwards", n.get(queued).Status, api.Scheduled)
	})
}

func TestStoredBulkCancelOutlivesItsDaemon(t *testing.T) {
	testkit.Slow(t, "cancels hundreds of tasks")
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		c := newCluster(t, url)
		brief := func(o *Options) { o.Lease = 2 * time.Second }
		n := c.open("a", brief)
		inParallel(manyTasks, func() { n.submit("movable", puppetInput{}, in(time.Hour)) })
		n.decided("")
		n.close()
		next := "a"
		if url != "" {
			next = "b"
		}
		n = c.start(next, brief)
		testkit.Until(t, "the cancel is finished", func() bool { return n.count(`SELECT count(*) FROM bulk_cancels`) == 0 })
		c.equal("cancelled", n.count(`SELECT count(*) FROM tasks WHERE status = 'cancelled'`), manyTasks)
	})
}

func TestBulkCancelCountsTheWorkThatEndedWhileTheDatabaseWasBusy(t *testing.T) {
	testkit.Slow(t, "waits out a bulk cancel's patience")
	eachDatabase(t, func(t *testing.T, n *node) {
		first, _ := n.running(n.movable, puppetInput{})
		n.running(n.movable, puppetInput{Deaf: true})
		earlier, _ := n.running(n.movable, puppetInput{Deaf: true})
		n.stop(task.Cancel, earlier)
		busy := context.WithValue(t.Context(), beforeWrite{}, func() { n.settled(first) })
		reply := testkit.Must(n.CancelAll(busy, n.me, api.CancelAllRequest{Status: api.Running}))
		n.equal("the reply", reply, api.CancelAllReply{Cancelled: 2, Unconfirmed: 1})
	}, impatient)
}
