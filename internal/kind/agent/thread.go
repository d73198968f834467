package agent

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

// threadKeys keeps any other live task off a thread.
func threadKeys(workspace, thread string) []string {
	if thread == "" {
		return nil
	}
	return []string{"thread:" + workspace + ":" + thread}
}

func threadTaken(t, holder *task.Record) error {
	return refuse.With(api.CodeConflict, "thread %s already has a live task: %s is %s. Wait for that task, steer it, or interrupt it.",
		t.Thread, holder.ShortID, holder.Status)
}

// continueThread gives a task its thread's checkout. It also returns the sandbox of the thread's
// last task, unless that was a review, which had no choice.
func continueThread(ctx context.Context, sub *kind.Submission, in *Input) (s state, sandbox string, err error) {
	last, err := sub.LastOnThread(ctx, in.ThreadID)
	if err != nil {
		return s, "", err
	}
	if last == nil {
		return s, "", refuse.With(api.CodeNotFound,
			"input.thread_id: no task has the thread %q. Give the thread_id from a task's result, not the task's own id.", in.ThreadID)
	}
	lastIn, inErr := kind.Decode[Input](last.Input)
	lastState, stateErr := kind.Decode[state](last.State)
	if err := errors.Join(inErr, stateErr); err != nil {
		return s, "", err
	}
	s = state{Dir: lastState.Dir, Worktree: lastState.Worktree, Prefix: lastState.Prefix}

	if in.Cwd != "" && in.Cwd != lastIn.Cwd && !s.isCheckout(in.Cwd) {
		return s, "", refuse.Invalid("input.cwd", "the thread works in %q, and keeps its directory; leave cwd out", lastIn.Cwd)
	}
	if in.Worktree && s.Worktree == nil {
		return s, "", refuse.Invalid("input.worktree", "the thread works in %q, and cannot move to a worktree; leave worktree out, or start a new thread", lastIn.Cwd)
	}
	in.Cwd = lastIn.Cwd
	in.Worktree = s.Worktree != nil
	if lastIn.Review == nil {
		sandbox = lastIn.Sandbox
	}

	if s.Worktree == nil {
		return s, sandbox, kind.CheckDir("input.cwd", s.Dir)
	}
	if last.Settled() {
		if _, err := s.Worktree.CheckFree(ctx, sub.Env); err != nil {
			return s, "", refuse.With(api.CodeConflict, "input.thread_id: the thread cannot go on in its worktree: %v.", err)
		}
	}
	return s, sandbox, nil
}

// isCheckout reports whether dir is one of the names of the task's checkout.
func (s *state) isCheckout(dir string) bool {
	resolved, _ := filepath.EvalSymlinks(dir) // One that does not exist matches nothing.
	return resolved == s.Dir || resolved == s.workDir() || s.Worktree != nil && resolved == s.Worktree.Path
}
