//go:build linux

package e2e

import (
	"encoding/json"
	"flag"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

var releaseCommit = flag.String("release", "", "build the release at this commit, and upgrade from it")

var buildingRelease sync.Mutex

// releasedProgram returns longrein, or testdata/released-client, built from the release's source.
// That stays in one place, so that Go's cache makes a second build quick.
func releasedProgram(t *testing.T, name string) string {
	t.Helper()
	if *releaseCommit == "" {
		t.Skip(`"make test-upgrade" runs it`)
	}
	buildingRelease.Lock()
	defer buildingRelease.Unlock()
	source := testkit.Must(filepath.Abs(checkout + ".tools/releases/" + *releaseCommit))
	developer(t, checkout, `mkdir -p "$2"; git archive --output "$2.tar" "$1"; tar -xf "$2.tar" -C "$2"; rm "$2.tar"
		cp -R e2e/testdata/released-client "$2/cmd"
		go build -C "$2" -buildvcs=false -o bin/ "./cmd/$3"`, *releaseCommit, source, name)
	return source + "/bin/" + name
}

func TestReleasesHomeCarriesOn(t *testing.T) {
	release := releasedProgram(t, "longrein")
	for name, upgrade := range map[string]func(*user){
		"after a restart": func(u *user) {
			u.contains(u.exits(1, "daemon", "restart").stderr, "--force")
			u.run("daemon", "restart", "--force")
		},
		"after a crash": func(u *user) {
			u.crash()
			u.run("list") // It starts the daemon.
		},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.EachDatabase(t, func(t *testing.T, db string) {
				h := &releasedHome{user: newMerger(t, db), release: release, ids: map[string]string{}}
				h.providers = h.withProviders()
				h.fill()
				h.checkOldDaemon()
				upgrade(h.user)
				h.checkEndedWork()
				h.checkLiveWork()
				h.checkWorktrees()

				h.run("daemon", "stop")
				h.contains(finish(h.command(release, "list")).stderr, "newer")
			})
		})
	}
}

// releasedHome is one that a release has worked in.
type releasedHome struct {
	*user

	release   string
	providers *testkit.Providers
	ids       map[string]string
	// brief and receipt are as the release printed them.
	brief, receipt string
}

// old is [user.run] for the release.
func (h *releasedHome) old(args ...string) string {
	h.Helper()
	got := finish(h.command(h.release, args...))
	if got.code != 0 {
		h.Fatalf("the release, given %.200q, exited with %d\n%s%s", args, got.code, got.stdout, got.stderr)
	}
	return strings.TrimSpace(got.stdout)
}

func (h *releasedHome) start(name, command string, args ...string) string {
	h.Helper()
	h.ids[name] = h.old(append([]string{command, "-q"}, args...)...)
	return h.ids[name]
}

var askOfEach = []string{"prompt", "--wait", "@say Summed up.", "--each", "quay.txt", "--out", "summaries"}

func (h *releasedHome) fill() {
	h.old("config", "set", "command.concurrency", "1")
	h.writeNotes()
	h.start("brief", "brief", "--question", "quay", h.start("request", "ingest", "quay.txt"))
	h.brief = h.answers(200, "POST /api/context", encode(args{"action": "read_brief", "brief_id": h.ids["brief"]}))
	h.old(askOfEach...)
	h.reaches(h.start("answered prompt", "prompt", "@say Hello."), api.Completed)
	h.receipt = h.old("receipt", "--json", h.ids["answered prompt"])
	h.reaches(h.start("ended worktree", "codex", "--worktree", "@patch first.txt one"), api.Completed)

	h.env["TOKEN"] = "from-the-caller"
	h.says(h.start("running command", "run", "--", "sh", "-c", "echo begun; test -e go || sleep 300"), "begun")
	h.start("queued command", "run", "--", "sh", "-c", "echo $TOKEN")
	h.start("scheduled command", "run", "--at", "1h", "--", "sh", "-c", "echo $TOKEN")
	delete(h.env, "TOKEN")
	h.reaches(h.start("batch", "prompt", "--via", "batch", "@say Batched."), api.Submitted)
	h.says(h.start("running prompt", "prompt", script("@say begun", "@gate go")), "begun")
	h.start("prompt with a brief", "prompt", "--at", "1h", "--brief-id", h.ids["brief"], "@say Briefed.")
	h.start("scheduled request", "ingest", "--at", "1h", "notes/deep/tides.md")
	h.start("scheduled worktree", "codex", "--at", "1h", "--worktree", "@patch third.txt three")
	h.says(h.start("running worktree", "codex", "--worktree", script("@patch second.txt two", "@drip begun")), "begun")
	h.model.Otherwise("@say Went on.")
}

// checkOldDaemon has the new program use the daemon that it has yet to replace.
func (h *releasedHome) checkOldDaemon() {
	h.contains(h.run("list"), h.ids["running command"])
	h.equal("a running task's output", h.run("logs", h.ids["running command"]), "begun")
	h.equal("a new prompt", h.run("prompt", "--wait", "@say Meanwhile."), "Meanwhile.")
	h.equal("a new task of Codex", h.run("codex", "--wait", "@say Meanwhile."), "Meanwhile.")
	h.equal("a stop", h.stop("cancel", h.sh("true", "--at", "1h")).Outcome, api.OutcomeCancelled)
}

func (h *releasedHome) checkEndedWork() {
	brief := h.answers(200, "POST /api/context", encode(args{"action": "read_brief", "brief_id": h.ids["brief"]}))
	h.equal("what the saved brief has lost", missing(decode[any](h, h.brief), decode[any](h, brief), "brief"), "")
	h.contains(h.run("brief", "--all", "--question", "Where do visitors moor?"), "north quay")
	h.equal("a receipt", h.run("receipt", "--json", h.ids["answered prompt"]), h.receipt)
	h.user.receipt(h.ids["answered prompt"]) // It verifies.
	h.run(askOfEach...)
	h.contains(h.shell("cat summaries/*"), "Summed up.")
	h.equal("the calls for a file that was asked about again", len(h.providers.Calls("Summed up.")), 1)
}

func (h *releasedHome) checkLiveWork() {
	h.providers.Open("go")
	h.providers.End(h.providers.Batches()[0].ID, testkit.BatchAnswered)
	h.equal("the command that was cut off", h.reaches(h.ids["running command"], api.Failed).Error.Code, api.FailWorkerLost)
	h.touch("go")
	h.run("retry", h.ids["running command"])
	for _, name := range []string{"scheduled command", "prompt with a brief", "scheduled request", "scheduled worktree"} {
		h.run("expedite", h.ids[name])
	}
	for name, output := range map[string]string{
		"running command": "begun\nbegun", "queued command": "from-the-caller", "scheduled command": "from-the-caller",
		"batch": "Batched.", "running prompt": "begun", "prompt with a brief": "Briefed.", "scheduled request": "at noon",
		"running worktree": "Went on.", "scheduled worktree": "third.txt",
	} {
		h.reaches(h.ids[name], api.Completed)
		h.contains(h.run("logs", h.ids[name]), output)
	}
	h.equal("batches", len(h.providers.Batches()), 1)
	h.contains(h.providers.Calls("@say Briefed.")[0].Prompt, "north quay")
	h.assertStill()
}

func (h *releasedHome) checkWorktrees() {
	ended := h.ids["ended worktree"]
	h.contains(h.run("diff", h.ids["running worktree"]), "+two")
	h.contains(h.run("codex", "--wait", "--continue", ended, "@recall"), "@patch first.txt")
	h.equal("a command in its worktree", h.run("run", "--wait", "--in", ended, "--", "cat", "first.txt"), "one")
	for _, name := range []string{"ended worktree", "running worktree", "scheduled worktree"} {
		h.run("merge", h.ids[name])
	}
	h.equal("what was merged", h.shell("cat first.txt second.txt third.txt"), "one\ntwo\nthree")
	h.assertNoWorktree()
}

func TestReleasesClientWorksAndReadsEveryKind(t *testing.T) {
	program := releasedProgram(t, "released-client")
	t.Parallel()
	u := newMerger(t, "")
	u.withClaudeAgent()
	providers := u.withProviders()
	u.run("list") // It starts the daemon.
	released := func(what string) string { return succeeds(t, what, u.command(program, what)).stdout }
	u.equal("its own work", released("work"), script(
		`command completed "hello\n"`, `prompt completed "Answered."`, `cancelled`, `command cancelled "begun\n"`, `The tide turns at noon.`, `not_found`))

	asking := u.startEveryKind(providers)
	var readings []struct {
		Task, Output, Events     json.RawMessage
		Live, Settled, WaitEnded bool
		Followed                 int
	}
	if err := json.Unmarshal([]byte(released("read")), &readings); err != nil {
		t.Fatal(err)
	}
	kinds := map[string]bool{}
	for _, r := range readings {
		now := testkit.Must(u.client.Get(t.Context(), decode[api.Task](t, string(r.Task)).ID))
		events := testkit.Must(u.client.Events(t.Context(), now.ID))
		output := testkit.Must(u.client.Output(t.Context(), now.ID, api.OutputRequest{}))
		what := now.Kind + " " + string(now.Status)
		read, truth := encode([]any{r.Task, r.Output, r.Events}), encode([]any{now, output, events})
		u.equal(what+": what it misreads", missing(decode[any](t, read), decode[any](t, truth), "reading"), "")
		u.equal(what+": live, settled, and the end of a wait", []bool{r.Live, r.Settled, r.WaitEnded}, []bool{now.Live(), now.Settled(), now.Settled()})
		u.equal(what+": the events that it followed", r.Followed, len(events))
		kinds[now.Kind] = true
	}
	u.equal("the kinds that it read", slices.Sorted(maps.Keys(kinds)), slices.Sorted(slices.Values(testkit.Must(u.client.Kinds(t.Context())))))

	u.equal("the results while an agent waits for an answer", released("results"), "")
	u.run("answer", asking, "Blue")
	u.reaches(asking, api.Completed)
	u.equal("the results once it has ended", released("results"), "completed")
}

// startEveryKind leaves tasks that wait for each sort of thing, and some that have ended. None of them changes
// by itself any more. It returns an agent's that waits for an answer, and belongs to the conversation "chat".
func (u *user) startEveryKind(providers *testkit.Providers) (asking string) {
	u.run("agent", "claude", "--wait", "--name", "fix", "--worktree", "--check", "test -e fixed", "@run touch fixed")
	u.run("merge", "fix")
	u.run("codex", "--wait", "--name", "race", "--best-of", "2", "@patch note.txt mine")
	u.run("discard", "race")
	u.writeNotes()
	site := u.withCrawledSite(map[string]string{"/guide/": linking("The guide tells sailors where they may moor.", "lost")})
	u.settled(u.run("ingest", "-q", "--crawl", site.url+"/guide/"))
	u.settled(u.run("ingest", "-q", "notes"))
	u.settled(u.sh("longrein run -- false"))
	farOff := time.Now().UTC().Add(12 * time.Hour).Format("15:04") // It must not fire by itself meanwhile.
	u.run("run", "--every", farOff, "--tz", "UTC", "--name", "nightly", "true")
	u.settled(u.run("routine", "run", "-q", "nightly"))

	u.writeRows(2, nil)
	rows := u.run(labelling("{{text}}", "-q", "--via", "batch")...)
	u.awaitBatch(providers, 0)
	u.until(rows, "has its rows in a batch, and has looked at that", func(t api.Task) bool {
		return t.Children[api.Submitted] == 2 && t.Activity != nil && strings.Contains(*t.Activity, "in_progress")
	})
	parent := u.sh("longrein run --at 1h --name child -- true")
	u.until(parent, "waits only for its child", func(t api.Task) bool {
		return t.WaitingOn != nil && t.WaitingOn.Reason == api.WaitingOnChildren && strings.Contains(string(t.Result), `"exit_code":0`)
	})
	u.sh("true", "--after", "child")

	req := requestOf(api.KindAgent, claudeInput(api.CodexInput{Cwd: u.project, Ask: true, Prompt: "@ask Which colour?"}))
	req.Env = u.env
	req.Origin.Conversation = "chat"
	return u.awaitQuestion(u.accepts(req)).ID
}
