package git

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
)

// keptPrefix begins the refs that keep the commits of branches which were merged or discarded. No list of branches shows them.
const keptPrefix = "refs/longrein-kept/"

// KeptRef keeps the branch's commits from [Worktree.Keep] until [Worktree.Remove].
func (w *Worktree) KeptRef() string { return keptPrefix + w.id() }

// Keep says that the branch is no longer needed up to tip, and keeps those commits under [Worktree.KeptRef].
func (w *Worktree) Keep(ctx context.Context, r *Repo, tip string) error {
	_, err := r.run(ctx, "", "update-ref", w.KeptRef(), tip)
	return err
}

// CommitRest commits all that it can in a worktree that is to be given up. It returns the files and folders that no commit
// has even then, less those that are still as copying, the set-up or the check made them.
func (w *Worktree) CommitRest(ctx context.Context, env map[string]string, message string) (rest []string, err error) {
	if !w.Exists() {
		return nil, nil
	}
	r, err := w.open(ctx, env)
	if err != nil {
		return nil, err
	}
	if exists(filepath.Join(r.gitDir, "locked")) {
		return nil, errors.New(w.Path + ` is locked; run "git worktree unlock" on it`)
	}
	committed, err := w.Commit(ctx, env, message, nil)
	if err != nil {
		return nil, err
	}
	ignored, err := r.list(ctx, "--others", "--ignored", "--directory", "--no-empty-directory")
	disposable, _ := r.disposable() // If the note is damaged, every file is named, and the discard goes on.
	ignored = slices.DeleteFunc(ignored, func(path string) bool { return disposable.covers(r.Top, path) })
	rest = slices.Concat(committed.LeftOut, ignored)
	slices.Sort(rest)
	return slices.Compact(rest), err
}

// GiveUp deletes the worktree and its branch, whatever they hold. removed is false if there was nothing left to delete.
func (w *Worktree) GiveUp(ctx context.Context, r *Repo) (removed bool, err error) {
	tip, err := w.Tip(ctx, r)
	if err != nil || tip == "" && !w.hasFiles() {
		return false, err
	}
	if exists(w.Path) && !w.Exists() {
		return false, errors.New(w.Path + " is no longer a worktree; delete it yourself")
	}
	return true, w.delete(ctx, r)
}

// trash is where the worktree's folder is while it is being deleted.
func (w *Worktree) trash() string { return w.Path + ".deleting" }

func (w *Worktree) hasFiles() bool { return exists(w.Path) || exists(w.trash()) }

// delete can be repeated from wherever it was cut short. The folder is first moved away in one
// step, since half a worktree would look like one with changes, and be kept for ever.
func (w *Worktree) delete(ctx context.Context, r *Repo) error {
	ctx = context.WithoutCancel(ctx)
	if exists(w.Path) {
		if err := errors.Join(removeAll(w.trash()), os.Rename(w.Path, w.trash())); err != nil {
			return err
		}
	}
	if err := removeAll(w.trash()); err != nil {
		return err
	}
	worktreeList.Lock()
	defer worktreeList.Unlock()
	_, _ = r.run(ctx, "", "worktree", "remove", "--force", "--", w.Path) // It fails if git has already forgotten it.
	_ = os.Remove(siblings(w.Repo))                                      // only if it is empty
	// Unlike update-ref, this refuses a branch that the user has checked out.
	_, deleteErr := r.run(ctx, "", "branch", "--quiet", "-D", "--", w.Branch)
	if tip, err := w.Tip(ctx, r); err != nil || tip != "" {
		return errors.Join(deleteErr, err)
	}
	return nil
}

// removeAll also removes folders that are read-only, as some package managers leave theirs. It follows no link.
func removeAll(dir string) error {
	if os.RemoveAll(dir) == nil {
		return nil
	}
	makeWritable(dir)
	return os.RemoveAll(dir)
}

// makeWritable lets all that is below dir be removed.
func makeWritable(dir string) {
	_ = filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700) //nolint:gosec // It is a folder. If this fails, so does the removal.
		}
		return nil
	})
}
