package cli

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/rows"
	"github.com/longrein/longrein/internal/text/words"
)

func (a *app) resultsCommand() *cobra.Command {
	var path string
	cmd := &cobra.Command{
		Use:   "results ID",
		Short: "Print a group's rows with their answers",
		Long: `Print the rows of "prompt --rows" or "prompt --each" as they stand, in the order of the input: each row's
columns, then the answer's fields (or answer), status, error and cost_usd. They are CSV or JSON Lines,
as the group's own file is. With --json they are JSON Lines.`,
		Example: `  longrein results tickets | head
  longrein results tickets -o labelled.csv`,
		Args:              arguments("ID"),
		ValidArgsFunction: a.completeTasks("", func(t api.Task) bool { return words.Rows(t) != nil }),
		RunE: func(cmd *cobra.Command, args []string) error {
			if path != "" {
				return a.saveResults(cmd.Context(), args[0], path)
			}
			return a.printResults(cmd.Context(), args[0])
		},
	}
	cmd.Flags().VarP(pathFlag{&path}, "output-path", "o", "write them to this .csv or .jsonl `FILE`, which must be new, or earlier results of the same prompt that nobody has changed")
	return cmd
}

func (a *app) printResults(ctx context.Context, id string) error {
	format := ""
	if a.json {
		format = api.FormatJSONL
	}
	return a.copyResults(ctx, id, format, a.stdout.outputFrom)
}

func (a *app) copyResults(ctx context.Context, id, format string, take func(io.Reader) error) error {
	results, err := a.client.Results(ctx, id, format)
	if err != nil {
		return err
	}
	defer results.Close()
	if err := take(results); err != nil {
		return fmt.Errorf("the results broke off: %w", err)
	}
	return nil
}

// saveResults writes the file whole, or not at all.
func (a *app) saveResults(ctx context.Context, id, given string) error {
	format := rows.FormatOf(given)
	if format == "" {
		return usagef("--output-path %q must end in .csv or .jsonl, which says how the rows are written", given)
	}
	path, err := home.Expand(given)
	if err != nil {
		return err
	}
	group, err := a.client.Get(ctx, id)
	if err != nil {
		return err
	}
	in := words.Rows(group)
	if in == nil {
		return fmt.Errorf("task %s is no group of rows, or has been pruned, so it has no results to write", group.ShortID)
	}
	file := rows.File{Path: safepath.Resolve(path), Marks: a.home.Written(), Job: rows.JobOf(in)}
	if err := file.Check(); err != nil {
		return err
	}
	draft := file.Draft(rand.Text())
	defer os.Remove(draft)
	err = file.WriteDraft(draft, func(w io.Writer) error {
		return a.copyResults(ctx, group.ID, format, func(results io.Reader) error {
			_, err := io.Copy(w, results)
			return err
		})
	})
	if err != nil {
		return err
	}
	return durable.Rename(draft, file.Path)
}
