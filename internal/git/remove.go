package git

import (
	"context"
	"fmt"
)

// Remove deletes the worktree, its branch and [Worktree.KeptRef], but only if all that the first two
// hold is on another branch too, or has been given up. Otherwise its error says what would be lost.
// removed is false if there was no worktree or branch left to delete.
func (w *Worktree) Remove(ctx context.Context, env map[string]string, dryRun bool) (removed bool, err error) {
	if !exists(w.Repo) && !exists(w.Path) {
		return false, nil
	}
	repo, err := Open(ctx, w.Repo, env)
	if err != nil {
		return false, fmt.Errorf("%s cannot be read: %w", w.Repo, err)
	}
	removed, err = w.CheckSpare(ctx, repo, env)
	if err != nil {
		return false, w.withAdvice(err)
	}
	if dryRun {
		return removed, nil
	}
	if _, err := w.GiveUp(ctx, repo); err != nil {
		return false, err
	}
	_, err = repo.run(context.WithoutCancel(ctx), "", "update-ref", "-d", w.KeptRef())
	return removed, err
}

// CheckSpare fails if the worktree or its branch may hold the only copy of anything. It reports whether either is there.
func (w *Worktree) CheckSpare(ctx context.Context, repo *Repo, env map[string]string) (there bool, err error) {
	tip, err := w.Tip(ctx, repo)
	if err != nil {
		return false, err
	}
	if tip != "" && !repo.contains(ctx, w.KeptRef(), tip) {
		if err := repo.checkMerged(ctx, tip, "branch "+w.Branch); err != nil {
			return true, err
		}
	}
	if exists(w.Path) {
		return true, w.checkNoOnlyCopy(ctx, env)
	}
	return tip != "" || w.hasFiles(), nil
}

func (w *Worktree) withAdvice(reason error) error {
	return fmt.Errorf(`%w. Merge or move out what you want, and prune again. To give it all up, run "longrein discard" on the task`, reason)
}
