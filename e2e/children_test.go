//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

// awaitChildren returns the children of a task, once it has so many.
func (u *user) awaitChildren(id string, n int) (children []api.Task) {
	u.Helper()
	u.until(id, fmt.Sprintf("has %d children", n), func(api.Task) bool {
		children = testkit.Must(u.client.List(u.Context(), api.ListRequest{ParentID: id})).Tasks
		return len(children) == n
	})
	return children
}

func TestStopOfAScriptEndsTheCodexThatItStarted(t *testing.T) {
	for name, crash := range map[string]bool{"cancel": false, "crash": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newCodexUser(t, "")
			u.unsandboxed()
			u.env["PROMPT"] = script("@start "+writer("file"), "@drip working")
			parent := u.sh(`longrein codex --wait "$PROMPT" && touch next`)
			u.awaitFiles("file")
			child := u.awaitChildren(parent, 1)[0].ID

			if crash { // The script is lost, and so its child must not go on.
				u.crash()
				u.run("list")
				u.equal("its error", u.reaches(parent, api.Failed).Error.Code, api.FailWorkerLost)
			} else {
				stop := u.stop("cancel", parent).Task.Stop
				u.equal("confirmed, and tasks stopped", fmt.Sprint(stop.ConfirmedAt != nil, stop.TasksStopped), "true 1")
			}
			ended := u.show(child)
			u.equal("the child", fmt.Sprint(ended.Status, " ", ended.Settled()), "cancelled true")
			u.assertStill("file")
			u.equal("the script went on", testkit.Exists(u.file("next")), false)
			testkit.Until(t, "the model is hung up on", func() bool { return u.model.InFlight() == 0 })
		})
	}
}

func TestStopOfAScriptEndsItsPromptsOnEveryNode(t *testing.T) {
	t.Parallel()
	nodes, p := startNodes(t, testkit.Postgres(t), 2, ownKey, func(node *user) { node.env["LONGREIN_PROMPT_CONCURRENCY"] = "1" })
	parent := nodes[0].sh(`longrein prompt '@drip a'; longrein prompt --wait '@drip a'`)
	_, others := caller(nodes, p, "@drip a", 0)
	second, _ := caller(nodes, p, "@drip a", 1)
	second.equal("each node has one call", second == others[0], true)

	stop := nodes[1].stop("cancel", parent).Task.Stop
	second.equal("confirmed, and tasks stopped", fmt.Sprint(stop.ConfirmedAt != nil, stop.TasksStopped), "true 2")
	for i, child := range second.awaitChildren(parent, 2) {
		second.equal("a child's stop came last", child.Stop.ConfirmedAt.After(*stop.ConfirmedAt), false)
		testkit.Until(t, "the provider is hung up on", func() bool { return p.Calls("@drip a")[i].HungUp })
	}
}

func TestFortyScriptsThatWaitForAChildFinishOnFourSlots(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		u.run("list")
		var ids []string
		for range 40 {
			ids = append(ids, u.submit(api.KindCommand, u.scriptInput(`until test -e go; do sleep 0.05; done; longrein run --wait -- sh -c 'echo >> done'`)))
		}
		u.reaches(ids[3], api.Running)
		u.equal("the fifth", u.show(ids[4]).Status, api.Queued)
		u.shell("touch go")
		for _, id := range ids {
			u.equal("its children", u.reaches(id, api.Completed).Children, map[api.Status]int{api.Completed: 1})
		}
		u.equal("children that ran", len(u.read("done")), 40)
	})
}

func TestChildIsKnownWhateverItsCallerSays(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withProviders()
	other := u.sh("sleep 300")
	u.env["OTHER"] = u.show(other).ID
	u.env["BARE"] = "env -i LONGREIN_HOME=" + u.lrHome + " " + binary
	u.env["POST"] = "curl -sf --unix-socket " + u.lrHome + "/longrein.sock -H Accept:application/json,text/event-stream -H Content-Type:application/json"
	u.env["CALL"] = `{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "schedule_task", "arguments": {"prompt": "hi", "deadline": "1h"}}}`
	for name, line := range map[string]string{
		"under env -i":           `$BARE run /bin/true`,
		"with no marker left":    `bash -c 'ulimit -x unlimited; $BARE run /bin/true; true'`,
		"naming another task":    `LONGREIN_TASK_ID=$OTHER longrein run true`,
		"through curl":           `$POST http://longrein/api/tasks -d '{"kind": "prompt", "input": {"prompt": "hi"}}'`,
		"through MCP over HTTP":  `$POST http://longrein/mcp -d "$CALL"`,
		"after waiting for them": `$BARE run --wait /bin/false || true`,
	} {
		children := 0
		id := u.sh(line)
		for _, n := range u.reaches(id, api.Completed).Children {
			children += n
		}
		u.equal("children "+name+": "+u.run("logs", id), children, 1)
	}

	parent := u.reaches(u.sh(`echo $LONGREIN_TASK_ID; longrein run --wait -- printenv LONGREIN_TASK_ID 2>/dev/null`), api.Completed).ID
	u.equal("the ids that each saw", u.run("logs", parent), parent+"\n"+u.awaitChildren(parent, 1)[0].ID)

	// Where the system cannot tell, the header counts.
	u.curl("POST /api/tasks", `{"kind": "prompt", "input": {"prompt": "hi"}}`, wire.CommandHeader, u.env["OTHER"]) //nolint:bodyclose // curl closes it.
	u.awaitChildren(other, 1)
}

func TestAgentStaysSealedUnderEnvI(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.unsandboxed()
	u.env["PROMPT"] = `@run echo "[$LONGREIN_TASK_ID]"; env -i LONGREIN_HOME=` + u.lrHome + " " + binary + " run /bin/true"
	parent := u.sh(`longrein codex --wait "$PROMPT"`, "--wait")
	u.contains(u.run("logs", u.awaitChildren(parent, 1)[0].ID), "[]", "may not start tasks")
	u.equal("tasks", len(testkit.Must(u.client.List(t.Context(), api.ListRequest{})).Tasks), 2)
}

func TestSecondHomeInsideATaskIsIndependent(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh(`export LONGREIN_HOME=$HOME/second; longrein run --wait true && longrein list --json > listed; longrein daemon stop`, "--wait")
	u.equal("children here", len(u.show(id).Children), 0)
	u.equal("the parent there", decode[api.ListReply](u, u.read("listed")).Tasks[0].ParentID, "")
}

func TestScriptStartsNoDaemonInPlaceOfTheOneThatCrashed(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.sh(`exec > /dev/null 2>&1; echo $PPID > supervisor; ` + awaitFile("go") + `; longrein list 2> error; exit`)
	// After a crash the script has only its grace left, unless its supervisor is frozen.
	supervisor := decode[int](t, testkit.AwaitFile(t, u.file("supervisor")))
	defer u.freeze(supervisor)()
	u.crash()
	u.touch("go")
	testkit.Until(t, "the script has ended", func() bool { return len(u.work()) == 0 })
	u.contains(u.read("error"), "the daemon has gone")
}

func TestScriptThatStartsItselfAgainStopsAtSixteenLevels(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	testkit.WriteFile(t, u.file("again.sh"), "echo >> levels; longrein run sh again.sh 2>> errors")
	u.equal("its error", u.reaches(u.sh(". ./again.sh"), api.Failed).Error.Code, api.FailChildren)
	u.equal("levels", len(u.read("levels")), 16)
	u.contains(u.read("errors"), "16 levels", "--independent", "--every")
}

func TestKeyGainsNothingThroughAJob(t *testing.T) {
	t.Parallel()
	owner := newUser(t, "")
	owner.withProviders()
	owner.serve()
	m := owner.member("m")
	owner = owner.in("m")
	command := owner.show(owner.sh("sleep 300")).ID
	inGroup := func(kind string, input any) api.GroupInput {
		return api.GroupInput{Tasks: []api.SubmitRequest{testkit.Must(client.NewRequest(kind, input))}}
	}
	prompt := api.PromptInput{Prompt: "hi"}

	m.contains(m.refusalOf(api.KindPrompt, prompt, api.SubmitRequest{ParentID: command}), "only a person")
	reply := m.asks(201, "POST /api/tasks", `{"kind": "prompt", "input": {"prompt": "hi"}}`, wire.CommandHeader, command)
	m.equal("the parent that a header gives", decode[wire.TaskReply](m, reply).Task.ParentID, "")

	commands := inGroup(api.KindCommand, owner.scriptInput("true"))
	m.contains(m.refusalOf(api.KindGroup, commands, api.SubmitRequest{}), "a command task")
	m.contains(m.refusalOf(api.KindGroup, inGroup(api.KindGroup, commands), api.SubmitRequest{}), "a command task")
	m.contains(m.refusalOf(api.KindGroup, inGroup(api.KindCodex, api.CodexInput{Prompt: "hi", Cwd: owner.project}), api.SubmitRequest{}), "--allow codex")
	m.equal("tasks", len(testkit.Must(owner.client.List(t.Context(), api.ListRequest{})).Tasks), 2)
}

func TestRestoreKeepsAJobWhole(t *testing.T) {
	t.Parallel()
	old := newUser(t, "")
	old.withProviders()
	parent := old.sh(`longrein prompt --wait '@gate go'`)
	child := old.awaitChildren(parent, 1)[0].ID
	first := testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: "@gate go\n@say marzipan"}))
	second := testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: "Go on."}))
	second.InputFrom = "#1"
	group := old.accepted(api.KindGroup, api.GroupInput{Tasks: []api.SubmitRequest{first, second}}, api.SubmitRequest{})
	old.until(group, "has a call under way", func(t api.Task) bool { return t.Children[api.Running] == 1 })
	old.run("backup", "backup.db")

	for live, into := range map[string]string{"resume": testkit.Postgres(t), "fail": ""} {
		fresh := newUser(t, into)
		p := fresh.withProviders()
		p.Open("go")
		fresh.run("restore", old.file("backup.db"), "--live", live)
		fresh.run("list")
		fresh.equal("the script", fresh.reaches(parent, api.Failed).Error.Code, api.FailRestored)
		fresh.equal("its child is live", fresh.show(child).Status.Live(), false)
		if live == "fail" {
			fresh.equal("the group's children", fresh.reaches(group, api.Failed).Children, map[api.Status]int{api.Failed: 2})
			fresh.run("retry", group)
		}
		fresh.equal("the group's children", fresh.reaches(group, api.Completed).Children, map[api.Status]int{api.Completed: 2})
		calls := p.Requests("stream")
		fresh.equal("calls", len(calls), 2)
		fresh.contains(calls[1].Prompt, "marzipan")
	}
}

func TestRetiringANodeEndsItsJobs(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	nodes, _ := startNodes(t, db, 2)
	gone, left := nodes[0], nodes[1]
	const job = `longrein prompt --at 1h later; longrein run --wait sleep 300`
	lost, stopped := gone.sh(job), gone.sh(job)
	for _, id := range []string{lost, stopped} {
		gone.until(id, "has both children", func(t api.Task) bool { return t.Children[api.Running] == 1 && t.Children[api.Scheduled] == 1 })
	}
	node := strings.TrimSpace(testkit.ReadFile(gone.lrHome + "/longrein.node"))
	gone.crash()
	go func() { _, _ = left.client.Cancel(t.Context(), stopped) }()
	left.until(stopped, "is stopped", func(t api.Task) bool { return t.Stop != nil })

	testkit.Until(t, "its lease has run out", func() bool { return left.try("node", "retire", node).code == 0 })
	left.equal("the script that ran", left.reaches(lost, api.Failed).Error.Code, api.FailWorkerLost)
	left.equal("the witness", *left.reaches(stopped, api.Cancelled).Stop.ConfirmedBy, api.ByRetirement)
	for _, child := range append(left.awaitChildren(lost, 2), left.awaitChildren(stopped, 2)...) {
		left.equal("a child is settled", child.Settled(), true)
	}
}
