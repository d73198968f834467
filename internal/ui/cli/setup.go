package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/install/hosts"
	"github.com/longrein/longrein/internal/install/launch"
	"github.com/longrein/longrein/internal/proc"
)

type setupReply struct {
	Host    string         `json:"host"`
	Remove  bool           `json:"remove"`
	DryRun  bool           `json:"dry_run"`
	Changes []hosts.Change `json:"changes"`
}

func (a *app) setupCommand() *cobra.Command {
	var reply setupReply
	cmd := &cobra.Command{
		Use:   "setup HOST",
		Short: "Connect Claude Code, Codex or another host to longrein",
		Long: `Register longrein as an MCP server with a host, for all of your projects. HOST is
claude-code, codex, cursor, claude-desktop, gemini or vscode.

Everything else in the host's settings stays as it is. Run it again after moving
longrein, or changing LONGREIN_HOME or CODEX_HOME.`,
		Example: "  longrein setup claude-code\n  longrein setup codex --dry-run",
		Args:    arguments("[HOST]"),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
			var all []hosts.Host
			if len(args) == 0 {
				all, _ = hosts.All(proc.Environ())
			}
			return hosts.Names(all), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			all, err := hosts.All(proc.Environ())
			if err != nil {
				return err
			}
			if len(args) == 0 {
				return usagef("setup needs HOST, one of: %s", strings.Join(hosts.Names(all), ", "))
			}
			host, err := hosts.Lookup(all, args[0])
			if err != nil {
				return usageError{err}
			}
			reply.Host = host.Name
			reply.Changes, err = a.planSetup(host, reply.Remove)
			if err != nil {
				return fmt.Errorf("%w. Nothing was changed", err)
			}
			if !reply.Remove && !host.Installed() {
				a.warn(host.Title + " does not seem to be installed. It will find these settings once it is.")
			}
			if !reply.DryRun {
				if err := host.Apply(cmd.Context(), reply.Changes); err != nil {
					return err
				}
			}
			a.result(reply, func() { a.printSetup(host, reply) })
			return nil
		},
	}
	cmd.Flags().BoolVar(&reply.DryRun, "dry-run", false, "show what would change, and change nothing")
	cmd.Flags().BoolVar(&reply.Remove, "remove", false, "take longrein out of the host's settings")
	return cmd
}

func (a *app) planSetup(host hosts.Host, remove bool) (_ []hosts.Change, err error) {
	if remove {
		return host.PlanRemoval()
	}
	server := hosts.Server{Home: a.chosenHome()}
	server.Program, err = launch.Program()
	if err != nil {
		return nil, err
	}
	if dir := os.Getenv(hosts.CodexHomeEnv); dir != "" {
		server.CodexHome, err = filepath.Abs(dir)
		if err != nil {
			return nil, err
		}
	}
	return host.PlanSetup(server)
}

// chosenHome is the home if the environment names one, and otherwise "".
func (a *app) chosenHome() string {
	if os.Getenv(home.Env) == "" {
		return ""
	}
	return string(a.home)
}

func (a *app) printSetup(host hosts.Host, reply setupReply) {
	for _, change := range reply.Changes {
		heading := a.stdout.paint(bold, plain(change.File))
		if change.Command != nil {
			heading += a.stdout.paint(dim, ", through "+plain(change.Command[0]))
		}
		a.stdout.line(heading)
		for _, edit := range change.Edits {
			a.stdout.line("  " + plain(edit.String()))
		}
	}
	switch {
	case len(reply.Changes) == 0 && reply.Remove:
		a.stdout.linef("%s is not connected to longrein. Nothing changed.", host.Title)
	case len(reply.Changes) == 0:
		a.stdout.linef("%s is already connected to longrein. Nothing changed.", host.Title)
	case reply.DryRun:
		a.stdout.line(dryRunOnly)
	case reply.Remove:
		a.stdout.linef("Disconnected %s. Restart it if it is running.", host.Title)
	default:
		a.stdout.linef("Connected %s. Restart it if it is running.", host.Title)
	}
}

const dryRunOnly = "This was a dry run. Nothing changed."
