//go:build unix

package git

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestMain(m *testing.M) {
	os.Exit(testkit.Run(m))
}

// project is a repository with one commit, in a home of its own.
type project struct {
	testing.TB

	home, top string
	env       map[string]string
}

func newProject(tb testing.TB, git string) *project {
	home := testkit.Must(filepath.EvalSymlinks(tb.TempDir()))
	p := &project{TB: tb, home: home, top: home + "/project", env: map[string]string{
		"HOME": home, "PATH": filepath.Dir(git) + ":/usr/bin:/bin", "GIT_CONFIG_NOSYSTEM": "1",
	}}
	p.shell(home, `git config --global user.name Test; git config --global user.email test@localhost; git config --global maintenance.auto false
		git init -q -b main project; cd project; mkdir sub; echo one > file; echo two > sub/file; echo 'results/' > .gitignore
		git add .; git commit -qm first`)
	return p
}

func usualGit() string { return testkit.Must(exec.LookPath("git")) }

// eachGit runs a test with the git on the PATH, and with the newest.
func eachGit(t *testing.T, test func(t *testing.T, git string)) {
	t.Run("usual", func(t *testing.T) { test(t, usualGit()) })
	t.Run("newest", func(t *testing.T) { test(t, testkit.Need(t, "LONGREIN_TEST_NEW_GIT", "the newest git")) })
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

func (p *project) worktree() *Worktree {
	p.Helper()
	w := &Worktree{Repo: p.top, Base: testkit.Must(p.open().Resolve(p.Context(), "HEAD"))}
	w.Name("0123abcd")
	if err := w.Create(p.Context(), p.env); err != nil {
		p.Fatal(err)
	}
	return w
}

func (p *project) open() *Repo { return testkit.Must(Open(p.Context(), p.top, p.env)) }

func (p *project) snapshots() *Snapshots {
	return testkit.Must(p.open().Snapshots(p.home + "/snapshots"))
}
