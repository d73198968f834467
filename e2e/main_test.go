//go:build linux

package e2e

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
	"github.com/longrein/longrein/internal/wire"
)

var (
	binary     string
	buildFlags []string
)

func TestMain(m *testing.M) { rig.Main(m, &binary, buildFlags...) }

// user is someone with a home, a project and a shell.
type user struct {
	testing.TB

	rig                         *rig.Home
	root, home, lrHome, project string
	env                         map[string]string
	client                      *client.Client // never starts a daemon
	model                       *testkit.CodexModel
	url, key                    string // of the server that the user runs, or is a member of
}

func newUser(tb testing.TB, databaseURL string) *user {
	tb.Helper()
	h := rig.NewHome(tb, binary, databaseURL)
	u := &user{TB: tb, rig: h, root: h.Root, home: h.Env["HOME"], lrHome: h.Dir, project: h.Project, env: h.Env, client: h.Client}
	tb.Cleanup(u.leave)
	return u
}

// leave ends the user's daemon, and fails the test if anything is left or went wrong unseen.
func (u *user) leave() {
	delete(u.env, wire.EnvURL)
	if stop := u.try("daemon", "stop", "--force"); stop.code != 0 {
		u.Errorf("daemon stop: %s", stop.stderr)
	}
	for pid, command := range u.work() {
		u.Errorf("process %d (%s) outlived the test", pid, command)
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
	reports, _ := filepath.Glob(u.root + "/race*")
	for _, path := range append(reports, u.lrHome+"/longrein.crash") {
		if report := testkit.ReadIfThere(path); report != "" {
			u.Errorf("%s:\n%s", path, report)
		}
	}
	if u.Failed() {
		u.Logf("the daemon's log:\n%s", testkit.ReadIfThere(u.lrHome+"/longrein.log"))
	}
}

func (u *user) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(u.Context()), 2*testkit.Patience)
	context.AfterFunc(ctx, cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = u.project
	for name, value := range u.env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

type outcome struct {
	stdout, stderr string
	code           int
}

func finish(cmd *exec.Cmd) outcome {
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		return outcome{stderr: err.Error(), code: -1}
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func (u *user) try(args ...string) outcome { return finish(u.command(binary, args...)) }

// exits runs longrein, and checks its exit code.
func (u *user) exits(code int, args ...string) outcome {
	u.Helper()
	got := u.try(args...)
	if got.code != code {
		u.Fatalf("longrein %.200q exited with %d, want %d\n%s%s", args, got.code, code, got.stdout, got.stderr)
	}
	return got
}

// run returns what a command that must succeed printed.
func (u *user) run(args ...string) string {
	u.Helper()
	return strings.TrimSpace(u.exits(0, args...).stdout)
}

// sh starts a shell script as a task, and returns its short id.
func (u *user) sh(script string, flags ...string) string {
	u.Helper()
	return u.run(slices.Concat([]string{"run", "-q"}, flags, []string{"--", "sh", "-c", script})...)
}

// shell runs a script here and now, in the project.
func (u *user) shell(script string) string {
	u.Helper()
	got := finish(u.command("/bin/sh", "-ec", script))
	if got.code != 0 {
		u.Fatalf("%s: %s%s", script, got.stdout, got.stderr)
	}
	return strings.TrimSpace(got.stdout)
}

func decode[T any](tb testing.TB, text string) (value T) {
	tb.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		tb.Fatalf("%v in %.500q", err, text)
	}
	return value
}

func (u *user) show(id string) api.Task {
	u.Helper()
	return decode[wire.TaskReply](u, u.run("show", "--json", id)).Task
}

func (u *user) stop(verb, id string) api.StopReply {
	u.Helper()
	return decode[api.StopReply](u, u.run(verb, "--json", id))
}

// until waits for a task to meet a condition.
func (u *user) until(id, what string, holds func(api.Task) bool) (t api.Task) {
	u.Helper()
	testkit.Until(u, "task "+id+" "+what, func() bool {
		var err error
		t, err = u.client.Get(u.Context(), id)
		if err == nil && t.Settled() && !holds(t) {
			u.Fatalf("task %s ended as %s (%+v) before it %s", id, t.Status, t.Error, what)
		}
		return err == nil && holds(t)
	})
	return t
}

func (u *user) reaches(id string, status api.Status) api.Task {
	u.Helper()
	return u.until(id, "is "+string(status), func(t api.Task) bool { return t.Status == status && (status.Live() || t.Settled()) })
}

func (u *user) says(id, text string) {
	u.Helper()
	u.until(id, "says "+text, func(api.Task) bool {
		page, _ := u.client.Output(u.Context(), id, api.OutputRequest{})
		return strings.Contains(page.Text, text)
	})
}

func (u *user) file(name string) string { return filepath.Join(u.project, name) }

// read returns the text of a file in the project, which must be there.
func (u *user) read(name string) string {
	u.Helper()
	data, err := os.ReadFile(u.file(name))
	if err != nil {
		u.Fatal(err)
	}
	return string(data)
}

func (u *user) awaitFiles(names ...string) {
	u.Helper()
	for _, name := range names {
		testkit.AwaitFile(u, u.file(name))
	}
}

// database opens the user's SQLite file, or the PostgreSQL database at url, behind the daemon's back.
func (u *user) database(url string) *sql.DB {
	if url == "" {
		return testkit.Must(sql.Open("sqlite", u.lrHome+"/longrein.db?_pragma=busy_timeout(10000)"))
	}
	return testkit.Must(sql.Open("pgx", url))
}

func (u *user) daemonPID() int {
	u.Helper()
	return decode[wire.DaemonReply](u, u.run("daemon", "status", "--json")).Daemon.PID
}

// crash is kill -9 of the daemon.
func (u *user) crash() {
	u.Helper()
	u.kill(u.daemonPID())
}

func (u *user) kill(pid int) {
	u.Helper()
	if err := syscall.Kill(pid, syscall.SIGKILL); err != nil && !errors.Is(err, syscall.ESRCH) {
		u.Fatal(err)
	}
	testkit.Until(u, "the process has died", func() bool { return !rig.Alive(pid) })
}

func parentOf(pid int) int { return testkit.Must(strconv.Atoi(rig.Status(pid, "PPid"))) }

// work returns the user's processes other than longrein itself.
func (u *user) work() map[int]string {
	found := rig.Processes(u.root)
	for pid := range found {
		if exe, _ := os.Readlink(fmt.Sprintf("/proc/%d/exe", pid)); exe == "" || strings.HasPrefix(filepath.Base(exe), "longrein") {
			delete(found, pid)
		}
	}
	return found
}

// assertStill checks that no work is left, and that the files stay as they are
// while another task runs from start to end.
func (u *user) assertStill(files ...string) {
	u.Helper()
	before := make([]string, len(files))
	for i, name := range files {
		before[i] = u.read(name)
	}
	if left := u.work(); len(left) > 0 {
		u.Errorf("processes are still alive: %v", left)
	}
	u.run("run", "--wait", "true")
	for i, name := range files {
		if u.read(name) != before[i] {
			u.Errorf("%s was written after the stop", name)
		}
	}
}

func (u *user) contains(text string, wants ...string) {
	u.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			u.Errorf("want %q in:\n%.2000s", want, text)
		}
	}
}

func (u *user) lacks(text string, unwanted ...string) {
	u.Helper()
	for _, bad := range unwanted {
		if strings.Contains(text, bad) {
			u.Errorf("want no %q in:\n%.2000s", bad, text)
		}
	}
}

func (u *user) equal(what string, got, want any) {
	u.Helper()
	testkit.Equal(u, what, got, want)
}

// writer is a shell loop that appends to a file for ever.
func writer(file string) string { return "while :; do echo x >> " + file + "; sleep 0.01; done" }
