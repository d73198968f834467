package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/job"
)

func (a *app) listCommand() *cobra.Command {
	var req api.ListRequest
	var statuses []string
	var quiet, all bool
	cmd := &cobra.Command{
		Use:        "list",
		SuggestFor: []string{"status", "ps", "tasks"},
		Aliases:    []string{"ls"},
		Short:      "List tasks, newest first",
		Long: `List tasks, newest first. A job is one row, with its progress and its cost.

Children have rows of their own with --all or --parent, and when --kind, --search or a particular
status picks them out. --json and -q always list them.`,
		Example: "  longrein list --status live\n  longrein list --kind codex --status failed,interrupted\n  longrein list --parent ship",
		Args:    arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			req.Status = strings.Join(statuses, ",")
			page, err := a.list(cmd.Context(), req, !all && !quiet && !a.json)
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
	flags.Var(nameFlag{&req.ParentID}, "parent", "only the children of the task with this `ID`")
	flags.BoolVarP(&all, "all", "a", false, "give children rows of their own")
	addPageFlags(cmd, &req.Limit, &req.Cursor)
	flags.BoolVarP(&quiet, "quiet", "q", false, "print only short ids")
	offer(cmd, "status", append(api.Statuses(), "live", "ended")...)
	a.offerKinds(cmd)
	a.offerTasks(cmd, "parent", "")
	return cmd
}

func (a *app) list(ctx context.Context, req api.ListRequest, fold bool) (api.ListReply, error) {
	if fold {
		return job.List(ctx, a.client, req)
	}
	return a.client.List(ctx, req)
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
			rows[i] = []string{
				a.stdout.paint(bold, t.ShortID), plain(t.Name), a.stdout.status(t.Status), plain(words.Kind(t)), a.listTime(t),
				words.ShortID(t.ParentID), words.Progress(t), words.Verdict(t), plain(words.Branch(t)), title,
			}
		}
		a.stdout.table(withoutEmptyColumns([]string{"ID", "NAME", "STATUS", "KIND", "WHEN", "PARENT", "CHILDREN", "VERDICT", "BRANCH", "TITLE"}, rows))
	case req.ParentID+req.Status+req.Kind+req.Search+req.Cursor == "":
		a.stderr.line("No tasks yet. Start one: longrein run -- PROGRAM")
	default:
		a.stderr.line("No tasks match.")
	}
}

func withoutEmptyColumns(header []string, rows [][]string) ([]string, [][]string) {
	for column := range slices.Backward(header) {
		if slices.ContainsFunc(rows, func(row []string) bool { return row[column] != "" }) {
			continue
		}
		header = slices.Delete(header, column, column+1)
		for i := range rows {
			rows[i] = slices.Delete(rows[i], column, column+1)
		}
	}
	return header, rows
}

func (a *app) listTime(t api.Task) string {
	switch {
	case words.WaitsForTime(t):
		return a.relative(*t.ScheduledFor)
	case t.FinishedAt != nil:
		return a.relative(*t.FinishedAt)
	case len(t.Children) > 0 && t.StartedAt != nil: // Its children change it too.
		return "for " + when.Short(a.now().Sub(*t.StartedAt))
	}
	return "for " + when.Short(a.now().Sub(t.UpdatedAt))
}

func listNote(t api.Task) string {
	switch {
	case t.Stop != nil && t.Stop.ConfirmedAt == nil:
		return "stop not confirmed yet"
	case t.Stop != nil && t.Stop.Reason != "":
		return t.Stop.Reason
	case t.Question != nil:
		return task.Line(t.Question.Text, maxStepChars)
	case t.Error != nil:
		return t.Error.Code
	case t.Activity != nil:
		return *t.Activity
	case t.Late:
		return "late"
	case t.WaitingOn != nil && !words.WaitsForTime(t) && t.WaitingOn.Reason != api.WaitingOnChildren: // Those have columns of their own.
		return "waiting for " + words.WaitingOn(t)
	}
	return ""
}
