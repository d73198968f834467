package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
)

func (a *app) discardCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "discard ID...",
		Short: "Remove a task's worktree and branch",
		Long: `Remove a task's worktree and branch, or all those of a race.

What is uncommitted there is committed first, and the commits can be got back until the task
is pruned. Files that git ignores are deleted for good.`,
		Args:              arguments("ID..."),
		ValidArgsFunction: a.completeAllowing(api.ActionDiscard, ""),
		RunE: func(cmd *cobra.Command, args []string) error {
			all := api.DiscardReply{Branches: []api.Branch{}}
			var failed error
			for _, id := range args {
				reply, err := a.client.Discard(cmd.Context(), id)
				if err != nil && len(args) == 1 {
					return err
				}
				if err != nil {
					a.warn(a.explain(err))
					failed = exitError
				}
				all.Branches = append(all.Branches, reply.Branches...)
			}
			for _, br := range all.Branches {
				if br.KeptBecause != "" {
					failed = exitError
				}
			}
			a.result(all, func() {
				for _, br := range all.Branches {
					a.printDiscard(br)
				}
			})
			return failed
		},
	}
}

func (a *app) printDiscard(br api.Branch) {
	switch {
	case br.KeptBecause != "":
		a.stdout.linef("Kept %s: %s", br.Name, plain(br.KeptBecause))
		return
	case !br.Removed && br.Ref == "":
		a.stdout.linef("%s has no worktree or commits to discard; nothing changed.", br.Name)
	case !br.Removed:
		a.stdout.linef("%s was already %s; nothing changed.", br.Name, br.State)
	case br.State == api.BranchMerged:
		a.stdout.linef("Removed %s, which was merged, and its worktree.", br.Name)
	default:
		a.stdout.linef("Discarded %s and its worktree.", br.Name)
	}
	if len(br.Deleted) > 0 {
		a.stdout.linef("  Deleted, and in no commit: %s", plain(strings.Join(br.Deleted, ", ")))
	}
	if br.Ref != "" && (br.Removed || br.State == api.BranchDiscarded) {
		a.stdout.linef("  To get its commits back, until the task is pruned: git branch restored-%.8s %s", br.TaskID, br.Ref)
	}
}
