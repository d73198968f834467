package cli

import (
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

func (a *app) pruneCommand() *cobra.Command {
	var age durationFlag
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "prune [ID...]",
		Short: "Delete tasks that ended long ago, or those that you name",
		Long: `Delete ended tasks, with their output and history. Their idempotency keys stay.
A task's worktree and branch go with it only if another branch has every commit and every file in it,
ignored files too, and no other task works there. Otherwise all are kept, and it says why.
A job goes whole: a task takes its descendants with it, and a child cannot go without its parent.

The daemon does this by itself, every hour, for tasks older than the retention setting.`,
		Example:           "  longrein prune --older-than 7d\n  longrein prune --older-than 0 --dry-run\n  longrein prune 3f9c1a7e",
		ValidArgsFunction: a.completeIDs("ended"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && age.given != nil {
				return usagef("give ids or --older-than, but not both")
			}
			reply, err := a.client.Prune(cmd.Context(), api.PruneRequest{IDs: args, OlderThanS: age.seconds(), DryRun: dryRun})
			if err != nil {
				return err
			}
			a.result(reply, func() {
				pruned, removed := "Pruned", "Removed"
				if dryRun {
					pruned, removed = "Would prune", "Would remove"
				}
				a.stdout.linef("%s %s.", pruned, words.Count(reply.Pruned, "task"))
				for _, path := range reply.Removed {
					a.stdout.linef("%s %s, all of which is merged.", removed, plain(path))
				}
				for _, kept := range reply.Kept {
					what := "task " + words.ShortID(kept.TaskID)
					if kept.Path != "" {
						what += " and " + kept.Path
					}
					a.stdout.linef("Kept %s: %s.", plain(what), plain(kept.Reason))
				}
				if reply.Newer > 0 {
					a.stderr.linef("%s ended too recently; --older-than 0 takes all.", words.Count(reply.Newer, "task"))
				}
			})
			return nil
		},
	}
	cmd.Flags().Var(&age, "older-than", "only tasks that ended at least this long ago (default: the retention setting)")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "say what would go, but delete nothing")
	return cmd
}
