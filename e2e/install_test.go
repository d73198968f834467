//go:build linux

package e2e

import (
	"debug/buildinfo"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
	"github.com/longrein/longrein/internal/ui/cli"
	"github.com/longrein/longrein/internal/ui/manual"
	"github.com/longrein/longrein/internal/wire"
)

var dist = flag.String("dist", "", `install the packages that "make dist" left in this directory`)

const nobody = 65534

// newcomer is a user who is not root, and has no longrein until one is installed
// as ~/usr/bin/longrein.
type newcomer struct {
	*testing.T

	home *rig.Home
	usr  string
}

func needDist(t *testing.T) {
	t.Helper()
	if *dist == "" {
		t.Skip(`"make test-dist" runs it`)
	}
}

func newNewcomer(t *testing.T) *newcomer {
	needDist(t)
	h := rig.NewHome(t, "", "")
	n := &newcomer{T: t, home: h, usr: h.Env["HOME"] + "/usr"}
	h.Set("PATH=" + n.usr + "/bin:/usr/bin:/bin:/usr/sbin:/sbin")
	if os.Getuid() == 0 {
		developer(t, h.Root, `chmod 755 . ..; chown -R "$1" home`, strconv.Itoa(nobody))
	}
	t.Cleanup(func() {
		if left := rig.Processes(h.Root); len(left) > 0 {
			t.Errorf("processes outlived the test: %v", left)
			for pid := range left {
				_ = syscall.Kill(pid, syscall.SIGKILL)
			}
		}
	})
	return n
}

// developer runs a script as whoever runs the tests, with their Go and its caches.
func developer(t *testing.T, dir, script string, args ...string) string {
	t.Helper()
	cmd := exec.Command("/bin/sh", append([]string{"-ec", script, "sh"}, args...)...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOFLAGS=-buildvcs=auto", "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1")
	return succeeds(t, script, cmd).stdout
}

func succeeds(t *testing.T, script string, cmd *exec.Cmd) outcome {
	t.Helper()
	got := finish(cmd)
	if got.code != 0 {
		t.Fatalf("%s: exit code %d\n%s%s", script, got.code, got.stdout, got.stderr)
	}
	got.stdout = strings.TrimSpace(got.stdout)
	return got
}

func (n *newcomer) shell(script string) outcome {
	n.Helper()
	cmd := n.home.Command("/bin/sh", "-ec", script)
	if os.Getuid() == 0 {
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return succeeds(n.T, script, cmd)
}

func (n *newcomer) prints(script, want string) {
	n.Helper()
	if got := n.shell(script); got.stdout != want || got.stderr != "" {
		n.Errorf("%s: got %+v, want only %q", script, got, want)
	}
}

// download puts this system's package of a format in the working directory, and returns its version.
func (n *newcomer) download(format string) (version string) {
	n.Helper()
	version = decode[struct{ Version string }](n, testkit.ReadFile(*dist+"/metadata.json")).Version
	name := "longrein_" + version + "_linux_" + runtime.GOARCH + "." + format
	developer(n.T, *dist, `grep -F "$1" checksums.txt | sha256sum -c; install -m 644 "$1" "$2"`, name, n.home.Project+"/longrein."+format)
	return "v" + version
}

func (n *newcomer) awaitOutput(id, text string) {
	n.Helper()
	testkit.Until(n, "the task says "+text, func() bool { return n.shell("longrein logs "+id).stdout == text })
}

// startsAndStops is the least that any installed longrein must do.
func (n *newcomer) startsAndStops(version string) {
	n.Helper()
	if got := decode[struct{ Version string }](n, n.shell("longrein version --json").stdout).Version; got != version {
		n.Errorf("version = %s, want %s", got, version)
	}
	if uid := n.shell("longrein run --wait -- id -u").stdout; uid == "0" {
		n.Error("the task ran as root")
	}
	id := n.shell(`longrein run -q -- sh -c 'setsid sleep 300 & echo ready; wait'`).stdout
	n.awaitOutput(id, "ready")
	reply := decode[api.StopReply](n, n.shell("longrein cancel --json "+id).stdout)
	if stop := reply.Task.Stop; reply.Outcome != api.OutcomeCancelled || stop.ConfirmedAt == nil || stop.ProcessesKilled != 2 {
		n.Errorf("cancel: %s, %+v", reply.Outcome, stop)
	}
	n.stopDaemon()
}

func (n *newcomer) stopDaemon() {
	n.Helper()
	n.shell("longrein daemon stop")
	testkit.Until(n, "no process is left", func() bool { return len(rig.Processes(n.home.Root)) == 0 })
}

// hasExtras checks the man pages, the completions and the licences against the program.
func (n *newcomer) hasExtras(man, bashCompletion, licenses string) {
	n.Helper()
	for _, cmd := range manual.Flatten(cli.Commands()) {
		page := n.shell("zcat " + man + "/man1/" + manual.ManName(cmd) + ".1.gz").stdout
		if !strings.Contains(page, cmd.Short) {
			n.Errorf("the man page of %s lacks %q", cmd.CommandPath(), cmd.Short)
		}
	}
	n.prints("bash -ec '. "+bashCompletion+"; complete -p longrein' | grep -o __start_longrein", "__start_longrein")

	texts, build := testkit.ReadFile(licenses), testkit.Must(buildinfo.ReadFile(n.usr+"/bin/longrein"))
	wanted := []string{build.GoVersion, "The PDFium Authors", "FreeType Project LICENSE", "Brotli Authors", "LICENSE-SQLITE", "Kevin Atkinson", "Murrough Foley"}
	for _, module := range build.Deps {
		wanted = append(wanted, "\n"+module.Path+"@"+module.Version+"\n")
	}
	for _, want := range wanted {
		if !strings.Contains(texts, want) {
			n.Errorf("the licences lack %q", want)
		}
	}
	n.prints("ldd ~/usr/bin/longrein 2>&1 | grep -c 'not a dynamic'", "1")
}

func TestInstallFromTheArchive(t *testing.T) {
	n := newNewcomer(t)
	version := n.download("tar.gz")
	n.shell("tar xzf longrein.tar.gz; install -D longrein_*/longrein ~/usr/bin/longrein; mv longrein_* unpacked")
	n.startsAndStops(version)
	n.hasExtras("unpacked/man", "unpacked/completions/longrein.bash", n.home.Project+"/unpacked/THIRD_PARTY_LICENSES")
}

func TestInstallFromTheUnpackedDebianPackage(t *testing.T) {
	n := newNewcomer(t)
	version := n.download("deb")
	n.shell("dpkg -x longrein.deb ~")
	n.startsAndStops(version)
	n.hasExtras("~/usr/share/man", "~/usr/share/bash-completion/completions/longrein", n.usr+"/share/doc/longrein/THIRD_PARTY_LICENSES")
}

func TestInstallWithDpkgWhileATaskRuns(t *testing.T) {
	n := newNewcomer(t)
	version := n.download("deb")
	const dpkg = `dpkg --root="$HOME" --log=/dev/null --force-not-root `
	n.shell(dpkg + "-i longrein.deb")
	id := n.shell(`longrein run -q -- sh -c 'echo before; until [ -e go ]; do sleep 0.01; done; echo after'`).stdout
	n.awaitOutput(id, "before")
	daemon := func() api.Daemon {
		return decode[wire.DaemonReply](t, n.shell("longrein daemon status --json").stdout).Daemon
	}
	pid, file := daemon().PID, testkit.Must(os.Stat(n.usr+"/bin/longrein"))

	n.shell(dpkg + "-i longrein.deb")
	if os.SameFile(file, testkit.Must(os.Stat(n.usr+"/bin/longrein"))) || daemon().PID != pid {
		t.Fatal("want a new file, and the same daemon")
	}
	n.shell("longrein run --wait touch go; longrein wait " + id)
	n.prints("longrein logs "+id, "before\nafter")
	n.startsAndStops(version)

	n.shell(dpkg + "-r longrein")
	if testkit.Exists(n.usr) || !testkit.Exists(n.home.Dir+"/longrein.db") {
		t.Error("want the package's files removed, and the user's tasks kept")
	}
}

func TestInstallWithGoFromAClone(t *testing.T) {
	n := newNewcomer(t)
	source := testkit.Must(filepath.Abs(".."))
	version := developer(t, n.home.Root, `git clone -q "file://$1" clone; cd clone; GOBIN=$2 go install ./cmd/longrein; "$1/scripts/version.sh"`, source, n.usr+"/bin")

	// The README starts with "go run", whose daemon knows no version.
	u := newUser(t, "")
	cleared := "env -i " + strings.Join(u.command("").Env, " ")
	developer(t, n.home.Root+"/clone", `go run -exec "$1" ./cmd/longrein run -C / --wait true`, cleared)
	got := finish(u.command(n.usr+"/bin/longrein", "daemon", "status"))
	u.contains(got.stdout, "devel")
	u.equal("the warning", got.stderr, "")

	developer(t, n.home.Root, "rm -rf clone")
	n.startsAndStops(version)
}
