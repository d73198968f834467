package routine

import (
	"context"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// runWait is how long a caller waits for the run that they have asked for.
const runWait = 10 * time.Second

// Pause commits before it returns, and no run starts after that: one that is yet to start is
// cancelled. One that is under way goes on. It is safe to repeat.
func (f *Routines) Pause(ctx context.Context, c access.Caller, name string) (api.RoutineReply, error) {
	var stopped []string
	r, err := f.change(ctx, c, name, func(ctx context.Context, tx *taskdb.Tx, r *routine) (err error) {
		r.Waiting = false
		if r.status == api.RoutineActive {
			r.halt(api.RoutinePaused, c.Account+" paused it")
		}
		if err := r.save(ctx, tx); err != nil {
			return err
		}
		stopped, err = f.stopRuns(ctx, tx, c, r, isYetToStart)
		return err
	})
	if err != nil {
		return api.RoutineReply{}, err
	}
	runs, err := f.awaitStops(ctx, c, stopped)
	if err != nil {
		return api.RoutineReply{}, err
	}
	reply, err := f.Get(ctx, c, r.id)
	reply.Stopped = runs
	return reply, err
}

// isYetToStart is a condition on a task t, which may also be waiting for a retry. A group counts as started only once one of its tasks has.
const isYetToStart = `t.attempts = 0 OR t.status IN ('scheduled', 'queued') AND t.job LIKE '%"failures":%'
	OR t.kind = 'group' AND NOT EXISTS (SELECT 1 FROM tasks c WHERE c.parent_id = t.id AND c.parent_id <> '' AND c.attempts > 0)`

// Remove deletes a routine and stops its live run, in one transaction. It then waits as a stop does.
func (f *Routines) Remove(ctx context.Context, c access.Caller, name string) (api.RoutineReply, error) {
	var stopped []string
	r, err := f.change(ctx, c, name, func(ctx context.Context, tx *taskdb.Tx, r *routine) (err error) {
		if err := r.delete(ctx, tx); err != nil {
			return err
		}
		stopped, err = f.stopRuns(ctx, tx, c, r, `true`)
		return err
	})
	if err != nil {
		return api.RoutineReply{}, err
	}
	f.opts.Envs.Remove(r.workspace, r.id)
	r.halt(api.RoutineEnded, "it was removed")
	runs, err := f.awaitStops(ctx, c, stopped)
	if err != nil {
		return api.RoutineReply{}, err
	}
	shown, err := f.show(ctx, r)
	return api.RoutineReply{Routine: shown[0], Stopped: runs}, err
}

// stopRuns cancels the open runs that meet a condition, and returns their ids.
func (f *Routines) stopRuns(ctx context.Context, tx *taskdb.Tx, c access.Caller, r *routine, condition string) (stopped []string, _ error) {
	for _, id := range r.Open {
		run, err := taskdb.LoadOne(ctx, tx, taskdb.SelectWithoutInput+`t.id = $1 AND (`+condition+`)`+tx.Lock(), id)
		if run != nil {
			stopped = append(stopped, id)
			_, err = f.Engine.StopIn(ctx, tx, c, run, task.Cancel)
		}
		if err != nil {
			return nil, err
		}
	}
	return stopped, nil
}

// awaitStops repeats stops that have been stored, which waits for their confirmation.
func (f *Routines) awaitStops(ctx context.Context, c access.Caller, ids []string) (runs []api.Task, _ error) {
	for _, id := range ids {
		reply, err := f.Engine.Stop(ctx, c, id, task.Cancel)
		if err != nil {
			return nil, err
		}
		runs = append(runs, reply.Task)
	}
	return runs, nil
}

// Resume makes a routine active. If a person does that to one that a model made, it no longer ends.
// One that runs with a key runs with the caller's from then on, so that a key can be replaced.
func (f *Routines) Resume(ctx context.Context, c access.Caller, name string) (api.RoutineReply, error) {
	r, err := f.change(ctx, c, name, func(ctx context.Context, tx *taskdb.Tx, r *routine) error {
		if err := f.mayStart(c, r); err != nil {
			return err
		}
		if !c.Model {
			r.EndsAt = nil
		}
		if c.Remote() && r.Owner.Key != "" {
			r.Owner = access.Standing{Account: c.Account, Key: c.Key, Allow: c.Allow, Model: r.Owner.Model}
		}
		if err := checkOwner(ctx, tx, r.Owner.In(r.workspace)); err != nil {
			return err
		}
		r.resume(tx.Now())
		return r.save(ctx, tx)
	})
	if err != nil {
		return api.RoutineReply{}, err
	}
	reply, err := f.Get(ctx, c, r.id)
	reply.Warnings = f.warnings(c, r)
	return reply, err
}

// Run starts a run now, even of a paused routine, and leaves the slots as they are.
func (f *Routines) Run(ctx context.Context, c access.Caller, name string) (api.RoutineReply, error) {
	r, err := f.change(ctx, c, name, func(ctx context.Context, tx *taskdb.Tx, r *routine) error {
		if err := f.mayStart(c, r); err != nil {
			return err
		}
		if len(r.Open) > 0 && r.Overlap == api.OverlapSkip {
			return refuse.With(api.CodeConflict, "routine %s has a run that has not ended, task %.8s. Wait for that, or cancel it.", r.label(), r.Open[0])
		}
		r.Waiting = true
		r.WaitingSlot = nil
		return r.save(ctx, tx)
	})
	if err != nil {
		return api.RoutineReply{}, err
	}
	// The routine's own node starts it.
	var reply api.RoutineReply
	_, err = f.tasks.Until(ctx, c, runWait, []taskdb.Topic{topic(r.id)}, func(ctx context.Context) (_ bool, err error) {
		reply, err = f.Get(ctx, c, r.id)
		return reply.Routine.Runs > r.Runs || len(r.Open) > 0, err
	})
	if err == nil && reply.Routine.Runs > r.Runs {
		reply.Task = new(api.Task)
		*reply.Task, err = f.Engine.Get(ctx, c, reply.Routine.LastRun.TaskID)
	}
	return reply, err
}

// mayStart refuses a caller who could not have started the routine's work themselves.
func (f *Routines) mayStart(c access.Caller, r *routine) error {
	for _, kind := range r.Kinds {
		if err := f.Engine.MayControl(c, kind, r.CreatedBy); err != nil {
			return err
		}
	}
	if c.Model && !r.lastsUntil(f.tasks.Now()) {
		return refuse.With(api.CodeForbidden, `routine %s has had its 7 days, and only a person may go on with it. Ask the user to run "longrein routine resume %s".`, r.label(), r.shortID())
	}
	return nil
}

// change runs fn in a transaction, on the routine that a caller named.
func (f *Routines) change(ctx context.Context, c access.Caller, name string, fn func(context.Context, *taskdb.Tx, *routine) error) (r *routine, err error) {
	err = f.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		named, err := find(ctx, tx, c.Workspace, name)
		if err != nil {
			return err
		}
		r, err = f.lock(ctx, tx, c.Workspace, named.id)
		switch {
		case err != nil:
			return err
		case r == nil:
			return errNotFound(name)
		}
		return fn(ctx, tx, r)
	})
	return r, err
}
