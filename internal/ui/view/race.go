package view

import (
	"context"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

// entrantBytes is about what an [Entrant] takes.
const entrantBytes = 130

// Entrant is the short view of an [api.Changes].
type Entrant struct {
	ID      string     `json:"id"`
	Agent   string     `json:"agent,omitempty"`
	Status  api.Status `json:"status"`
	Check   string     `json:"check"`
	Lines   string     `json:"lines"`
	Time    string     `json:"time"`
	CostUSD *float64   `json:"cost_usd,omitempty"`
}

// withEntrants returns a task's view, and the task whose output goes with it: for a race, its winner.
func withEntrants(ctx context.Context, c Source, t api.Task, detail Detail) (Task, api.Task) {
	v := Of(t)
	if detail.None || !words.IsRace(t) {
		return v, t
	}
	entrants, err := c.Changes(ctx, t.ID)
	if err != nil {
		v.Warnings = append(v.Warnings, "The entrants cannot be compared: "+task.Line(err.Error(), 150))
	}
	for _, e := range entrants {
		v.Entrants = append(v.Entrants, Entrant{
			ID: e.Task.ShortID, Agent: words.Agent(e.Task), Status: e.Task.Status, Check: words.Check(e.Check),
			Lines: words.Lines(e.Added, e.Removed), Time: words.RunTime(e.Task), CostUSD: e.Task.CostUSD,
		})
	}
	if v.Winner == "" {
		return v, t
	}
	winner, err := c.Get(ctx, words.Winner(t))
	if err != nil {
		v.Warnings = append(v.Warnings, "The winner cannot be read: "+task.Line(err.Error(), 150))
		return v, t
	}
	v.Verdict += ": " + words.Verdict(winner)
	v.Warnings = slices.Concat(v.Warnings, words.Warnings(winner))
	v.addAgentsParts(winner)
	return v, winner
}
