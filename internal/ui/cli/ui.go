package cli

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/internal/install/launch"
	"github.com/longrein/longrein/internal/ui/web"
)

func (a *app) uiCommand() *cobra.Command {
	var noOpen bool
	var port uint16
	cmd := &cobra.Command{
		Use:        "ui",
		SuggestFor: []string{"dashboard", "web"},
		Short:      "Open the dashboard",
		Long: `Serve the dashboard on this machine's loopback address until Ctrl-C, and open it in a browser.

Its link signs one browser in, once, within 10 minutes. Press Enter for another.
Ending this command leaves the daemon and its tasks as they are.`,
		Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx := cmd.Context()
			if _, err := a.client.Me(ctx); err != nil { // It starts the daemon, which the dashboard itself never does.
				return err
			}
			listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
			if err != nil {
				return fmt.Errorf("%w. Choose another --port, or leave it out", err)
			}
			dashboard := web.ForLoopback(listener.Addr().String(), a.passiveRoundTripper, a.organization, a.taskEnv())
			server := &http.Server{Handler: dashboard, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
			if !noOpen {
				server.Handler = refuseOtherUsers(dashboard, socketOwners)
			}
			defer context.AfterFunc(ctx, func() { _ = server.Close() })()
			var open func(link string) error
			if !noOpen {
				b := &browser{system: runtime.GOOS, chosen: os.Getenv("BROWSER")}
				defer b.close()
				open = b.open
			}
			go a.offerLinks(dashboard, open)
			if err := server.Serve(listener); ctx.Err() == nil {
				return err
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "only print the link")
	cmd.Flags().Uint16Var(&port, "port", 0, "serve on this port, as for an SSH tunnel (default: any free one)")
	return cmd
}

// offerLinks prints a link now, and another for each line that is typed. open may be nil.
func (a *app) offerLinks(dashboard *web.Loopback, open func(link string) error) {
	typed := bufio.NewScanner(a.stdin)
	for more := true; more; more = a.typing() && typed.Scan() {
		link := dashboard.NewLink()
		a.result(map[string]string{"url": link}, func() { a.stdout.line(link) })
		if open != nil && open(link) != nil {
			a.stderr.line("No browser could be started, so open that link yourself.")
		}
		a.hint("The link works once. Press Enter for another, and Ctrl-C to close the dashboard.")
	}
}

// typing reports whether a person can type to this command. A background job that read its terminal would be stopped.
func (a *app) typing() bool {
	file, ok := a.stdin.(*os.File)
	return ok && launch.InForeground(file)
}
