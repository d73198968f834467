package agent

import (
	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
)

const (
	maxLineLength   = 200
	maxListedDenied = 5
)

// count keeps the summary's counts as a step begins, changes or ends. before is nil for a new step.
// A step counts from its beginning, so that one which is cut off counts too.
func (t *Turn) count(before, after *api.Entry) {
	summary := t.run.result.Transcript
	add := func(entry *api.Entry, n int) {
		switch {
		case entry.Type == api.EntryCommand:
			summary.Commands += n
		case entry.Type == api.EntryEdit && !entry.Failed:
			summary.Edits += n
		}
	}
	if before != nil {
		add(before, -1)
	}
	add(after, 1)
	isWork := after.Type == api.EntryCommand || after.Type == api.EntryEdit || after.Type == api.EntryTool
	if before == nil && isWork {
		t.noteWork()
	}
	t.run.keep()
}

// summarise notes how a step ended.
func (t *Turn) summarise(entry api.Entry) {
	summary := t.run.result.Transcript
	line := task.Line(entry.Text, maxLineLength)
	switch {
	case entry.Type == api.EntryDenied:
		summary.Denials++
		summary.Denied = append(summary.Denied, line)
		summary.Denied = summary.Denied[max(0, len(summary.Denied)-maxListedDenied):]
	case entry.Type != api.EntryCommand || entry.CutOff:
		return
	case entry.Failed:
		summary.FailedCommands++
		summary.LastFailed = &api.FailedCommand{Command: line, ExitCode: entry.ExitCode}
	case summary.LastFailed != nil && summary.LastFailed.Command == line:
		summary.LastFailed.PassedLater = true
	}
	t.run.keep()
}
