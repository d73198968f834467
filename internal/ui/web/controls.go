package web

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

// maxSteers is how many of the latest steers a page shows.
const maxSteers = 20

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
		confirm(sentence(verb)+" “"+clip(t.Title, 120)+"”?", sentence(verb)+" the task"), el("button.danger", sentence(verb)))
}

func steerCard(t api.Task) g.Node {
	steers := words.AgentResult(t).Steers
	open := t.Allows(api.ActionSteer)
	if !open && steers == nil {
		return nil
	}
	earlier := max(0, len(steers)-maxSteers)
	return card("steer", "Steering", nil, more(earlier, "before these"),
		el("ol#steers.steers", g.Map(steers[earlier:], func(s api.Steer) g.Node {
			return el("li", el("p.lines", clip(s.Prompt, 1000)), el("p.muted", el("strong", sentence(string(s.Status))), ", sent ", instant(&s.SentAt, asRelative)))
		})),
		g.If(open, act(taskPath(t)+"/steer", attr("id", "steer-form", "class", "inline"),
			el("textarea#steer-prompt", attr("name", "prompt", "rows", "2", "required", "", "aria-label", "More instructions for the agent", "placeholder", "Tell the agent more, without stopping it")),
			el("button.primary", "Steer"))))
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
