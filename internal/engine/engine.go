// Package engine owns the lifecycle that every kind of task shares: submit,
// claim, lease, finish, stop, recover and wait.
//
// The tasks table is the truth. A River job only carries a queued task to a
// worker; no outcome depends on the job's state. The rules themselves are in
// package task, and the work is done by a [kind.Kind].
package engine

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

// Options configures an [Engine].
type Options struct {
	DB    store.DB
	Kinds []Registration
	// Node names this daemon among those that share the database. It must stay
	// the same across restarts. Open refuses one that another engine has.
	Node string
	// NodeName is how people know the node.
	NodeName string
	Place    Place
	// Evicted, if set, is called when the node has been retired, or another daemon has become it.
	Evicted func(error)
	// EnvDir holds the environments of pinned tasks.
	EnvDir  string
	Planner Planner
	Signer  Signer
	// Retention returns how long ended tasks are kept, or [KeepForever].
	Retention func() (time.Duration, error)
	// StorageShare, if set, returns how many bytes a workspace may hold.
	StorageShare func() (int64, error)
	Log          *slog.Logger
	// Observer is optional.
	Observer Observer

	// Now is the wall clock; time.Now by default.
	Now func() time.Time
	// Lease is how long a silent node keeps its movable tasks; 15 s by default.
	Lease time.Duration
	// ConfirmWait is how long a stop waits for its confirmation; 10 s by default.
	ConfirmWait time.Duration
}

// Registration adds a kind to an engine.
type Registration struct {
	Kind kind.Kind
	// Concurrency is how many of its tasks this node runs at once.
	Concurrency int
}

type registered struct {
	Registration
	kind.Traits
}

// Engine runs tasks. Its methods are safe for concurrent use.
type Engine struct {
	opts  Options
	db    store.DB
	log   *slog.Logger
	kinds map[string]*registered
	hub   *hub
	jobs  *jobs
	envs  envFiles
	node  nodeState

	couriers couriers
	pruning  pruning

	// working ends when attempts must; living ends after they have.
	working, living         context.Context
	stopWorking, stopLiving context.CancelCauseFunc
	workers, background     sync.WaitGroup

	// claiming is held for reading across each claim, so that Drain sees them all.
	claiming sync.RWMutex
	drained  bool

	lanes      lanes
	stepWrites chan struct{} // holds one value for each that is under way

	attempts sync.Map    // claim token to *attempt
	stranded atomic.Bool // some queued task may have lost its job
}

// ErrShuttingDown ends the waits that are open when the engine closes.
var ErrShuttingDown = refuse.With(api.CodeUnavailable, "the daemon is stopping. Tasks that have not started are kept, and the next command starts it again.")

// Open returns an engine that accepts and controls tasks but runs none until
// [Engine.Work] is called. Before it returns, it settles the attempts that this
// node lost when it last went away, so that none of them reads as running.
func Open(ctx context.Context, opts Options) (*Engine, error) {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	if opts.Observer == nil {
		opts.Observer = unobserved{}
	}
	if opts.Lease == 0 {
		opts.Lease = 15 * time.Second
	}
	if opts.ConfirmWait == 0 {
		opts.ConfirmWait = 10 * time.Second
	}
	e := &Engine{opts: opts, db: opts.DB, log: opts.Log, kinds: map[string]*registered{}, hub: newHub(), envs: envFiles(opts.EnvDir)}
	e.lanes.waiting, e.stepWrites = map[string][]*step{}, make(chan struct{}, max(1, e.db.Writes()/2))
	e.couriers.replying, e.couriers.waiter = map[[2]string]int{}, map[topic]int{}
	e.pruning.turn = make(chan struct{}, 1)
	for _, r := range opts.Kinds {
		traits := r.Kind.Traits()
		e.kinds[traits.Name] = &registered{r, traits}
	}
	var err error
	e.jobs, err = openJobs(ctx, e)
	if err != nil {
		return nil, fmt.Errorf("open the queue: %w", err)
	}
	e.living, e.stopLiving = context.WithCancelCause(context.WithoutCancel(ctx))
	e.working, e.stopWorking = context.WithCancelCause(e.living)

	lastSeen, err := e.join(ctx)
	if err != nil {
		e.Close()
		return nil, err
	}
	e.background.Go(func() { e.heartbeat(e.living) })
	if err := e.recoverOwn(ctx, lastSeen); err != nil {
		e.Close()
		return nil, fmt.Errorf("recover tasks: %w", err)
	}
	for _, loop := range []func(context.Context){e.listen, e.runTimer} {
		e.background.Go(func() { loop(e.living) })
	}
	return e, nil
}

// Work starts claiming tasks. Call it once, before [Engine.Close].
func (e *Engine) Work() {
	e.workers.Go(func() { e.jobs.run(e.working) })
	e.workers.Go(func() { e.keepHouse(e.working) })
}

// Drain makes the engine claim nothing more. Unless force is set it refuses,
// and changes nothing, while this node runs a task.
func (e *Engine) Drain(ctx context.Context, force bool) error {
	e.claiming.Lock()
	defer e.claiming.Unlock()
	if !force {
		held, err := store.Column[string](ctx, e.db.Reader(), `SELECT short_id FROM tasks WHERE holder = $1 AND claim <> '' AND status = 'running'`, e.opts.Node)
		if err != nil {
			return err
		}
		if n := len(held); n > 0 {
			if n > 5 {
				held = append(held[:5], fmt.Sprintf("and %d more", n-5))
			}
			return refuse.With(api.CodeConflict, "tasks are running (%s). Wait for them, cancel them, or use --force to end them.", strings.Join(held, ", "))
		}
	}
	e.drained = true
	return nil
}

// Close ends every attempt cleanly, treats each as lost, and then ends the
// waits that are still open. It can be repeated.
func (e *Engine) Close() {
	_ = e.Drain(e.living, true) // With force it cannot fail.
	e.stopWorking(ErrShuttingDown)
	e.workers.Wait()
	e.stopLiving(ErrShuttingDown)
	e.background.Wait()
	e.leave()
}

// Kinds returns the traits of every kind, by name.
func (e *Engine) Kinds() []kind.Traits {
	var all []kind.Traits
	for _, name := range slices.Sorted(maps.Keys(e.kinds)) {
		all = append(all, e.kinds[name].Traits)
	}
	return all
}

func (e *Engine) kind(name string) (*registered, error) {
	if k, ok := e.kinds[strings.ToLower(strings.TrimSpace(name))]; ok {
		return k, nil
	}
	return nil, refuse.Invalid("kind", "no kind %.40q; use one of %s", name, strings.Join(slices.Sorted(maps.Keys(e.kinds)), ", "))
}

// now returns the time as it will be stored.
func (e *Engine) now() time.Time { return e.opts.Now().UTC().Truncate(time.Microsecond) }
