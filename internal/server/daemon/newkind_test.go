//go:build unix

package daemon_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/inprocess"
	"github.com/longrein/longrein/internal/testkit/toy"
	"github.com/longrein/longrein/internal/ui/cli"
	"github.com/longrein/longrein/internal/ui/web"
	"github.com/longrein/longrein/internal/wire"
)

// No front end knows the toy kind: it is one package, and one entry in the daemon's list.

func wantAll(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

func wantNone(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if strings.Contains(text, part) {
			t.Errorf("%q is in:\n%s", part, text)
		}
	}
}

// twoToys starts a daemon with one toy that runs, and one that waits for its slot.
// The test must stop both.
func twoToys(t *testing.T) (d *inprocess.Daemon, running, queued string, checkStopped func()) {
	t.Helper()
	d = inprocess.Start(t)
	running = d.Hold("marmalade").ShortID
	queued = d.Submit(toy.Name, toy.Input{Word: "later"}, 0).ShortID
	return d, running, queued, func() {
		t.Helper()
		for id, witness := range map[string]api.Witness{running: api.ByWorker, queued: api.NotStarted} {
			if got := d.Get(id); got.Status != api.Cancelled || !got.Settled() || *got.Stop.ConfirmedBy != witness {
				t.Errorf("%s is %s with the stop %+v, want it cancelled and confirmed by %s", id, got.Status, got.Stop, witness)
			}
		}
	}
}

// send returns the body of a reply that must be 200.
func send(t *testing.T, c *http.Client, method, address string, form url.Values) string {
	t.Helper()
	req := testkit.Must(http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(form.Encode())))
	if form != nil { // as the dashboard's script sends it
		req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		req.Header.Set("Longrein-Refresh", "1")
	}
	reply, err := c.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	body := string(testkit.Must(io.ReadAll(reply.Body)))
	if reply.StatusCode != http.StatusOK {
		t.Fatalf("%s %s: %s\n%s", method, address, reply.Status, body)
	}
	return body
}

func TestNewKindOnTheCommandLine(t *testing.T) {
	d, running, queued, checkStopped := twoToys(t)
	t.Setenv("HOME", t.TempDir())
	t.Setenv("LONGREIN_HOME", string(d.Home))
	for _, name := range []string{wire.EnvURL, wire.EnvOrganization, wire.EnvInsideTask} {
		t.Setenv(name, "")
	}
	run := func(args ...string) string {
		t.Helper()
		var stdout, stderr strings.Builder
		if code := cli.Main(args, strings.NewReader(""), &stdout, &stderr); code != 0 {
			t.Fatalf("%v exited with %d: %s", args, code, &stderr)
		}
		return stdout.String()
	}
	wantAll(t, run("list", "--kind", "toy"), running, "Say marmalade", queued, "waiting for a free slot")
	wantAll(t, run("show", running), "toy", "Word", "marmalade")
	wantAll(t, run("show", queued), "a free slot", "cancel, reschedule")
	wantAll(t, run("logs", running), "I say marmalade")
	wantAll(t, run("__complete", "list", "--kind", ""), "toy\n", "command\n")
	wantAll(t, run("__complete", "cancel", ""), running, queued)
	wantNone(t, run("__complete", "interrupt", "")+run("__complete", "steer", ""), running, queued)
	run("cancel", "--all", "--kind", "toy")
	run("cancel", running)
	checkStopped()
}

func TestNewKindOverHTTP(t *testing.T) {
	d, running, queued, checkStopped := twoToys(t)
	call := func(method, path string) string {
		t.Helper()
		return send(t, &http.Client{Transport: d.Socket}, method, "http://longrein"+path, nil)
	}
	wantAll(t, call("GET", "/api/kinds"), `"toy"`)
	wantAll(t, call("GET", "/openapi.json"), "What to say.", "How long the word was.")
	wantAll(t, call("GET", "/api/tasks?kind=toy"), running, queued)
	wantAll(t, call("GET", "/api/tasks/"+running), `"word":"marmalade"`, `"allowed_actions":["cancel","again"]`, `"waiting_on":null`)
	call("POST", "/api/tasks/"+queued+"/cancel")
	call("POST", "/api/tasks/"+running+"/cancel")
	checkStopped()
}

func TestNewKindOverMCP(t *testing.T) {
	d, running, queued, checkStopped := twoToys(t)
	transport := &mcp.StreamableClientTransport{Endpoint: "http://longrein/mcp", HTTPClient: &http.Client{Transport: d.Socket}}
	session := testkit.Must(mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil))
	defer session.Close()
	call := func(tool, name, value string) string {
		result := testkit.Must(session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: map[string]string{name: value}}))
		return result.Content[0].(*mcp.TextContent).Text
	}
	wantAll(t, call("check_queue_status", "kind", "toy"), running, queued, `"waiting_on":{"reason":"slot"}`)
	wantAll(t, call("check_queue_status", "task_id", running), `"kind":"toy"`, "I say marmalade", `"allowed_actions":["cancel"]`)
	wantAll(t, call("cancel_all", "kind", "toy"), `"cancelled":1`)
	wantAll(t, call("cancel_task", "task_id", running), `"outcome":"cancelled"`)
	checkStopped()
}

// openDashboard signs a browser in. It returns a function that gets a page or, given a form, posts that.
func openDashboard(t *testing.T, d *inprocess.Daemon) func(path string, form url.Values) string {
	t.Helper()
	server := httptest.NewUnstartedServer(nil)
	dashboard := web.ForLoopback(server.Listener.Addr().String(), d.Socket, "", nil)
	server.Config.Handler = dashboard
	server.Start()
	t.Cleanup(server.Close)
	browser := server.Client()
	browser.Jar = testkit.Must(cookiejar.New(nil))
	var pass string
	browser.CheckRedirect = func(to *http.Request, _ []*http.Request) error {
		pass = to.URL.RawQuery
		return nil
	}
	send(t, browser, "GET", dashboard.NewLink(), nil)
	workspace := testkit.Must(d.Client.Me(t.Context())).Workspace.ID
	return func(path string, form url.Values) string {
		t.Helper()
		path, query, _ := strings.Cut(path, "?")
		method := "GET"
		if form != nil {
			method = "POST"
		}
		return send(t, browser, method, server.URL+"/w/"+workspace+path+"?"+pass+"&"+query, form)
	}
}

func TestNewKindOnTheDashboard(t *testing.T) {
	d, running, queued, checkStopped := twoToys(t)
	open := openDashboard(t, d)
	wantAll(t, open("/?kind=toy", nil), running, queued, "Waiting for a free slot", `<option value="toy" selected`)
	page := open("/tasks/"+running, nil)
	wantAll(t, page, "<dt>Word</dt><dd>marmalade</dd>", "I say marmalade", `id="cancel"`)
	wantNone(t, page, `id="interrupt"`, `id="steer-form"`, `id="reschedule"`, "from a terminal")
	open("/tasks/"+queued+"/cancel", url.Values{})
	open("/tasks/"+running+"/cancel", url.Values{})
	checkStopped()
	wantNone(t, open("/tasks/"+running, nil), `id="cancel"`)
}

func TestDashboardSendsToTheTerminalForWhatAPageMayNotDo(t *testing.T) {
	d := inprocess.Start(t)
	open := openDashboard(t, d)
	page := open("/tasks/"+d.Finish(toy.Input{Word: "no", Fail: true}).ShortID, nil)
	wantAll(t, page, `id="retry"`)
	wantNone(t, page, "from a terminal")

	// It is never due, so this test starts no program.
	command := d.Submit(api.KindCommand, api.CommandInput{Argv: []string{"/bin/sh"}, Cwd: "/"}, time.Hour)
	page = open("/tasks/"+command.ShortID, nil)
	wantAll(t, page, "Start now from a terminal", "longrein expedite "+command.ShortID, `id="cancel"`, "Its start time")
	wantNone(t, page, `id="expedite"`, `id="reschedule"`)
}
