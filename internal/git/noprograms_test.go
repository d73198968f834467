//go:build unix

package git

import (
	"errors"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestNoHookInTheSettingsRuns(t *testing.T) {
	p := newProject(t, testkit.Need(t, "LONGREIN_TEST_NEW_GIT", "the newest git"))
	log := p.home + "/ran"
	p.shell(p.top, `hook() {
			git config "$1" "hook.$2.command" "echo '$2' >> `+log+`; :"; git config "$1" "hook.$2.enabled" true
			for event in reference-transaction post-index-change post-checkout; do git config "$1" --add "hook.$2.event" $event; done
		}
		hook --local 'My.own hook'; hook --global global; hook --file=../conditional conditional
		git config 'includeIf.gitdir:**/worktrees/**.path' "$HOME/conditional"
		git config 'includeIf.onbranch:longrein/**.path' "$HOME/conditional"
		git branch proof; test -s `+log+`; rm `+log)

	snapshots := p.snapshots()
	base := testkit.Must(snapshots.Begin(t.Context(), Span{}))
	testkit.WriteFile(t, p.top+"/file", "changed")
	testkit.Must(snapshots.Compare(t.Context(), base))
	w := p.worktree()
	if _, err := w.Commit(t.Context(), p.env, "nothing", nil); err != nil {
		t.Fatal(err)
	}
	testkit.Must(w.Remove(t.Context(), p.env, false))
	if ran := testkit.ReadIfThere(log); ran != "" {
		t.Errorf("these hooks ran:\n%s", ran)
	}
}

func TestGitThatWouldRunHooksIsRefused(t *testing.T) {
	p := newProject(t, testkit.Need(t, "LONGREIN_TEST_OLD_GIT", "git 2.30"))
	if _, err := Open(t.Context(), p.top, p.env); !errors.Is(err, ErrTooOld) {
		t.Errorf("git 2.30 gave %v", err)
	}
	testkit.WriteFile(t, p.home+"/bin/git", "#!/bin/sh\nunset GIT_CONFIG_COUNT\nexec "+usualGit()+` "$@"`)
	p.env["PATH"] = p.home + "/bin"
	if _, err := Open(t.Context(), p.top, p.env); !errors.Is(err, ErrTooOld) {
		t.Errorf("a wrapper that drops the settings gave %v", err)
	}
}
