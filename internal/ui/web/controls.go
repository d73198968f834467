package web

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

// controls are the buttons for what the server lets this page do to a task.
func controls(t api.Task) g.Node {
	return el("div#controls.buttons",
		startButton(t, api.ActionRetry, "Retry"), startButton(t, api.ActionExpedite, "Start now"),
		stopButton(t, api.ActionInterrupt), stopButton(t, api.ActionCancel))
}

// startButton points to the terminal for a control that the task takes, but not from a page.
func startButton(t api.Task, action api.Action, label string) g.Node {
	verb := string(action)
	if t.Allows(action) {
		return act(taskPath(t)+"/"+verb, attr("id", verb), el("button.primary", label))
	}
	withEveryRight := (&task.Record{Task: t}).Actions()
	return g.If(slices.Contains(withEveryRight, action), el("p.muted", label+" from a terminal: ", el("code", "longrein "+verb+" "+t.ShortID)))
}

func stopButton(t api.Task, action api.Action) g.Node {
	if !t.Allows(action) {
		return nil
	}
	verb := string(action)
	return act(taskPath(t)+"/"+verb, attr("id", verb),
		confirmStop(sentence(verb)+" “"+clip(t.Title, 120)+"”?", sentence(verb)+" the task"), el("button.danger", sentence(verb)))
}

// composer steers an agent while it works, and afterwards follows up. It is one form, so what is being typed outlasts the turn.
func composer(t api.Task) g.Node {
	action, label, hint := "/steer", "Steer", "Tell the agent more, without stopping it"
	switch {
	case t.Allows(api.ActionSteer):
	case words.AgentResult(t).ThreadID == "" || t.BranchState != "" && t.BranchState != api.BranchOpen:
		return nil
	default:
		action, label, hint = "/follow-up", "Follow up", "Give the agent its next turn"
	}
	return act(taskPath(t)+action, attr("id", "steer-form", "class", "inline card"),
		el("textarea#steer-prompt", attr("name", "prompt", "rows", "2", "required", "", "aria-label", hint, "placeholder", hint)),
		el("button.primary", label))
}

func rescheduleCard(t api.Task) g.Node {
	if !t.Allows(api.ActionReschedule) {
		return nil
	}
	field := func(name, label string) g.Node {
		return el("label", label, el("input", attr("type", "datetime-local", "name", name)))
	}
	return card("reschedule", "Reschedule", nil, act(taskPath(t)+"/reschedule", attr("class", "stack"),
		field("run_at", "Start no earlier than"), field("deadline", "Finish by"),
		el("p.muted", "A time left empty stays as it is."), el("button", "Reschedule")))
}
