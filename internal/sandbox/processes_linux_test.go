package sandbox

import (
	"fmt"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/testkit"
)

// listen returns the command that connects to a new listener, having seen that it works unconfined.
func (b *box) listen(network, address string) (dial string) {
	listener := testkit.Must(net.Listen(network, address))
	b.Cleanup(func() { _ = listener.Close() })
	dial = proc.ShellLine([]string{b.env["SELF"], "dial", network, listener.Addr().String()})
	b.outside(dial)
	return dial
}

func TestConfinedCannotReachSockets(t *testing.T) {
	b := newBox(t)
	b.outside(`mkdir ~/runtime ~/.agent`)
	b.env["XDG_RUNTIME_DIR"], b.env["SSH_AUTH_SOCK"] = b.home+"/runtime", publicDir(t, "")+"/agent"
	b.Throwaway = []string{b.home + "/.agent"}
	var dials []string
	for _, path := range []string{b.own + "/socket", b.home + "/runtime/bus", b.env["SSH_AUTH_SOCK"], b.home + "/a service", b.Dir + "/socket", b.home + "/.agent/socket"} {
		dials = append(dials, b.listen("unix", path))
	}
	dials = append(dials, `"$SELF" dial unix `+originals+b.home+"/.agent/socket")
	if landlockVersion() >= landlockScopes {
		dials = append(dials, b.listen("unix", "@"+b.top))
	}
	b.denies(dials...)
}

func TestConfinedCannotReachSocketsThatAreMadeLater(t *testing.T) {
	b := newBox(t)
	b.outside(`mkdir ~/runtime`)
	b.env["XDG_RUNTIME_DIR"] = b.home + "/runtime"
	dirs := []string{b.own, b.home + "/runtime", publicDir(t, "")}
	if underRun := os.Getenv(runDirEnv); underRun != "" {
		dirs = append(dirs, publicDir(t, underRun))
	}
	if landlockVersion() >= landlockSocketFiles {
		dirs = append(dirs, b.home)
	}
	running := b.hold(`. ./dials`)
	var dials []string
	for _, dir := range dirs {
		dials = append(dials, b.listen("unix", dir+"/socket"))
	}
	testkit.WriteFile(t, b.Dir+"/dials", denied(dials...))
	_, output := running.finish()
	testkit.Equal(t, "output", output, "")
}

func TestConfinedHasTheNetworkTerminalsAndItsOwnSockets(t *testing.T) {
	b := newBox(t)
	b.run(b.listen("tcp", "127.0.0.1:0"))
	const resolver = `cat /etc/resolv.conf 2>&1 | cksum`
	testkit.Equal(t, "the settings for DNS", b.run(resolver), b.outside(resolver))
	testkit.Equal(t, "its terminal", b.run(`script -qec tty /dev/null`), "/dev/pts/0")
	b.run(`perl -MIO::Socket::UNIX -e '$own = IO::Socket::UNIX->new(Local => "/tmp/own", Listen => 1); IO::Socket::UNIX->new(Peer => "/tmp/own") or die $!'`)
}

// The settings for DNS are often a link into /run, and are found in the same way as this file.
func TestConfinedReadsWhatItNeedsUnderRun(t *testing.T) {
	b := newBox(t)
	if os.Getenv(runDirEnv) == "" {
		t.Skip("TestOnOtherSystems runs this")
	}
	dir := publicDir(t, os.Getenv(runDirEnv))
	b.outside(`cd ` + dir + `; mkdir real; echo needed > real/file; touch real/other; ln -s real link; ln -s "$PWD/link/file" ~/settings`)
	b.env["SETTINGS"] = b.home + "/settings"
	testkit.Equal(t, "output", b.run(`cat "$SETTINGS"; ls `+dir+`/real`), "needed\nfile")

	if landlockVersion() >= landlockFiles {
		b.outside(`mkfifo ` + dir + `/pipe`)
		b.Readable = []string{dir}
		b.run(`test -p ` + dir + `/pipe`)
		b.denies(`exec 3<> ` + dir + `/pipe`)
	}
}

func TestConfinedCannotSeeOtherProcesses(t *testing.T) {
	b := newBox(t)
	self := strconv.Itoa(os.Getpid())
	b.denies(`kill -0 `+self, `ls /proc/`+self+`/root/`, `cat /proc/`+self+`/environ`, `cat /proc/[0-9]*/cmdline | grep -a '__superv[i]se'`)
	testkit.Equal(t, "its descriptors", b.run(`ls /proc/$$/fd; true`), "0\n1\n2")
}

func TestConfinedGetsItsInputAndEnvironmentAndGivesItsStatus(t *testing.T) {
	b := newBox(t)
	b.env["ODD"], b.env["LONGREIN_UMASK"] = "a\nb \xff", "0027"
	b.env["LD_PRELOAD"] = b.top + "/missing.so" // Each program that is given this says so.
	running := b.start(`read line; printf '%s|' "$line" "$ODD" "$PWD" "$LONGREIN_ATTEMPT"; umask; exit 7`)
	fmt.Fprintln(running.stdin, "hello")
	exit, output := running.finish()
	complaint, output, _ := strings.Cut(output, "\n")
	testkit.Equal(t, "the first line is the loader's", strings.Contains(complaint, "missing.so"), true)
	testkit.Equal(t, "output", output, "hello|a\nb \xff|"+b.Dir+"|"+running.marker+"|0027")
	testkit.Equal(t, "exit", exit, proc.Exit{Code: 7})

	exit, _ = b.start(`trap '' TERM; kill 0; exit 3`).finish()
	testkit.Equal(t, "exit after a signal to its own group", exit, proc.Exit{Code: 3})

	exit, _ = b.start(`kill -KILL $$`).finish()
	testkit.Equal(t, "exit by a signal", exit, proc.Exit{Code: 128 + 9})
}

func TestConfinedTreeIsEnded(t *testing.T) {
	for how, end := range map[string]func(*tree) proc.Killed{
		"by a stop": func(running *tree) proc.Killed {
			running.Stop()
			return running.Wait().Killed
		},
		"by its marker, when its supervisor dies": func(running *tree) proc.Killed {
			_ = syscall.Kill(supervisorOf(running), syscall.SIGKILL)
			return running.Wait().Killed
		},
	} {
		t.Run(how, func(t *testing.T) {
			b := newBox(t)
			running := b.start(`exec 9> lock; flock 9
				(setsid env -i perl -e '$SIG{TERM} = "IGNORE"; open READY, ">ready"; syswrite READY, "x"; sleep 600' &)
				read line`)
			testkit.AwaitFile(t, b.Dir+"/ready")
			testkit.Until(t, "the subshell has gone", func() bool { return len(processesOf(running, "sh")) == 1 })
			killed := end(running)
			b.outside(`flock -n lock true`)
			slices.Sort(killed.Programs)
			testkit.Equal(t, "killed", killed, proc.Killed{Count: 2, Programs: []string{"perl", "sh"}})
		})
	}
}

func TestConfinedTreeHasItsGrace(t *testing.T) {
	b := newBox(t)
	b.grace = testkit.Patience
	running := b.start(`trap 'echo > asked; cat; echo tidied; exit' TERM; echo > ready; read line || true`)
	testkit.AwaitFile(t, b.Dir+"/ready")
	running.Stop()
	testkit.AwaitFile(t, b.Dir+"/asked")
	_, output := running.finish()
	testkit.Equal(t, "output", output, "tidied")
}

func TestConfinedLeftoversAreEndedAndCounted(t *testing.T) {
	b := newBox(t)
	exit, _ := b.start(`setsid sleep 600 & until grep -q sleep /proc/$!/comm; do :; done`).finish()
	testkit.Equal(t, "exit", exit, proc.Exit{Killed: proc.Killed{Count: 1, Programs: []string{"sleep"}}})
}

func supervisorOf(running *tree) int { return processesOf(running, "longrein")[0] }

func processesOf(running *tree, name string) (pids []int) {
	for _, entry := range testkit.Must(os.ReadDir("/proc")) {
		dir := "/proc/" + entry.Name()
		if testkit.ReadIfThere(dir+"/comm") == name+"\n" && strings.Contains(testkit.ReadIfThere(dir+"/environ"), running.marker) {
			pids = append(pids, testkit.Must(strconv.Atoi(entry.Name())))
		}
	}
	return pids
}
