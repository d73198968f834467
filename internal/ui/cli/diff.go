package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/internal/text/escape"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) diffCommand() *cobra.Command {
	var branch, stat bool
	cmd := &cobra.Command{
		Use:   "diff [--branch] ID | --stat ID...",
		Short: "Print what an agent's task changed",
		Long: `Print what an agent's task has changed, as a git diff.

In a git repository it includes what shell commands wrote, and leaves out what was already
changed before the task. Outside one it has only the agent's own edits.

With --stat it counts the changes of several tasks, or of a race's entrants, side by side.
In a worktree those are all that is committed to the branch.`,
		Args:              arguments("ID..."),
		ValidArgsFunction: a.completeIDs(""),
		RunE: func(cmd *cobra.Command, args []string) error {
			get := a.client.Diff
			switch {
			case stat:
				return a.diffStat(cmd.Context(), args)
			case len(args) > 1:
				return usagef("diff takes one task; to compare several, give --stat")
			case branch:
				get = a.client.BranchDiff
			}
			diff, err := get(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			a.result(wire.NewDiffReply(diff), func() {
				switch {
				case diff == "":
					a.stderr.line("The diff is empty.")
				case a.stdout.terminal:
					a.stdout.print(a.paintDiff(escape.ForTerminal(diff, false)))
				default:
					a.stdout.print(diff)
				}
			})
			if t, err := a.client.Get(cmd.Context(), args[0]); err == nil {
				a.passOnWarnings(t) // They say if the diff is incomplete.
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&branch, "branch", false, "print all that its worktree's branch holds against its base")
	cmd.Flags().BoolVar(&stat, "stat", false, "count the changed files and lines")
	return cmd
}

func (a *app) paintDiff(diff string) string {
	var painted strings.Builder
	header := false
	for line := range strings.Lines(diff) {
		line = strings.TrimRight(line, "\r\n")
		header = strings.HasPrefix(line, "diff ") || header && !strings.HasPrefix(line, "@@")
		c := bold
		if !header {
			c = map[string]colour{"@": cyan, "+": green, "-": red}[line[:min(1, len(line))]]
		}
		if c != "" {
			line = a.stdout.paint(c, line)
		}
		painted.WriteString(line + "\n")
	}
	return painted.String()
}
