package notify

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/proc/which"
	"github.com/longrein/longrein/internal/wire"
)

const (
	// textEnv gives a command the notice in two lines, so that it need not read JSON.
	textEnv        = "LONGREIN_NOTICE"
	maxOutputBytes = 2000
)

// run gives a notice to a target's command, and returns when none of its processes is left.
// The output may hold anything, so it is only for the person who tests the command.
func (f *Notify) run(ctx context.Context, t *target, notice api.Notice) (output string, _ *failure) {
	env, err := f.opts.Envs.Load(t.workspace, t.ID)
	if err != nil {
		return "", &failure{why: "the environment that it was added with is not on this node; remove it, and add it again"}
	}
	env[textEnv] = text(notice)
	delete(env, wire.EnvTaskID)

	var written firstBytes
	tree, err := start(t, env, notice, &written)
	if err != nil {
		return "", &failure{why: "it could not be started: " + err.Error()}
	}
	defer context.AfterFunc(ctx, tree.Stop)()
	exit := tree.Wait()
	output = strings.ToValidUTF8(string(written), "\uFFFD")
	switch {
	case exit.StartError != "":
		return output, &failure{why: "it could not be started: " + exit.StartError}
	case exit.Stopped:
		return output, &failure{why: fmt.Sprintf("it did not end within %s", f.opts.Timeout)}
	case exit.Signal != "":
		return output, &failure{why: "it was ended by " + exit.Signal}
	case exit.Code != 0:
		return output, &failure{why: fmt.Sprintf("it exited with status %d", exit.Code)}
	}
	return output, nil
}

func start(t *target, env map[string]string, notice api.Notice, output *firstBytes) (*proc.Tree, error) {
	argv := proc.ShellCommand(t.def.Command)
	shell, err := which.Program(argv[0], t.def.Cwd, env)
	if err != nil {
		return nil, err
	}
	stdin, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdin.Close() // The tree has its own copy.
	go func() {
		defer writer.Close()
		_ = json.NewEncoder(writer).Encode(notice) // A command need not read it.
	}()
	return proc.Start(proc.Spec{Path: shell, Args: argv, Dir: t.def.Cwd, Env: env, Marker: rand.Text(), Grace: proc.Grace, Stdin: stdin, Stdout: output})
}

// firstBytes keeps the start of what is written to it.
type firstBytes []byte

func (b *firstBytes) Write(p []byte) (int, error) {
	*b = append(*b, p[:min(len(p), maxOutputBytes-len(*b))]...)
	return len(p), nil
}
