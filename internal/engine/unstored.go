package engine

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// This file is for a stop that the database would not take. The work on this node is ended all the same.

// stopUnstored ends the task's descendants too, and returns the error for the caller. told are the task's own attempts, which are ending already.
func (e *Engine) stopUnstored(ctx context.Context, c access.Caller, ref task.Ref, request *stopRequest, told []*attempt, cause error) error {
	all := told
	if request.verb == task.Cancel { // No kind with children takes another stop.
		all = slices.Concat(told, e.endDescendants(ctx, c, ref, request, told))
	}
	allEnded := e.awaitUnstored(ctx, all) == len(all)
	anyRemote := slices.ContainsFunc(all, func(a *attempt) bool { return a.Task().RemoteWork != "" })
	verb, advice := request.verb.Name, unstoredAdvice(c, cause)
	if len(told) == 0 || !allEnded || anyRemote {
		return refuse.With(api.CodeUnavailable, "the %s could not be stored, so task %s may still run. %s", verb, ref.Short(), advice)
	}
	return refuse.With(api.CodeUnavailable, "the work of task %s has ended, but the %s could not be stored. %s", ref.Short(), verb, advice)
}

// endDescendants tells the attempts of a task's descendants to end, and returns them. A stop that can
// be stored does not do this: their ends could fail the parent before its own stop is stored.
func (e *Engine) endDescendants(ctx context.Context, c access.Caller, ref task.Ref, request *stopRequest, told []*attempt) []*attempt {
	ancestor := e.resolve(ctx, c, ref, told)
	inJob := map[string]bool{}
	e.eachAttempt(func(a *attempt) {
		inJob[a.task.ID] = slices.ContainsFunc(a.task.Links.Ancestors, func(id string) bool { return ancestor.Names(&api.Task{ID: id}) })
	})
	return e.endEarly(c, request, func(t api.Task) bool { return inJob[t.ID] })
}

// resolve returns the id that a name stands for, or else ref as it is. A database that takes no writes may still be read.
func (e *Engine) resolve(ctx context.Context, c access.Caller, ref task.Ref, told []*attempt) task.Ref {
	switch {
	case ref.IsID():
		return ref
	case len(told) == 1:
		return task.Ref(told[0].task.ID)
	}
	ctx, cancel := context.WithTimeout(ctx, stopWriteTimeout)
	defer cancel()
	r, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectSmall, c.Workspace, string(ref), "")
	if err != nil {
		return ref
	}
	return task.Ref(r.ID)
}

// awaitUnstored waits for the work of attempts whose stop could not be stored, and
// counts those that end within [Options.ConfirmWait].
func (e *Engine) awaitUnstored(ctx context.Context, told []*attempt) (ended int) {
	for _, a := range told {
		// Without its environment, the task cannot be continued by a daemon that
		// never learns of the stop. Deleting works even on a full disk.
		_ = os.Remove(e.envs.Path(a.task.WorkspaceID, a.task.ID))
	}
	ctx, cancel := context.WithTimeout(ctx, e.opts.ConfirmWait)
	defer cancel()
	for _, a := range told {
		select {
		case <-a.workEnded:
			ended++
		case <-ctx.Done():
		}
	}
	return ended
}

// unstoredAdvice says why a stop could not be stored, and what to do.
func unstoredAdvice(c access.Caller, cause error) string {
	if errors.Is(cause, context.DeadlineExceeded) {
		return "The database did not answer in time. Repeat the stop."
	}
	return "The database refused it (" + store.Cause(cause, c.Remote()) + "). Mend the database or free some disk space, and repeat the stop."
}
