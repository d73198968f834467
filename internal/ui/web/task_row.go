package web

import (
	"encoding/json"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/escape"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/text/words"
)

func taskPath(t api.Task) string { return "/tasks/" + t.ShortID }

// decoded reads a task's input or result. One that is absent reads as empty.
func decoded[T any](data json.RawMessage) (value T) {
	_ = json.Unmarshal(data, &value)
	return value
}

// taskRow is a task in a list, which may offer to cancel it.
func taskRow(t api.Task, offerCancel bool, notes ...g.Node) g.Node {
	var box, button g.Node
	if offerCancel && t.Allows(api.ActionCancel) {
		box = el("label.box", el("input", attr("type", "checkbox", "form", "chosen", "name", "task", "value", t.ShortID, "aria-label", "Select "+clip(t.Title, 80))))
		// The keyboard reaches this straight after a box that it has ticked.
		box = g.Group{box, el("button.skip.next", attr("form", "chosen"), "Cancel selected")}
		button = act(taskPath(t)+"/cancel", confirmStop("Cancel “"+clip(t.Title, 120)+"”?", "Cancel the task"),
			el("button.quiet.danger", attr("aria-label", "Cancel "+clip(t.Title, 80)), "Cancel"))
	}
	return el("li#task-"+t.ShortID+".row", box, badge(statusOf(t)),
		el("div.what", link(taskPath(t), clip(t.Title, 300)),
			el("p.muted", el("span.kind", words.Kind(t)), el("code", t.ShortID), taskName(t), partOf(t), el("span.doing", clip(statusDetail(t), 300))),
			g.Group(notes), jobProgress(t), rowQuestion(t), rowWarning(t)),
		el("div.when", timing(t), g.If(t.Late, el("span.late", "late"))), button)
}

func rowWarning(t api.Task) g.Node {
	all := words.Warnings(t)
	if len(all) == 0 {
		return nil
	}
	return el("p.warning", el("strong", words.Count(len(all), "warning"), ":"), el("span.doing", clip(escape.Shown(all[0]), 300)))
}

// statusDetail is what a task is doing now, or how it ended.
func statusDetail(t api.Task) string {
	switch {
	case t.Stop != nil:
		return sentence(words.Proof(t.Stop))
	case t.Error != nil:
		return sentence(escape.Shown(t.Error.Message))
	case t.Activity != nil && t.Kind == api.KindCommand:
		return *t.Activity
	case t.Activity != nil:
		return sentence(escape.Shown(*t.Activity))
	case waitsForSlot(t): // The reason has a figure that the feed may have revised since.
		return "It waits for the cleanest time that meets its deadline"
	case words.WaitsForTime(t) && t.Plan != nil:
		return sentence(t.Plan.Reason)
	case t.WaitingOn != nil:
		return "Waiting for " + words.WaitingOn(t)
	case t.StartedAt == nil || t.FinishedAt == nil:
		return ""
	}
	took := "Took " + when.Short(t.FinishedAt.Sub(*t.StartedAt))
	for _, lead := range []string{words.Branch(t), sentence(words.Verdict(t))} {
		if lead != "" {
			took = lead + " · " + took
		}
	}
	if t.CostUSD != nil && len(t.Children) == 0 { // A job's progress has its cost.
		took += ", and cost " + money(t.CostUSD)
	}
	if result := words.AgentResult(t); len(result.FilesChanged) > 0 {
		took += ", and changed " + words.Count(len(result.FilesChanged)+result.FilesOmitted, "file")
	}
	if work := words.Work(t); work != nil {
		took += " · " + strings.Join(work, "; ")
	}
	return took
}

func waitsForSlot(t api.Task) bool {
	return words.WaitsForTime(t) && t.Deadline != nil && t.Plan != nil && t.Plan.Slot != nil
}

// timing is the one time that matters most in a task's status.
func timing(t api.Task) g.Node {
	switch {
	case t.Status == api.Running && t.StartedAt != nil:
		return instant(t.StartedAt, asElapsed)
	case words.WaitsForTime(t):
		return instant(t.ScheduledFor, asRelative)
	case t.FinishedAt != nil:
		return instant(t.FinishedAt, asRelative)
	}
	return instant(&t.CreatedAt, asRelative)
}
