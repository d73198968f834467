//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

func TestWorkspaceHasAShareOfStorageAndGetsItBack(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		owner := newUser(t, db)
		owner.run("config", "set", "workspace.max_storage", "1 mib")
		owner.serve()
		alice, bob := owner.member("alice"), owner.member("bob")
		ingest := func(u *user, n, code int) outcome {
			name := fmt.Sprintf("%d.txt", n)
			testkit.WriteFile(t, u.file(name), strings.Repeat(name+" is long. ", 15_000)) // 225 kB, kept as evidence and as output
			return u.exits(code, "ingest", "--wait", "-q", "--title", name, name)
		}
		ingest(alice, 1, 0)
		ingest(alice, 2, 0)
		alice.contains(ingest(alice, 3, 1).stderr, "share of storage is 1.0 MiB")
		ingest(bob, 3, 0)

		alice.run("source", "withdraw", "1.txt")
		third := strings.TrimSpace(ingest(alice, 3, 0).stdout)
		alice.run("brief", "--question", "long?", "--save", third)
		ingest(owner.in("alice"), 4, 0)
		alice.contains(alice.exits(1, "brief", "--question", "is?", "--save", third).stderr, "share of storage")
		for _, source := range []string{"2.txt", "3.txt", "4.txt"} {
			alice.run("source", "withdraw", source)
		}
		owner.in("alice").run("prune", "--older-than", "0")
		direct := owner.database(db)
		defer direct.Close()
		var left int
		err := direct.QueryRow(`SELECT stored_bytes FROM workspaces WHERE name = 'alice'`).Scan(&left)
		owner.equal("what is counted when all is gone", testkit.Must(left, err), 0)
	})
}

func TestWithdrawnTextIsInNoTasksOutput(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newUser(t, db)
		ingest := func(title, text string) string {
			testkit.WriteFile(t, u.file("note.txt"), text)
			return u.run("ingest", "--wait", "-q", "--title", title, "note.txt")
		}
		readers := []string{ingest("plan", "The secret."), ingest("plan", "The secret, revised."), ingest("plan", "The secret, revised.")}
		other := ingest("memo", "The secret.")
		u.run("source", "withdraw", "plan")
		for _, id := range readers {
			logs := u.exits(1, "logs", id)
			u.equal("the output", logs.stdout, "")
			u.contains(logs.stderr, "withdrawn")
			events := testkit.Must(u.client.Events(t.Context(), id))
			u.equal("the last event", events[len(events)-1].Type, api.EventWithdrawn)
			u.receipt(id)
		}
		u.equal("another source with that text", u.run("logs", other), "The secret.")

		first := testkit.Must(u.client.Sources(t.Context(), api.PageRequest{})).Sources[1]
		again := ingest("plan", "A new plan.")
		u.contains(u.run("source", "withdraw", first.ID), "already withdrawn")
		u.equal("a later source of that name", u.run("logs", again), "A new plan.")
	})
}

func TestDaemonWhoseDatabaseIsDeletedAcceptsNothingAndExits(t *testing.T) {
	for deleted, survives := range map[string]bool{"longrein.db*": false, "longrein.db": false, "longrein.db-wal": true} {
		t.Run(deleted, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, "")
			id := u.sh(writer("written"))
			u.awaitFiles("written")
			daemon := u.daemonPID()
			u.shell("rm " + u.lrHome + "/" + deleted)
			req := testkit.Must(client.NewRequest(api.KindCommand, api.CommandInput{Argv: []string{"true"}, Cwd: "/"}))
			if task, _, err := u.client.Submit(t.Context(), req); err == nil {
				t.Errorf("task %s was accepted", task.ShortID)
			}
			testkit.Until(t, "the daemon has exited", func() bool { return !rig.Alive(daemon) })
			u.assertStill("written")
			u.equal("the earlier task is known", u.try("show", id).code == 0, survives)
		})
	}
}
