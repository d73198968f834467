//go:build unix

package git

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestRemoveKeepsWhatMayBeTheOnlyCopy(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	const merge = "; git -C ../../project merge -q longrein/0123abcd"
	tests := []struct{ name, script, reason string }{
		{"an ignored file", "mkdir results; echo x > results/data", "such as results/data"},
		{"a repository around tracked files", "git init -q sub", "such as sub/.git/"},
		{"an ignored repository", "git init -q results", "such as results/.git/"},
		{"a file that is marked as unchanged", "git update-index --assume-unchanged file; echo x > file", "such as file"},
		{"a file that git is told to skip", "git update-index --skip-worktree file; echo x > file", "such as file"},
		{
			"what a filter left out of a commit",
			`git config filter.strip.clean 'sed s/OUT//'; echo 'book filter=strip' > .gitattributes; echo inOUT > book; touch -t 202001010000 book
			git add .; git commit -qm book` + merge, "such as book",
		},
		{"a commit that was left on no branch", "git checkout -q --detach; git commit -qm x --allow-empty; git checkout -q -", "on no branch"},
		{"a ref of the worktree's own", "git update-ref refs/worktree/x $(git commit-tree -m x HEAD^{tree})", "on no branch"},
		{"a submodule's repository", `git init -q --bare "$(git rev-parse --git-dir)/modules/lib"`, "submodule"},
		{"a lock", "git worktree lock .", "locked"},
	}
	eachGit(t, func(t *testing.T, git string) {
		for _, test := range tests {
			t.Run(test.name, func(t *testing.T) {
				t.Parallel()
				p := newProject(t, git)
				w := p.worktree()
				p.shell(w.Path, test.script)
				_, err := w.Remove(t.Context(), p.env, false)
				if !strings.Contains(fmt.Sprint(err), test.reason) || !testkit.Exists(w.Path+"/file") {
					t.Fatalf("got %v, want the worktree kept for %q", err, test.reason)
				}
			})
		}
	})
}

func TestRemoveTakesWhatIsKeptElsewhere(t *testing.T) {
	eachGit(t, func(t *testing.T, git string) {
		p := newProject(t, git)
		p.shell(p.top, `echo '*.bat eol=crlf' > .gitattributes; printf 'a\r\n' > run.bat; ln -s sub link; git add .; git commit -qm second`)
		w := p.worktree()
		p.shell(w.Path, `mkdir results; echo stashed > file; git stash -q; git checkout -q --detach HEAD~; git checkout -q -
			echo x > new; git add .; git commit -qm draft; git commit -q --amend -m final; git -C ../../project merge -q longrein/0123abcd`)
		if !testkit.Must(w.Remove(t.Context(), p.env, false)) || testkit.Exists(w.Path) {
			t.Error("the worktree is still there")
		}
		if got := p.shell(p.top, "git show stash:file"); got != "stashed" {
			t.Errorf("the stash has %q", got)
		}
	})
}

func TestAdviceForAKeptWorktreeWorks(t *testing.T) {
	p := newProject(t, usualGit())
	w := p.worktree()
	p.shell(w.Path, "git commit -qm unmerged --allow-empty")
	_, err := w.Remove(t.Context(), p.env, false)
	if !strings.Contains(fmt.Sprint(err), `"longrein discard"`) {
		t.Fatalf("the advice is %v", err)
	}
	// A discard takes these steps.
	repo := testkit.Must(Open(t.Context(), w.Repo, p.env))
	if err := w.Keep(t.Context(), repo, testkit.Must(w.Tip(t.Context(), repo))); err != nil {
		t.Fatal(err)
	}
	testkit.Must(w.GiveUp(t.Context(), repo))
	if _, err := w.Remove(t.Context(), p.env, false); err != nil {
		t.Error(err)
	}
}

func TestFindWorktreeFindsOnlyOurWorktrees(t *testing.T) {
	eachGit(t, func(t *testing.T, git string) {
		p := newProject(t, git)
		w := p.worktree()
		p.shell(p.home, `ln -s `+w.Path+`/sub link; git init -q `+w.Path+`/nested; cp -a `+w.Path+` copy; git -C project worktree add -q ../deadbeef`)
		for path, want := range map[string]bool{
			w.Path: true, w.Path + "/sub": true, w.Path + "/nested": true, p.home + "/link": true,
			p.top: false, p.home + "/copy": false, p.home + "/deadbeef": false,
		} {
			got := testkit.Must(FindWorktree(t.Context(), path, p.env))
			if (got != nil) != want || want && *got != *w {
				t.Errorf("the worktree of %s is %+v", path, got)
			}
		}
	})
}
