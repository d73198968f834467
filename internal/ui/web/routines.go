package web

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/escape"
	"github.com/longrein/longrein/internal/text/words"
)

func routinePath(id string) string { return "/routines/" + words.ShortID(id) }

// runOf leads from a run to its routine.
func runOf(t api.Task) g.Node {
	return g.If(t.RoutineID != "", el("span.parent", "run of ", link(routinePath(t.RoutineID), "its routine")))
}

// routineBadge borrows a colour and an icon from the statuses of tasks.
func routineBadge(r api.Routine) g.Node {
	colour, shape := api.Cancelled, api.Cancelled
	switch r.Status {
	case api.RoutineActive:
		colour, shape = api.Completed, api.Scheduled
	case api.RoutinePaused:
		colour, shape = api.Partial, api.Interrupted
	case api.RoutineEnded:
	}
	return el("span.status."+string(colour), icon(string(shape)), r.Status)
}

func routinesPage(req *request) (page, error) {
	cursor := req.URL.Query().Get("cursor")
	list, err := req.client.Routines(req.ctx, api.RoutinesRequest{Limit: pageRows, Cursor: cursor})
	p := page{title: "Routines", section: "/routines", pace: watchful}
	if len(list.Routines) == 0 && cursor == "" {
		p.body = el("div#first-steps.empty", el("h1", "No routines yet"), el("p", "Add --every to a command that starts a task, and it appears here."),
			example("Have an agent triage each night", `longrein codex --every 'weekdays 02:00' --worktree 'Triage the new issues'`))
		return p, err
	}
	p.body = g.Group{el("h1.unseen", "Routines"), card("routines", "Routines", nil, el("ul.rows", g.Map(list.Routines, routineRow)),
		pager(cursor, list.NextCursor, func(cursor string) string { return withQuery("/routines", "cursor", cursor) }))}
	return p, err
}

func routineRow(r api.Routine) g.Node {
	var last, next g.Node
	if run := r.LastRun; run != nil {
		last = el("p.muted", el("span", "Last run ", instant(&run.FiredAt, asRelative), ":"), link("/tasks/"+words.ShortID(run.TaskID), run.Status), el("span.doing", words.RoutineCounts(r)))
	}
	if len(r.Next) > 0 {
		next = g.Group{g.Text("next "), instant(&r.Next[0], asDate)}
	}
	return el("li#routine-"+r.ShortID+".row.bare", routineBadge(r),
		el("div.what", link(routinePath(r.ID), clip(r.Title, 300)),
			el("p.muted", el("span.kind", r.Kind), g.If(r.Name != "", el("strong.name", r.Name)), el("span.doing", sentence(words.Recurrence(r.Recurrence)))),
			last, g.If(r.Reason != "", el("p.warning", el("span.doing", sentence(r.Reason))))),
		el("div.when", next))
}

func routinePage(req *request) (page, error) {
	reply, err := req.client.Routine(req.ctx, req.PathValue("id"))
	if err != nil {
		return page{}, err
	}
	r, cursor := reply.Routine, req.URL.Query().Get("cursor")
	if ref, _ := task.ParseRef(req.PathValue("id")); !ref.IsID() { // A name may pass to another routine.
		return page{movedTo: routinePath(r.ID)}, nil
	}
	runs, err := req.client.List(req.ctx, api.ListRequest{RoutineID: r.ID, Limit: sectionRows, Cursor: cursor, WithoutInput: true})
	var f facts
	f.add("Every", words.Recurrence(r.Recurrence))
	f.add("Overlap", string(r.Overlap))
	f.add("So far", words.RoutineCounts(r))
	if r.Failures > 0 {
		f.add("Failures", number(r.Failures)+" in a row")
	}
	if r.LastRun != nil && r.LastRun.Error != nil {
		f.add("Last error", sentence(escape.Shown(r.LastRun.Error.Message)))
	}
	f.add("Ends", instant(r.EndsAt, asDate))
	f.add("Made by", r.CreatedBy)
	f.add("Made", instant(&r.CreatedAt, asDate))
	times := g.Map(r.Next, func(at time.Time) g.Node {
		return el("li", instant(&at, asDate), el("span.muted", instant(&at, asRelative)))
	})
	return page{title: r.Title, section: "/routines", pace: watchful, body: g.Group{
		el("header#heading.heading",
			el("div", el("h1", r.Title), el("p.muted", routineBadge(r), el("span.kind", r.Kind), el("code", r.ShortID), el("strong.name", r.Name), el("span", sentence(r.Reason)))),
			routineControls(r)),
		el("div.columns",
			el("div", card("runs", "Runs", nil, el("ul.rows", g.Map(runs.Tasks, func(t api.Task) g.Node { return taskRow(t, false) })),
				g.If(len(runs.Tasks) == 0, el("p.muted", "None so far.")),
				pager(cursor, runs.NextCursor, func(cursor string) string { return withQuery(routinePath(r.ID), "cursor", cursor) })),
				requestCard(req, api.Task{Kind: r.Kind, Input: r.Input})),
			el("div", g.If(len(times) > 0, card("next", "Next times", nil, el("ol.turns", times))), card("details", "Details", nil, f.list()))),
	}}, err
}

func routineControls(r api.Routine) g.Node {
	button := func(verb, label, style string, asks g.Node) g.Node {
		if !slices.Contains(r.AllowedActions, api.Action(verb)) {
			return el("p.muted", label+" from a terminal: ", el("code", "longrein routine "+verb+" "+cmp.Or(r.Name, r.ShortID)))
		}
		return act(routinePath(r.ID)+"/"+verb, attr("id", verb), asks, el("button"+style, label))
	}
	toggle := button("resume", "Resume", ".primary", nil)
	if r.Status == api.RoutineActive {
		toggle = button("pause", "Pause", "", nil)
	}
	return el("div#controls.buttons", button("run", "Run now", "", nil), toggle,
		button("remove", "Remove", ".danger", confirm("Remove “"+clip(r.Title, 120)+"”?", "That cannot be undone, and cancels a run that is live. Earlier runs are kept.", "Remove the routine")))
}

func controlRoutine(control func(*client.Client, context.Context, string) (api.RoutineReply, error)) func(*request) (string, error) {
	return func(req *request) (string, error) {
		reply, err := control(req.client, req.ctx, req.PathValue("id"))
		r := reply.Routine
		said := "Routine " + words.RoutineLabel(r) + " is " + string(r.Status) + "."
		switch {
		case reply.Task != nil:
			said = "Its run is task " + reply.Task.ShortID + "."
		case r.Waiting:
			said = "Its run starts once the last one has ended."
		case strings.HasSuffix(req.URL.Path, "/remove"):
			said, req.leadsTo = "Routine "+words.RoutineLabel(r)+" is removed.", "/routines"
		}
		for _, run := range reply.Stopped {
			said += " Its run " + run.ShortID + " is " + statusOf(run) + "."
		}
		return strings.Join(append([]string{said}, reply.Warnings...), " "), err
	}
}
