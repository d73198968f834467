// Package command is the kind of task that runs one program.
package command

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

// Spec describes the kind.
func Spec(kind.Services) kind.Spec {
	return kind.Spec{
		Name:          api.KindCommand,
		NewInput:      func() any { return new(api.CommandInput) },
		Result:        api.CommandResult{},
		Work:          work{},
		RunsPrograms:  true,
		PeopleOnly:    true,
		TakesChildren: true,
		MayPass:       func(failure *api.Failure) bool { return failure.Code != api.FailStart },
		WritesIn:      workDir,
	}
}

type work struct{}

func workDir(t *task.Record) string {
	in, _ := kind.Decode[api.CommandInput](t.Input) // A task whose input cannot be read never starts.
	return in.Cwd
}

// Check implements [kind.Work].
func (work) Check(_ context.Context, sub *kind.Submission) (kind.Accepted, error) {
	in := sub.Input.(*api.CommandInput)
	if len(in.Argv) == 0 || in.Argv[0] == "" {
		return kind.Accepted{}, refuse.Invalid("input.argv", "is required; give the program and its arguments")
	}
	for i, arg := range in.Argv {
		if err := task.CheckText(fmt.Sprintf("input.argv[%d]", i), arg); err != nil {
			return kind.Accepted{}, err
		}
	}
	if err := kind.CheckDir("input.cwd", in.Cwd); err != nil {
		return kind.Accepted{}, err
	}
	if _, err := proc.Find(in.Argv[0], in.Cwd, sub.Env); err != nil {
		next := "Check the name, install it, or give its full path"
		if strings.ContainsAny(in.Argv[0], " |&;<>") {
			next = "No shell is implied: give each argument apart, or run sh -c 'COMMAND LINE'"
		}
		return kind.Accepted{}, refuse.Invalid("input.argv[0]", "%v. %s.", err, next)
	}
	return kind.Accepted{Title: proc.ShellLine(in.Argv)}, nil
}

// Run implements [kind.Work].
func (work) Run(ctx context.Context, a kind.Attempt) (any, error) {
	// An attempt that is stopped or times out has no result to replace the last one's.
	if a.Task().Attempts > 1 {
		a.Keep(kind.Progress{Result: json.RawMessage("null")})
	}
	worktree := enterWorktree(ctx, a)
	if ctx.Err() != nil {
		worktree.commit(ctx, a)
		return nil, context.Cause(ctx)
	}
	tree, err := start(a)
	if err != nil {
		worktree.commit(ctx, a)
		return nil, kind.Fail(api.FailStart, err.Error())
	}
	defer context.AfterFunc(ctx, tree.Stop)()
	exit := tree.Wait()
	a.Killed(exit.Killed)

	result := api.CommandResult{Signal: exit.Signal, ProcessesKilled: exit.Killed.Count, Stderr: stderrUse(exit)}
	result.Warnings = worktree.commit(ctx, a)
	if exit.Killed.Count > 0 {
		result.Warnings = append(result.Warnings, fmt.Sprintf("The program left %s running, which longrein ended. To let such work finish, wait for it in the program.",
			words.Processes(exit.Killed.Count, exit.Killed.Programs)))
	}
	switch {
	case exit.StartError != "":
		return nil, kind.Fail(api.FailStart, exit.StartError)
	case exit.Stopped && ctx.Err() != nil:
		// Whatever status it exits with now, it did not finish.
		return nil, context.Cause(ctx)
	case exit.Stopped:
		return nil, lost("its supervisor was killed")
	case exit.Signal != "":
		return result, kind.Fail(api.FailExit, "the program was ended by "+exit.Signal)
	}
	result.ExitCode = &exit.Code
	if exit.Code != 0 {
		return result, kind.Fail(api.FailExit, fmt.Sprintf("the program exited with status %d", exit.Code))
	}
	return result, nil
}

func stderrUse(exit proc.Exit) api.StderrUse {
	switch {
	case exit.WroteStderr == nil:
		return api.StderrUnknown
	case *exit.WroteStderr:
		return api.StderrWritten
	}
	return ""
}

func start(a kind.Attempt) (*proc.Tree, error) {
	in, err := kind.Decode[api.CommandInput](a.Task().Input)
	if err != nil {
		return nil, err
	}
	env, err := a.Stored().Env()
	if err != nil {
		return nil, err
	}
	path, err := proc.Find(in.Argv[0], in.Cwd, env)
	if err != nil {
		return nil, err
	}
	// Into a pipe, Python holds back all that it prints, and a signal then loses it.
	if _, chosen := env["PYTHONUNBUFFERED"]; !chosen {
		env["PYTHONUNBUFFERED"] = "1"
	}
	return proc.Start(proc.Spec{
		Path: path, Args: in.Argv, Dir: in.Cwd, Env: env, Marker: a.Marker(), Grace: proc.Grace, Stdout: a, PipeDir: a.Stored().Dir(),
	})
}

// Recover implements [kind.Work]. A command is never run again unasked.
func (work) Recover(ctx context.Context, a kind.Attempt, _ time.Time) error {
	commitWorktree(ctx, a)
	return lost("the daemon stopped")
}

func lost(why string) error {
	return kind.Fail(api.FailWorkerLost, why+" while the program ran. Its processes have ended; retry the task to run it again")
}
