package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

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
file gets exactly the bytes that the task wrote; if some are not kept, it exits with 1.
With --json, each page of the output is one object.`,
		Args:              arguments("ID"),
		ValidArgsFunction: a.completeIDs(""),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			missing, err := a.copyOutput(ctx, args[0], offset, follow)
			if err != nil {
				return a.leftRunning(ctx, err, args[0])
			}
			if follow && !a.json {
				t, err := a.client.Get(ctx, args[0])
				if err != nil {
					return err
				}
				a.stderr.line(a.summary(a.stderr, t))
				a.passOnWarnings(t)
			}
			return a.checkWhole(missing)
		},
	}
	cmd.Flags().BoolVarP(&follow, "follow", "f", false, "go on printing until the task ends")
	cmd.Flags().Int64Var(&offset, "offset", 0, "start at this byte")
	return cmd
}

// copyOutput prints a task's output from offset: what there is now or, with
// follow, all of it. It counts the bytes that were no longer kept.
func (a *app) copyOutput(ctx context.Context, id string, offset int64, follow bool) (missing int64, err error) {
	progress := a.newProgress()
	midLine := false
	defer func() {
		progress.clear()
		if a.stdout.coloured {
			a.stdout.print("\x1b[m") // whatever colour the task left on
		}
		if midLine && a.stdout.terminal {
			a.stdout.line("")
		}
	}()
	req := api.OutputRequest{Offset: offset, Limit: outputPage}
	if follow {
		req.WaitS = progress.waitS()
	}
	for page, err := range readAhead(ctx, a.client, id, req) {
		if err != nil {
			return missing, err
		}
		missing += page.SkippedBytes
		if page.Text != "" || page.SkippedBytes > 0 || page.last {
			progress.clear()
			a.result(page.Output, func() { err = a.printPage(page.Output) })
			midLine = !a.json && (midLine && page.Text == "" || page.Text != "" && !strings.HasSuffix(page.Text, "\n"))
		} else if !midLine || !a.stdout.terminal {
			progress.showTask(ctx, id)
		}
		if err := cmp.Or(err, a.stdout.err); err != nil {
			return missing, err
		}
	}
	return missing, nil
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

// checkWhole fails a command that gave a pipe or a file only part of a task's output.
// A person at a terminal has seen where the gap is, and JSON says so itself.
func (a *app) checkWhole(missing int64) error {
	if missing == 0 || a.stdout.terminal || a.json {
		return nil
	}
	return fmt.Errorf("%s bytes of the output are missing, because they are not kept. A task keeps its first 1 MiB and its last 15 MiB, "+
		"and nothing of a source that was withdrawn. To keep more, have the program write to a file", humanize.Comma(missing))
}
