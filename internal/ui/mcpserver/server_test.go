package mcpserver_test

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/inprocess"
	"github.com/longrein/longrein/internal/testkit/toy"
	"github.com/longrein/longrein/internal/ui/mcpserver"
	"github.com/longrein/longrein/internal/ui/view"
)

type args = map[string]any

// host is the SDK's client, on the standard input and output of a server.
type host struct {
	*mcp.ClientSession

	t *testing.T
}

func connect(t *testing.T, d *inprocess.Daemon, toolsets ...string) host {
	t.Helper()
	asModel := testkit.Must(client.New(client.Options{Transport: d.Socket, AsModel: true}))
	server := testkit.Must(mcpserver.New(mcpserver.Options{Client: asModel, Toolsets: toolsets, CheckPath: func(_, _ string) error { return nil }}))
	stdin, toServer := io.Pipe()
	fromServer, stdout := io.Pipe()
	served := make(chan error, 1)
	go func() { served <- server.ServeStdio(t.Context(), stdin, stdout) }()
	session := testkit.Must(mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.IOTransport{Reader: fromServer, Writer: toServer}, nil))
	t.Cleanup(func() {
		_ = session.Close()
		_ = testkit.Receive(t, "the server to end", served)
		server.Close()
	})
	return host{session, t}
}

// call decodes a tool's reply, which must be an error just if T is [api.Error].
func call[T any](h host, tool string, arguments args) (reply T) {
	h.t.Helper()
	result := testkit.Must(h.CallTool(h.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: arguments}))
	text := result.Content[0].(*mcp.TextContent).Text
	_, wantError := any(reply).(api.Error)
	if err := json.Unmarshal([]byte(text), &reply); err != nil || result.IsError != wantError {
		h.t.Fatalf("%s %v gave %.500s", tool, arguments, text)
	}
	if hasStructure := result.StructuredContent != nil; hasStructure == wantError {
		h.t.Errorf("%s: only a success has structured content, but got %v", tool, result.StructuredContent)
	}
	return reply
}

func TestToolsetsNarrowTheTools(t *testing.T) {
	t.Parallel()
	tools := testkit.Must(connect(t, inprocess.Start(t), "context").ListTools(t.Context(), nil)).Tools
	if len(tools) != 1 || tools[0].Name != "context" {
		t.Errorf("got %d tools, want only context", len(tools))
	}
	if _, err := mcpserver.New(mcpserver.Options{Toolsets: []string{"toys"}}); err == nil || !strings.Contains(err.Error(), "tasks") {
		t.Errorf("an unknown toolset gave %v, want an error that names the real ones", err)
	}
}

func TestBadArgumentsAreResultsThatNameTheCause(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	session, done := connect(t, d).ClientSession, d.Finish(toy.Input{Word: "done"}).ShortID
	tests := []struct {
		name, tool string
		arguments  args
		code       api.Code
		cause      string
	}{
		{"missing", "cancel_task", nil, api.CodeInvalid, "task_id"},
		{"misspelt", "check_queue_status", args{"limt": 1}, api.CodeInvalid, "limit"},
		{"wrong type", "check_queue_status", args{"limit": "many"}, api.CodeInvalid, "must be a number"},
		{"not a choice", "cancel_all", args{"status": "failed"}, api.CodeInvalid, "scheduled, queued"},
		{"unknown kind in a list", "check_queue_status", args{"kind": "yoyo"}, api.CodeInvalid, "prompt, sources, toy"},
		{"unknown kind in a cancel", "cancel_all", args{"kind": "yoyo"}, api.CodeInvalid, "prompt, sources, toy"},
		{"unknown task", "cancel_task", args{"task_id": "00000000"}, api.CodeNotFound, "00000000"},
		{"a cap on what costs nothing", "context", args{"action": "ingest", "max_cost_usd": 1}, api.CodeInvalid, "unknown parameter"},
		{"a brief's field in a routine", "context", args{"action": "ingest", "url": "http://127.0.0.1:1/", "every": "1h", "collection": "c"}, api.CodeInvalid, "collection"},
		{"wrong status", "retry_task", args{"task_id": done}, api.CodeConflict, "only a failed task"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			if got := call[api.Error](host{session, t}, tt.tool, tt.arguments); got.Code != tt.code || !strings.Contains(got.Message, tt.cause) {
				t.Errorf("got %+v, want %s and %q", got, tt.code, tt.cause)
			}
		})
	}
}

func TestListTakesLooseArgumentsAndHasPages(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	h := connect(t, d)
	older, newer := d.Finish(toy.Input{Word: "older"}), d.Finish(toy.Input{Word: "newer"})
	var cursor string
	for _, want := range []string{newer.ShortID, older.ShortID} {
		page := call[struct {
			Tasks  []view.Task `json:"tasks"`
			Cursor string      `json:"next_cursor"`
		}](h, "check_queue_status", args{"limit": "1", "kind": " Toy ", "cursor": cursor})
		if len(page.Tasks) != 1 || page.Tasks[0].ID != want {
			t.Fatalf("got %+v, want only %s", page.Tasks, want)
		}
		cursor = page.Cursor
	}
}

func TestViewSaysWhatATaskWaitsOnAndAllows(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	h := connect(t, d)
	running := d.Hold("first")
	task := args{"task_id": d.Submit(toy.Name, toy.Input{Word: "second"}, time.Hour).ID}
	check := func(tool string, reason api.WaitReason, actions ...api.Action) {
		t.Helper()
		got := call[view.Task](h, tool, task)
		if got.WaitingOn == nil || got.WaitingOn.Reason != reason || !slices.Equal(got.AllowedActions, actions) {
			t.Errorf("%s gave %+v and %v, want %s and %v", tool, got.WaitingOn, got.AllowedActions, reason, actions)
		}
	}
	check("check_queue_status", api.WaitingOnTime, api.ActionCancel, api.ActionExpedite, api.ActionReschedule)
	check("expedite_task", api.WaitingOnSlot, api.ActionCancel, api.ActionReschedule)

	stopped := call[view.Task](h, "cancel_task", args{"task_id": running.ShortID})
	if stopped.Stop.ConfirmedAt == nil || stopped.WaitingOn != nil || stopped.AllowedActions != nil || !strings.Contains(stopped.Output, "I say first") {
		t.Errorf("got %+v, want a confirmed stop with its output, no wait and no action", stopped)
	}
}

func TestRetryKeepsTheEarlierOutput(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	h, id := connect(t, d), d.Finish(toy.Input{Word: "again", Fail: true}).ID
	call[view.Task](h, "retry_task", args{"task_id": id})
	got := call[mcpserver.Listing](h, "codex_wait", args{"ids": []string{id}}).Tasks[0]
	if got.Status != api.Completed || strings.Count(got.Output, "I say again") != 2 {
		t.Errorf("got %+v, want it completed, with the output of both attempts", got)
	}
}

func TestModelMayStopACommandButNotStartIt(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	h := connect(t, d)
	task := args{"task_id": d.Submit(api.KindCommand, api.CommandInput{Argv: []string{"/bin/sh"}, Cwd: "/"}, time.Hour).ID}
	if got := call[view.Task](h, "check_queue_status", task).AllowedActions; !slices.Equal(got, []api.Action{api.ActionCancel}) {
		t.Errorf("it is offered %v, want only cancel", got)
	}
	if got := call[api.Error](h, "expedite_task", task); got.Code != api.CodeForbidden {
		t.Errorf("expedite gave %+v", got)
	}
	if got := call[view.Task](h, "cancel_task", task); got.Outcome != api.OutcomeCancelled {
		t.Errorf("cancel gave %+v", got)
	}
}

func TestLongOutputIsCutAndCanBeReadWhole(t *testing.T) {
	t.Parallel()
	d := inprocess.Start(t)
	word := strings.Repeat("a line\n", 5000)
	h, id := connect(t, d), d.Finish(toy.Input{Word: word}).ID
	if got := call[json.RawMessage](h, "check_queue_status", args{"task_id": id}); len(got) > 10000 || !strings.Contains(string(got), `"note"`) {
		t.Errorf("the reply has %d bytes, want at most 10,000 and a note", len(got))
	}
	if got := call[view.Task](h, "check_queue_status", args{"task_id": id, "full": true}).Output; !strings.HasPrefix(got, "I say "+word) {
		t.Errorf("the full output has %d bytes, want over %d", len(got), len(word))
	}
}

func TestADryRunSaysWhatWasGuessedOfAFile(t *testing.T) {
	t.Parallel()
	rows := filepath.Join(t.TempDir(), "rows.csv")
	if err := os.WriteFile(rows, []byte("dish\ncaf\xe9 cr\xe8me\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	got := call[mcpserver.Started](connect(t, inprocess.Start(t)), "schedule_task", args{
		"prompt": "{{dish}}", "deadline": "1h", "provider": "ollama", "model": "any", "rows_path": rows, "dry_run": true,
	})
	if !strings.Contains(got.Note, "is not UTF-8") {
		t.Errorf("the note is %q", got.Note)
	}
}

func TestARoutineStartsOnTheClockOfItsZone(t *testing.T) {
	t.Parallel()
	got := call[mcpserver.Started](connect(t, inprocess.Start(t)), "schedule_task", args{
		"prompt": "When?", "provider": "ollama", "model": "any", "deadline": "30m", "every": "0 * * * *", "tz": "Asia/Tokyo",
		"run_at": time.Now().AddDate(0, 0, 3).Format(time.DateOnly) + " 07:30",
	})
	if first := got.Routine.Next[0]; !strings.HasSuffix(first, "T08:00:00+09:00") {
		t.Errorf("it first runs at %s", first)
	}
}
