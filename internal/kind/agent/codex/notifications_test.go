package codex

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

const (
	ownThread = "own"
	secret    = "s3cr3t-value"
)

// recorder is as much of an attempt as notifications reach.
type recorder struct {
	kind.Attempt

	output, activities strings.Builder
	took               []int
	result             agent.Result
	keepErr            error
}

func (r *recorder) Write(p []byte) (int, error) { return r.output.Write(p) }
func (r *recorder) Doing(activity string)       { r.activities.WriteString(activity + "\n") }
func (r *recorder) Steering() kind.Steering     { return r }
func (r *recorder) Pending() ([]api.Steer, <-chan struct{}) {
	return []api.Steer{{ID: 1}, {ID: 2}}, nil
}
func (r *recorder) Took(id int) { r.took = append(r.took, id) }

func (r *recorder) Task() *task.Record {
	return &task.Record{State: json.RawMessage(`{"dir": "/project"}`)}
}
func (r *recorder) Marker() string      { return "" }
func (r *recorder) Stored() kind.Stored { return withSecret{} }

type withSecret struct{ kind.Stored }

func (withSecret) Env() (map[string]string, error) { return map[string]string{"API_KEY": secret}, nil }

func (r *recorder) Keep(p kind.Progress) {
	r.result = p.Result.(agent.Result)
	_, err := json.Marshal(p)
	r.keepErr = errors.Join(r.keepErr, err)
}

// midTurn returns a session that has asked for its turn, and sent two steers.
func midTurn() (*session, *recorder) {
	a := new(recorder)
	s := newSession(nil, testkit.Must(agent.NewTurn(a, driver{})))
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
		s, a := midTurn()
		for line := range strings.Lines(text) {
			method, params, _ := strings.Cut(line, " ")
			var from struct{ ThreadID string }
			_ = json.Unmarshal([]byte(params), &from)
			written, ended, steers := a.output.Len(), s.seen.ended, len(a.took)
			s.notified(method, json.RawMessage(params))
			if from.ThreadID != ownThread && (a.output.Len() != written || s.seen.ended != ended || len(a.took) != steers) || ended != nil && s.seen.ended != ended {
				t.Fatalf("this spoke for the task, or ended its turn twice: %s", line)
			}
		}
		// The engine indexes the task's steers by these.
		if slices.ContainsFunc(a.took, func(id int) bool { return id < 1 || id > 2 }) {
			t.Errorf("it took the steers %v", a.took)
		}
		if n := a.result.Tokens; n != nil && (min(n.Input, n.CachedInput, n.Output, n.Reasoning, n.Total) < 0 || n.Total != n.Input+n.Output) {
			t.Errorf("the tokens are %+v", *n)
		}
		if files := a.result.FilesChanged; !slices.IsSorted(files) || len(slices.Compact(slices.Clone(files))) != len(files) || len(files) > 1000 {
			t.Errorf("the files are %q", files)
		}
		if a.keepErr != nil || strings.Contains(a.activities.String(), secret) {
			t.Errorf("its activities were %q, and its progress gave %v", &a.activities, a.keepErr)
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
		s, a := midTurn()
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
		if got := a.output.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
