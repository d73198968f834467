//go:build linux

package e2e

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

var writeDumps = flag.Bool("dump", false, "write the dumps of this schema version, unless they have been released")

// dump is what a release stored, apart from the database itself, and what it said of that.
type dump struct {
	// Migrations is the checksum of those that made the database. The first release's dumps have none.
	Migrations string
	// Files are those of the home, by name. $ROOT stands for the directory above the user's, and $MODEL for the URL of Claude's model.
	Files map[string]string
	// Key is an account's.
	Key string
	// Session is the cookie of a sign-in with that key.
	Session string
	// Batches are those that the providers had under way.
	Batches []testkit.ProviderBatch
	// Tasks holds ids, by "KIND STATUS". Those that were live belong to busyOrganization.
	Tasks   map[string]string
	Replies []recorded
}

type recorded struct {
	Request, Body string
	Reply         json.RawMessage
}

const (
	busyOrganization = "busy"
	// cancellingOrganization was in the middle of a cancel of all its tasks.
	cancellingOrganization = "cancelling"
)

func schemaVersion() int {
	return len(testkit.Must(filepath.Glob("../internal/store/migrations/*.sql")))
}

// migrationsChecksum leaves out their comments.
func migrationsChecksum() string {
	var text string
	for _, file := range testkit.Must(filepath.Glob("../internal/store/migrations/*.sql")) {
		text += testkit.ReadFile(file)
	}
	words := strings.Fields(regexp.MustCompile(`--.*`).ReplaceAllString(text, ""))
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(words, " "))))
}

func isReleased(version int) bool {
	return version <= strings.Count(testkit.ReadFile("../internal/released/testdata/migrations.txt"), "\n")
}

func dumpPath(version int, databaseURL string) string {
	return fmt.Sprintf("testdata/dumps/%d/%s", version, map[bool]string{true: "sqlite", false: "postgres"}[databaseURL == ""])
}

// A daemon is given tasks of every kind and status, and is then killed.
func TestWriteDumps(t *testing.T) {
	if !*writeDumps {
		return
	}
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		path := dumpPath(schemaVersion(), db)
		if isReleased(schemaVersion()) && testkit.Exists(path+".sql") {
			t.Fatalf("%s.sql has been released, and so never changes", path)
		}
		d := &dumper{user: newCodexUser(t, db), dump: dump{Migrations: migrationsChecksum(), Tasks: map[string]string{}}}
		d.claudeURL = d.withClaudeAgent()
		d.withFlatPrice()
		providers, music := d.withProviders(), d.withMusic()
		d.withGrid(0)
		for _, setting := range []string{
			"retention forever", "region GB", "codex.roots /srv,/opt", "context.allow_hosts wiki.example.com", "log.format json",
			"command.concurrency 1", "codex.concurrency 1", "prompt.concurrency 1", "context.concurrency 1",
		} {
			d.run(append([]string{"config", "set"}, strings.Fields(setting)...)...)
		}
		d.serve()
		d.team()
		d.signIn()
		d.endedWork(providers)
		d.endedRequests(music)
		d.endedAgents()
		d.endedJobs(providers)
		d.collection()
		d.routines()
		d.liveJobs()
		d.liveWork(music)
		d.notices()
		d.recordLists()
		d.crash()
		d.addWhatNoTestCanTime(db)

		d.keepFiles()
		for _, b := range providers.Batches() {
			if b.End == "" {
				d.Batches = append(d.Batches, b)
			}
		}
		testkit.WriteFile(t, path+".json", strings.ReplaceAll(encode(d.dump), `{"Request":`, "\n"+`{"Request":`)+"\n")
		if db == "" {
			testkit.WriteFile(t, path+".sql", d.sqliteDump())
		} else {
			text := d.shell(postgresTool(t, "pg_dump") + " --no-owner '" + db + "'")
			testkit.WriteFile(t, path+".sql", regexp.MustCompile(`(?m)^(--.*|\\(un)?restrict .*)?\n`).ReplaceAllString(text+"\n", ""))
		}
	})
}

func postgresTool(tb testing.TB, name string) string {
	return testkit.Need(tb, "LONGREIN_TEST_POSTGRES_BIN", "PostgreSQL's programs") + "/" + name
}

type dumper struct {
	*user
	dump

	claudeURL string
}

func (d *dumper) keepFiles() {
	d.Files = map[string]string{}
	placeholders := strings.NewReplacer(d.root, "$ROOT", d.claudeURL, "$MODEL")
	files := d.shell("cd " + d.lrHome + `; find . -type f ! -path '*.scratch/*' \( -path './env/*' -o -name '*.toml' -o -name '*.json' -o -name longrein.node \)`)
	for name := range strings.FieldsSeq(files) {
		name = filepath.Clean(name)
		d.Files[name] = placeholders.Replace(testkit.ReadFile(d.lrHome + "/" + name))
	}
}

func (d *dumper) record(request, body string) {
	resp := d.curl(request, body) //nolint:bodyclose // curl closes it.
	if reply := testkit.Must(io.ReadAll(resp.Body)); resp.StatusCode < 300 {
		d.Replies = append(d.Replies, recorded{request, body, reply})
	} else {
		d.Fatalf("%s %s: %s", request, body, reply)
	}
}

// submit starts a task with a key, in an organization unless that is "".
func (d *dumper) submit(organization, kind string, input any, with ...func(*api.SubmitRequest)) (id, body string) {
	req := testkit.Must(client.NewRequest(kind, input))
	req.IdempotencyKey, req.Origin = fmt.Sprint("key-", len(d.Tasks)), api.Origin{Conversation: "chat", Project: "/srv/app"}
	for _, change := range with {
		change(&req)
	}
	body = encode(req)
	req.Env = d.taskEnv()
	t, _, err := d.client.In(organization).Submit(d.Context(), req)
	return testkit.Must(t, err).ID, body
}

// taskEnv is the least that the dump's tasks can run with.
func (d *dumper) taskEnv() map[string]string {
	env := map[string]string{"HOME": d.home, "PATH": d.root + "/bin:/usr/bin:/bin"}
	for _, name := range []string{"ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY", "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC"} {
		env[name] = d.env[name]
	}
	return env
}

// ended takes a task to its end, with the help of act, and records all that is said of it.
func (d *dumper) ended(name, organization string, input any, act func(id string), with ...func(*api.SubmitRequest)) string {
	id, body := d.submit(organization, strings.Fields(name)[0], input, with...)
	if act != nil {
		act(id)
	}
	d.recordEnd(name, organization, id)
	d.record("POST /api/tasks"+queryFor(organization), body)
	return id
}

// recordEnd waits for the end that a task's name gives, and records all that is said of it.
func (d *dumper) recordEnd(name, organization, id string) {
	u := d.in(organization)
	t := u.reaches(id, api.Status(strings.Fields(name)[1]))
	d.Tasks[name] = t.ID
	u.receipt(id)
	parts := []string{"", "/output", "/events", "/receipt"}
	if t.Kind == api.KindCodex || t.Kind == api.KindAgent {
		parts = append(parts, "/transcript")
	}
	for _, part := range parts {
		d.record("GET /api/tasks/"+t.ID+part+queryFor(organization), "")
	}
	if len(t.Children) > 0 {
		d.record("GET /api/tasks"+queryFor(organization, "parent_id="+t.ID), "")
	}
}

// queryFor is the query of a request in an organization, or in none if that is "".
func queryFor(organization string, parameters ...string) string {
	if organization != "" {
		parameters = append(parameters, "organization_id="+organization)
	}
	return "?" + strings.Join(parameters, "&")
}

func (d *dumper) team() {
	d.Key = d.run("key", "create", "member", "--allow", "metrics")
	d.run("key", "revoke", d.run("key", "create", "former"))
	for _, organization := range []string{"team", busyOrganization, cancellingOrganization} {
		d.run("org", "create", organization)
		d.run("org", "add", organization, "member")
		d.run("credits", "grant", organization, "5")
	}
}

func (d *dumper) endedWork(providers *testkit.Providers) {
	sh := func(script string) api.CommandInput {
		return api.CommandInput{Argv: []string{"sh", "-c", script}, Cwd: "/"}
	}
	stop := func(organization, verb string) func(string) {
		return func(id string) {
			d.in(organization).says(id, "begun")
			d.in(organization).run(verb, id)
		}
	}
	pruned, body := d.submit("", api.KindCommand, sh("true"), func(req *api.SubmitRequest) { req.IdempotencyKey = "pruned" })
	d.run("wait", pruned)
	d.run("prune", "--older-than", "0")
	d.record("POST /api/tasks", body)

	d.ended("command completed", "", sh("echo 世界"), nil)
	d.ended("command failed", "", sh("echo once; exit 3"), nil)
	d.ended("command cancelled", "", sh("echo begun; sleep 300"), stop("", "cancel"))

	d.shell("git init -q . && git -c user.name=n -c user.email=n@example.com commit -q --allow-empty -m first")
	changed := d.ended("codex completed", "", api.CodexInput{Cwd: d.project, Prompt: "@patch note.txt hello", Worktree: true}, nil)
	d.record("GET /api/tasks/"+changed+"/diff", "")
	d.ended("codex failed", "", api.CodexInput{Cwd: d.project, Prompt: "@fail context"}, nil)
	d.ended("codex cancelled", "", api.CodexInput{Cwd: d.project, Prompt: "@drip begun"}, stop("", "cancel"))
	d.ended("codex interrupted", "", api.CodexInput{Cwd: d.project, Prompt: "@drip begun"}, func(id string) {
		d.says(id, "begun")
		d.run("steer", id, "and then")
		d.run("interrupt", id)
	})

	soon := func(req *api.SubmitRequest) { req.Deadline = new(time.Now().Add(10 * time.Minute)) }
	d.ended("prompt completed", "team", api.PromptInput{Prompt: "@say Hello.", System: "Be brief.", MaxTokens: 100}, nil, soon)
	d.ended("prompt failed", "team", api.PromptInput{Prompt: "@fail 400", Provider: "openai"}, nil)
	d.ended("prompt cancelled", "team", api.PromptInput{Prompt: "@drip begun"}, stop("team", "cancel"))
	d.ended("prompt completed in a batch", "team", api.PromptInput{Prompt: "@say Batched.", Via: api.ViaBatch}, func(id string) {
		d.in("team").reaches(id, api.Submitted)
		providers.End(providers.Batches()[0].ID, testkit.BatchAnswered)
	})
}

func (d *dumper) endedRequests(music *testkit.Music) {
	note := func(title, text string) api.ContextInput { return api.ContextInput{Title: title, Content: text} }
	page := d.ended("context completed", "", note("tides", "# Tides\n\nThe tide turns at noon."), nil)
	pdf := d.ended("context completed from a PDF", "", api.ContextInput{
		Title: "moon", ContentBase64: base64.StdEncoding.EncodeToString(testkit.TextPDF("The moon.", "It pulls the tide.")),
	}, nil)
	track := d.ended("context partial", "", api.ContextInput{URL: music.Add(testkit.NewSong("Undertow")).URL()}, nil)
	d.ended("context failed", "", api.ContextInput{URL: testkit.NewSong("Unknown").URL()}, nil)
	d.ended("context cancelled", "", note("never", "Never read."), func(id string) { d.run("cancel", id) }, distant)
	withdrawn, _ := d.submit("", api.KindContext, note("draft", "The tide is late."), func(req *api.SubmitRequest) { req.IdempotencyKey = "withdrawn" })
	d.run("wait", withdrawn)

	var actions []args
	for i, brief := range []api.BriefRequest{
		{RequestID: page, AdditionalRequestIDs: []string{pdf}, Purpose: api.PurposeResearch, Question: "tide"},
		{RequestID: track, Purpose: api.PurposePlaylistPitch},
		{RequestID: withdrawn, Purpose: api.PurposeResearch, Question: "tide"},
	} {
		saved := testkit.Must(d.client.SaveBrief(d.Context(), api.SaveBriefRequest{BriefRequest: brief, IdempotencyKey: fmt.Sprint("brief-", i)}))
		actions = append(actions, args{"action": "read_brief", "brief_id": saved.ID}, args{"action": "read", "request_id": brief.RequestID})
	}
	d.run("source", "withdraw", "draft")
	d.recordEnd("context completed and withdrawn", "", withdrawn)
	for _, action := range actions {
		d.record("POST /api/context", encode(action))
	}
	for _, source := range testkit.Must(d.client.Sources(d.Context(), api.PageRequest{})).Sources {
		if source.WithdrawnAt == nil {
			d.record("GET /api/versions/"+source.Versions[0].ID+"/text", "")
		}
	}
}

func distant(req *api.SubmitRequest) { req.RunAt = new(time.Now().AddDate(90, 0, 0)) }

// Each kind has one slot, so its running task keeps the next one queued.
func (d *dumper) liveWork(music *testkit.Music) {
	busy := d.in(busyOrganization)
	live := func(kind string, status api.Status, input any, with ...func(*api.SubmitRequest)) string {
		id, _ := d.submit(busyOrganization, kind, input, with...)
		d.Tasks[kind+" "+string(status)] = busy.reaches(id, status).ID
		return id
	}
	live(api.KindPrompt, api.Submitted, api.PromptInput{Prompt: "@say Batched.", Via: api.ViaBatch})
	music.Hold(testkit.SpotifyTrack)
	for kind, inputs := range map[string][2]any{
		api.KindCommand: {api.CommandInput{Argv: []string{"sleep", "300"}, Cwd: "/"}, api.CommandInput{Argv: []string{"echo", "later"}, Cwd: "/"}},
		api.KindCodex:   {api.CodexInput{Prompt: "@drip begun", Cwd: "/", Sandbox: api.SandboxReadOnly}, api.CodexInput{Prompt: "@say later", Cwd: "/", Sandbox: api.SandboxReadOnly}},
		api.KindPrompt:  {api.PromptInput{Prompt: script("@say begun", "@gate go")}, api.PromptInput{Prompt: "@say later"}},
		api.KindContext: {api.ContextInput{URL: testkit.NewSong("Undertow").URL()}, api.ContextInput{Title: "later", Content: "later"}},
	} {
		if id := live(kind, api.Running, inputs[0]); kind == api.KindCodex || kind == api.KindPrompt {
			busy.says(id, "begun")
		}
		live(kind, api.Queued, inputs[1])
		d.record("GET /api/tasks/"+live(kind, api.Scheduled, inputs[1], distant)+"?organization_id="+busyOrganization, "")
	}
}

func (d *dumper) recordLists() {
	for _, path := range []string{"tasks", "tasks?search=世界", "tasks?undelivered=true", "sources", "briefs", "keys", "orgs", "me", "routines", "stats?organization_id=team", "credits?organization_id=team"} {
		d.record("GET /api/"+path, "")
	}
}

// sqliteDump writes the statements that make the database again.
func (u *user) sqliteDump() string {
	db := u.database("")
	defer db.Close()
	column := func(query string, args ...any) []string {
		return testkit.Must(store.Column[string](u.Context(), db, query, args...))
	}
	statements := column(`SELECT sql FROM sqlite_master WHERE sql IS NOT NULL AND name <> 'sqlite_sequence' ORDER BY rowid`)
	for _, table := range column(`SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name = 'sqlite_sequence', rowid`) {
		values := strings.Join(column(`SELECT 'quote("' || name || '")' FROM pragma_table_info(?)`, table), ` || ', ' || `)
		statements = append(statements, "DELETE FROM "+table)
		statements = append(statements, column(`SELECT 'INSERT INTO `+table+` VALUES (' || `+values+` || ')' FROM `+table)...)
	}
	return "PRAGMA auto_vacuum = INCREMENTAL;\nBEGIN;\n" + strings.Join(statements, ";\n") + ";\nCOMMIT;\n"
}
