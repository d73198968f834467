//go:build unix

package agent_test

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/memory"
)

func TestMain(m *testing.M) {
	os.Exit(testkit.Run(m))
}

// toy is a driver that takes its first message, and then does what the test says.
type toy struct {
	act      func(ctx context.Context, turn *agent.Turn) error
	messages []string
}

func (*toy) Name() string { return "Toy" }

func (*toy) Check(context.Context, *agent.Input, map[string]string) error { return nil }

func (d *toy) Run(ctx context.Context, turn *agent.Turn) error {
	if err := turn.Ready(ctx); err != nil {
		return err
	}
	message, _ := turn.FirstMessage()
	d.messages = append(d.messages, message)
	turn.Started("thread-1")
	if d.act != nil {
		if err := d.act(ctx, turn); err != nil {
			return err
		}
	}
	turn.Completed("thread-1")
	return nil
}

func (*toy) RunConfined(ctx context.Context, turn *agent.Turn, argv []string, output io.Writer) (int, error) {
	return turn.RunToEnd(ctx, testkit.Must(turn.Program(argv, output)))
}

// project is a repository with one commit, and the runtime with a toy driver.
type project struct {
	*testing.T

	dir    string
	env    map[string]string
	driver *toy
	spec   kind.Spec
	last   *task.Record
}

func newProject(t *testing.T) *project {
	t.Parallel()
	root := testkit.Must(filepath.EvalSymlinks(t.TempDir()))
	p := &project{T: t, dir: root + "/project", driver: new(toy), env: map[string]string{
		"HOME": root, "PATH": os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM": "1",
	}}
	p.shell(root, `git config --global user.name Test; git config --global user.email test@localhost; git config --global maintenance.auto false
		git init -q -b main project; cd project; echo one > file; git add .; git commit -qm first`)
	own := home.Dir(root + "/longrein")
	p.spec = agent.Spec(api.KindCodex, func(string) (agent.Driver, error) { return p.driver, nil }, memory.Services(kind.Services{
		Settings: config.New(own, func(string) string { return "" }), Home: own,
	}))
	return p
}

func (p *project) shell(dir, script string) string {
	p.Helper()
	cmd := exec.CommandContext(p.Context(), "/bin/sh", "-ec", script)
	cmd.Dir = dir
	for name, value := range p.env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	out, err := cmd.CombinedOutput()
	if err != nil {
		p.Fatalf("%s: %v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (p *project) submit(in agent.Input) *memory.Attempt {
	p.Helper()
	accepted, err := p.spec.Work.Check(p.Context(), &kind.Submission{
		TaskID: "0123abcd", Input: &in, Workspace: "team", Env: p.env,
		LastOnThread: func(context.Context, string) (*task.Record, error) { return p.last, nil },
	})
	if err != nil {
		p.Fatal(err)
	}
	a := &memory.Attempt{Env: p.env, Scratch: p.TempDir()}
	a.Record.ID = rand.Text()
	a.Record.Kind = api.KindCodex
	a.Record.ShortID = "0123abcd"
	a.Record.WorkspaceID = "team"
	a.Record.Title = accepted.Title
	a.Record.Input = testkit.Must(json.Marshal(in))
	a.Keep(accepted.Progress)
	p.last = &a.Record
	return a
}

func (p *project) run(a *memory.Attempt) error {
	_, err := p.spec.Work.Run(p.Context(), a)
	return err
}

func resultOf(a *memory.Attempt) agent.Result {
	return testkit.Must(kind.Decode[agent.Result](a.Record.Result))
}
