// Package engine owns the lifecycle that every kind of task shares: submit,
// claim, lease, finish, stop, recover, wait and prune.
//
// The tasks table is the truth, and a job in the queue only carries a task to a
// worker. The rules are in package task, the work is done by a kind, and whatever
// else follows from a task's changes is a feature, with hooks in package taskdb.
package engine

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/files/envdir"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Options configures an [Engine].
type Options struct {
	// Tasks has the hooks of every feature already. Its node's name must stay the
	// same across restarts, and Open refuses one that another engine has.
	Tasks   *taskdb.DB
	Kinds   kind.Set
	Planner Planner
	// Chores are those of the features. The engine adds its own.
	Chores []Chore
	Log    *slog.Logger

	// NodeName is how people know the node.
	NodeName string
	Place    Place
	// Evicted, if set, is called when the node has been retired, or another daemon has become it.
	Evicted func(error)
	// EnvDir holds the environments of tasks that run programs.
	EnvDir string
	// Concurrency returns, for the kinds that it names, what replaces [kind.Spec.Concurrency] now.
	Concurrency map[string]func() (int, error)
	// Retention returns how long ended tasks are kept, or [KeepForever].
	Retention func() (time.Duration, error)

	// Lease is how long a silent node keeps the tasks that any node may run; 15 s by default.
	Lease time.Duration
	// ConfirmWait is how long a stop waits for its confirmation; 10 s by default.
	ConfirmWait time.Duration
	// EffectsAtOnce is the most children and dependants that one transaction changes; 512 by default.
	EffectsAtOnce int
}

// Planner chooses when a task starts. It is never called in a transaction.
type Planner interface {
	// Region checks the name of an electricity grid, and returns its one spelling.
	Region(name string) (string, error)
	Plan(ctx context.Context, t *task.Record) (task.Plan, error)
	// AddUp completes a plan with what its tasks would cost together.
	AddUp(plan *api.Plan, tasks []task.Planned) error
}

// Chore is work that each node repeats from time to time.
type Chore = queue.Chore

// Engine runs tasks. Its methods are safe for concurrent use.
type Engine struct {
	opts  Options
	tasks *taskdb.DB
	db    store.DB
	log   *slog.Logger
	kinds kind.Set
	envs  envdir.Dir
	node  nodeState

	queue       *queue.Queue
	errandKinds map[string]taskdb.ErrandKind

	pruning pruning
	// attachmentUnused is signalled when a large attachment is there to be deleted.
	attachmentUnused chan struct{}

	// working ends when attempts must; living ends after they have.
	working, living         context.Context
	stopWorking, stopLiving context.CancelCauseFunc
	workers, background     sync.WaitGroup

	// claiming is held for reading across each claim, so that Drain sees them all.
	claiming sync.RWMutex
	drained  bool

	attempts sync.Map    // claim token to *attempt
	stranded atomic.Bool // some queued task may have lost its job
}

// Open returns an engine that accepts and controls tasks but runs none until
// [Engine.Work] is called. Before it returns, it recovers the attempts that this
// node lost when it last went away, so that none of them reads as running.
func Open(ctx context.Context, opts Options) (*Engine, error) {
	opts.Lease = cmp.Or(opts.Lease, 15*time.Second)
	opts.ConfirmWait = cmp.Or(opts.ConfirmWait, 10*time.Second)
	opts.EffectsAtOnce = cmp.Or(opts.EffectsAtOnce, effectsAtOnce)
	e := &Engine{opts: opts, tasks: opts.Tasks, db: opts.Tasks.SQL, log: opts.Log, kinds: opts.Kinds, envs: envdir.Dir(opts.EnvDir)}
	e.pruning.lock = make(chan struct{}, 1)
	e.attachmentUnused = make(chan struct{}, 1)
	e.tasks.Add(taskdb.Hooks{BeforeSave: e.beforeSave, AfterSave: e.afterSave})
	if err := e.openQueue(ctx); err != nil {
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
	for _, loop := range []func(context.Context){e.listen, e.runTimer, e.deleteAttachments, e.finishEffects} {
		e.background.Go(func() { loop(e.living) })
	}
	return e, nil
}

// Work starts claiming tasks. Call it once, before [Engine.Close].
func (e *Engine) Work() {
	e.workers.Go(func() { e.runQueue(e.working) })
	e.workers.Go(func() { e.watchForLostWork(e.working) })
}

// Drain makes the engine claim nothing more. Unless force is set it refuses,
// and changes nothing, while this node runs a task.
func (e *Engine) Drain(ctx context.Context, force bool) error {
	e.claiming.Lock()
	defer e.claiming.Unlock()
	if !force {
		held, err := store.Column[string](ctx, e.db.Reader(), `SELECT short_id FROM tasks WHERE holder = $1 AND claim <> '' AND status = 'running'`, e.tasks.Node)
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
	e.stopWorking(taskdb.ErrShuttingDown)
	e.workers.Wait()
	e.stopLiving(taskdb.ErrShuttingDown)
	e.tasks.EndWaits()
	e.background.Wait()
	e.leave()
}

// Node returns this node's name in the database.
func (e *Engine) Node() string { return e.tasks.Node }

// Tasks returns the tasks, for reading what needs no rule of the engine's.
func (e *Engine) Tasks() *taskdb.DB { return e.tasks }

// Kinds returns the kinds that the engine runs.
func (e *Engine) Kinds() kind.Set { return e.kinds }

func (e *Engine) now() time.Time { return e.tasks.Now() }

// newFilter is [taskdb.NewFilter] for a kind's name as a caller gave it.
func (e *Engine) newFilter(workspace, kindName, conversation, project string) (*taskdb.Filter, error) {
	if kindName != "" {
		k, err := e.kinds.Find(kindName)
		if err != nil {
			return nil, err
		}
		kindName = k.Name
	}
	return taskdb.NewFilter(workspace, kindName, conversation, project)
}
