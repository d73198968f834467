//go:build unix

package git

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestOpenFindsTheTopFromAFolder(t *testing.T) {
	p := newProject(t, usualGit())
	p.env["GIT_DIR"] = "/nowhere" // as a caller that is a git hook has
	r := testkit.Must(Open(t.Context(), p.top+"/sub", p.env))
	if r.Top != p.top || r.Prefix != "sub" {
		t.Errorf("the top is %s, and the prefix %s", r.Top, r.Prefix)
	}
	if _, err := Open(t.Context(), p.home, p.env); !errors.Is(err, ErrNoRepository) {
		t.Errorf("outside a repository, got %v", err)
	}
}

func TestResolveTakesNoNameForAnOption(t *testing.T) {
	p := newProject(t, usualGit())
	head := p.shell(p.top, "git update-ref refs/heads/-dash HEAD; git rev-parse HEAD")
	r := p.open()
	for name, want := range map[string]string{"main": head, "-dash": head, "--all": "", "nope": "", "main\nmain": "", "main:file": ""} {
		if got := testkit.Must(r.Resolve(t.Context(), name)); got != want {
			t.Errorf("%q is %q, want %q", name, got, want)
		}
	}
}

func TestDeletedFolderIsMadeAgainButNotADeletedBranch(t *testing.T) {
	p := newProject(t, usualGit())
	w := p.worktree()
	p.shell(w.Path, "echo x > new; git add .; git commit -qm new; rm -r "+w.Path)
	if err := w.Create(t.Context(), p.env); err != nil || !testkit.Exists(w.Path+"/new") {
		t.Errorf("it was not checked out again: %v", err)
	}
	p.shell(p.top, "git worktree remove "+w.Path+"; git branch -qD "+w.Branch)
	if err := w.Create(t.Context(), p.env); !strings.Contains(fmt.Sprint(err), "has been deleted") {
		t.Errorf("without its branch, got %v", err)
	}
}

func TestCommitJoinsADetachedHeadAndNamesWhatItLeavesOut(t *testing.T) {
	p := newProject(t, usualGit())
	w := p.worktree()
	p.shell(w.Path, `git checkout -q --detach; echo x > detached; git add .; git commit -qm detached
		git init -q nested; mkdir results; echo x > results/x; echo x > new`)
	committed := testkit.Must(w.Commit(t.Context(), p.env, "work", []string{"results/x"}))
	if !slices.Equal(committed.LeftOut, []string{"nested/", "results/x"}) || committed.Tip != p.shell(w.Path, "git rev-parse HEAD") {
		t.Errorf("got %+v", committed)
	}
	p.expect(w, "detached new / ??_nested/")
}
