package web

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/job"
)

// How much of a job a task's page shows.
const (
	maxChildren     = 30
	maxDescendants  = 60
	maxDependencies = 20
	maxQuestions    = 10
)

// idLink leads to a task of which only the id is known.
func idLink(id string) g.Node {
	return link("/tasks/"+words.ShortID(id), words.ShortID(id))
}

func taskName(t api.Task) g.Node { return g.If(t.Name != "", el("strong.name", t.Name)) }

// partOf leads from a child to its parent.
func partOf(t api.Task) g.Node {
	return g.If(t.ParentID != "", el("span.parent", "part of ", idLink(t.ParentID)))
}

// jobProgress is how far a task's children are, or nil if it has none.
func jobProgress(t api.Task) g.Node {
	ended, total := words.CountChildren(t)
	if total == 0 {
		return nil
	}
	return el("p.muted.job", el("progress", attr("value", strconv.Itoa(ended), "max", strconv.Itoa(total), "aria-label", "Children that have ended")),
		el("span.doing", words.Progress(t)))
}

func childrenCard(req *request, t api.Task) (g.Node, error) {
	if len(t.Children) == 0 {
		return nil, nil
	}
	children, omitted, err := job.Children(req.ctx, req.client, t, maxChildren)
	var footer g.Node
	if omitted > 0 {
		footer = el("footer", link(choice{parent: t.ShortID}.path(), attr("rel", "next"), "All ", number(len(children)+omitted), " children →"))
	}
	if err != nil {
		return nil, err
	}
	room := maxDescendants - len(children)
	steps, err := stepRows(req, children, &room)
	return card("children", "Steps", jobProgress(t), el("ul.rows", steps), footer), err
}

// stepRows draws tasks with their own children beneath them, for as long as there is room.
func stepRows(req *request, steps []api.Task, room *int) (rows g.Group, _ error) {
	for _, step := range steps {
		step.ParentID = "" // It stands under that parent.
		rows = append(rows, taskRow(step, false))
		children, omitted, err := job.Children(req.ctx, req.client, step, min(*room, maxChildren/3))
		if err != nil {
			return nil, err
		}
		*room -= len(children)
		below, err := stepRows(req, children, room)
		if err != nil {
			return nil, err
		}
		if len(below) > 0 {
			rows = append(rows, el("li.below", el("ul", below), more(omitted, "steps")))
		}
	}
	return rows, nil
}

// askingCard leads to the descendants that wait for an answer, however deep they are.
func askingCard(req *request, t api.Task) (g.Node, error) {
	asking, err := job.Asking(req.ctx, req.client, t, maxQuestions)
	return g.If(len(asking) > 0, card("child-questions", "Waiting for your answer", nil,
		el("ol.turns", g.Map(asking, func(child api.Task) g.Node {
			return el("li", link(taskPath(child), clip(child.Question.Text, 200)), el("code", child.ShortID))
		})), more(t.ChildQuestions-len(asking), "questions"))), err
}

// afterCard lists the tasks that one comes after, each with its condition.
func afterCard(t api.Task) g.Node {
	shown := t.After[:min(len(t.After), maxDependencies)]
	return g.If(len(shown) > 0, card("after", "Comes after", nil, el("ol.turns", g.Map(shown, func(dep api.Dependency) g.Node {
		awaited := t.WaitingOn != nil && slices.Contains(t.WaitingOn.IDs, dep.ID)
		return el("li", el("span", idLink(dep.ID), ", which must ", words.Condition(dep.When), g.If(dep.ID == t.InputFrom, g.Text(", and gives its input"))),
			g.If(awaited, el("span.muted", "waiting")))
	})), more(len(t.After)-len(shown), "tasks")))
}
