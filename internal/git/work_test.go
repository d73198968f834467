//go:build unix

package git

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

var scopes = map[string]Scope{"agent": AllChanges, "command": OwnChanges}

func (p *project) begin(w *Worktree, scope Scope) *Work {
	return testkit.Must(w.Begin(p.Context(), p.env, p.TempDir(), scope))
}

func (p *project) finish(work *Work) error {
	_, err := work.Finish(p.Context(), "work", nil)
	return err
}

// expect compares the files that the branch has changed, and then the worktree's status.
func (p *project) expect(w *Worktree, want string) {
	p.Helper()
	got := p.shell(w.Path, "echo $(git diff --name-only --no-renames main "+w.Branch+") / $(git status --porcelain | tr ' ' _)")
	if got != want {
		p.Errorf("committed / not committed = %q, want %q", got, want)
	}
}

func TestNothingIsCommittedWhileGitIsHalfDone(t *testing.T) {
	tests := []struct{ name, script, reason string }{
		{"merge", "git merge main", "a merge"},
		{"merge that is resolved", "git merge main || git add file", "a merge"},
		{"squash merge", "git merge --squash main", "such as in file"},
		{"rebase", "git rebase main", "a rebase"},
		{"cherry-pick", "git cherry-pick main", "a cherry-pick"},
		{"stash pop", "echo 1 > file; git stash; echo 2 > file; git commit -am 2; git stash pop", "such as in file"},
		{"bisection", "git bisect start; git checkout HEAD~", "a bisection"},
	}
	const everything = "git status --porcelain=v2 --branch; git for-each-ref; cat file new"
	for _, test := range tests {
		for name, scope := range scopes {
			t.Run(test.name+"/"+name, func(t *testing.T) {
				t.Parallel()
				p := newProject(t, usualGit())
				w := p.worktree()
				p.shell(w.Path, "echo ours > file; git commit -qam ours; cd ../../project; echo theirs > file; git commit -qam theirs")
				work := p.begin(w, scope)
				p.shell(w.Path, "("+test.script+") || true; echo new > new")
				before := p.shell(w.Path, everything)
				if err := p.finish(work); !strings.Contains(fmt.Sprint(err), test.reason) {
					t.Errorf("got %v, want a refusal for %q", err, test.reason)
				}
				if after := p.shell(w.Path, everything); after != before {
					t.Errorf("the worktree was\n%s\nand is\n%s", before, after)
				}
			})
		}
	}
}

func TestCommandCommitsOnlyWhatItChanged(t *testing.T) {
	tests := []struct{ name, script, want string }{
		{"nothing", "true", "/ _M_file A__staged ??_notes/"},
		{"a new file beside the user's", "echo x > notes/new", "notes/new / _M_file A__staged ??_notes/mine"},
		{"a file that the user had changed", "echo x >> file", "file / A__staged ??_notes/"},
		{"a move", "git mv sub/file moved", "moved sub/file / _M_file A__staged ??_notes/"},
		{"a folder made a file", "rm -r sub; echo x > sub", "sub sub/file / _M_file A__staged ??_notes/"},
		{"an ignored file that it added", "mkdir results; echo x > results/x; git add -f results", "results/x / _M_file A__staged ??_notes/"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t, usualGit())
			w := p.worktree()
			p.shell(w.Path, "echo mine >> file; mkdir notes; echo mine > notes/mine; echo mine > staged; git add staged")
			work := p.begin(w, OwnChanges)
			p.shell(w.Path, test.script)
			if err := p.finish(work); err != nil {
				t.Fatal(err)
			}
			p.expect(w, test.want)
		})
	}
}

func TestUnfinishedWorkIsLeftToItsTask(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	for name, pair := range map[string][2]Scope{
		"command beside an agent":  {OwnChanges, AllChanges},
		"command beside a command": {OwnChanges, OwnChanges},
		"agent beside an agent":    {AllChanges, AllChanges},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t, usualGit())
			w := p.worktree()
			first := p.begin(w, pair[0])
			p.shell(w.Path, "echo whole > first")
			last := p.begin(w, pair[1])
			p.shell(w.Path, "echo half > last; echo whole > outside")
			_, fromOutside := w.Commit(t.Context(), p.env, "work", []string{"outside"})
			if err := p.finish(first); !errors.Is(err, ErrInUse) || !errors.Is(fromOutside, ErrInUse) {
				t.Errorf("the first to end got %v, and a task elsewhere %v", err, fromOutside)
			}
			p.expect(w, "/ ??_first ??_last ??_outside")
			if err := p.finish(last); err != nil {
				t.Fatal(err)
			}
			p.expect(w, "first last outside /")
		})
	}
}

func TestAgentDoesNotWaitForACommand(t *testing.T) {
	p := newProject(t, usualGit())
	w := p.worktree()
	server, agent := p.begin(w, OwnChanges), p.begin(w, AllChanges)
	p.shell(w.Path, "echo x > new")
	if err := p.finish(agent); err != nil {
		t.Fatal(err)
	}
	p.expect(w, "new /")
	if err := p.finish(server); err != nil {
		t.Error(err)
	}
}

func TestCommandIsCommittedAfterACrashOnlyIfItBegan(t *testing.T) {
	p := newProject(t, usualGit())
	w, scratch := p.worktree(), t.TempDir()
	p.shell(w.Path, "echo mine > mine")
	neverBegan := p.finish(w.Recover(p.env, scratch, OwnChanges))
	// A daemon that has gone leaves only its note.
	noted := w.Recover(p.env, scratch, OwnChanges).noteStart(t.Context())
	p.shell(w.Path, "echo x > new")
	if err := errors.Join(neverBegan, noted, p.finish(w.Recover(p.env, scratch, OwnChanges))); err != nil {
		t.Fatal(err)
	}
	p.expect(w, "new / ??_mine")
}

func TestLockOfALiveGitStays(t *testing.T) {
	testkit.Slow(t, "waits for a lock")
	for name, scope := range scopes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newProject(t, usualGit())
			w := p.worktree()
			work := p.begin(w, scope)
			p.shell(w.Path, `echo x > new; echo mine > file; mkfifo ~/message
				(GIT_EDITOR='touch ~/editing; cat ~/message >' git commit -qa; touch ~/ended) > /dev/null 2>&1 &`)
			testkit.Until(t, "the user's editor is open", func() bool { return testkit.Exists(p.home + "/editing") })
			if err := p.finish(work); !strings.Contains(fmt.Sprint(err), "another git") {
				t.Errorf("got %v", err)
			}
			p.shell(p.home, "echo mine > message")
			testkit.Until(t, "the user's git has ended", func() bool { return testkit.Exists(p.home + "/ended") })
			p.expect(w, "file / ??_new")
		})
	}
}

func TestOnlyALockThatTheTaskLeftIsRemoved(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	if runtime.GOOS != "linux" {
		t.Skip("elsewhere, any git that is running keeps a lock")
	}
	setUp := func(t *testing.T) (p *project, w *Worktree, lock string) {
		t.Parallel()
		p = newProject(t, usualGit())
		return p, p.worktree(), p.top + "/.git/worktrees/0123abcd/index.lock"
	}
	expectKept := func(p *project, work *Work, lock string) {
		p.shell(work.top, "echo x > new")
		if err := p.finish(work); !strings.Contains(fmt.Sprint(err), lock) || !testkit.Exists(lock) {
			p.Errorf("got %v, want the lock kept and named", err)
		}
	}
	t.Run("left by its killed git", func(t *testing.T) {
		p, w, lock := setUp(t)
		work := p.begin(w, OwnChanges)
		p.shell(w.Path, `echo x > file; printf '#!/bin/sh\nkill -9 $PPID' > ~/editor; chmod +x ~/editor
			GIT_EDITOR=~/editor git commit -a || test -e `+lock)
		if err := p.finish(work); err != nil {
			t.Fatal(err)
		}
		p.expect(w, "file /")
	})
	t.Run("left by the commit's own git", func(t *testing.T) {
		p, w, lock := setUp(t)
		testkit.WriteFile(t, p.home+"/bin/git", "#!/bin/sh\n[ $1 != update-index ] || ulimit -f 0\nexec "+usualGit()+` "$@"`)
		p.env["PATH"] = p.home + "/bin"
		work := p.begin(w, AllChanges)
		p.shell(w.Path, "echo x > file")
		if err := p.finish(work); err == nil || testkit.Exists(lock) {
			t.Errorf("got %v, want a failed commit that leaves no lock", err)
		}
	})
	t.Run("there before it", func(t *testing.T) {
		p, w, lock := setUp(t)
		testkit.WriteFile(t, lock, "")
		expectKept(p, p.begin(w, AllChanges), lock)
	})
	t.Run("open in another program", func(t *testing.T) {
		p, w, lock := setUp(t)
		work := p.begin(w, AllChanges)
		defer testkit.Must(os.Create(lock)).Close()
		expectKept(p, work, lock)
	})
}
