// Package clocked runs the engine with routines and notices inside a test, on a clock that the test moves.
package clocked

import (
	"context"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/carbon"
	"github.com/longrein/longrein/internal/engine"
	"github.com/longrein/longrein/internal/feature/notify"
	"github.com/longrein/longrein/internal/feature/planner"
	"github.com/longrein/longrein/internal/feature/quota"
	"github.com/longrein/longrein/internal/feature/routine"
	"github.com/longrein/longrein/internal/feature/transcripts"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/group"
	"github.com/longrein/longrein/internal/netx/guard"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/queuedb"
)

// World is a database and a clock. Nodes come and go in it.
type World struct {
	testing.TB

	// Notify has the options of each node that is opened from now on.
	Notify notify.Options
	// Refusal, while it is set, refuses every puppet's submission.
	Refusal atomic.Pointer[api.Error]
	// Guard is what holds the addresses of a key.
	Guard atomic.Pointer[guard.Guard]

	url, dir string
	now      atomic.Pointer[time.Time]
	started  chan *Held
	nodes    []*Node
}

// Start is the time at which every world begins: a Friday, in UTC.
var Start = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

// New makes a world on SQLite or, if databaseURL is set, on PostgreSQL.
func New(tb testing.TB, databaseURL string) *World {
	w := &World{TB: tb, url: databaseURL, dir: tb.TempDir(), started: make(chan *Held, 1000)}
	w.now.Store(&Start)
	w.Guard.Store(new(guard.Guard))
	return w
}

// Now stands still until [World.Pass] moves it.
func (w *World) Now() time.Time { return *w.now.Load() }

// Pass moves the clock on, at a stroke.
func (w *World) Pass(d time.Duration) {
	w.now.Store(new(w.Now().Add(d)))
	for _, n := range w.nodes {
		n.Tasks().Publish(taskdb.TopicErrands, taskdb.TopicTimer)
	}
}

// Node is one daemon's engine.
type Node struct {
	*engine.Engine

	Me       access.Caller
	Home     home.Dir
	Routines *routine.Routines
	Notify   *notify.Notify
	// Exit closes it. It can be repeated.
	Exit func()
}

// Open returns a node that does no work until it is told to.
func (w *World) Open(name string) *Node {
	w.Helper()
	db := queuedb.Open(w, w.url, filepath.Join(w.dir, "db"))
	n := &Node{Me: testkit.Must(access.Local(w.Context(), db)), Home: home.Dir(filepath.Join(w.dir, name))}
	tasks, kinds := taskdb.New(db, name), kind.Set{}
	tasks.Clock = w.Now
	kinds.Add(group.Spec(kind.Services{}))
	kinds.Add(w.puppets(transcripts.New(tasks, kinds))...)

	opts := w.Notify
	opts.Envs, opts.Guard = n.Home.EnvsOf("notices"), func() (guard.Guard, error) { return *w.Guard.Load(), nil }
	n.Notify = notify.New(tasks, kinds, opts)
	n.Routines = routine.New(tasks, routine.Options{
		Envs: n.Home.EnvsOf("routines"), Tell: n.Notify.Tell, CheckRoom: quota.New(tasks, func() (int64, error) { return 1 << 20, nil }).Check,
		Zone: func() string { return "UTC" }, RebootAdvice: func() string { return "" },
	})
	n.Engine = testkit.Must(engine.Open(w.Context(), engine.Options{
		Tasks: tasks, Kinds: kinds, Planner: planner.New(tasks, kinds, noGrid{}), Log: slog.New(slog.DiscardHandler), NodeName: name, EnvDir: n.Home.Envs(),
		Retention: func() (time.Duration, error) { return engine.KeepForever, nil },
	}))
	n.Routines.Engine = n.Engine
	n.Exit = sync.OnceFunc(func() {
		n.Close()
		_ = db.Close()
	})
	w.Cleanup(n.Exit)
	w.nodes = append(w.nodes, n)
	return n
}

// Work returns a node that works.
func (w *World) Work(name string) *Node {
	n := w.Open(name)
	n.Work()
	return n
}

// Member returns a caller with a new key.
func (w *World) Member(n *Node, account string, allow ...string) access.Caller {
	var reply api.KeyReply
	err := n.ChangeAccess(w.Context(), func(ctx context.Context, tx store.Querier) (err error) {
		reply, err = access.CreateKey(ctx, tx, api.KeyRequest{Account: account, Allow: allow}, w.Now())
		return err
	})
	return testkit.Must(access.Authenticate(w.Context(), n.Tasks().Reader(), testkit.Must(reply.Secret, err)))
}

// Revoke ends a caller's key.
func (w *World) Revoke(n *Node, c access.Caller) {
	testkit.Must(n.Tasks().SQL.Pool().ExecContext(w.Context(), `UPDATE api_keys SET revoked_at = 1 WHERE id = $1`, c.Key))
}

// Idle waits until no errand is due.
func (w *World) Idle(n *Node) {
	w.Helper()
	testkit.Until(w, "no errand is due", func() bool {
		return len(testkit.Must(store.Column[string](w.Context(), n.Tasks().Reader(), `SELECT id FROM errands WHERE due_at <= $1`, store.Time(new(w.Now()))))) == 0
	})
}

// noGrid has no forecast, so every task starts as soon as it may.
type noGrid struct{}

func (noGrid) Plan(_ context.Context, _ string, req carbon.Request) (carbon.Choice, *api.Forecast, error) {
	return carbon.Unplanned(req, "there is no forecast"), nil, nil
}
