package cli

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/install/launch"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) daemonCommand() *cobra.Command {
	status := &cobra.Command{
		Use:   "status",
		Short: "Say whether the daemon runs, and what it is doing",
		Long:  "Say whether the daemon runs, and what it is doing. It never starts one, and exits with 1 if none runs.",
		Args:  arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := a.printDaemon(cmd.Context(), a.passive)
			if errors.Is(err, client.ErrNoDaemon) {
				return refuse.With(api.CodeUnavailable, "the daemon is not running in %s. Any command that needs it starts it.", a.home)
			}
			return err
		},
	}
	var req api.ShutdownRequest
	stop := &cobra.Command{
		Use:   "stop",
		Short: "Stop the daemon",
		Long: `Stop the daemon. Waiting tasks are kept, but none starts until a command starts it again.
It refuses while tasks run, unless given --force.`,
		Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			stopped, err := a.stopDaemon(cmd.Context(), req)
			switch {
			case err != nil:
				return err
			case stopped == nil:
				a.result(map[string]any{"daemon": nil}, func() { a.stdout.line("The daemon was not running.") })
			default:
				a.result(wire.DaemonReply{Daemon: *stopped}, func() { a.stdout.linef("Stopped the daemon (pid %d).", stopped.PID) })
			}
			return nil
		},
	}
	restart := &cobra.Command{
		Use:   "restart",
		Short: "Stop the daemon and start this version, with this environment",
		Long: `Stop the daemon and start this version, with this environment, in the background.
It keeps the --listen and TLS flags that "serve" was given.`,
		Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := a.restartDaemon(cmd.Context(), req); err != nil {
				return err
			}
			return a.printDaemon(cmd.Context(), a.client)
		},
	}
	for _, cmd := range []*cobra.Command{stop, restart} {
		cmd.Flags().BoolVar(&req.Force, "force", false, "end the processes of running tasks, and treat those tasks as after a crash")
	}
	return parent("daemon", "Look at, stop, restart or install the daemon", status, stop, restart, a.installCommand())
}

// stopDaemon returns the daemon once it has exited, or nil if none ran.
func (a *app) stopDaemon(ctx context.Context, req api.ShutdownRequest) (*api.Daemon, error) {
	if err := a.home.Ensure(); err != nil {
		return nil, err
	}
	var stopped api.Daemon
	err := launch.AwaitExit(ctx, a.home, func() (err error) {
		stopped, err = a.passive.StopDaemon(ctx, req)
		return err
	})
	if errors.Is(err, client.ErrNoDaemon) {
		return nil, nil
	}
	return &stopped, err
}

func (a *app) restartDaemon(ctx context.Context, req api.ShutdownRequest) error {
	if err := a.home.Ensure(); err != nil {
		return err
	}
	return launch.Restart(ctx, a.home, func() ([]string, error) {
		stopped, err := a.passive.StopDaemon(ctx, req)
		if errors.Is(err, client.ErrNoDaemon) {
			return nil, nil
		}
		return stopped.Flags, err
	})
}

func inWords(restrictions []api.Restriction) string {
	details := make([]string, len(restrictions))
	for i, r := range restrictions {
		details[i] = r.Detail
	}
	return strings.Join(details, "; ")
}

func (a *app) printDaemon(ctx context.Context, via *client.Client) error {
	d, err := via.Daemon(ctx)
	if err != nil {
		return err
	}
	a.result(wire.DaemonReply{Daemon: d}, func() {
		var f facts
		f.add("Daemon", a.stdout.paint(green, "running")+" since "+a.instant(&d.StartedAt))
		f.add("Version", plain(d.Version))
		f.add("PID", strconv.Itoa(d.PID))
		f.add("Home", plain(d.Home))
		f.add("Serving", plain(d.URL))
		f.add("Flags", plain(strings.Join(d.Flags, " ")))
		f.add("Node", plain(d.Node))
		f.add("Database", plain(d.Database))
		f.add("Restricted by", plain(inWords(d.Restrictions)))
		f.add("Live tasks", byStatus(d.Live))
		a.stdout.facts(f)
	})
	return nil
}
