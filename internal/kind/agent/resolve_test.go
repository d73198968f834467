//go:build unix

package agent_test

import (
	"context"
	"os"
	"testing"

	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/testkit"
)

func TestResolvingChecksTheSubmodulesThatWereMergedIn(t *testing.T) {
	testkit.Slow(t, "runs git hundreds of times")
	p := newProject(t)
	p.shell(p.dir, `git config --global protocol.file.allow always
		git init -q ../lib; echo old > ../lib/a; git -C ../lib add .; git -C ../lib commit -qm old
		git submodule -q add ../lib moved; git commit -qm lib`)
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		return os.WriteFile(turn.Dir+"/file", []byte("theirs\n"), 0o600)
	}
	first := p.submit(agent.Input{Prompt: "Edit", Cwd: p.dir, Worktree: true})
	if err := p.run(first); err != nil {
		t.Fatal(err)
	}
	worktree := resultOf(first).WorktreePath
	head := p.shell(p.dir, `echo new > moved/a; git -C moved commit -qam new; git submodule -q add ../lib added
		echo mine > file; git commit -qam more; git rev-parse HEAD`)
	resolve := func(check string) (agent.Result, error) {
		p.last = &first.Record
		a := p.submit(agent.Input{Prompt: "Resolve", ThreadID: "thread-1", Check: check, CheckRounds: 1})
		a.Record.Input = append([]byte(`{"resolve":"`+head+`",`), a.Record.Input[1:]...)
		err := p.run(a)
		return resultOf(a), err
	}

	result, err := resolve("false")
	if left := p.shell(worktree, "cat moved/a; git status --short; ls"); err == nil || left != "old\nfile\nmoved" {
		t.Fatalf("a merge that was undone left %q: %v, %q", left, err, result.Warnings)
	}
	result, err = resolve("grep new moved/a && grep old added/a")
	if err != nil || len(result.Warnings) > 0 || p.shell(worktree, "git status --short; git diff --name-only "+head) != "file" {
		t.Errorf("got %v, with the warnings %q", err, result.Warnings)
	}
}
