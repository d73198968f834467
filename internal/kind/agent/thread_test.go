//go:build unix

package agent_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/testkit"
)

func TestThreadKeepsItsSandboxThroughReviews(t *testing.T) {
	p := newProject(t)
	for _, in := range []agent.Input{
		{Prompt: "Look", Cwd: p.dir, Sandbox: api.SandboxReadOnly},
		{Review: &api.Review{}, ThreadID: "thread-1"},
		{Review: &api.Review{}, ThreadID: "thread-1"},
	} {
		if err := p.run(p.submit(in)); err != nil {
			t.Fatal(err)
		}
	}
	next := p.submit(agent.Input{Prompt: "Go on", ThreadID: "thread-1"})
	if got := testkit.Must(kind.Decode[agent.Input](next.Record.Input)).Sandbox; got != api.SandboxReadOnly {
		t.Errorf("the follow-up's sandbox is %s", got)
	}
}

func TestThreadKeepsItsCheckThroughReviews(t *testing.T) {
	p := newProject(t)
	for _, in := range []agent.Input{
		{Prompt: "Mend it", Cwd: p.dir, Check: "test -e file", CheckRounds: 1},
		{Review: &api.Review{}, ThreadID: "thread-1"},
		{Review: &api.Review{}, ThreadID: "thread-1"},
	} {
		if err := p.run(p.submit(in)); err != nil {
			t.Fatal(err)
		}
	}
	p.shell(p.dir, "rm file")
	err := p.run(p.submit(agent.Input{Prompt: "Go on", ThreadID: "thread-1"}))
	if !strings.Contains(fmt.Sprint(err), "failed in 1 round") {
		t.Errorf("the follow-up ended with %v", err)
	}
}
