package git

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
)

// ErrMarkers means that a merge cannot be committed yet.
var ErrMarkers = errors.New("conflict markers are left")

// FirstFiltered returns the first of the conflicts that is under Git LFS or another filter, or "". [Worktree.BeginMerge] refuses such a conflict.
func (c *Checkout) FirstFiltered(ctx context.Context, conflicts []string) (string, error) {
	filtered, err := c.repo.filtered(ctx, conflicts)
	for _, path := range conflicts {
		if filtered[path] {
			return path, err
		}
	}
	return "", err
}

// BeginMerge merges a commit into a worktree that has nothing uncommitted, and stops before committing.
// It returns the files with conflicts, which are staged with their markers. [Worktree.CommitMerge] or [Worktree.UndoMerge] must follow.
func (w *Worktree) BeginMerge(ctx context.Context, env map[string]string, commit string) (conflicts []string, err error) {
	r, err := w.open(ctx, env)
	if err != nil {
		return nil, err
	}
	settings, err := r.run(ctx, "", "config", "--list", "--name-only", "-z")
	if err != nil {
		return nil, err
	}
	merger := r.withIdentity(ctx).with()
	for _, driver := range subsections(fields(settings), "merge") {
		merger.override("merge."+driver+".driver", "git merge-file --marker-size=%L -L HEAD -L base -L theirs %A %O %B")
	}
	merger.override("rerere.enabled", "false")
	merger.override("merge.verifySignatures", "false")
	merger.override("branch."+w.Branch+".mergeOptions", "")
	_, mergeErr := merger.run(ctx, "", "merge", "--quiet", "--no-ff", "--no-commit", "--no-autostash", commit)
	conflicts, err = r.unmerged(ctx)
	if err != nil || len(conflicts) == 0 {
		return nil, errors.Join(mergeErr, err)
	}
	leftOut, err := r.stage(ctx, conflicts, false)
	if len(leftOut) > 0 {
		return nil, fmt.Errorf("%s has a filter or cannot be read, so only you can resolve its conflict", leftOut[0])
	}
	return conflicts, err
}

// CommitMerge commits all that is in the worktree as the merge of commit. It returns [ErrMarkers] if any of conflicts still has some.
func (w *Worktree) CommitMerge(ctx context.Context, env map[string]string, commit string, conflicts []string, message string) error {
	r, err := w.open(ctx, env)
	if err != nil {
		return err
	}
	tip, err := w.Tip(ctx, r)
	if err != nil {
		return err
	}
	needsCommit := !r.contains(ctx, tip, commit)
	// The files may then lack what was merged in, and a commit of them would take that back from the user's branch.
	if needsCommit && readPointer(filepath.Join(r.gitDir, "MERGE_HEAD")) != commit {
		return errors.New("it was aborted or stashed in the worktree")
	}
	// This comes before anything is staged, since undoing the merge deletes what the index has.
	for _, path := range conflicts {
		// A file may have such lines by right, as one about merging does.
		if r.countMarkers(ctx, workTree, path) > max(r.countMarkers(ctx, tip, path), r.countMarkers(ctx, commit, path)) {
			return fmt.Errorf("%w in %s", ErrMarkers, path)
		}
	}
	if _, err := r.stageChanges(ctx); err != nil {
		return err
	}
	tree, err := r.writeTree(ctx)
	if err != nil {
		return err
	}
	if needsCommit {
		r = r.withIdentity(ctx)
		merged, err := r.line(ctx, message, "commit-tree", "--no-gpg-sign", tree, "-p", tip, "-p", commit)
		if err != nil {
			return err
		}
		if _, err := r.run(ctx, "", "update-ref", w.ref(), merged, tip); err != nil {
			return err
		}
	}
	_, err = r.run(ctx, "", "merge", "--quit")
	return err
}

// workTree has "git grep" read the files themselves, in place of a commit.
const workTree = "--no-index"

// countMarkers counts the lines of a file that open or close a conflict, in a commit or in the [workTree].
func (r *Repo) countMarkers(ctx context.Context, version, path string) int {
	// It fails if there are none.
	out, _ := r.with("GIT_LITERAL_PATHSPECS", "1").line(ctx, "", "grep", "--count", "-h", "--no-color", "--no-textconv", "-E", "-e", `^(<{7,}|>{7,}|\|{7,}) `, version, "--", filepath.ToSlash(path))
	count, _ := strconv.Atoi(out[strings.LastIndexByte(out, ':')+1:])
	return count
}
