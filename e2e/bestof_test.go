//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// withTests makes the project a repository whose test.sh needs the folder that install.sh generates, an
// ignored .env, and a file "mended". Its failure has the scripted model make that file.
func (u *user) withTests() {
	u.repository()
	testkit.WriteFile(u, u.file("install.sh"), "mkdir deps; echo 'loaded=yes' > deps/lib.sh\n")
	testkit.WriteFile(u, u.file("test.sh"), "set -e; . ./deps/lib.sh; . ./.env\n"+mendsOnce+"\n")
	testkit.WriteFile(u, u.file(".env"), "PORT=1\n")
	u.shell(`printf 'deps\n.env\n' >> .gitignore; git add .; git config --global user.name Me; git config --global user.email me@localhost; git commit -qm tests`)
}

func TestFromAPromptToAMerge(t *testing.T) {
	eachAgent(t, func(u *agentUser) {
		u.withTests()
		check := "touch ~/outside; sh test.sh"
		waited := u.exits(0, "agent", u.agent, "--wait", "--name", "fix", "--worktree", "--setup", "sh install.sh", "--copy", ".env", "--check", check, "@say Done.")
		id := u.show("fix").ShortID
		u.contains(waited.stderr, "setup    sh install.sh (exit 0)", "check    "+check+" (exit 7)", "check    "+check+" (exit 0)",
			"check passed in 2 rounds · longrein/"+id+" (open)")
		u.equal("the check wrote outside its sandbox", testkit.Exists(u.home+"/outside"), false)
		u.contains(u.run("show", "fix"), "check passed in 2 rounds", "longrein diff --branch "+id, "longrein merge "+id)
		u.equal("a command in its worktree", u.run("run", "--in", "fix", "--wait", "--", "ls", "mended", "deps/lib.sh"), "deps/lib.sh\nmended")

		u.run("merge", "fix")
		u.equal("what landed", u.shell("git diff --name-only HEAD~1; git status --porcelain"), "mended")
		u.assertNoWorktree()
		u.contains(u.run("list"), "check passed in 2 rounds", "longrein/"+id+" (merged)")
	})
}

func TestRaceStopsItsLosersAndLeavesNothingAfterAMerge(t *testing.T) {
	t.Parallel()
	u := newAgentUser(t, "claude")
	u.shell("rm " + u.root + "/bin/node") // Each agent is installed with it.
	u.withCodex()
	u.withTests()
	// The first to be set up finishes, and its check passes once the other two are writing.
	setUp := "if mkdir ~/.first; then touch lucky.log; fi"
	work := "@run if test -e lucky.log; then seq 3 > won; else " + writer("busy") + "; fi"
	check := `test -e won && until test "$(ls ../*/busy | wc -l)" = 2; do sleep 0.05; done`
	waited := u.exits(0, "agent", "Codex, claude,codex", "--wait", "--name", "race", "--timeout", "5m", "--setup", setUp, "--check", check, script(work, "@say Mine."))
	u.contains(waited.stdout, "Mine.")
	u.contains(waited.stderr, "won by", "(winner)", "agent:claude", "+3 -0")
	u.contains(u.run("show", "race"), "won by", "(winner)", "passed", "not run", "longrein merge "+u.show("race").ShortID)

	var busy []string
	for id := range strings.FieldsSeq(u.run("list", "-q", "--parent", "race", "--status", "cancelled")) {
		loser := u.show(id)
		u.equal("a loser is confirmed stopped, with its command", loser.Stop.ConfirmedAt != nil && loser.Stop.ProcessesKilled > 0, true)
		u.equal("its timeout", loser.TimeoutS, 300.0)
		busy = append(busy, "../project.longrein/"+id+"/busy")
	}
	u.equal("the losers", len(busy), 2)
	u.assertStill(busy...)

	u.run("merge", "race")
	u.equal("what landed", u.shell("git diff --name-only HEAD~1"), "won")
	u.assertNoWorktree()
}

func TestRefusalsOfChecksAndRacesNameTheirFlags(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	id := u.sh("true", "--name", "plain")
	for line, want := range map[string]string{
		"codex --best-of 0 hi":                         "1 or more",
		"agent codex,claude --best-of 9 hi":            "--best-of: must be from 1 to 8",
		"agent codex, hi":                              "has an empty name",
		"agent codex,claude --model big hi":            "--model: cannot go with different agents",
		"codex --best-of 2 --continue plain hi":        "--continue: cannot go with a race",
		"codex --best-of 2 --in plain hi":              "--in: cannot go with a race",
		"codex --best-of 2 --check-rounds 2 hi":        "longrein: --check-rounds: is for a check",
		"codex --check true --no-check hi":             "--no-check: cannot go with a check",
		"codex --copy .env hi":                         "--copy: is for a new worktree; give --worktree too",
		"run --in plain -- true":                       "--in: task " + id + " (plain) has no worktree",
		"review --task plain":                          "--task: task " + id + " (plain) has no worktree",
		"review " + id:                                 "longrein review --task " + id,
		"review 0badc0de":                              "longrein review --task 0badc0de",
		"review PLAIN":                                 "longrein review --task PLAIN",
		"review --agent codex,claude --scope custom x": "a review has one agent",
	} {
		u.contains(u.try(strings.Fields(line)...).stderr, want)
	}
	u.equal("the tasks", u.run("list", "-q"), id)
}

func TestToolsCheckAndRace(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	h := u.connect()
	h.refused("codex_spawn", args{"prompt": "hi", "worktree": true, "setup": "true"}, api.CodeInvalid, "unknown parameter")
	h.refused("codex_spawn", args{"prompt": "hi", "best_of": 2, "check": " "}, api.CodeInvalid, "check: is blank")

	race := h.call("codex_spawn", args{"prompt": script("@run seq 2 > won", "@say Mine."), "best_of": 2, "check": "test -e won"})
	won := h.call("codex_wait", args{"timeout": 3000}).Tasks[0]
	u.equal("the race", fmt.Sprint(won.ID, " ", won.Verdict, " ", won.Branch, " ", won.Output, " ", len(won.Entrants)),
		fmt.Sprintf("%s won by %s: check passed in 1 round longrein/%[2]s Mine. 2", race.ID, won.Winner))
	looked := h.call("codex_status", args{"ids": race.ID, "include": "diff"})
	u.contains(looked.text, `"status":"completed","verdict":`, `"lines":"+2 -0"`, `\n+2\n`, "longrein merge "+race.ID)
	u.lacks(looked.text, `"merge"`, `"discard"`)

	guest := h.call("agent_spawn", args{"agent": "codex", "in": race.ID, "prompt": "@run rm won", "check": "test ! -e won", "wait_s": 3000})
	u.equal("a task in the winner's worktree", guest.Verdict+" "+guest.Branch, "check passed in 1 round "+won.Branch)
	u.equal("a review of it", h.call("codex_review", args{"in": race.ID, "wait_s": 3000}).Branch, won.Branch)

	slow := h.call("agent_spawn", args{"agent": "codex,codex", "prompt": "@drip Thinking"})
	stopped := h.call("codex_interrupt", args{"id": slow.ID})
	u.equal("an interrupted race", fmt.Sprint(stopped.Outcome, " ", stopped.Stop.TasksStopped, " ", stopped.Stop.ConfirmedAt != nil), "cancelled 2 true")
}

func TestDashboardLeadsWithTheVerdict(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	race := u.codex("@run seq 2 > won", "--best-of", "2", "--check", "test -e won")
	winner := decode[api.GroupResult](t, string(u.reaches(race, api.Completed).Result)).Winner[:8]
	b := u.browse(u.dashboard())
	b.open("/tasks/" + race)
	b.sees("#verdict", "Won by "+winner, "Merge into main")
	b.sees("#entrant-"+winner, winner+" codex (winner)", "passed", "won+2−0")
	b.do(chromedp.EmulateViewport(1280, 720))
	b.await(`new Set([...document.querySelectorAll(".entrants > li")].map(e => e.offsetTop + " " + (e.offsetLeft > 400))).size + " " + new Set([...document.querySelectorAll(".entrants > li")].map(e => e.offsetTop)).size`, "2 1")
	b.inspect("race")
	b.open("/")
	b.await(`[...document.querySelectorAll("#needs .row code")].map(e => e.textContent)`, race)
	b.click("#needs a")
	b.agree("#discard button")
	b.sees("#notice", "Discarded", "longrein/"+winner)
	b.open("/tasks/" + winner)
	b.sees("#verdict", "Check passed in 1 round", "longrein/"+winner+" (discarded)")
}
