package git

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

const branchPrefix = "longrein/"

// Worktree is a work tree and branch of a task's own.
type Worktree struct {
	Repo string `json:"repo"` // a work tree of the repository that outlasts this one
	Base string `json:"base"` // the commit that it starts from
	// Checkout is the user's work tree that it was asked for from, and From the branch that was checked out there. Each is "" if it is not known.
	From     string `json:"from,omitempty"`
	Checkout string `json:"checkout,omitempty"`
	Path     string `json:"path,omitempty"`
	Branch   string `json:"branch,omitempty"`
	// Made is set once it has been checked out. Its branch is then never made again.
	Made bool `json:"made,omitempty"`
}

// worktreeList is held while the list of worktrees changes: git reads the others
// as it adds one, and fails on any that is half made.
var worktreeList sync.Mutex

// Main returns the repository's main work tree. If it has none, that is r.
func (r *Repo) Main() string {
	if filepath.Base(r.commonDir) == ".git" {
		return filepath.Dir(r.commonDir)
	}
	return r.Top
}

// Branch returns the branch that is checked out, or "" for none.
func (r *Repo) Branch(ctx context.Context) string {
	head, _ := r.line(ctx, "", "symbolic-ref", "--quiet", "HEAD") // It fails on a detached HEAD.
	return strings.TrimPrefix(head, "refs/heads/")
}

// siblings returns the folder that holds the worktrees of the repository at repo.
func siblings(repo string) string { return repo + ".longrein" }

// Name gives the worktree its folder and branch.
func (w *Worktree) Name(id string) {
	w.Path, w.Branch = filepath.Join(siblings(w.Repo), id), branchPrefix+id
}

// id is what [Worktree.Name] was given.
func (w *Worktree) id() string { return strings.TrimPrefix(w.Branch, branchPrefix) }

func (w *Worktree) ref() string { return "refs/heads/" + w.Branch }

// Exists reports whether the worktree is on disk.
func (w *Worktree) Exists() bool { return exists(filepath.Join(w.Path, ".git")) }

// Create checks the worktree out, on its branch if that exists. It first clears
// away a checkout that was cut short, so the caller must know that nothing has
// worked in one that is there.
func (w *Worktree) Create(ctx context.Context, env map[string]string) error {
	repo, err := Open(ctx, w.Repo, env)
	if err != nil {
		return err
	}
	if err := w.register(ctx, repo); err != nil {
		return err
	}
	// The slow part is done apart, so that worktrees can be checked out side by side.
	own, err := Open(ctx, w.Path, env)
	if err == nil {
		err = own.checkOut(ctx, w.Repo)
	}
	w.Made = w.Made || err == nil
	return err
}

func (w *Worktree) register(ctx context.Context, repo *Repo) error {
	// These steps are quick, and must not be left half done.
	ctx = context.WithoutCancel(ctx)
	worktreeList.Lock()
	defer worktreeList.Unlock()
	w.clearAway(ctx, repo)
	tip, err := repo.Resolve(ctx, w.ref())
	if err != nil {
		return err
	}
	if tip == "" && w.Made {
		return w.errBranchGone()
	}
	// Without tracking, nothing is written to the repository's settings, whose
	// lock another process may hold.
	args := []string{"worktree", "add", "--quiet", "--no-checkout", "--no-track", "-b", w.Branch, "--", w.Path, w.Base}
	if tip != "" {
		args = []string{"worktree", "add", "--quiet", "--no-checkout", "--", w.Path, w.Branch}
	}
	_, err = repo.run(ctx, "", args...)
	return err
}

// clearAway removes a checkout that nothing but a set-up has worked in.
func (w *Worktree) clearAway(ctx context.Context, repo *Repo) {
	if w.Exists() {
		makeWritable(w.Path)
	}
	_, _ = repo.run(ctx, "", "worktree", "remove", "--force", "--force", "--", w.Path) // It fails if there is none.
}

func (w *Worktree) errBranchGone() error {
	return fmt.Errorf("its branch %s has been deleted; start a new thread", w.Branch)
}

// CheckFree fails if more work could not go on the worktree's branch. It reports
// whether the worktree holds changes that are not committed.
func (w *Worktree) CheckFree(ctx context.Context, env map[string]string) (dirty bool, err error) {
	repo, err := Open(ctx, w.Repo, env)
	if err != nil {
		return false, err
	}
	if tip, err := repo.Resolve(ctx, w.ref()); err != nil || tip == "" {
		return false, cmp.Or(err, w.errBranchGone())
	}
	if !w.Exists() {
		return false, nil
	}
	own, err := Open(ctx, w.Path, env)
	if err != nil {
		return false, err
	}
	if err := w.checkOnBranch(ctx, own); err != nil {
		return false, err
	}
	changes, err := own.uncommitted(ctx, "normal")
	return len(changes) > 0, err
}

func (w *Worktree) checkOnBranch(ctx context.Context, r *Repo) error {
	if r.Branch(ctx) != w.Branch {
		return fmt.Errorf("%s is no longer on its branch; switch it back to %s", w.Path, w.Branch)
	}
	return nil
}

// uncommitted lists the paths that "git status" shows. untracked is "all" to have
// each file of a new folder listed, or "normal" for only the folder.
func (r *Repo) uncommitted(ctx context.Context, untracked string) ([]string, error) {
	status, err := r.run(ctx, "", "status", "--porcelain", "-z", "--no-renames", "--untracked-files="+untracked, "--ignore-submodules=dirty")
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, entry := range fields(status) {
		path := entry[len("XY "):]
		if !strings.HasPrefix(entry, " M") || !r.stillAsCheckedOut(ctx, path) {
			paths = append(paths, path)
		}
	}
	return r.withoutCopied(ctx, paths)
}

// Discard undoes a [Worktree.Create] that did not finish. A branch that was
// there before stays.
func (w *Worktree) Discard(ctx context.Context, env map[string]string) {
	repo, err := Open(ctx, w.Repo, env)
	if err != nil {
		return
	}
	worktreeList.Lock()
	defer worktreeList.Unlock()
	w.clearAway(ctx, repo)
	// Each of these fails if Create had not got that far.
	if !w.Made {
		_, _ = repo.run(ctx, "", "update-ref", "-d", w.ref(), w.Base)
	}
	_ = os.Remove(siblings(w.Repo))
}

// open refuses a folder that is no longer this worktree, so that nothing is ever
// committed to a repository around it.
func (w *Worktree) open(ctx context.Context, env map[string]string) (*Repo, error) {
	if !w.Exists() {
		return nil, fmt.Errorf("%s is no longer a worktree", w.Path)
	}
	return Open(ctx, w.Path, env)
}
