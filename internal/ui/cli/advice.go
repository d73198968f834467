package cli

import (
	"encoding/json"
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// advise passes on an ended task's warnings and question, and says what to do with what its agent left.
func (a *app) advise(t api.Task) {
	if !t.Settled() {
		return
	}
	a.passOnWarnings(t)
	result := words.AgentResult(t)
	if words.Ingests(t) {
		a.adviseOnEvidence(t)
	}
	if n := len(result.FilesChanged) + result.FilesOmitted; n > 0 {
		a.hint("%s changed: longrein diff %s", words.Count(n, "file"), t.ShortID)
	}
	for _, step := range words.NextSteps(t) {
		a.hint("%s: %s", step.Purpose, step.Command)
	}
	if result.ThreadID != "" {
		a.hint("Follow up: %s", words.FollowUpCommand(t))
	}
	a.printQuestion(t)
}

func (a *app) passOnWarnings(t api.Task) {
	if !a.json {
		a.warn(words.Warnings(t)...)
	}
}

// adviseOnEvidence says what an ended request lacks, and what to do with the rest.
func (a *app) adviseOnEvidence(t api.Task) {
	var result api.ContextResult
	if a.json || json.Unmarshal(t.Result, &result) != nil {
		return
	}
	a.warnOfMissingEvidence(t)
	switch {
	case len(result.Artists) > 0:
		a.hint("Use it: longrein brief --purpose playlist_pitch %s", t.ShortID)
	case t.Kind != api.KindContext && t.Name != "":
		a.hint("Use it: longrein brief --question QUESTION --from %s", t.Name)
	case t.Kind != api.KindContext || len(result.SubjectIDs) > 0:
		a.hint("Use it: longrein brief --question QUESTION %s", t.ShortID)
	}
}

func (a *app) warnOfMissingEvidence(t api.Task) {
	var result api.ContextResult
	_ = json.Unmarshal(t.Result, &result) // A task with no result has no gaps.
	for _, gap := range result.Gaps {
		if t.Kind == api.KindContext {
			a.warn(fmt.Sprintf("no %s. %s", gap.Topic, gap.Reason))
		} else {
			a.warn(gap.Reason) // It names its page or its file.
		}
	}
}
