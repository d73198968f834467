//go:build unix

package agent_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent"
)

// What is under way becomes an entry as it stands, if the daemon dies.
func TestSecretsAreMaskedInWhatIsUnderWay(t *testing.T) {
	p := newProject(t)
	p.env["API_KEY"] = "marzipan"
	a := p.submit(agent.Input{Prompt: "Edit", Cwd: p.dir})
	var running string
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		turn.Begin("1", api.Entry{Type: api.EntryEdit, Text: "add marzipan.txt", Paths: []string{"marzipan.txt"}})
		turn.Say("a", "The key is marz")
		turn.Say("a", "ipan.")
		running = fmt.Sprint(a.Running)
		return nil
	}
	if err := p.run(a); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(running, "marzipan") || !strings.Contains(running, "The key is [redacted].") {
		t.Errorf("under way: %s", running)
	}
}

func TestSecretsAreMaskedInTheOutputTitleAndFailure(t *testing.T) {
	p := newProject(t)
	p.env["API_KEY"] = "marzipan"
	a := p.submit(agent.Input{Prompt: "Try marzipan", Cwd: p.dir, Check: "false marzipan", CheckRounds: 1})
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		turn.Say("a", "The key is marz")
		if running := fmt.Sprint(a.Output.String(), a.Running); strings.Contains(running, "marz") {
			t.Errorf("half a secret is shown: %s", running)
		}
		turn.SayAll("a", "The key is marzipan, not marz")
		return nil
	}
	err := p.run(a)
	if got := a.Output.String(); got != "The key is [redacted], not marz\n" || a.Record.Title != "Try [redacted]" {
		t.Errorf("the output is %q, and the title %q", got, a.Record.Title)
	}
	if !strings.Contains(fmt.Sprint(err), `"false [redacted]"`) {
		t.Errorf("the failure is %v", err)
	}
}

func TestLongTextIsNotSplitInsideASecret(t *testing.T) {
	p := newProject(t)
	p.env["API_KEY"] = "marzipan"
	a := p.submit(agent.Input{Prompt: "Edit", Cwd: p.dir})
	pieces := []string{strings.Repeat("word ", 3400) + "marz", "ipan\n", "The rest."}
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		for _, piece := range pieces {
			turn.Think(piece)
		}
		for _, piece := range pieces {
			turn.Say("a", piece)
		}
		return nil
	}
	if err := p.run(a); err != nil {
		t.Fatal(err)
	}
	if all := fmt.Sprint(a.Entries); len(a.Entries) != 4 || strings.Contains(all, "marz") {
		t.Errorf("there are %d entries: %s", len(a.Entries), strings.ReplaceAll(all, "word ", ""))
	}
}

func TestApprovalThatItsMasksMakeTooLongIsDenied(t *testing.T) {
	p := newProject(t)
	p.env["API_KEY"] = "quince"
	a := p.submit(agent.Input{Prompt: "Edit", Cwd: p.dir, Ask: true})
	padding := strings.Repeat("quince", 600)
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		turn.Ask(agent.Question{Approval: true, Text: padding + "; make clean; " + padding}, func(agent.Reply) {})
		if turn.Waiting() {
			t.Error("a person is asked to allow a command whose middle is left out")
		}
		return nil
	}
	if err := p.run(a); err != nil {
		t.Fatal(err)
	}
	if len(a.Entries) != 1 || a.Entries[0].Type != api.EntryDenied || !strings.Contains(a.Entries[0].Output, "too long") {
		t.Errorf("the entries are %.200v", a.Entries)
	}
}
