package agent

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

const (
	// The most that an entry holds.
	maxTextBytes   = 32 << 10
	maxOutputBytes = 16 << 10
	maxPaths       = 100
	maxPathLength  = 500
	// maxRunningBytes is the most that a step's text takes until it ends.
	maxRunningBytes = 2 << 10
	// maxRunning is how many steps can be under way. One more cuts off the oldest.
	maxRunning = 64
)

// transcript is where the task's transcript stands.
type transcript struct {
	store   kind.Transcript
	running []step
	thought strings.Builder
	// secrets masks the thought as it comes, so that no entry ends inside one.
	secrets *redact.Stream
}

// step is a command, an edit or a tool call that is under way.
type step struct {
	id    string
	entry api.Entry
}

// Think adds a piece to the agent's thought, which ends when the agent says or does anything.
func (t *Turn) Think(piece string) {
	t.transcript.thought.WriteString(t.transcript.secrets.Pass(piece))
	if fillsEntry(t.transcript.thought.String()) {
		t.recordThought()
	}
}

// fillsEntry reports whether a text that comes in pieces is to get an entry now. It waits a while for the end of a word.
func fillsEntry(text string) bool {
	const enough, most = maxTextBytes / 2, maxTextBytes * 5 / 8
	return len(text) >= most || len(text) >= enough && strings.ContainsAny(text[len(text)-1:], " \n")
}

func (t *Turn) endThought() {
	t.transcript.thought.WriteString(t.transcript.secrets.End())
	t.recordThought()
}

// recordThought gives an entry to the part of the thought that has none.
func (t *Turn) recordThought() {
	thought := t.transcript.thought.String()
	t.transcript.thought.Reset()
	if strings.TrimSpace(thought) != "" {
		t.store(t.tidy(api.Entry{Type: api.EntryThought, Text: thought}))
	}
}

// Begin notes that a step is under way, or says more about one that is. If it never
// ends, this is its entry, even after a crash. It does not end a message.
func (t *Turn) Begin(id string, entry api.Entry) {
	t.endThought()
	entry = t.tidy(entry)
	entry.Text = twoEnds(entry.Text, maxRunningBytes)
	entry.Output = twoEnds(entry.Output, maxRunningBytes)
	entry.Paths = entry.Paths[:min(len(entry.Paths), 5)]
	if i := t.findStep(id); i >= 0 {
		known := &t.transcript.running[i].entry
		entry.At = known.At
		t.count(known, &entry)
		*known = entry
		t.store()
		return
	}
	t.count(nil, &entry)
	var cutOff []api.Entry
	if len(t.transcript.running) == maxRunning {
		cutOff = append(cutOff, t.removeStep(0))
		cutOff[0].CutOff = true
	}
	t.transcript.running = append(t.transcript.running, step{id, entry})
	t.store(cutOff...)
}

// End gives a step its entry, which is whole: nothing is taken from [Turn.Begin]. A command
// with an exit code other than 0 has failed. An entry with no type drops the step instead.
func (t *Turn) End(id string, entry api.Entry) {
	t.endThought()
	var begun *api.Entry
	if i := t.findStep(id); i >= 0 {
		begun = new(t.removeStep(i))
	}
	t.addEntry(begun, entry)
}

// addEntry takes what [Turn.Begin] noted of the step, or nil.
func (t *Turn) addEntry(begun *api.Entry, entry api.Entry) {
	entry = t.tidy(entry)
	t.count(begun, &entry)
	if entry.Type == "" {
		t.store()
		return
	}
	t.summarise(entry)
	t.store(entry)
}

// Record adds the entry of something that took no time, such as a plan or a refusal. One with no text is left out.
func (t *Turn) Record(entry api.Entry) {
	if strings.TrimSpace(entry.Text) != "" {
		t.endThought()
		t.addEntry(nil, entry)
	}
}

func (t *Turn) findStep(id string) int {
	return slices.IndexFunc(t.transcript.running, func(s step) bool { return s.id == id })
}

func (t *Turn) removeStep(i int) api.Entry {
	entry := t.transcript.running[i].entry
	t.transcript.running = slices.Delete(t.transcript.running, i, i+1)
	return entry
}

// store adds entries, and stores what is under way now.
func (t *Turn) store(ended ...api.Entry) {
	var running []api.Entry
	for _, s := range t.transcript.running {
		running = append(running, s.entry)
	}
	if message := t.unfinishedMessage(); message != nil {
		running = append(running, *message)
	}
	t.transcript.store.Update(ended, running)
}

// tidy completes an entry, takes the task's secrets out of it, and bounds it.
func (t *Turn) tidy(entry api.Entry) api.Entry {
	entry.At = cmp.Or(entry.At, time.Now()).UTC().Truncate(time.Microsecond)
	entry.Attempt = t.run.task.Attempts
	entry.Text = twoEnds(redact.Env(entry.Text, t.Env), maxTextBytes)
	entry.Output = twoEnds(redact.Env(entry.Output, t.Env), maxOutputBytes)
	entry.Failed = entry.Failed || entry.ExitCode != nil && *entry.ExitCode != 0 && !entry.CutOff
	entry.Paths = slices.Clone(entry.Paths[:min(len(entry.Paths), maxPaths)])
	for i, path := range entry.Paths {
		entry.Paths[i] = task.Line(redact.Env(t.Relative(path), t.Env), maxPathLength)
	}
	return entry
}

// Relative names a file as the transcript does: from the task's directory, if it lies there.
func (t *Turn) Relative(path string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(t.Dir, path)
	}
	return cmp.Or(within(t.Dir, path), path)
}

// twoEnds leaves out the middle of a text that is longer than limit. It keeps more of the end, where a program gives its verdict.
func twoEnds(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	const noteBytes = 40
	head, tail := limit/4, limit-limit/4-noteBytes
	return fmt.Sprintf("%s\n[%d bytes left out]\n%s",
		strings.ToValidUTF8(text[:head], ""), len(text)-head-tail, strings.ToValidUTF8(text[len(text)-tail:], ""))
}

// PlanLine words one step in the text of an [api.EntryPlan].
func PlanLine(step string, done bool) string {
	if done {
		return "[x] " + step
	}
	return "[ ] " + step
}
