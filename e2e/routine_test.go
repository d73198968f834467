//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/ui/view"
)

func (u *user) routine(id string) api.Routine {
	u.Helper()
	return testkit.Must(u.client.Routine(u.Context(), id)).Routine
}

// awaitRun waits for a routine's nth run, and returns its id.
func (u *user) awaitRun(id string, nth int64) string {
	u.Helper()
	testkit.Until(u, fmt.Sprintf("routine %s has had %d runs", id, nth), func() bool { return u.routine(id).Runs >= nth })
	return u.routine(id).LastRun.TaskID
}

func TestRoutineOfCommandsKeepsItsEnvironmentThroughACrash(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.withGrid(5)
	u.env["TOKEN"] = "from-the-caller"
	farOff := time.Now().UTC().Add(12 * time.Hour).Format("3pm") // It must not fire by itself meanwhile.
	made := u.exits(0, "run", "--every", "Weekdays "+farOff, "--tz", "europe/london", "--name", "nightly", "--shell", "echo $TOKEN; sleep 300")
	u.contains(made.stdout, "(nightly) active", "Europe/London")
	u.equal("the times that it echoes", strings.Count(made.stdout, "(in "), 3)
	u.contains(made.stderr, "longrein daemon install")
	delete(u.env, "TOKEN")
	u.crash()

	run := u.run("routine", "run", "-q", "NIGHTLY")
	u.says("nightly", "from-the-caller")
	u.equal("the run's routine", u.show(run).RoutineID, u.routine("nightly").ID)
	u.contains(u.exits(1, "routine", "run", "nightly").stderr, "has not ended")
	u.contains(u.run("routine", "show", "nightly"), "1 run", run)
	u.contains(u.run("stats"), "1 active")
	u.lacks(u.run("routine", "show", "--json", "nightly")+testkit.ReadFile(u.lrHome+"/longrein.log"), "from-the-caller")

	u.run("run", "--every", "1h", "--name", "hourly", "true")
	u.contains(u.run("forecast", "GB"), "(hourly)", "300 g")

	u.contains(u.run("routine", "remove", "nightly", "hourly"), run+" (nightly) cancelled")
	u.assertStill()
	u.equal("environments that are left", u.shell("find "+u.lrHome+"/env/routines -type f"), "")
}

func TestRoutineWithAnInstalledServiceNeedsNoAdvice(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	testkit.WriteFile(t, u.root+"/bin/systemctl", "#!/bin/sh\n") // The machine's own service manager is never reached.
	u.run("daemon", "install")
	u.lacks(u.exits(0, "run", "--every", "02:00", "--tz", "UTC", "true").stderr, "reboot")
}

func TestBadScheduleIsRefusedWithAnExample(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	for example, flags := range map[string][]string{
		"never fires":   {"--every", "0 0 30 2 *", "--tz", "UTC"},
		"once a minute": {"--every", "30s"},
		"@monthly":      {"--every", "3M"},
		"Europe/London": {"--every", "02:00", "--tz", "Mars/Olympus"},
	} {
		refusal := u.try(append(append([]string{"run"}, flags...), "true")...)
		u.equal("it is refused", refusal.code != 0, true)
		u.contains(refusal.stderr, example, " as ")
	}
	u.contains(u.run("run", "--every", "1d", "--at", "09:00", "--tz", "Asia/Tokyo", "--dry-run", "true"), "09:00 in Asia/Tokyo")
	u.equal("routines", u.run("routine", "list", "-q"), "")
}

func TestRoutineFailsAtItsFiringOnceItsDirectoryOrKeyHasGone(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.env["LONGREIN_ANTHROPIC_BASE_URL"] = testkit.NewProviders(t).URL("anthropic")
	u.run("config", "set", "anthropic.api_key", testkit.ProviderKey)
	u.shell("mkdir gone; cd gone; longrein run --every 1h --name dir true; rmdir ../gone")
	u.run("prompt", "--every", "1h", "--name", "key", "--provider", "anthropic", "Hello")
	u.run("config", "unset", "anthropic.api_key")

	for name, cause := range map[string]string{"dir": "gone", "key": "api_key"} {
		u.try("routine", "run", name)
		u.contains(u.reaches(u.awaitRun(name, 1), api.Failed).Error.Message, cause)
		u.contains(u.run("routine", "show", name), "1 in a row", cause)
	}
}

func TestRoutineInAWorktreeStartsFromItsBranchsTip(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	u.run("codex", "--every", "1h", "--name", "triage", "--worktree", "@patch notes.txt triaged")
	u.shell("echo later > later; git add later; " + git + " commit -qm later; git checkout -qb aside; " + git + " commit -qm aside --allow-empty")

	u.run("routine", "run", "--wait", "triage")
	u.equal("what the run started from", u.shell("git rev-parse longrein/"+u.show("triage").ShortID+"~1"), u.shell("git rev-parse main"))

	u.shell("git branch -qD main")
	u.exits(1, "routine", "run", "triage")
	u.contains(u.show("triage").Error.Message, `no longer has the branch "main"`)
}

func TestModelMakesAndManagesRoutines(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.withProviders()
	site := u.withSite(nil)
	u.run("run", "--every", "1h", "--name", "script", "true")
	h := u.connect()
	routineOf := func(tool string, arguments args) view.Routine {
		return decode[struct{ Routine view.Routine }](t, h.call(tool, arguments).text).Routine
	}
	// Today's weekday could fire meanwhile or, when the clocks go back, only after the 7 days that a model's routine lasts.
	weekday := strings.ToLower(time.Now().AddDate(0, 0, 3).Weekday().String())
	for tool, arguments := range map[string]args{
		"schedule_task": {"prompt": "Hello", "deadline": "4h", "via": "direct"},
		"codex_spawn":   {"prompt": "@say Done."},
		"context":       {"action": "ingest", "url": site, "crawl": true, "max_pages": 7},
	} {
		arguments["every"], arguments["tz"], arguments["name"] = weekday+" 09:00", "America/New_York", tool
		made := routineOf(tool, arguments)
		u.equal(tool+" gives an end", made.EndsAt != nil, true)
		u.contains(made.Next[0], "T09:00:00-0")
	}
	u.contains(string(u.routine("context").Input), `"crawl":true`, `"max_pages":7`)
	h.refused("context", args{"action": "ingest", "path": "notes", "every": "1h"}, api.CodeInvalid, "path: is read only now")

	h.call("manage_routine", args{"action": "run", "id": "codex_spawn"})
	u.says("codex_spawn", "Done.")
	u.equal("after a pause", routineOf("manage_routine", args{"action": "pause", "id": "script"}).Status, api.RoutinePaused)
	for _, action := range []string{"resume", "run"} {
		h.refused("manage_routine", args{"action": action, "id": "script"}, api.CodeForbidden)
	}
	u.equal("its end after the model's resume", routineOf("manage_routine", args{"action": "resume", "id": "context"}).EndsAt != nil, true)
	u.run("routine", "resume", "context")
	u.equal("its end after a person's", u.routine("context").EndsAt == nil, true)
	h.call("manage_routine", args{"action": "remove", "id": "context"})
	u.equal("routines", len(decode[struct{ Routines []view.Routine }](t, h.call("manage_routine", args{"action": "list"}).text).Routines), 3)
	u.reaches("codex_spawn", api.Completed)
}

func TestThreeNodesFireEachSlotOnceWhileTheyAreKilled(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	nodes, _ := startNodes(t, db, 3)
	sql := nodes[0].database(db)
	defer sql.Close()
	count := func(query string) (n int) {
		if err := sql.QueryRowContext(t.Context(), query).Scan(&n); err != nil {
			t.Fatal(err)
		}
		return n
	}

	// Each routine has one slot in the test, and some slot is due at every moment of the kills.
	const routines, apart = 240, 25 * time.Millisecond
	first := time.Now().Add(3 * time.Second)
	for i := range routines {
		req := api.RoutineRequest{SubmitRequest: testkit.Must(client.NewRequest(api.KindPrompt, api.PromptInput{Prompt: "Hello"}))}
		req.Every, req.RunAt = "1h", new(first.Add(time.Duration(i)*apart))
		if req.RunAt.Before(time.Now()) {
			req.RunAt = new(time.Now())
		}
		if _, _, err := nodes[i%3].client.CreateRoutine(t.Context(), req); err != nil {
			t.Fatal(err)
		}
	}
	const kills = 6
	for kill := range kills {
		victim := nodes[kill%3]
		pid := victim.daemonPID()
		testkit.Until(t, "more slots have fired", func() bool { return count(`SELECT count(*) FROM tasks`) > kill*routines/kills })
		victim.kill(pid)
		victim.serve()
	}
	testkit.Until(t, "every slot has fired", func() bool { return count(`SELECT count(DISTINCT routine_id) FROM tasks`) == routines })
	testkit.Until(t, "no firing is left to do", func() bool { return count(`SELECT count(*) FROM errands WHERE job_id <> 0`) == 0 })

	nodes[0].equal("runs", count(`SELECT count(*) FROM tasks`), routines)
	for _, r := range testkit.Must(nodes[0].client.Routines(t.Context(), api.RoutinesRequest{Limit: routines})).Routines {
		if wait := time.Until(r.Next[0]); r.Runs != 1 || r.Skipped != 0 || wait < 50*time.Minute || wait > 70*time.Minute {
			t.Errorf("routine %s has had %d runs, has skipped %d slots, and is next due in %s", r.ShortID, r.Runs, r.Skipped, wait)
		}
	}
}

func TestRestoredRoutineGoesOnOnlyIfAskedTo(t *testing.T) {
	t.Parallel()
	old := newUser(t, "")
	old.withProviders()
	old.run("prompt", "--every", "1h", "--name", "digest", "Hello")
	old.run("backup", "backup.db")
	file := old.file("backup.db")

	for live, want := range map[string]api.RoutineStatus{"fail": api.RoutinePaused, "resume": api.RoutineActive} {
		fresh := newUser(t, "")
		fresh.withProviders()
		fresh.contains(fresh.exits(1, "restore", file).stderr, "1 active routine", "--live")
		said := fresh.exits(0, "restore", file, "--live", live).stderr
		fresh.equal("it says that it has paused one", strings.Contains(said, "Paused 1 routine"), want == api.RoutinePaused)
		fresh.equal("a run", fresh.run("routine", "run", "--wait", "digest"), "ok")
		fresh.equal("its status", fresh.routine("digest").Status, want)
	}
}
