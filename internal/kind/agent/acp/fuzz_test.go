//go:build unix

package acp

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/acp/catalog"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/memory"
)

// Each line is an update of a session that is in the middle of its prompt.
func FuzzUpdates(f *testing.F) {
	f.Add(`{"sessionUpdate":"agent_message_chunk","messageId":"m","content":{"type":"text","text":"Hello"}}
{"sessionUpdate":"agent_thought_chunk","content":{"type":"text","text":"Hm"}}
{"sessionUpdate":"plan","entries":[{"content":"Look","status":"completed"}]}
{"sessionUpdate":"notice","severity":"error","title":"Slow","description":"Very"}`)
	f.Add(`{"sessionUpdate":"tool_call","toolCallId":"a","kind":"execute","title":"make","status":"in_progress","rawInput":{"command":"make"}}
{"sessionUpdate":"tool_call_update","toolCallId":"a","status":"failed","content":[{"type":"content","content":{"type":"text","text":"Exit code 2"}}],"rawOutput":{"exit_code":2}}
{"sessionUpdate":"tool_call","toolCallId":"b","kind":"edit","status":"completed","locations":[{"path":"../a"}],"content":[{"type":"diff","path":"/project/b"}]}
{"sessionUpdate":"usage_update","used":9,"cost":{"amount":1e999,"currency":"USD"}}`)
	f.Add(`{"sessionUpdate":"tool_call"}`) // It has no id.
	settings := config.New("/nowhere", func(string) string { return "" })
	f.Fuzz(func(t *testing.T, updates string) {
		d := driver{profile: testkit.Must(catalog.Lookup(settings, "claude"))}
		a := &memory.Attempt{}
		a.Record.State = json.RawMessage(`{"dir": "/project"}`)
		spec := agent.Spec(api.KindAgent, func(string) (agent.Driver, error) { return d, nil }, memory.Services(kind.Services{Settings: settings}))
		s := &session{driver: d, turn: testkit.Must(agent.NewTurn(t.Context(), a, spec)), id: "own", prompt: &prompt{}, started: true, calls: newCalls()}
		for update := range strings.Lines(updates) {
			if !json.Valid([]byte(update)) {
				continue
			}
			written := a.Output.Len()
			s.updated(json.RawMessage(`{"sessionId":"other","update":` + update + `}`))
			if a.Output.Len() != written {
				t.Fatalf("another session spoke for the task: %s", update)
			}
			s.updated(json.RawMessage(`{"sessionId":"own","update":` + update + `}`))
		}
		s.cutOffCalls()
		s.sayHeld()
		s.turn.EndMessage()
		if len(a.Running) > 0 {
			t.Errorf("it ends with %+v under way", a.Running)
		}
	})
}
