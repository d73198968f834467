package git

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// undonePrefix begins the refs that keep what an undo took out of a worktree. They may be the only copy, so nothing removes them.
const undonePrefix = "refs/longrein-undone/"

// UndoMerge puts the worktree and its branch back at tip. No process of the task may be left.
// Anybody may have worked there since the merge began, so all that it takes away is first committed under the ref that it returns.
// That is "" if there was nothing, and may come with an error.
func (w *Worktree) UndoMerge(ctx context.Context, env map[string]string, tip string) (keptRef string, err error) {
	r, err := w.open(ctx, env)
	if err != nil {
		return "", err
	}
	if err := w.checkOnBranch(ctx, r); err != nil {
		return "", err
	}
	w.removeLeftLocks(r, nil)
	r = r.withIdentity(ctx)
	if err := r.unstageCopied(ctx); err != nil {
		return "", err
	}
	// A reset deletes what the index has, so the files are gathered in a copy of it.
	scratch, remove, err := r.indexOfHead(ctx)
	if err != nil {
		return "", err
	}
	defer remove()
	if err := copyIndex(filepath.Join(r.gitDir, "index"), scratch.env["GIT_INDEX_FILE"]); err != nil {
		return "", err
	}
	u := &undoing{worktree: w, repo: r, scratch: scratch, tip: tip}
	err = u.run(ctx)
	return u.ref, err
}

// undoing is one call of [Worktree.UndoMerge].
type undoing struct {
	worktree      *Worktree
	repo, scratch *Repo
	tip           string
	// last is the newest commit that is kept, and ref leads to it once it is not tip.
	last, ref string
}

func (u *undoing) run(ctx context.Context) (err error) {
	u.last, err = u.worktree.Tip(ctx, u.repo)
	if err != nil {
		return err
	}
	if err := u.keepChanges(ctx); err != nil {
		return err
	}
	// The first reset brings back the branch's own rules of what to ignore. New files go with the second, once the index has them.
	if _, err := u.repo.run(ctx, "", "reset", "--quiet", "--hard", u.tip); err != nil {
		return err
	}
	if err := u.keepNewFiles(ctx); err != nil {
		return err
	}
	_, err = u.repo.run(ctx, "", "reset", "--quiet", "--hard", u.tip)
	return err
}

// keepChanges keeps what is staged, and then what the files hold.
func (u *undoing) keepChanges(ctx context.Context) error {
	conflicts, err := u.scratch.unmerged(ctx)
	if err != nil {
		return err
	}
	if err := u.scratch.unstage(ctx, conflicts); err != nil {
		return err
	}
	if err := u.keep(ctx, "Staged when a merge was undone"); err != nil {
		return err
	}
	// The reset brings these back, over any file that is there, even an ignored one.
	removed, removedErr := u.scratch.run(ctx, "", "diff-index", "--cached", "-z", "--name-only", "--no-renames", "--diff-filter=D", u.tip, "--")
	_, stageErr := u.scratch.stageForCommit(ctx, append(conflicts, fields(removed)...))
	leftOut, changesErr := u.scratch.stageChanges(ctx)
	modified, modifiedErr := u.scratch.list(ctx, "--modified")
	if err := errors.Join(removedErr, stageErr, changesErr, modifiedErr); err != nil {
		return err
	}
	for _, path := range leftOut {
		if _, tracked := slices.BinarySearch(modified, path); tracked {
			return fmt.Errorf("the changes in %s would be lost, since it has a filter or cannot be read", path)
		}
	}
	return u.keep(ctx, "Not committed when a merge was undone")
}

// keepNewFiles stages the files that the first reset has left, and keeps any that were ignored until then.
func (u *undoing) keepNewFiles(ctx context.Context) error {
	if _, err := u.repo.stageChanges(ctx); err != nil {
		return err
	}
	tree, err := u.repo.writeTree(ctx)
	if err != nil {
		return err
	}
	added, err := u.repo.indexEntries(ctx, u.tip, tree)
	if err != nil {
		return err
	}
	if err := u.scratch.putEntries(ctx, added); err != nil {
		return err
	}
	return u.keep(ctx, "Ignored when a merge was undone")
}

// keep commits the scratch index, if it has anything new, and moves the ref there.
func (u *undoing) keep(ctx context.Context, message string) error {
	tree, treeErr := u.scratch.writeTree(ctx)
	lastTree, err := u.repo.line(ctx, "", "rev-parse", u.last+"^{tree}")
	if err := errors.Join(treeErr, err); err != nil {
		return err
	}
	if tree != lastTree {
		u.last, err = u.repo.line(ctx, message, "commit-tree", "--no-gpg-sign", tree, "-p", u.last)
	}
	if err != nil || u.last == u.tip {
		return err
	}
	ref := cmp.Or(u.ref, fmt.Sprintf("%s%s/%.8s", undonePrefix, u.worktree.id(), strings.ToLower(rand.Text())))
	if _, err := u.repo.run(ctx, "", "update-ref", ref, u.last); err != nil {
		return err
	}
	u.ref = ref
	return nil
}
