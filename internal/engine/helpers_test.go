package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/carbon"
	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/feature/delivery"
	"github.com/longrein/longrein/internal/feature/planner"
	"github.com/longrein/longrein/internal/feature/receipts"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/group"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/queuedb"
)

func TestMain(m *testing.M) {
	code := testkit.Run(m)
	if err := goleak.Find(); err != nil && code == 0 {
		fmt.Println(err)
		code = 1
	}
	os.Exit(code)
}

// puppet is a kind whose attempts do what the test tells them.
type puppet struct {
	name    string
	pinned  bool
	started chan *held
	quick   atomic.Int64 // counts the attempts that ended at once
	ran     sync.Map     // the ids of the tasks that have run
}

type puppetInput struct {
	Quick  bool   `json:"quick,omitempty"`  // it completes at once
	Deaf   bool   `json:"deaf,omitempty"`   // it ends only when told, whatever its context does
	Thread string `json:"thread,omitempty"` // it continues this thread
	// It has a worktree of this name, or works in that of the task In. With Wins it wins a race if it completes.
	Worktree string `json:"worktree,omitempty"`
	In       string `json:"in,omitempty"`
	Wins     bool   `json:"wins,omitempty"`
}

// held is an attempt that is waiting to be told how to end.
type held struct {
	kind.Attempt

	ctx context.Context
	end chan error
}

func (p *puppet) spec(concurrency int) kind.Spec {
	spec := kind.Spec{
		Name: p.name, NewInput: func() any { return new(puppetInput) }, Work: p, Concurrency: concurrency,
		Interruptible: true, CheckSteer: func(*task.Record) error { return nil },
		Wins: func(t *task.Record) bool { return string(t.State) == "true" },
		Worktree: func(t *task.Record) *kind.Worktree {
			if t.Worktree == "" {
				return nil
			}
			w := new(kind.Worktree)
			w.Path = t.Worktree
			return w
		},
	}
	if p.pinned {
		spec.Placement = kind.ThisNode
		spec.RunsPrograms = true
		spec.TakesChildren = true
	}
	return spec
}

func (p *puppet) Check(ctx context.Context, sub *kind.Submission) (kind.Accepted, error) {
	in := sub.Input.(*puppetInput)
	accepted := kind.Accepted{Title: p.name, Worktree: in.Worktree}
	if in.Wins {
		accepted.State = true
	}
	if in.In != "" {
		w, err := sub.WorktreeOf(ctx, in.In)
		if err != nil {
			return accepted, err
		}
		accepted.Worktree = w.Path
	}
	if thread := in.Thread; thread != "" {
		accepted.Thread = thread
		accepted.ExclusiveKeys = []string{"thread " + sub.Workspace + thread}
	}
	return accepted, nil
}

func (p *puppet) Run(ctx context.Context, a kind.Attempt) (any, error) {
	in := testkit.Must(kind.Decode[puppetInput](a.Task().Input))
	p.ran.Store(a.Task().ID, true)
	result := map[string]int{"attempt": a.Task().Attempts}
	if in.Quick {
		p.quick.Add(1)
		return result, nil
	}
	h := &held{a, ctx, make(chan error, 1)}
	p.started <- h
	cancelled := ctx.Done()
	if in.Deaf {
		cancelled = nil
	}
	select {
	case err := <-h.end:
		return result, err
	case <-cancelled:
		return nil, context.Cause(ctx)
	}
}

func (p *puppet) Recover(context.Context, kind.Attempt, time.Time) error {
	if p.pinned {
		return kind.Fail(api.FailWorkerLost, "lost")
	}
	return &kind.Later{Why: "lost"}
}

// cluster is a database, and the nodes that use it.
type cluster struct {
	testing.TB

	url, dir string
	skew     atomic.Int64 // how far the wall clock has been moved on
	grid     grid
}

func newCluster(tb testing.TB, url string) *cluster {
	return &cluster{TB: tb, url: url, dir: tb.TempDir()}
}

// grid plans on the forecast that the test has set, if any.
type grid struct{ atomic.Pointer[api.Forecast] }

func (g *grid) Plan(_ context.Context, _ string, req carbon.Request) (carbon.Choice, *api.Forecast, error) {
	if forecast := g.Load(); forecast != nil {
		return carbon.Choose(*forecast, req), forecast, nil
	}
	return carbon.Unplanned(req, "there is no forecast"), nil, nil
}

// cuttable is a database whose writes can be made to fail, for one node only.
type cuttable struct {
	store.DB

	cut     atomic.Bool
	writing sync.RWMutex // held for reading by each write
}

// cutOff returns once the writes that are under way have ended, so that none commits after it.
func (c *cuttable) cutOff() {
	c.writing.Lock()
	defer c.writing.Unlock()
	c.cut.Store(true)
}

// beforeWrite is the key of a func() in a context, which each write calls first.
type beforeWrite struct{}

func (c *cuttable) Write(ctx context.Context, fn store.TxFunc) error {
	if first, ok := ctx.Value(beforeWrite{}).(func()); ok {
		first()
	}
	c.writing.RLock()
	defer c.writing.RUnlock()
	if c.cut.Load() {
		return context.DeadlineExceeded
	}
	return replyTo(ctx, c.DB.Write(ctx, fn))
}

type node struct {
	*Engine
	*cluster

	me              access.Caller
	store           *cuttable
	movable, pinned *puppet
	close           func()

	delivery *delivery.Delivery
	receipts *receipts.Receipts
	planner  *planner.Planner
}

// open returns a node that does not claim tasks yet.
func (c *cluster) open(name string, tweaks ...func(*Options)) *node {
	c.Helper()
	db := &cuttable{DB: queuedb.Open(c, c.url, filepath.Join(c.dir, "db"))}
	n := &node{
		cluster: c, store: db, me: testkit.Must(access.Local(c.Context(), db)),
		movable: &puppet{name: "movable", started: make(chan *held, 10_000)},
		pinned:  &puppet{name: "pinned", pinned: true, started: make(chan *held, 10_000)},
	}
	tasks, kinds, log := taskdb.New(db, name), kind.Set{}, slog.New(slog.DiscardHandler)
	tasks.Clock = func() time.Time { return time.Now().Add(time.Duration(c.skew.Load())) }
	kinds.Add(n.movable.spec(4), n.pinned.spec(1), group.Spec(kind.Services{}))
	n.delivery = delivery.New(tasks, log)
	n.receipts = receipts.New(tasks, kinds, testkit.Must(receipt.NewSigner(make([]byte, receipt.SeedSize))))
	n.planner = planner.New(tasks, kinds, &c.grid)
	opts := Options{
		Tasks: tasks, Kinds: kinds, Planner: n.planner, Log: log, NodeName: name, EnvDir: filepath.Join(c.dir, name),
		Retention: func() (time.Duration, error) { return KeepForever, nil }, ConfirmWait: testkit.Patience,
	}
	for _, tweak := range tweaks {
		tweak(&opts)
	}
	n.Engine = testkit.Must(Open(c.Context(), opts))
	n.close = sync.OnceFunc(func() {
		db.cut.Store(false)
		n.Close()
		_ = db.Close()
	})
	c.Cleanup(n.close)
	return n
}

func (c *cluster) start(name string, tweaks ...func(*Options)) *node {
	n := c.open(name, tweaks...)
	n.Work()
	return n
}

// eachDatabase runs a test on a single working node.
func eachDatabase(t *testing.T, test func(t *testing.T, n *node), tweaks ...func(*Options)) {
	testkit.EachDatabase(t, func(t *testing.T, url string) { test(t, newCluster(t, url).start("a", tweaks...)) })
}

func impatient(o *Options) { o.ConfirmWait = time.Millisecond }

func request(kindName string, in puppetInput) api.SubmitRequest {
	return api.SubmitRequest{Kind: kindName, Input: testkit.Must(json.Marshal(in))}
}

func in(d time.Duration) func(*api.SubmitRequest) {
	return func(req *api.SubmitRequest) { req.RunAt = new(time.Now().Add(d)) }
}

func (n *node) submit(kindName string, input puppetInput, tweaks ...func(*api.SubmitRequest)) string {
	n.Helper()
	req := request(kindName, input)
	for _, tweak := range tweaks {
		tweak(&req)
	}
	t, _, err := n.Submit(n.Context(), n.me, req)
	if err != nil {
		n.Fatal(err)
	}
	return t.ID
}

// running submits a task and waits for its attempt.
func (n *node) running(p *puppet, input puppetInput, tweaks ...func(*api.SubmitRequest)) (string, *held) {
	n.Helper()
	id := n.submit(p.name, input, tweaks...)
	return id, n.next(p, id)
}

func (n *node) next(p *puppet, id string) *held {
	n.Helper()
	h := testkit.Receive(n.TB, "an attempt", p.started)
	n.equal("the task that started", h.Task().ID, id)
	n.Cleanup(func() { close(h.end) })
	return h
}

func (n *node) get(id string) api.Task { return testkit.Must(n.Get(n.Context(), n.me, id)) }

func (n *node) stop(verb task.Verb, id string) api.StopReply {
	return testkit.Must(n.Stop(n.Context(), n.me, id, verb))
}

func (n *node) settled(id string) api.Task {
	n.Helper()
	reply := testkit.Must(n.Wait(n.Context(), n.me, api.WaitRequest{IDs: []string{id}, TimeoutS: new(testkit.Patience.Seconds())}))
	if reply.TimedOut {
		n.Fatalf("the task is still %s", reply.Tasks[0].Status)
	}
	return reply.Tasks[0]
}

func (n *node) history(id string) (steps []string) {
	for _, event := range testkit.Must(n.tasks.Events(n.Context(), n.me, id)) {
		what := string(event.Type)
		if event.Type == api.EventStatus {
			what = string(event.Status)
		}
		steps = append(steps, what+"/"+event.By)
	}
	return steps
}

// outliveLease makes the lease of a node that has been cut off run out now.
func (n *node) outliveLease() { n.exec(`UPDATE nodes SET seen_at = 0 WHERE id = $1`, n.Node()) }

// jobOf returns the job that a queued task has.
func (n *node) jobOf(id string) queue.Job {
	return queue.Job{ID: int64(n.count(`SELECT job_id FROM tasks WHERE id = '` + id + `'`)), TaskID: id, Workspace: n.me.Workspace}
}

func (n *node) exec(statement string, args ...any) {
	testkit.Must(n.db.Pool().ExecContext(n.Context(), statement, args...))
}

func (n *node) count(query string) int {
	return testkit.Must(store.Column[int](n.Context(), n.db.Reader(), query))[0]
}

func (c *cluster) equal(what string, got, want any) {
	c.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		c.Errorf("%s = %.500s, want %.500s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func asJSON(value any) string { return string(testkit.Must(json.Marshal(value))) }
