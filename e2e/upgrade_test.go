//go:build linux

package e2e

import (
	"crypto/sha256"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/wire"
)

func TestEveryReleasesDataOpensWhole(t *testing.T) {
	t.Parallel()
	if !isReleased(1) {
		t.Fatal("no migration is listed as released")
	}
	for version := 1; version <= schemaVersion(); version++ {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			testkit.EachDatabase(t, func(t *testing.T, db string) {
				path, d := readDump(t, version, db)
				u := newCodexUser(t, db)
				river := u.load(d, path+".sql", db)
				if version == schemaVersion() {
					u.equal("the tables that the newest dump has nothing in", u.emptyTables(db), []string{})
				}
				if db == "" { // A backup is a SQLite file, whichever database made it.
					fresh := newUser(t, "")
					testkit.WriteFile(t, fresh.lrHome+"/config.toml", d.Files["config.toml"])
					fresh.run("restore", u.lrHome+"/longrein.db", "--live", "fail")
					fresh.equal("a restored task", fresh.run("logs", d.Tasks["command completed"]), "世界")
				}
				providers := u.withProviders()
				providers.Open("go")
				for _, batch := range d.Batches {
					providers.Adopt(batch)
					providers.End(batch.ID, testkit.BatchAnswered)
				}
				u.withMusic().Add(testkit.NewSong("Undertow"))
				u.serve()

				for _, was := range d.Replies {
					text := string(testkit.Must(io.ReadAll(u.curl(was.Request, was.Body).Body))) //nolint:bodyclose // curl closes it.
					if lost := missing(decode[any](t, string(was.Reply)), decode[any](t, text), "reply"); lost != "" {
						t.Errorf("%s %s: %s", was.Request, was.Body, lost)
					}
				}
				u.key = d.Key
				u.contains(u.asks(200, "GET /api/tasks/"+d.Tasks["prompt completed"]+"?organization_id=team", ""), `"completed"`)
				kinds := decode[wire.KindsReply](t, u.answers(200, "GET /api/kinds", "")).Kinds
				u.contains(u.exits(1, "list", "--kind", "none").stderr, "one of "+strings.Join(kinds, ", ")+"\n")
				for _, kind := range kinds {
					if version == schemaVersion() && d.Tasks[kind+" completed"] == "" {
						t.Errorf(`the newest dump has no %s task. Add a migration, even an empty one, and run "make dumps"`, kind)
					}
				}
				u.receipt(d.Tasks["command cancelled"]) // A release's signatures still verify.
				paid := u.in("team").receipt(d.Tasks["prompt completed"]).Usage.CostUSD
				u.equal("a stored task's cost", micros(u.in("team").show(d.Tasks["prompt completed"]).CostUSD), micros(paid))
				u.carriesOn(d.Tasks)
				if version >= 2 {
					u.carriesOnWithJobs(d, providers)
				}
				u.equal("batches", len(providers.Batches()), len(d.Batches))
				if now := u.riverVersion(db); version == schemaVersion() && now != river {
					t.Errorf("River's tables went from version %d to %d. Add a migration, even an empty one, so that older releases refuse them", river, now)
				}
			})
		})
	}
}

// readDump returns a dump's path, without an ending, and all of it but the database.
func readDump(t *testing.T, version int, databaseURL string) (string, dump) {
	path := dumpPath(version, databaseURL)
	switch exists := testkit.Exists(path + ".sql"); {
	case !exists && isReleased(version):
		t.Fatalf(`schema %d has no dump; "make dumps" writes it`, version)
	case !exists:
		t.Skipf("schema %d gets its dump when it is released", version)
	}
	d := decode[dump](t, testkit.ReadFile(path+".json"))
	if version == schemaVersion() && d.Migrations != migrationsChecksum() {
		t.Fatalf(`schema %d has changed since its dump was written; run "make dumps"`, version)
	}
	return path, d
}

// load gives the user a dump's home and database, and returns the version of River's tables.
func (u *user) load(d dump, statements, databaseURL string) int {
	placeholders := strings.NewReplacer("$ROOT", u.root, "$MODEL", u.withClaudeAgent())
	for name, text := range d.Files {
		testkit.WriteFile(u, u.lrHome+"/"+name, placeholders.Replace(text))
	}
	if databaseURL != "" {
		u.shell(postgresTool(u, "psql") + " -q -1 -v ON_ERROR_STOP=1 -f '" + testkit.Must(filepath.Abs(statements)) + "' '" + databaseURL + "'")
	} else {
		db := u.database("")
		defer db.Close()
		testkit.Must(db.ExecContext(u.Context(), testkit.ReadFile(statements)))
	}
	return u.riverVersion(databaseURL)
}

func (u *user) riverVersion(databaseURL string) int {
	db := u.database(databaseURL)
	defer db.Close()
	return testkit.Must(store.Column[int](u.Context(), db, `SELECT max(version) FROM river_migration`))[0]
}

// emptyTables leaves out River's.
func (u *user) emptyTables(databaseURL string) []string {
	db := u.database(databaseURL)
	defer db.Close()
	query := `SELECT name FROM sqlite_master WHERE type = 'table'`
	if databaseURL != "" {
		query = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	}
	return slices.DeleteFunc(testkit.Must(store.Column[string](u.Context(), db, query)), func(table string) bool {
		return strings.HasPrefix(table, "river_") || testkit.Must(store.Column[int](u.Context(), db, `SELECT count(*) FROM `+table))[0] > 0
	})
}

// missing describes the first thing in was that now lacks. An object may have gained fields.
func missing(was, now any, path string) string {
	switch was := was.(type) {
	case args:
		fields, _ := now.(args)
		for name, value := range was {
			if _, kept := fields[name]; !kept {
				return path + "." + name + " is gone"
			}
			if lost := missing(value, fields[name], path+"."+name); lost != "" {
				return lost
			}
		}
		return ""
	case []any:
		items, _ := now.([]any)
		if path == "reply.allow" { // The socket has every right, and a release may add one.
			items = slices.DeleteFunc(items, func(right any) bool { return !slices.Contains(was, right) })
		}
		if len(items) == len(was) {
			for i := range was {
				if lost := missing(was[i], items[i], fmt.Sprintf("%s[%d]", path, i)); lost != "" {
					return lost
				}
			}
			return ""
		}
	default:
		if was == now {
			return ""
		}
	}
	return fmt.Sprintf("%s was %.300s, and is %.300s", path, encode(was), encode(now))
}

// carriesOn checks that the tasks which could still run do so, as after any crash.
func (u *user) carriesOn(tasks map[string]string) {
	busy := u.in(busyOrganization)
	for _, kind := range []string{api.KindCommand, api.KindCodex, api.KindPrompt, api.KindContext} {
		busy.run("expedite", tasks[kind+" scheduled"])
	}
	for name, id := range tasks {
		if strings.HasSuffix(name, " scheduled") || strings.HasSuffix(name, " queued") {
			busy.reaches(id, api.Completed)
			u.contains(busy.run("logs", id), "later")
		}
	}
	for name, status := range map[string]api.Status{
		"command running": api.Failed, "codex running": api.Failed, "prompt running": api.Completed, "context running": api.Partial, "prompt submitted": api.Completed,
	} {
		busy.reaches(tasks[name], status)
	}
	u.equal("the batch's answer", busy.run("logs", tasks["prompt submitted"]), "Batched.")

	failed := tasks["command failed"]
	u.exits(3, "retry", "--wait", failed)
	u.equal("the hash of both attempts' output", *u.receipt(failed).Output.SHA256, fmt.Sprintf("%x", sha256.Sum256([]byte("once\nonce\n"))))
	u.contains(u.run("brief", "--question", "tide", tasks["context completed"], tasks["context completed from a PDF"]), "turns at noon", "page 2")
}
