package cli

import (
	"cmp"
	"context"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
)

const outputPage = 1 << 20

func (a *app) logsCommand() *cobra.Command {
	var follow bool
	var offset int64
	var tail int
	cmd := &cobra.Command{
		Use:        "logs [-f] [--tail N] ID",
		SuggestFor: []string{"tail", "output", "follow"},
		Short:      "Print a task's output",
		Long: `Print a task's output. Its first 1 MiB and last 15 MiB are kept.

On a terminal, the output keeps its colours and redraws, and loses other control codes. A pipe or a
file gets exactly the bytes that the task wrote. It exits with 1 if some are not kept, or if
they are binary data with the program's standard error mixed in.
With --json, each page of the output is one object.`,
		Args:              arguments("ID"),
		ValidArgsFunction: a.completeIDs(""),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			onlyTail := cmd.Flags().Changed("tail")
			if tail < 0 || onlyTail && offset != 0 {
				return usagef("--tail takes a number of lines, from 0 up, and does not go with --offset")
			}
			id, err := a.pin(ctx, args[0])
			if err == nil && onlyTail {
				offset, err = a.tailOffset(ctx, id, tail)
			}
			if err != nil {
				return err
			}
			copied, err := a.copyOutput(ctx, a.newConsole(), id, offset, follow)
			if err != nil {
				return a.leftRunning(ctx, err, id)
			}
			if a.json {
				return nil
			}
			var t api.Task
			if follow || copied.binary {
				t, err = a.client.Get(ctx, id)
			}
			if err != nil {
				return err
			}
			if follow {
				a.stderr.line(a.summary(a.stderr, t))
				a.passOnWarnings(t)
				a.printQuestion(t)
			}
			return a.checkCopy(copied, t)
		},
	}
	cmd.Flags().BoolVarP(&follow, "follow", "f", false, "go on printing until the task ends")
	cmd.Flags().Int64Var(&offset, "offset", 0, "start at this byte")
	cmd.Flags().IntVarP(&tail, "tail", "n", 0, "start at the last `N` lines")
	return cmd
}

// pin returns the id that a name stands for now, for a command that makes several calls. The name may pass to another task meanwhile.
func (a *app) pin(ctx context.Context, idOrName string) (string, error) {
	if ref, err := task.ParseRef(idOrName); err == nil && ref.IsID() {
		return string(ref), nil
	}
	t, err := a.client.Get(ctx, idOrName)
	return t.ShortID, err
}

func (a *app) tailOffset(ctx context.Context, id string, lines int) (int64, error) {
	t, err := a.client.Get(ctx, id)
	if err != nil {
		return 0, err
	}
	offset, whole, err := lastLines(ctx, a.client, t, lines)
	if err == nil && !whole {
		a.warn("those lines reach back into output that is not kept, so only what follows that is shown")
	}
	return offset, err
}

// copyOutput prints a task's output from offset: what there is now or, with
// follow, all of it.
func (a *app) copyOutput(ctx context.Context, c *console, id string, offset int64, follow bool) (copied outputCopy, err error) {
	defer c.endOutput()
	req := api.OutputRequest{Offset: offset, Limit: outputPage}
	if follow {
		req.WaitS = c.progress.waitS()
	}
	for page, err := range readAhead(ctx, a.client, id, req) {
		if err != nil {
			return copied, err
		}
		copied.add(page.Output)
		if page.Text != "" || page.SkippedBytes > 0 || page.last {
			err = c.printOutput(page.Output)
		} else {
			c.showProgress(ctx, id)
		}
		if err := cmp.Or(err, a.stdout.err); err != nil {
			return copied, err
		}
	}
	return copied, nil
}

func (a *app) printPage(page api.Output) error {
	if !a.stdout.terminal {
		exact, err := page.Bytes()
		a.stdout.print(string(exact))
		return err
	}
	if page.SkippedBytes > 0 {
		a.stderr.linef("\n[%s of the output is not kept here]", humanize.IBytes(uint64(page.SkippedBytes)))
	}
	a.stdout.output(page.Text)
	return nil
}
