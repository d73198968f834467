package codex

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/memory"
)

const (
	ownThread = "own"
	secret    = "s3cr3t-value"
)

// midTurn returns a session that has asked for its turn, and sent two steers.
func midTurn(t *testing.T) (*session, *memory.Attempt) {
	a := &memory.Attempt{Env: map[string]string{"API_KEY": secret}, Steers: []api.Steer{{ID: 1}, {ID: 2}}}
	a.Record.State = json.RawMessage(`{"dir": "/project"}`)
	spec := Spec(memory.Services(kind.Services{Settings: config.New("/nowhere", func(string) string { return "" })}))
	s := newSession(nil, testkit.Must(agent.NewTurn(t.Context(), a, spec)))
	s.thread = ownThread
	s.seen.asked = true
	s.turn.NewSteers()
	return s, a
}

// Each line is a method, a space, and its parameters.
func FuzzNotifications(f *testing.F) {
	const (
		working = `item/started {"threadId":"own","item":{"type":"commandExecution","id":"c","command":"sh -lc 'echo ` + secret + `'"}}` + "\n"
		atLimit = `turn/completed {"threadId":"own","turn":{"status":"failed","error":{"codexErrorInfo":"usageLimitExceeded"}}}`
	)
	for _, seed := range []string{
		`item/completed {"threadId":"own","item":{"type":"userMessage","clientId":"longrein-prompt"}}
item/agentMessage/delta {"threadId":"own","itemId":"m","delta":"Hel"}
item/agentMessage/delta {"threadId":"sub","itemId":"n","delta":"aside"}
item/completed {"threadId":"own","item":{"type":"agentMessage","id":"m","text":"Hello"}}
item/completed {"threadId":"own","item":{"type":"userMessage","clientId":"longrein-steer-2"}}
turn/completed {"threadId":"own","turn":{"status":"completed"}}`,
		`item/completed {"threadId":"sub","item":{"type":"fileChange","status":"completed","changes":[{"path":"/project/b","kind":{"move_path":"/a"}}]}}
turn/diff/updated {"threadId":"own","diff":"+"}`,
		`error {"threadId":"own","willRetry":true,"error":{"message":"` + secret + `","codexErrorInfo":{"httpConnectionFailed":{"httpStatusCode":null}}}}
turn/completed {"threadId":"own","turn":{"status":"failed","error":{"message":"bad ` + secret + `\u0000","codexErrorInfo":{"x":{"httpStatusCode":401}}}}}`,
		working + `thread/tokenUsage/updated {"threadId":"own","tokenUsage":{"total":{"totalTokens":9},"last":{"inputTokens":7,"outputTokens":2}}}`,
		`account/rateLimits/updated {"rateLimits":{"primary":{"usedPercent":100,"resetsAt":1800000000}}}` + "\n" + atLimit,

		// A reset in milliseconds, and counts that no model can have used.
		`account/rateLimits/updated {"rateLimits":{"secondary":{"usedPercent":100,"resetsAt":1800000000000}}}` + "\n" + atLimit,
		working + `thread/tokenUsage/updated {"tokenUsage":{"total":{"totalTokens":1},"last":{"inputTokens":-7}}}`,
		working + `thread/tokenUsage/updated {"tokenUsage":{"total":{"totalTokens":1},"last":{"inputTokens":9223372036854775807,"outputTokens":1}}}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, a := midTurn(t)
		for line := range strings.Lines(text) {
			method, params, _ := strings.Cut(line, " ")
			var from struct{ ThreadID string }
			_ = json.Unmarshal([]byte(params), &from)
			written, ended, steers := a.Output.Len(), s.seen.ended, len(a.Taken)
			s.notified(method, json.RawMessage(params))
			if from.ThreadID != ownThread && (a.Output.Len() != written || s.seen.ended != ended || len(a.Taken) != steers) || ended != nil && s.seen.ended != ended {
				t.Fatalf("this spoke for the task, or ended its turn twice: %s", line)
			}
		}
		// The engine indexes the task's steers by these.
		if slices.ContainsFunc(a.Taken, func(id int) bool { return id < 1 || id > 2 }) {
			t.Errorf("it took the steers %v", a.Taken)
		}
		result := testkit.Must(kind.Decode[agent.Result](a.Record.Result))
		if n := result.Tokens; n != nil && (min(n.Input, n.CachedInput, n.Output, n.Reasoning, n.Total) < 0 || n.Total != n.Input+n.Output) {
			t.Errorf("the tokens are %+v", *n)
		}
		if files := result.FilesChanged; !slices.IsSorted(files) || len(slices.Compact(slices.Clone(files))) != len(files) || len(files) > 1000 {
			t.Errorf("the files are %q", files)
		}
		if shown := fmt.Sprint(a.Activities, a.Entries, a.Record.Question); strings.Contains(shown, secret) {
			t.Errorf("it shows %q", shown)
		}
		if s.seen.ended != nil && s.seen.ended.Status != "completed" {
			s.seen.worked = true // There is no server to ask for its models.
			checkOutcome(t, s.turnFailure(t.Context()))
		}
	})
}

func checkOutcome(t *testing.T, outcome error) {
	if later, ok := errors.AsType[*kind.Later](outcome); ok {
		if later.At.Before(time.Now().Add(-testkit.Patience)) || task.CheckTimes(later.At, nil, time.Now()) != nil {
			t.Errorf("the task is to go on at %v", later.At)
		}
		return
	}
	failure, ok := errors.AsType[*api.Failure](outcome)
	if !ok || failure.Code == "" || strings.Contains(failure.Message, secret) || task.Line(failure.Message, 2*maxQuote) != strings.Join(strings.Fields(failure.Message), " ") {
		t.Errorf("the outcome is %q", outcome)
	}
}

// The message's first so many characters come as deltas, and then all of it as the completed item.
func FuzzMessageIsWrittenOnce(f *testing.F) {
	f.Add("Hello, 世界", uint8(2), uint8(5))
	f.Add("a line\n", uint8(0), uint8(200))
	f.Fuzz(func(t *testing.T, text string, perDelta, streamed uint8) {
		s, a := midTurn(t)
		notify := func(method string, params appserver.Object) {
			params["threadId"] = ownThread
			s.notified(method, testkit.Must(json.Marshal(params)))
		}
		runes := []rune(text)
		for _, id := range []string{"first", "second"} {
			for delta := range slices.Chunk(runes[:min(len(runes), int(streamed))], 1+int(perDelta)) {
				notify("item/agentMessage/delta", appserver.Object{"itemId": id, "delta": string(delta)})
			}
			notify("item/completed", appserver.Object{"item": appserver.Object{"type": "agentMessage", "id": id, "text": string(runes)}})
		}
		want := ""
		if paragraph := strings.TrimSuffix(string(runes), "\n") + "\n"; text != "" {
			want = paragraph + "\n" + paragraph
		}
		if got := a.Output.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestRejectionThatIsReadAfterItsTurnHasEnded(t *testing.T) {
	for status, want := range map[string]int{"completed": 1, "interrupted": 0} {
		s, a := midTurn(t)
		s.notified("turn/completed", json.RawMessage(`{"threadId":"own","turn":{"status":"`+status+`"}}`))
		s.ending = true
		s.toolEnded(&appserver.ToolResult{CallID: "c", Tool: "exec_command", Arguments: `{"cmd":"touch made"}`, Success: "false", Output: "Rejected by a rule"})
		testkit.Equal(t, "the entries of a turn that was "+status, len(a.Entries), want)
	}
}
