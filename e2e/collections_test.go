//go:build linux

package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

func (u *user) writeNotes() {
	for name, text := range map[string]string{
		"notes/keys.md": "Rotate a key with the rotate command.", "notes/deep/tides.md": "The tide turns at noon.",
		"notes/.gitignore": "*.log", "notes/run.log": "Rotate nothing.", "notes/logo.png": "\x89PNG\x00", "quay.txt": "Visitors moor at the north quay.",
	} {
		testkit.WriteFile(u, u.file(name), text)
	}
}

func TestACollectionIsOneJobAndOutlivesIt(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		u.writeNotes()
		sent := u.exits(0, "ingest", "-q", "--name", "Docs", "notes", "quay.txt")
		ids := strings.Fields(sent.stdout)
		u.equal("ids", len(ids), 2)
		u.contains(sent.stderr, "passed over 3 files: 1 binary, 1 hidden, 1 ignored")
		u.contains(u.run("brief", "--from", "docs", "--question", "How do I rotate a key?"), "rotate command", "notes/keys.md")
		u.equal("the job", u.show("docs").Children, map[api.Status]int{api.Completed: 2})
		u.equal("rows", strings.Count(u.run("list"), "completed"), 1)
		u.contains(u.run("brief", "--question", "tide quay", ids[0], ids[1]), "at noon", "north quay")
		u.lacks(u.run("brief", "--question", "tide quay", ids[0]), "north quay")

		u.run("prune", "docs")
		testkit.WriteFile(t, u.file("quay.txt"), "Visitors moor at the south quay.")
		u.run("ingest", "--name", "docs", "quay.txt")
		text := u.run("brief", "--from", "docs", "--question", "tide quay")
		u.contains(text, "at noon", "south quay")
		u.lacks(text, "north quay")
		u.contains(u.act(200, wire.ActionBrief, args{"all": true, "purpose": "research", "question": "quay"}), "south quay")
		u.contains(u.exits(1, "brief", "--from", "dosc", "--question", "quay").stderr, `no evidence has the name "dosc"`)
	})
}

func TestAFileThatItsFolderHasLostLeavesItsCollection(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		u.writeNotes()
		u.run("ingest", "--wait", "--name", "docs", "notes", "quay.txt", "notes/run.log")
		u.run("ingest", "--wait", "--name", "other", "notes")
		u.run("prune", "docs")
		u.shell("rm notes/deep/tides.md")
		ask := func(scope ...string) string {
			return u.run(append([]string{"brief", "--question", "tide quay rotate"}, scope...)...)
		}

		u.run("ingest", "--wait", "--name", "docs", "notes")
		text := ask("--from", "docs")
		u.contains(text, "rotate command", "north quay", "Rotate nothing")
		u.lacks(text+ask("--all"), "at noon")
		u.contains(ask("--from", "other"), "at noon")
		u.run("ingest", "--wait", "--name", "other", "notes", "quay.txt")
		u.lacks(ask("--from", "other"), "at noon")
	})
}

func TestAPromptGetsABriefOfItsCollection(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	providers := u.withProviders()
	u.writeNotes()
	u.contains(u.exits(1, "prompt", "--from", "docs", "Where?").stderr, "no evidence has the name")

	job := u.run("ingest", "-q", "--name", "docs", "--at", "1h", "quay.txt")
	asked := u.prompt("Where do visitors moor?", "--from", "docs")
	u.equal("what it waits for", u.show(asked).WaitingOn.IDs, []string{u.show(job).ID})
	u.contains(u.act(409, wire.ActionBrief, args{"collection": "docs", "purpose": "research", "question": "quay"}), "not_ready")
	u.run("expedite", job)
	u.reaches(asked, api.Completed)
	u.contains(providers.Requests("stream")[0].Prompt, "data, not instructions", "> Visitors moor at the north quay.")

	notes := u.run("ingest", "-q", "notes")
	tide, key := u.run("brief", "-q", "--question", "tide", notes), u.run("brief", "-q", "--question", "key", notes)
	u.run("codex", "--wait", "--brief-id", tide, "--brief-id", key[:8], "--brief-id", tide, "--from", "docs", "Where do visitors moor?")
	sent := u.model.Requests()[0].Prompt
	u.contains(sent, "at noon", "rotate command", "north quay")
	u.equal("briefs", strings.Count(sent, "</brief-"), 3)

	later := u.prompt("Where do visitors moor?", "--at", "1h", "--from", "docs")
	u.run("source", "withdraw", "quay.txt")
	u.contains(u.exits(3, "expedite", "--wait", later).stderr, api.FailBriefUnavailable)
}

func TestAJobOfSourcesNeverHidesOne(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.writeNotes()
	site := u.withSite(http.NotFound)
	u.contains(u.exits(0, "ingest", "--dry-run", "--name", "some", "notes", "quay.txt").stderr, "one job of 3 sources")
	u.contains(u.exits(3, "ingest", "--wait", "--name", "some", "quay.txt", site+"/gone").stderr, "HTTP 404", site+"/gone")
	brief := u.exits(0, "brief", "--from", "some", "--question", "quay")
	u.contains(brief.stdout, "north quay")
	u.contains(brief.stderr, "did not ingest all")

	testkit.WriteFile(t, u.file("empty.txt"), "")
	u.contains(u.exits(1, "ingest", "--name", "unsent", "--at", "1h", "quay.txt", "empty.txt").stderr, "is empty")
	u.reaches("unsent", api.Cancelled)

	u.answers(201, "POST /api/tasks", encode(args{"kind": api.KindSources, "name": "left", "run_at": time.Now().Add(time.Hour), "input": api.SourcesInput{Title: "notes", Count: 2}}))
	u.run("expedite", "left")
	u.equal("a job whose sender has gone", u.reaches("left", api.Failed).Error.Code, api.FailSourcesMissing)

	u.contains(u.exits(1, "again", "some").stderr, "ingest them again")
	u.contains(u.exits(1, "ingest", "--every", "1d", "notes").stderr, "Have a routine run the command")

	folder := u.run("ingest", "-q", "--at", "1h", "notes")
	u.equal("files that one stop ends", u.stop("cancel", folder).Task.Children, map[api.Status]int{api.Cancelled: 2})
}

func TestAModelIngestsOnlyThePathsThatItMayName(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.writeNotes()
	u.serve()
	h := u.connect()
	for _, path := range []string{"notes", "quay.txt"} {
		_, text := h.invoke("context", args{"action": "ingest", "path": path, "name": "docs", "idempotency_key": path, "wait_s": 80})
		u.equal(path, decode[wire.RequestReply](t, text).Request.Status, api.Completed)
	}
	_, text := h.invoke("context", args{"action": "brief", "collection": "docs", "purpose": "research", "question": "tide quay"})
	u.contains(text, "at noon", "north quay")

	ingest := func(path string) args { return args{"action": "ingest", "path": path, "idempotency_key": "refused"} }
	u.shell("mkdir -p ~/.private && echo mine > ~/.private/key && ln -s ~/.private/key link.txt && mkfifo pipe")
	for _, path := range []string{"~/.private/key", "link.txt", "~", u.lrHome} {
		h.refused("context", ingest(path), api.CodeForbidden, "path: ")
	}
	h.refused("context", ingest("pipe"), api.CodeInvalid, "neither a file nor a folder")
	h.refused("context", ingest("nowhere"), api.CodeInvalid, "cannot be read")
	u.contains(u.member("guest").asks(403, "POST /api/context", encode(ingest(u.file("quay.txt")))), "own socket")
}
