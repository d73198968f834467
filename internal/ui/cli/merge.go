package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
)

func (a *app) mergeCommand() *cobra.Command {
	req := api.MergeRequest{Hooks: true}
	cmd := &cobra.Command{
		Use:   "merge ID",
		Short: "Merge a task's branch, and remove its worktree",
		Long: `Merge a task's branch into the checkout and branch that it began from, as your own git would,
with your hooks. Then remove its worktree and branch. Your uncommitted edits are kept, or it refuses.

Of a race it takes the winner, or the entrant that you name, and discards the rest.
A refusal or a conflict changes nothing, and a merge is safe to repeat.`,
		Args:              arguments("ID"),
		ValidArgsFunction: a.completeAllowing(api.ActionMerge, string(api.Completed)),
		RunE: func(cmd *cobra.Command, args []string) error {
			req.Env = a.taskEnv()
			reply, err := a.client.Merge(cmd.Context(), args[0], req)
			if err == nil && reply.Outcome == api.Resolving {
				reply, err = a.mergeWhenResolved(cmd.Context(), reply, req)
			}
			if err != nil {
				return err
			}
			a.result(reply, func() { a.printMerge(reply) })
			return nil
		},
	}
	cmd.Flags().BoolVar(&req.Squash, "squash", false, "make one commit of all that the branch holds")
	cmd.Flags().BoolVar(&req.Force, "force", false, "merge work that is unfinished or unchecked, failed its check, or changes your hooks")
	cmd.Flags().BoolVar(&req.Resolve, "resolve", false, "on a conflict, have the agent resolve it in the worktree, and then merge")
	return cmd
}

func (a *app) mergeWhenResolved(ctx context.Context, started api.MergeReply, req api.MergeRequest) (api.MergeReply, error) {
	id := started.FollowUp.ShortID
	a.stderr.linef("Task %s is resolving the conflicts with %s in %s.", id, plain(started.Into), plain(strings.Join(started.Conflicts, ", ")))
	var err error
	if !a.json {
		_, err = a.followWork(ctx, *started.FollowUp, 0)
	}
	var ended api.WaitReply
	if err == nil {
		ended, err = a.await(ctx, api.WaitRequest{IDs: []string{id}})
	}
	if err != nil {
		return started, a.leftRunning(ctx, err, id)
	}
	followUp := ended.Tasks[0]
	a.passOnWarnings(followUp)
	if err := verdict(followUp); err != nil {
		started.FollowUp = &followUp
		a.result(started, func() { a.stderr.line(a.summary(a.stderr, followUp)) })
		a.warn("nothing is merged")
		return started, err
	}
	req.Resolve = false
	return a.client.Merge(ctx, started.Branch.TaskID, req)
}

func (a *app) printMerge(reply api.MergeReply) {
	if reply.HookOutput != "" {
		a.stderr.line(plainLines(reply.HookOutput))
	}
	a.warn(reply.Warnings...)
	br, into := reply.Branch, plain(reply.Into)
	switch {
	case reply.Outcome == api.Merged:
		a.stdout.linef("Merged %s into %s, which is now at %.12s, in %s.", br.Name, into, reply.Commit, plain(reply.Checkout))
	case br.Removed:
		a.stdout.linef("%s already has all that %s holds.", into, br.Name)
	default:
		a.stdout.linef("%s was already merged into %s; nothing changed there.", br.Name, into)
	}
	if br.Removed {
		a.stdout.line("Removed its worktree and branch.")
	}
	if br.KeptBecause != "" {
		a.stdout.linef("Kept %s: %s.", plain(br.WorktreePath), plain(br.KeptBecause))
		a.stdout.linef("Move out what you want, and then run: longrein discard %.8s", br.TaskID)
	}
	for _, other := range reply.Others {
		if other.Removed || other.KeptBecause != "" {
			a.printDiscard(other)
		}
	}
}
