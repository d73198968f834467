//go:build unix

package agent_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/memory"
)

// failedInWorktree returns a task that wrote a file in its worktree and then failed. The agent does nothing in later turns.
func (p *project) failedInWorktree() (a *memory.Attempt, worktree string) {
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		p.shell(turn.Dir, "echo work > made")
		turn.Patched(turn.Dir + "/made")
		return errors.New("it broke")
	}
	a = p.submit(agent.Input{Prompt: "Try", Cwd: p.dir, Worktree: true})
	testkit.Equal(p.T, "the first attempt", fmt.Sprint(p.run(a)), "it broke")
	p.driver.act = nil
	return a, resultOf(a).WorktreePath
}

func TestRetryNeedsItsWorktreeOnItsBranch(t *testing.T) {
	p := newProject(t)
	a, worktree := p.failedInWorktree()
	p.shell(worktree, "git switch -qc mine main; echo mine > draft")
	if err := p.run(a); !strings.Contains(fmt.Sprint(err), "no longer on its branch") {
		t.Errorf("the retry ended with %v", err)
	}
	testkit.Equal(t, "the user's branch and file", p.shell(worktree, "git status -sb"), "## mine\n?? draft")
	p.shell(worktree, "rm draft; git switch -q longrein/0123abcd")
	testkit.Equal(t, "the next retry", p.run(a), nil)
	testkit.Equal(t, "the branch", p.shell(p.dir, "git diff --name-only main longrein/0123abcd"), "made")
}

func TestRetryKeepsAWorktreeThatHasBeenMended(t *testing.T) {
	p := newProject(t)
	a, worktree := p.failedInWorktree()
	p.shell(worktree, "mv .git ../pointer; echo mine > draft")
	if p.run(a) == nil {
		t.Fatal("it worked in a folder that is no worktree")
	}
	p.shell(worktree, "mv ../pointer .git")
	testkit.Equal(t, "the next retry", p.run(a), nil)
	testkit.Equal(t, "the files", p.shell(worktree, "ls"), "draft\nfile\nmade")
}

func TestSetUpThatLeavesAReadOnlyFolderCanBeRetried(t *testing.T) {
	p := newProject(t)
	a := p.submit(agent.Input{Prompt: "Try", Cwd: p.dir, Worktree: true, Setup: "test -e ~/mended || { mkdir cache; touch cache/module; chmod a-w cache; exit 1; }"})
	if p.run(a) == nil {
		t.Fatal("the set-up did not fail")
	}
	p.shell(p.dir, "touch ~/mended")
	testkit.Equal(t, "the retry", p.run(a), nil)
}

func TestAttemptThatRunsNoCheckVouchesForNoLaterCommit(t *testing.T) {
	p := newProject(t)
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		p.shell(turn.Dir, "echo work > made; git init -q nested")
		turn.Patched(turn.Dir + "/made")
		return nil
	}
	a := p.submit(agent.Input{Prompt: "Try", Cwd: p.dir, Worktree: true, Check: "test -e made"})
	testkit.Equal(t, "the first attempt", p.run(a), nil)
	checked := resultOf(a)

	// As for a task that was interrupted just after its check, and is retried.
	p.shell(checked.WorktreePath, "git rm -q made; git commit -qm later")
	testkit.Equal(t, "the second attempt", p.run(a), nil)
	testkit.Equal(t, "the commit that passed", resultOf(a).Check.Commit, checked.Commit)
	testkit.Equal(t, "the warnings", resultOf(a).Warnings, checked.Warnings)
}
