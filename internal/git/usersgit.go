package git

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"strings"
	"time"

	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/text/redact"
)

const (
	// undoGrace is how long a merge that is being ended has to put the checkout back.
	undoGrace = 10 * time.Second
	// saidBytes is how much is kept of what git and its hooks print.
	saidBytes = 8 << 10
)

// repositoryVariables point a git at one repository. A caller that is itself a hook has them.
var repositoryVariables = []string{
	"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_NAMESPACE",
	"GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH",
}

// usersGit runs git as the user would, with the filters, merge drivers and perhaps hooks that the
// settings name. It is only for their own checkout. No process outlives a call, or the daemon.
type usersGit struct {
	program, dir string
	env          map[string]string
	options      []string
}

func (r *Repo) asUser(env map[string]string, hooks bool) usersGit {
	g := usersGit{program: r.program, dir: r.Top, env: map[string]string{}}
	maps.Copy(g.env, env)
	for _, name := range repositoryVariables {
		delete(g.env, name)
	}
	g.env["GIT_TERMINAL_PROMPT"] = "0"
	// These would leave a process behind, only for it to be killed.
	g.options = []string{"-c", "gc.auto=0", "-c", "maintenance.auto=false", "-c", "core.fsmonitor="}
	if !hooks {
		g.options = append(g.options, "-c", "core.hooksPath="+os.DevNull)
	}
	return g
}

func (g usersGit) with(pairs ...string) usersGit {
	g.env = maps.Clone(g.env)
	for i := 0; i < len(pairs); i += 2 {
		g.env[pairs[i]] = pairs[i+1]
	}
	return g
}

// exitError is the failure of a git that ran to its end.
type exitError struct {
	status int
	said   string
}

func (e *exitError) Error() string {
	return fmt.Sprintf("git ended with status %d, saying:\n%s", e.status, e.said)
}

func exitedWith(err error, status int) bool {
	exit, ok := errors.AsType[*exitError](err)
	return ok && exit.status == status
}

func (g usersGit) run(ctx context.Context, args ...string) (string, error) {
	var stdout strings.Builder
	_, err := g.stream(ctx, &stdout, args...)
	return stdout.String(), err
}

// stream returns the end of git's standard error. With a nil stdout, that has its standard output too.
func (g usersGit) stream(ctx context.Context, stdout io.Writer, args ...string) (said string, err error) {
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	last := maskedTail{secrets: redact.NewStream(g.env)}
	spec := proc.Spec{Path: g.program, Dir: g.dir, Env: g.env, Marker: rand.Text(), Grace: undoGrace, Stdout: &last}
	spec.Args = append(append([]string{"git"}, g.options...), args...)
	if stdout != nil {
		spec.Stdout, spec.Stderr = stdout, &last
	}
	tree, err := proc.Start(spec)
	if err != nil {
		return "", err
	}
	defer context.AfterFunc(ctx, tree.Stop)()
	exit := tree.Wait()
	said = strings.TrimSpace(strings.ToValidUTF8(string(last.kept)+last.secrets.End(), ""))
	switch {
	case exit.StartError != "":
		return said, errors.New(exit.StartError)
	case exit.Stopped && ctx.Err() != nil:
		return said, context.Cause(ctx)
	case exit.Stopped || exit.Signal != "":
		return said, errors.New("git was killed")
	case exit.Code != 0:
		return said, &exitError{exit.Code, said}
	}
	return said, nil
}

// tail keeps the last [saidBytes] that are written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	all := append(*t, p...)
	*t = all[max(0, len(all)-saidBytes):]
	return len(p), nil
}

// maskedTail masks secrets before it drops anything, so that no cut leaves a part of one.
type maskedTail struct {
	kept    tail
	secrets *redact.Stream
}

func (m *maskedTail) Write(p []byte) (int, error) {
	_, err := m.kept.Write([]byte(m.secrets.Pass(string(p))))
	return len(p), err
}
