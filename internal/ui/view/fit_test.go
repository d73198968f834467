package view

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
)

func TestLongWarningDoesNotCrowdOutTheStop(t *testing.T) {
	result, _ := json.Marshal(api.CodexResult{Warnings: []string{strings.Repeat("git says no. ", 1000)}})
	stopped := api.Task{Kind: api.KindCodex, Status: api.Cancelled, Result: result, Stop: &api.Stop{By: "local"}}
	v := Fit(t.Context(), nil, []api.Task{stopped}, Detail{})[0]
	if encoded, _ := Encode(v); v.Stop == nil || len(v.Warnings) != 1 || len(encoded) > Budget {
		t.Errorf("%d bytes: %.300s", len(encoded), encoded)
	}
}

func TestAWarningShowsHoweverManyTasksShareTheReply(t *testing.T) {
	result, _ := json.Marshal(api.PromptResult{Warnings: slices.Repeat([]string{strings.Repeat("文", 300)}, 300)})
	warned := api.Task{
		ID: strings.Repeat("0", 36), ShortID: "00000000", Title: strings.Repeat("文", 200),
		Kind: api.KindPrompt, Status: api.Completed, Result: result,
	}
	for _, n := range []int{1, 10, MaxTasks} {
		views := Fit(t.Context(), nil, slices.Repeat([]api.Task{warned}, n), Detail{})
		if encoded, _ := Encode(views); len(views[n-1].Warnings) == 0 || len(encoded) > Budget {
			t.Errorf("%d tasks take %d bytes: %.300s", n, len(encoded), encoded)
		}
	}
}

func TestAnErrorIsShownWithoutItsCodes(t *testing.T) {
	failed := api.Task{Status: api.Failed, Error: &api.Failure{Message: "it said: \x1b[31mno\x1b(B\x1b[m"}}
	if got := Fit(t.Context(), nil, []api.Task{failed}, Detail{})[0].Error.Message; got != "it said: no" {
		t.Errorf("the message is %q", got)
	}
}

// onePage answers every read with the same page.
type onePage struct {
	Source

	page api.Output
}

func (p onePage) Output(context.Context, string, api.OutputRequest) (api.Output, error) {
	return p.page, nil
}

func TestPageAfterTheDroppedMiddleSaysSo(t *testing.T) {
	page := onePage{page: api.Output{Text: "later", SkippedBytes: 700, NextOffset: 905, TotalBytes: 2000}}
	v := Fit(t.Context(), page, []api.Task{{OutputBytes: 2000}}, Detail{Offset: new(int64(200))})[0]
	if !strings.Contains(v.Note, "700 bytes before this page") || !strings.Contains(v.Note, "offset 905") {
		t.Errorf("the note is %q", v.Note)
	}
}
