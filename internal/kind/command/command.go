// Package command is the kind of task that runs one program.
package command

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/proc/which"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
	"github.com/longrein/longrein/internal/text/words"
)

// Spec describes the kind.
func Spec(kind.Services) kind.Spec {
	return kind.Spec{
		Name:             api.KindCommand,
		NewInput:         func() any { return new(api.CommandInput) },
		Result:           api.CommandResult{},
		Work:             work{},
		RunsPrograms:     true,
		PeopleOnly:       true,
		TakesChildren:    true,
		TakesInput:       true,
		OutputStart:      outputStart,
		Normalise:        normalise,
		TakesAttachments: true,
		MayPass:          func(failure *api.Failure) bool { return failure.Code != api.FailStart },
		Worktree:         worktreeOf,
		WritesIn:         workDir,
	}
}

// maxGrace bounds how long a stop can stay unconfirmed.
const maxGrace = 10 * time.Minute

type work struct{}

// state is what is kept of a command between its attempts.
type state struct {
	// Worktree is the one that it was asked to run in.
	Worktree    *kind.Worktree `json:"worktree,omitempty"`
	OutputStart int64          `json:"output_start,omitempty"`
}

func outputStart(t *task.Record) int64 {
	s, _ := kind.Decode[state](t.State) // A first attempt keeps none.
	return s.OutputStart
}

func workDir(t *task.Record) string {
	in, _ := kind.Decode[api.CommandInput](t.Input) // A task whose input cannot be read never starts.
	return in.Cwd
}

// Check implements [kind.Work].
func (work) Check(ctx context.Context, sub *kind.Submission) (kind.Accepted, error) {
	in := sub.Input.(*api.CommandInput)
	if len(in.Argv) == 0 || in.Argv[0] == "" {
		return kind.Accepted{}, refuse.Invalid("input.argv", "is required; give the program and its arguments")
	}
	for i, arg := range in.Argv {
		if err := task.CheckText(fmt.Sprintf("input.argv[%d]", i), arg); err != nil {
			return kind.Accepted{}, err
		}
	}
	if in.GraceS != nil && (*in.GraceS < 0 || *in.GraceS > maxGrace.Seconds()) {
		return kind.Accepted{}, refuse.Invalid("input.grace_s", "must be from 0 to %.0f seconds", maxGrace.Seconds())
	}
	if sub.InputFrom && hasStdin(in) {
		return kind.Accepted{}, refuse.Invalid("input_from", "cannot go with stdin, since each is the program's standard input; give one of them")
	}
	if in.In != "" {
		return checkInWorktree(ctx, sub, in)
	}
	if err := kind.CheckDir("input.cwd", in.Cwd); err != nil {
		return kind.Accepted{}, err
	}
	if _, err := which.Program(in.Argv[0], in.Cwd, sub.Env); err != nil {
		next := "Check the name, install it, or give its full path"
		if strings.ContainsAny(in.Argv[0], " |&;<>") {
			next = "No shell is implied: give each argument apart, or run sh -c 'COMMAND LINE'"
		}
		return kind.Accepted{}, refuse.Invalid("input.argv[0]", "%v. %s.", err, next)
	}
	return kind.Accepted{Title: titleOf(in, sub.Env)}, nil
}

// titleOf leaves out the secrets of the environment, since notices and commits repeat a title.
func titleOf(in *api.CommandInput, env map[string]string) string {
	masked := make([]string, len(in.Argv))
	for i, arg := range in.Argv {
		masked[i] = redact.Env(arg, env)
	}
	return proc.ShellLine(masked)
}

// Run implements [kind.Work].
func (work) Run(ctx context.Context, a kind.Attempt) (any, error) {
	// An attempt that is stopped or times out has no result to replace the last one's.
	if a.Task().Attempts > 1 {
		a.Keep(kind.Progress{Result: json.RawMessage("null"), State: state{Worktree: worktreeOf(a.Task()), OutputStart: a.Task().OutputBytes}})
	}
	worktree := enterWorktree(ctx, a)
	if ctx.Err() != nil {
		worktree.commit(ctx, a)
		return nil, context.Cause(ctx)
	}
	tree, err := start(ctx, a)
	if err != nil {
		worktree.commit(ctx, a)
		return nil, err
	}
	defer context.AfterFunc(ctx, tree.Stop)()
	defer context.AfterFunc(a.Closing(), tree.Hurry)()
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

// start returns an error that is the attempt's outcome.
func start(ctx context.Context, a kind.Attempt) (*proc.Tree, error) {
	in, err := kind.Decode[api.CommandInput](a.Task().Input)
	if err != nil {
		return nil, kind.Fail(api.FailStart, err.Error())
	}
	stdin, err := openStdin(ctx, a, &in)
	if err != nil {
		return nil, err
	}
	defer stdin.Close() // The tree has its own copy.
	tree, err := startProgram(a, &in, stdin)
	if err != nil {
		return nil, kind.Fail(api.FailStart, err.Error())
	}
	return tree, nil
}

func startProgram(a kind.Attempt, in *api.CommandInput, stdin *os.File) (*proc.Tree, error) {
	env, err := a.Stored().Env()
	if err != nil {
		return nil, err
	}
	path, err := which.Program(in.Argv[0], in.Cwd, env)
	if err != nil {
		return nil, err
	}
	// Into a pipe, Python holds back all that it prints, and a signal then loses it.
	if _, chosen := env["PYTHONUNBUFFERED"]; !chosen {
		env["PYTHONUNBUFFERED"] = "1"
	}
	grace := proc.Grace
	if in.GraceS != nil {
		grace = task.Seconds(*in.GraceS)
	}
	return proc.Start(proc.Spec{
		Path: path, Args: in.Argv, Dir: in.Cwd, Env: env, Marker: a.Marker(), Grace: grace, Stdin: stdin, Stdout: a, PipeDir: a.Stored().Dir(),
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
