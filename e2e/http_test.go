//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/install/launch"
	"github.com/longrein/longrein/internal/testkit"
)

// curl sends a request as typed. The daemon must be running.
func (u *user) curl(request, body string, headers ...string) *http.Response {
	method, path, _ := strings.Cut(request, " ")
	req := testkit.Must(http.NewRequestWithContext(u.Context(), method, "http://localhost"+path, strings.NewReader(body)))
	req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	resp := testkit.Must(launch.NewTransport(home.Dir(u.lrHome)).Passive().RoundTrip(req))
	u.Cleanup(func() { _ = resp.Body.Close() })
	return resp
}

func (u *user) answers(status int, request, body string) string {
	u.Helper()
	resp := u.curl(request, body) //nolint:bodyclose // curl closes it.
	text := string(testkit.Must(io.ReadAll(resp.Body)))
	if resp.StatusCode != status {
		u.Errorf("%s %.200s: %d %.500s, want %d", request, body, resp.StatusCode, text, status)
	}
	return text
}

func TestHTTPLifecycle(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.env["DAEMON_ONLY_KEY"], u.env["TZ"] = "secret", "Asia/Tokyo"
	u.run("list")
	u.contains(u.answers(200, "GET /healthz", ""), `"ok"`)
	body := `{"kind": "command", "input": {"argv": ["sh", "-c", "echo é$DAEMON_ONLY_KEY$HOME"], "cwd": "/"}, "idempotency_key": "k", "run_at": "2099-01-01T01:00:00+01:00"}`
	u.contains(u.answers(200, "POST /api/tasks/plan", body), `"scheduled_for":"2099-01-01T00:00:00Z"`)
	u.equal("tasks after a plan", u.answers(200, "GET /api/tasks", ""), `{"tasks":[],"next_cursor":null}`+"\n")

	created := u.answers(201, "POST /api/tasks", body)
	task := decode[struct{ Task args }](t, created).Task
	for _, null := range []string{"activity", "deadline", "started_at", "finished_at", "result", "error", "stop"} {
		if value, ok := task[null]; !ok || value != nil {
			t.Errorf("%s = %v, want it present and null", null, value)
		}
	}
	id := task["short_id"].(string)
	u.lacks(created, "+09:00")
	u.equal("what --json prints", u.exits(0, "show", "--json", id).stdout, created)
	u.equal("a replay", u.answers(200, "POST /api/tasks", body), created)
	u.contains(u.answers(409, "POST /api/tasks", strings.Replace(body, "echo", "printf", 1)), `"conflict"`, "idempotency_key")
	u.contains(u.answers(409, "POST /api/tasks/"+id+"/retry", ""), "scheduled", "expedite")
	u.contains(u.answers(200, "POST /api/tasks/wait", `{"ids": ["`+id+`"], "timeout_s": 0}`), `"timed_out":true`)
	u.answers(200, "POST /api/tasks/"+id+"/reschedule", `{"run_at": "2098-01-01T00:00:00Z"}`)
	u.answers(200, "POST /api/tasks/"+strings.ToUpper(task["id"].(string))+"/expedite", "{}")
	u.contains(u.answers(200, "POST /api/tasks/wait", `{"ids": ["`+id+`"]}`), `"completed"`, `"exit_code":0`)
	u.contains(u.answers(200, "GET /api/tasks/"+id+"/output?limit=1", ""), `"text":"é","next_offset":2`)
	u.equal("output with no env sent", u.run("logs", id), "é"+u.home)
	u.contains(u.answers(200, "POST /api/tasks/"+id+"/cancel", ""), `"outcome":"not_cancellable"`)
	u.equal("a bulk cancel", u.answers(200, "POST /api/tasks/cancel", `{"all": true}`), `{"cancelled":0,"still_live":0}`+"\n")
}

func TestHTTPRefusalsNameTheFieldAndChangeNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh("true", "--at", "1h")
	before := u.run("list", "--json")
	submit := func(input, more string) string { return `{"kind": "command", "input": {` + input + `}` + more + `}` }
	const fine = `"argv": ["true"], "cwd": "/"`
	for _, test := range [][3]string{ // the request, its body, and the field at fault
		{"POST /api/tasks", submit(fine, `, "priority": 1`), "priority"},
		{"POST /api/tasks", submit(fine+`, "shell": true`, ""), "input.shell"},
		{"POST /api/tasks", submit(`"argv": "true", "cwd": "/"`, ""), "input.argv"},
		{"POST /api/tasks", submit(`"argv": [], "cwd": "/"`, ""), "input.argv"},
		{"POST /api/tasks", submit(`"argv": ["no-such-program"], "cwd": "/"`, ""), "input.argv[0]"},
		{"POST /api/tasks", submit(`"argv": ["true", "a\u0000"], "cwd": "/"`, ""), "input.argv[1]"},
		{"POST /api/tasks", submit(`"argv": ["true"]`, ""), "input.cwd"},
		{"POST /api/tasks", submit(`"argv": ["true"], "cwd": "relative"`, ""), "input.cwd"},
		{"POST /api/tasks", submit(`"argv": ["true"], "cwd": "/no/such"`, ""), "input.cwd"},
		{"POST /api/tasks", submit(fine, `, "run_at": "tomorrow"`), "run_at"},
		{"POST /api/tasks", submit(fine, `, "run_at": "9999-12-31T23:59:59-10:00"`), "run_at"},
		{"POST /api/tasks", submit(fine, `, "deadline": "2001-01-01T00:00:00Z"`), "deadline"},
		{"POST /api/tasks", submit(fine, `, "timeout_s": -1`), "timeout_s"},
		{"POST /api/tasks", submit(fine, `, "env": {"A=B": "hunter22"}`), "env"},
		{"POST /api/tasks", submit(fine, `, "env": ["KEY=hunter22"]`), "env"},
		{"POST /api/tasks", submit(fine, `, "origin": {"project": "\u0000"}`), "origin.project"},
		{"POST /api/tasks", `{"kind": "comand", "input": {}}`, "kind"},
		{"POST /api/tasks", `{"kind": "command"}`, "input"},
		{"POST /api/tasks", `{"kind": "command", "input": 5}`, "input"},
		{"POST /api/tasks", `{"env": {"KEY": "hunter22"`, "body"},
		{"POST /api/tasks", ``, "body"},
		{"POST /api/tasks/cancel", `{}`, "all"},
		{"POST /api/tasks/cancel", `{"all": false}`, "all"},
		{"POST /api/tasks/cancel", `{"status": "failed"}`, "status"},
		{"POST /api/tasks/cancel", `{"all": true, "knd": "codex"}`, "knd"},
		{"POST /api/tasks/" + id + "/cancel", `{"force": true}`, "force"},
		{"POST /api/tasks/" + id + "/interrupt", ``, "id"},
		{"POST /api/tasks/" + id + "/reschedule", `{}`, "run_at"},
		{"POST /api/tasks/wait", `{"ids": []}`, "ids"},
		{"GET /api/tasks?state=running", ``, "state"},
		{"GET /api/tasks?status=done", ``, "status"},
		{"GET /api/tasks?limit=0", ``, "limit"},
		{"GET /api/tasks?cursor=x", ``, "cursor"},
		{"GET /api/tasks/" + id + "/output?offset=-1", ``, "offset"},
		{"GET /api/stats?since=9999-12-31T23:59:59-10:00", ``, "since"},
	} {
		text := u.answers(400, test[0], test[1])
		if refusal := decode[api.Error](t, text); refusal.Code != api.CodeInvalid || len(refusal.Issues) == 0 || refusal.Issues[0].Path != test[2] {
			t.Errorf("%s %s: %s, want an issue at %s", test[0], test[1], text, test[2])
		}
		u.lacks(text, "hunter22")
	}
	full := u.show(id).ID
	for _, name := range []string{"00000000", id[:7], id + "-", strings.ReplaceAll(full, "-", ""), id + "-0000-0000-0000-000000000000", "%00", "%25"} {
		u.contains(u.answers(404, "POST /api/tasks/"+name+"/cancel", ""), `"code":"not_found"`, `"retryable":false`)
	}
	u.contains(u.answers(404, "DELETE /api/tasks/"+id, ""), "/openapi.json")
	u.equal("the tasks", u.run("list", "--json"), before)
}

func TestOversizedBodyIsRefusedUnread(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.run("list")
	conn := testkit.Must(home.Dir(u.lrHome).Dial(t.Context()))
	defer conn.Close()
	_, _ = fmt.Fprint(conn, "POST /api/tasks HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000000\r\n\r\n{")
	resp := testkit.Must(http.ReadResponse(bufio.NewReader(conn), nil)) //nolint:bodyclose // Its connection is closed.
	u.equal("status", resp.StatusCode, 413)
}

func TestEventStreamResumes(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		u.sh("true", "--wait")
		fromNow := bufio.NewReader(u.curl("GET /api/events", "").Body) //nolint:bodyclose // curl closes it.
		id := u.sh("true", "--at", "1h")
		var text string
		for range 4 {
			text += testkit.Must(fromNow.ReadString('\n'))
		}
		u.contains(text, "id: 3\n\nid: 4\ndata: {", `"task_id":"`+id, `"by":"local"`)

		u.run("cancel", id)
		u.crash()
		u.run("list")
		var seen []string
		for event, err := range u.client.Follow(t.Context(), 4) {
			seen = append(seen, fmt.Sprint(event.ID, " ", event.Type, " ", event.Status, " ", err))
			if len(seen) == 2 {
				break
			}
		}
		u.equal("what was missed", seen, []string{"5 status cancelled <nil>", "6 stop_confirmed cancelled <nil>"})
		ahead := bufio.NewReader(u.curl("GET /api/events", "", "Last-Event-ID", "99").Body) //nolint:bodyclose // curl closes it.
		u.equal("where a client that is ahead resumes", testkit.Must(ahead.ReadString('\n')), "id: 6\n")
	})
}

func TestOpenAPIDocumentMatchesItsSnapshot(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.run("list")
	snapshot(t, "testdata/openapi.json", decode[any](t, u.answers(200, "GET /openapi.json", "")))
}
