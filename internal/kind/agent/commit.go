package agent

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/git"
)

// commit records the task's changes in the worktree that it works in, and in any
// other of ours where the agent patched a file.
func (r *run) commit(ctx context.Context) {
	if r.state.Review {
		return
	}
	message := git.CommitMessage(r.task.Title, r.task.ID)
	if own := r.state.commitsTo(); own != nil {
		work := r.work
		if work == nil {
			work = own.Recover(r.gitEnv(), r.attempt.Stored().Dir(), git.AllChanges)
		}
		committed, err := work.Finish(ctx, message, r.patchedIn(own))
		r.warnOfUncommitted(own, committed, err)
		r.warnOfSkipped(committed)
		r.result.Commit = committed.Tip
		r.state.Entered = r.state.Entered && err != nil
	}
	var done []string // the tops of the worktrees
	if own := cmp.Or(r.state.Worktree, r.state.Joined); own != nil {
		done = append(done, safepath.Resolve(own.Path))
	}
	for _, folder := range r.patchedFolders() {
		if slices.ContainsFunc(done, func(top string) bool { return within(top, folder) != "" }) {
			continue
		}
		other, _ := r.worktreeHolding(ctx, folder)
		if other == nil {
			continue
		}
		committed, err := other.Commit(ctx, r.gitEnv(), message, r.patchedIn(other))
		r.warnOfUncommitted(other, committed, err)
		if err == nil {
			r.warn("%s patched files in the worktree %s; all changes there are committed to %s", r.agent, other.Path, other.Branch)
		}
		done = append(done, other.Path)
	}
}

func (r *run) patchedFolders() []string {
	var folders []string
	for _, path := range r.state.Patched {
		folders = append(folders, filepath.Dir(safepath.Resolve(path)))
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// patchedIn lists the files that the agent patched in a worktree, relative to its top.
func (r *run) patchedIn(w *git.Worktree) []string {
	var names []string
	for _, path := range r.state.Patched {
		if name := within(safepath.Resolve(w.Path), safepath.Resolve(path)); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func (r *run) warnOfSkipped(committed git.Committed) {
	if committed.Unsigned {
		r.warn(`longrein's commit is not signed, since it runs no program that a repository names. For a signed one, use "longrein merge --squash"`)
	}
	if committed.Unchecked {
		r.warn("no hook has checked longrein's commit, since it runs no program that a repository names. To have the same checks made, give their command as the task's check")
	}
}

func (r *run) warnOfUncommitted(w *git.Worktree, committed git.Committed, err error) {
	switch {
	case errors.Is(err, git.ErrInUse):
		r.warn("the changes in %s are not committed: %v", w.Path, err)
	case err != nil:
		r.warn("the changes could not be committed, and are still in %s: %v", w.Path, err)
	case len(committed.LeftOut) > 0:
		r.warn("%s", committed.ExplainLeftOut(w.Path))
	}
}
