package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

const (
	maxActivity = 200
	// flushDelay lets what an attempt reports go with its next call or its end, if that comes at once.
	flushDelay = 3 * time.Millisecond
	// flushGap is the least time between two writes of a trickle of output.
	flushGap = 25 * time.Millisecond
)

// attempt is the engine's side of [kind.Attempt]. Everything that it writes is
// conditional on its claim, so an attempt that has lost its task writes nothing.
type attempt struct {
	e    *Engine
	kind *registered
	task task.Record // as it was claimed; never changed
	// visit is set if the claim is only for a visit to what the task has outside.
	visit bool
	// metered is set if its calls are paid for with credits.
	metered bool

	ctx    context.Context
	cancel context.CancelCauseFunc

	output *spool
	dirty  chan struct{} // there is something to store

	mu           sync.Mutex
	kept         kept
	killed       proc.Killed
	activity     *string
	steers       []api.Steer // pending, as last read
	seenSteers   int
	took         []int
	diff         *string
	outcomes     []ledger.Outcome
	onCompletion kind.Step

	steered  chan struct{}
	liveDiff atomic.Pointer[func(context.Context) (string, error)]

	committing sync.Mutex
	commits    atomic.Int64 // counts those that have begun
	flushing   sync.WaitGroup
	workEnded  chan struct{}

	// unstored is set while the work has ended but the database will not take that.
	unstored atomic.Bool
	// earlyStop is a stop that ended the work before it was stored. The attempt's end stores it, if nothing else has.
	earlyStop atomic.Pointer[stopRequest]
}

// newAttempt registers an attempt on a task that this node has claimed. It must
// be ended with finish.
func (e *Engine) newAttempt(r *row) *attempt {
	a := &attempt{e: e, kind: e.kinds[r.Kind], task: r.Record, metered: r.metered, dirty: make(chan struct{}, 1), workEnded: make(chan struct{})}
	a.steers, a.steered = r.PendingSteers(), make(chan struct{}, 1)
	a.ctx, a.cancel = context.WithCancelCause(e.working)
	a.output = newSpool(r.OutputBytes, a.dirty)
	e.attempts.Store(r.Claim, a)
	a.flushing.Go(a.flush)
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

func (a *attempt) Killed(killed proc.Killed) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.killed.Add(killed)
}

func (a *attempt) Write(p []byte) (int, error) { return a.output.Write(p) }

func (a *attempt) Env() (map[string]string, error) {
	env, err := a.e.envs.load(a.task.WorkspaceID, a.task.ID)
	if err == nil && a.kind.Sealed {
		env[wire.EnvInsideTask] = a.task.ID
	}
	return env, err
}

func (a *attempt) Dir() string { return a.e.envs.scratch(a.task.WorkspaceID, a.task.ID) }

func (a *attempt) Steers() (pending []api.Steer, changed <-chan struct{}) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(a.steers), func(s api.Steer) bool { return slices.Contains(a.took, s.ID) }), a.steered
}

func (a *attempt) Took(steerID int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.took = append(a.took, steerID)
	nudge(a.dirty)
}

func (a *attempt) OfferDiff(diff func(context.Context) (string, error)) { a.liveDiff.Store(&diff) }

func (a *attempt) KeepDiff(diff string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.diff = &diff
}

func (a *attempt) OnCompletion(step kind.Step) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.onCompletion = step
}

func (a *attempt) Outside(what string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.kept.outside = new(task.Line(what, 2*maxActivity))
}

func (a *attempt) ReadOutput(ctx context.Context, offset int64) (string, error) {
	page, err := readOutput(ctx, a.e.db.Reader(), &row{Record: a.task}, offset, keptTail)
	return page.Text, err
}

func (a *attempt) Doing(activity string) {
	line := task.Line(activity, maxActivity)
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.activity == nil || *a.activity != line {
		a.activity = &line
		nudge(a.dirty)
	}
}

func (a *attempt) Task() *task.Record {
	a.mu.Lock()
	defer a.mu.Unlock()
	t := a.task
	a.kept.applyTo(&t)
	return &t
}

func (a *attempt) Keep(p kind.Progress) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if err := a.kept.update(p); err != nil {
		a.cancel(err)
	}
	nudge(a.dirty)
}

func (a *attempt) Sync(ctx context.Context) error {
	return a.e.persist(ctx, "store an attempt's progress", func() error { return a.commit(ctx, nil) })
}

// heed ends the attempt when its task is stopped or taken over. It reads the
// task whenever changed says that it may have been.
func (a *attempt) heed(changed <-chan struct{}) {
	for {
		select {
		case <-a.ctx.Done():
			return
		case <-changed:
		}
		// After an error, the next heartbeat asks again.
		r, err := loadOne(a.ctx, a.e.db.Reader(), selectBare+`t.id = $1`, a.task.ID)
		if err == nil {
			a.notice(r)
		}
	}
}

// notice ends the attempt unless r, its task as just read, still wants it. It
// passes on new steers.
func (a *attempt) notice(r *row) {
	if r == nil || r.Claim != a.task.Claim || r.Stop != nil && a.task.Stop == nil {
		a.cancel(kind.ErrStopped)
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	// Steers are only ever added, so a read that was overtaken has fewer.
	if len(r.Steers) > a.seenSteers {
		a.steers, a.seenSteers = r.PendingSteers(), len(r.Steers)
		nudge(a.steered)
	}
}

// flush stores output and progress as they come, until the work ends.
func (a *attempt) flush() {
	for {
		select {
		case <-a.workEnded:
			return
		case <-a.dirty:
		}
		commits := a.commits.Load()
		if !a.pause(flushDelay, a.output.full) {
			return
		}
		if a.commits.Load() != commits { // That took all there was. Anything since is signalled again.
			continue
		}
		pause, hurry := flushGap, a.output.full
		if err := a.commit(a.e.living, nil); err != nil {
			pause, hurry = time.Second, nil
		}
		if !a.pause(pause, hurry) {
			return
		}
	}
}

// pause reports whether the work still goes on after it.
func (a *attempt) pause(length time.Duration, hurry <-chan struct{}) bool {
	select {
	case <-a.workEnded:
		return false
	case <-hurry:
	case <-time.After(length):
	}
	return true
}

// endWork marks the point after which the attempt only stores its end.
func (a *attempt) endWork() {
	a.cancel(nil)
	a.output.Close()
	close(a.workEnded)
	a.flushing.Wait()
}

// commit stores what the attempt has produced and then, in the same transaction,
// calls more unless that is nil. If the claim has been lost it does neither, but
// what became of a call is recorded regardless.
func (a *attempt) commit(ctx context.Context, more func(context.Context, *txn, *row) error) error {
	a.committing.Lock()
	defer a.committing.Unlock()
	a.commits.Add(1)
	select {
	case <-a.dirty:
	default:
	}
	a.mu.Lock()
	progress, activity, took, outcomes, lastStep := a.kept, a.activity, a.took, a.outcomes, a.onCompletion != nil
	a.mu.Unlock()
	// The output is taken second, so that no progress is stored ahead of it.
	chunks := a.output.take()

	err := a.e.perform(ctx, &step{workspace: a.task.WorkspaceID, taskID: a.task.ID, alone: lastStep, apply: func(ctx context.Context, tx *txn, r *row) (*row, error) {
		if err := a.recordOutcomes(ctx, tx, outcomes); err != nil {
			return nil, err
		}
		a.notice(r)
		if r == nil || r.Claim != a.task.Claim {
			return nil, nil
		}
		err := appendOutput(ctx, tx, r, chunks)
		progress.applyTo(&r.Record)
		if r.Status == api.Running {
			r.Activity = activity
		}
		r.TookSteers(took)
		if err == nil && more != nil {
			err = more(ctx, tx, r)
		}
		return r, err
	}})
	a.output.done(chunks, err)
	if err != nil {
		nudge(a.dirty)
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.outcomes = a.outcomes[len(outcomes):]
	return nil
}

// kept is a kind's progress, encoded as it was reported.
type kept struct {
	result, state json.RawMessage
	thread        string
	outside       *string
}

func (k *kept) update(p kind.Progress) error {
	var resultErr, stateErr error
	if p.Result != nil {
		k.result, resultErr = json.Marshal(p.Result)
	}
	if p.State != nil {
		k.state, stateErr = json.Marshal(p.State)
	}
	k.thread = cmp.Or(p.Thread, k.thread)
	return errors.Join(resultErr, stateErr)
}

func (k *kept) applyTo(r *task.Record) {
	if k.result != nil {
		r.Result = k.result
	}
	if k.state != nil {
		r.State = k.state
	}
	r.Thread, r.Outside = cmp.Or(k.thread, r.Thread), *cmp.Or(k.outside, &r.Outside)
}
