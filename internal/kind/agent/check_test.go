//go:build unix

package agent_test

import (
	"context"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/text/words"
)

func TestAgentThatKeepsNoSessionIsToldItsTaskAgainWithAFailedCheck(t *testing.T) {
	p := newProject(t)
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		turn.SetForgets(true)
		testkit.Equal(t, "its session", turn.Session(), "")
		if len(p.driver.messages) == 2 {
			p.shell(turn.Dir, "touch mended")
		}
		return nil
	}
	a := p.submit(agent.Input{Prompt: "Mend it", Cwd: p.dir, Check: "test -e mended || { echo not yet; exit 1; }"})
	a.Steers = []api.Steer{{ID: 1, Prompt: "Keep the API"}}
	if err := p.run(a); err != nil {
		t.Fatal(err)
	}
	if second := p.driver.messages[1]; !strings.HasPrefix(second, "Mend it\n\nKeep the API\n") || !strings.Contains(second, "\nnot yet\n") {
		t.Errorf("the second message is %q", second)
	}
}

func TestOnlyTheAgentsOwnChangeWinsARace(t *testing.T) {
	for edit, wins := range map[string]bool{"true": false, "echo two >> file": true} {
		t.Run(edit, func(t *testing.T) {
			p := newProject(t)
			p.driver.act = func(_ context.Context, turn *agent.Turn) error {
				p.shell(turn.Dir, edit)
				return nil
			}
			a := p.submit(agent.Input{Prompt: "Try", Cwd: p.dir, Worktree: true, Check: "test -e report || { touch report; exit 1; }"})
			testkit.Equal(t, "its end", p.run(a), nil)
			testkit.Equal(t, "it wins", p.spec.Wins(&a.Record), wins)
		})
	}
}

func TestCheckThatMeetsTheTimeoutSaysSo(t *testing.T) {
	p := newProject(t)
	a := p.submit(agent.Input{Prompt: "Try", Cwd: p.dir, Check: "test -e failed || { touch failed; exit 1; }; echo x > began; sleep 300"})
	ctx, end := context.WithCancelCause(t.Context())
	ended := make(chan error)
	go func() {
		_, err := p.spec.Work.Run(ctx, a)
		ended <- err
	}()
	testkit.AwaitFile(t, p.dir+"/began")
	timeout := &api.Failure{Code: api.FailTimeout}
	end(timeout)
	testkit.Equal(t, "its end", testkit.Receive(t, "the attempt", ended), timeout)
	a.End(t.Context())
	testkit.Equal(t, "the verdict", words.Verdict(a.Record.Task), "check timed out in round 2")
}
