package agent

import (
	"context"
	"io"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/proc/which"
	"github.com/longrein/longrein/internal/text/escape"
)

// runner runs a program to its end, as [Driver.RunConfined] does.
type runner func(ctx context.Context, turn *Turn, argv []string, output io.Writer) (exitCode int, err error)

// runLine runs the shell command of a set-up or a check, and returns the entry that it has put in the transcript.
func (t *Turn) runLine(ctx context.Context, run runner, sort api.EntryType, line string) (api.Entry, error) {
	const id = "longrein"
	entry := api.Entry{Type: sort, Text: line}
	t.Begin(id, entry)
	// A crash must find it in the transcript.
	if err := t.run.attempt.Sync(ctx); err != nil {
		return entry, err
	}
	output := new(ends)
	code, err := run(ctx, t, proc.ShellCommand(line), output)
	entry.Output = output.String()
	entry.CutOff = err != nil
	if err == nil {
		entry.ExitCode = &code
	}
	t.End(id, entry)
	return t.tidy(entry), err
}

// runUnconfined is a runner with all the user's rights.
func runUnconfined(ctx context.Context, t *Turn, argv []string, output io.Writer) (int, error) {
	spec, err := t.Program(argv, output)
	if err != nil {
		return 0, err
	}
	return t.RunToEnd(ctx, spec)
}

// Program describes a program that is to run in the turn's directory, as part of the task.
func (t *Turn) Program(argv []string, output io.Writer) (proc.Spec, error) {
	path, err := which.Program(argv[0], t.Dir, t.Env)
	if err != nil {
		return proc.Spec{}, kind.Fail(api.FailStart, err.Error())
	}
	return proc.Spec{Path: path, Args: argv, Dir: t.Dir, Env: t.Env, Marker: t.Marker, Grace: time.Second, Stdout: output}, nil
}

// RunToEnd runs a program, and returns its exit status as a shell would when no process of it is left.
func (t *Turn) RunToEnd(ctx context.Context, spec proc.Spec) (exitCode int, err error) {
	if ctx.Err() != nil {
		return 0, context.Cause(ctx)
	}
	tree, err := proc.Start(spec)
	if err != nil {
		return 0, kind.Fail(api.FailStart, err.Error())
	}
	defer context.AfterFunc(ctx, tree.Stop)()
	exit := tree.Wait()
	switch {
	case exit.StartError != "":
		return 0, kind.Fail(api.FailStart, exit.StartError)
	case exit.Stopped && ctx.Err() != nil:
		t.Killed(exit.Killed)
		return 0, context.Cause(ctx)
	case exit.Stopped:
		return 0, t.Lost("its supervisor was killed")
	case exit.Signal != "":
		return 128 + exit.SignalNumber, nil
	}
	return exit.Code, nil
}

// ends keeps the start and the end of what is written to it, with room to spare for an entry's.
type ends struct {
	mu         sync.Mutex
	head, tail []byte
	dropped    bool
}

func (e *ends) Write(p []byte) (int, error) {
	const room = 4 * maxOutputBytes
	e.mu.Lock()
	defer e.mu.Unlock()
	first := min(len(p), room-len(e.head))
	e.head = append(e.head, p[:first]...)
	e.tail = append(e.tail, p[first:]...)
	if len(e.tail) > 2*room {
		e.tail = append(e.tail[:0], e.tail[len(e.tail)-room:]...)
		e.dropped = true
	}
	return len(p), nil
}

// String returns them as a terminal would show them.
func (e *ends) String() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.dropped {
		return escape.Shown(string(e.head)) + "\n[more left out]\n" + escape.Shown(string(e.tail))
	}
	return escape.Shown(string(e.head) + string(e.tail))
}
