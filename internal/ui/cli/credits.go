package cli

import (
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) creditsCommand() *cobra.Command {
	var key string
	grant := &cobra.Command{
		Use:   "grant NAME DOLLARS",
		Short: "Add credits to an account or an organization",
		Long: `Add credits, in US dollars, to an account or an organization. From its first grant on, even
one of 0, a workspace pays for its model calls at list prices, and is refused when it cannot.`,
		Example: "  longrein credits grant research 25\n  longrein credits grant ci 0.50",
		Args:    arguments("NAME", "DOLLARS"),
		RunE: func(cmd *cobra.Command, args []string) error {
			micros, err := parseDollars(args[1])
			if err != nil {
				return err
			}
			return a.printCredits(a.client.GrantCredits(cmd.Context(), api.GrantRequest{Workspace: args[0], Micros: micros, IdempotencyKey: key}))
		},
	}
	grant.Flags().StringVar(&key, "idempotency-key", "", "a repeat with the same key grants nothing more")
	show := &cobra.Command{
		Use:   "show [NAME]",
		Short: "Show the credits of this workspace, or of an account or organization",
		Args:  arguments("[NAME]"),
		RunE: func(cmd *cobra.Command, args []string) error {
			c := a.client
			if len(args) == 1 {
				c = c.In(args[0])
			}
			return a.printCredits(c.Credits(cmd.Context()))
		},
	}
	release := &cobra.Command{
		Use:   "release NAME",
		Short: "Give back the credits that are held for calls of unknown cost",
		Long: `Give an account or an organization back its unsettled credits: those that are held for ended
calls of unknown cost, such as one that was cancelled mid-answer. The provider may have billed
for those calls, and they stay in the ledger. Calls under way keep their holds.`,
		Args: arguments("NAME"),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.printCredits(a.client.ReleaseCredits(cmd.Context(), args[0]))
		},
	}
	return parent("credits", "Grant, show or release the credits that model calls spend", grant, show, release)
}

func (a *app) printCredits(c api.Credits, err error) error {
	if err != nil {
		return err
	}
	a.result(wire.CreditsReply{Credits: c}, func() {
		if !c.Metered {
			a.stdout.linef("%s has never been granted credits, so its model calls have no limit.", plain(c.Workspace.Name))
			return
		}
		f := facts{{"Workspace", plain(c.Workspace.Name)}, {"Granted", exactDollars(c.GrantedMicros)}, {"Spent", exactDollars(c.SpentMicros)}}
		if c.HeldMicros > 0 {
			f.add("Held", exactDollars(c.HeldMicros)+", the most that the calls under way can cost")
		}
		if c.UnsettledMicros > 0 {
			f.add("Unsettled", exactDollars(c.UnsettledMicros)+`, the most that calls of unknown cost can have cost; on the server, "longrein credits release NAME" gives it back`)
		}
		f.add("Available", a.stdout.paint(bold, exactDollars(c.AvailableMicros)))
		a.stdout.facts(f)
	})
	return nil
}
