//go:build unix

package git

import (
	"errors"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestUndoneMergeGoesByWhatTheBranchIgnores(t *testing.T) {
	eachGit(t, func(t *testing.T, git string) {
		p := newProject(t, git)
		w, c, tip := p.diverged("echo ours > file; (echo built/; echo /file) > .gitignore", "echo theirs > file; mkdir results; echo only > results/copy")
		conflicts := testkit.Must(w.BeginMerge(t.Context(), p.env, c.Head))
		p.shell(w.Path, "mkdir built; touch built/by-the-check")
		if err := w.CommitMerge(t.Context(), p.env, c.Head, conflicts, "merge"); !errors.Is(err, ErrMarkers) {
			t.Fatalf("with markers left: %v", err)
		}
		testkit.Equal(t, "the undoing", w.UndoMerge(t.Context(), p.env, tip), nil)
		testkit.Equal(t, "what is left", p.shell(w.Path, "git status --porcelain --ignored -uall"), "!! results/copy")
	})
}

func TestMergeThatWasAbortedIsNotCommitted(t *testing.T) {
	p := newProject(t, usualGit())
	w, c, tip := p.diverged("echo ours | tee file added", "echo theirs > file")
	conflicts := testkit.Must(w.BeginMerge(t.Context(), p.env, c.Head))
	p.shell(w.Path, "git merge --abort; echo both > file")
	if w.CommitMerge(t.Context(), p.env, c.Head, conflicts, "merge") == nil {
		t.Error("it committed a merge that takes back the user's commit")
	}
	testkit.Equal(t, "the tip", testkit.Must(w.Tip(t.Context(), p.open())), tip)
}
