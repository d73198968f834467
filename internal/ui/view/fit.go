package view

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/escape"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/excerpt"
)

const (
	// Budget is how many bytes of JSON the views of one reply take at most. It
	// leaves room, within the 10,000 characters that every host passes on whole,
	// for what surrounds them.
	Budget = 9000
	// MaxTasks is how many views always fit.
	MaxTasks = 50

	endedBytes = 8000
	liveBytes  = 300
	fullBytes  = 1 << 20
	// readBytes is how much output one reply searches for text to show: over twice what a task keeps.
	readBytes   = 48 << 20
	maxWarnings = 10
)

// Detail says how much of each task's output to show. The zero value is its end.
type Detail struct {
	// None leaves it out, as a listing does.
	None bool
	// Full gives up to 1 MiB of it, whatever the budget.
	Full bool
	// Offset gives a page from there.
	Offset *int64
	// Transcript adds the latest entries of each task's transcript, or those after TranscriptAfter.
	Transcript      bool
	TranscriptAfter *int64
	// Diff adds the start of each task's diff.
	Diff bool
	// Tool is the one that notes tell a model to read on with.
	Tool string
}

// Source reads the long parts of tasks, as the client does.
type Source interface {
	excerpt.Source
	excerpt.TranscriptSource
	Get(ctx context.Context, id string) (api.Task, error)
	Diff(ctx context.Context, id string) (string, error)
	Changes(ctx context.Context, id string) ([]api.Changes, error)
}

// Encode writes JSON as a model should read it, with nothing escaped for HTML.
func Encode(value any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes()), err
}

// Fit returns the views of at most [MaxTasks] tasks, with as much as fits in [Budget].
// Their text is what a terminal would show.
func Fit(ctx context.Context, c Source, tasks []api.Task, detail Detail) []Task {
	reader := excerpt.NewReader(c, readBytes)
	drafts := make([]draft, len(tasks))
	for i, t := range tasks {
		v, worker := withEntrants(ctx, c, t, detail)
		drafts[i] = newDraft(ctx, reader, v, worker, detail, len(tasks))
		drafts[i].included = readIncluded(ctx, c, worker, detail, len(tasks))
	}
	views := make([]Task, len(tasks))
	for room := fullBytes; ; room = min(room, endedBytes) * 7 / 8 {
		for i, d := range drafts {
			views[i] = d.within(room)
		}
		if encoded, _ := Encode(views); detail.Full || len(encoded) <= Budget || room == 0 { // A view always encodes.
			return views
		}
	}
}

// draft is a view and the most output that it may show: its tail, a page of it, or neither.
type draft struct {
	view  Task
	tool  string
	total int64
	tail  *excerpt.Tail
	most  int // of the tail
	page  *excerpt.Page

	included included
}

// newDraft never fails: the action that is being reported has already happened.
func newDraft(ctx context.Context, reader *excerpt.Reader, v Task, t api.Task, detail Detail, sharing int) draft {
	d := draft{view: withShownText(v), tool: detail.Tool, total: t.OutputBytes, most: endedBytes}
	if sharing > 1 {
		d.view.Plan, d.view.AllowedActions = nil, nil
	}
	offset := *cmp.Or(detail.Offset, new(int64))
	var err error
	switch {
	case detail.None || t.OutputBytes == 0:
	case detail.Full:
		d.page, err = reader.Page(ctx, t.ID, offset, fullBytes/sharing)
	case detail.Offset != nil:
		d.page, err = reader.Page(ctx, t.ID, offset, endedBytes)
	case t.Kind == api.KindContext: // A stranger wrote this output, so a model gets it only by asking.
		d.view.Note = fmt.Sprintf("The source has %d bytes of text. Ask the context tool for a brief, or call %s with this id and offset 0.", t.OutputBytes, detail.Tool)
	default:
		if !t.Settled() {
			d.most = liveBytes
		}
		d.tail, err = reader.Tail(ctx, t, d.most)
	}
	if err != nil {
		d.tail, d.view.Note = nil, "The output could not be read: "+task.Line(err.Error(), 100)
	}
	return d
}

// withShownText applies a terminal's rule to the parts that can quote a program.
func withShownText(v Task) Task {
	v.Activity = words.Inert(escape.Shown(v.Activity))
	if v.Error != nil {
		v.Error = &api.Failure{Code: v.Error.Code, Message: escape.Shown(v.Error.Message)}
	}
	warnings := v.Warnings
	v.Warnings = nil
	for _, warning := range warnings[:min(len(warnings), maxWarnings)] {
		v.Warnings = append(v.Warnings, escape.Shown(warning))
	}
	if len(warnings) > maxWarnings {
		v.Warnings = append(v.Warnings, fmt.Sprintf("And %d more.", len(warnings)-maxWarnings))
	}
	return v
}

// within returns the view with each of its long parts cut to about room bytes.
func (d draft) within(room int) Task {
	v := d.view
	if room < 100 { // only what says which task it is, and where it stands
		short := Task{ID: v.ID, TaskID: v.TaskID, Status: v.Status, Outcome: v.Outcome, Title: task.Line(v.Title, 2+room/2), NeedsAnswer: v.Question != nil || v.ChildQuestions > 0}
		short.Work = linesWithin(v.Work[:min(len(v.Work), room/25)], room/2)
		if room >= 25 {
			short.Verdict = v.Verdict
		}
		if len(v.Warnings) > 0 {
			short.Warnings = []string{task.Line(v.Warnings[0], 2+room)}
		}
		return short
	}
	v.Title, v.Activity = task.Line(v.Title, room), task.Line(v.Activity, room)
	if v.Error != nil {
		v.Error = &api.Failure{Code: v.Error.Code, Message: task.Line(v.Error.Message, max(room, 200))}
	}
	v.Question = v.Question.within(room)
	if len(v.Entrants)*entrantBytes > room { // Its children are still counted.
		v.Entrants = nil
	}
	v.Warnings = linesWithin(v.Warnings, max(room/max(len(v.Warnings), 1), 100))
	v.Work = linesWithin(v.Work, max(room/4, 60))
	for i, size := 0, 0; i < len(v.FilesChanged); i++ {
		size += len(v.FilesChanged[i])
		if size > max(room/4, 100) {
			v.FilesChanged, v.FilesOmitted = v.FilesChanged[:i], v.FilesOmitted+len(v.FilesChanged)-i
		}
	}
	switch {
	case d.page != nil:
		d.showPage(&v, room)
	case d.tail != nil:
		d.showTail(&v, room)
	}
	d.included.show(&v, room, d.tool)
	return v
}

func linesWithin(lines []string, each int) (cut []string) {
	for _, line := range lines {
		cut = append(cut, task.Line(line, each))
	}
	return cut
}

func (d draft) showTail(v *Task, room int) {
	text, whole := d.tail.Last(min(room, d.most))
	v.Output = strings.TrimRight(text, "\n")
	if !whole {
		v.Note = fmt.Sprintf("This is the end of %d bytes of output. For the rest, call %s with this id and offset 0, or full: true.", d.total, d.tool)
	}
}

func (d draft) showPage(v *Task, room int) {
	text, offset := d.page.Within(room)
	v.Output = text
	if offset < d.page.Total {
		v.NextOffset = offset
		v.Note = fmt.Sprintf("The output has %d bytes. To read on, call %s with this id and offset %d.", d.page.Total, d.tool, offset)
	}
	if d.page.Skipped > 0 {
		v.Note = strings.TrimSpace(fmt.Sprintf("The %d bytes before this page are no longer kept. %s", d.page.Skipped, v.Note))
	}
}
