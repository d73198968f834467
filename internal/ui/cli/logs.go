package cli

import (
	"cmp"
	"context"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
)

const outputPage = 1 << 20

func (a *app) logsCommand() *cobra.Command {
	var follow bool
	var offset int64
	cmd := &cobra.Command{
		Use:   "logs [-f] ID",
		Short: "Print a task's output",
		Long: `Print a task's output. Its first 1 MiB and last 15 MiB are kept.

On a terminal, the output keeps its colours and redraws, and loses other control codes. A pipe or a
file gets exactly the bytes that the task wrote. It exits with 1 if some are not kept, or if
they are binary data with the program's standard error mixed in.
With --json, each page of the output is one object.`,
		Args:              arguments("ID"),
		ValidArgsFunction: a.completeIDs(""),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			copied, err := a.copyOutput(ctx, a.newConsole(), args[0], offset, follow)
			if err != nil {
				return a.leftRunning(ctx, err, args[0])
			}
			if a.json {
				return nil
			}
			var t api.Task
			if follow || copied.binary {
				t, err = a.client.Get(ctx, args[0])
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
	return cmd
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
