//go:build unix

package agent_test

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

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

func TestUndoingAMergeLosesNothing(t *testing.T) {
	p := newProject(t)
	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		return os.WriteFile(turn.Dir+"/file", []byte("theirs\n"), 0o600)
	}
	first := p.submit(agent.Input{Prompt: "Edit", Cwd: p.dir, Worktree: true})
	testkit.Equal(t, "the first task", p.run(first), nil)
	worktree := resultOf(first).WorktreePath
	head := p.shell(p.dir, "echo mine > file; echo notes > .gitignore; git add .; git commit -qm more; git rev-parse HEAD")
	a := p.submit(agent.Input{Prompt: "Resolve", ThreadID: "thread-1"})
	a.Record.Input = append([]byte(`{"resolve":"`+head+`",`), a.Record.Input[1:]...)

	// A panic ends the attempt as a kill would, with nothing undone.
	p.driver.act = func(context.Context, *agent.Turn) error { panic("killed") }
	func() {
		defer func() { testkit.Equal(t, "the panic", recover(), any("killed")) }()
		_ = p.run(a)
	}()
	byHand := p.shell(worktree, `echo committed > file; git commit -qam 'by hand'; git rev-parse HEAD
		echo staged > file; git add file; echo edited > file; echo new > new; echo ignored > notes`)
	_ = p.spec.Work.Recover(t.Context(), a, time.Now())
	testkit.Equal(t, "the worktree", p.shell(worktree, "git status --short; cat file"), "theirs")

	p.driver.act = func(_ context.Context, turn *agent.Turn) error {
		return os.WriteFile(turn.Dir+"/file", []byte("both\n"), 0o600)
	}
	testkit.Equal(t, "the next attempt", p.run(a), nil)
	ref := p.shell(p.dir, "git for-each-ref --format='%(refname)' --contains "+byHand)
	if warnings := resultOf(a).Warnings; ref == "" || !strings.Contains(strings.Join(warnings, " "), ref) {
		t.Fatalf("the user's commit is under %q, and the warnings are %q", ref, warnings)
	}
	kept := p.shell(p.dir, "r="+ref+"; git show $r:file $r:new $r:notes; git log -p $r | grep -x +staged")
	testkit.Equal(t, "what is kept", kept, "edited\nnew\nignored\n+staged")
}
