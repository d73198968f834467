//go:build linux

package proc

import (
	"crypto/rand"
	"fmt"
	"go/build"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/longrein/longrein/internal/testkit"
)

// cgroupEnv tells a copy of this test binary whether its trees must get a cgroup.
const cgroupEnv = "TEST_CGROUP"

func TestMain(m *testing.M) {
	os.Exit(testkit.Run(m))
}

// running is a tree whose processes all hold a lock. Only the kernel says when they are gone.
type running struct {
	*Tree

	t           *testing.T
	dir, marker string
}

func start(t *testing.T, script string) *running {
	t.Helper()
	testkit.Slow(t, "runs trees of processes, with flock and perl")
	r := &running{t: t, dir: t.TempDir(), marker: rand.Text()}
	r.Tree = testkit.Must(Start(Spec{
		Path: "/bin/sh", Args: []string{"sh", "-c", "exec 9>lock; flock 9; " + script}, Dir: r.dir,
		Env: map[string]string{"PATH": "/usr/bin:/bin"}, Marker: r.marker, Grace: 50 * time.Millisecond, Stdout: io.Discard,
	}))
	t.Cleanup(func() {
		r.Stop()
		r.Wait()
	})
	return r
}

func (r *running) awaitFile(name string, size int64) {
	r.t.Helper()
	testkit.Until(r.t, name+" is written", func() bool {
		info, err := os.Stat(filepath.Join(r.dir, name))
		return err == nil && info.Size() >= size
	})
}

func (r *running) killSupervisor() { _ = r.control.supervisor.Kill() }

func (r *running) assertGone() {
	r.t.Helper()
	lock := testkit.Must(os.Open(filepath.Join(r.dir, "lock")))
	defer lock.Close()
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		r.t.Errorf("a process of the tree is alive: %v", err)
	}
	if left := findTracker(r.marker); left != "" {
		r.t.Errorf("%s was not removed", left)
	}
}

// selfReplacing is a process that keeps replacing itself, each time in a new session, for so many seconds at most.
func selfReplacing(seconds int, pause string) string {
	return `perl -MPOSIX -e '$SIG{TERM} = "IGNORE"; open BEAT, ">>beat"; $end = time + ` + strconv.Itoa(seconds) + `;
		while (time < $end) { POSIX::_exit(0) if fork; setsid; syswrite BEAT, "x"; ` + pause + ` } open LATE, ">outlived"'; sleep ` + strconv.Itoa(seconds)
}

func TestProcessThatKeepsReplacingItselfIsEnded(t *testing.T) {
	idle := start(t, `for i in $(seq 300); do sleep 60 & done; echo >started; wait`) // They make a search slow.
	idle.awaitFile("started", 1)
	for name, script := range map[string]string{
		"at once":      selfReplacing(60, ""),
		"with a pause": selfReplacing(60, "select undef, undef, undef, 0.001"),
		"as a script":  `echo 'printf x >>beat; if [ $(date +%s) -lt $1 ]; then sh again $1 & else : >outlived; fi' >again; env -i sh again $(($(date +%s) + 60)); sleep 60`,
	} {
		for how, end := range map[string]func(*running){"stopped": (*running).Stop, "supervisor killed": (*running).killSupervisor} {
			t.Run(name+", "+how, func(t *testing.T) {
				r := start(t, script)
				r.awaitFile("beat", 20)
				if want := os.Getenv(cgroupEnv); want != "" && want != strconv.FormatBool(findTracker(r.marker) != "") {
					t.Errorf("its cgroup is %q, and %s is %s", findTracker(r.marker), cgroupEnv, want)
				}
				end(r)
				r.Wait()
				r.assertGone()
				if testkit.Exists(r.dir + "/outlived") {
					t.Error("it lasted until it ended by itself")
				}
			})
		}
	}
}

// The test above runs again as each sort of user, in a cgroup that allows no other below it, and in one that does.
func TestWithAndWithoutCgroups(t *testing.T) {
	testkit.Slow(t, "runs another test four times")
	const nobody = 65534
	probe := newTracker(rand.Text())
	probe.remove()
	if probe == "" || os.Geteuid() != 0 {
		testkit.Lacks(t, "root, and a cgroup v2 hierarchy that it can write")
	}
	public := testkit.Must(os.MkdirTemp("", "longrein-proc")) //nolint:usetesting // Another user must reach it.
	defer os.RemoveAll(public)
	testkit.WriteFile(t, public+"/test", testkit.ReadFile("/proc/self/exe"))
	if err := os.Chmod(public, 0o777); err != nil {
		t.Fatal(err)
	}
	for _, user := range []int{0, nobody} {
		for _, tracked := range []bool{true, false} {
			t.Run(fmt.Sprintf("user %d, cgroup %t", user, tracked), func(t *testing.T) {
				group := newTracker(rand.Text())
				defer group.remove()
				if tracked {
					_ = os.Chown(string(group), user, user)
					_ = os.Chown(string(group)+"/cgroup.procs", user, user)
				} else if user == 0 {
					testkit.WriteFile(t, string(group)+"/cgroup.max.descendants", "0")
				}
				dir := testkit.Must(os.Open(string(group)))
				defer dir.Close()
				cmd := exec.Command(public+"/test", "-test.run=KeepsReplacingItself")
				cmd.Dir = public
				cmd.Env = []string{"TMPDIR=" + public, cgroupEnv + "=" + strconv.FormatBool(tracked)}
				cmd.SysProcAttr = &syscall.SysProcAttr{
					UseCgroupFD: true, CgroupFD: int(dir.Fd()), Credential: &syscall.Credential{Uid: uint32(user), Gid: uint32(user)},
				}
				if out, err := cmd.CombinedOutput(); err != nil {
					t.Errorf("%v\n%s", err, out)
				}
			})
		}
	}
}

// macOS, and some builds of Linux, do not tell which pid they gave out last.
func TestCompleteSearchMissesNoProcess(t *testing.T) {
	r := start(t, selfReplacing(600, "select undef, undef, undef, 0.0005"))
	r.awaitFile("beat", 20)
	for name, last := range map[string]func() int{"with the last pid": lastPID, "without": func() int { return 0 }} {
		for range 100 {
			k := newKiller(func(p process) bool { return p.name == "perl" && marked(p.pid, r.marker) })
			k.lastPID = last
			if members, complete := k.search(func(process) {}); members == 0 && complete {
				t.Fatalf("%s, a complete search found nothing", name)
			}
		}
	}
}

func TestStopNamesTheFirstPrograms(t *testing.T) {
	r := start(t, `sleep 60 & sleep 60 & tail -f lock & until [ $(cat /proc/$!/comm) = tail ]; do :; done; echo >started; wait`)
	r.awaitFile("started", 1)
	r.Stop()
	killed := r.Wait().Killed
	if killed.Count != 4 || !slices.Contains(killed.Programs, "sh") || !slices.Contains(killed.Programs, "tail") || len(killed.Programs) > 3 {
		t.Errorf("killed = %+v, want 4 processes, and sh, sleep and tail once each", killed)
	}
	r.assertGone()
}

func TestScriptWithNoFirstLineSaysSo(t *testing.T) {
	script := t.TempDir() + "/script"
	testkit.WriteFile(t, script, "echo hi\n")
	exit := testkit.Must(Start(Spec{Path: script, Args: []string{script}, Dir: "/", Marker: rand.Text(), Stdout: io.Discard})).Wait()
	if !strings.Contains(exit.StartError, "#!/bin/sh") {
		t.Errorf("exit = %+v", exit)
	}
}

func TestSupervisorTakesOverBeforeLatePackagesAreInitialised(t *testing.T) {
	for _, imported := range testkit.Must(build.ImportDir(".", 0)).Imports {
		if slices.Contains([]string{"net", "os/exec", "path/filepath"}, imported) || strings.Contains(imported, "/longrein/") {
			t.Errorf("the package imports %s", imported)
		}
	}
}
