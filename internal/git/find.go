package git

import (
	"context"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/longrein/longrein/internal/files/safepath"
)

// taskName is the form of the name that git keeps for a task's worktree, wherever that is moved.
var taskName = regexp.MustCompile(`^[0-9a-f]{8}$`)

// FindWorktree returns the task's worktree that holds path, or nil. The way there may
// lead through symbolic links, and into a nested repository. Most paths cost no run of git.
func FindWorktree(ctx context.Context, path string, env map[string]string) (*Worktree, error) {
	for dir := safepath.Resolve(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if !pointsToTasksWorktree(filepath.Join(dir, ".git")) {
			continue
		}
		r, err := Open(ctx, dir, env)
		if err != nil {
			return nil, err
		}
		w := &Worktree{Repo: r.Main(), Path: r.Top, Branch: branchPrefix + filepath.Base(r.gitDir), Made: true}
		w.Base, err = r.Resolve(ctx, w.ref())
		if err != nil {
			return nil, err
		}
		if w.Base != "" && r.isListed() {
			return w, nil
		}
	}
	return nil, nil
}

// pointsToTasksWorktree reads a ".git" file.
func pointsToTasksWorktree(dotGit string) bool {
	gitDir := readPointer(dotGit)
	return taskName.MatchString(filepath.Base(gitDir)) && filepath.Base(filepath.Dir(gitDir)) == "worktrees"
}

// isListed reports whether the repository knows this folder as its worktree. A
// copy of one points to the same branch, but must not commit to it.
func (r *Repo) isListed() bool {
	listed := readPointer(filepath.Join(r.gitDir, "gitdir"))
	if !filepath.IsAbs(listed) {
		listed = filepath.Join(r.gitDir, listed)
	}
	return filepath.Dir(r.gitDir) == filepath.Join(r.commonDir, "worktrees") && safepath.Resolve(filepath.Dir(listed)) == r.Top
}

// readPointer returns the one line of a small file, or "" for anything else.
func readPointer(path string) string {
	_, line, _ := readFile(path) // One that cannot be read points nowhere.
	return strings.TrimSpace(string(line))
}
