package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/text/words"
)

func (a *app) routineCommand() *cobra.Command {
	var req api.RoutinesRequest
	var quiet bool
	list := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List routines, newest first", Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.listRoutines(cmd.Context(), req, quiet) },
	}
	addPageFlags(list, &req.Limit, &req.Cursor)
	list.Flags().BoolVarP(&quiet, "quiet", "q", false, "print only short ids")

	show := &cobra.Command{
		Use: "show ID", Short: "Show a routine, with its next times and its last runs", Args: arguments("ID"), ValidArgsFunction: a.completeRoutines,
		RunE: func(cmd *cobra.Command, args []string) error { return a.showRoutine(cmd.Context(), args[0]) },
	}

	var how following
	run := &cobra.Command{
		Use: "run ID", Short: "Start a run now, besides those of the schedule", Args: arguments("ID"), ValidArgsFunction: a.completeRoutines,
		RunE: func(cmd *cobra.Command, args []string) error { return a.runRoutine(cmd.Context(), args[0], how) },
	}
	run.Flags().BoolVarP(&how.wait, "wait", "w", false, "stream the output until the run ends; Ctrl-C leaves it running")
	run.Flags().BoolVarP(&how.quiet, "quiet", "q", false, "print only the run's short id")

	pause := a.routineControl("pause", "Start no more runs; one that is under way goes on", (*client.Client).PauseRoutine)
	resume := a.routineControl("resume", "Go on from the next scheduled time, and keep a routine that a model made", (*client.Client).ResumeRoutine)
	remove := a.routineControl("remove", "Delete routines, and stop their live runs", (*client.Client).RemoveRoutine)
	remove.Aliases = []string{"rm"}

	cmd := parent("routine", "List and control work that recurs", list, show, pause, resume, run, remove)
	cmd.Aliases, cmd.SuggestFor = []string{"routines"}, []string{"cron", "every"}
	cmd.Long = "List and control work that recurs. To make a routine, add --every to a command that starts a task."
	cmd.Example = "  longrein codex --every 'weekdays 02:00' --worktree --name triage 'Triage the new issues'\n  longrein routine run --wait triage"
	return cmd
}

// routineControl makes a command that changes each of its routines.
func (a *app) routineControl(name, short string, control func(*client.Client, context.Context, string) (api.RoutineReply, error)) *cobra.Command {
	return &cobra.Command{
		Use: name + " ID...", Short: short, Args: arguments("ID..."), ValidArgsFunction: a.completeRoutines,
		RunE: func(cmd *cobra.Command, ids []string) error {
			return a.forEach(cmd.Context(), ids, func(id string) error {
				reply, err := control(a.client, cmd.Context(), id)
				if err != nil {
					return err
				}
				return a.printControlled(reply)
			})
		},
	}
}

func (a *app) printControlled(reply api.RoutineReply) (exit error) {
	r := reply.Routine
	a.result(reply, func() {
		a.stdout.line(a.routineLine(r))
		var f facts
		f.add("Next", a.slots(r))
		a.stdout.facts(f)
		for _, run := range reply.Stopped {
			a.stdout.line(a.summary(a.stdout, run))
		}
		if last := r.LastRun; r.Status == api.RoutinePaused && last != nil && last.Status.Live() {
			a.stderr.linef("Its run is under way, and goes on. To stop it: longrein cancel %s", words.ShortID(last.TaskID))
		}
	})
	a.warnOfRoutine(reply)
	for _, run := range reply.Stopped {
		if !run.Settled() {
			a.stderr.linef("The stop is not confirmed yet, and longrein keeps trying. To wait for it: longrein wait %s", run.ShortID)
			exit = exitPending
		}
	}
	return exit
}

func (a *app) runRoutine(ctx context.Context, id string, how following) error {
	reply, err := a.client.RunRoutine(ctx, id)
	if err != nil {
		return err
	}
	if t := reply.Task; t != nil && (t.Live() || t.Attempts > 0 || how.wait) {
		return a.started(ctx, *t, how)
	}
	if t := reply.Task; t != nil { // It was refused.
		return cmp.Or(a.started(ctx, *t, how), error(exitError))
	}
	a.result(reply, func() {})
	a.stderr.linef("Routine %s starts the run once its last one has ended, and its node is up.", words.RoutineLabel(reply.Routine))
	if how.wait || how.quiet {
		return exitPending
	}
	return nil
}

// pointOutRoutine tells whoever stops a run, or names a routine for a task, that the routine goes on.
func (a *app) pointOutRoutine(ctx context.Context, id string) {
	if id == "" {
		return
	}
	reply, err := a.client.Routine(ctx, id)
	if r := reply.Routine; err == nil && r.Status == api.RoutineActive {
		a.stderr.linef("Routine %s goes on. To stop its runs too: longrein routine pause %s", words.RoutineLabel(r), r.ShortID)
	}
}

// completeRoutines never starts a daemon.
func (a *app) completeRoutines(cmd *cobra.Command, _ []string, _ string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
	var page api.RoutinesReply
	if a.connect() == nil {
		page, _ = a.passive.Routines(cmd.Context(), api.RoutinesRequest{}) // With no daemon there is nothing to offer.
	}
	for _, r := range page.Routines {
		offers = append(offers, cobra.CompletionWithDesc(cmp.Or(r.Name, r.ShortID), string(r.Status)+": "+plain(r.Title)))
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}
