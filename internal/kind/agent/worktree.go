package agent

import (
	"context"
	"fmt"
	"os"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
)

const wasDirty = "the worktree had changes that were not committed when this task began; they are committed with its own"

// enterWorktree readies the worktree that the task works in, if there is one, and makes
// the task known to the others that work there.
func (r *run) enterWorktree(ctx context.Context, setUp func() error) error {
	if r.state.Worktree == nil {
		r.joinWorktree(ctx)
	} else if err := r.ensureWorktree(ctx, setUp); err != nil {
		return err
	}
	w := r.state.commitsTo()
	if w == nil {
		return nil
	}
	work, err := w.Begin(ctx, r.gitEnv(), r.attempt.Stored().Dir(), git.AllChanges)
	r.work = work
	return err
}

// abandonWorktree keeps other tasks from waiting for a commit that will not come.
func (r *run) abandonWorktree() {
	if r.work != nil {
		r.work.Abandon()
	}
}

// commitsTo returns the worktree that the task's changes are committed in, or nil.
func (s *state) commitsTo() *git.Worktree {
	switch {
	case s.Review:
		return nil
	case s.Entered:
		return s.Worktree
	}
	return s.Joined
}

// ensureWorktree makes the task's own worktree, unless it is there.
func (r *run) ensureWorktree(ctx context.Context, setUp func() error) error {
	w := r.state.Worktree
	if w.Path == "" {
		w.Name(r.task.ShortID)
	}
	if r.state.Guest && !w.Exists() {
		return fmt.Errorf("%s is not there: it was never made, or has been merged, discarded or deleted", w.Path)
	}
	w.Made = w.Made || r.state.Guest
	if !r.state.Entered && w.Made {
		dirty, err := w.CheckFree(ctx, r.gitEnv())
		if err != nil {
			return err
		}
		if dirty && r.in.Review == nil {
			r.warn(wasDirty)
		}
	}
	if r.state.Unfinished || !w.Exists() {
		if err := r.makeWorktree(ctx, setUp); err != nil {
			return err
		}
	}
	r.state.Entered = true
	r.showWorktree(w)
	// The task may have been asked for from a folder that holds nothing tracked.
	return os.MkdirAll(r.state.workDir(), 0o750)
}

// makeWorktree checks the worktree out, and sets it up. One that does not get that far is
// removed with the attempt's end, so a set-up only ever meets the files of the base commit.
func (r *run) makeWorktree(ctx context.Context, setUp func() error) error {
	w := r.state.Worktree
	r.attempt.Doing("making its worktree")
	r.state.Unfinished = true
	r.keep()
	if err := r.attempt.Sync(ctx); err != nil {
		return err
	}
	// Until it is ready, the stored one does not count as made.
	checkout := *w
	if err := checkout.Create(ctx, r.gitEnv()); err != nil {
		return err
	}
	if err := r.furnish(ctx, setUp); err != nil {
		return err
	}
	w.Made = true
	r.state.Unfinished = false
	return nil
}

// joinWorktree notes the other task's worktree, if any, that this one was asked to write in.
func (r *run) joinWorktree(ctx context.Context) {
	if r.in.Sandbox == api.SandboxReadOnly {
		return
	}
	w, dirty := r.worktreeHolding(ctx, r.state.Dir)
	if ctx.Err() != nil {
		return
	}
	r.state.Joined = w
	if w == nil {
		return
	}
	if dirty {
		r.warn(wasDirty)
	}
	r.showWorktree(w)
}

// showWorktree names a worktree in the result. Its commit is yet to come.
func (r *run) showWorktree(w *git.Worktree) {
	r.result.Branch = w.Branch
	r.result.WorktreePath = w.Path
	r.result.Commit = ""
}

// worktreeHolding returns the task's worktree that holds path, if a commit can be made there.
func (r *run) worktreeHolding(ctx context.Context, path string) (w *git.Worktree, dirty bool) {
	w, err := git.FindWorktree(ctx, path, r.gitEnv())
	if w != nil {
		dirty, err = w.CheckFree(ctx, r.gitEnv())
	}
	if err == nil {
		return w, dirty
	}
	if ctx.Err() == nil {
		r.warn("the task's changes in a worktree are not committed: %v", err)
	}
	return nil, false
}

// worktreeOf is [kind.Spec.Worktree].
func worktreeOf(t *task.Record) *kind.Worktree {
	s, err := kind.Decode[state](t.State)
	if err != nil || s.Worktree == nil {
		return nil
	}
	if s.Worktree.Path == "" { // The first release named it only when it was made.
		s.Worktree.Name(t.ShortID)
	}
	return &kind.Worktree{Worktree: *s.Worktree, Dir: s.Dir, Prefix: s.Prefix}
}

// wins is [kind.Spec.Wins].
func wins(t *task.Record) bool {
	result, resultErr := kind.Decode[Result](t.Result)
	s, stateErr := kind.Decode[state](t.State)
	if resultErr != nil || stateErr != nil || result.Check == nil {
		return false
	}
	return result.Check.Passed && s.Check.AgentChanged && len(result.FilesChanged) > 0 && result.Commit != ""
}

// removeWorktree removes the worktree of a task that is being pruned, unless work would be lost.
func removeWorktree(ctx context.Context, t *task.Record, dryRun bool) kind.Leftover {
	s, err := kind.Decode[state](t.State)
	if err != nil || s.Worktree == nil || s.Worktree.Path == "" {
		return kind.Leftover{}
	}
	if s.Guest && t.BranchEnd != nil { // Its commits are kept for as long as the task that made it.
		return kind.Leftover{}
	}
	// The task's own environment has gone by this time.
	removed, err := s.Worktree.Remove(ctx, proc.Environ(), dryRun)
	switch {
	case err != nil:
		return kind.Leftover{Path: s.Worktree.Path, KeptBecause: err.Error()}
	case removed:
		return kind.Leftover{Path: s.Worktree.Path}
	case t.BranchEnd != nil: // The ref that keeps its commits is left.
		return kind.Leftover{Path: s.Worktree.Path, Unlisted: true}
	}
	return kind.Leftover{}
}
