package cli

import (
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/ui/delegate"
)

func (a *app) codexCommand() *cobra.Command {
	var flags startFlags
	order := delegate.Order{Agents: api.KindCodex}
	cmd := &cobra.Command{
		Use:   "codex [flags] PROMPT",
		Short: "Give Codex a task in the background",
		Long: `Give Codex a task in the background, on your own Codex login and settings.
A PROMPT of "-" is read from standard input, and a "-" after the PROMPT appends it.`,
		Example: `  longrein codex --wait 'Fix the flaky upload test'
  longrein codex --best-of 3 --check 'npm test' 'Fix the flaky upload test'
  longrein codex --continue 3f9c1a7e 'Now add a regression test'`,
		Args:              arguments("PROMPT..."),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.promptAgent(cmd.Context(), &flags, order, args)
		},
	}
	a.addStartFlags(cmd, &flags)
	a.addTurnFlags(cmd, &order)
	return cmd
}
