//go:build unix

package git

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

// furnished makes a worktree, runs a set-up in it, and returns its warnings too.
func (p *project) furnished(setUp string, patterns ...string) (*Worktree, string) {
	p.Helper()
	w := p.worktree()
	f, err := w.Furnish(p.Context(), p.env, patterns)
	if err != nil {
		p.Fatal(err)
	}
	p.shell(w.Path, setUp)
	if err := f.Finish(); err != nil {
		p.Fatal(err)
	}
	return w, strings.Join(f.Lacks(), "\n")
}

func (p *project) prints(dir, script, want string) {
	p.Helper()
	if got := strings.Join(strings.Fields(p.shell(dir, script)), " "); got != want {
		p.Errorf("%s printed %q, want %q", script, got, want)
	}
}

func (p *project) mentions(text string, wants ...string) {
	p.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			p.Errorf("%q is not in: %s", want, text)
		}
	}
}

// removes fails unless the worktree is kept for the reason or, with none, removed.
func (p *project) removes(w *Worktree, keptFor string) {
	p.Helper()
	_, err := w.Remove(p.Context(), p.env, false)
	if testkit.Exists(w.Path) != (keptFor != "") || !strings.Contains(fmt.Sprint(err), keptFor) {
		p.Errorf("removing it gave %v, want %q", err, keptFor)
	}
}

// addSubmodules gives the project vendor/lib, which has inner. The user's copy is a commit ahead, and the origins are gone.
func (p *project) addSubmodules() {
	p.shell(p.home, `git config --global protocol.file.allow always
		for name in inner lib; do git init -q $name; echo $name > $name/a; git -C $name add .; git -C $name commit -qm first; done
		cd lib; git submodule -q add ../inner; git commit -qm inner
		cd ../project; git submodule -q add --name library ../lib vendor/lib; git submodule -q update --init --recursive; git commit -qm lib
		cd vendor/lib; echo ahead > a; git commit -qam ahead; rm -rf ~/lib ~/inner`)
}

func TestSubmodulesComeFromTheUsersCopies(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	eachGit(t, func(t *testing.T, git string) {
		for name, script := range map[string]string{"checked out": "", "put away": "git submodule -q deinit -f --all"} {
			t.Run(name, func(t *testing.T) {
				p := newProject(t, git)
				p.addSubmodules()
				p.shell(p.top, script+`
					printf '#!/bin/sh\ntouch ~/sprung\n' > ~/trap; chmod +x ~/trap; cp ~/trap .git/modules/library/hooks/post-checkout
					git config submodule.library.update '!~/trap'; git config -f .git/modules/library/config core.fsmonitor ~/trap`)
				const usersFiles = "find .git/modules -type f | sort | xargs cksum"
				before := p.shell(p.top, usersFiles)
				w, warnings := p.furnished("")
				p.prints(w.Path, "cat vendor/lib/a vendor/lib/inner/a; git status --short; git -C vendor/lib log --format=%s", "lib inner inner first")
				committed := testkit.Must(w.Commit(t.Context(), p.env, "work", nil))
				if warnings != "" || committed.Tip != w.Base || len(committed.LeftOut) > 0 {
					t.Errorf("got %+v, and the warnings %q", committed, warnings)
				}
				p.removes(w, "")
				if p.shell(p.top, usersFiles) != before || testkit.Exists(p.home+"/sprung") {
					t.Error("the user's copies were changed, or a program of theirs was run")
				}
			})
		}
	})
}

func TestWorkInASubmoduleKeepsItsWorktree(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	for script, reason := range map[string]string{
		"echo edited > inner/a": "vendor/lib/",
		"echo new > new":        "vendor/lib/",
		"rm a":                  "vendor/lib/",
		"git commit -qm x --allow-empty; git checkout -q HEAD~": "submodule",
		"echo edited > inner/a; git -C inner stash -q":          "submodule",
	} {
		t.Run(script, func(t *testing.T) {
			p := newProject(t, usualGit())
			p.addSubmodules()
			w, _ := p.furnished("")
			p.shell(w.Path+"/vendor/lib", script)
			p.removes(w, reason)
		})
	}
}

func TestCommitKeepsASubmodulesMoveThatWasMergedIn(t *testing.T) {
	p := newProject(t, usualGit())
	p.addSubmodules()
	w, _ := p.furnished("")
	p.shell(p.top, "git commit -qam 'move the submodule'; git -C "+w.Path+" merge -q main")
	p.prints(p.top, "git rev-parse main", testkit.Must(w.Commit(t.Context(), p.env, "work", nil)).Tip)
}

func TestSubmoduleNameCannotLeadElsewhere(t *testing.T) {
	p := newProject(t, usualGit())
	p.addSubmodules()
	p.shell(p.top, `git config -f .gitmodules --rename-section submodule.library submodule.../../../../../out
		git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),absent; git add .gitmodules; git commit -qm more`)
	w, warnings := p.furnished("")
	p.prints(w.Path, "cat vendor/lib/a; find ~ -name out", "lib")
	p.mentions(warnings, `lacks the submodules "absent",`, "git submodule update")
}

func TestLFSFilesHaveTheirContent(t *testing.T) {
	eachGit(t, func(t *testing.T, git string) {
		lfs := testkit.Need(t, "LONGREIN_TEST_GIT_LFS", "Git LFS")
		p := newProject(t, git)
		p.env["PATH"] += ":" + filepath.Dir(lfs)
		p.shell(p.top, `git lfs install; git lfs track '*.bin'; seq 100000 > big.bin; echo odd > "sub/it's \$odd.bin"; chmod +x big.bin; echo lost > lost.bin
			git add .; git commit -qm lfs; find .git/lfs -name "$(git lfs ls-files -l -I lost.bin | cut -c-64)" -delete
			git config filter.lfs.process 'touch ~/sprung; false'`)
		w, warnings := p.furnished("")
		p.mentions(warnings, `pointers for "lost.bin",`, "git lfs pull")
		snapshots := testkit.Must(testkit.Must(w.open(t.Context(), p.env)).Snapshots(p.home + "/snapshots"))
		span := testkit.Must(snapshots.Compare(t.Context(), testkit.Must(snapshots.Begin(t.Context(), Span{}))))
		committed := testkit.Must(w.Commit(t.Context(), p.env, "work", nil))
		if span.From != span.To || committed.Tip != w.Base || len(committed.LeftOut) > 0 {
			t.Errorf("got %+v and %+v", span, committed)
		}
		p.prints(w.Path, "git status --short; test -x big.bin; test ! -e ~/sprung; tail -n 1 big.bin; cat sub/*.bin", "100000 odd")
		p.shell(p.top, "git config --unset filter.lfs.process")
		p.removes(w, "")

		w, _ = p.furnished("")
		p.prints(w.Path, "echo more >> big.bin; git status --short", "M big.bin")
		p.removes(w, "big.bin")
	})
}

func TestEditsToLFSFilesAreCommittedAsGitLFSWould(t *testing.T) {
	eachGit(t, func(t *testing.T, git string) {
		lfs := testkit.Need(t, "LONGREIN_TEST_GIT_LFS", "Git LFS")
		p := newProject(t, git)
		p.env["PATH"] += ":" + filepath.Dir(lfs)
		p.shell(p.top, `git lfs install; git lfs track '*.bin'; for name in edited touched deleted; do seq 9 > $name.bin; done; git add .; git commit -qm lfs
			git config filter.lfs.process 'touch ~/sprung; false'`)
		w, _ := p.furnished("")
		p.shell(w.Path, `seq 100000 > edited.bin; chmod +x edited.bin; touch touched.bin empty.bin; rm deleted.bin; echo new > "sub/it's new.bin"
			git show HEAD:touched.bin > pointer.bin`)
		committed := testkit.Must(w.Commit(t.Context(), p.env, "work", nil))
		testkit.Equal(t, "what is left out", committed.LeftOut, []string{})
		p.prints(w.Path, "git status --short; test ! -e ~/sprung; git show --format= --name-only --no-renames", "deleted.bin edited.bin empty.bin pointer.bin sub/it's new.bin")

		p.shell(p.top, "git config --unset filter.lfs.process; git merge -q "+w.Branch+"; git lfs fsck; git add --renormalize .")
		p.prints(p.top, "git status --short; test -x edited.bin; tail -qn 1 edited.bin sub/*.bin empty.bin pointer.bin", "100000 new 9")
		p.removes(w, "")

		w, _ = p.furnished("")
		p.shell(w.Path, "git config lfs.extension.secret.clean cat; echo more >> edited.bin")
		testkit.Equal(t, "with an extension", testkit.Must(w.Commit(t.Context(), p.env, "work", nil)).LeftOut, []string{"edited.bin"})
	})
}

func TestOnlyIgnoredFilesInsideAreCopied(t *testing.T) {
	eachGit(t, func(t *testing.T, git string) {
		p := newProject(t, git)
		p.shell(p.top, `printf '.env*\ndeps/\n*.key\n' >> .gitignore; git commit -qam ignore; echo outside > ../secret
			printf '# Settings\r\n./.env\r\n../secret\r\n' > .worktreeinclude; echo dev > .env; chmod 400 .env; echo x > sub/.env.local; echo x > untracked
			mkdir mixed; echo x > mixed/a.key; echo x > mixed/a.txt
			mkdir -p deps/bin; cd deps; echo tool > tool; chmod 755 tool; echo x > skip; ln -s ../tool bin/near; ln -s $PWD/tool bin/far
			ln -s ~/secret out; ln -s out through; ln -s ../.. up; git init -q repo`)
		w, warnings := p.furnished("", "deps/*", "!deps/skip", "untracked", "mixed/", "/etc/passwd")
		p.prints(w.Path, "find .env deps mixed ! -type d | sort; cat .env deps/bin/near; readlink deps/bin/far; ls -l .env deps/tool | cut -c-10; git status --short",
			".env deps/bin/far deps/bin/near deps/tool mixed/a.key dev tool ../tool -r-------- -rwxr-xr-x")
		p.mentions(warnings, `"../secret": a pattern cannot leave`, `for "/etc/passwd", "untracked": no file`,
			`links are not copied: "deps/out", "deps/through", "deps/up".`, `not copied: "deps/repo/"`, `lacks "sub/.env.local"`)

		snapshots := testkit.Must(testkit.Must(w.open(t.Context(), p.env)).Snapshots(p.home + "/snapshots"))
		base := testkit.Must(snapshots.Begin(t.Context(), Span{}))
		p.shell(w.Path, "rm .gitignore; git add deps/tool")
		changed := testkit.Must(snapshots.Changed(t.Context(), testkit.Must(snapshots.Compare(t.Context(), base))))
		testkit.Must(w.Commit(t.Context(), p.env, "work", nil))
		p.prints(w.Path, "git show --format= --name-only; echo "+strings.Join(changed, " "), ".gitignore .gitignore")
		p.shell(p.top, "git branch kept "+w.Branch)
		p.removes(w, "")
	})
}

func TestCopyingFollowsNoLinkOfTheBase(t *testing.T) {
	p := newProject(t, usualGit())
	p.shell(p.top, `mkdir ~/out; ln -s ~/out results; git add results; git commit -qm link; git rm -q results; mkdir results; echo x > results/x`)
	_, warnings := p.furnished("", "results")
	p.mentions(warnings, `not copied: "results/x"`)
	p.prints(p.home, "ls out", "")
}

func TestCopyingIsBounded(t *testing.T) {
	p := newProject(t, usualGit())
	p.shell(p.top, "mkdir results; dd if=/dev/null of=results/huge bs=1048576 seek=3000")
	_, err := p.worktree().Furnish(t.Context(), p.env, []string{"results"})
	p.mentions(fmt.Sprint(err), "3000 MiB", "results/huge", "Name fewer")
}

func TestWhatASetUpMendsGetsNoWarning(t *testing.T) {
	p := newProject(t, usualGit())
	p.shell(p.top, "echo .env >> .git/info/exclude; echo x > .env")
	if _, warnings := p.furnished("echo y > .env"); warnings != "" {
		t.Error(warnings)
	}
}

func TestOnlyWhatSetUpAndCheckMadeIsDisposable(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	for name, test := range map[string]struct{ agent, check, reason string }{
		"made by both":              {"", "echo x > results/report; echo more >> results/dep", ""},
		"deleted by the agent":      {"rm results/dep", "", ""},
		"linked from elsewhere":     {"ln results/dep ~/shared", "", ""},
		"made by the agent":         {"echo x > results/notes", "", "results/notes"},
		"edited by the agent":       {"echo mine >> results/dep", "", "results/dep"},
		"then changed by the check": {"echo x > results/notes", "echo more >> results/notes", "results/notes"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, usualGit())
			w, _ := p.furnished("mkdir results ~/store; echo x > results/dep; echo kept > ~/store/file; ln -s ~/store results/link")
			work := testkit.Must(w.Begin(t.Context(), p.env, p.home+"/scratch", AllChanges))
			p.shell(w.Path, test.agent)
			if err := work.Disposably(t.Context(), func() { p.shell(w.Path, test.check) }); err != nil {
				t.Fatal(err)
			}
			testkit.Must(work.Finish(t.Context(), "work", nil))
			lost := testkit.Must(w.CommitRest(t.Context(), p.env, "rest"))
			testkit.Equal(t, "a discard would name a loss", len(lost) > 0, test.reason != "")
			p.removes(w, test.reason)
			p.prints(p.home, "cat store/file", "kept")
		})
	}
}

func TestPartialCloneGetsTheCommandThatFetches(t *testing.T) {
	eachGit(t, func(t *testing.T, git string) {
		for _, filter := range []string{"blob:none", "tree:0"} {
			p := newProject(t, git)
			p.shell(p.home, "git -C project config uploadpack.allowFilter true; git clone -q --no-checkout --filter="+filter+" file://$PWD/project 'a clone'")
			w := &Worktree{Repo: p.home + "/a clone", Base: p.shell(p.top, "git rev-parse HEAD")}
			w.Name("0123abcd")
			err := w.Create(t.Context(), p.env)
			_, command, found := strings.Cut(fmt.Sprint(err), "retry the task: ")
			if !found {
				t.Fatalf("with %s, got %v", filter, err)
			}
			p.shell(p.home, command)
			if err := w.Create(t.Context(), p.env); err != nil {
				t.Fatal(err)
			}
			p.prints(w.Path, "cat sub/file", "two")
		}
	})
}

func TestSparseCheckoutStaysSparse(t *testing.T) {
	eachGit(t, func(t *testing.T, git string) {
		p := newProject(t, git)
		p.addSubmodules()
		p.shell(p.top, "git sparse-checkout set --cone sub")
		w, warnings := p.furnished("")
		p.prints(w.Path, "ls; git status --short; echo '"+warnings+"'", "file sub")
		p.removes(w, "")
	})
}

func TestCommitSaysWhatItSkipped(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	for script, want := range map[string]string{
		"":                                 "false false",
		"git config commit.gpgsign yes":    "true false",
		"touch .git/hooks/pre-commit":      "false false",
		"cp /bin/sh .git/hooks/commit-msg": "false true",
		"cp /bin/sh .git/hooks/pre-commit; git config core.hooksPath nowhere": "false false",
		"cp /bin/sh sub/pre-commit; git config core.hooksPath sub":            "false true",
		"git config hook.lint.event pre-commit":                               "false true",
	} {
		p := newProject(t, usualGit())
		p.shell(p.top, script)
		w := p.worktree()
		p.shell(w.Path, "echo x > new")
		committed := testkit.Must(w.Commit(t.Context(), p.env, "work", nil))
		if got := fmt.Sprint(committed.Unsigned, committed.Unchecked); got != want {
			t.Errorf("after %q, unsigned and unchecked are %s", script, got)
		}
	}
}

func TestCommandIsToldOfItsChangesInASubmodule(t *testing.T) {
	p := newProject(t, usualGit())
	p.addSubmodules()
	w, _ := p.furnished("")
	for _, step := range [][2]string{
		{"echo edited > vendor/lib/a", "vendor/lib/"},
		{"echo edited > file", ""},
		{"echo again > file; echo new > vendor/lib/inner/new", "vendor/lib/"},
	} {
		work := p.begin(w, OwnChanges)
		p.shell(w.Path, step[0])
		committed := testkit.Must(work.Finish(t.Context(), "work", nil))
		testkit.Equal(t, step[0], strings.Join(committed.LeftOut, " "), step[1])
	}
}
