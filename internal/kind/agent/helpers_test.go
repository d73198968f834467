//go:build unix

package agent_test

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

func TestMain(m *testing.M) { os.Exit(testkit.Run(m)) }

// toy is a driver that takes its first message, and then does what the test says.
type toy struct {
	act      func(ctx context.Context, turn *agent.Turn) error
	messages []string
}

func (*toy) Name() string { return "Toy" }

func (*toy) Check(*agent.Input, string, map[string]string) error { return nil }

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
	p.spec = agent.Spec("toy", p.driver, kind.Services{Settings: config.New(own, func(string) string { return "" }), Home: own, Diffs: diffs{}})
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

func (p *project) submit(in agent.Input) *attempt {
	p.Helper()
	accepted, err := p.spec.Work.Check(p.Context(), &kind.Submission{
		Input: &in, Workspace: "team", Env: p.env,
		LastOnThread: func(context.Context, string) (*task.Record, error) { return p.last, nil },
	})
	if err != nil {
		p.Fatal(err)
	}
	a := &attempt{env: p.env, scratch: p.TempDir()}
	a.task.ID = rand.Text()
	a.task.ShortID = "0123abcd"
	a.task.WorkspaceID = "team"
	a.task.Title = accepted.Title
	a.task.Input = testkit.Must(json.Marshal(in))
	a.Keep(accepted.Progress)
	p.last = &a.task
	return a
}

func (p *project) run(a *attempt) error {
	_, err := p.spec.Work.Run(p.Context(), a)
	return err
}

// attempt keeps in memory what the engine would store. It serves for all of a task's attempts.
type attempt struct {
	kind.Attempt

	task    task.Record
	env     map[string]string
	scratch string
	output  strings.Builder
	diff    string
	pending []api.Steer
}

func (a *attempt) Task() *task.Record                      { return &a.task }
func (a *attempt) Marker() string                          { return a.task.ID }
func (a *attempt) Write(p []byte) (int, error)             { return a.output.Write(p) }
func (a *attempt) Doing(string)                            {}
func (a *attempt) Killed(proc.Killed)                      {}
func (a *attempt) Sync(context.Context) error              { return nil }
func (a *attempt) Stored() kind.Stored                     { return stored{a: a} }
func (a *attempt) Steering() kind.Steering                 { return a }
func (a *attempt) Pending() ([]api.Steer, <-chan struct{}) { return a.pending, nil }

func (a *attempt) Took(id int) {
	a.pending = slices.DeleteFunc(a.pending, func(steer api.Steer) bool { return steer.ID == id })
}

func (a *attempt) Keep(p kind.Progress) {
	a.task.Result = testkit.Must(json.Marshal(p.Result))
	a.task.State = testkit.Must(json.Marshal(p.State))
	a.task.ExclusiveKeys = p.ExclusiveKeys
}

func (a *attempt) result() agent.Result {
	return testkit.Must(kind.Decode[agent.Result](a.task.Result))
}

type stored struct {
	kind.Stored

	a *attempt
}

func (s stored) Env() (map[string]string, error) { return s.a.env, nil }
func (s stored) Dir() string                     { return s.a.scratch }

type diffs struct{}

func (diffs) Offer(context.Context, kind.Attempt, func(context.Context) (string, error)) {}
func (diffs) Keep(a kind.Attempt, diff string)                                           { a.(*attempt).diff = diff }
