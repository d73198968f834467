//go:build unix

package agent_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
)

func TestTurnIsRecordedAndCommittedHoweverItEnds(t *testing.T) {
	for name, outcome := range map[string]error{"completed": nil, "stopped": kind.ErrStopped} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			p.driver.act = func(_ context.Context, turn *agent.Turn) error {
				p.shell(turn.Dir, "echo two >> file")
				turn.Say("a", "Hel")
				turn.SayAll("a", "Hello")
				turn.Say("b", "Bye")
				turn.AddTokens(api.Tokens{Input: 7, Output: 2})
				return outcome
			}
			a := p.submit(agent.Input{Prompt: "Edit", Cwd: p.dir, Worktree: true})
			if err := p.run(a); !errors.Is(err, outcome) {
				t.Fatalf("got %v", err)
			}
			result := resultOf(a)
			if !slices.Equal(result.FilesChanged, []string{"file"}) || result.Tokens.Total != 9 || len(result.Warnings) > 0 {
				t.Errorf("the result is %s", a.Record.Result)
			}
			if a.Output.String() != "Hello\n\nBye\n" || !strings.Contains(a.Diff, "+two") {
				t.Errorf("the output is %q, and the diff %q", &a.Output, a.Diff)
			}
			if got := p.shell(p.dir, "git log --format='%H %s' main.."+result.Branch+"; cat file"); got != result.Commit+" Edit\none" {
				t.Errorf("the branch and the user's file are %q", got)
			}
		})
	}
}

func TestFollowUpHasItsThreadsCheckoutAndKey(t *testing.T) {
	p := newProject(t)
	first := p.submit(agent.Input{Prompt: "Begin", Cwd: p.dir, Worktree: true})
	if err := p.run(first); err != nil {
		t.Fatal(err)
	}
	second := p.submit(agent.Input{Prompt: "Go on", ThreadID: resultOf(first).ThreadID})
	if keys := second.Record.ExclusiveKeys; len(keys) != 1 || !slices.Equal(keys, first.Record.ExclusiveKeys) {
		t.Errorf("the keys are %q and %q", first.Record.ExclusiveKeys, keys)
	}
	var got string
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		got = turn.Dir
		return nil
	}
	if err := p.run(second); err != nil || got != resultOf(first).WorktreePath {
		t.Errorf("it ran in %s, and gave %v", got, err)
	}
}

func TestEachSteerIsGivenOnceUntilTheNextTurn(t *testing.T) {
	p := newProject(t)
	a := p.submit(agent.Input{Prompt: "Edit", Cwd: p.dir})
	a.Steers = []api.Steer{{ID: 1, Prompt: "early"}}
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		a.Steers = append(a.Steers, api.Steer{ID: 2, Prompt: "taken"}, api.Steer{ID: 3, Prompt: "missed"})
		turn.SteerTaken(3) // before it was given
		if first, again := turn.NewSteers(), turn.NewSteers(); len(first) != 2 || len(again) != 0 {
			t.Errorf("it was given %v, and then %v", first, again)
		}
		turn.SteerTaken(2)
		return nil
	}
	firstErr := p.run(a)
	p.driver.act = nil
	// With the prompt answered and no steer left, the third attempt has nothing to send.
	if err := errors.Join(firstErr, p.run(a), p.run(a)); err != nil {
		t.Fatal(err)
	}
	if want := []string{"Edit\n\nearly", "missed"}; !slices.Equal(p.driver.messages, want) {
		t.Errorf("the messages are %q, want %q", p.driver.messages, want)
	}
}

func TestReviewTakesNoSteerEvenWithoutItsInput(t *testing.T) {
	p := newProject(t)
	review := p.submit(agent.Input{Review: &api.Review{}, Cwd: p.dir}).Record
	turn := p.submit(agent.Input{Prompt: "Edit", Cwd: p.dir}).Record
	onlyInput := review
	onlyInput.State = nil
	review.Input, turn.Input = nil, nil
	if api.CodeOf(p.spec.CheckSteer(&review)) != api.CodeConflict || api.CodeOf(p.spec.CheckSteer(&onlyInput)) != api.CodeConflict {
		t.Error("a review can be steered")
	}
	if err := p.spec.CheckSteer(&turn); err != nil {
		t.Error(err)
	}
}

func TestUsageLimitContinuesTheThreadWithoutThePrompt(t *testing.T) {
	p := newProject(t)
	a := p.submit(agent.Input{Prompt: "Edit", Cwd: p.dir})
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		p.shell(turn.Dir, fmt.Sprint("touch new", len(p.driver.messages)))
		return turn.WaitForLimit(time.Now().Add(-time.Hour))
	}
	for range 2 {
		if later, ok := errors.AsType[*kind.Later](p.run(a)); !ok || !later.At.After(time.Now()) {
			t.Fatalf("got %v, want a wait", later)
		}
	}
	if files := resultOf(a).FilesChanged; !strings.Contains(p.driver.messages[1], "cut off") || !slices.Equal(files, []string{"new1", "new2"}) {
		t.Errorf("the messages are %q, and the files %q", p.driver.messages, files)
	}
}

func TestTaskGoesOnAfterTwoRecentCrashesAtMost(t *testing.T) {
	p := newProject(t)
	a := p.submit(agent.Input{Prompt: "Edit", Cwd: p.dir})
	for _, crash := range []struct {
		ago  time.Duration
		want string
	}{{0, "continuing"}, {0, "continuing"}, {0, "3 times while Toy worked"}, {0, "continuing"}, {time.Hour, "more than 10 minutes"}} {
		if err := p.spec.Work.Recover(t.Context(), a, time.Now().Add(-crash.ago)); !strings.Contains(fmt.Sprint(err), crash.want) {
			t.Errorf("got %v, want %q", err, crash.want)
		}
	}
}

func TestConflictIsLeftAndNamedInTheWarnings(t *testing.T) {
	p := newProject(t)
	a := p.submit(agent.Input{Prompt: "Merge", Cwd: p.dir, Worktree: true})
	p.shell(p.dir, "echo theirs > file; git commit -qam theirs")
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		p.shell(turn.Dir, "echo ours > file; git commit -qam ours; ! git merge --squash main")
		return nil
	}
	if err := p.run(a); err != nil {
		t.Fatal(err)
	}
	result := resultOf(a)
	if result.Commit != "" || !strings.Contains(strings.Join(result.Warnings, ""), "conflicts that are not resolved") {
		t.Errorf("the result is %s", a.Record.Result)
	}
	if got := p.shell(result.WorktreePath, "git show HEAD:file; git status --porcelain"); got != "ours\nUU file" {
		t.Errorf("the worktree has %q", got)
	}
}
