package cli

import (
	"context"
	"strconv"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// comparison lays tasks' changes out side by side, for a stream.
func (s *stream) comparison(all []api.Changes) (header []string, rows [][]string) {
	for _, c := range all {
		id := c.Task.ShortID
		if c.Winner {
			id += " (winner)"
		}
		rows = append(rows, []string{
			id, plain(words.Kind(c.Task)), s.status(c.Task.Status), words.Check(c.Check), strconv.Itoa(c.FileCount),
			words.Lines(c.Added, c.Removed), words.RunTime(c.Task), dollars(c.Task.CostUSD), string(c.Task.BranchState),
		})
	}
	return []string{"ID", "AGENT", "STATUS", "CHECK", "FILES", "LINES", "TIME", "COST", "BRANCH"}, rows
}

// printEntrants compares those of a race, and prints nothing for another task. The race stands even if its repository has gone.
func (a *app) printEntrants(ctx context.Context, s *stream, t api.Task) {
	if a.json || !words.IsRace(t) {
		return
	}
	entrants, err := a.client.Changes(ctx, t.ID)
	if err != nil {
		a.warn("the entrants cannot be compared: " + err.Error())
		return
	}
	s.line("")
	s.table(s.comparison(entrants))
	s.line("")
}

// printWinnersOutput gives an ended race, which has no output of its own, that of its winner.
func (a *app) printWinnersOutput(ctx context.Context, race api.Task) error {
	if a.json || words.Winner(race) == "" {
		return nil
	}
	winner, err := a.client.Get(ctx, words.Winner(race))
	if err != nil {
		return err
	}
	_, err = a.copyOutput(ctx, a.newConsole(), winner.ShortID, 0, true)
	a.passOnWarnings(winner)
	return err
}
