package httpapi_test

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/inprocess"
	"github.com/longrein/longrein/internal/testkit/toy"
	"github.com/longrein/longrein/internal/wire"
)

// caller sends plain HTTP, as a program with no client of ours would.
type caller struct {
	t         *testing.T
	transport http.RoundTripper
	base      string
	headers   []string // each as "Name: value"
}

func onSocket(t *testing.T, d *inprocess.Daemon, headers ...string) caller {
	t.Helper()
	return caller{t, d.Socket, "http://longrein", headers}
}

func overTCP(t *testing.T, d *inprocess.Daemon, headers ...string) caller {
	t.Helper()
	return caller{t, &http.Transport{DisableKeepAlives: true}, d.URL, headers}
}

func newKey(t *testing.T, d *inprocess.Daemon, account string) string {
	t.Helper()
	return testkit.Must(d.Client.CreateKey(t.Context(), api.KeyRequest{Account: account})).Secret
}

// open sends a request such as "GET /api/tasks".
func (c caller) open(request, body string) *http.Response {
	method, path, _ := strings.Cut(request, " ")
	req := testkit.Must(http.NewRequestWithContext(c.t.Context(), method, c.base+path, strings.NewReader(body)))
	for _, header := range c.headers {
		name, value, _ := strings.Cut(header, ": ")
		req.Header.Add(name, value)
	}
	return testkit.Must(c.transport.RoundTrip(req))
}

// expect checks a reply's status, and decodes its body.
func expect[T any](c caller, status int, request, body string) (value T) {
	c.t.Helper()
	reply := c.open(request, body)
	defer reply.Body.Close()
	data := testkit.Must(io.ReadAll(reply.Body))
	if err := json.Unmarshal(data, &value); err != nil || reply.StatusCode != status {
		c.t.Fatalf("%s gave %d, want %d: %.500s", request, reply.StatusCode, status, data)
	}
	return value
}

func TestBadRequestsAreRefusedWithTheirCause(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	done := "/api/tasks/" + d.Finish(toy.Input{Word: "done"}).ShortID
	tests := []struct {
		name, request, body string
		status              int
		code                api.Code
		cause               string
	}{
		{"unknown route", "DELETE " + done, "", 404, api.CodeNotFound, "/openapi.json"},
		{"unknown task", "GET /api/tasks/00000000", "", 404, api.CodeNotFound, "00000000"},
		{"not JSON", "POST /api/tasks", "{", 400, api.CodeInvalid, "body"},
		{"missing field", "POST /api/tasks", `{"input": {}}`, 400, api.CodeInvalid, "kind: is required"},
		{"unknown field", "POST " + done + "/cancel", `{"force": true}`, 400, api.CodeInvalid, "force: unknown field"},
		{"unknown parameter", "GET /api/tasks?colour=red", "", 400, api.CodeInvalid, "colour"},
		{"unknown kind", "POST /api/tasks", `{"kind": "yoyo", "input": {}}`, 400, api.CodeInvalid, "prompt, sources, toy"},
		{"the kind's own check", "POST /api/tasks", `{"kind": "toy", "input": {}}`, 400, api.CodeInvalid, "input.word"},
		{"control in the wrong status", "POST " + done + "/retry", "", 409, api.CodeConflict, "only a failed task"},
		{"control that the kind lacks", "POST " + done + "/steer", `{"prompt": "more"}`, 400, api.CodeInvalid, "cannot be steered"},
		{"two workspaces", "GET /api/tasks?organization_id=a&organization_id=b", "", 400, api.CodeInvalid, "one organization"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			got := expect[api.Error](onSocket(t, d), tt.status, tt.request, tt.body)
			if got.Code != tt.code || !strings.Contains(got.Message, tt.cause) {
				t.Errorf("got %+v, want %s and %q", got, tt.code, tt.cause)
			}
		})
	}
	if tasks := expect[api.ListReply](onSocket(t, d), 200, "GET /api/tasks", "").Tasks; len(tasks) != 1 {
		t.Errorf("there are %d tasks, so a refused request was stored", len(tasks))
	}
}

func TestRepeatedRequestsChangeNothing(t *testing.T) {
	t.Parallel()
	c := onSocket(t, inprocess.Start(t))
	const submission = `{"kind": "toy", "input": {"word": "once", "hold": true}, "idempotency_key": "k"}`
	id := expect[wire.TaskReply](c, 201, "POST /api/tasks", submission).Task.ID
	if again := expect[wire.TaskReply](c, 200, "POST /api/tasks", submission).Task.ID; again != id {
		t.Errorf("the repeat gave task %s, want %s", again, id)
	}
	expect[api.Error](c, 409, "POST /api/tasks", strings.Replace(submission, "once", "twice", 1))
	for _, want := range []api.Outcome{api.OutcomeCancelled, api.AlreadyCancelled} {
		if got := expect[api.StopReply](c, 200, "POST /api/tasks/"+id+"/cancel", ""); got.Outcome != want || !got.Task.Settled() {
			t.Errorf("got %+v, want %s and a confirmed stop", got, want)
		}
	}
}

func TestAllowedActionsDependOnTheCaller(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	path := "/api/tasks/" + d.Submit(api.KindCommand, api.CommandInput{Argv: []string{"/bin/sh"}, Cwd: "/"}, time.Hour).ID
	person, model := onSocket(t, d), onSocket(t, d, wire.CallerHeader+": "+wire.CallerModel)
	check := func(c caller, want ...api.Action) {
		t.Helper()
		if got := expect[wire.TaskReply](c, 200, "GET "+path, "").Task.AllowedActions; !slices.Equal(got, want) {
			t.Errorf("with the headers %q: got %v, want %v", c.headers, got, want)
		}
	}
	check(person, api.ActionCancel, api.ActionExpedite, api.ActionReschedule, api.ActionAgain)
	check(model, api.ActionCancel)
	expect[api.Error](model, 403, "POST "+path+"/expedite", "")
	expect[api.StopReply](model, 200, "POST "+path+"/cancel", "")
	check(person, api.ActionAgain)
}

func TestTCPNeedsOneGoodKey(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	key, revoked := newKey(t, d, "team"), newKey(t, d, "team")
	testkit.Must(d.Client.RevokeKey(t.Context(), revoked))
	bearer, plain := "Authorization: Bearer "+key, "X-Api-Key: "+key
	tests := []struct {
		name, request string
		headers       []string
		status        int
	}{
		{"health needs none", "GET /healthz", nil, 200},
		{"no key", "GET /api/tasks", nil, 401},
		{"bearer", "GET /api/tasks", []string{bearer}, 200},
		{"plain header", "GET /api/tasks", []string{plain}, 200},
		{"both headers", "GET /api/tasks", []string{bearer, plain}, 401},
		{"wrong secret", "GET /api/tasks", []string{plain + "x"}, 401},
		{"revoked", "GET /api/tasks", []string{"X-Api-Key: " + revoked}, 401},
		{"another site's page", "GET /api/tasks", []string{plain, "Origin: https://other.example"}, 403},
		{"administration", "GET /api/settings", []string{plain}, 403},
		{"a right that it lacks", "GET /metrics", []string{plain}, 403},
		{"too many headers", "GET /healthz", slices.Repeat([]string{"X-Filler: 1"}, 201), 413},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			reply := expect[json.RawMessage](overTCP(t, d, tt.headers...), tt.status, tt.request, "")
			if strings.Contains(string(reply), key) {
				t.Errorf("the reply holds the key: %s", reply)
			}
		})
	}
}

func TestKeySeesOnlyItsOwnWorkspace(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	local := d.Hold("private")
	c := overTCP(t, d, "X-Api-Key: "+newKey(t, d, "team"))
	expect[api.Error](c, 404, "GET /api/tasks/"+local.ID, "")
	expect[api.Error](c, 404, "POST /api/tasks/"+local.ID+"/cancel", "")
	expect[api.CancelAllReply](c, 200, "POST /api/tasks/cancel", `{"status": "running"}`)
	if tasks := expect[api.ListReply](c, 200, "GET /api/tasks", "").Tasks; len(tasks) > 0 {
		t.Errorf("the key lists %+v", tasks)
	}
	if got := d.Get(local.ID).Status; got != api.Running {
		t.Errorf("the local account's task is %s", got)
	}
}

func TestWaitThatTimesOutLeavesTheTask(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	got := expect[api.WaitReply](onSocket(t, d), 200, "POST /api/tasks/wait", `{"timeout_s": 0.01, "ids": ["`+d.Hold("on").ID+`"]}`)
	if !got.TimedOut || got.Tasks[0].Status != api.Running {
		t.Errorf("got %+v, want a timeout and a running task", got)
	}
}

func TestEventStreamResumesInOrder(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	d.Finish(toy.Input{Word: "earlier"})
	stream := onSocket(t, d, "Last-Event-ID: 0").open("GET /api/events", "")
	defer stream.Body.Close()
	d.Finish(toy.Input{Word: "later", Fail: true})

	want := []api.Status{api.Queued, api.Running, api.Completed, api.Queued, api.Running, api.Failed}
	var got []api.Status
	for lines := bufio.NewScanner(stream.Body); len(got) < len(want) && lines.Scan(); {
		var event api.Event
		if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok && json.Unmarshal([]byte(data), &event) == nil {
			got = append(got, event.Status)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
