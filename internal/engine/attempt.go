package engine

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/output"
)

const maxActivity = 200

// attempt is the engine's side of [kind.Attempt]. Everything that it writes is
// conditional on its claim, so an attempt that has lost its task writes nothing.
type attempt struct {
	e    *Engine
	kind *kind.Spec
	task task.Record // as it was claimed; never changed
	// poll is set if the claim is only for a look at the task's remote work.
	poll bool

	ctx    context.Context
	cancel context.CancelCauseFunc

	output *output.Spool
	dirty  chan struct{} // there is something to store

	mu         sync.Mutex
	progress   progress
	killed     proc.Killed
	activity   *string
	steers     []api.Steer // pending, as last read
	seenSteers int
	took       []int
	steered    chan struct{} // there are new steers, or an answer
	question   question

	// While the work waits for an answer, it has left its slot and its timeout stands still.
	slot    *queue.Slot // nil for an attempt that is only recovered
	timeout timeout

	withNext, atEnd []kind.Step
	soon            []kind.RowStep
	onCompletion    kind.Step

	// reading keeps an older reading of the task from being acted on after a newer.
	reading sync.Mutex

	committing sync.Mutex
	begun      atomic.Int64 // counts the commits
	flushing   sync.WaitGroup
	workEnded  chan struct{}

	// unstored is set while the work has ended but the database will not take that.
	unstored atomic.Bool
	// earlyStop is a stop that ended the work before it was stored. The attempt's end stores it, if nothing else has.
	earlyStop atomic.Pointer[stopRequest]
}

// newAttempt registers an attempt on a task that this node has claimed. It must
// be ended with finish.
func (e *Engine) newAttempt(r *taskdb.Row) *attempt {
	a := &attempt{e: e, kind: e.kinds[r.Kind], task: r.Record, dirty: make(chan struct{}, 1), workEnded: make(chan struct{})}
	a.steers, a.steered = r.PendingSteers(), make(chan struct{}, 1)
	a.ctx, a.cancel = context.WithCancelCause(e.working)
	a.output = output.NewSpool(r.OutputBytes, a.dirty)
	e.attempts.Store(r.Claim, a)
	a.flushing.Go(a.flush)
	return a
}

// attemptWith returns the attempt on this node that has a claim, or nil.
func (e *Engine) attemptWith(claim string) *attempt {
	found, _ := e.attempts.Load(claim)
	a, _ := found.(*attempt)
	return a
}

// eachAttempt calls fn on the attempts that this node has now.
func (e *Engine) eachAttempt(fn func(*attempt)) {
	e.attempts.Range(func(_, a any) bool {
		fn(a.(*attempt))
		return true
	})
}

func (a *attempt) Marker() string { return a.task.Claim }

func (a *attempt) Closing() context.Context { return a.e.working }

func (a *attempt) Killed(killed proc.Killed) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.killed.Add(killed)
}

func (a *attempt) Write(p []byte) (int, error) { return a.output.Write(p) }

func (a *attempt) Stored() kind.Stored       { return stored{a} }
func (a *attempt) Steering() kind.Steering   { return steering{a} }
func (a *attempt) Questions() kind.Questions { return questions{a} }
func (a *attempt) Tending() kind.Tending     { return tending{a} }
func (a *attempt) Commits() kind.Commits     { return commits{a} }
func (a *attempt) Children() kind.Children   { return offspring{a} }

func (a *attempt) Doing(activity string) {
	line := task.Line(activity, maxActivity)
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.activity == nil || *a.activity != line {
		a.activity = &line
		taskdb.Signal(a.dirty)
	}
}

func (a *attempt) Task() *task.Record {
	a.mu.Lock()
	defer a.mu.Unlock()
	t := a.task
	a.progress.applyTo(&t)
	return &t
}

func (a *attempt) Keep(p kind.Progress) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.progress.update(p); err != nil {
		a.cancel(err)
	}
	taskdb.Signal(a.dirty)
}

func (a *attempt) Sync(ctx context.Context) error {
	return a.e.persist(ctx, "store an attempt's progress", func() error { return a.commit(ctx, nil) })
}

// watchForStop ends the attempt when its task is stopped or taken over. It reads the
// task whenever changed says that it may have been.
func (a *attempt) watchForStop(changed <-chan struct{}) {
	for {
		select {
		case <-a.ctx.Done():
			return
		case <-changed:
		}
		_ = a.readTask(a.ctx) // After an error, the next heartbeat asks again.
	}
}

func (a *attempt) readTask(ctx context.Context) error {
	a.reading.Lock()
	defer a.reading.Unlock()
	r, err := taskdb.LoadOne(ctx, a.e.db.Reader(), taskdb.SelectWithoutInput+`t.id = $1`, a.task.ID)
	if err != nil {
		return err
	}
	a.notice(r)
	a.waitForChildren(r)
	return nil
}

// waitForChildren keeps a parent out of its slot while it has a live child, which may need that very slot.
func (a *attempt) waitForChildren(r *taskdb.Row) {
	switch {
	case r == nil || !a.kind.TakesChildren || a.poll:
	case r.Job.Open > 0:
		a.slot.Leave()
	case a.ctx.Err() == nil:
		a.slot.Rejoin()
	}
}

// notice ends the attempt unless r, its task as just read, still wants it. It
// passes on new steers, and an answer.
func (a *attempt) notice(r *taskdb.Row) {
	if r == nil || r.Claim != a.task.Claim || r.Stop != nil && a.task.Stop == nil {
		a.cancel(kind.ErrStopped)
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	// Steers are only ever added, so a read that was overtaken has fewer.
	if len(r.Steers) > a.seenSteers {
		a.steers, a.seenSteers = r.PendingSteers(), len(r.Steers)
		taskdb.Signal(a.steered)
	}
	a.hear(r.Answer)
}
