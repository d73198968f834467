package cli

import (
	"github.com/spf13/cobra"
)

// listing prints a reply that is a table, or says that it is empty.
func (a *app) listing(reply any, header []string, rows [][]string, empty string) {
	a.result(reply, func() {
		if len(rows) == 0 {
			a.stderr.line(empty)
		} else {
			a.stdout.table(header, rows)
		}
	})
}

func addPageFlags(cmd *cobra.Command, limit *int, cursor *string) {
	cmd.Flags().IntVarP(limit, "limit", "n", 0, "at most this many, up to 1000 (default 50)")
	cmd.Flags().StringVar(cursor, "cursor", "", "go on from the end of an earlier page")
}

// pointOutOlder says how to get the next page, if there is one.
func (a *app) pointOutOlder(things string, cursor *string) {
	if cursor != nil && !a.json {
		a.stderr.linef("There are older %s: add --cursor %s, or a higher --limit.", things, *cursor)
	}
}
