//go:build unix

package git

import (
	"errors"
	"fmt"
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
		kept := testkit.Must(w.UndoMerge(t.Context(), p.env, tip))
		p.prints(w.Path, "git ls-tree -r --name-only "+kept+" built", "built/by-the-check")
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

func TestUndoKeepsAFileWithConflictsAndLeavesAFilteredEdit(t *testing.T) {
	p := newProject(t, usualGit())
	w, c, tip := p.diverged("echo ours > file", "echo theirs > file; echo 'sub/file filter=secret' > .gitattributes")
	p.shell(w.Path, "git config filter.secret.clean cat; git merge -q "+c.Head+" || echo by hand | tee file sub/file")
	_, err := w.UndoMerge(t.Context(), p.env, tip)
	p.mentions(fmt.Sprint(err), "sub/file would be lost")
	p.prints(w.Path, "cat sub/file; git checkout -q sub/file", "by hand")

	kept := testkit.Must(w.UndoMerge(t.Context(), p.env, tip))
	p.prints(w.Path, "git status --short; cat file; git show "+kept+":file", "theirs by hand")
	testkit.Equal(t, "the ref when nothing is taken", testkit.Must(w.UndoMerge(t.Context(), p.env, tip)), "")
}

func TestUndoKeepsAnIgnoredFileThatItOverwrites(t *testing.T) {
	p := newProject(t, usualGit())
	w, c, tip := p.diverged("git rm -q sub/file; echo sub/file > .gitignore", "echo theirs > file")
	testkit.Must(w.BeginMerge(t.Context(), p.env, c.Head))
	p.shell(w.Path, "mkdir -p sub; echo mine > sub/file")
	kept := testkit.Must(w.UndoMerge(t.Context(), p.env, tip))
	p.prints(w.Path, "cat sub/file; git show "+kept+":sub/file", "two mine")
}
