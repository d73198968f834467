package web

import (
	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
)

// maxSteers is how many of the latest steers a page shows.
const maxSteers = 20

// revivable reports whether the dashboard's rights let it make a task run.
func revivable(t api.Task) bool { return t.Kind != api.KindCommand }

// controls are the buttons that a task's status allows.
func controls(t api.Task) g.Node {
	var buttons g.Group
	offer := func(allowed bool, verb, label string) {
		switch {
		case allowed && revivable(t):
			buttons = append(buttons, act(taskPath(t)+"/"+verb, attr("id", verb), el("button.primary", label)))
		case allowed:
			buttons = append(buttons, el("p.muted", label+" from a terminal: ", el("code", "longrein "+verb+" "+t.ShortID)))
		}
	}
	offer(t.Allows(api.ActionRetry), "retry", "Retry")
	offer(t.Allows(api.ActionExpedite), "expedite", "Start now")
	stop := func(verb string) {
		buttons = append(buttons, act(taskPath(t)+"/"+verb, attr("id", verb),
			confirm(sentence(verb)+" “"+clip(t.Title, 120)+"”?", sentence(verb)+" the task"), el("button.danger", sentence(verb))))
	}
	if t.Status == api.Running && t.Kind == api.KindCodex {
		stop(task.Interrupt.Name)
	}
	if t.Status.Live() {
		stop(task.Cancel.Name)
	}
	return el("div#controls.buttons", buttons)
}

func steerCard(t api.Task) g.Node {
	steers := decoded[api.CodexResult](t.Result).Steers
	open := t.Kind == api.KindCodex && t.Status.Live() && decoded[api.CodexInput](t.Input).Review == nil
	if !open && steers == nil {
		return nil
	}
	earlier := max(0, len(steers)-maxSteers)
	return card("steer", "Steering", nil, more(earlier, "before these"),
		el("ol#steers.steers", g.Map(steers[earlier:], func(s api.Steer) g.Node {
			return el("li", el("p.lines", clip(s.Prompt, 1000)), el("p.muted", el("strong", sentence(string(s.Status))), ", sent ", instant(&s.SentAt, asRelative)))
		})),
		g.If(open, act(taskPath(t)+"/steer", attr("id", "steer-form", "class", "inline"),
			el("textarea#steer-prompt", attr("name", "prompt", "rows", "2", "required", "", "aria-label", "More instructions for Codex", "placeholder", "Tell Codex more, without stopping it")),
			el("button.primary", "Steer"))))
}

func rescheduleCard(t api.Task) g.Node {
	if !t.Allows(api.ActionReschedule) || !revivable(t) {
		return nil
	}
	field := func(name, label string) g.Node {
		return el("label", label, el("input", attr("type", "datetime-local", "name", name)))
	}
	return card("reschedule", "Reschedule", nil, act(taskPath(t)+"/reschedule", attr("class", "stack"),
		field("run_at", "Start no earlier than"), field("deadline", "Finish by"),
		el("p.muted", "A time left empty stays as it is."), el("button", "Reschedule")))
}
