package appserver

import (
	"encoding/json"
	"io"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/longrein/longrein/internal/text/lines"
)

// Codex sends no item for a command that fails at once in a way that looks like its sandbox's
// doing, nor for a call that it rejects itself. Only its log has those, so that is read too.

const maxStderrBytes = 4 << 10

// logVariables have Codex log its errors and the result of each tool call, as JSON on standard error.
var logVariables = map[string]string{"RUST_LOG": "error,codex_otel.log_only[{tool_name}]=info", "LOG_FORMAT": "json"}

func withLog(env map[string]string) map[string]string {
	all := maps.Clone(logVariables)
	for name, value := range env {
		if all[name] == "" {
			all[name] = value
		}
	}
	return all
}

// CommandEnvironment returns the shell_environment_policy with which Codex's commands
// get the log's variables as env, which Codex was started with, has them.
func CommandEnvironment(user *Settings, env map[string]string) Object {
	policy := user.Config.CommandEnvironment
	set := Object{}
	for name := range logVariables {
		value, inherited := env[name]
		if _, userSets := policy.Set[name]; inherited && !userSets {
			set[name] = value
		}
		policy.Exclude = append(policy.Exclude, name)
	}
	return Object{"exclude": policy.Exclude, "set": set}
}

// OwnVariables does the same for the env of command/exec, where nil unsets a variable.
func OwnVariables(env map[string]string) Object {
	own := Object{}
	for name := range logVariables {
		own[name] = nil
		if value, inherited := env[name]; inherited {
			own[name] = value
		}
	}
	return own
}

// ToolResult is the end of a tool call, as the log has it.
type ToolResult struct {
	// CallID is also the id of the call's item, if it has one.
	CallID    string `json:"call_id"`
	Tool      string `json:"tool_name"`
	Arguments string
	Success   string // true or false
	Output    string
}

var exited = regexp.MustCompile(`(?s)^(?:[^\n]+\n){0,4}?Process exited with code (-?\d+)\n.*?Output:\n(.*)`)

// Exit returns the exit code and the output of a command that has ended, or nil and the whole result.
func (r *ToolResult) Exit() (code *int, output string) {
	match := exited.FindStringSubmatch(r.Output)
	if match == nil {
		return nil, r.Output
	}
	number, _ := strconv.Atoi(match[1]) // One that is too large becomes the largest there is.
	return &number, match[2]
}

// readLog passes on the results of tool calls, and keeps the end of all else.
func (s *Server) readLog(log io.Reader) {
	for line := range lines.Read(log, maxLineBytes) {
		var record struct {
			Level  string
			Fields struct {
				Event   string `json:"event.name"`
				Message string
				ToolResult
			}
		}
		switch {
		case json.Unmarshal(line, &record) != nil || record.Level == "":
			s.stderr.add(string(line))
		case record.Fields.Event == "codex.tool_result":
			s.incoming <- message{toolResult: &record.Fields.ToolResult}
		default:
			s.stderr.add(record.Fields.Message)
		}
	}
}

// Stderr returns the end of what the server wrote to standard error.
func (s *Server) Stderr() string {
	s.stderr.mu.Lock()
	defer s.stderr.mu.Unlock()
	return strings.TrimSpace(s.stderr.text)
}

type tail struct {
	mu   sync.Mutex
	text string
}

func (t *tail) add(line string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if strings.TrimSpace(line) != "" {
		t.text += strings.TrimSpace(line) + "\n"
		t.text = strings.Clone(t.text[max(0, len(t.text)-maxStderrBytes):])
	}
}
