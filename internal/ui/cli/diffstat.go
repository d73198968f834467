package cli

import (
	"context"
	"fmt"

	"github.com/longrein/longrein/api"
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
	header, rows := a.stdout.comparison(reply.Changes)
	a.listing(reply, header, rows, "The race has no entrants.")
	if len(reply.Changes) == 1 && !a.json {
		a.printFileCounts(reply.Changes[0])
	}
	return nil
}

func (a *app) printFileCounts(c api.Changes) {
	var rows [][]string
	for _, file := range c.Files {
		lines, name := words.Lines(file.Added, file.Removed), file.Path
		if file.Binary {
			lines = "binary"
		}
		if file.From != "" {
			name = file.From + " => " + name
		}
		rows = append(rows, []string{lines, plain(name)})
	}
	if more := c.FileCount - len(c.Files); more > 0 {
		rows = append(rows, []string{"", fmt.Sprintf("and %d more", more)})
	}
	if len(rows) > 0 {
		a.stdout.line("")
		a.stdout.table([]string{"LINES", "FILE"}, rows)
	}
}
