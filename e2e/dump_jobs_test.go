//go:build linux

package e2e

// This file has what dumps hold from schema 2 on, and the checks that it carries on.

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// withClaudeAgent installs the real Claude beside Codex, and returns the URL of its scripted model.
func (u *user) withClaudeAgent() string {
	model := testkit.NewAgentModel(u)
	u.rig.InstallAgent("claude", model.URL)
	return model.URL
}

func (d *dumper) signIn() {
	form := http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}
	d.Session = d.fetchWith(form, http.MethodPost, d.url+"/sign-in", "key="+d.Key).Cookies()[0].Value
}

func claudeInput(in api.CodexInput) api.AgentInput {
	return api.AgentInput{Agent: "claude", CodexInput: in}
}

func (d *dumper) endedAgents() {
	d.shell("git config user.name n; git config user.email n@example.com")
	d.run("project", "set", "setup", "echo ready")
	d.run("project", "set", "check", "test -e note.txt")

	work := api.CodexInput{Cwd: d.project, Worktree: true, Ask: true, Prompt: script("@ask Which colour?", "@run echo hello > note.txt", "@say Done.")}
	d.ended("agent completed", "", claudeInput(work), func(id string) {
		d.awaitQuestion(id)
		d.run("answer", id, "Blue")
	})
	d.ended("agent failed with a question", "", claudeInput(api.CodexInput{Cwd: d.project, Prompt: script("@ask Which colour?", "@say I cannot tell.")}), nil)

	entrant := func(prompt string) api.SubmitRequest {
		return requestOf(api.KindCodex, api.CodexInput{Cwd: d.project, Worktree: true, Prompt: prompt, CheckRounds: 1})
	}
	race := api.GroupInput{Race: true, Tasks: []api.SubmitRequest{entrant("@say nothing"), entrant("@patch note.txt won")}}
	d.ended("group completed as a race, and merged", "", race, func(id string) {
		d.reaches(id, api.Completed)
		d.run("merge", id)
	})
}

func shellTask(name, script string) api.SubmitRequest {
	req := requestOf(api.KindCommand, api.CommandInput{Argv: []string{"sh", "-c", script}, Cwd: "/"})
	req.Name = name
	return req
}

// pipeline is a job whose second task reads the output of its first.
func pipeline(firstRunsAt *time.Time) api.GroupInput {
	first, second := shellTask("first", "echo passed on"), shellTask("second", "cat")
	first.RunAt = firstRunsAt
	second.InputFrom = "first"
	return api.GroupInput{Tasks: []api.SubmitRequest{first, second}}
}

func (d *dumper) endedJobs(providers *testkit.Providers) {
	d.ended("group completed", "", pipeline(nil), nil)
	d.ended("group failed", "", api.GroupInput{Tasks: []api.SubmitRequest{shellTask("", "exit 3")}}, nil)
	d.ended("group cancelled", "", pipeline(nil), func(id string) { d.run("cancel", id) }, distant)

	d.writeRows(2, nil)
	batches := len(providers.Batches())
	rows := d.run(labelling("{{text}}", "-q", "--via", "batch")...)
	providers.End(d.awaitBatch(providers, batches).ID, testkit.BatchAnswered)
	d.recordEnd("group completed with rows", "", rows)
}

func (d *dumper) collection() {
	site := d.withCrawledSite(map[string]string{
		"/guide/":         linking("The guide tells sailors where they may moor.", "moorings"),
		"/guide/moorings": linking("Visitors moor at the north quay."),
	})
	d.recordEnd("crawl completed", "", d.run("ingest", "-q", "--name", "docs", "--crawl", site.url+"/guide/"))
	d.run("config", "set", "context.allow_hosts", "wiki.example.com")
	d.writeNotes()
	d.recordEnd("sources completed", "", d.run("ingest", "-q", "--name", "docs", "notes"))
}

// Neither routine fires by itself: one is paused after a run, and the other's first slot is distant.
func (d *dumper) routines() {
	for _, name := range []string{"paused", "nightly"} {
		req := api.RoutineRequest{SubmitRequest: shellTask(name, "echo $HOME"), Recurrence: api.Recurrence{Every: "02:00", TZ: "UTC"}}
		req.Env = d.taskEnv()
		distant(&req.SubmitRequest)
		reply, _, err := d.client.CreateRoutine(d.Context(), req)
		testkit.Must(reply, err)
	}
	d.run("routine", "pause", "paused")
	d.recordEnd("command completed in a routine", "", d.run("routine", "run", "-q", "paused"))
	d.record("GET /api/routines/paused", "")
}

func (d *dumper) liveJobs() {
	busy := d.in(busyOrganization)
	live := func(name string, input any, with ...func(*api.SubmitRequest)) string {
		id, _ := d.submit(busyOrganization, strings.Fields(name)[0], input, with...)
		d.Tasks[name] = id
		return id
	}
	readOnly := func(prompt string) api.AgentInput {
		return claudeInput(api.CodexInput{Cwd: "/usr/share", Sandbox: api.SandboxReadOnly, Ask: true, Prompt: prompt})
	}
	busy.awaitQuestion(live("agent running with a question", readOnly("@ask Which colour?")))
	live("agent scheduled to say something", readOnly("@say later"), distant)

	live("group running with a dependant", pipeline(new(time.Now().AddDate(90, 0, 0))))
	live("prompt scheduled with a file", api.PromptInput{Prompt: "@say Read.", Attach: []api.Attachment{{Name: "note.txt", Data: []byte("attached words")}}}, distant)

	// Of a cap of 90, the batch holds 50. The second call needs 60, which is left once the batch has cost 15.
	batch := api.GroupInput{Tasks: asks(1, api.PromptInput{Prompt: "@say Batched.", MaxTokens: 100, Via: api.ViaBatch})}
	capped := live("group running under a cap", batch, func(req *api.SubmitRequest) { req.MaxCostUSD = usd(90) })
	busy.until(capped, "has its batch", func(t api.Task) bool { return t.Children[api.Submitted] == 1 })
	waiting := live("prompt scheduled under a cap", api.PromptInput{Prompt: "@say Fitted.", MaxTokens: 60}, func(req *api.SubmitRequest) { req.ParentID = capped })
	busy.until(waiting, "waits for room", func(t api.Task) bool { return t.WaitingOn != nil && t.WaitingOn.Reason == api.WaitingOnCap })

	d.writeRows(3, nil)
	rows := busy.run(labelling("{{text}}", "-q", "--via", "batch")...)
	d.Tasks["group running with rows"] = busy.until(rows, "has its rows in a batch", func(t api.Task) bool { return t.Children[api.Submitted] == 3 }).ID

	d.Tasks["command scheduled in a bulk cancel"], _ = d.submit(cancellingOrganization, api.KindCommand, api.CommandInput{Argv: []string{"true"}, Cwd: "/"}, distant)
}

// notices leaves one unsent: its command fails in the home that it was added in, and in no other.
func (d *dumper) notices() {
	testkit.WriteFile(d, d.home+"/refuse", "yes")
	team := d.in("team")
	target := api.TargetRequest{Command: "test ! -e ~/refuse && cat > ~/notice", Cwd: "/", Env: d.taskEnv()}
	testkit.Must(team.client.AddTarget(d.Context(), target))
	id, _ := d.submit("team", api.KindContext, api.ContextInput{Title: "unread", Content: "Never read."}, distant)
	team.run("cancel", id)
	d.Tasks["context cancelled with a notice"] = id
	testkit.Until(d, "the notice has had a try", func() bool { return testkit.Must(team.client.Targets(d.Context()))[0].FailedAt != nil })

	webhook, _ := newTarget(d, nil)
	d.run("notify", "add", "--on", "stuck", webhook)
	d.record("GET /api/notify", "")
}

// addWhatNoTestCanTime stores the two notes that a daemon keeps only for the moments in which it works through
// hundreds of tasks, as a crash would leave them. It also has the sign-in last for as long as the dump is kept.
func (d *dumper) addWhatNoTestCanTime(databaseURL string) {
	db := d.database(databaseURL)
	defer db.Close()
	exec := func(statement string, args ...any) { testkit.Must(db.ExecContext(d.Context(), statement, args...)) }
	exec(`INSERT INTO pending_effects (task_id, workspace_id) SELECT id, workspace_id FROM tasks WHERE id = $1`, d.Tasks["group cancelled"])
	exec(`INSERT INTO bulk_cancels (id, workspace_id, node, account, conversation, request, last_event)
		SELECT 'bulk', w.id, t.pin, 'member', '', '{"all":true}', w.last_event FROM tasks t JOIN workspaces w ON w.id = t.workspace_id WHERE t.id = $1`,
		d.Tasks["command scheduled in a bulk cancel"])
	exec(`UPDATE sessions SET expires_at = $1`, time.Now().AddDate(90, 0, 0).UnixMicro())
}

// carriesOnWithJobs checks what no recorded reply shows of the above.
func (u *user) carriesOnWithJobs(d dump, providers *testkit.Providers) {
	busy := u.in(busyOrganization)
	for _, id := range []string{d.Tasks["agent scheduled to say something"], d.Tasks["prompt scheduled with a file"], "first"} {
		busy.run("expedite", id)
	}
	for _, name := range []string{"agent scheduled to say something", "prompt scheduled with a file", "group running with a dependant", "group running under a cap", "group running with rows"} {
		busy.reaches(d.Tasks[name], api.Completed)
	}
	u.equal("the agent's answer", busy.run("logs", d.Tasks["agent scheduled to say something"]), "later")
	u.contains(providers.Calls("@say Read.")[0].Body, "attached words")
	u.equal("the dependant's input", busy.run("logs", "second"), "passed on")
	u.equal("the cost under the cap", micros(busy.show(d.Tasks["group running under a cap"]).CostUSD), 45)
	u.equal("the rows that lack an answer", u.labelled(busy.run("results", d.Tasks["group running with rows"]), 3), "")
	u.equal("the ended rows that lack one", u.labelled(u.run("results", d.Tasks["group completed with rows"]), 2), "")

	// Its own history is not in the dump, so the agent starts again and asks anew, or is given up after so long.
	asking := d.Tasks["agent running with a question"]
	busy.until(asking, "is recovered", func(t api.Task) bool { return t.Attempts > 1 || t.Error != nil && t.Error.Code == api.FailWorkerLost })
	u.contains(busy.run("transcript", asking), "Which colour?")
	busy.run("cancel", asking)

	u.equal("who cancelled in bulk", u.in(cancellingOrganization).reaches(d.Tasks["command scheduled in a bulk cancel"], api.Cancelled).Stop.By, "member")
	u.equal("a run's environment", u.run("logs", u.reaches(u.run("routine", "run", "-q", "nightly"), api.Completed).ID), u.home)
	u.equal("the notice's task", decode[api.Notice](u, testkit.AwaitFile(u, u.home+"/notice")).Data.ID, d.Tasks["context cancelled with a notice"])
	u.contains(u.run("brief", "--from", "docs", "--question", "quay rotate"), "north quay", "rotate command")

	u.shell("git init -q")
	u.contains(u.run("project", "show"), "echo ready", "test -e note.txt")
	cookie := "longrein" + testkit.Must(url.Parse(u.url)).Port() + "=" + d.Session
	u.equal("a page, for the stored sign-in", u.fetchWith(http.Header{"Cookie": {cookie}}, http.MethodGet, u.url+"/w/member/?pass="+u.passOf(d.Session), "").StatusCode, http.StatusOK)

	var steps []api.EntryType
	for _, entry := range u.transcriptPage(d.Tasks["agent completed"]).Entries {
		steps = append(steps, entry.Type)
	}
	u.equal("the stored transcript", slices.Compact(steps), []api.EntryType{
		api.EntrySetup, api.EntryQuestion, api.EntryAnswer, api.EntryCommand, api.EntryMessage, api.EntryCheck,
	})
}
