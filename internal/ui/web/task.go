package web

import (
	"cmp"
	"strings"
	"time"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/escape"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/text/words"
)

// How much of a long list a task's page shows.
const (
	maxEvents   = 60
	maxWarnings = 10
)

func taskPage(req *request) (page, error) {
	t, err := req.client.Get(req.ctx, req.PathValue("id"))
	if err != nil {
		return page{}, err
	}
	if ref, _ := task.ParseRef(req.PathValue("id")); !ref.IsID() { // A name may pass to another task while the page is open.
		return page{movedTo: taskPath(t)}, nil
	}
	events, err := req.client.Events(req.ctx, t.ID)
	if err != nil {
		return page{}, err
	}
	// part draws a card that needs a call of its own.
	part := func(draw func(*request, api.Task) (g.Node, error)) g.Node {
		node, failure := draw(req, t)
		err = cmp.Or(err, failure)
		return node
	}
	outputPart := func(req *request, t api.Task) (g.Node, error) { return outputCard(req, t, events) }
	said := part(conversationCard)
	if said == nil && t.Kind != api.KindGroup { // That has no output.
		said = part(outputPart)
	}
	rows := part(rowsCard)
	var steps g.Node
	if rows == nil {
		steps = part(childrenCard)
	}
	body := g.Group{
		el("header#heading.heading",
			el("div", el("h1", t.Title), el("p.muted", badge(statusOf(t)), el("span.kind", words.Kind(t)), el("code", t.ShortID), taskName(t), partOf(t), runOf(t), timing(t),
				g.If(t.Live(), el("span#activity", clip(statusDetail(t), 500))))),
			controls(t)),
		agentsQuestion(t), stopProof(t), failure(t), warnings(t),
		part(verdictCard), part(entrantsCard), rows,
		el("div#columns.columns",
			el("div", part(askingCard), steps, said, composer(t), part(changesCard), questionCard(t), requestCard(req, t)),
			el("div", afterCard(t), rescheduleCard(t), timelineCard(events), part(costCard), part(detailsCard))),
	}
	p := page{title: sentence(cmp.Or(words.Needs(t), statusOf(t))) + ": " + t.Title, section: "/", body: body, pace: paceOf(t), task: t.ID}
	if t.Kind == api.KindContext { // It may be pruned, which is no event, and its source then withdrawn.
		p.pace = cmp.Or(p.pace, watchful)
	}
	return p, err
}

// stopProof shows who stopped a task, and how its end is known or what that waits for.
func stopProof(t api.Task) g.Node {
	stop := t.Stop
	if stop == nil {
		return nil
	}
	step := func(name string, value, note any) g.Node {
		return el("div", el("dt", name), el("dd.value", value), el("dd.muted", note))
	}
	asked := step("Asked by", stop.By, g.Group{instant(&stop.RequestedAt, asExact), el("span", ", while it was ", stop.Was)})
	reason := g.If(stop.Reason != "", el("p", sentence(stop.Reason), "."))
	if stop.ConfirmedAt == nil {
		return el("section#proof.proof.stopping", el("h2", icon("stopping"), "Stopping: not confirmed yet"), reason,
			el("p", "Its work may still be going on. longrein keeps at it, and this page says when it has ended."),
			el("dl", asked, step("Still waiting for", sentence(*stop.WaitingFor), instant(&stop.RequestedAt, asElapsed))))
	}
	killed := step("Processes killed", stop.ProcessesKilled, "none is left")
	switch {
	case len(stop.Programs) > 0:
		killed = step("Processes killed", stop.ProcessesKilled, strings.Join(stop.Programs, ", ")+"; none is left")
	case *stop.ConfirmedBy == api.NotStarted:
		killed = step("What was ended", "Nothing", "no work was under way")
	case *stop.ConfirmedBy == api.ByLease:
		killed = step("What was ended", "Its node’s lease", "the node vanished, so no worker saw the end")
	case *stop.ConfirmedBy == api.ByRetirement:
		killed = step("What was ended", "Its node", "it was retired, so no worker saw the end")
	case stop.Was == api.Submitted:
		killed = step("What was ended", "Its batch request", "the provider has no more to do")
	case t.Kind == api.KindPrompt || t.Kind == api.KindContext:
		killed = step("What was ended", "Its request", "the connection is closed")
	}
	subject := "this task has changed no file and called no provider."
	if len(t.Children) > 0 {
		subject = "no task of this job, at any depth, has changed a file or called a provider."
	}
	return el("section#proof.proof", el("h2", icon("proof"), "Stopped, and confirmed"), reason,
		el("p", "Since then ", subject),
		el("dl", asked, g.If(stop.TasksStopped > 0, step("Stopped with it", words.Count(stop.TasksStopped, "task"), "each is confirmed")), killed,
			step("Confirmed after", when.Short(stop.ConfirmedAt.Sub(stop.RequestedAt)), instant(stop.ConfirmedAt, asExact))))
}

func failure(t api.Task) g.Node {
	if t.Error == nil {
		return nil
	}
	return el("section#failure.proof.failed", el("h2", icon(string(api.Failed)), "Failed ", el("code", t.Error.Code)), el("p.lines", clip(sentence(escape.Shown(t.Error.Message)), 4000)))
}

func warnings(t api.Task) g.Node {
	all := words.Warnings(t)
	shown := all[:min(len(all), maxWarnings)]
	return g.If(len(all) > 0, el("section#warnings.proof.partial", el("h2", icon(string(api.Failed)), words.Count(len(all), "warning")),
		g.Map(shown, func(warning string) g.Node { return el("p.lines", clip(escape.Shown(warning), 1000)) }), more(len(all)-len(shown), "warnings")))
}

func timelineCard(events []api.Event) g.Node {
	earlier := max(0, len(events)-maxEvents)
	return card("timeline", "Timeline", nil, more(earlier, "events before these"), el("ol.timeline", g.Map(events[earlier:], func(e api.Event) g.Node {
		what, shape, detail := sentence(spaced(e.Type)), string(e.Status), e.Detail
		switch e.Type {
		case api.EventStatus:
			what = sentence(shape)
			if e.Status == api.Running && e.Attempt > 1 {
				what += ", attempt " + number(e.Attempt)
			}
		case api.EventStopConfirmed:
			shape, detail = "proof", ""
		case api.EventSteered:
			shape = string(api.Submitted)
		case api.EventWithdrawn:
			what, shape = "Its source was withdrawn", string(api.Cancelled)
		case api.EventAsked, api.EventAnswered:
			shape = "question"
		case api.EventRescheduled:
		}
		return el("li."+shape, icon(shape), el("div", el("strong", what), el("span.muted", " by ", e.By),
			el("p.muted", instant(&e.At, asExact)), g.If(detail != "", el("p.muted", clip(detail, 300)))))
	})))
}

func detailsCard(req *request, t api.Task) (g.Node, error) {
	var f facts
	f.add("Id", el("code", t.ID))
	f.add("Started by", t.CreatedBy)
	f.add("Project", req.shortPath(t.Origin.Project))
	f.add("Created", instant(&t.CreatedAt, asDate))
	f.add("Waiting for", sentence(words.WaitingOn(t)))
	f.add("Planned for", instant(t.ScheduledFor, asDate))
	f.addPlan(req, t)
	f.add("Deadline", instant(t.Deadline, asDate))
	if t.Late {
		f.add("Late", "It ran after its deadline")
	}
	if t.StartedAt != nil && t.FinishedAt != nil {
		f.add("Ran for", when.Short(t.FinishedAt.Sub(*t.StartedAt)))
	}
	if t.TimeoutS > 0 {
		f.add("Timeout", when.Short(time.Duration(t.TimeoutS*float64(time.Second))))
	}
	if t.Retries > 0 {
		f.add("Retries", "Up to "+number(t.Retries))
	}
	if len(t.Children) > 0 || t.MaxCostUSD != nil {
		f.add("Cost in all", sentence(words.Spent(t)))
	}
	if t.Attempts > 1 {
		f.add("Attempts", t.Attempts)
	}
	return card("details", "Details", nil, f.list()), nil
}

// addPlan says why a task starts when it does. While it waits, its slot has the figure that the chart has.
func (f *facts) addPlan(req *request, t api.Task) {
	switch {
	case t.Plan == nil:
		return
	case waitsForSlot(t):
		reply, _ := forecastFor(req, regionOf(t)) // Without one, the plan's own words will do.
		if slot := slotAt(reply.Forecast, *t.ScheduledFor); slot != nil {
			f.add("Why then", "It was the cleanest time that meets the deadline. The forecast for it is now "+intensity(*slot)+".")
			return
		}
	case t.Plan.Slot == nil:
		f.add("Why then", sentence(t.Plan.Reason))
		return
	}
	f.add("When planned", sentence(t.Plan.Reason))
}
