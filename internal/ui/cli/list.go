package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/text/words"
)

func (a *app) listCommand() *cobra.Command {
	var req api.ListRequest
	var statuses []string
	var quiet bool
	cmd := &cobra.Command{
		Use:        "list",
		SuggestFor: []string{"status", "ps", "tasks"},
		Aliases:    []string{"ls"},
		Short:      "List tasks, newest first",
		Example:    "  longrein list --status live\n  longrein list --kind codex --status failed,interrupted",
		Args:       arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			req.Status = strings.Join(statuses, ",")
			page, err := a.client.List(cmd.Context(), req)
			if err != nil {
				return err
			}
			if quiet {
				for _, t := range page.Tasks {
					a.stdout.line(t.ShortID)
				}
			} else {
				a.result(page, func() { a.printList(page, req) })
			}
			a.pointOutOlder("tasks", page.NextCursor)
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringSliceVarP(&statuses, "status", "s", nil, `only these statuses; "live" and "ended" stand for all such`)
	flags.StringVarP(&req.Kind, "kind", "k", "", "only this kind")
	flags.StringVar(&req.Search, "search", "", "only tasks with all of these `WORDS` in their title")
	addPageFlags(cmd, &req.Limit, &req.Cursor)
	flags.BoolVarP(&quiet, "quiet", "q", false, "print only short ids")
	offer(cmd, "status", append(api.Statuses(), "live", "ended")...)
	a.offerKinds(cmd)
	return cmd
}

func (a *app) printList(page api.ListReply, req api.ListRequest) {
	switch {
	case len(page.Tasks) > 0:
		rows := make([][]string, len(page.Tasks))
		for i, t := range page.Tasks {
			title := plain(t.Title)
			if note := listNote(t); note != "" {
				title += a.stdout.paint(dim, " · "+plain(note))
			}
			if needs := words.Needs(t); needs != "" { // It goes first, since a long line is cut.
				title = a.stdout.paint(yellow, bracketed(needs)) + " " + title
			}
			rows[i] = []string{a.stdout.paint(bold, t.ShortID), a.stdout.status(t.Status), plain(words.Kind(t)), a.listTime(t), title}
		}
		a.stdout.table([]string{"ID", "STATUS", "KIND", "WHEN", "TITLE"}, rows)
	case req.Status+req.Kind+req.Search+req.Cursor == "":
		a.stderr.line("No tasks yet. Start one: longrein run -- PROGRAM")
	default:
		a.stderr.line("No tasks match.")
	}
}

func (a *app) listTime(t api.Task) string {
	switch {
	case words.WaitsForTime(t):
		return a.relative(*t.ScheduledFor)
	case t.FinishedAt != nil:
		return a.relative(*t.FinishedAt)
	}
	return "for " + when.Short(a.now().Sub(t.UpdatedAt))
}

func listNote(t api.Task) string {
	switch {
	case t.Stop != nil && t.Stop.ConfirmedAt == nil:
		return "stop not confirmed yet"
	case t.Question != nil:
		return task.Line(t.Question.Text, maxStepChars)
	case t.Error != nil:
		return t.Error.Code
	case t.Activity != nil:
		return *t.Activity
	case t.Late:
		return "late"
	case t.WaitingOn != nil && !words.WaitsForTime(t): // The time has a column of its own.
		return "waiting for " + words.WaitingOn(t)
	}
	return ""
}
