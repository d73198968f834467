package codex

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/task"
)

const wasDirty = "the worktree had changes that were not committed when this task began; they are committed with its own"

// ensureWorktree readies the worktree that the task works in, if there is one.
func (r *run) ensureWorktree(ctx context.Context) error {
	w := r.state.Worktree
	if w == nil {
		r.joinWorktree(ctx)
		return nil
	}
	if w.Path == "" {
		w.Name(r.task.ShortID)
	}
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
		r.a.Doing("making its worktree")
		r.state.Unfinished = true
		r.keep()
		if err := r.a.Sync(ctx); err != nil {
			return err
		}
		if err := w.Create(ctx, r.gitEnv()); err != nil {
			return err
		}
		r.state.Unfinished = false
	}
	r.state.Entered = true
	r.result.Branch, r.result.WorktreePath, r.result.Commit = w.Branch, w.Path, ""
	// The task may have been asked for from a folder that holds nothing tracked.
	return os.MkdirAll(r.state.workDir(), 0o750)
}

// joinWorktree notes the other task's worktree, if any, that this one was asked to write in.
func (r *run) joinWorktree(ctx context.Context) {
	if r.in.Sandbox == api.SandboxReadOnly {
		return
	}
	w, dirty := r.worktreeAround(ctx, r.state.Dir)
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
	r.result.Branch, r.result.WorktreePath, r.result.Commit = w.Branch, w.Path, ""
}

// worktreeAround returns the task's worktree that holds path, if a commit can be made there.
func (r *run) worktreeAround(ctx context.Context, path string) (w *git.Worktree, dirty bool) {
	w, err := git.Around(ctx, path, r.gitEnv())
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

// commit records the task's changes in the worktree that it works in, and in any
// other of ours where Codex patched a file.
func (r *run) commit(ctx context.Context) {
	if r.in.Review != nil {
		return
	}
	own := r.state.Joined
	if r.state.Entered {
		own = r.state.Worktree
	}
	var folders []string
	for _, path := range r.state.Patched {
		folders = append(folders, filepath.Dir(safepath.Resolve(path)))
	}
	var committed []string
	if own != nil {
		r.result.Commit = r.commitTo(ctx, own)
		committed = append(committed, safepath.Resolve(own.Path))
	}
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		if slices.ContainsFunc(committed, func(top string) bool { return within(top, folder) != "" }) {
			continue
		}
		if other, _ := r.worktreeAround(ctx, folder); other != nil {
			committed = append(committed, other.Path)
			if r.commitTo(ctx, other) != "" {
				r.warn("Codex patched files in the worktree %s; all changes there are committed to %s", other.Path, other.Branch)
			}
		}
	}
}

// commitTo returns the tip of the worktree's branch, or "" if the commit failed.
func (r *run) commitTo(ctx context.Context, w *git.Worktree) string {
	var patched []string
	for _, path := range r.state.Patched {
		if name := within(safepath.Resolve(w.Path), safepath.Resolve(path)); name != "" {
			patched = append(patched, name)
		}
	}
	tip, leftOut, err := w.Commit(ctx, r.gitEnv(), git.CommitMessage(r.task.Title, r.task.ID), patched)
	if err != nil {
		r.warn("the changes could not be committed, and are still in %s: %v", w.Path, err)
		return ""
	}
	if len(leftOut) > 0 {
		r.warn("these are not committed, because they are ignored, filtered, unreadable or in another repository, and are still in %s: %s",
			w.Path, task.Line(strings.Join(leftOut, ", "), 500))
	}
	return tip
}
