package words

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/longrein/longrein/api"
)

func TestWorkIsTheShortView(t *testing.T) {
	tests := []struct {
		name   string
		result api.AgentResult
		want   []string
	}{
		{"no transcript", api.AgentResult{}, nil},
		{"nothing was run", api.AgentResult{Transcript: &api.TranscriptSummary{}}, []string{"0 commands"}},
		{
			"a failure that was mended",
			api.AgentResult{CostUSD: new(0.012345), Transcript: &api.TranscriptSummary{
				Commands: 3, FailedCommands: 1, Edits: 1, LastFailed: &api.FailedCommand{Command: "make test", ExitCode: new(2), PassedLater: true},
			}},
			[]string{"3 commands (1 failed), 1 edit, $0.0123", "last failed: make test (exit 2, and passed later)"},
		},
		{
			"no exit code, and a denial that would turn its line round",
			api.AgentResult{Transcript: &api.TranscriptSummary{
				Commands: 1, FailedCommands: 1, LastFailed: &api.FailedCommand{Command: "make"}, Denials: 7, Denied: []string{"rm \u202ex"},
			}},
			[]string{"1 command (1 failed), 7 denials", "last failed: make (failed)", "denied: rm \ufffdx"},
		},
	}
	for _, tt := range tests {
		encoded, _ := json.Marshal(tt.result)
		if got := Work(api.Task{Kind: api.KindAgent, Result: encoded}); !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestKindNamesTheAgent(t *testing.T) {
	named := json.RawMessage(`{"agent": "claude"}`)
	for _, tt := range []struct {
		task api.Task
		want string
	}{
		{api.Task{Kind: api.KindCodex}, "codex"},
		{api.Task{Kind: api.KindAgent, Input: named}, "agent:claude"},
		{api.Task{Kind: api.KindAgent, Result: named}, "agent:claude"},
		{api.Task{Kind: api.KindAgent}, "agent"},
		{api.Task{Kind: "toy", Input: named}, "toy"},
	} {
		if got := Kind(tt.task); got != tt.want {
			t.Errorf("got %q, want %q", got, tt.want)
		}
	}
}
