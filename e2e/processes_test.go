//go:build linux

package e2e

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

// escapees starts writers that try each way to outlive their parent.
var escapees = strings.Join([]string{
	`echo $PPID > supervisor`,
	`sh -c 'sh -c "` + writer("grandchild") + `" & wait' &`,
	`sh -c 'trap "" TERM; ` + writer("stubborn") + `' &`,
	`setsid sh -c '` + writer("session") + `' &`,
	`(setsid env -i /bin/sh -c '` + writer("orphan") + `' >/dev/null 2>&1 &)`,
	`wait`,
}, "\n")

var escapeeFiles = []string{"grandchild", "stubborn", "session", "orphan"}

func (u *user) pidIn(file string) int {
	u.Helper()
	return testkit.Must(strconv.Atoi(strings.TrimSpace(testkit.AwaitFile(u, u.file(file)))))
}

func TestCancelEndsEveryDescendantAndNoOtherTask(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		bystander := u.sh("echo $$ > bystander; exec sleep 300")
		id := u.sh(escapees)
		u.awaitFiles(escapeeFiles...)
		other := u.pidIn("bystander")

		asked := time.Now() // The stop's own requested_at may be later than its SIGTERM, which does not wait for the database.
		reply := u.stop("cancel", id)
		left := u.work()
		if _, ok := left[other]; !ok || len(left) != 1 {
			t.Errorf("alive after the cancel: %v, want only %d", left, other)
		}
		if stop := reply.Task.Stop; stop.ConfirmedAt == nil || *stop.ConfirmedBy != api.ByWorker || stop.ProcessesKilled < 6 {
			t.Errorf("stop = %+v, want it confirmed by the worker, with at least 6 killed", stop)
		}
		if stop := reply.Task.Stop; stop.ConfirmedAt != nil && stop.ConfirmedAt.Sub(asked) < 2*time.Second {
			t.Errorf("stop = %+v, want 2 s of grace for the process that ignores SIGTERM", stop)
		}
		u.contains(u.run("cancel", id), "processes (sh")
		u.equal("the other task", u.show(bystander).Status, api.Running)
		u.run("cancel", bystander)
		u.assertStill(escapeeFiles...)
	})
}

func TestProgramThatExitsCleanlyOnSIGTERMIsStillCancelled(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		id := u.sh(`trap 'echo tidied up; exit 0' TERM; echo ready; while :; do sleep 0.01 & wait; done`, "--grace", "1m")
		u.says(id, "ready")
		got := u.stop("cancel", id).Task
		u.equal("status, result and error", fmt.Sprint(got.Status, " ", string(got.Result), " ", got.Error), "cancelled null <nil>")
		u.equal("output", u.run("logs", id), "ready\ntidied up")
		for _, event := range testkit.Must(u.client.Events(t.Context(), id)) {
			if event.Status == api.Completed {
				t.Errorf("there is a success event: %+v", event)
			}
		}
	})
}

func TestProcessThatForksFasterThanItCanBeListedIsEnded(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh(`trap "" TERM; hop() { echo x >> hops; hop & }; (hop) 2>/dev/null; sleep 300`)
	u.awaitFiles("hops")
	u.run("cancel", id)
	u.assertStill("hops")
}

func TestTaskThatEndsByItselfLeavesNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh(`setsid sh -c '`+writer("left")+`' & until [ -s left ]; do :; done`, "--wait")
	if result := decode[api.CommandResult](t, string(u.show(id).Result)); *result.ExitCode != 0 || result.ProcessesKilled == 0 {
		t.Errorf("result = %+v, want exit code 0 and a process killed", result)
	}
	for _, told := range [][]string{{"wait", id}, {"logs", "-f", id}} {
		u.contains(u.exits(0, told...).stderr, "The program left", "sh", "which longrein ended")
	}
	u.contains(u.run("wait", id), "with 1 warning")
	u.assertStill("left")
}

func TestTimeoutEndsTheTree(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	// On a busy machine the timeout may come first, so it is made longer until the child has started.
	for limit := 300 * time.Millisecond; !testkit.Exists(u.file("child")); limit *= 4 {
		id := u.sh(`trap 'exit 0' TERM; setsid sh -c '`+writer("child")+`' & wait`, "--timeout", limit.String())
		u.equal("error", u.reaches(id, api.Failed).Error.Code, api.FailTimeout)
	}
	u.assertStill("child")
}

func TestResultIsThatOfTheLastAttempt(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh(`test -e tried && exec sleep 300; touch tried; kill -35 $$`)
	u.equal("after a signal with no name", string(u.reaches(id, api.Failed).Result), `{"exit_code":null,"signal":"signal 35"}`)
	u.run("retry", id)
	u.equal("the default timeout", u.reaches(id, api.Running).TimeoutS, 0)
	testkit.Until(t, "it sleeps", func() bool { return len(u.work()) > 0 })
	u.lacks(string(u.stop("cancel", id).Task.Result), "signal")
}

func TestProgramGetsAnEmptyInputAndNothingOfOurs(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	// The daemon is started as a script would: with signals ignored, and a descriptor open.
	u.shell(`trap "" INT HUP TERM; exec 7>lock; umask 0; longrein list`)
	u.equal("the caller's umask", u.shell(`umask 027; longrein run --wait -- sh -c 'umask; printenv LONGREIN_UMASK || true'`), "0027")
	got := u.run("run", "--wait", "--", "sh", "-c", `cat; ls /proc/$$/fd; grep SigIgn /proc/$$/status | tail -c 5`)
	u.equal("descriptors and ignored signals", strings.Fields(got), []string{"0", "1", "2", "0000"})
}

func TestKillingLongreinLeavesNoProcess(t *testing.T) {
	for _, victims := range []string{"daemon", "supervisor", "daemon and supervisor"} {
		t.Run(victims, func(t *testing.T) {
			testkit.EachDatabase(t, func(t *testing.T, db string) {
				u := newUser(t, db)
				id := u.sh("test -e again && exit 0\n" + escapees)
				u.awaitFiles(escapeeFiles...)
				daemon, supervisor := u.daemonPID(), u.pidIn("supervisor")
				switch victims {
				case "daemon":
					u.kill(daemon)
					testkit.Until(t, "the supervisor has ended the tree, with no daemon", func() bool { return len(u.work()) == 0 })
				case "supervisor":
					u.kill(supervisor)
				default:
					_ = syscall.Kill(daemon, syscall.SIGSTOP) // so that it cannot react
					u.kill(supervisor)
					u.kill(daemon)
				}
				u.exits(3, "wait", id)
				got := u.show(id)
				u.equal("status, code and attempts", fmt.Sprint(got.Status, " ", got.Error.Code, " ", got.Attempts), "failed worker_lost 1")
				u.assertStill(escapeeFiles...)

				testkit.WriteFile(t, u.file("again"), "")
				u.run("retry", "--wait", id)
				u.equal("attempts", u.show(id).Attempts, 2)
			})
		})
	}
}

func TestRetryAfterACrashNeverMakesTwoWriters(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh(`trap "" TERM; exec 9>lock; flock -n 9 || echo second writer; echo started; ` + writer("file") + ` 2>/dev/null`)
	u.says(id, "started")
	u.crash()
	u.run("retry", id) // at once, while the first is still in its grace
	u.until(id, "starts again", func(t api.Task) bool { return t.OutputBytes > int64(len("started\n")) })
	u.run("cancel", id)
	u.lacks(u.run("logs", id), "second writer")
}

func TestFrozenSupervisorDoesNotHoldUpACancel(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh(`kill -STOP $PPID; echo $$ > frozen; kill -STOP $$`)
	u.awaitFiles("frozen")
	u.run("cancel", id)
	u.assertStill()
}

func TestHostileOutput(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		u.equal("bytes that are not text", fmt.Sprintf("%q", u.run("run", "--wait", "printf", `a\0b\377c\342\202`)), `"a\x00b\xffc\xe2\x82"`)

		const size = 100_000_000
		memory := func() int {
			return testkit.Must(strconv.Atoi(strings.Fields(rig.Status(u.daemonPID(), "VmHWM"))[0])) << 10
		}
		before := memory()
		id := u.sh(fmt.Sprintf(`printf start; head -c %d /dev/zero | tr '\0' x; printf end`, size), "--wait")
		u.equal("output_bytes", u.show(id).OutputBytes, size+8)
		// The race detector keeps several bytes for each of ours.
		if grown := memory() - before; grown > size*3/4 && len(buildFlags) == 0 {
			t.Errorf("the daemon grew by %d MB", grown>>20)
		}
		logs := u.exits(1, "logs", id)
		if n := len(logs.stdout); n < 16<<20 || n > 16<<20+128<<10 || !strings.HasPrefix(logs.stdout, "startx") || !strings.HasSuffix(logs.stdout, "xend") {
			t.Errorf("%d bytes are kept, want the first 1 MiB and the last 15", n)
		}
		u.contains(logs.stderr, humanize.Comma(int64(size+8-len(logs.stdout)))+" bytes of the output are missing")
		if info, err := os.Stat(u.lrHome + "/longrein.db"); err == nil && info.Size() > 32<<20 {
			t.Errorf("the database has %d MB", info.Size()>>20)
		}
	})
}

func TestPipeGetsExactlyWhatWasWritten(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.shell(`head -c 3000000 /dev/urandom >f; longrein run --wait -- gzip -c f >f.gz; gunzip <f.gz | cmp - f`)
	// This reader takes nothing until the task, which writes more than is kept, has written it all.
	// Halfway the task waits until longrein has read most of that, so that on a busy machine too it does not outrun longrein itself.
	const halves = `seq 1500000; until [ $(sed -n 's/^rchar: //p' /proc/$(cat reader)/io) -gt 10000000 ]; do sleep 0.01; done; seq 1500001 3000000`
	testkit.WriteFile(t, u.file("task.sh"), halves+"; echo >written")
	u.shell(`mkfifo written; sh -c 'echo $$ >reader; exec longrein run --wait -- sh task.sh' | { cat written >/dev/null; cat >lines; }; seq 3000000 | cmp - lines`)
}

func TestPythonShowsItsOutputAndKeepsItThroughACancel(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	if !testkit.Exists("/usr/bin/python3") {
		testkit.Lacks(t, "/usr/bin/python3")
	}
	id := u.run("run", "-q", "--", "python3", "-c", `import time; print("epoch 0"); time.sleep(300)`)
	u.says(id, "epoch 0")
	u.run("cancel", id)
	u.equal("the output", u.run("logs", id), "epoch 0")
}
