//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/install/launch"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

func (u *user) warningsOf(id string) string { return strings.Join(u.result(id).Warnings, "\n") }

func (u *user) acceptedInput(id string) api.CodexInput {
	return testkit.Must(kind.Decode[api.CodexInput](u.show(id).Input))
}

func TestWorktreeIsReadyToWorkIn(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.install("git-lfs", testkit.Need(t, "LONGREIN_TEST_GIT_LFS", "Git LFS"))
	u.repository()
	u.shell(`git init -q ../lib; echo library > ../lib/a; git -C ../lib add .; ` + git + ` -C ../lib commit -qm lib
		git -c protocol.file.allow=always submodule -q add ../lib vendor/lib; rm -rf ../lib
		git lfs install; git lfs track '*.bin'; echo content > big.bin; echo lost > lost.bin
		printf '.env\ndeps\n' >> .gitignore; echo .env > .worktreeinclude; echo MODE=dev > .env; echo certificate > cert.log
		git add .; ` + git + ` commit -qm more; find .git/lfs -name "$(git lfs ls-files -l -I lost.bin | cut -c-64)" -delete
		mkdir ../store; echo dependency > ../store/dep`)
	u.run("project", "set", "setup", "ln -s "+u.file("../store")+" deps")
	u.run("project", "set", "check", "test -e deps/dep && echo passed > report.log")
	u.run("project", "set", "copy", "cert.log")

	id := u.codex(`@run (cat vendor/lib/a big.bin .env cert.log deps/dep; git status --short; echo "status $?") > seen 2>&1`, "--worktree", "--wait")
	result := u.result(id)
	u.equal("what Codex saw", u.shell("git show "+result.Branch+":seen"), "library\ncontent\nMODE=dev\ncertificate\ndependency\n?? seen\nstatus 0")
	u.equal("files_changed", result.FilesChanged, []string{"seen"})
	u.equal("the commit", u.shell("git show --format= --name-only "+result.Branch), "seen")
	u.equal("the verdict", u.verdict(id), "true 1 0")
	u.equal("how many warnings", len(result.Warnings), 1)
	u.contains(u.warningsOf(id), `pointers for "lost.bin"`)

	u.shell(git + " merge -q " + result.Branch)
	u.contains(u.run("prune", "--older-than", "0"), "Removed "+result.WorktreePath)
	u.equal("what the set-up linked to", u.shell("cat ../store/dep"), "dependency")
}

func TestWhatAWorktreeLacksIsSaidAfterARetryToo(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	u.shell("echo .env >> .git/info/exclude; echo MODE=dev > .env")
	u.boobyTrap()
	id := u.startCodex(api.CodexInput{Worktree: true, Prompt: "@say Done.", Setup: "touch stray", Copy: []string{"nothing", "../out"}, Check: mendsOnce, CheckRounds: 1})
	u.reaches(id, api.Failed)
	u.run("retry", "--wait", id)
	u.contains(u.warningsOf(id), `lacks ".env"`, `for "nothing"`, `"../out": a pattern cannot leave`, `has "dirty" as git stores`,
		`committed with the task's: "stray"`, "not signed", "no hook has checked")
}

func TestProjectIsTheSameFromAnyOfItsPaths(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.contains(u.exits(1, "project", "show").stderr, "not in a git repository")
	u.repository()
	u.shell("git worktree add -q ../other; ln -s $PWD ../link; git init -q ../unrelated")
	u.run("project", "set", " Setup ", " npm ci ", "-C", "../other")
	u.run("project", "set", "copy", ".env", "*.pem", "-C", "../link/sub")
	u.equal("the settings", u.run("project", "show"), "project  "+u.project+"\nsetup    npm ci\ncopy     .env\ncopy     *.pem")
	u.lacks(u.run("project", "show", "-C", "../unrelated"), "npm")
	u.contains(u.run("project", "unset", "copy", "--json"), `"npm ci"`)
	u.lacks(u.run("project", "show", "--json"), "pem")

	u.contains(u.exits(1, "project", "set", "colour", "red").stderr, "setup, check, copy")
	u.contains(u.exits(1, "project", "set", "check", "npm", "test").stderr, "in quotes")
	u.contains(u.exits(1, "project", "set", "check", " ").stderr, "project unset check")
	for name, value := range map[string]string{wire.EnvInsideTask: "0123abcd", wire.EnvURL: "http://127.0.0.1:1"} {
		u.env[name] = value
		u.env[wire.EnvAPIKey] = "dummy"
		u.contains(u.exits(1, "project", "set", "setup", "changed").stderr, "a project's settings are")
		delete(u.env, name)
	}
	delete(u.env, wire.EnvAPIKey)
	u.contains(u.run("project", "show"), "npm ci")
}

func TestProjectAppliesToTasksInWorktrees(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	u.run("project", "set", "setup", "echo first")
	u.run("project", "set", "check", "true")
	u.run("project", "set", "copy", "a.log")
	applied := func(in api.CodexInput, tweaks ...func(*api.SubmitRequest)) (id, settings string) {
		in.Prompt = "@run touch new"
		id = u.startCodex(in, tweaks...)
		u.reaches(id, api.Completed)
		in = u.acceptedInput(id)
		return id, in.Setup + "|" + in.Check + "|" + strings.Join(in.Copy, " ")
	}
	first, got := applied(api.CodexInput{Worktree: true})
	u.equal("by default", got, "echo first|true|a.log")
	own, got := applied(api.CodexInput{Worktree: true, Setup: "echo own", NoCheck: true, Copy: []string{"b.log"}})
	u.equal("with its own", got, "echo own||a.log b.log")
	_, got = applied(api.CodexInput{Continue: own})
	u.equal("on a thread with no check", got, "||")
	_, got = applied(api.CodexInput{In: own, CheckRounds: 2})
	u.equal("in another's worktree", got, "|true|")
	_, got = applied(api.CodexInput{})
	u.equal("in the user's checkout", got, "||")

	fromAgents := u.codex("@say Done.", "--worktree", "--wait", "-C", u.result(first).WorktreePath)
	u.equal("the steps of a worktree from an agent's commit", u.stepsOf(fromAgents), []string{"check: true = 0"})
	u.contains(u.warningsOf(fromAgents), "set-up is left out")
	u.shell("git branch merged " + u.result(first).Branch) // Its ignored files are still the agent's.
	fromAgents = u.codex("@say Done.", "--worktree", "--wait", "-C", u.result(first).WorktreePath)
	u.equal("the steps of a worktree from an agent's folder", u.stepsOf(fromAgents), []string{"check: true = 0"})

	u.run("project", "set", "setup", "echo second")
	model := testkit.Must(client.New(client.Options{Transport: launch.NewTransport(home.Dir(u.lrHome)).Passive(), AsModel: true}))
	again := testkit.Must(model.Again(u.Context(), first, api.AgainRequest{Env: u.env})).ID
	u.reaches(again, api.Completed)
	u.equal("the steps when a model repeats it", u.stepsOf(again)[0], "setup: echo second = 0")
	u.equal("its patterns", u.acceptedInput(again).Copy, []string{"a.log"})
	_, err := model.Again(u.Context(), own, api.AgainRequest{Env: u.env})
	u.contains(fmt.Sprint(err), "only a person")

	_, _, err = u.client.Submit(u.Context(), testkit.Must(client.NewRequest(api.KindCodex, api.CodexInput{Prompt: "x", Cwd: u.project, CheckRounds: 2})))
	u.contains(fmt.Sprint(err), "input.check_rounds", "has none")
}
