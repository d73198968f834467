package git

import (
	"context"
	"fmt"
	"os"
)

// Remove deletes the worktree and its branch, but only if all that they hold is
// on another branch too. Otherwise its error says what would be lost. removed is
// false if there was nothing left to delete.
func (w *Worktree) Remove(ctx context.Context, env map[string]string, dryRun bool) (removed bool, err error) {
	if !exists(w.Repo) && !exists(w.Path) {
		return false, nil
	}
	repo, err := Open(ctx, w.Repo, env)
	if err != nil {
		return false, fmt.Errorf("%s cannot be read: %w", w.Repo, err)
	}
	tip, err := repo.Resolve(ctx, w.ref())
	if err != nil {
		return false, err
	}
	if tip != "" {
		if err := repo.checkMerged(ctx, tip, "branch "+w.Branch); err != nil {
			return false, w.withAdvice(err)
		}
	}
	if exists(w.Path) {
		if err := w.checkNoOnlyCopy(ctx, env); err != nil {
			return false, w.withAdvice(err)
		}
	}
	removed = tip != "" || exists(w.Path)
	if dryRun || !removed {
		return removed, nil
	}

	// Half a worktree would look like one with changes, and be kept for ever.
	ctx = context.WithoutCancel(ctx)
	worktreeList.Lock()
	defer worktreeList.Unlock()
	// The checks above stand in for git's own, which would run programs in nested repositories.
	if _, err := repo.run(ctx, "", "worktree", "remove", "--force", "--", w.Path); err != nil && exists(w.Path) {
		return false, err
	}
	if tip != "" {
		// Unlike update-ref, this refuses a branch that the user has checked out.
		if _, err := repo.run(ctx, "", "branch", "--quiet", "-D", "--", w.Branch); err != nil {
			return false, err
		}
	}
	_ = os.Remove(siblings(w.Repo)) // only if it is empty
	return true, nil
}

func (w *Worktree) withAdvice(reason error) error {
	return fmt.Errorf(`%w. Merge or move out what you want, and prune again. To give it all up, delete the folder, and run "git worktree prune" and "git branch -D %s"`,
		reason, w.Branch)
}
