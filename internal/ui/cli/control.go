package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
)

// controlCommand makes a command that sets one task going, and can follow it. It has the name of its [api.Action].
func (a *app) controlCommand(cmd *cobra.Command, statuses string, control func(ctx context.Context, id string) (api.Task, error)) *cobra.Command {
	var wait bool
	cmd.Args, cmd.ValidArgsFunction = arguments("ID"), a.completeAllowing(api.Action(cmd.Name()), statuses)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t, err := control(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		return a.started(cmd.Context(), t, wait, false)
	}
	cmd.Flags().BoolVarP(&wait, "wait", "w", false, "stream the output until the task ends")
	return cmd
}

func (a *app) retryCommand() *cobra.Command {
	return a.controlCommand(&cobra.Command{
		Use:   "retry ID",
		Short: "Run a failed task again",
		Long:  "Run a failed task again, under the same id and in the environment that it was first given.\nIts new output follows the old. An agent's task continues its thread.",
	}, string(api.Failed), func(ctx context.Context, id string) (api.Task, error) { return a.client.Retry(ctx, id) })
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
