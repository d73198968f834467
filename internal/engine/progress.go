package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/output"
)

const (
	// flushDelay lets what an attempt reports go with its next call or its end, if that comes at once.
	flushDelay = 3 * time.Millisecond
	// flushGap is the least time between two writes of a trickle of output.
	flushGap = 25 * time.Millisecond
)

// flush stores output and progress as they come, until the work ends.
func (a *attempt) flush() {
	for {
		select {
		case <-a.workEnded:
			return
		case <-a.dirty:
		}
		commits := a.begun.Load()
		if !a.pause(flushDelay, a.output.Full()) {
			return
		}
		if a.begun.Load() != commits { // Another commit has stored all there was. Anything newer is signalled again.
			continue
		}
		pause, hurry := flushGap, a.output.Full()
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
	a.stopTimers()
	a.output.Close()
	close(a.workEnded)
	a.flushing.Wait()
}

// commit stores what the attempt has produced and then, in the same transaction,
// calls more unless that is nil. If the claim has been lost it does neither, but
// the steps of [kind.Commits.WithNext] run regardless.
func (a *attempt) commit(ctx context.Context, more func(context.Context, *taskdb.Tx, *taskdb.Row) error) error {
	a.committing.Lock()
	defer a.committing.Unlock()
	a.begun.Add(1)
	select {
	case <-a.dirty:
	default:
	}
	a.mu.Lock()
	progress, activity, took, steps := a.progress, a.activity, a.took, a.withNext
	soon := a.soon
	alone := a.onCompletion != nil // That step may be slow.
	a.mu.Unlock()
	if children := a.task.ChildCount(); more != nil && children > maxGroupTasks { // Its end reads the receipt of each.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, writeTimeoutFor(children))
		defer cancel()
		alone = true
	}
	// The output is taken second, so that no progress is stored ahead of it.
	chunks := a.output.Take()

	apply := func(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (*taskdb.Row, error) {
		if err := runSteps(ctx, tx, &a.task, steps); err != nil {
			return nil, err
		}
		a.notice(r)
		if r == nil || r.Claim != a.task.Claim {
			return nil, nil
		}
		err := output.Append(ctx, tx, r, chunks)
		progress.applyTo(&r.Record)
		if r.Status == api.Running {
			r.Activity = activity
		}
		r.TookSteers(took)
		for i := 0; i < len(soon) && err == nil; i++ {
			err = soon[i](ctx, tx, r)
		}
		if err == nil && more != nil {
			err = more(ctx, tx, r)
		}
		return r, err
	}
	err := a.e.tasks.WriteTask(ctx, &taskdb.TaskWrite{Workspace: a.task.WorkspaceID, TaskID: a.task.ID, Alone: alone, Apply: apply})
	a.output.Done(chunks, err)
	if err != nil {
		taskdb.Signal(a.dirty)
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.withNext = a.withNext[len(steps):]
	a.soon = slices.Clone(a.soon[len(soon):]) // A step may hold much memory.
	return nil
}

func runSteps(ctx context.Context, tx *taskdb.Tx, t *task.Record, steps []kind.Step) error {
	for _, step := range steps {
		if err := step(ctx, tx, t); err != nil {
			return err
		}
	}
	return nil
}

// progress is all that a kind has reported, encoded as it was then.
type progress struct {
	result, state json.RawMessage
	thread        string
	keys          []string
	remoteWork    *string
}

func (p *progress) update(next kind.Progress) error {
	var resultErr, stateErr error
	if next.Result != nil {
		p.result, resultErr = json.Marshal(next.Result)
	}
	if next.State != nil {
		p.state, stateErr = json.Marshal(next.State)
	}
	if next.ExclusiveKeys != nil {
		p.keys = next.ExclusiveKeys
	}
	if next.RemoteWork != nil {
		p.remoteWork = new(task.Line(*next.RemoteWork, 2*maxActivity))
	}
	p.thread = cmp.Or(next.Thread, p.thread)
	return errors.Join(resultErr, stateErr)
}

func (p *progress) applyTo(r *task.Record) {
	if p.result != nil {
		r.Result = p.result
	}
	if p.state != nil {
		r.State = p.state
	}
	if p.keys != nil {
		r.ExclusiveKeys = p.keys
	}
	if p.remoteWork != nil {
		r.RemoteWork = *p.remoteWork
	}
	r.Thread = cmp.Or(p.thread, r.Thread)
}
