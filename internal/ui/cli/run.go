package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/task"
)

func (a *app) runCommand() *cobra.Command {
	var flags startFlags
	var in api.CommandInput
	cmd := &cobra.Command{
		Use:   "run [flags] -- PROGRAM [ARG...]",
		Short: "Run a program in the background",
		Long: `Run a program in the background, in this directory and with this environment.

No shell is implied, and its standard input is empty. When it ends, times out or is
cancelled, so does every process that it started.`,
		Example: `  longrein run --wait -- make test
  longrein run --at 02:00 --timeout 1h -- sh -c 'pg_dump shop | gzip > shop.gz'`,
		Args: arguments("PROGRAM..."),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			// JSON would change such bytes on the way, and another command would run.
			for i, arg := range args {
				if err := task.CheckText(fmt.Sprintf("input.argv[%d]", i), arg); err != nil {
					return err
				}
			}
			in.Argv = args
			in.Cwd, err = workingDir(in.Cwd)
			if err != nil {
				return err
			}
			a.pointOutInput(`Save it in a file, and run: longrein run -- sh -c 'PROGRAM < FILE'`)
			return a.start(cmd.Context(), &flags, api.KindCommand, in)
		},
	}
	cmd.Flags().SetInterspersed(false)
	a.addStartFlags(cmd, &flags)
	addCwdFlag(cmd, &in.Cwd)
	return cmd
}

func addCwdFlag(cmd *cobra.Command, cwd *string) {
	cmd.Flags().StringVarP(cwd, "cwd", "C", "", "work in this `DIR` instead of the current one")
	_ = cmd.MarkFlagDirname("cwd") // fails only for an unknown flag
}

func workingDir(flag string) (string, error) {
	dir, err := home.Expand(cmp.Or(flag, "."))
	if err != nil {
		return "", fmt.Errorf("find the working directory: %w. Change to one that exists, or give --cwd", err)
	}
	return dir, nil
}
