package cli

import (
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) steerCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "steer ID TEXT",
		Short: "Give a live agent task more instructions",
		Long: `Give a live agent task more instructions. A TEXT of "-" is read from standard input,
and a "-" after the TEXT appends it.

A task that has not started gets them with its prompt. "longrein show" lists each
steer as pending, delivered or dropped.`,
		Args:              arguments("ID", "TEXT..."),
		ValidArgsFunction: a.completeAllowing(api.ActionSteer, "live"),
		RunE: func(cmd *cobra.Command, args []string) error {
			text, err := a.readPrompt(cmd.Context(), args[1:])
			if err != nil {
				return err
			}
			t, err := a.client.Steer(cmd.Context(), args[0], text)
			if err != nil {
				return err
			}
			a.result(wire.TaskReply{Task: t}, func() { a.stdout.linef("The steer is stored: %s", a.summary(a.stdout, t)) })
			a.hint("See whether the agent has taken it: longrein show %s", t.ShortID)
			return nil
		},
	}
}
