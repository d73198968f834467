package cli

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/text/words"
)

// diffStat prints tasks side by side. For a single one it lists the files too.
func (a *app) diffStat(ctx context.Context, ids []string) error {
	var reply api.ChangesReply
	for _, id := range ids {
		changes, err := a.client.Changes(ctx, id)
		if err != nil {
			return err
		}
		reply.Changes = append(reply.Changes, changes...)
	}
	var rows [][]string
	for _, c := range reply.Changes {
		id := c.Task.ShortID
		if c.Winner {
			id += " (winner)"
		}
		rows = append(rows, []string{
			id, plain(words.Kind(c.Task)), a.stdout.status(c.Task.Status), checkCell(c.Check), strconv.Itoa(c.FilesChanged),
			linesCell(c.Added, c.Removed), timeCell(c.Task), dollars(c.Task.CostUSD), string(c.Task.BranchState),
		})
	}
	a.listing(reply, []string{"ID", "AGENT", "STATUS", "CHECK", "FILES", "LINES", "TIME", "COST", "BRANCH"}, rows, "The race has no entrants.")
	if len(reply.Changes) == 1 && !a.json {
		a.printFileCounts(reply.Changes[0])
	}
	return nil
}

func (a *app) printFileCounts(c api.Changes) {
	var rows [][]string
	for _, file := range c.Files {
		lines, name := linesCell(file.Added, file.Removed), file.Path
		if file.Binary {
			lines = "binary"
		}
		if file.From != "" {
			name = file.From + " => " + name
		}
		rows = append(rows, []string{lines, plain(name)})
	}
	if more := c.FilesChanged - len(c.Files); more > 0 {
		rows = append(rows, []string{"", fmt.Sprintf("and %d more", more)})
	}
	if len(rows) > 0 {
		a.stdout.line("")
		a.stdout.table([]string{"LINES", "FILE"}, rows)
	}
}

func linesCell(added, removed int) string { return fmt.Sprintf("+%d -%d", added, removed) }

func checkCell(check *api.CheckResult) string {
	switch {
	case check == nil:
		return "none"
	case check.Passed:
		return "passed"
	case check.ExitCode == nil || *check.ExitCode == 0:
		return "not run"
	}
	return "failed"
}

func timeCell(t api.Task) string {
	switch {
	case t.StartedAt == nil:
		return "-"
	case t.FinishedAt == nil:
		return when.Short(time.Since(*t.StartedAt))
	}
	return when.Short(t.FinishedAt.Sub(*t.StartedAt))
}
