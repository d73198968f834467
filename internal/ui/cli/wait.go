package cli

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
)

func (a *app) waitCommand() *cobra.Command {
	var anyOne bool
	limit := durationFlag{bareSeconds: true}
	cmd := &cobra.Command{
		Use:   "wait ID...",
		Short: "Wait for tasks to end",
		Long: `Wait for tasks to end, and print how each did. Ending the wait never stops a task.
An agent's question is shown when it is asked, at any depth of a job, and the wait goes on.
A script that has waited for its child answers for it: that child's failure no longer fails the script's task.

Exits with 0 if they completed, 3 if one did not, and 4 if the wait timed out.`,
		Args:              arguments("ID..."),
		ValidArgsFunction: a.completeIDs("live"),
		RunE: func(cmd *cobra.Command, args []string) error {
			req := api.WaitRequest{IDs: args, TimeoutS: limit.seconds()}
			if anyOne {
				req.Mode = api.WaitAny
			}
			reply, err := a.await(cmd.Context(), req)
			if err != nil {
				return a.leftRunning(cmd.Context(), err, args...)
			}
			a.result(reply, func() {
				for _, t := range reply.Tasks {
					a.stdout.line(a.summary(a.stdout, t))
					a.passOnWarnings(t)
					if !t.Live() { // The wait has shown the others'.
						a.printQuestion(t)
					}
				}
			})
			if reply.TimedOut {
				a.stderr.line("The wait timed out; the work goes on.")
				return exitPending
			}
			return verdict(slices.DeleteFunc(reply.Tasks, func(t api.Task) bool { return !t.Settled() })...)
		},
	}
	cmd.Flags().BoolVar(&anyOne, "any", false, "return when the first of them ends")
	cmd.Flags().Var(&limit, "timeout", "give up after this long, such as 30s (default: never)")
	return cmd
}

// await is one wait of any length, made of as many requests as it takes. Without
// req.TimeoutS it has no limit. It shows each question that is asked meanwhile, at any depth.
func (a *app) await(ctx context.Context, req api.WaitRequest) (api.WaitReply, error) {
	progress := a.newProgress()
	defer progress.clear()
	say := func(text string) {
		progress.clear()
		a.stderr.line(text)
	}
	jobs := a.newJobWatch(say)
	limit, began := req.TimeoutS, time.Now()
	newsS := float64(questionPollS)
	for {
		waitS, last := progress.waitS(), false
		if !a.json {
			waitS = min(waitS, newsS)
		}
		if limit != nil {
			if left := *limit - time.Since(began).Seconds(); left <= waitS {
				waitS, last = max(left, 0), true
			}
		}
		req.TimeoutS = &waitS
		reply, err := a.client.Wait(ctx, req)
		req.IDs = nil // A name may pass to another task, so the wait goes on with ids.
		for _, t := range reply.Tasks {
			req.IDs = append(req.IDs, t.ID)
			if !a.json && jobs.questions.has(t) {
				say(a.stderr.question(t))
			}
			jobs.look(ctx, t)
		}
		if err != nil || !reply.TimedOut || last {
			return reply, err
		}
		pending := slices.DeleteFunc(slices.Clone(reply.Tasks), func(t api.Task) bool { return t.Settled() })
		newsS = longWaitS
		for _, t := range pending {
			newsS = min(newsS, lookAgainS(t))
		}
		switch {
		case len(pending) == 0:
		case len(reply.Tasks) == 1:
			progress.task(pending[0])
		default:
			progress.show(fmt.Sprintf("%d of %d ended · %s", len(reply.Tasks)-len(pending), len(reply.Tasks), a.summary(a.stderr, pending[0])))
		}
	}
}

// verdict is the exit code for tasks that were waited for.
func verdict(tasks ...api.Task) error {
	var err error
	for _, t := range tasks {
		if !t.Settled() {
			return exitPending
		}
		if t.Status != api.Completed {
			err = exitIncomplete
		}
	}
	return err
}
