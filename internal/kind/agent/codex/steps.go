package codex

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
)

// entryOf returns an item as the transcript has it. One that is no command, edit or tool call has no type.
func (s *session) entryOf(item *appserver.Item) api.Entry {
	entry := api.Entry{Type: api.EntryTool, Failed: item.Status == "failed"}
	switch item.Type {
	case "commandExecution":
		entry.Type = api.EntryCommand
		entry.Text = withoutShell(item.Command)
		entry.Output = item.AggregatedOutput
		entry.ExitCode = item.ExitCode
	case "fileChange":
		entry.Type = api.EntryEdit
		entry.Text, entry.Paths = s.describeChanges(item)
	case "mcpToolCall":
		entry.Text = item.Server + "." + item.Tool + " " + string(item.Arguments)
		entry.Output = item.Error.Message
		for _, part := range item.Result.Content {
			entry.Output += part.Text
		}
	case "webSearch":
		entry.Text = "search the web for " + item.Query
	case "imageView":
		entry.Text = "look at " + s.turn.Relative(item.Path)
		entry.Paths = []string{item.Path}
	case "imageGeneration":
		entry.Text = "make an image"
	case "collabAgentToolCall":
		entry.Text = strings.TrimSpace(item.Tool + " " + item.Prompt)
	default:
		return api.Entry{}
	}
	return entry
}

func (s *session) describeChanges(item *appserver.Item) (text string, paths []string) {
	var changes []string
	for _, change := range item.Changes {
		line := cmp.Or(change.Kind.Type, "update") + " " + s.turn.Relative(change.Path)
		paths = append(paths, change.Path)
		if change.Kind.MovePath != "" {
			line = "move " + s.turn.Relative(change.Path) + " to " + s.turn.Relative(change.Kind.MovePath)
			paths = append(paths, change.Kind.MovePath)
		}
		changes = append(changes, line)
	}
	return strings.Join(changes, ", "), paths
}

// beginStep and endStep put an item in the transcript, if it belongs there.
func (s *session) beginStep(item *appserver.Item) {
	entry := s.entryOf(item)
	if entry.Type == "" || s.seen.noEntry[item.ID] {
		return
	}
	s.seen.begun[item.ID] = true
	s.turn.Begin(item.ID, entry)
	if entry.Type == api.EntryEdit {
		s.seen.edits[item.ID] = entry
	}
}

func (s *session) endStep(item *appserver.Item) {
	entry := s.entryOf(item)
	delete(s.seen.edits, item.ID)
	if entry.Type == "" || s.seen.noEntry[item.ID] {
		return
	}
	s.seen.begun[item.ID] = true
	switch {
	case s.ending && entry.Type == api.EntryCommand && (item.ExitCode == nil || *item.ExitCode != 0):
		entry.CutOff = true // Its exit code is of our making.
		entry.ExitCode = nil
		entry.Failed = false
	case item.Status == "declined": // by Codex's own rules
		entry = api.Entry{Type: api.EntryDenied, Text: entry.Text, Output: entry.Output, Paths: entry.Paths}
	}
	s.turn.End(item.ID, entry)
}

// toolEnded gives an entry to a call that failed without an item.
func (s *session) toolEnded(result *appserver.ToolResult) {
	if !s.seen.asked || s.seen.begun[result.CallID] || s.seen.noEntry[result.CallID] {
		return
	}
	entry := api.Entry{Type: api.EntryTool, Text: result.Tool + " " + result.Arguments, Output: result.Output, Failed: true}
	var arguments struct{ Cmd string }
	if result.Tool == "exec_command" && json.Unmarshal([]byte(result.Arguments), &arguments) == nil {
		entry.Type = api.EntryCommand
		entry.Text = arguments.Cmd
		entry.ExitCode, entry.Output = result.Exit()
	}
	exitedBadly := entry.ExitCode != nil && *entry.ExitCode != 0
	rejected := strings.Contains(strings.ToLower(result.Output), "rejected")
	// The log is read beside the other reports, so a call's line may come after the end of its turn.
	completed := s.seen.ended != nil && s.seen.ended.Status == "completed"
	switch {
	case exitedBadly:
	case result.Success != "false":
		return
	case rejected && (!s.ending || completed):
		entry = api.Entry{Type: api.EntryDenied, Text: entry.Text, Output: entry.Output}
	case s.ending: // Its failure may be of our making.
		return
	}
	s.seen.noEntry[result.CallID] = true
	s.turn.Record(entry)
}

func (s *session) recordPlan(n *appserver.Notification) {
	var lines []string
	for _, step := range n.Plan {
		lines = append(lines, agent.PlanLine(step.Step, step.Status == "completed"))
	}
	s.turn.Record(api.Entry{Type: api.EntryPlan, Text: strings.Join(lines, "\n")})
}

// withoutShell takes off the `/bin/bash -lc '…'` that Codex puts around a command.
func withoutShell(command string) string {
	words, err := shellquote.Split(command)
	if err != nil || len(words) != 3 || !strings.HasSuffix(words[0], "sh") || words[1] != "-c" && words[1] != "-lc" {
		return command
	}
	return words[2]
}
