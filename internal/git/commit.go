package git

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// Commit records all that is in the worktree on its branch, and returns the
// branch's tip. Commits that the task made elsewhere, such as on a detached
// HEAD, become part of the branch. No process of the task may be left.
// Tasks that share the worktree take turns.
//
// leftOut lists the work that could not be committed.
// known lists files that the task is known to have written, even if git ignores them.
func (w *Worktree) Commit(ctx context.Context, env map[string]string, message string, known []string) (tip string, leftOut []string, err error) {
	r, err := w.open(ctx, env)
	if err != nil {
		return "", nil, err
	}
	defer awaitTurn(r.gitDir)()
	// A git that was killed with the task leaves its locks behind.
	for _, lock := range []string{filepath.Join(r.gitDir, "index.lock"), filepath.Join(r.gitDir, "HEAD.lock"), filepath.Join(r.commonDir, w.ref()+".lock")} {
		_ = os.Remove(lock)
	}
	tree, leftOut, err := r.stageAll(ctx, known)
	if err != nil {
		return "", nil, err
	}
	parents, err := w.parents(ctx, r)
	if err != nil {
		return "", nil, err
	}
	tip = parents[0]
	parentTree, err := r.line(ctx, "", "rev-parse", tip+"^{tree}")
	if err != nil {
		return "", nil, err
	}
	if tree != parentTree || len(parents) > 1 {
		args := []string{"commit-tree", "--no-gpg-sign", tree}
		for _, parent := range parents {
			args = append(args, "-p", parent)
		}
		tip, err = r.withIdentity(ctx).line(ctx, message, args...)
		if err != nil {
			return "", nil, err
		}
	}
	if _, err := r.withIdentity(ctx).run(ctx, "", "update-ref", w.ref(), tip); err != nil {
		return "", nil, err
	}
	_, err = r.run(ctx, "", "symbolic-ref", "HEAD", w.ref())
	return tip, leftOut, err
}

// stageAll brings the whole index up to date, and returns its tree and what that lacks.
func (r *Repo) stageAll(ctx context.Context, known []string) (tree string, leftOut []string, err error) {
	changed, err := r.list(ctx, "--modified", "--deleted", "--others")
	if err != nil {
		return "", nil, err
	}
	unstaged, err := r.stage(ctx, changed, false)
	if err != nil {
		return "", nil, err
	}
	tree, treeErr := r.writeTree(ctx)
	unseen, unseenErr := r.Unseen(ctx, known)
	filled, filledErr := r.filledSubmodules(ctx)
	leftOut = slices.Concat(unstaged, unseen, filled)
	slices.Sort(leftOut)
	return tree, slices.Compact(leftOut), errors.Join(treeErr, unseenErr, filledErr)
}

// committing has, by git directory, a channel that is closed when the commit there is done.
var committing sync.Map

func awaitTurn(gitDir string) (done func()) {
	mine := make(chan struct{})
	for {
		other, busy := committing.LoadOrStore(gitDir, mine)
		if !busy {
			return func() {
				committing.Delete(gitDir)
				close(mine)
			}
		}
		<-other.(chan struct{})
	}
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
