package engine

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/output"
	"github.com/longrein/longrein/internal/testkit"
)

// litterer is a pinned kind whose tasks work in the directory that is their title,
// and leave it behind. Each call of Clean waits for the test to answer it.
type litterer struct {
	*puppet

	cleans chan cleaning
}

type cleaning struct {
	dryRun bool
	keep   chan string // the reason to, or ""
}

func newLitterer() *litterer {
	return &litterer{&puppet{name: "litterer", pinned: true, started: make(chan *held, 10)}, make(chan cleaning)}
}

func (l *litterer) register(o *Options) {
	spec := l.spec(4)
	spec.WritesIn = func(t *task.Record) string { return t.Title }
	spec.Clean = l.Clean
	o.Kinds.Add(spec)
}

func (l *litterer) Clean(ctx context.Context, t *task.Record, dryRun bool) kind.Leftover {
	c := cleaning{dryRun, make(chan string)}
	select {
	case l.cleans <- c:
	case <-ctx.Done():
	}
	select {
	case reason := <-c.keep:
		return kind.Leftover{Path: t.Title, KeptBecause: reason}
	case <-ctx.Done():
		return kind.Leftover{Path: t.Title, KeptBecause: "it was cut short"}
	}
}

func (l *litterer) nextClean(n *node, dryRun bool) chan<- string {
	n.Helper()
	c := testkit.Receive(n.TB, "a call of Clean", l.cleans)
	n.equal("whether it only looks", c.dryRun, dryRun)
	return c.keep
}

func inDir(dir string) func(*api.SubmitRequest) {
	return func(req *api.SubmitRequest) { req.Title = dir }
}

func keepFor(age time.Duration) func(*Options) {
	return func(o *Options) { o.Retention = func() (time.Duration, error) { return age, nil } }
}

// failedIn returns a failed task, on the thread "t", with some output.
func (n *node) failedIn(l *litterer, dir string) string {
	id, h := n.running(l.puppet, puppetInput{Thread: "t"}, inDir(dir), keyed("litter"))
	_, _ = io.WriteString(h, "text")
	h.end <- kind.Fail("code", "message")
	return n.settled(id).ID
}

func (n *node) startPrune() <-chan api.PruneReply {
	reply := make(chan api.PruneReply, 1)
	go func() { reply <- testkit.Must(n.Prune(n.Context(), n.me, api.PruneRequest{OlderThanS: new(0.0)})) }()
	return reply
}

func eachLitteredDatabase(t *testing.T, test func(t *testing.T, n *node, l *litterer, failed string)) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		l := newLitterer()
		n := newCluster(t, url).start("a", l.register)
		test(t, n, l, n.failedIn(l, n.dir+"/tree"))
	})
}

func TestRetryWhileAPruneLooksKeepsEverything(t *testing.T) {
	eachLitteredDatabase(t, func(t *testing.T, n *node, l *litterer, id string) {
		reply := n.startPrune()
		look := l.nextClean(n, true)
		testkit.Must(n.Retry(t.Context(), n.me, id, api.RetryRequest{}))
		n.next(l.puppet, id).end <- kind.Fail("code", "again")
		n.settled(id)
		look <- ""
		n.equal("pruned", testkit.Receive(t, "the prune to end with no removal", reply).Pruned, 0)
		n.equal("attempts", n.get(id).Attempts, 2)
	})
}

func TestPruneKeepsWhatAnotherTaskWorksIn(t *testing.T) {
	eachLitteredDatabase(t, func(t *testing.T, n *node, l *litterer, _ string) {
		testkit.WriteFile(t, n.dir+"/tree/sub/file", "")
		if err := os.Symlink(n.dir+"/tree/sub", n.dir+"/link"); err != nil {
			t.Skip(err)
		}
		n.submit(l.name, puppetInput{}, inDir(n.dir+"/tree2"), in(time.Hour))
		reply := n.startPrune()
		look := l.nextClean(n, true)
		other := n.submit(l.name, puppetInput{}, inDir(n.dir+"/link"), in(time.Hour))
		look <- ""
		kept := testkit.Receive(t, "the prune to end with no removal", reply).Kept
		n.equal("why it is kept", strings.HasPrefix(kept[0].Reason, "task "+other[:8]+" works in it"), true)
	})
}

func TestNothingStartsInWhatAPruneIsRemoving(t *testing.T) {
	eachLitteredDatabase(t, func(t *testing.T, n *node, l *litterer, id string) {
		reply := n.startPrune()
		l.nextClean(n, true) <- ""
		removal := l.nextClean(n, false)
		_, err := n.Retry(t.Context(), n.me, id, api.RetryRequest{})
		n.equal("a retry", api.CodeOf(err), api.CodeNotFound)

		inside := n.submit(l.name, puppetInput{}, inDir(n.dir+"/tree/sub"))
		testkit.Until(t, "it is claimed", func() bool { return n.get(inside).Status == api.Running })
		n.running(l.puppet, puppetInput{}, inDir(n.dir+"/elsewhere"))
		removal <- "a file has appeared"
		n.next(l.puppet, inside)

		n.equal("kept", testkit.Receive(t, "the reply", reply).Kept[0].TaskID, id)
		n.equal("its output", testkit.Must(n.Output(t.Context(), n.me, id, api.OutputRequest{})).Text, "text")
		n.equal("keys that say it is pruned", n.count(`SELECT count(remains) FROM idempotency_keys`), 0)
	})
}

func TestPruneThatIsCutShortLosesNothingAndLeavesNothing(t *testing.T) {
	eachLitteredDatabase(t, func(t *testing.T, n *node, l *litterer, id string) {
		plain := n.settled(n.submit("movable", puppetInput{Quick: true})).ID
		for id, prefix := range map[string]string{id: setAside, plain: deleting} {
			r := testkit.Must(taskdb.LoadOne(t.Context(), n.db.Reader(), taskdb.SelectWithoutInput+`t.id = $1`, id))
			testkit.Must(n.takeOut(t.Context(), []*taskdb.Row{r}, "", prefix))
		}
		n.close()
		n = n.start("a", l.register)
		testkit.Until(t, "the deleting task is gone", func() bool { return n.count(`SELECT count(*) FROM tasks`) == 1 })
		testkit.Must(n.Retry(t.Context(), n.me, id, api.RetryRequest{}))
		n.next(l.puppet, id)
	})
}

// weighed is a database that notes the most output that one transaction deletes.
type weighed struct {
	store.DB

	// alone keeps a transaction from counting what others commit between its two weighings.
	alone               sync.Mutex
	mostBytes, mostRows atomic.Int64
}

func (w *weighed) Write(ctx context.Context, fn store.TxFunc) error {
	w.alone.Lock()
	defer w.alone.Unlock()
	return w.DB.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		weigh := func() (bytes, rows int64) {
			_ = tx.QueryRowContext(ctx, `SELECT coalesce(sum(octet_length(data)), 0), count(*) FROM task_output`).Scan(&bytes, &rows)
			return bytes, rows
		}
		bytesBefore, rowsBefore := weigh()
		err := fn(ctx, tx)
		bytes, rows := weigh()
		w.mostBytes.Store(max(w.mostBytes.Load(), bytesBefore-bytes))
		w.mostRows.Store(max(w.mostRows.Load(), rowsBefore-rows))
		return err
	})
}

func TestPruneDeletesLargeTasksInSmallSteps(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		db := new(weighed)
		n := newCluster(t, url).open("a", func(o *Options) { db.DB, o.Tasks.SQL = o.Tasks.SQL, db })
		for rows, size := range map[int]int{160: output.MaxChunk, 8000: 1} {
			id := n.stop(task.Cancel, n.submit("movable", puppetInput{})).Task.ID
			n.exec(fmt.Sprintf(`WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < %d)
				INSERT INTO task_output (task_id, workspace_id, end_offset, data) SELECT $1, $2, i, $3 FROM c`, rows), id, n.me.Workspace, make([]byte, size))
		}
		n.equal("pruned", (<-n.startPrune()).Pruned, 2)
		n.equal("what is left", n.count(`SELECT count(*) FROM task_output`)+n.count(`SELECT count(*) FROM tasks`), 0)
		n.equal("what the workspace is charged for", n.count(`SELECT stored_bytes FROM workspaces`), 0)
		if bytes, rows := db.mostBytes.Load(), db.mostRows.Load(); bytes > partBytes+output.MaxChunk || rows > partBytes/rowBytes {
			t.Errorf("one transaction deleted %d bytes, and one %d rows", bytes, rows)
		}
		if url == "" {
			n.equal("pages that were not given back", n.count(`PRAGMA freelist_count`), 0)
		}
	})
}

func TestFailoverDoesNotWaitForAPrune(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		if url == "" {
			return // A node on SQLite is alone.
		}
		c, l := newCluster(t, url), newLitterer()
		a := c.start("a", l.register)
		a.failedIn(l, c.dir+"/tree")
		a.close()
		b := c.start("b", oneAtATime)
		id, _ := b.running(b.movable, puppetInput{Deaf: true}) // It keeps the slot, so b cannot fetch the task's next job.
		a = c.start("a", l.register, keepFor(0))
		l.nextClean(a, true) // It is never answered.
		b.store.cutOff()
		b.outliveLease()
		c.equal("the attempt that takes over", a.next(a.movable, id).Task().Attempts, 2)
	})
}

func TestRetentionFollowsAJumpOfTheClockByDegrees(t *testing.T) {
	const day = 24 * time.Hour
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		c := newCluster(t, url)
		n := c.open("a", keepFor(30*day))
		leftAfter := func(ran time.Duration) int {
			r := &retention{e: n.Engine, advanced: time.Now().Add(-ran)}
			if err := r.apply(t.Context()); err != nil {
				t.Fatal(err)
			}
			return n.count(`SELECT count(*) FROM tasks`)
		}
		for _, at := range []time.Duration{0, 20 * day} {
			c.skew.Store(int64(at))
			n.stop(task.Cancel, n.submit("movable", puppetInput{}))
		}
		c.skew.Store(int64(400 * day))
		c.equal("at a first start, under a clock that has jumped", leftAfter(0), 2)
		c.equal("an hour later", leftAfter(time.Hour), 2)
		for range 3 {
			n.close()
			n = c.open("a", keepFor(30*day))
			c.equal("after a restart", leftAfter(0), 2)
		}
		c.equal("after a day's running", leftAfter(day), 1)

		c.skew.Store(int64(-20_000 * day))
		c.equal("under a clock that has fallen back", leftAfter(time.Hour), 1)
		c.skew.Store(int64(400 * day))
		c.equal("in the end", leftAfter(3*day+time.Hour), 0)
	})
}
