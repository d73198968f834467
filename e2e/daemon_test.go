//go:build linux

package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

func TestSimultaneousFirstCommandsStartOneDaemon(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		var all sync.WaitGroup
		for i := range 32 {
			all.Go(func() {
				if got := u.try("run", "--wait", "echo", strconv.Itoa(i)); got.code != 0 || got.stdout != fmt.Sprintln(i) {
					t.Errorf("command %d: %+v", i, got)
				}
			})
		}
		all.Wait()
		u.equal("tasks", len(strings.Fields(u.run("list", "-q", "--status", "completed"))), 32)
		u.equal("daemons that served", strings.Count(testkit.ReadFile(u.lrHome+"/longrein.log"), "msg=serving"), 1)
		u.equal("daemons alive", len(rig.Processes(u.root)), 1)
	})
}

func TestDaemonIsDetachedFromItsCaller(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.shell(`exec 7>lock; flock 7; longrein list | cat`) // It returns only if the daemon has let go of the pipe.
	u.shell(`flock -n lock true`)
	pid := u.daemonPID()
	u.equal("its session", testkit.Must(unix.Getsid(pid)), pid)
	u.equal("the home's mode", testkit.Must(os.Stat(u.lrHome)).Mode().Perm(), fs.FileMode(0o700))
	u.equal("the socket's mode", testkit.Must(os.Stat(u.lrHome+"/longrein.sock")).Mode().Perm(), fs.FileMode(0o600))

	host := u.connect()
	u.run("daemon", "stop")
	host.call("check_queue_status", nil)
	if parentOf(u.daemonPID()) == host.pid {
		t.Error("the daemon is a child of the MCP server that started it")
	}
}

func TestDaemonOutlivesItsOwnFile(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.shell(`cp "$(command -v longrein)" longrein-copy; ./longrein-copy list; rm longrein-copy`)
	u.equal("output", u.run("run", "--wait", "echo", "supervised"), "supervised")
}

func TestDaemonEndsWhenItsHomeIsRemoved(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.says(u.sh("echo ready; sleep 300"), "ready")
	pid := u.daemonPID()
	u.shell("mv " + u.lrHome + " removed; rm -r removed") // In its place, a new connection to the database would make that file again.
	testkit.Until(t, "the daemon has exited", func() bool { return !rig.Alive(pid) })
	u.assertStill()
}

func TestHomeTooDeepForASocketAddress(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.env["LONGREIN_HOME"] = u.root + strings.Repeat("/deep #?% folder", 10)
	u.equal("output", u.run("run", "--wait", "echo", "reached"), "reached")
}

func TestStoppingTheDaemon(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		later := u.sh("true", "--at", "1h")
		for _, stop := range []func(){
			func() { u.run("daemon", "stop", "--force") },
			func() {
				pid := u.daemonPID()
				_ = syscall.Kill(pid, syscall.SIGTERM)
				testkit.Until(t, "the daemon has exited", func() bool { return !rig.Alive(pid) })
			},
		} {
			id := u.sh(`trap 'echo tidied up; exit 0' TERM; echo ready; sleep 300 & wait`)
			u.says(id, "ready")
			u.contains(u.exits(1, "daemon", "stop").stderr, id, "--force")
			u.contains(u.exits(1, "serve").stderr, "already running")
			u.equal("status after a refused stop", u.show(id).Status, api.Running)

			stop()
			u.equal("processes", u.work(), map[int]string{})
			u.contains(u.exits(1, "daemon", "status").stderr, "not running")
			u.equal("error", u.show(id).Error.Code, api.FailWorkerLost)
			u.contains(u.run("logs", id), "tidied up")
		}
		u.equal("the scheduled task", u.show(later).Status, api.Scheduled)
	})
}

func TestWaitOutlastsARestartAndACrash(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	id := u.sh("echo done", "--at", "1h")
	waited := make(chan outcome, 1)
	go func() { waited <- u.try("logs", "-f", id) }()
	u.awaitConnections(1)
	u.run("daemon", "restart")
	u.awaitConnections(1)
	u.crash()
	u.run("expedite", id)
	if got := testkit.Receive(t, "the wait to end", waited); got.code != 0 || got.stdout != "done\n" {
		t.Errorf("logs -f: %+v", got)
	}
}

func TestCtrlCLeavesTheTaskRunning(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	var stderr strings.Builder
	cmd := u.command(binary, "run", "--wait", "--", "sh", "-c", "echo ready; sleep 300")
	cmd.Stderr = &stderr
	stdout := testkit.Must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	testkit.Must(stdout.Read(make([]byte, 16)))
	_ = cmd.Process.Signal(os.Interrupt)
	_ = cmd.Wait()
	id := u.run("list", "-q", "--status", "running")
	u.equal("exit code", cmd.ProcessState.ExitCode(), 4)
	u.contains(stderr.String(), "longrein cancel "+id)
	u.equal("outcome", u.stop("cancel", id).Outcome, api.OutcomeCancelled)
}

func TestCancelAfterACrashComesBeforeOlderWork(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		u.env["LONGREIN_COMMAND_CONCURRENCY"] = "1"
		for round := range 6 {
			u.reaches(u.sh("sleep 300"), api.Running)
			ids := []string{u.sh("touch ran")}
			if round%2 == 1 {
				ids = append(ids, u.sh("touch ran"), u.sh("touch ran"))
			}
			u.crash()
			u.equal("tasks that had not started", strings.Count(u.run(append([]string{"cancel", "--json"}, ids...)...), `"not_started"`), len(ids))
			u.crash()
			u.sh("true", "--wait") // The queue has now been worked.
			u.equal("status", u.show(ids[0]).Status, api.Cancelled)
		}
		u.equal("a cancelled task ran", testkit.Exists(u.file("ran")), false)
	})
}

func TestCrashWithManyTasksInFlight(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		u.env["LONGREIN_COMMAND_CONCURRENCY"] = "12"
		var ids []string
		for range 20 {
			ids = append(ids, u.sh("sleep 300"))
		}
		u.reaches(ids[11], api.Running)
		u.crash()
		cancelled := strings.Split(u.run(append([]string{"cancel", "--json"}, ids...)...), "\n")
		listed := decode[api.ListReply](t, u.run("list", "--json")).Tasks
		for i, id := range ids {
			said := decode[api.StopReply](t, cancelled[i]).Task
			if shown, inList := u.show(id), listed[len(ids)-1-i]; !said.Settled() || shown.Status != said.Status || inList.Status != said.Status {
				t.Errorf("%s: cancel says %s, show %s and list %s", id, said.Status, shown.Status, inList.Status)
			}
		}
		u.assertStill()
	})
}

func TestUpgradeWhileATaskRuns(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	installed := u.root + "/bin/longrein" // first on the PATH
	if err := rig.Build(installed+".new", "v2.0.0-test", buildFlags...); err != nil {
		t.Fatal(err)
	}
	u.shell("cp " + binary + " " + installed)
	id := u.shell(`longrein run -q -- sh -c 'echo before; until [ -e go ]; do sleep 0.01; done; echo after'`)
	later := u.shell("longrein run -q --at 1h echo later")
	u.says(id, "before")
	u.shell("mv " + installed + ".new " + installed)

	got := finish(u.command(installed, "list"))
	u.contains(got.stderr, "v1.0.0-test", "v2.0.0-test", "daemon restart")
	u.contains(got.stdout, id+"  running")
	u.equal("a new task, on the old daemon", u.shell("longrein run --wait echo new"), "new")
	u.equal("a restart under a running task", finish(u.command(installed, "daemon", "restart")).code, 1)

	testkit.WriteFile(t, u.file("go"), "")
	u.equal("attempts", u.reaches(id, api.Completed).Attempts, 1)
	if got := finish(u.command(installed, "daemon", "restart")); got.stderr != "" || !strings.Contains(got.stdout, "v2.0.0-test") {
		t.Errorf("restart: %+v", got)
	}
	u.equal("output", u.shell("longrein logs "+id), "before\nafter")
	u.shell("longrein expedite " + later)
	u.says(later, "later")
}

func TestDatabaseOfANewerReleaseIsRefusedUntouched(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		u := newUser(t, url)
		id := u.sh("touch ran", "--at", "1h")
		u.run("daemon", "stop")
		file := u.lrHome + "/longrein.db"
		edit := func(statement string) {
			db := testkit.Must(store.Open(t.Context(), url, file))
			defer db.Close()
			testkit.Must(db.Pool().ExecContext(t.Context(), statement))
		}
		edit(`INSERT INTO longrein_schema (version_id, is_applied) VALUES (999, true)`)
		before := testkit.ReadIfThere(file) // With PostgreSQL there is none.
		u.contains(u.exits(1, "show", id).stderr, "newer release", "999", "untouched")
		u.equal("the file is the same", testkit.ReadIfThere(file) == before, true)
	})
}

func TestSecretsStayOutOfTheDatabaseRepliesAndLog(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.run("config", "set", "log.level", "debug")
	u.run("list") // The daemon's own environment lacks the secret.
	const secret = "sk-dummy-0123456789"
	u.env["SOME_API_KEY"] = secret
	holders := func() (paths []string) {
		_ = filepath.WalkDir(u.lrHome, func(path string, _ fs.DirEntry, _ error) error {
			info, err := os.Lstat(path)
			if err == nil && info.Mode().IsRegular() && strings.Contains(testkit.ReadIfThere(path), secret) {
				paths = append(paths, filepath.Base(path)[:8]+" "+info.Mode().String())
			}
			return nil
		})
		return paths
	}
	id := u.sh(`test -e go && test "${#SOME_API_KEY}" = 19`)
	u.reaches(id, api.Failed)
	u.equal("files with the secret while a retry is possible", holders(), []string{id + " -rw-------"})
	u.lacks(u.run("show", "--json", id)+u.run("list", "--json"), secret)

	delete(u.env, "SOME_API_KEY")
	testkit.WriteFile(t, u.file("go"), "")
	u.run("retry", "--wait", id)
	testkit.Until(t, "no file has the secret", func() bool { return len(holders()) == 0 }) // The file goes once the end is stored.

	u.run("daemon", "stop")
	for _, url := range []string{"postgres://me:" + secret + "@127.0.0.1:1/db", "postgres://me:" + secret + "@[bad", "mysql " + secret} {
		u.env["LONGREIN_DATABASE_URL"] = url
		got := u.exits(1, "list")
		u.contains(got.stderr, "cannot start")
		u.lacks(got.stderr+u.run("config")+u.run("config", "get", "database_url", "--json"), secret)
	}
	u.equal("files with the password", holders(), []string{})
}

// limitFiles bounds the size of the daemon's files, which fails its writes as a full disk does.
func (u *user) limitFiles(bytes uint64) {
	if err := unix.Prlimit(u.daemonPID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
		u.Fatal(err)
	}
}

func TestFullDisk(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	earlier := u.sh("echo kept", "--wait")
	waiting := u.sh("touch ran", "--at", "1h")
	id := u.sh("echo ready; " + writer("file"))
	u.says(id, "ready")
	u.awaitFiles("file")
	for _, room := range []uint64{0, 4096} { // none for the environment, then none for the database
		u.limitFiles(room)
		refused := decode[api.Error](t, u.exits(1, "run", "--json", "touch", "ran").stdout)
		u.equal("the refusal", fmt.Sprint(refused.Code, " ", refused.Retryable), "unavailable true")
	}
	u.contains(u.exits(1, "cancel", waiting).stderr, "could not be stored", "may still run")
	u.contains(u.exits(1, "cancel", id).stderr, "has ended", "could not be stored")
	u.equal("processes", u.work(), map[int]string{})
	u.until(id, "says that its work has ended", func(t api.Task) bool { return t.Activity != nil && strings.Contains(*t.Activity, "has ended") })
	u.equal("earlier output", u.run("logs", earlier), "kept")

	u.limitFiles(unix.RLIM_INFINITY)
	u.equal("who stopped it", u.reaches(id, api.Cancelled).Stop.By, "local")
	u.crash()
	u.equal("tasks", len(strings.Fields(u.run("list", "-q"))), 3)
	u.assertStill("file")
	u.equal("a refused task ran", testkit.Exists(u.file("ran")), false)
}

func TestTaskRunsOnThroughADatabaseOutage(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	u := newUser(t, db)
	id := u.sh("echo before; until [ -e go ]; do sleep 0.01; done; head -c 2000000 /dev/zero; echo during > finished")
	u.says(id, "before")
	end := testkit.Outage(t, db, "%")
	refused := decode[api.Error](t, u.exits(1, "list", "--json").stdout)
	u.equal("the refusal", fmt.Sprint(refused.Code, " ", refused.Retryable), "unavailable true")
	testkit.WriteFile(t, u.file("go"), "")
	u.awaitFiles("finished")
	end()
	u.equal("output_bytes", u.reaches(id, api.Completed).OutputBytes, 2000007)
	u.sh("true", "--wait")
}
