package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

const (
	// maxStopsAtOnce keeps a very long list of ids within the limit on open files.
	maxStopsAtOnce = 128
	// stopPatience covers a daemon that must start, recover and then confirm.
	stopPatience = 30 * time.Second
)

func (a *app) cancelCommand() *cobra.Command {
	var bulk api.CancelAllRequest
	var statuses []string
	cmd := &cobra.Command{
		Use:        "cancel ID... | --all",
		Aliases:    []string{"stop"},
		SuggestFor: []string{"kill", "abort"},
		Short:      "Stop tasks for good, and wait until they have stopped",
		Long: `Stop tasks for good, and wait up to 10 s for proof that their work has ended.

Output and changed files are kept. A cancel cannot be undone, and is safe to repeat: a task
that has already ended is left as it is. Exits with 4 if a stop is not confirmed yet.
All of a task's descendants are stopped with it, and its stop is confirmed only when theirs are.

--all takes every task that is scheduled, queued or submitted, at one stroke.
Running tasks are taken only with --status running, or --status live for both.`,
		Example:           "  longrein cancel 3f9c1a7e\n  longrein cancel --all --kind codex --status live",
		ValidArgsFunction: a.completeAllowing(api.ActionCancel, "live"),
		RunE: func(cmd *cobra.Command, args []string) error {
			bulk.Status = api.Status(strings.Join(statuses, ","))
			switch {
			case cmd.Flags().Changed("status") && strings.Trim(string(bulk.Status), ", ") == "":
				return usagef("--status: %w", errEmpty)
			case len(args) > 0 && bulk != api.CancelAllRequest{}:
				return usagef("give ids, or --all with its filters, but not both")
			case len(args) > 0:
				return a.stopEach(cmd.Context(), args, a.client.Cancel)
			case !bulk.All:
				return usagef("cancel needs an ID, or --all")
			}
			return a.cancelAll(cmd.Context(), bulk)
		},
	}
	cmd.Flags().BoolVar(&bulk.All, "all", false, "cancel every task that is scheduled, queued or submitted")
	cmd.Flags().StringSliceVarP(&statuses, "status", "s", nil, "with --all: these statuses instead")
	cmd.Flags().VarP(nameFlag{&bulk.Kind}, "kind", "k", "with --all: only this kind")
	offer(cmd, "status", api.Scheduled, api.Queued, api.Running, api.Submitted, "live")
	a.offerKinds(cmd)
	return cmd
}

func (a *app) interruptCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "interrupt ID...",
		Short: "Stop an agent's task, keeping its thread for a follow-up",
		Long: `Stop an agent's task, and wait up to 10 s for proof that the agent, its commands and its
sub-agents have ended. What it has said and changed is kept, and its thread can be
continued with "longrein agent --continue ID". Exits with 4 if the stop is not confirmed yet.`,
		Args:              arguments("ID..."),
		ValidArgsFunction: a.completeAllowing(api.ActionInterrupt, "live"),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.stopEach(cmd.Context(), args, a.client.Interrupt)
		},
	}
}

// stopEach sends the stops together: one that is slow to confirm must not leave
// the others running, and a bad id must not either.
func (a *app) stopEach(ctx context.Context, ids []string, stop func(context.Context, string) (api.StopReply, error)) error {
	if len(ids) > 1 && a.transport != nil {
		defer a.transport.Hold()()
	}
	replies, errs := make([]api.StopReply, len(ids)), make([]error, len(ids))
	var group errgroup.Group
	group.SetLimit(maxStopsAtOnce)
	for i, id := range ids {
		group.Go(func() error {
			ctx, cancel := context.WithTimeout(ctx, stopPatience)
			defer cancel()
			replies[i], errs[i] = stop(ctx, id)
			if errs[i] != nil && ctx.Err() != nil {
				errs[i] = fmt.Errorf(`the daemon has not answered, so task %s may still be running. Repeat the stop; if the daemon is stuck, kill it, which ends its tasks' processes`, id)
			}
			return errs[i]
		})
	}
	failed := group.Wait() != nil

	var exit error
	for i, reply := range replies {
		if errs[i] != nil {
			a.report(errs[i])
			if api.CodeOf(errs[i]) == api.CodeNotFound {
				a.pointOutRoutine(ctx, ids[i])
			}
			continue
		}
		a.result(reply, func() { a.stdout.line(a.stopLine(reply)) })
		a.advise(reply.Task)
		a.pointOutRoutine(ctx, reply.Task.RoutineID)
		if !reply.Task.Settled() {
			a.stderr.linef("longrein keeps trying. To wait for it: longrein wait %s", reply.Task.ShortID)
			exit = exitPending
		}
	}
	if failed {
		return exitError
	}
	return exit
}

func (a *app) stopLine(reply api.StopReply) string {
	t := reply.Task
	if string(reply.Outcome) == string(t.Status) {
		return a.summary(a.stdout, t)
	}
	detail := "its status is " + a.stdout.status(t.Status)
	if t.Stop != nil && strings.HasSuffix(string(reply.Outcome), string(t.Status)) {
		detail = plain(words.Proof(t.Stop))
	}
	return fmt.Sprintf("%s %s (%s)%s", a.stdout.paint(bold, words.Label(t)), reply.Outcome, detail, a.stdout.paint(dim, " · "+plain(t.Title)))
}

func (a *app) cancelAll(ctx context.Context, req api.CancelAllRequest) error {
	reply, err := a.client.CancelAll(ctx, req)
	if err != nil {
		return err
	}
	a.result(reply, func() {
		a.stdout.linef("Cancelled %s; %d still live.", words.Count(reply.Cancelled, "task"), reply.StillLive)
		if reply.StillLive > 0 && req.Status == "" {
			a.stderr.line("Running tasks are left alone unless you add --status running.")
		}
	})
	if reply.Unconfirmed > 0 {
		a.stderr.linef("%s not confirmed yet; longrein keeps trying.", words.Count(reply.Unconfirmed, "stop"))
		return exitPending
	}
	return nil
}
