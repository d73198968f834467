package web

import (
	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// verdictCard says how a task's check or race went, where its work is, and how to take it.
func verdictCard(t api.Task) g.Node {
	var f facts
	f.add("Verdict", sentence(words.Verdict(t)))
	f.add("Branch", words.Branch(t))
	for _, step := range words.NextSteps(t) {
		f.add(step.Purpose, el("code", step.Command))
	}
	return g.If(words.Lead(t) != "", card("verdict", "Result", nil, f.list()))
}

// entrantsCard compares those of a race that has ended. Counting runs git, which is too much for a page that is still being redrawn.
func entrantsCard(req *request, t api.Task) (g.Node, error) {
	if !words.IsRace(t) || !t.Settled() {
		return nil, nil
	}
	entrants, err := req.client.Changes(req.ctx, t.ID)
	if err != nil {
		return aside("entrants", "Entrants", err)
	}
	return card("entrants", "Entrants", nil, el("ol.turns", g.Map(entrants, func(e api.Changes) g.Node {
		return el("li", el("span", idLink(e.Task.ID), " ", words.Agent(e.Task), g.If(e.Winner, el("strong", " (winner)"))),
			el("span.muted", "Check: ", words.Check(e.Check), " · ", words.Lines(e.Added, e.Removed), " · ", words.RunTime(e.Task), " · cost ", money(e.Task.CostUSD)))
	}))), nil
}
