package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/server/daemon"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Write the whole database to a new file, while work goes on",
		Long: `Write the whole database, as it is at one instant, to a new file. Work goes on meanwhile.
The file is the same for SQLite and PostgreSQL, and restores into either.

It holds every workspace's tasks and the key that signs receipts, so keep it private.`,
		Args: arguments("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			path, err := home.Expand(args[0])
			if err != nil {
				return err
			}
			backup, err := a.client.Backup(cmd.Context(), api.BackupRequest{Path: path})
			if err == nil {
				a.printBackup("Wrote %s (%d live) to %s.", backup)
			}
			return err
		},
	}
}

func (a *app) restoreCommand() *cobra.Command {
	var live string
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Fill an unused database from a backup",
		Long: `Fill this home's database, SQLite or PostgreSQL, from a backup. It must be unused, and no
daemon may run. FILE is not changed.

A backup does not know what happened after it, such as a cancel. So if it has live tasks or active
routines, --live must say what becomes of them: "fail" keeps the tasks as failed, for a retry, and
pauses the routines. "resume" runs them all.`,
		Example: "  longrein restore monday.db --live fail",
		Args:    arguments("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			resume, known := map[string]*bool{"": nil, "resume": new(true), "fail": new(false)}[strings.ToLower(live)]
			switch {
			case !known:
				return usagef("--live takes resume or fail")
			case a.transport == nil:
				return usagef("restore works on this machine's home, and not on the server that %s names; unset it", wire.EnvURL)
			}
			backup, err := daemon.Restore(cmd.Context(), daemon.Options{Home: a.home, Getenv: os.Getenv}, args[0], resume)
			if errors.Is(err, daemon.ErrAlreadyRunning) {
				return fmt.Errorf(`%w. End it with "longrein daemon stop" first`, err)
			}
			if err == nil {
				a.printBackup("Restored %s (%d live) from %s.", backup)
			}
			if err == nil && backup.Routines > 0 && !*resume {
				a.stderr.linef("Paused %s. To see them: longrein routine list", words.Count(int(backup.Routines), "routine"))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&live, "live", "", "what becomes of the backup's live tasks: resume or fail")
	offer(cmd, "live", "resume", "fail")
	return cmd
}

func (a *app) printBackup(format string, backup api.Backup) {
	a.result(wire.BackupReply{Backup: backup}, func() {
		a.stdout.linef(format, words.Count(int(backup.Tasks), "task"), backup.Live, plain(backup.Path))
	})
}
