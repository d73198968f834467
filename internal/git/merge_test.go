//go:build unix

package git

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

// diverged returns a checkout and the tip of a branch, after a script has been committed on each.
func (p *project) diverged(ours, theirs string) (w *Worktree, c *Checkout, tip string) {
	w = p.worktree()
	tip = p.shell(w.Path, theirs+"; git add .; git commit -qm theirs; git rev-parse HEAD")
	p.shell(p.top, ours+"; git add .; git commit -qm ours")
	return w, testkit.Must(w.OpenCheckout(p.Context(), p.top, p.env, Use{Hooks: true})), tip
}

func TestMergeIsPlannedWithoutTouchingTheCheckout(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	eachGit(t, func(t *testing.T, git string) {
		for _, version := range []string{"", minVersion} {
			for theirs, conflicts := range map[string]string{"echo theirs > file": "file", "rm file": "file", "git mv file moved; echo new > new": ""} {
				p := newProject(t, git)
				_, c, tip := p.diverged("echo ours > file", theirs)
				if version != "" {
					c.repo.version = version
				}
				m := testkit.Must(c.Plan(t.Context(), tip, false))
				if got := strings.Join(m.Conflicts, " ") + p.shell(p.top, "git status --porcelain"); got != conflicts {
					t.Errorf("%q as git %q: the conflicts and changes are %q, want %q", theirs, version, got, conflicts)
				}
				if conflicts != "" {
					continue
				}
				testkit.Must(c.Land(t.Context(), m, "merge"))
				if got := p.shell(p.top, "git status --porcelain; git rev-parse HEAD^{tree}; cat moved"); got != m.tree+"\nours" {
					t.Errorf("as git %q, the merge gave %q, and not the planned tree", version, got)
				}
			}
		}
	})
}

func TestMergesIntoOneCheckoutTakeTurns(t *testing.T) {
	p := newProject(t, usualGit())
	first, second := p.open(), p.open()
	release := testkit.Must(first.KeepOtherMergesOut(t.Context()))
	brief, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := second.KeepOtherMergesOut(brief); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("a second merge did not wait: %v", err)
	}
	release()
	testkit.Must(second.KeepOtherMergesOut(t.Context()))()
}

func TestMergeThatAHookRefusesKeepsEditsMadeMeanwhile(t *testing.T) {
	eachGit(t, func(t *testing.T, git string) {
		for _, squash := range []bool{false, true} {
			p := newProject(t, git)
			p.shell(p.top, "echo old | tee gone back same >/dev/null; git add .; git commit -qm more")
			_, c, tip := p.diverged("echo ours > ours", "echo theirs | tee file new other same >/dev/null; rm -r gone back sub; echo theirs > sub")
			p.shell(p.top, `mkdir -p .git/hooks; printf '#!/bin/sh\necho mine | tee -a file new back; exit 1' > .git/hooks/commit-msg; chmod +x .git/hooks/commit-msg`)
			_, err := c.Land(t.Context(), testkit.Must(c.Plan(t.Context(), tip, squash)), "merge")
			if err == nil || !strings.Contains(err.Error(), "too: back, file, new.") {
				t.Errorf("with squash %v, the error is %v", squash, err)
			}
			const want = "M back\n M file\n?? new\nmine\ntheirs\nmine\ntheirs\nmine"
			if got := p.shell(p.top, "test ! -e .git/MERGE_HEAD; git status --porcelain; cat back file new"); got != want {
				t.Errorf("with squash %v, the checkout has %q, want %q", squash, got, want)
			}
		}
	})
}

func TestMergeCutShortByAPowerCutIsUndoneUnlessEditedSince(t *testing.T) {
	eachGit(t, func(t *testing.T, git string) {
		p := newProject(t, git)
		w, c, tip := p.diverged("echo ours > sub/file", "echo theirs > file; echo new > new")
		if err := c.writeJournal(testkit.Must(c.Plan(t.Context(), tip, false))); err != nil {
			t.Fatal(err)
		}
		p.shell(p.top, "echo edited > file; echo new > new; touch .git/index.lock")
		if _, err := w.OpenCheckout(t.Context(), p.top, p.env, Use{Hooks: true}); err == nil || !strings.Contains(err.Error(), "file has been edited since") {
			t.Fatalf("with an edited file: %v", err)
		}
		p.shell(p.top, "grep edited file; echo theirs > file")
		testkit.Must(w.OpenCheckout(t.Context(), p.top, p.env, Use{Hooks: true}))
		if left := p.shell(p.top, "git status --porcelain"); left != "" {
			t.Errorf("left over: %s", left)
		}
		if _, err := os.Stat(c.journal()); err == nil {
			t.Error("the journal is still there")
		}
	})
}

func TestCutInWhatAHookSaysLeavesNoPartOfASecret(t *testing.T) {
	p := newProject(t, usualGit())
	p.env["DEPLOY_TOKEN"] = strings.Repeat("s", 40) + "its-end"
	_, c, tip := p.diverged("echo ours > ours", "echo theirs > file")
	p.shell(p.top, fmt.Sprintf(`mkdir -p .git/hooks; printf '#!/bin/sh\necho $DEPLOY_TOKEN; printf %%%%0%dd 0' > .git/hooks/commit-msg; chmod +x .git/hooks/commit-msg`, saidBytes-20))
	said := testkit.Must(c.Land(t.Context(), testkit.Must(c.Plan(t.Context(), tip, false)), "merge"))
	testkit.Equal(t, "what it said", strings.TrimRight(said, "0"), "[redacted]\n")
}
