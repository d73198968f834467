package git

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/longrein/longrein/internal/task"
)

// CommitMessage is that of a task's changes.
func CommitMessage(title, taskID string) string { return title + "\n\nlongrein task " + taskID + "\n" }

// Committed is the outcome of a commit.
type Committed struct {
	// Tip is the tip of the worktree's branch.
	Tip string
	// LeftOut lists the changed files that could not be committed.
	LeftOut []string
	// Unsigned and Unchecked are set if the branch has commits, and the user's own git would have signed them, or had a hook check them.
	Unsigned, Unchecked bool
}

// ExplainLeftOut words [Committed.LeftOut] for a warning. where names the worktree.
func (c Committed) ExplainLeftOut(where string) string {
	names := task.Line(strings.Join(c.LeftOut, ", "), 500)
	return "these are not committed, because they are ignored, filtered, unreadable or in another repository, and are still in " + where + ": " + names
}

// commitAll records all that is in the worktree on its branch. Commits that the task
// made elsewhere, such as on a detached HEAD, become part of the branch.
// written lists files that the task is known to have written, even if git ignores them.
func (w *Worktree) commitAll(ctx context.Context, r *Repo, message string, written []string) (Committed, error) {
	if err := w.checkCanCommit(ctx, r); err != nil {
		return Committed{}, err
	}
	unstaged, err := r.stageChanges(ctx)
	if err != nil {
		return Committed{}, err
	}
	tree, treeErr := r.writeTree(ctx)
	unwatched, unwatchedErr := r.Unwatched(ctx, written)
	submodules, submodulesErr := r.changedSubmodules(ctx)
	if err := errors.Join(treeErr, unwatchedErr, submodulesErr); err != nil {
		return Committed{}, err
	}
	leftOut := slices.Concat(unstaged, unwatched, submodules)
	slices.Sort(leftOut)
	tip, err := w.commitTree(ctx, r, tree, message)
	committed := Committed{Tip: tip, LeftOut: slices.Compact(leftOut)}
	if err == nil && tip != w.Base {
		committed.Unsigned = r.signsCommits(ctx)
		committed.Unchecked = r.checksCommits(ctx, w.Repo)
	}
	return committed, err
}

// commitPaths records only the given paths. Any other change stays as it is, staged or not.
func (w *Worktree) commitPaths(ctx context.Context, r *Repo, message string, paths []string) (Committed, error) {
	if err := w.checkCanCommit(ctx, r); err != nil {
		return Committed{}, err
	}
	changed, err := r.list(ctx, "--modified", "--deleted", "--others")
	if err != nil {
		return Committed{}, err
	}
	wanted := setOf(paths)
	leftOut, err := r.stageForCommit(ctx, slices.DeleteFunc(changed, func(path string) bool { return !wanted[path] }))
	if err != nil {
		return Committed{}, err
	}
	tree, err := r.headWithStaged(ctx, wanted)
	if err != nil {
		return Committed{}, err
	}
	tip, err := w.commitTree(ctx, r, tree, message)
	return Committed{Tip: tip, LeftOut: leftOut}, err
}

// headWithStaged returns the tree of HEAD, with the wanted paths as the index has them.
func (r *Repo) headWithStaged(ctx context.Context, wanted map[string]bool) (string, error) {
	staged, err := r.writeTree(ctx)
	if err != nil {
		return "", err
	}
	entries, err := r.indexEntries(ctx, "HEAD^{tree}", staged)
	if err != nil {
		return "", err
	}
	maps.DeleteFunc(entries, func(path, _ string) bool { return !wanted[path] })

	scratch, remove, err := r.indexOfHead(ctx)
	if err != nil {
		return "", err
	}
	defer remove()
	if err := scratch.putEntries(ctx, entries); err != nil {
		return "", err
	}
	return scratch.writeTree(ctx)
}

// checkCanCommit fails if a commit would spoil what somebody else is doing with git.
func (w *Worktree) checkCanCommit(ctx context.Context, r *Repo) error {
	// A git that holds a lock may be about to leave conflicts, so the locks come first.
	if err := w.awaitLocks(ctx, r); err != nil {
		return err
	}
	return r.checkNothingHalfDone(ctx)
}

// commitTree makes tree the content of the worktree's branch, and returns the branch's tip.
func (w *Worktree) commitTree(ctx context.Context, r *Repo, tree, message string) (string, error) {
	parents, err := w.parents(ctx, r)
	if err != nil {
		return "", err
	}
	tip := parents[0]
	parentTree, err := r.line(ctx, "", "rev-parse", tip+"^{tree}")
	if err != nil {
		return "", err
	}
	if tree != parentTree || len(parents) > 1 {
		args := []string{"commit-tree", "--no-gpg-sign", tree}
		for _, parent := range parents {
			args = append(args, "-p", parent)
		}
		tip, err = r.withIdentity(ctx).line(ctx, message, args...)
		if err != nil {
			return "", err
		}
	}
	if _, err := r.withIdentity(ctx).run(ctx, "", "update-ref", w.ref(), tip); err != nil {
		return "", err
	}
	if _, err := r.run(ctx, "", "symbolic-ref", "HEAD", w.ref()); err != nil {
		return "", err
	}
	return tip, nil
}

// parents returns the branch's tip and HEAD, less whichever the other contains.
func (w *Worktree) parents(ctx context.Context, r *Repo) ([]string, error) {
	args := []string{"merge-base", "--independent"}
	for _, name := range []string{w.ref(), "HEAD", w.Base} {
		commit, err := r.Resolve(ctx, name)
		if err != nil {
			return nil, err
		}
		if commit != "" && (name != w.Base || len(args) == 2) {
			args = append(args, commit)
		}
	}
	out, err := r.run(ctx, "", args...)
	return strings.Fields(out), err
}

// withIdentity commits as the user, or as longrein if git has no identity set.
func (r *Repo) withIdentity(ctx context.Context) *Repo {
	if _, err := r.run(ctx, "", "-c", "user.useConfigOnly=true", "var", "GIT_COMMITTER_IDENT"); err == nil {
		return r
	}
	const name, email = "longrein", "longrein@localhost"
	return r.with("GIT_AUTHOR_NAME", name, "GIT_AUTHOR_EMAIL", email, "GIT_COMMITTER_NAME", name, "GIT_COMMITTER_EMAIL", email)
}
