package view

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
)

// longWork is a task with so many large entries, and a large diff. Its pages hold seven entries at most.
type longWork struct {
	Source

	total int64
}

func (w longWork) Transcript(_ context.Context, _ string, req api.TranscriptRequest) (api.Transcript, error) {
	page := api.Transcript{Total: w.total, NextAfter: req.After}
	for page.NextAfter < w.total && len(page.Entries) < min(req.Limit, 7) {
		page.NextAfter++
		page.Entries = append(page.Entries, api.Entry{
			N: page.NextAfter, Type: api.EntryCommand, Text: strings.Repeat(`文"`, 500), Failed: true, Output: strings.Repeat("\x1b[31m\"文\n", 500),
		})
	}
	return page, nil
}

func (longWork) Diff(context.Context, string) (string, error) {
	return strings.Repeat("+\"文\"\n", 5000), nil
}

func askingTask() api.Task {
	long := strings.Repeat("文", 200)
	result, _ := json.Marshal(api.AgentResult{Warnings: []string{long}, Transcript: &api.TranscriptSummary{
		Commands: 9, LastFailed: &api.FailedCommand{Command: long}, Denials: 9, Denied: slices.Repeat([]string{long}, 5),
	}})
	return api.Task{
		ID: strings.Repeat("0", 36), ShortID: "00000000", Title: long, Kind: api.KindAgent, Status: api.Completed, Result: result,
		Question: &api.Question{ID: "q", Type: api.QuestionText, Text: strings.Repeat("文", 2700), Options: slices.Repeat([]string{long}, 20)},
	}
}

func TestAQuestionShowsHoweverManyTasksShareTheReply(t *testing.T) {
	for _, n := range []int{1, 3, 10, MaxTasks} {
		views := Fit(t.Context(), longWork{total: 9}, slices.Repeat([]api.Task{askingTask()}, n), Detail{Transcript: true, Diff: true})
		last := views[n-1]
		if encoded, _ := Encode(views); last.Question == nil && !last.NeedsAnswer || n == 1 && last.Question == nil || len(encoded) > Budget {
			t.Errorf("%d tasks take %d bytes: %.300s", n, len(encoded), encoded)
		}
	}
}

func TestALongTranscriptShowsItsEndAndCanBeReadWhole(t *testing.T) {
	work, tasks := longWork{total: 130}, []api.Task{{Kind: api.KindAgent}}
	v := Fit(t.Context(), work, tasks, Detail{Transcript: true, Diff: true})[0]
	if last := v.Transcript[len(v.Transcript)-1]; last.N != 130 || strings.Contains(last.Output, "[31m") || !strings.HasPrefix(v.Diff, `+"文"`) {
		t.Errorf("it ends with %+v, and has the diff %.20q", last, v.Diff)
	}
	if !strings.Contains(v.Note, "transcript_after 0") || !strings.Contains(v.Note, "start of a diff") {
		t.Errorf("the note is %q", v.Note)
	}
	for after := int64(0); after < 130; {
		v = Fit(t.Context(), work, tasks, Detail{Transcript: true, TranscriptAfter: &after})[0]
		if v.Transcript[0].N != after+1 {
			t.Fatalf("after %d comes %d", after, v.Transcript[0].N)
		}
		after = v.Transcript[len(v.Transcript)-1].N
		if saysMore := strings.Contains(v.Note, "To read on"); saysMore != (after < 130) {
			t.Fatalf("after %d the note is %q", after, v.Note)
		}
	}
}

// longDiff is a task whose diff fits in a full reply only by itself.
type longDiff struct{ Source }

func (longDiff) Diff(context.Context, string) (string, error) {
	return strings.Repeat("+a\n", fullBytes/4), nil
}

func TestADiffThatIsCutSaysSo(t *testing.T) {
	for tasks, wantCut := range map[int]bool{1: false, 2: true} {
		v := Fit(t.Context(), longDiff{}, make([]api.Task, tasks), Detail{Diff: true, Full: true})[0]
		if strings.Contains(v.Note, "start of a diff") != wantCut {
			t.Errorf("with %d tasks the diff has %d bytes, and the note is %q", tasks, len(v.Diff), v.Note)
		}
	}
}
