package sandbox

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/testkit"
)

const (
	bwrapEnv = "LONGREIN_TEST_BWRAP"
	// landlockEnv makes a copy of this test binary use no later version of Landlock than it names.
	landlockEnv = "TEST_LANDLOCK"
	// runDirEnv names a folder under /run that a copy of this test binary may write.
	runDirEnv = "TEST_RUN_DIR"
)

func TestMain(m *testing.M) {
	Enter()
	if len(os.Args) == 4 && os.Args[1] == "dial" {
		if _, err := net.Dial(os.Args[2], os.Args[3]); err != nil {
			fmt.Println(err)
			os.Exit(1)
		}
		os.Exit(0)
	}
	if version, err := strconv.Atoi(os.Getenv(landlockEnv)); err == nil {
		version = min(version, landlockVersion())
		landlockVersion = func() int { return version }
	}
	systemDirs = nil // so that the PATH chooses among the versions of bubblewrap
	os.Exit(testkit.Run(m))
}

// The tests named Confined run again as another user, with the oldest bubblewrap, and as on older kernels.
func TestOnOtherSystems(t *testing.T) {
	usual, old := testkit.Need(t, bwrapEnv, "bubblewrap"), testkit.Need(t, "LONGREIN_TEST_OLD_BWRAP", "bubblewrap 0.8")
	if os.Geteuid() != 0 {
		testkit.Lacks(t, "root, to run tests as another user")
	}
	const nobody = 65534
	public, underRun := publicDir(t, ""), publicDir(t, "/run")
	testkit.WriteFile(t, public+"/test", testkit.ReadFile("/proc/self/exe"))
	testkit.WriteFile(t, public+"/old/bwrap", testkit.ReadFile(old))
	old = public + "/old/bwrap"
	for name, system := range map[string]struct {
		user            uint32
		bwrap, landlock string
	}{
		"nobody":                             {nobody, usual, ""},
		"nobody, bubblewrap 0.8, Linux 6.12": {nobody, old, "6"},
		"nobody, no Landlock":                {nobody, usual, "0"},
		"root, bubblewrap 0.8, no Landlock":  {0, old, "0"},
	} {
		t.Run(name, func(t *testing.T) {
			cmd := exec.CommandContext(t.Context(), public+"/test", "-test.run=^TestConfined")
			cmd.Dir = public
			cmd.Env = []string{"CI=" + os.Getenv("CI"), bwrapEnv + "=" + system.bwrap, landlockEnv + "=" + system.landlock, runDirEnv + "=" + underRun}
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: system.user, Gid: system.user}}
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}

// publicDir has a short name, as a socket needs, and any user can write it.
func publicDir(tb testing.TB, parent string) string {
	dir := testkit.Must(os.MkdirTemp(parent, "longrein-box")) //nolint:usetesting // as above
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	if err := os.Chmod(dir, 0o777); err != nil {
		tb.Fatal(err)
	}
	return dir
}

// box is a user's home, with a project and longrein's own home in it, and a policy for a task there.
type box struct {
	testing.TB
	Policy

	top, home, own string
	env            map[string]string
	grace          time.Duration
}

func newBox(tb testing.TB) *box {
	bwrap := testkit.Need(tb, bwrapEnv, "bubblewrap")
	top := publicDir(tb, "")
	b := &box{TB: tb, top: top, home: top + "/home", own: top + "/home/.longrein"}
	b.Policy = Policy{Dir: b.home + "/project", Writable: []string{b.home + "/project"}, Hidden: []string{b.own}, Scratch: b.own + "/tasks/1"}
	b.env = map[string]string{
		"HOME": b.home, "PATH": filepath.Dir(bwrap) + ":/usr/bin:/bin", "GIT_CONFIG_NOSYSTEM": "1", "SELF": testkit.Must(os.Executable()),
	}
	testkit.WriteFile(tb, b.own+"/config.toml", "secret")
	testkit.WriteFile(tb, b.home+"/.gitconfig", "[user]\nname = Test\nemail = test@localhost\n[maintenance]\nauto = false\n")
	testkit.WriteFile(tb, b.Dir+"/file", "one\n")
	return b
}

// outside runs a script as the user, unconfined, in the project.
func (b *box) outside(script string) string {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), "/bin/sh", "-ec", script)
	cmd.Dir = b.Dir
	for name, value := range b.env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	out, err := cmd.CombinedOutput()
	if err != nil {
		b.Fatalf("%s: %v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

// tree is a confined script.
type tree struct {
	*proc.Tree

	marker  string
	stdin   *os.File
	output  bytes.Buffer
	release func()
}

func (b *box) start(script string) *tree {
	b.Helper()
	reader, writer, err := os.Pipe()
	if err != nil {
		b.Fatal(err)
	}
	defer reader.Close()
	t := &tree{marker: rand.Text(), stdin: writer}
	spec, release, err := Confine(b.Context(), b.Policy, proc.Spec{
		Path: "/bin/sh", Args: []string{"sh", "-ec", script}, Env: b.env,
		Marker: t.marker, Grace: b.grace, Stdin: reader, Stdout: &t.output,
	})
	if err != nil {
		b.Fatal(err)
	}
	t.Tree, t.release = testkit.Must(proc.Start(spec)), release
	b.Cleanup(func() {
		t.Stop()
		t.finish()
	})
	return t
}

// finish ends the script's input, and waits for it.
func (t *tree) finish() (proc.Exit, string) {
	_ = t.stdin.Close()
	exit := t.Wait()
	t.release()
	return exit, strings.TrimSpace(t.output.String())
}

// run returns the output of a confined script, which must succeed.
func (b *box) run(script string) string {
	b.Helper()
	exit, output := b.start(script).finish()
	if exit.Code != 0 || exit.StartError != "" {
		b.Fatalf("%s: exit %d\n%s", script, exit.Code, cmp.Or(exit.StartError, output))
	}
	return output
}

// denied is a script that prints those of the commands that succeed.
func denied(commands ...string) (script string) {
	for _, command := range commands {
		script += fmt.Sprintf("if (%s) >/dev/null 2>&1; then printf 'allowed: %%s\\n' %s; fi\n", command, proc.ShellLine([]string{command}))
	}
	return script
}

func (b *box) denies(commands ...string) {
	b.Helper()
	if output := b.run(denied(commands...)); output != "" {
		b.Error(output)
	}
}
