//go:build linux

package e2e

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

// confined is a prefix for a command, with a restriction that no process can shed.
const confined = "setpriv --no-new-privs "

func TestTasksGetNothingThatTheDaemonsFirstCallerCouldShed(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	const report = `grep -E 'Cpus_allowed:|SigIgn|SigBlk' /proc/self/status; cat /proc/self/oom_score_adj; chrt -p $$ | cut -d: -f2; ionice; nice
		for limit in t f v s n; do ulimit -S$limit; done`
	u.run("list")
	usual := u.run("run", "--wait", "--", "sh", "-c", report)
	u.run("daemon", "stop")

	prefix := "chrt --batch 0 ionice -c3 taskset -c 0 env --ignore-signal=HUP,INT,TSTP --block-signal=USR1 "
	if os.Getuid() == 0 { // For anyone else, niceness is for good.
		prefix += "nice "
	}
	u.shell("ulimit -St 100; ulimit -Sf 100000; ulimit -Sv 100000000; ulimit -Ss 1024; ulimit -Sn 100; echo 900 >/proc/self/oom_score_adj; " + prefix + "longrein list")
	u.equal("what a task has", u.run("run", "--wait", "--", "sh", "-c", report), usual)
}

func TestFreerCallerReplacesAnIdleDaemon(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	if strings.Contains(u.shell("cat /proc/self/status"), "NoNewPrivs:\t1") {
		t.Skip("this test has the restriction itself")
	}
	busy := u.shell(confined + "longrein run -q -- sleep 600")
	later := u.shell(confined + "longrein run -q --at 1h -- true")
	u.reaches(busy, api.Running)
	first := u.daemonPID()
	u.contains(u.run("daemon", "status"), "Restricted by", "no new privileges")
	u.contains(strings.Join(strings.Fields(u.try("doctor").stdout), " "), "warning restrictions", "no new privileges", "Run: longrein daemon restart")

	privileges := []string{"run", "--wait", "--", "grep", "NoNewPrivs", "/proc/self/status"}
	u.equal("beside a running task", u.run(privileges...), "NoNewPrivs:\t1")
	u.equal("that task", u.stop("cancel", busy).Outcome, api.OutcomeCancelled)
	u.shell(confined + "longrein run --wait true")
	u.equal("the daemon, after a caller that is no freer", u.daemonPID(), first)

	u.equal("once it is idle", u.run(privileges...), "NoNewPrivs:\t0")
	u.equal("the scheduled task", u.show(later).Status, api.Scheduled)
	u.lacks(u.run("daemon", "status"), "no new privileges")
}

func TestDaemonWithASettingThatTheCallerLacksStays(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.shell("ANTHROPIC_API_KEY=hunter2 " + confined + "longrein list")
	first := u.daemonPID()
	u.run("run", "--wait", "true")
	u.equal("the daemon", u.daemonPID(), first)
	u.lacks(testkit.ReadFile(u.lrHome+"/longrein.restricted"), "hunter2")
}

func TestDaemonStartsThroughTheUsersServiceManager(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	if strings.Contains(u.shell("cat /proc/self/cgroup"), "/session-") {
		t.Skip("in a login's own scope, the manager is used only if the user lingers")
	}
	// The machine's own manager is never reached. This one runs a service as systemd does: with none of the caller's variables.
	u.env["XDG_RUNTIME_DIR"] = testkit.Must(os.MkdirTemp("", "run")) //nolint:usetesting // A socket's path must be short.
	t.Cleanup(func() { _ = os.RemoveAll(u.env["XDG_RUNTIME_DIR"]) })
	_ = os.Mkdir(u.env["XDG_RUNTIME_DIR"]+"/systemd", 0o700) // Listening reports on it.
	defer testkit.Must(net.Listen("unix", u.env["XDG_RUNTIME_DIR"]+"/systemd/private")).Close()
	manager, calls := filepath.Join(u.root, "bin", "systemd-run"), u.file("calls")
	record := "#!/bin/sh\necho \"$* $(/usr/bin/env)\" >>" + calls + "\n"
	testkit.WriteFile(t, manager, record+"while [ \"$1\" != -- ]; do shift; done; shift; /usr/bin/env -i HOME="+u.root+" /usr/bin/setsid -w \"$@\"\n")
	u.env["LONGREIN_RETENTION"], u.env["ANTHROPIC_API_KEY"] = "7d", "hunter2"

	u.equal("a task", u.run("run", "--wait", "echo", "hi"), "hi")
	u.contains(testkit.ReadFile(calls), "--user", "--property=Delegate=yes", "--unit=longrein-")
	u.lacks(testkit.ReadFile(calls), "hunter2")
	u.contains(u.shell(`tr '\0' ' ' </proc/$(longrein daemon status | awk '/PID/ {print $2}')/cmdline`), "--managed")
	u.contains(u.run("config"), "7d")
	u.run("daemon", "stop")

	u.contains(u.shell("LONGREIN_LOG_LEVEL=loud longrein list 2>&1 || true"), "the daemon cannot start", "loud")

	before := testkit.ReadFile(calls)
	u.shell("LONGREIN_ATTEMPT=of-another-home longrein list; longrein daemon stop")
	u.equal("calls from inside a task", testkit.ReadFile(calls), before)

	testkit.WriteFile(t, manager, record+"exit 1\n")
	u.equal("with a manager that refuses", u.run("run", "--wait", "echo", "hi"), "hi")
}
