package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
)

// controlCommand makes a command that sets one task going, and can follow it. It has the name of its [api.Action].
func (a *app) controlCommand(cmd *cobra.Command, statuses string, control func(ctx context.Context, id string) (api.Task, error)) *cobra.Command {
	var how following
	cmd.Args, cmd.ValidArgsFunction = arguments("ID"), a.completeAllowing(api.Action(cmd.Name()), statuses)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t, err := control(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		return a.started(cmd.Context(), t, how)
	}
	cmd.Flags().BoolVarP(&how.wait, "wait", "w", false, "stream the output until the task ends")
	cmd.Flags().BoolVarP(&how.quiet, "quiet", "q", false, "print only the short id")
	return cmd
}

func (a *app) retryCommand() *cobra.Command {
	var maxCost dollarsFlag
	cmd := a.controlCommand(&cobra.Command{
		Use:   "retry ID",
		Short: "Run a failed task again",
		Long: `Run a failed task again, under the same id and in the environment that it was first given.
Its new output follows the old. An agent's task continues its thread.

Of a task that failed through its children, only the failed children run again.
Tasks that failed because they came after this one wait for it again.`,
	}, string(api.Failed), func(ctx context.Context, id string) (api.Task, error) {
		if maxCost.usd == nil {
			return a.client.Retry(ctx, id)
		}
		return a.client.RetryWith(ctx, id, api.RetryRequest{MaxCostUSD: maxCost.usd})
	})
	cmd.Flags().Var(&maxCost, "max-cost", "a new cap on its cost, which counts what it has spent")
	return cmd
}

func (a *app) againCommand() *cobra.Command {
	var independent bool
	cmd := a.controlCommand(&cobra.Command{
		Use:        "again ID",
		SuggestFor: []string{"restart", "rerun"},
		Short:      "Start a task's work anew, stopping the old one first",
		Long: `Start the same work now as a new task, with the same name and in this shell's environment.
If the old task is live, it is cancelled first, and the two never work at the same time.`,
		Example: "  longrein again server\n  longrein again --wait 3f9c1a7e",
	}, "", func(ctx context.Context, id string) (api.Task, error) {
		return a.client.Again(ctx, id, api.AgainRequest{Env: a.taskEnv(), Origin: origin(), Independent: independent})
	})
	cmd.Flags().BoolVar(&independent, "independent", false, "make it part of no job: neither the old task's, nor that of the task that this runs in")
	return cmd
}

func (a *app) expediteCommand() *cobra.Command {
	return a.controlCommand(&cobra.Command{
		Use:   "expedite ID",
		Short: "Start a scheduled task now",
	}, string(api.Scheduled), func(ctx context.Context, id string) (api.Task, error) { return a.client.Expedite(ctx, id) })
}

func (a *app) rescheduleCommand() *cobra.Command {
	var times timing
	cmd := a.controlCommand(&cobra.Command{
		Use:     "reschedule ID [--at TIME] [--by TIME]",
		Short:   "Give a waiting task a new time",
		Long:    "Give a scheduled or queued task a new start, a new deadline, or both.\nA time that is not given stays as it was.",
		Example: "  longrein reschedule 3f9c1a7e --at 'tomorrow 07:30'",
	}, "scheduled,queued", func(ctx context.Context, id string) (api.Task, error) {
		if times.at.time == nil && times.by.time == nil {
			return api.Task{}, usagef("reschedule needs --at, --by or both")
		}
		return a.client.Reschedule(ctx, id, api.RescheduleRequest{RunAt: times.at.time, Deadline: times.by.time})
	})
	a.addTiming(cmd, &times)
	return cmd
}
