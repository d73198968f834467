package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/launch"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/server/daemon"
)

func (a *app) serveCommand() *cobra.Command {
	var detach, detached, takeOver, managed bool
	var network daemon.Network
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the daemon in the foreground",
		Long: `Run the daemon in the foreground. Other commands start it in the background when they
need it, so this is for a service manager, or for watching its log.

With --listen it also serves a team over TCP, where every caller needs a key.

SIGTERM or Ctrl-C ends the processes of running tasks, and then the daemon.`,
		Example: "  longrein serve --listen :7420 --tls-cert cert.pem --tls-key key.pem",
		Args:    arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			limitMemory()
			switch {
			case detach:
				return launch.Detach(a.home, network.Flags())
			case takeOver:
				return launch.TakeOver(a.stdin)
			case detached:
				return a.serveDetached(cmd, network, managed)
			}
			return a.serve(cmd.Context(), network)
		},
	}
	cmd.Flags().StringVar(&network.Listen, "listen", "", "also serve TCP at this `ADDRESS`: 127.0.0.1:7420, or :7420 for every interface")
	cmd.Flags().StringVar(&network.TLSCert, "tls-cert", "", "serve TCP with TLS, with the certificate chain in this PEM `FILE`")
	cmd.Flags().StringVar(&network.TLSKey, "tls-key", "", "the PEM `FILE` of the certificate's private key")
	for name, flag := range map[string]*bool{
		launch.DetachFlag: &detach, launch.DetachedFlag: &detached, launch.TakeOverFlag: &takeOver, launch.ManagedFlag: &managed,
	} {
		cmd.Flags().BoolVar(flag, name, false, "")
		cmd.Flag(name).Hidden = true
	}
	return cmd
}

// limitMemory has garbage collected before the heap outgrows the budgets for requests and
// sources by much. By default it could grow to twice what is in use.
func limitMemory() {
	const softLimit = 640 << 20
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
	}
}

func (a *app) serve(ctx context.Context, flags daemon.Network) (err error) {
	flags.Listen, err = config.ListenAddress(flags.Listen)
	if err != nil {
		return usagef("--listen: %w", err)
	}
	network, err := flags.WithSettings(a.settings())
	switch {
	case err != nil:
		return err
	case network.Listen != "":
		a.relieve(ctx)
	case flags != daemon.Network{}:
		return usagef("--tls-cert and --tls-key need --listen")
	}
	err = daemon.Run(ctx, daemon.Options{Home: a.home, Getenv: os.Getenv, Network: flags, Echo: a.stderr.w})
	if errors.Is(err, daemon.ErrAlreadyRunning) {
		return fmt.Errorf(`%w. Use it as it is, or end it with "longrein daemon stop"`, err)
	}
	return err
}

// relieve ends an idle daemon that only a command such as "key create" started,
// so that a server can take its place. Any other is left for the server to report.
func (a *app) relieve(ctx context.Context) {
	local, err := client.New(client.Options{Home: string(a.home)})
	if err != nil {
		return
	}
	defer local.Close()
	if running, err := local.Daemon(ctx); err == nil && running.OnDemand {
		_ = launch.AwaitExit(ctx, a.home, func() error {
			_, err := local.StopDaemon(ctx, api.ShutdownRequest{})
			return err
		})
	}
}

// serveDetached is the daemon that a client started. That client reads standard
// output until it is closed.
func (a *app) serveDetached(cmd *cobra.Command, flags daemon.Network, managed bool) error {
	proc.NameSelf()
	// The client may be gone before it is told; that must not end the daemon.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE, syscall.SIGHUP)
	report := func(text string) {
		_, _ = fmt.Fprintln(os.Stdout, text)
		_ = os.Stdout.Close()
	}
	onDemand := flags == daemon.Network{}
	err := daemon.Run(cmd.Context(), daemon.Options{Home: a.home, Getenv: os.Getenv, Network: flags, OnDemand: onDemand, Ready: func() {
		a.keepCrashes()
		// What a service manager gives a daemon, it would give the next one too.
		_ = launch.OfferPlace(a.home, onDemand && !managed) // Without an offer, the daemon only stays.
		report(launch.Ready)
	}})
	switch {
	case errors.Is(err, daemon.ErrAlreadyRunning):
		report(launch.Ready)
	case err != nil:
		report(err.Error())
		return exitError
	}
	return nil
}

// keepCrashes sends the runtime's last words to a file, which starts afresh once it is large.
func (a *app) keepCrashes() {
	const maxBytes = 1 << 20
	flags := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if info, err := os.Stat(a.home.CrashLog()); err == nil && info.Size() > maxBytes {
		flags = os.O_WRONLY | os.O_TRUNC
	}
	if file, err := os.OpenFile(a.home.CrashLog(), flags, 0o600); err == nil {
		_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // The daemon can do without.
		_ = file.Close()
	}
}
