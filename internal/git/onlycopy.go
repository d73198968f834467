package git

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
)

// checkNoOnlyCopy fails if the worktree holds anything that may be the only copy.
func (w *Worktree) checkNoOnlyCopy(ctx context.Context, env map[string]string) error {
	r, err := w.open(ctx, env)
	if err != nil {
		return err
	}
	changes, err := r.uncommitted(ctx, "all")
	if err != nil {
		return err
	}
	if len(changes) > 0 {
		return fmt.Errorf("it has changes that are not committed, such as %s", changes[0])
	}
	if err := r.checkNothingUnderWay(); err != nil {
		return err
	}
	if err := r.checkOwnCommits(ctx); err != nil {
		return err
	}
	disposable, err := r.disposable()
	if err != nil {
		return err
	}
	if err := r.checkSubmodulesUntouched(ctx, disposable); err != nil {
		return err
	}
	return r.checkFilesAreCommitted(ctx, disposable)
}

// checkNothingUnderWay looks at what git keeps for this worktree alone, and deletes with it.
func (r *Repo) checkNothingUnderWay() error {
	for _, sign := range [][2]string{
		{"locked", `it is locked, until "git worktree unlock"`},
		{"rebase-merge", "a rebase is under way in it"},
		{"rebase-apply", "a rebase is under way in it"},
		{"MERGE_HEAD", "a merge is under way in it"},
		{"MERGE_AUTOSTASH", "a merge in it has stashed changes"},
	} {
		if exists(filepath.Join(r.gitDir, sign[0])) {
			return errors.New(sign[1])
		}
	}
	return nil
}

// leftDetached finds, in the log of HEAD, each commit that was checked out with no branch and then left.
var leftDetached = regexp.MustCompile(`(?m)^checkout: moving from ([0-9a-f]{40,64}) to `)

// checkOwnCommits fails if only this worktree knows of some commit. The stash is
// shared with the repository, and outlasts it.
func (r *Repo) checkOwnCommits(ctx context.Context) error {
	head, headErr := r.Resolve(ctx, "HEAD")
	if head == "" { // Its branch has been deleted, so it has no log to read.
		return headErr
	}
	if err := r.checkMerged(ctx, head, "its checked-out commit "+head[:12]); err != nil {
		return err
	}
	own, ownErr := r.run(ctx, "", "for-each-ref", "--format=%(objectname)", "refs/worktree")
	log, logErr := r.run(ctx, "", "log", "--walk-reflogs", "--no-show-signature", "--format=%gs", "HEAD", "--")
	if err := errors.Join(ownErr, logErr); err != nil {
		return err
	}
	commits := strings.Fields(own)
	for _, match := range leftDetached.FindAllStringSubmatch(log, -1) {
		commits = append(commits, match[1])
	}
	for _, commit := range commits {
		if err := r.checkMerged(ctx, commit, "commit "+commit[:12]+", which was left there on no branch,"); err != nil {
			return err
		}
	}
	return nil
}

// checkMerged fails unless a branch or tag that is not a task's has the commit.
func (r *Repo) checkMerged(ctx context.Context, commit, what string) error {
	refs, err := r.run(ctx, "", "for-each-ref", "--contains", commit, "--format=%(refname)", "refs/heads", "refs/remotes", "refs/tags",
		keptPrefix+filepath.Base(r.gitDir))
	if err != nil {
		return err
	}
	for ref := range strings.Lines(refs) {
		if !strings.Contains(ref, "/"+branchPrefix) {
			return nil
		}
	}
	return errors.New(what + " is not merged into another branch")
}

// checkFilesAreCommitted fails unless HEAD has every file in the folder as it is, but for the disposable ones.
// Git's status passes over ignored files, nested repositories, files marked as
// unchanged, and whatever a filter took out of a file as it was added. So this
// walks the folder itself, and compares with a new index, which trusts nothing.
func (r *Repo) checkFilesAreCommitted(ctx context.Context, disposable inventory) error {
	fresh, remove, err := r.indexOfHead(ctx)
	if err != nil {
		return err
	}
	defer remove()
	committed, committedErr := fresh.list(ctx, "--cached")
	modified, modifiedErr := fresh.list(ctx, "--modified")
	if err := errors.Join(committedErr, modifiedErr); err != nil {
		return err
	}
	isCommitted, isModified := setOf(committed), setOf(modified)
	return filepath.WalkDir(r.Top, func(full string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		switch path := filepath.ToSlash(full[len(r.Top)+1:]); {
		case path == ".git" || disposable.has(path, contentStamp(full)):
			return nil
		case !isCommitted[path]:
			return fmt.Errorf("it has files that git does not track, such as %s", path)
		case isModified[path] && !r.isCommittedToLFS(ctx, path):
			return fmt.Errorf("it has files that differ from what is committed, such as %s", path)
		}
		return nil
	})
}
