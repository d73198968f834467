package acp

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent/acp/link"
)

const (
	maxOpenCalls  = 256
	maxEndedCalls = 4096
	// maxKeptBytes is the most that is kept of each text of a call. An entry holds less.
	maxKeptBytes = 64 << 10
	maxPaths     = 100
)

// calls is the agent's tool calls, by id.
type calls struct {
	open map[string]*call
	// ended keeps a late update from opening a call again.
	ended map[string]bool
}

func newCalls() calls { return calls{open: map[string]*call{}, ended: map[string]bool{}} }

// call is all that the updates of one tool call have said.
type call struct {
	id       string
	kind     sdk.ToolKind
	title    string
	command  string
	input    string
	paths    []string
	output   string
	exitCode *int
	// asking is set while a person decides whether it may run.
	asking bool
}

// keep copies the two ends of a text, so that the message which held it can be freed.
func keep(text string) string {
	if len(text) <= maxKeptBytes {
		return strings.Clone(text)
	}
	return strings.ToValidUTF8(text[:maxKeptBytes/2]+"\n…\n"+text[len(text)-maxKeptBytes/2:], "")
}

// callFor returns the call that an update is about, with that update applied.
func (s *session) callFor(update gjson.Result) *call {
	id := keep(update.Get("toolCallId").Str)
	c := s.calls.open[id]
	if c == nil {
		c = &call{id: id}
		s.calls.open[id] = c
		s.act()
		s.endMessage()
	}
	if len(s.calls.open) > maxOpenCalls || len(id) > maxIDBytes {
		s.link.Break(link.Fault("flooded its output with tool calls"))
	}
	// opencode asks for permission under another kind and title than the call has.
	if kind := sdk.ToolKind(update.Get("kind").Str); c.kind == "" || kind != sdk.ToolKindOther {
		c.kind = sdk.ToolKind(keep(string(cmp.Or(kind, c.kind))))
		c.title = cmp.Or(keep(update.Get("title").Str), c.title)
	}
	c.input = cmp.Or(keep(update.Get("rawInput").Raw), c.input)
	c.command = cmp.Or(keep(update.Get("rawInput.command").Str), c.command)
	if paths := slices.Concat(texts(update.Get("locations.#.path")), texts(update.Get("content.#.path"))); paths != nil {
		c.paths = s.files(paths)
	}
	return c
}

// files makes paths absolute, and leaves out repeats and the folders that the others are in.
func (s *session) files(paths []string) (files []string) {
	for _, path := range paths[:min(len(paths), maxPaths)] {
		const maxPathBytes = 4096
		path = strings.Clone(path[:min(len(path), maxPathBytes)])
		if !filepath.IsAbs(path) {
			path = filepath.Join(s.turn.Dir, path)
		}
		if !slices.ContainsFunc(files, func(file string) bool { return file == path || filepath.Dir(file) == path }) {
			files = append(files, path)
		}
	}
	return files
}

// toolUpdated reports whether the call was running before, and still is.
func (s *session) toolUpdated(update gjson.Result) (running bool) {
	id, status := update.Get("toolCallId").Str, sdk.ToolCallStatus(update.Get("status").Str)
	if update.Get("sessionUpdate").Str == "tool_call" {
		delete(s.calls.ended, id) // An id may be used again.
	} else if s.calls.ended[id] || s.calls.open[id] == nil && status == "" {
		return false
	}
	running = s.calls.open[id] != nil
	c := s.callFor(update)
	output := strings.Join(texts(update.Get("content.#.content.text")), "\n")
	if c.kind == sdk.ToolKindExecute && s.profile.Outcome != nil {
		var exitCode *int
		output, exitCode = s.profile.Outcome(update, output)
		c.exitCode = cmp.Or(exitCode, c.exitCode)
	}
	if status == sdk.ToolCallStatusCompleted || status == sdk.ToolCallStatusFailed {
		c.output = keep(cmp.Or(output, update.Get("rawOutput").Str))
		lacksDiff := s.profile.EditsShowDiff && c.edits() && !update.Get(`content.#(type=="diff")`).Exists()
		s.finish(c, status == sdk.ToolCallStatusFailed || lacksDiff)
		return false
	}
	c.output = cmp.Or(keep(output), c.output)
	s.show(c)
	return running
}

func (c *call) edits() bool {
	return c.kind == sdk.ToolKindEdit || c.kind == sdk.ToolKindDelete || c.kind == sdk.ToolKindMove
}

func (s *session) entry(c *call) api.Entry {
	switch {
	case c.kind == sdk.ToolKindExecute:
		return api.Entry{Type: api.EntryCommand, Text: cmp.Or(c.command, c.title), Output: c.output, ExitCode: c.exitCode}
	case c.edits() && c.paths != nil:
		names := make([]string, len(c.paths))
		for i, path := range c.paths {
			names[i] = s.turn.Relative(path)
		}
		return api.Entry{Type: api.EntryEdit, Text: string(c.kind) + " " + strings.Join(names, ", "), Paths: c.paths}
	case c.edits():
		return api.Entry{Type: api.EntryEdit, Text: cmp.Or(c.title, string(c.kind))}
	}
	return api.Entry{Type: api.EntryTool, Text: cmp.Or(c.title, string(c.kind), "a tool"), Output: c.output, Paths: c.paths}
}

// show records that a call is under way.
func (s *session) show(c *call) {
	if c.asking {
		return
	}
	entry := s.entry(c)
	s.turn.Begin(c.id, entry)
	switch {
	case s.turn.Waiting():
	case entry.Type == api.EntryCommand:
		s.turn.Doing("running " + entry.Text)
	case entry.Type == api.EntryEdit:
		s.turn.Doing("editing " + cmp.Or(strings.Join(c.paths, ", "), "files"))
	default:
		s.turn.Doing("using " + entry.Text)
	}
}

// finish gives a call that has ended its entry.
func (s *session) finish(c *call, failed bool) {
	entry := s.entry(c)
	switch {
	case s.prompt.cancelled && c.exitCode == nil: // Some agents say that such a command completed.
		entry.CutOff = true
	case failed && s.wasRefused(c):
		entry = api.Entry{Type: api.EntryDenied, Text: entry.Text, Output: c.output, Paths: entry.Paths}
	case failed:
		entry.Failed = true
		entry.Output = c.output
	case c.edits():
		for _, path := range c.paths {
			s.turn.Patched(path)
		}
	}
	s.close(c, entry)
	if line := s.refusedWrite(entry); line != "" {
		s.turn.Record(api.Entry{Type: api.EntryDenied, Text: entry.Text, Output: line})
	}
}

// close ends a call with an entry, or with none if that has no type.
func (s *session) close(c *call, entry api.Entry) {
	s.turn.End(c.id, entry)
	delete(s.calls.open, c.id)
	if len(s.calls.ended) == maxEndedCalls {
		clear(s.calls.ended)
	}
	s.calls.ended[c.id] = true
	if len(s.calls.open) == 0 && !s.turn.Waiting() {
		s.steers.toolsEnded()
		s.turn.Doing("waiting for the model")
	}
}

// cutOffCalls ends the calls that a prompt left open.
func (s *session) cutOffCalls() {
	for _, id := range slices.Sorted(maps.Keys(s.calls.open)) {
		entry := s.entry(s.calls.open[id])
		entry.CutOff = true
		s.close(s.calls.open[id], entry)
	}
}
