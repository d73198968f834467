//go:build linux

// Package rig runs the built binary in scratch homes, and looks at its processes
// from outside.
package rig

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/testkit"
)

const module = "github.com/longrein/longrein"

// Build builds the program from the source that the caller is compiled against.
func Build(path, version string, flags ...string) error {
	source, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", module).Output()
	if err != nil {
		return fmt.Errorf("find the source: %w", err)
	}
	args := append([]string{"build", "-C", strings.TrimSpace(string(source)), "-o", path, "-ldflags", "-w -X " + module + "/internal/install/version.stamped=" + version}, flags...)
	if out, err := exec.Command("go", append(args, "./cmd/longrein")...).CombinedOutput(); err != nil {
		return fmt.Errorf("build: %w\n%s", err, out)
	}
	return nil
}

// Main is a TestMain that builds the program first, and says where in binary.
// Under -short it builds nothing, and [NewHome] skips each test that would run the program.
func Main(m *testing.M, binary *string, flags ...string) {
	flag.Parse()
	if testing.Short() {
		os.Exit(m.Run())
	}
	dir := testkit.Must(os.MkdirTemp("", "longrein-bin"))
	*binary = filepath.Join(dir, "longrein")
	code := 1
	if err := Build(*binary, "v1.0.0-test", flags...); err != nil {
		fmt.Println(err)
	} else {
		code = testkit.Run(m)
	}
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// Home is a user's directories and whole environment. All that the user runs works under Root.
type Home struct {
	Root, Dir, Project string
	Env                map[string]string
	Client             *client.Client // never starts a daemon

	tb     testing.TB
	binary string
}

// NewHome makes one for SQLite or, if databaseURL is set, for PostgreSQL.
func NewHome(tb testing.TB, binary, databaseURL string) *Home {
	tb.Helper()
	testkit.Slow(tb, "runs the built program")
	root := testkit.Must(filepath.EvalSymlinks(tb.TempDir()))
	h := &Home{Root: root, Dir: root + "/home/.longrein", Project: root + "/home/project", tb: tb, binary: binary}
	if err := os.MkdirAll(h.Project, 0o755); err != nil {
		tb.Fatal(err)
	}
	h.Env = map[string]string{
		"HOME": root + "/home", "PATH": root + "/bin:" + filepath.Dir(binary) + ":/usr/bin:/bin", "TZ": "UTC",
		"GORACE": "atexit_sleep_ms=0 log_path=" + root + "/race", "GIT_CONFIG_NOSYSTEM": "1",
	}
	for _, setting := range config.All() { // No test reaches beyond loopback, whatever it leaves unset.
		if strings.HasSuffix(setting.Name, ".base_url") || strings.HasSuffix(setting.Name, ".token_url") {
			h.Env[setting.Env()] = "http://127.0.0.1:1"
		}
	}
	if databaseURL != "" {
		h.Env["LONGREIN_DATABASE_URL"] = databaseURL
	}
	h.Client = testkit.Must(client.New(client.Options{Home: h.Dir}))
	tb.Cleanup(h.Client.Close)
	return h
}

// Set adds variables, each as NAME=VALUE, to the environment.
func (h *Home) Set(variables ...string) {
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		h.Env[name] = value
	}
}

// InstallCodex puts the real Codex on the PATH, set up for the scripted model at url.
func (h *Home) InstallCodex(url string) {
	h.tb.Helper()
	programs := map[string]string{"codex": testkit.Need(h.tb, "LONGREIN_TEST_CODEX", "the real Codex"), "node": testkit.Must(exec.LookPath("node"))}
	_ = os.MkdirAll(h.Root+"/bin", 0o755) // The link reports on it.
	for name, path := range programs {
		if err := os.Symlink(path, h.Root+"/bin/"+name); err != nil {
			h.tb.Fatal(err)
		}
	}
	testkit.WriteFile(h.tb, h.Env["HOME"]+"/.codex/config.toml", testkit.CodexConfig(url))
}

// Command runs a program in the project.
func (h *Home) Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.SysProcAttr = h.Project, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	for name, value := range h.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

// Background starts a server, which is ended with the test if it is still there.
// exited is closed when it has gone.
func (h *Home) Background(program string, args ...string) (server *os.Process, exited <-chan struct{}) {
	h.tb.Helper()
	cmd, done := h.Command(program, args...), make(chan struct{})
	if err := cmd.Start(); err != nil {
		h.tb.Fatal(err)
	}
	go func() {
		_ = cmd.Wait()
		close(done)
	}()
	h.tb.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Process.Signal(syscall.SIGCONT)
		testkit.Receive(h.tb, program+" to exit", done)
	})
	return cmd.Process, done
}

// Serve starts a daemon, and returns once it answers.
func (h *Home) Serve(flags ...string) *os.Process {
	h.tb.Helper()
	daemon, _ := h.Background(h.binary, append([]string{"serve"}, flags...)...)
	testkit.Until(h.tb, "the daemon serves", func() bool {
		if !Alive(daemon.Pid) {
			h.tb.Fatalf("the daemon exited:\n%s", testkit.ReadIfThere(h.Dir+"/longrein.log"))
		}
		d, _ := h.Client.Daemon(h.tb.Context())
		return d.PID == daemon.Pid
	})
	return daemon
}
