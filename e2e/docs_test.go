//go:build linux

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

// notRun holds the lines in the docs that no shell is given, with the reason for each.
var notRun = map[string]string{
	"make test":                            "it runs this test",
	"make generate lint test test-upgrade": "it runs this test",
	"make freeze":                          "it changes the source",
	"go test -short ./...":                 "it runs a part of this test",
	"make test-dist":                       "it builds the packages for every system",
	"go install ./cmd/longrein":            `the tests have built the program already; "make test-dist" installs it this way`,
	"sudo apt remove longrein":             "it needs root, and changes the machine",
}

// scenes give a page's reader what the page takes for granted, and check what its examples did.
var scenes = map[string]func(*reader){
	"README.md": func(r *reader) {
		r.withTests()
		r.withCodex().Otherwise("@patch fix.txt mended")
		r.fill["go run ./cmd/longrein"], r.fill["npm test"] = "longrein", "grep mended fix.txt"
		r.fill["npm ci"] = "sh install.sh"
		r.after("echo hello", func(out string) { r.equal("the first task's output", out, "hello\ndone") })
		r.after("diff --branch", func(out string) { r.contains(out, "+mended") })
		r.after("merge fix", func(string) { r.equal("what landed", r.shell("git show HEAD:fix.txt"), "mended") })
		r.after("setsid sleep 300", func(id string) {
			r.fill["e4feef4a"] = id
			testkit.Until(r, "both sleep", func() bool { return strings.Count(fmt.Sprint(r.work()), ":sleep 300") == 2 })
		})
	},

	"docs/day.md": func(r *reader) {
		r.withTests()
		r.withCodex().Otherwise("@patch fix.txt mended")
		r.fill["npm ci"], r.fill["npm test"] = "sh install.sh", "grep -r . .env deps fix.txt"
		r.before("--name cache", func() {
			r.reaches("upload", api.Completed)
			r.model.Otherwise(script("@ask Where should the cache live?", "@drip Writing"))
		})
		r.before("show cache", func() {
			r.until("cache", "it asks", func(t api.Task) bool { return t.Question != nil })
			r.says("cache", "Writing")
		})
		r.after("show cache", func(out string) { r.contains(out, "Where should the cache live?") })
		r.after("transcript", func(out string) { r.contains(out, "sh install.sh", "fix.txt") })
		r.after("merge upload", func(string) { r.equal("what landed", r.shell("git show HEAD:fix.txt"), "mended") })
		r.after("cancel cache", func(out string) { r.contains(out, "cancelled", "confirmed") })
		r.after("discard", func(string) { r.assertNoWorktree() })
		r.after("routine list", func(out string) { r.contains(out, "deps", "active") })
	},

	"docs/bulk.md": func(r *reader) {
		p := r.withProviders()
		r.withFiles()
		_, blocks := readPage(r.TB, "docs/bulk.md")
		testkit.WriteFile(r, r.file("tickets.csv"), blocks[0].text)
		testkit.WriteFile(r, r.file("label.json"), blocks[1].text)
		for words, label := range map[string]string{"export": "bug", "colleague": "question", "charged": "billing"} {
			p.Knows(words, fmt.Sprintf(`{"label": %q}`, label))
		}
		r.after("--sample", func(out string) { r.contains(out, "0041,The export stops half-way,bug,completed") })
		r.after("--dry-run", func(out string) { r.contains(out, "1 row, at no further cost", "for 2 calls") })
		r.before("wait tickets", func() { p.End(r.awaitBatch(p, 0).ID, testkit.BatchAnswered) })
		r.after("wait tickets", func(string) { r.equal("the file", r.read("labelled.csv"), r.run("results", "tickets")+"\n") })
	},

	"docs/carbon.md": func(r *reader) {
		curve := []int{
			226, 225, 225, 225, 221, 218, 214, 206, 199, 199, 195, 195, 199, 199, 184, 165, 154, 142, 135, 116, 112, 109, 109, 101,
			101, 98, 98, 98, 98, 98, 98, 98, 98, 98, 101, 105, 109, 109, 101, 90, 86, 86, 82, 79, 79, 79, 76, 76,
		}
		r.withCurve(func(at time.Time) int {
			slot := at.Sub(time.Now().Truncate(30*time.Minute)) / (30 * time.Minute)
			return curve[min(max(int(slot), 0), len(curve)-1)]
		})
		r.before("forecast", func() { // The feed and the chart must agree on which half hour it is.
			testkit.Until(r, "this half hour is not about to end", func() bool {
				return time.Until(time.Now().Truncate(30*time.Minute).Add(30*time.Minute)) > 20*time.Second
			})
		})
		r.withProviders()
		r.secrets["grid.entsoe.api_key"] = "dummy"
	},

	"docs/agents.md": func(r *reader) {
		r.repository()
		r.withCodex().Otherwise(script("@patch fix.txt mended", "@drip Testing"))
		r.before("steer", func() {
			r.says("fix", "Testing")
			r.model.Otherwise("@drip Going on") // The interrupt could cut a second patch short, and leave the file empty.
		})
		r.after("diff", func(out string) { r.contains(out, "+mended") })
		r.after("transcript", func(out string) { r.contains(out, "fix.txt") })
		r.before("--continue", func() { r.model.Otherwise("@recall") })
		r.after("--continue", func(string) { r.says(r.newest().ID, "Fix the flaky upload test") })
	},

	"docs/context.md": func(r *reader) {
		r.inClone()
		r.withCodex()
		r.fill["https://go.dev"] = r.withSite(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, "<html><body><p>Run <code>gofmt</code> on it.</p></body></html>")
		})
		r.after("ingest --wait", func(out string) { r.contains(out, "Run `gofmt` on it.") })
		providers := r.withProviders()
		r.after("brief --from", func(out string) { r.contains(out, "confirmed_at") })
		r.after("prompt --wait", func(string) { r.contains(providers.Requests("stream")[0].Prompt, "confirmed_at") })
		r.after("--brief-id", func(string) {
			r.reaches(r.newest().ID, api.Completed)
			r.contains(r.model.Requests()[0].Body, "Research brief", "Add a test for each promise")
		})
	},

	"docs/daemon.md": func(r *reader) {
		r.secrets["database_url"] = testkit.Postgres(r.TB)
		r.Cleanup(func() { r.run("daemon", "stop") }) // before its database is dropped
		r.run("list")
		r.after("daemon restart", func(string) { r.contains(r.run("daemon", "status"), "PostgreSQL") })
	},

	"docs/dashboard.md": func(r *reader) { r.fill["8484"] = "0" },

	"docs/deferring.md": func(r *reader) {
		r.inClone()
		r.withGrid(5)
		r.env["TZ"] = "Europe/London"
		r.withOnlyAKeyToSet()
		testkit.WriteFile(r, r.file("notes.md"), "Summarise these notes.")
		r.after("--wait", func(out string) { r.equal("the answer", out, "ok") })
		r.after("--each", func(string) { r.reaches(r.newest().ID, api.Submitted) })
	},

	"docs/hosts.md": func(r *reader) {
		r.withCodex()
		r.after("doctor", func(out string) { r.contains(out, "runs "+binary) })
	},

	"docs/http.md": func(r *reader) {
		r.after("curl", func(out string) { r.reaches(decode[wire.TaskReply](r, out).Task.ID, api.Completed) })
	},

	"docs/install.md": func(r *reader) {
		r.repository()
		testkit.WriteFile(r, r.root+"/bin/systemctl", "#!/bin/sh\n") // The machine's own service manager is never reached.
		r.fill["HOST"] = "cursor"
		r.shell("longrein setup cursor; longrein daemon install; longrein list")
		r.after("rm -r", func(string) {
			r.equal("what is left of longrein", r.shell("cd; find . -name '*longrein*'; grep -l longrein .cursor/mcp.json || true"), "")
		})
	},

	"docs/jobs.md": func(r *reader) {
		r.repository()
		r.withCodex().Otherwise("@patch fix.txt mended")
		_, blocks := readPage(r.TB, "docs/jobs.md")
		for file, start := range map[string]string{"ship.sh": "longrein codex", "pair.json": "{"} {
			i := slices.IndexFunc(blocks, func(b fenced) bool { return b.language == "text" && strings.HasPrefix(b.text, start) })
			testkit.WriteFile(r, r.file(file), blocks[i].text)
		}
		r.shell(`printf '#!/bin/sh\ngrep mended fix.txt\n' > test.sh; chmod +x test.sh; git add test.sh; ` + git + ` commit -qm tests`)
		r.before("--name test", func() {
			r.reaches("fix", api.Completed)
			r.model.Otherwise("@say Fine.")
		})
		r.before("--name ship", func() { r.shell("git merge -q longrein/" + r.show("fix").ShortID) })
		r.after("wait review", func(string) { r.equal("the tests' output", r.run("logs", "test"), "mended") })
		r.after("show ship", func(out string) {
			r.contains(out, "3 children: 3 completed", "(fix) completed", "└─ "+r.show("review").ShortID)
		})
		r.after("cancel ship", func(string) { r.equal("live tasks", r.run("list", "-q", "--status", "live"), "") })
		r.after("wc -w", func(out string) { r.equal("the count", out, "3") })
		r.after("wait pair", func(string) { r.equal("the second's output", r.run("logs", "second"), "hello") })
	},

	"docs/mcp.md": func(r *reader) {
		r.serve()
		r.withClaude()
		r.fill["https://tasks.example.com"], r.env[wire.EnvAPIKey] = r.url, r.run("key", "create", "member")
		r.after("claude mcp add", func(string) { r.contains(r.shell("claude mcp list"), "longrein: "+r.url, "Connected") })
	},

	"docs/notices.md": func(r *reader) {
		url, got := newTarget(r, nil)
		r.fill["https://ntfy.example.com"], r.fill["https://hooks.slack.com"] = url, url
		testkit.WriteFile(r, r.root+"/bin/notify-send", "#!/bin/sh\necho \"$2\" > shown\n")
		r.after("notify test", func(string) {
			r.equal("the requests", len(got), 2)
			r.contains(r.read("shown"), "This is a test")
		})
	},

	"docs/routines.md": func(r *reader) {
		r.repository()
		r.env["TZ"] = "Europe/London"
		r.withCodex().Otherwise("@say Triaged.")
		r.after("routine run", func(out string) { r.equal("the run's output", out, "Triaged.") })
		r.after("routine list", func(out string) { r.contains(out, "triage", "active", "completed") })
	},

	"docs/server.md": func(r *reader) {
		elsewhere := func() { r.user = newUser(r.TB, "") }
		r.withOnlyAKeyToSet()
		r.certify()
		r.fill[" :7420"] = " 127.0.0.1:0"
		r.after("key create", func(key string) { r.fill["lr_…"] = key })
		r.before("export", func() {
			r.fill["https://tasks.example.com:7420"] = r.url
			authority := r.file("cert.pem")
			elsewhere()
			r.env["SSL_CERT_FILE"] = authority
		})
		r.after("prompt --wait", func(out string) { r.equal("the answer", out, "ok") })
		r.before("database_url", func() {
			r.secrets["database_url"] = testkit.Postgres(r.TB)
			elsewhere()
		})
		r.before("restore", func() {
			project := r.project
			elsewhere()
			r.project = project
		})
		r.after("restore", func(string) { r.contains(r.run("credits", "show", "research"), "$25.00") })
	},

	"docs/sources.md": func(r *reader) {
		testkit.WriteFile(r, r.file("README.md"), "# Tides")
		r.after("ingest", func(out string) { r.equal("the text", out, "# Tides") })
	},

	"docs/stopping.md": func(r *reader) {
		r.after("show", func(out string) { r.contains(out, "cancelled", "confirmed") })
	},

	"docs/tasks.md": func(r *reader) {
		r.after("logs", func(out string) { r.equal("the output", out, "1\n2\n3") })
	},

	"docs/worktrees.md": func(r *reader) {
		r.withTests()
		r.withCodex().Otherwise("@patch fix.txt first")
		r.fill["npm ci"], r.fill["npm test"] = "sh install.sh", "sh test.sh"
		r.after("diff --branch", func(out string) { r.contains(out, "+first", "b/mended") })
		r.before("review", func() { r.model.Otherwise("@say Fine.") })
		r.after("merge fix", func(string) {
			r.equal("what landed", r.shell("git diff --name-only HEAD~1"), "fix.txt\nmended")
			r.model.Otherwise("@patch retries.txt three")
		})
		r.after("diff --stat", func(out string) { r.contains(out, "(winner)", "passed", "+1 -0") })
		r.after("discard", func(string) { r.assertNoWorktree() })
	},
}

func TestDocsExamplesRun(t *testing.T) {
	t.Parallel()
	var all strings.Builder
	for _, page := range writtenPages() {
		_, blocks := readPage(t, page)
		fmt.Fprint(&all, blocks)
		if scenes[page] == nil && !slices.ContainsFunc(blocks, func(b fenced) bool { return b.language != "text" }) {
			continue
		}
		t.Run(strings.TrimPrefix(page, "docs/"), func(t *testing.T) {
			t.Parallel()
			r := newReader(t)
			if scene := scenes[page]; scene != nil {
				scene(r)
			}
			r.follow(blocks)
		})
	}
	for line := range notRun {
		if !strings.Contains(all.String(), line) {
			t.Errorf("no page has %q any more", line)
		}
		for _, targets := range matches(`^make ([a-z -]+)`, line) {
			for target := range strings.FieldsSeq(targets) {
				if !strings.Contains(testkit.ReadFile(checkout+"Makefile"), "\n"+target+":") {
					t.Errorf("the Makefile has no target %s", target)
				}
			}
		}
	}
}

func TestDocsInTheWelcomeRun(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	examples, wants := matches(`(?m)^  (longrein .*)$`, u.run()), []string{"hello\ndone", "cancelled", "scheduled"}
	if len(examples) != len(wants) {
		t.Fatalf("the examples are %q", examples)
	}
	for i, example := range examples {
		u.contains(u.shell(example), wants[i])
	}
}

func (u *user) withCodex() *testkit.CodexModel {
	u.model = testkit.NewCodexModel(u)
	u.rig.InstallCodex(u.model.URL)
	return u.model
}

// inClone moves the user to ~/longrein, a repository that has the docs.
func (u *user) inClone() {
	u.project = u.home + "/longrein"
	for _, page := range writtenPages() {
		testkit.WriteFile(u, u.file(page), testkit.ReadFile(checkout+page))
	}
	u.repository()
}

// withOnlyAKeyToSet serves Anthropic's API to the key that the reader will type.
func (r *reader) withOnlyAKeyToSet() {
	providers := testkit.NewProviders(r)
	providers.AcceptOnly(testkit.ProviderKey)
	r.env["LONGREIN_ANTHROPIC_BASE_URL"], r.secrets["anthropic.api_key"] = providers.URL("anthropic"), testkit.ProviderKey
}
