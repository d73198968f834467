//go:build unix

package acp

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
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

func TestMain(m *testing.M) {
	os.Exit(testkit.Run(m))
}

// vocabulary is what a script needs to play an agent. All that it hears is kept in the file "heard".
const vocabulary = `
hear() { read -r line || exit; printf '%s\n' "$line" >> heard; }
request() { hear; id=${line#*\"id\":}; id=${id%%,*}; }
result() { printf '{"jsonrpc":"2.0","id":%s,"result":%s}\n' "$id" "$1"; }
error() { printf '{"jsonrpc":"2.0","id":%s,"error":%s}\n' "$id" "$1"; }
update() { printf '{"jsonrpc":"2.0","method":"session/update","params":{"sessionId":"s","update":{"sessionUpdate":"%s",%s}}}\n' "$1" "$2"; }
say() { update agent_message_chunk '"content":{"type":"text","text":"'"$1"'"}'; }
ask() { printf '{"jsonrpc":"2.0","id":"%s","method":"%s","params":%s}\n' "$1" "$2" "$3"; }
may() { ask "$1" session/request_permission '{"toolCall":{"toolCallId":"'$1'","kind":"execute","title":"make"},"options":[{"kind":"allow_always","optionId":"always"},{"kind":"'${2:-allow_once}'","optionId":"once"},{"kind":"reject_once","optionId":"no"}]}'; }
end() { result '{"stopReason":"'${1:-end_turn}'"}'; }
greet() { request; result '{"protocolVersion":1,"agentCapabilities":{"loadSession":true}}'; }
prompted() { greet; request; result '{"sessionId":"s"}'; request; }
drain() { while :; do hear; done; }
`

// trial is one attempt of a task whose agent is a shell script.
type trial struct {
	*memory.Attempt

	t        *testing.T
	dir      string
	script   string
	input    api.CodexInput
	phase    string
	restarts int
	patience patience
}

func newTrial(t *testing.T, script string) *trial {
	a := &memory.Attempt{Env: map[string]string{"PATH": "/usr/bin:/bin", "API_KEY": "marzipan-1234"}}
	a.Record.ID = rand.Text()
	input := api.CodexInput{Prompt: "Do it.", Sandbox: api.SandboxFullAccess}
	return &trial{Attempt: a, t: t, dir: t.TempDir(), script: script, input: input, patience: usualPatience}
}

// run returns the outcome: a failure's code and message, or another error's words, or "".
func (tr *trial) run(ctx context.Context) string {
	ctx, cancel := context.WithTimeout(ctx, testkit.Patience)
	defer cancel()
	tr.Record.Input = testkit.Must(json.Marshal(api.AgentInput{Agent: "toy", CodexInput: tr.input}))
	tr.Record.State = testkit.Must(json.Marshal(map[string]string{"dir": tr.dir, "phase": tr.phase}))
	d := driver{patience: tr.patience, profile: catalog.Profile{
		Name: "toy", Title: "toy", Command: []string{"sh", "-c", vocabulary + tr.script}, Configured: true,
		Tokens: catalog.TokensInReply, Restarts: tr.restarts,
	}}
	settings := config.New("/nowhere", func(name string) string {
		return map[string]string{"LONGREIN_AGENT_SANDBOX": api.SandboxFullAccess}[name]
	})
	spec := agent.Spec(api.KindAgent, func(string) (agent.Driver, error) { return d, nil }, memory.Services(kind.Services{Settings: settings}))
	err := d.Run(ctx, testkit.Must(agent.NewTurn(ctx, tr.Attempt, spec)))
	if failure, ok := errors.AsType[*api.Failure](err); ok {
		return failure.Code + ": " + failure.Message
	}
	if later, ok := errors.AsType[*kind.Later](err); ok {
		return fmt.Sprint("later: ", later.Why, " ", later.At)
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

func (tr *trial) heard() string { return testkit.ReadIfThere(tr.dir + "/heard") }

func (tr *trial) result() api.AgentResult {
	return testkit.Must(kind.Decode[api.AgentResult](tr.Record.Result))
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in: %.1000s", want, text)
		}
	}
}
