package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"runtime"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

const (
	// exitNoStatus is for --exit-code, where the program's own status would not tell the truth. env and docker use it likewise.
	exitNoStatus exitCode = 125
	// exitSignal, plus a signal's number, is how a shell reports a program that the signal ended.
	exitSignal exitCode = 128
)

func (a *app) runCommand() *cobra.Command {
	var flags startFlags
	var in api.CommandInput
	var line, stdin string
	grace := durationFlag{bareSeconds: true}
	cmd := &cobra.Command{
		Use:   "run [flags] (-- PROGRAM [ARG...] | --shell LINE)",
		Short: "Run a program in the background",
		Long: `Run a program in the background, in this directory and with this environment.

No shell is implied, and its standard input is empty unless --stdin or --input-from gives it one.
When it ends, times out or is cancelled, so does every process that it started.
The tasks that it starts are its children: it ends only when they have, and a stop stops them too.

With --wait, --exit-code exits with the program's own status, or 128 plus the number of the signal that
ended it. It exits with 125 if the task was stopped, timed out or never ran, if the program
exited with 0 and a child failed, or after an error of longrein's own.`,
		Example: `  longrein run --wait -- make test
  longrein run --at 02:00 --timeout 1h --shell 'pg_dump shop | gzip > shop.gz'
  longrein run --name deploy --after build --retries 3 -- ./deploy.sh`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if flags.ownExit {
				a.errorExit = exitNoStatus // 1 would pass for the program's own.
			}
			shell := cmd.Flags().Changed("shell")
			switch {
			case !shell && len(args) == 0:
				return usagef("run needs PROGRAM, or --shell LINE")
			case shell && len(args) > 0:
				return usagef("--shell takes the whole line, and %.40q is left over; put the line in quotes", args[0])
			case flags.ownExit && !flags.wait:
				return usagef("--exit-code needs --wait")
			case stdin != "" && flags.inputFrom != "":
				return usagef("--stdin and --input-from each give the standard input; keep one of them")
			case shell:
				args = shellArgv(line)
				flags.title = cmp.Or(flags.title, task.Line(redact.Env(line, a.taskEnv()), maxStepChars)) // Notices and commits repeat a title.
			}
			// JSON would change such bytes on the way, and another command would run.
			for i, arg := range args {
				if err := task.CheckText(fmt.Sprintf("input.argv[%d]", i), arg); err != nil {
					return err
				}
			}
			in.Argv, in.GraceS = args, grace.seconds()
			in.Cwd, err = workingDir(in.Cwd)
			if err != nil {
				return err
			}
			if err := a.addStdin(cmd.Context(), &in, stdin); err != nil {
				return err
			}
			return a.start(cmd.Context(), &flags, api.KindCommand, in)
		},
	}
	f := cmd.Flags()
	f.SetInterspersed(false)
	a.addStartFlags(cmd, &flags)
	addCwdFlag(cmd, &in.Cwd)
	a.addInFlag(cmd, &in.In)
	f.Var(nameFlag{&line}, "shell", "run this `LINE` with sh, or on Windows with cmd, in place of a PROGRAM")
	f.Var(pathFlag{&stdin}, "stdin", "give the program this `FILE`, as it is now, on standard input; - passes on this command's own")
	f.Var(&grace, "grace", "at a stop, the time between SIGTERM and SIGKILL (default 2s)")
	f.BoolVar(&flags.ownExit, "exit-code", false, "with --wait: exit with the program's own status")
	return cmd
}

func shellArgv(line string) []string {
	if runtime.GOOS == "windows" {
		return []string{"cmd", "/c", line}
	}
	return []string{"sh", "-c", line}
}

// addStdin reads the file of --stdin, since the daemon never does.
func (a *app) addStdin(ctx context.Context, in *api.CommandInput, path string) error {
	if path == "" {
		a.pointOutInput("To pass it on, add --stdin -")
		return nil
	}
	data, err := unlessInterrupted(ctx, func() ([]byte, error) {
		from, err := a.open(ctx, path)
		if err != nil {
			return nil, err
		}
		defer from.Close()
		return io.ReadAll(io.LimitReader(from, api.MaxStdinBytes+1))
	})
	switch {
	case err != nil:
		return fmt.Errorf("--stdin: %w", err)
	case len(data) > api.MaxStdinBytes:
		return fmt.Errorf("--stdin: is over the limit of %s. Have the task read the file itself: --shell 'PROGRAM < FILE'", humanize.IBytes(api.MaxStdinBytes))
	case len(data) <= maxShownChars && task.CheckText("stdin", string(data)) == nil: // A short text stays readable in "show".
		in.Stdin = string(data)
	default:
		in.StdinBase64 = data
	}
	return nil
}

// ownVerdict is the exit code of a command task's program. It is 0 only if the task has completed.
func ownVerdict(t api.Task) error {
	var result api.CommandResult
	_ = json.Unmarshal(t.Result, &result) // A program that did not end by itself has none.
	switch {
	case !t.Settled():
		return exitPending
	case t.Status == api.Completed:
		return nil
	case t.Error == nil || t.Error.Code != api.FailExit:
	case result.ExitCode != nil && *result.ExitCode != 0:
		return exitCode(*result.ExitCode)
	case proc.SignalNumber(result.Signal) > 0:
		return exitSignal + exitCode(proc.SignalNumber(result.Signal))
	}
	return exitNoStatus
}

func addCwdFlag(cmd *cobra.Command, cwd *string) {
	cmd.Flags().VarP(pathFlag{cwd}, "cwd", "C", "work in this `DIR` instead of the current one")
	_ = cmd.MarkFlagDirname("cwd") // fails only for an unknown flag
}

func workingDir(flag string) (string, error) {
	dir, err := home.Expand(cmp.Or(flag, "."))
	if err != nil {
		return "", fmt.Errorf("find the working directory: %w. Change to one that exists, or give --cwd", err)
	}
	return dir, nil
}
