package view

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/excerpt"
)

const (
	// How many entries are read for one reply.
	usualEntries = 100
	fullEntries  = 1000
	// entryBytes is about what an entry takes besides its text and output.
	entryBytes = 60
)

// Entry is the short view of an [api.Entry].
type Entry struct {
	N       int64         `json:"n,omitempty" doc:"Counts from 1. Absent while the step is under way."`
	Type    api.EntryType `json:"type" doc:"Such as message, command, edit, tool, question, answer or denied."`
	Text    string        `json:"text"`
	Outcome string        `json:"outcome,omitempty" doc:"exit and its code, failed, cut off, or under way."`
	Output  string        `json:"output,omitempty" doc:"The end of what it gave."`
}

// included is what a reply was asked to have besides a task's output.
type included struct {
	entries []api.Entry
	total   int64 // the n of the transcript's latest entry
	// fromStart says that the first entries are wanted most, and not the last.
	fromStart bool

	diff      string
	diffBytes int // before it was cut
	diffCut   bool

	notes []string
}

// readIncluded never fails: what cannot be read gets a note.
func readIncluded(ctx context.Context, c Source, t api.Task, detail Detail, sharing int) (in included) {
	if detail.Transcript {
		if err := in.readTranscript(ctx, c, t, detail, sharing); err != nil {
			in.notes = append(in.notes, "No transcript: "+task.Line(err.Error(), 150))
		}
	}
	if detail.Diff {
		diff, err := c.Diff(ctx, t.ID)
		start := excerpt.Start(diff, fullBytes/sharing)
		in.diff, in.diffBytes, in.diffCut = inertCode(start), len(diff), start != diff
		if err != nil {
			in.notes = append(in.notes, "No diff: "+task.Line(err.Error(), 150))
		} else if diff == "" {
			in.notes = append(in.notes, "The diff is empty.")
		}
	}
	return in
}

// inertCode is [words.Inert] for text whose tabs and line ends matter.
func inertCode(text string) string {
	return strings.Map(func(r rune) rune {
		if words.Steers(r) && !strings.ContainsRune("\t\r\n", r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func (in *included) readTranscript(ctx context.Context, c Source, t api.Task, detail Detail, sharing int) (err error) {
	most := usualEntries
	if detail.Full {
		most = fullEntries
	}
	most = max(most/sharing, 1)
	var page api.Transcript
	if detail.TranscriptAfter != nil {
		in.fromStart = true
		page, err = c.Transcript(ctx, t.ID, api.TranscriptRequest{After: *detail.TranscriptAfter, Limit: most})
	} else {
		page, err = excerpt.LastEntries(ctx, c, t.ID, most)
	}
	if in.fromStart && page.NextAfter < page.Total {
		page.Running = nil // They would not follow the page.
	}
	in.total, in.entries = page.Total, slices.Concat(page.Entries, page.Running)
	for i, e := range in.entries {
		in.entries[i].Text, in.entries[i].Output = words.Inert(e.Text), excerpt.StepOutput(e)
	}
	return err
}

// show adds each included part to a view, cut to about room bytes.
func (in included) show(v *Task, room int, tool string) {
	notes := append([]string{v.Note}, in.notes...)
	v.Transcript = in.entriesWithin(room)
	if len(v.Transcript) > 0 {
		first, last := v.Transcript[0].N, v.Transcript[len(v.Transcript)-1].N
		readOn := fmt.Sprintf(`call %s with this id, include ["transcript"] and transcript_after`, tool)
		switch {
		case in.fromStart && last > 0 && last < in.total:
			notes = append(notes, fmt.Sprintf("The transcript has %d entries. To read on, %s %d.", in.total, readOn, last))
		case !in.fromStart && first != 1 && in.total > 0:
			notes = append(notes, fmt.Sprintf("This is the end of a transcript of %d entries. For the rest, %s 0.", in.total, readOn))
		}
	}
	v.Diff = excerpt.Start(in.diff, room)
	if v.Diff != in.diff || in.diffCut {
		notes = append(notes, fmt.Sprintf("This is the start of a diff of %d bytes. full: true gives up to 1 MiB, and the command `longrein diff %s` all of it.", in.diffBytes, v.ID))
	}
	v.Note = strings.TrimSpace(strings.Join(notes, " "))
}

// entriesWithin returns as many entries as fit, and at least one.
func (in included) entriesWithin(room int) (shown []Entry) {
	entries := slices.All(in.entries)
	if !in.fromStart {
		entries = slices.Backward(in.entries)
	}
	size := 0
	for _, e := range entries {
		entry := entryWithin(e, room)
		size += entryBytes + len(entry.Text) + len(entry.Output)
		if size > room && shown != nil {
			break
		}
		shown = append(shown, entry)
	}
	if !in.fromStart {
		slices.Reverse(shown)
	}
	return shown
}

// entryWithin gives most room to the output of a step that failed.
func entryWithin(e api.Entry, room int) Entry {
	outputRoom := room / 32
	if e.Failed {
		outputRoom = room / 4
	}
	entry := Entry{N: e.N, Type: e.Type, Text: excerpt.Start(e.Text, max(room/16, 100)), Outcome: words.Outcome(e), Output: excerpt.End(e.Output, max(outputRoom, 50))}
	if e.N == 0 {
		entry.Outcome = "under way"
	}
	return entry
}
