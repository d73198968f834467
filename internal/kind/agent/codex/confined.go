package codex

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/proc"
)

// RunConfined implements [agent.Driver]. Codex itself runs the program, so the sandbox is the very one that its commands have.
func (d driver) RunConfined(ctx context.Context, turn *agent.Turn, argv []string, output io.Writer) (int, error) {
	var user appserver.Settings
	var reply struct{ ExitCode int }
	params := appserver.Object{
		"command": endingWithInput(withOneOutput(argv)), "cwd": turn.Dir, "env": appserver.OwnVariables(turn.Env),
		"processId": "check", "streamStdin": runtime.GOOS == "linux", "streamStdoutStderr": true, "disableTimeout": true, "disableOutputCap": true,
	}
	exec := func(s *session) error {
		s.server.OnNotification = func(method string, params json.RawMessage) {
			var delta struct{ DeltaBase64 []byte }
			if method == "command/exec/outputDelta" && json.Unmarshal(params, &delta) == nil {
				_, _ = output.Write(delta.DeltaBase64) // The runtime's writer never fails.
			}
		}
		return s.exec(ctx, params, &reply)
	}
	err := d.withServer(ctx, turn, nil, &user, func(s *session) error {
		if taskProfiles(&user) != nil {
			return nil
		}
		params["sandboxPolicy"] = sandboxPolicy(turn.Sandbox, &user)
		return exec(s)
	})
	profiles := taskProfiles(&user)
	if err != nil || profiles == nil {
		return reply.ExitCode, err
	}
	// Without a thread, profiles can be given only as Codex starts.
	var setting strings.Builder
	if err := toml.NewEncoder(&setting).SetTablesInline(true).Encode(appserver.Object{"permissions": profiles}); err != nil {
		return 0, err
	}
	params["permissionProfile"] = profileName(turn.Sandbox)
	err = d.withServer(ctx, turn, []string{"-c", setting.String()}, new(appserver.Settings), exec)
	return reply.ExitCode, err
}

// withServer calls use with a Codex that has no thread, and returns when no process is left.
func (d driver) withServer(ctx context.Context, turn *agent.Turn, flags []string, user *appserver.Settings, use func(*session) error) error {
	s := newSession(d.settings, turn)
	if err := s.startServer(flags...); err != nil {
		return err
	}
	defer s.server.Kill() // for a panic; it can be repeated
	err := inTime(ctx, user, s.greet)
	if err == nil {
		err = use(s)
	}
	exit := s.end(ctx)
	if err == nil {
		return nil
	}
	return s.explain(ctx, err, exit)
}

// withOneOutput wraps a program so that its standard error joins its standard output.
// Codex reads the two apart, and would pass them on out of order.
func withOneOutput(argv []string) []string {
	if runtime.GOOS == "windows" {
		return argv
	}
	return slices.Concat(proc.ShellCommand(`exec "$@" 2>&1`), []string{"sh"}, argv)
}

// endingWithInput wraps a program so that it is killed when its input ends. On Linux, Codex's sandbox makes
// empty folders in the project, and removes them only if it is the program that ends, and not the sandbox.
func endingWithInput(argv []string) []string {
	if runtime.GOOS != "linux" {
		return argv
	}
	const wrapper = `exec 3<&0; ({ read -r line; kill -KILL $$; } <&3 >/dev/null 2>&1 &); exec "$@" </dev/null 3<&-`
	return slices.Concat(proc.ShellCommand(wrapper), []string{"sh"}, argv)
}

// exec runs a command that ends with its input.
func (s *session) exec(ctx context.Context, params appserver.Object, reply any) error {
	var refusal error
	ended := false
	s.server.Send("command/exec", params, func(result appserver.Raw, err error) {
		ended = true
		refusal = cmp.Or(err, json.Unmarshal(result, reply))
	})
	err := s.server.HandleUntil(ctx, nil, func() bool { return ended })
	if ctx.Err() == nil || ended {
		return cmp.Or(err, refusal)
	}
	s.server.CountAliveAsKilled()
	s.server.Send("command/exec/write", appserver.Object{"processId": params["processId"], "closeStdin": true}, nil)
	cleaning, cancel := context.WithTimeout(context.WithoutCancel(ctx), interruptTimeout)
	defer cancel()
	_ = s.server.HandleUntil(cleaning, nil, func() bool { return ended }) // The end of the tree follows anyway.
	return err
}
