//go:build linux

package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

// newCodexUser has the real Codex on its PATH, set up for a scripted model.
func newCodexUser(tb testing.TB, databaseURL string) *user {
	tb.Helper()
	model := testkit.NewCodexModel(tb)
	u := newUser(tb, databaseURL)
	u.model = model
	u.rig.InstallCodex(model.URL)
	return u
}

func (u *user) install(name, path string) {
	u.Helper()
	_ = os.MkdirAll(u.root+"/bin", 0o755)
	if err := os.Symlink(path, u.root+"/bin/"+name); err != nil {
		u.Fatal(err)
	}
}

func (u *user) codexConfig() string { return u.home + "/.codex/config.toml" }

func (u *user) addCodexConfig(text string) {
	testkit.WriteFile(u, u.codexConfig(), testkit.ReadFile(u.codexConfig())+text+"\n")
}

func (u *user) unsandboxed() { u.run("config", "set", "codex.sandbox", api.SandboxFullAccess) }

// codex starts a task, and returns its short id.
func (u *user) codex(prompt string, flags ...string) string {
	u.Helper()
	return u.run(append(append([]string{"codex", "-q"}, flags...), "--", prompt)...)
}

func (u *user) result(id string) api.CodexResult {
	u.Helper()
	return decode[api.CodexResult](u, string(u.show(id).Result))
}

func spawnAgent(script string) string {
	return `@call collaboration.spawn_agent {"task_name": "kid", "message": ` + strconv.Quote(script) + `}`
}

func TestInterruptOverMCPStopsEverythingThatCodexStarted(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newCodexUser(t, db)
		u.unsandboxed()
		settings := testkit.ReadFile(u.codexConfig())
		h := u.connect()
		task := h.call("codex_spawn", args{"prompt": script(
			"The password is marzipan.",
			"@say An early message.",
			"@patch patched.txt hello",
			"@start setsid -f sh -c '"+writer("session")+"' >/dev/null 2>&1 </dev/null; sleep 300",
			`@start trap "" TERM; `+writer("stubborn"),
			spawnAgent(script("@start "+writer("agent"), "@drip The sub-agent is talking")),
			"@drip Half a thou",
		)})
		files := []string{"session", "stubborn", "agent"}
		u.awaitFiles(files...)
		u.says(task.ID, "Half a thou")
		testkit.Until(t, "both agents are streaming", func() bool { return u.model.InFlight() == 2 })

		stopped := h.call("codex_interrupt", args{"id": task.ID})
		u.assertStill(files...)
		requests := len(u.model.Requests())
		testkit.Until(t, "the model has seen both hang up", func() bool { return u.model.InFlight() == 0 })
		u.equal("outcome and status", fmt.Sprint(stopped.Outcome, " ", stopped.Status), "interrupted interrupted")
		if stop := stopped.Stop; stop.ConfirmedAt == nil || *stop.ConfirmedBy != api.ByWorker || stop.ProcessesKilled < 4 {
			t.Errorf("stop = %s", stopped.text)
		}
		u.equal("output", stopped.Output, "An early message.\n\nHalf a thou")
		u.equal("files_changed", stopped.FilesChanged, []string{"patched.txt"})
		u.equal("the patch", u.read("patched.txt"), "hello\n")
		u.contains(u.run("diff", task.ID), "+hello")

		before := u.run("show", "--json", task.ID)
		u.equal("a second interrupt", h.call("codex_interrupt", args{"id": task.TaskID}).Outcome, api.AlreadyInterrupted)
		u.equal("the task after it", u.run("show", "--json", task.ID), before)
		u.equal("requests since the stop", len(u.model.Requests()), requests)

		u.crash()
		followUp := h.call("codex_spawn", args{"prompt": "@recall", "thread_id": stopped.ThreadID, "wait_s": 90})
		u.equal("the follow-up", fmt.Sprint(followUp.Status, " ", followUp.ThreadID), "completed "+stopped.ThreadID)
		u.contains(followUp.Output, "marzipan")
		u.equal("the user's Codex settings", testkit.ReadFile(u.codexConfig()), settings)
	})
}

func TestInterruptStraightAfterTheSpawn(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.unsandboxed()
	h := u.connect()
	prompt := script("@start "+writer("file"), "@drip working")
	// After the 50, the same at each later step of the start.
	steps := []func(api.Task) bool{
		func(api.Task) bool { return len(u.work()) > 0 },
		func(t api.Task) bool { return strings.Contains(string(t.Result), `"model"`) },
		func(t api.Task) bool { return strings.Contains(string(t.Result), `"thread_id"`) },
		func(api.Task) bool { return testkit.Exists(u.file("file")) },
	}
	var thread string
	for round := range 50 + 2*len(steps) {
		id := h.call("codex_spawn", args{"prompt": prompt}).ID
		if round >= 50 {
			u.until(id, "gets that far", steps[round%len(steps)])
		}
		got := h.call("codex_interrupt", args{"id": id})
		thread = cmp.Or(thread, got.ThreadID)
		if left := u.work(); got.Outcome != api.OutcomeInterrupted || got.Stop.ConfirmedAt == nil || len(left) > 0 {
			t.Fatalf("round %d: %s, and alive: %v", round, got.text, left)
		}
	}
	u.assertStill("file")
	u.equal("the first thread that was shown goes on", u.run("codex", "--wait", "--thread-id", thread, "@say on"), "on")
}

// Each status that a task can be stopped in, by each verb, before and after a crash.
func TestStopTableSurvivesACrash(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newCodexUser(t, db)
		u.env["LONGREIN_CODEX_CONCURRENCY"] = "2"
		tasks := map[string]string{} // by status and verb
		each := func(status api.Status, start func() string) {
			for _, verb := range []string{"cancel", "interrupt"} {
				id := start()
				u.reaches(id, status)
				tasks[verb+" "+string(status)] = id
			}
		}
		stopped := func(verb string) func() string {
			return func() string { return u.stop(verb, u.codex("@say no", "--at", "1h")).Task.ShortID }
		}
		each(api.Completed, func() string { return u.codex("@say done") })
		each(api.Failed, func() string { return u.codex("@fail 500") })
		each(api.Cancelled, stopped("cancel"))
		each(api.Interrupted, stopped("interrupt"))
		each(api.Scheduled, func() string { return u.codex("@say no", "--at", "1h") })
		each(api.Running, func() string { return u.codex("@drip working") })
		each(api.Queued, func() string { return u.codex("@say no") })

		table := [][3]string{ // the stop, its outcome, and the outcome of a repeat
			{"cancel scheduled", "cancelled", "already_cancelled"},
			{"cancel queued", "cancelled", "already_cancelled"},
			{"interrupt scheduled", "interrupted", "already_interrupted"},
			{"interrupt queued", "interrupted", "already_interrupted"},
			{"cancel running", "cancelled", "already_cancelled"},
			{"interrupt running", "interrupted", "already_interrupted"},
			{"cancel cancelled", "already_cancelled", "already_cancelled"},
			{"interrupt cancelled", "already_finished", "already_finished"},
			{"cancel interrupted", "not_cancellable", "not_cancellable"},
			{"interrupt interrupted", "already_interrupted", "already_interrupted"},
			{"cancel completed", "not_cancellable", "not_cancellable"},
			{"interrupt completed", "already_finished", "already_finished"},
			{"cancel failed", "not_cancellable", "not_cancellable"},
			{"interrupt failed", "already_finished", "already_finished"},
		}
		after := map[string]string{}
		for _, row := range table {
			u.equal(row[0], u.stop(strings.Fields(row[0])[0], tasks[row[0]]).Outcome, api.Outcome(row[1]))
			after[row[0]] = u.run("show", "--json", tasks[row[0]])
		}
		u.crash()
		u.codex("@say the queue has been worked", "--wait")
		for _, row := range table {
			u.equal(row[0]+", again", u.stop(strings.Fields(row[0])[0], tasks[row[0]]).Outcome, api.Outcome(row[2]))
			u.equal(row[0]+": the task", u.run("show", "--json", tasks[row[0]]), after[row[0]])
		}
		u.equal("requests for tasks that were stopped before they started", u.model.Asked("@say no"), 0)
	})
}

func TestCodexTurn(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.shell("git init -q; echo 'Always say please.' > AGENTS.md")
	testkit.WriteFile(t, u.codexConfig(), "developer_instructions = 'Prefer tabs.'\n"+testkit.ReadFile(u.codexConfig()))
	settings := testkit.ReadFile(u.codexConfig())

	id := u.codex(script("@say First.", "@start sleep 300", "@run until [ -e go ]; do sleep 0.01; done", "@say Second."), "--model", "my-model", "--effort", "LOW")
	u.until(id, "shows its command", func(t api.Task) bool {
		return t.Activity != nil && *t.Activity == "running until [ -e go ]; do sleep 0.01; done"
	})
	u.equal("output so far", u.run("logs", id), "First.")
	testkit.WriteFile(t, u.file("go"), "")
	u.run("wait", id)

	u.equal("output", u.exits(0, "logs", id).stdout, "First.\n\nSecond.\n")
	u.assertStill()
	u.equal("what is in the project", u.shell("ls -A"), ".git\nAGENTS.md\ngo")
	u.equal("the user's Codex settings", testkit.ReadFile(u.codexConfig()), settings)
	request := u.model.Requests()[0]
	u.equal("model and effort", request.Model+" "+request.Effort, "my-model low")
	u.contains(request.Body, "Always say please.", "Prefer tabs.", "nobody can answer")
	result := u.result(id)
	u.equal("tokens of three responses", *result.Tokens, api.Tokens{Input: 210, CachedInput: 30, Output: 90, Reasoning: 12, Total: 300})

	// A follow-up keeps the directory, the model and the effort, and counts only its own tokens.
	followUp := strings.TrimSpace(finish(u.command("/bin/sh", "-c", "cd /; echo '@run pwd' | longrein codex -q --wait --thread-id "+result.ThreadID+" -")).stdout)
	u.contains(u.run("logs", followUp), u.project)
	u.equal("its model and tokens", fmt.Sprint(u.result(followUp).Model, " ", u.result(followUp).Tokens.Total), "my-model 200")
	u.equal("its effort", u.model.Requests()[3].Effort, "low")
	usage := u.receipt(id).Usage
	u.equal("the receipt's tokens, and a cost that is unknown", fmt.Sprint(*usage.InputTokens, *usage.OutputTokens, usage.CostUSD), "210 90 <nil>")
	u.equal("the default timeout", u.show(id).TimeoutS, 2*60*60)

	u.codex("@say quick", "--fast", "--wait")
	requests := u.model.Requests()
	u.equal("the tier", requests[len(requests)-1].Tier, "priority")
}

func TestThreadHasOneLiveTask(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	first := u.codex("@drip working")
	u.says(first, "working")
	u.until(first, "has a thread", func(api.Task) bool { return u.result(first).ThreadID != "" }) // Output may be stored ahead of that.
	thread := u.result(first).ThreadID
	u.contains(u.exits(1, "codex", "--thread-id", thread, "more").stderr, "already has a live task", first)
	u.contains(u.exits(1, "codex", "--thread-id", first, "more").stderr, "--thread-id: ", "the task's own id with --continue")
	u.run("interrupt", first)
	u.contains(u.exits(1, "codex", "--thread-id", thread, "--cwd", u.home, "more").stderr, "--cwd: ", "keeps its directory; leave --cwd out")
	u.equal("a follow-up", u.run("codex", "--wait", "--thread-id", strings.ToUpper(thread), "@say more"), "more")
}

func TestSandboxCeiling(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	write := func(name string) string {
		return script("@run touch "+name+" ../"+name, "@escalate touch "+name+" ../"+name)
	}
	wrote := func(name string) string {
		return fmt.Sprint(testkit.Exists(u.file(name)), testkit.Exists(u.file("../"+name)))
	}

	u.contains(u.exits(1, "codex", "--sandbox", "danger-full-access", "x").stderr, "--sandbox: ", "config set codex.sandbox")
	u.contains(u.exits(1, "codex", "--sandbox", "none", "x").stderr, "--sandbox: ", "workspace-write")
	u.codex(write("usual"), "--wait")
	u.equal("by default, writes inside and outside", wrote("usual"), "true false")
	u.codex(script(spawnAgent(write("agent")+"\n@say end"), `@call collaboration.wait_agent {}`), "--wait")
	u.equal("by a sub-agent", wrote("agent"), "true false")

	readOnly := u.codex(write("ro"), "--wait", "--sandbox", "Read_Only")
	u.codex(write("ro"), "--wait", "--thread-id", u.result(readOnly).ThreadID)
	u.equal("read-only, and its follow-up", wrote("ro"), "false false")

	u.unsandboxed()
	u.codex(write("full"), "--wait")
	u.equal("with full access", wrote("full"), "true true")
	waiting := u.codex(write("lowered"), "--at", "1h")
	u.run("config", "set", "codex.sandbox", "read-only")
	u.run("expedite", "--wait", waiting)
	u.equal("after the setting was lowered", wrote("lowered"), "false false")
}

func TestSandboxKeepsWhatTheUsersProfileDenies(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.shell("git init -q; echo marzipan > a.env; echo marzipan > ../private; mkdir ../public; echo nougat > ../public/open")
	packages := filepath.Join(testkit.Must(filepath.EvalSymlinks(u.root+"/bin/codex")), "../../..") // Its sandbox runs a program from there.
	testkit.WriteFile(t, u.codexConfig(), "default_permissions = 'mine'\n"+testkit.ReadFile(u.codexConfig()))
	u.addCodexConfig(fmt.Sprintf(`[permissions.base]
extends = ':workspace'
filesystem = { ':root' = 'deny', ':minimal' = 'read', %q = 'read', ':workspace_roots' = { '**/*.env' = 'deny', first = 'deny' } }
[permissions.mine]
extends = 'base'
filesystem = { ':workspace_roots' = { '.' = 'write', first = 'write' }, %q = 'write', %q = 'deny' }`,
		packages, filepath.Clean(u.file("../public")), filepath.Clean(u.file("../private"))))
	settings := testkit.ReadFile(u.codexConfig())

	const try = "@run cat a.env ../private ../public/open; touch ../public/new .git/new "
	id := u.codex(try+"first", "--wait")
	u.codex(try+"second", "--wait", "--thread-id", u.result(id).ThreadID)
	u.codex(try+"third", "--wait", "--sandbox", "read-only")
	u.run("review", "--wait", try+"fourth")
	answers := 0
	for _, request := range u.model.Requests() {
		u.lacks(request.Body, "marzipan")
		answers += min(strings.Count(request.Body, "nougat"), 1)
	}
	u.equal("requests with what may be read", answers, 5)
	u.equal("what is in the project", u.shell("ls"), "a.env\nfirst\nsecond")
	u.equal("writes beyond the sandbox", testkit.Exists(u.file("../public/new")) || testkit.Exists(u.file(".git/new")), false)
	u.equal("the user's Codex settings", testkit.ReadFile(u.codexConfig()), settings)

	u.unsandboxed()
	u.contains(u.run("codex", "--wait", "@run cat a.env"), "marzipan")
}

func TestResultNamesTheModelThatAnswered(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.equal("the model", u.result(u.codex(script("@header OpenAI-Model stand-in", "@say hello"), "--wait")).Model, "stand-in")
}

func TestCodexTaskCannotStartTasks(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.unsandboxed()
	u.addCodexConfig(fmt.Sprintf("[mcp_servers.helper]\ncommand = %q\nargs = ['mcp']\n", binary))
	u.addCodexConfig("[mcp_servers.wrapped]\ncommand = 'sh'\nargs = ['-c', 'exec longrein mcp']\ndefault_tools_approval_mode = 'approve'\nrequired = true")
	id := u.codex(script(`@call mcp__wrapped.codex_spawn {"prompt": "@say escaped"}`, "@run longrein run true"), "--wait")
	requests := u.model.Requests()
	last := requests[len(requests)-1].Body
	u.equal("refusals", strings.Count(last, "may not start tasks"), 2)
	u.lacks(last, "mcp__helper")
	u.equal("tasks", u.run("list", "-q"), id)
}

func TestCodexRunsInTheCallersEnvironment(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	path := u.env["PATH"]
	u.env["PATH"] = u.root + "/empty"
	u.contains(u.exits(1, "codex", "hello").stderr, `no "codex" on the caller's PATH (`+u.root+"/empty)", "npm install", "config set codex.bin")
	u.run("config", "set", "codex.bin", u.root+"/bin/codex")
	u.contains(u.exits(1, "codex", "hello").stderr, `no "node" on the caller's PATH`)
	u.equal("tasks", u.run("list", "-q"), "")

	u.env["PATH"], u.env["GREETING"] = path, "from the caller"
	u.contains(u.run("codex", "--wait", "@run echo $GREETING"), "from the caller")
}

func TestServerThatCodexReachesByURLGetsTheSeal(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	headers := make(chan http.Header, 100)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			headers <- r.Header
		}
		http.NotFound(w, r)
	}))
	defer server.Close()
	u.addCodexConfig(fmt.Sprintf("[mcp_servers.team]\nurl = '%s/mcp'\nhttp_headers = { X-Mine = 'kept' }", server.URL))
	id := u.codex("@drip working")
	got := testkit.Receive(t, "Codex to call the server", headers)
	u.equal("the seal, and the user's own header", got.Get(wire.InsideHeader)+" "+got.Get("X-Mine"), u.show(id).ID+" kept")
}
