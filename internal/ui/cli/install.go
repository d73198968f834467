package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/internal/install/launch"
	"github.com/longrein/longrein/internal/install/service"
	"github.com/longrein/longrein/internal/proc"
)

type installReply struct {
	File    string `json:"file"`
	Content string `json:"content,omitempty"`
	Remove  bool   `json:"remove"`
	DryRun  bool   `json:"dry_run"`
	Changed bool   `json:"changed"`
	// ToRun holds the service manager's commands that have not been run.
	ToRun [][]string `json:"to_run,omitempty"`
}

func (a *app) installCommand() *cobra.Command {
	var reply installReply
	cmd := &cobra.Command{
		Use:   "install",
		Short: "Start the daemon after a reboot, so that scheduled work runs",
		Long: `Write and enable a systemd user unit (Linux) or a launchd agent (macOS) that starts the
daemon with this LONGREIN_HOME and PATH, and no other variable. It exits with 1 if the
service manager cannot be reached, and says what to run.

The service restarts a daemon that crashes, but not after "longrein daemon stop".
Neither installing nor removing it stops a daemon that runs.`,
		Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.install(cmd.Context(), reply) },
	}
	cmd.Flags().BoolVar(&reply.DryRun, "dry-run", false, "show what would change, and change nothing")
	cmd.Flags().BoolVar(&reply.Remove, "remove", false, "disable and remove the service")
	return cmd
}

func (a *app) service(remove bool) (_ service.Service, err error) {
	opts, err := service.ForUser(string(a.home))
	if err == nil && !remove {
		opts.Program, err = launch.Program()
	}
	if err != nil {
		return service.Service{}, err
	}
	return service.New(opts)
}

func (a *app) install(ctx context.Context, reply installReply) error {
	s, err := a.service(reply.Remove)
	if err != nil {
		return err
	}
	exists, current, err := s.State()
	if err != nil {
		return err
	}
	var apply func(context.Context) error
	reply.File = s.File
	switch {
	case !reply.Remove:
		reply.Changed, reply.Content, reply.ToRun, apply = !current, s.Content, s.Enable, s.Install
	case exists:
		reply.Changed, reply.ToRun, apply = true, s.Disable, s.Remove
	}
	_, daemonErr := a.passive.Daemon(ctx)
	if apply != nil && !reply.DryRun {
		err = apply(ctx)
		if err == nil {
			reply.ToRun = nil
		} else if !errors.Is(err, service.ErrManager) {
			return err
		}
	}
	a.result(reply, func() { a.printInstall(reply) })
	if !reply.Remove {
		a.stderr.line(s.Note)
	}
	if daemonErr == nil && reply.Changed {
		a.stderr.line("The daemon that runs now carries on as it is.")
	}
	return err
}

func (a *app) printInstall(reply installReply) {
	switch file := plain(reply.File); {
	case !reply.Changed && reply.Remove:
		a.stdout.linef("There is no %s. Nothing changed.", file)
		return
	case !reply.Changed:
		a.stdout.linef("%s is up to date.", file)
	case reply.DryRun && reply.Remove:
		a.stdout.linef("Would remove %s.", file)
	case reply.DryRun:
		a.stdout.linef("Would write %s:\n\n%s", file, reply.Content)
	case reply.Remove:
		a.stdout.linef("Removed %s.", file)
	default:
		a.stdout.linef("Wrote %s.", file)
	}
	switch {
	case reply.DryRun:
		a.stdout.line("Would run:")
	case reply.ToRun != nil:
		a.stdout.line("To finish, run this where you are logged in:")
	case !reply.Remove:
		a.stdout.line("The service is enabled.")
	}
	for _, argv := range reply.ToRun {
		a.stdout.line("  " + plain(proc.ShellLine(argv)))
	}
	if reply.DryRun {
		a.stdout.line(dryRunOnly)
	}
}
