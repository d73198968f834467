package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/install/hosts"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/ui/mcpserver"
)

func (a *app) mcpCommand() *cobra.Command {
	var toolsets []string
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Serve the MCP tools on standard input and output",
		Long: `Serve the MCP tools on standard input and output. A host such as Claude Code runs this;
"longrein setup HOST" tells it to. Tasks belong to the daemon, and outlive the host.`,
		Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			asModel, err := client.New(client.Options{Transport: a.roundTripper, Organization: a.organization, AsModel: true})
			if err != nil {
				return err
			}
			dir, _ := os.Getwd() // Without one, each call must name its cwd.
			conversation, done := hosts.FollowSession(a.home)
			defer done()
			server, err := mcpserver.New(mcpserver.Options{
				Client: asModel, Toolsets: toolsets, Env: a.taskEnv(), Notice: a.transport.Mismatch, WakeCodex: a.wakeCodex,
				Conversation: conversation, Project: cmp.Or(os.Getenv("CLAUDE_PROJECT_DIR"), dir),
				CheckPath: a.checkModelsPath, CacheDir: a.home.Cache(),
				Log: slog.New(slog.NewTextHandler(a.stderr.w, nil)),
			})
			if err != nil {
				return usageError{err}
			}
			defer server.Close()
			return server.ServeStdio(cmd.Context(), a.stdin, a.stdout.w)
		},
	}
	cmd.Flags().StringSliceVar(&toolsets, "toolsets", nil, "offer only these toolsets: "+strings.Join(mcpserver.Toolsets(), ", "))
	offer(cmd, "toolsets", mcpserver.Toolsets()...)
	return cmd
}

// checkModelsPath holds a file that a tool is to read to the rules for a model's paths.
func (a *app) checkModelsPath(field, path string) error {
	rules, err := safepath.New(a.settings(), a.home, nil)
	if err != nil {
		return err
	}
	return rules.CheckRead(field, path)
}

// wakeCodex runs in the environment that the host gave this server, and so
// reaches the host's own CODEX_HOME.
func (a *app) wakeCodex(ctx context.Context, thread, message string) error {
	codex, err := appserver.Find(a.settings(), proc.Environ())
	if err != nil {
		return err
	}
	// The tasks already count as announced, so this goes on if the host is closing.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 30*time.Second)
	defer cancel()
	queue := exec.CommandContext(ctx, codex, "queue", "--thread", thread, "--message", message)
	queue.WaitDelay = time.Second
	if said, err := queue.CombinedOutput(); err != nil {
		return fmt.Errorf("codex queue: %w: %.300s", err, said)
	}
	return nil
}
