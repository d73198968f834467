//go:build linux

package e2e

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite the snapshots in testdata and docs/reference")

func snapshot(t *testing.T, path string, value any) {
	t.Helper()
	snapshotText(t, path, string(testkit.Must(json.MarshalIndent(value, "", "  ")))+"\n")
}

func snapshotText(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if got != testkit.ReadIfThere(path) {
		t.Errorf(`%s is out of date; if the change is meant, run "make generate"`, path)
	}
}

// newIdleUser can submit codex tasks, but must not let any start.
func newIdleUser(t *testing.T) *user {
	t.Parallel()
	u := newUser(t, "")
	testkit.WriteFile(t, u.root+"/bin/codex", "#!/bin/sh\nexit 1\n")
	return u
}

func (h *host) spawnLater(more args) reply {
	h.Helper()
	arguments := args{"prompt": "later", "run_at": "1h"}
	maps.Copy(arguments, more)
	return h.call("codex_spawn", arguments)
}

func TestToolsMatchTheirSnapshotsAndSuitEveryHost(t *testing.T) {
	u := newIdleUser(t)
	h := u.connect()
	tools := testkit.Must(h.session.ListTools(t.Context(), nil)).Tools
	var walk func(path string, node any)
	walk = func(path string, node any) {
		schema := node.(args)
		for _, banned := range []string{"oneOf", "anyOf", "allOf", "$ref"} {
			u.equal(path+" has "+banned, schema[banned], nil)
		}
		switch kind, _ := schema["type"].(string); kind {
		case "":
			t.Errorf("%s has the type %v", path, schema["type"])
		case "array":
			walk(path+"[]", schema["items"])
		case "object":
			for name, property := range schema["properties"].(args) {
				walk(path+"."+name, property)
			}
		}
	}
	for _, tool := range tools {
		snapshot(t, "testdata/tools/"+tool.Name+".json", tool)
		for _, schema := range []any{tool.InputSchema, tool.OutputSchema} {
			u.equal(tool.Name+"'s root", schema.(args)["type"], "object")
			walk(tool.Name, schema)
		}
		namesSibling := slices.ContainsFunc(tools, func(other *mcp.Tool) bool { return other != tool && strings.Contains(tool.Description, other.Name) })
		if a := tool.Annotations; len(tool.Description) > 2000 || !namesSibling || len(tool.Title) <= len(tool.Name) || a.DestructiveHint == nil || a.OpenWorldHint == nil {
			t.Errorf("%s needs a description under 2 KB that names a sibling, a title longer than its name, and every hint", tool.Name)
		}
	}
	u.equal("snapshots", len(testkit.Must(filepath.Glob("testdata/tools/*.json"))), len(tools))
	if told := h.session.InitializeResult().Instructions; len(told) > 2000 || !strings.Contains(told, "codex_spawn") {
		t.Errorf("instructions: %s", told)
	}
	u.equal("listing tools made the home", testkit.Exists(u.lrHome), false)

	for _, tool := range testkit.Must(u.connectTo(u.command(binary, "mcp", "--toolsets", "Codex")).session.ListTools(t.Context(), nil)).Tools {
		u.equal(tool.Name+" is for agents", strings.HasPrefix(tool.Name, "codex_") || tool.Name == "agent_spawn" || tool.Name == "answer_question", true)
	}
	u.contains(u.exits(2, "mcp", "--toolsets", "nope").stderr, "codex, tasks, context")
}

func TestStandardOutputHoldsOnlyTheProtocol(t *testing.T) {
	u := newIdleUser(t)
	u.env["LONGREIN_LOG_LEVEL"] = "debug" // and the database has yet to be made
	p := u.speakTo(u.command(binary, "mcp"))
	id := 0
	answer := func() string {
		line := p.next("")
		u.equal("jsonrpc in "+line, decode[args](t, line)["jsonrpc"], "2.0")
		return line
	}
	ask := func(method string, params args) string {
		id++
		p.send(args{"jsonrpc": "2.0", "id": id, "method": method, "params": params})
		return answer()
	}
	ask("initialize", args{"protocolVersion": "2025-11-25", "capabilities": args{}, "clientInfo": args{"name": "test", "version": "1"}})
	p.send(args{"jsonrpc": "2.0", "method": "notifications/initialized"})
	for line, code := range map[string]string{"not JSON": "-32700", `{"id": 1}`: "-32600", `"` + strings.Repeat("x", 9<<20) + `"`: "-32600"} {
		_, _ = fmt.Fprintf(p.in, "\r\n%s\r\n", line)
		u.contains(answer(), code)
	}
	for _, tool := range decode[struct{ Result mcp.ListToolsResult }](t, ask("tools/list", nil)).Result.Tools {
		u.contains(ask("tools/call", args{"name": tool.Name}), `"content"`)
	}
}

func TestArgumentsAsHostsSendThem(t *testing.T) {
	u := newIdleUser(t)
	h := u.connect()
	const prompt = ` {"looks": ["like", "JSON"]} `
	first := h.spawnLater(args{"prompt": prompt, "timeout_s": "90", "persist": "true", "model": nil, "sandbox": "READ_ONLY"})
	stored := u.show(first.ID)
	in := decode[api.CodexInput](t, string(stored.Input))
	u.equal("what was stored", fmt.Sprint(in.Prompt, stored.TimeoutS, in.Sandbox, in.Cwd), prompt+"90read-only"+u.project)
	second := h.spawnLater(nil)

	u.equal(`a limit of "1"`, ids(h.call("check_queue_status", args{"limit": "1"}).Tasks), []string{second.ID})
	for _, list := range []any{`["` + first.ID + `"]`, first.ID, []string{strings.ToUpper(first.TaskID)}} {
		u.equal(fmt.Sprint("ids of ", list), ids(h.call("codex_status", args{"ids": list}).Tasks), []string{first.ID})
	}
	h.refused("check_queue_status", args{"limit": "five"}, api.CodeInvalid, "limit: must be a number")
	h.refused("codex_wait", args{"mode": "some"}, api.CodeInvalid, "mode", "all, any")
	h.refused("codex_wait", args{"ids": "[broken"}, api.CodeInvalid, "ids")
	h.refused("codex_spawn", args{"promt": "x"}, api.CodeInvalid, "promt: unknown", `Did you mean "prompt"?`)
	h.refused("codex_spawn", args{"prompt": args{}}, api.CodeInvalid, "prompt: must be a string")
	h.refused("codex_spawn", args{"prompt": " "}, api.CodeInvalid, "prompt: is empty")
	h.refused("codex_spawn", args{"prompt": strings.Repeat("x", 1<<20+1)}, api.CodeTooLarge, "prompt", "1 MiB")
	h.refused("codex_spawn", args{"prompt": "x", "run_at": "soonish"}, api.CodeInvalid, "run_at", "90m")
	h.refused("codex_spawn", args{"prompt": "x", "cwd": "missing"}, api.CodeInvalid, "cwd: there is no directory")
	h.refused("cancel_task", args{"task_id": 12345678}, api.CodeNotFound, "no task 12345678")
	h.refused("cancel_task", args{"task_id": first.ID[:7]}, api.CodeNotFound, "8 digits")
	h.refused("cancel_task", nil, api.CodeInvalid, "task_id: is required")
	u.equal("live tasks", len(strings.Fields(u.run("list", "-q", "--status", "live"))), 2)
}

func TestEndingAWaitNeverEndsATask(t *testing.T) {
	u := newIdleUser(t)
	h := u.connect()
	task := h.spawnLater(args{"idempotency_key": "once"})

	got := h.call("codex_wait", nil)
	u.equal("the default wait", fmt.Sprint(got.TimedOut, " ", got.Tasks[0].Status), "true scheduled")

	ctx, abandon := context.WithCancel(t.Context())
	params := &mcp.CallToolParams{Name: "codex_wait", Arguments: args{"timeout": 99999}}
	params.SetProgressToken("p")
	ended := make(chan error, 1)
	go func() {
		_, err := h.session.CallTool(ctx, params)
		ended <- err
	}()
	progress := testkit.Receive(t, "progress", h.progress)
	u.equal("progress", fmt.Sprint(progress.Progress, " of ", progress.Total), "10 of 3000")
	abandon()
	u.equal("the abandoned call", testkit.Receive(t, "the call to end", ended), context.Canceled)
	_ = h.session.Close()

	again := u.connect().spawnLater(args{"idempotency_key": "once"})
	u.equal("the same request again", fmt.Sprint(again.ID, " ", again.Status), task.ID+" scheduled")
	u.equal("tasks", u.run("list", "-q"), task.ID)
}

func TestRepliesFitAndSayHowToGetTheRest(t *testing.T) {
	u := newIdleUser(t)
	h := u.connect()
	id := u.sh(`for i in $(seq 3000); do printf '%s "é文\t\n' $i; done`, "--wait")
	whole := u.exits(0, "logs", id).stdout
	end := h.call("check_queue_status", args{"task_id": id})
	u.equal("the default is the end", strings.HasSuffix(whole, end.Output+"\n") && len(end.Output) > 1000, true)
	u.contains(end.Note, "offset 0", "full")
	u.equal("full is all of it", h.call("codex_status", args{"ids": id, "full": true}).Tasks[0].Output == whole, true)
	var paged strings.Builder
	for page := (reply{}); paged.Len() == 0 || page.NextOffset > 0; paged.WriteString(page.Output) {
		page = h.call("check_queue_status", args{"task_id": id, "offset": page.NextOffset})
	}
	u.equal("the pages are all of it", paged.String() == whole, true)

	var many []string
	for range 60 {
		many = append(many, h.spawnLater(args{"title": strings.Repeat("文", 400)}).ID)
	}
	u.equal("tasks in a full reply", len(h.call("codex_status", args{"ids": many[:50]}).Tasks), 50)
	h.refused("codex_status", args{"ids": many}, api.CodeInvalid, "at most 50")
	u.contains(h.call("codex_status", nil).Note, "check_queue_status")
	page := h.call("check_queue_status", args{"limit": 1000, "kind": "codex"})
	u.equal("the next page", len(h.call("check_queue_status", args{"kind": "codex", "cursor": page.NextCursor}).Tasks), 10)
}

func TestWhatEachConversationCovers(t *testing.T) {
	u := newIdleUser(t)
	u.shell("mkdir ../elsewhere")
	a, b, far := u.connect("CLAUDE_CODE_SESSION_ID=a"), u.connect(), u.connect("CLAUDE_PROJECT_DIR="+u.home+"/elsewhere")
	ofA, ofB, ofFar := a.spawnLater(nil).ID, b.spawnLater(nil).ID, far.spawnLater(nil).ID
	b.meta = mcp.Meta{"threadId": "a thread of Codex"}
	ofThread := b.spawnLater(nil).ID
	ended := a.spawnLater(nil).ID
	u.run("cancel", ended)
	command := u.sh("true", "--at", "1h")

	u.equal("origin", u.show(ofA).Origin, api.Origin{Conversation: "a", Project: u.project})
	u.equal("a wait with no ids", ids(a.call("codex_wait", args{"mode": "any"}).Tasks), []string{ofA, ended})
	u.equal("and again", ids(a.call("codex_wait", args{"timeout": 0.01}).Tasks), []string{ofA})
	u.equal("status, live first", ids(a.call("codex_status", nil).Tasks), []string{ofThread, ofB, ofA, ended})
	u.equal("status in the other project", ids(far.call("codex_status", nil).Tasks), []string{ofFar})
	u.equal("cancel_all of codex tasks", b.call("cancel_all", args{"kind": "codex"}).text, `{"cancelled":1,"still_live":0}`)
	u.equal("what is live", strings.Fields(u.run("list", "-q", "--status", "live")), []string{command, ofFar, ofB, ofA})

	// A model may stop a command, but never make one run.
	failed := u.sh("false")
	u.reaches(failed, api.Failed)
	a.refused("retry_task", args{"task_id": failed}, api.CodeForbidden, "only a person")
	a.refused("expedite_task", args{"task_id": command}, api.CodeForbidden, "only a person")
	a.refused("update_deadline", args{"task_id": command, "deadline": "2h"}, api.CodeForbidden, "only a person")
	a.refused("codex_interrupt", args{"id": command}, api.CodeInvalid, "cancel it instead")
	u.equal("a cancel", a.call("cancel_task", args{"task_id": command}).Outcome, api.OutcomeCancelled)
}

func TestSchedulingTools(t *testing.T) {
	u := newIdleUser(t)
	u.withProviders()
	clean, _ := u.withGrid(5)
	h := u.connect()
	forecast := decode[struct {
		Hours    []args
		Cleanest api.Slot
	}](t, h.call("get_grid_forecast", args{"region": "GB", "hours": 12}).text)
	u.equal("hours, and the cleanest", fmt.Sprint(len(forecast.Hours) >= 12, forecast.Cleanest.Start.Equal(clean.Start)), "true true")

	later := args{"prompt": "x", "run_at": "1h", "deadline": "2h", "redact_in_receipt": []string{"x"}, "dry_run": true}
	u.contains(h.call("schedule_task", later).text, `"dry_run":true`, `"scheduled_for"`)
	u.equal("tasks after a dry run", u.run("list", "-q"), "")
	delete(later, "dry_run")
	id := h.call("schedule_task", later).ID
	h.refused("schedule_task", args{"prompt": "x", "deadline": ""}, api.CodeInvalid, "deadline: is required")
	h.refused("schedule_task", args{"prompt": "x", "deadline": "2h", "dispatch": false}, api.CodeInvalid, "dispatch: unknown")
	u.run("config", "set", "codex.roots", u.root+"/bin")
	h.refused("schedule_task", args{"prompt": "x", "deadline": "2h", "output_path": "answer"}, api.CodeForbidden, "output_path", "codex.roots")

	codex, command := u.codex("x", "--at", "1h"), u.sh("true", "--at", "1h")
	u.equal("what cancel_all takes with no kind", fmt.Sprint(h.call("cancel_all", nil).Cancelled, " ", u.show(id).Status), "1 cancelled")
	u.equal("what is live", strings.Fields(u.run("list", "-q", "--status", "live")), []string{command, codex})
}

func TestPathsThatAModelMayName(t *testing.T) {
	u := newIdleUser(t)
	u.env["LONGREIN_HOME"] = u.root + "/state/longrein"
	u.shell("mkdir -p ../.ssh/keys ../other .hidden; ln -s ../.ssh/keys innocent; ln -s ../other sideways; longrein list; mkdir -p $LONGREIN_HOME/env")
	h := u.connect()
	for cwd, why := range map[string]string{
		"/": "home or above", u.root: "home or above", "~": "home or above", "..": "home or above", u.project + "/../.": "home or above",
		"~/.ssh": "hidden", "innocent": "hidden",
		u.root + "/state": "overlaps", u.root + "/state/longrein/env": "overlaps",
	} {
		h.refused("codex_spawn", args{"prompt": "x", "cwd": cwd}, api.CodeForbidden, "cwd", why)
		h.refused("codex_review", args{"scope": "custom", "value": "x", "cwd": cwd}, api.CodeForbidden, why)
	}
	h.spawnLater(args{"cwd": ".hidden"})
	h.spawnLater(args{"cwd": "sideways"})
	u.shell("cd ..; git init -q; " + git + " commit -q --allow-empty -m dotfiles")
	h.refused("codex_spawn", args{"prompt": "x", "worktree": true}, api.CodeForbidden, "worktree", "home")

	u.run("config", "set", "codex.roots", "~/project, "+u.root+"/bin")
	h.spawnLater(args{"cwd": ".hidden"})
	h.refused("codex_spawn", args{"prompt": "x", "cwd": "sideways"}, api.CodeForbidden, "codex.roots")
	u.codex("a person may", "--cwd", u.home, "--at", "1h")
}
