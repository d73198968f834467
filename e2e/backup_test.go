//go:build linux

package e2e

import (
	"os"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestBackupRestoresIntoEitherDatabase(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		old := newUser(t, db)
		old.withProviders()
		old.serve()
		m := old.member("m")
		old.run("credits", "grant", "m", "1")
		answered := m.prompt("@say 世界", "--wait", "--idempotency-key", "once")
		command, empty := old.sh("echo out", "--wait"), old.sh("true", "--wait")
		scheduled, running, busy := old.prompt("@say later", "--at", "1h"), old.prompt("@gate go"), old.sh("sleep 300")
		old.reaches(running, api.Running)
		old.reaches(busy, api.Running)
		kept := func(server, m *user) string {
			return server.run("show", "--json", command) + server.run("logs", command) + server.run("receipt", empty) + server.run("key", "list", "--json") +
				m.run("show", "--json", answered) + m.run("logs", answered) + m.run("receipt", answered) + m.run("stats", "--json") + m.balance()
		}
		before := kept(old, m)

		file := old.file("backup.db")
		old.contains(old.run("backup", "backup.db"), "6 tasks (3 live)")
		old.equal("its mode", testkit.Must(os.Stat(file)).Mode().Perm(), os.FileMode(0o600))
		old.contains(old.exits(1, "backup", "backup.db").stderr, "never overwritten")
		old.contains(old.exits(1, "restore", file, "--live", "fail").stderr, "daemon stop")
		old.run("daemon", "stop", "--force")
		old.contains(old.exits(1, "restore", file, "--live", "fail").stderr, "has been used")

		for live, into := range map[string]string{"resume": "", "fail": testkit.Postgres(t)} {
			if db != "" { // The other two pairs.
				live = map[string]string{"resume": "fail", "fail": "resume"}[live]
			}
			fresh := newUser(t, into)
			fresh.withProviders().Open("go")
			if db != "" { // It takes the old node's place.
				testkit.WriteFile(t, fresh.lrHome+"/longrein.node", testkit.ReadFile(old.lrHome+"/longrein.node"))
			}
			fresh.contains(fresh.exits(1, "restore", file).stderr, "3 live", "--live")
			fresh.run("restore", file, "--live", live)
			fresh.serve()
			m := m.at(fresh)
			fresh.equal("what was kept", kept(fresh, m), before)
			fresh.equal("a replayed key", m.prompt("@say 世界", "--idempotency-key", "once"), answered)
			fresh.equal("a command that was running", fresh.show(busy).Error.Code, api.FailRestored)
			fresh.receipt(busy)
			if live == "resume" {
				fresh.reaches(running, api.Completed)
				fresh.equal("a task that was waiting", fresh.run("expedite", "--wait", scheduled), "later")
			} else {
				fresh.equal("a task that was running", fresh.show(running).Error.Code, api.FailRestored)
				fresh.equal("a task that was waiting", fresh.run("retry", "--wait", scheduled), "later")
			}
			fresh.contains(fresh.run("prune", "--older-than", "0"), "5 tasks")
		}
	})
}

func TestRestoreRefusesWhatIsNoBackup(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.sh("true", "--wait")
	u.run("backup", "whole")
	whole := u.read("whole")
	fresh := newUser(t, "")
	for name, content := range map[string]string{"empty": "", "text": "not a database", "cut": whole[:len(whole)/2]} {
		testkit.WriteFile(t, fresh.file(name), content)
		fresh.contains(fresh.exits(1, "restore", name).stderr, name+" cannot be read as a backup")
	}
	fresh.contains(fresh.exits(1, "restore", u.lrHome+"/longrein.db").stderr, "in use")
	fresh.contains(fresh.run("restore", u.file("whole")), "1 task")
}
