//go:build linux

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
	"github.com/longrein/longrein/internal/testkit/rig"
)

func TestCodexContinuesAfterACrash(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newCodexUser(t, db)
		u.unsandboxed()
		u.repository()
		u.model.Otherwise(script("@run echo 2 > after", "@recall"))
		id := u.codex(script("Remember marzipan.", "@run echo 1 > before", "@start setsid sh -c '"+writer("before")+"'", "@drip Halfway"))
		u.says(id, "Halfway")
		thread := u.result(id).ThreadID
		u.crash()
		testkit.Until(t, "its processes have ended, with no daemon", func() bool { return len(u.work()) == 0 })

		u.run("wait", id)
		result := u.result(id)
		u.equal("attempts, thread and files", fmt.Sprint(u.show(id).Attempts, " ", result.ThreadID, " ", result.FilesChanged), "2 "+thread+" [after before]")
		u.contains(u.run("logs", id), "Halfway", "marzipan", "cut off")
	})
}

func TestCodexIsContinuedTwiceAtMost(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.model.Otherwise("@drip again")
	id := u.codex("@drip first")
	for attempt := 1; attempt <= 3; attempt++ {
		u.run("list")
		testkit.Until(t, "the model is asked", func() bool { return len(u.model.Requests()) == attempt })
		u.until(id, "has a thread", func(t api.Task) bool { return strings.Contains(string(t.Result), "thread_id") })
		if attempt == 2 {
			u.run("daemon", "stop", "--force")
		} else {
			u.crash()
		}
	}
	got := u.show(id)
	u.equal("after three", fmt.Sprint(got.Status, " ", got.Error.Code, " ", got.Attempts), "failed worker_lost 3")
	u.model.Otherwise("@recall")
	u.contains(u.run("retry", "--wait", id), "@drip first")
}

func TestCodexIsNotContinuedLongAfter(t *testing.T) {
	t.Parallel()
	for how, age := range map[string]string{
		"crash":      `UPDATE nodes SET seen_at = seen_at - 660e6; UPDATE tasks SET started_at = started_at - 660e6`,
		"clean stop": `UPDATE tasks SET state = json_set(state, '$.lost_at', strftime('%FT%TZ', 'now', '-11 minutes'))`,
	} {
		t.Run(how, func(t *testing.T) {
			t.Parallel()
			u := newCodexUser(t, "")
			id := u.codex("@drip Halfway")
			u.says(id, "Halfway")
			if how == "crash" {
				u.crash()
			} else {
				u.run("daemon", "stop", "--force")
			}
			db := testkit.Must(store.Open(t.Context(), "", u.lrHome+"/longrein.db"))
			testkit.Must(db.Pool().ExecContext(t.Context(), age))
			_ = db.Close()

			u.contains(u.exits(3, "wait", id).stdout, "worker_lost", "10 minutes", "retry")
			u.equal("requests", len(u.model.Requests()), 1)
			u.model.Otherwise("@recall")
			u.contains(u.run("retry", "--wait", id), "@drip Halfway")
		})
	}
}

func TestTurnThatEndedBeforeACrashIsNotContinued(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	id := u.codex(script("@run echo work > new", "@drip Done"), "--worktree")
	u.says(id, "Done")
	u.crash()
	// The real gap, between Codex's end of turn and the task's end, is too short to hit.
	db := testkit.Must(store.Open(t.Context(), "", u.lrHome+"/longrein.db"))
	testkit.Must(db.Pool().ExecContext(t.Context(), `UPDATE tasks SET state = json_set(state, '$.phase', 'answered')`))
	_ = db.Close()

	u.run("wait", id)
	u.equal("requests", len(u.model.Requests()), 2)
	u.equal("its commit", u.shell("git show "+u.result(id).Commit+":new"), "work")
}

func TestStopAfterACrashWinsOverTheContinuation(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	id := u.codex("@drip Halfway")
	u.says(id, "Halfway")
	u.crash()
	got := u.stop("interrupt", id)
	u.equal("outcome and attempts", fmt.Sprint(got.Outcome, " ", got.Task.Attempts), "interrupted 1")
	u.assertStill()
	u.equal("requests", len(u.model.Requests()), 1)
}

func TestKilledCodexOrSupervisorFailsTheTask(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.unsandboxed()
	for _, code := range []string{api.FailWorkerLost, api.FailCodexExited} {
		_ = os.Remove(u.file("codex"))
		id := u.codex(script("@start echo $PPID > codex; setsid sh -c '"+writer("file")+"'", "@drip Halfway"))
		u.says(id, "Halfway")
		u.awaitFiles("file")
		victim := u.pidIn("codex")
		for code == api.FailWorkerLost && rig.Status(victim, "Name") != "longrein" && !strings.Contains(testkit.ReadFile(fmt.Sprintf("/proc/%d/cmdline", victim)), "__supervise") {
			victim = parentOf(victim)
		}
		u.kill(victim)
		u.equal("code", u.reaches(id, api.Failed).Error.Code, code)
		u.assertStill("file")
	}
}

func TestUsageLimitWaitsAndContinues(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	// More limits than a task has attempts for crashes.
	u.model.Otherwise("@fail limit 3600")
	id := u.codex(script("Remember marzipan.", "@run echo 1 > own", "@fail limit 3600"))
	for attempt := 1; attempt <= 3; attempt++ {
		got := u.until(id, "waits", func(t api.Task) bool { return t.Status == api.Scheduled && t.Attempts == attempt })
		if wait := got.ScheduledFor.Sub(got.UpdatedAt).Minutes(); wait < 55 || wait > 61 || !strings.Contains(*got.Activity, "usage limit") {
			t.Fatalf("it waits %.0f minutes: %s", wait, *got.Activity)
		}
		u.assertStill()
		if attempt == 3 {
			u.shell("echo the user wrote this meanwhile > theirs")
			u.model.Otherwise(script("@run echo 2 > more", "@recall"))
		}
		u.run("reschedule", id, "--at", "50ms")
	}
	u.run("wait", id)
	u.contains(u.run("logs", id), "marzipan")
	u.equal("files_changed", u.result(id).FilesChanged, []string{"more", "own"})

	u.model.Otherwise("@say By itself.")
	u.equal("at the reset", u.run("codex", "--wait", "@fail limit 8"), "By itself.")

	stopped := u.codex("@fail limit 3600")
	u.reaches(stopped, api.Scheduled)
	u.equal("a stop during the wait", *u.stop("interrupt", stopped).Task.Stop.ConfirmedBy, api.NotStarted)
}

func TestUsageLimitKeepsAResetThatCameEarlier(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	const year2100 = 4102444800
	id := u.codex(script(
		"@header X-Codex-Primary-Used-Percent 100", fmt.Sprint("@header X-Codex-Primary-Reset-At ", year2100), "@run true",
		`@fail error 429 {"type": "usage_limit_reached"}`,
	))
	got := u.until(id, "meets the limit", func(t api.Task) bool { return t.Status == api.Scheduled || t.Status == api.Failed })
	if got.Status != api.Scheduled || got.ScheduledFor.Unix() != year2100 {
		t.Errorf("it is %s, for %v", got.Status, got.ScheduledFor)
	}
}

func TestCodexErrorsSayWhatToDo(t *testing.T) {
	t.Parallel()
	const key = "sk-dummy-0123456789"
	fake := func(body string) func(*user) {
		return func(u *user) {
			testkit.WriteFile(u, u.root+"/fake", "#!/bin/sh\necho x >> "+u.file("starts")+"\n"+body+"\n")
			u.run("config", "set", "codex.bin", u.root+"/fake")
		}
	}
	for _, test := range []struct {
		name, prompt string
		flags        []string
		setUp        func(*user)
		code         string
		words        []string
		requests     int
	}{
		{name: "not logged in", setUp: func(u *user) { u.addCodexConfig("requires_openai_auth = true") }, code: api.FailNotLoggedIn, words: []string{"codex login"}},
		{name: "key refused", prompt: "@fail 401 Bad key " + key, code: api.FailNotLoggedIn, words: []string{"codex login", "[redacted]"}, requests: 1},
		{
			name: "token refresh is tried again once", prompt: "@fail refresh", setUp: func(u *user) { u.model.Otherwise("@fail refresh") },
			code: api.FailNotLoggedIn, requests: 2,
		},
		{name: "unknown model", prompt: "@fail 404", flags: []string{"--model", "gpt-typo"}, code: api.FailUnknownModel, words: []string{"gpt-typo", "one of: gpt-"}, requests: 1},
		{name: "known model", prompt: "@fail 404", code: api.FailCodex, words: []string{"404", "Retry"}, requests: 1},
		{name: "context overflow", prompt: "@fail context", code: api.FailContextOverflow, words: []string{"new task"}, requests: 1},
		{name: "limit with no reset", prompt: "@fail quota", code: api.FailUsageLimit, words: []string{"billing"}, requests: 1},
		{name: "spend limit", prompt: `@fail error 429 {"code": "project_spend_limit_exceeded"}`, code: api.FailUsageLimit, words: []string{"spend limit"}, requests: 1},
		{name: "policy block", prompt: `@fail error 400 {"code": "cyber_policy"}`, code: api.FailCodex, words: []string{"blocked", "scripted failure"}, requests: 1},
		{
			name: "unreachable endpoint", setUp: func(u *user) { testkit.WriteFile(u, u.codexConfig(), testkit.CodexConfig("http://127.0.0.1:1")) },
			code: api.FailUnreachable, words: []string{"base_url"},
		},
		{
			name: "old version", setUp: fake(`read line; echo '{"id":1,"result":{"userAgent":"longrein/0.40.0 (Linux)"}}'; cat >/dev/null`),
			code: api.FailCodexTooOld, words: []string{"0.40.0", "npm install"},
		},
		{name: "no app-server", setUp: fake(`echo "error: unrecognized subcommand 'app-server'" >&2; exit 2`), code: api.FailCodexTooOld},
		{name: "exit code 0 is no success", setUp: fake(`echo "not JSON"; echo "bye $SOME_API_KEY" >&2`), code: api.FailCodexExited, words: []string{"status 0", "bye [redacted]"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			u := newCodexUser(t, "")
			u.env["SOME_API_KEY"] = key
			if test.setUp != nil {
				test.setUp(u)
			}
			id := u.codex("Hello.\n"+test.prompt, test.flags...)
			u.exits(3, "wait", id)
			failure := u.show(id).Error
			u.equal("the code of "+failure.Message, failure.Code, test.code)
			u.contains(failure.Message, test.words...)
			u.lacks(failure.Message, key)
			u.equal("requests", len(u.model.Requests()), test.requests)
			if test.code == api.FailCodexExited {
				u.equal("starts", u.read("starts"), "x\nx\n")
			}
		})
	}
}

func TestStartThatLosesATokenRefreshRaceSucceedsOnItsSecondTry(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	id := u.codex("@fail refresh", "--wait")
	u.equal("attempts and output", fmt.Sprint(u.show(id).Attempts, " ", u.run("logs", id)), "1 ok")
}

func TestCodexThatAnswersNothingIsStillStopped(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	testkit.WriteFile(t, u.root+"/bin/codex", "#!/bin/sh\ntrap '' TERM; "+writer("file")+"\n")
	id := u.codex("hello")
	u.awaitFiles("file")
	u.equal("status", u.stop("interrupt", id).Task.Status, api.Interrupted)
	u.assertStill("file")
}

func TestStopThatCouldNotBeStoredIsNotUndoneByARestart(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	id := u.codex(script("@run echo work > new", "@drip Halfway"), "--worktree")
	u.says(id, "Halfway")
	u.limitFiles(0)
	u.contains(u.exits(1, "interrupt", id).stderr, "could not be stored")
	u.crash()
	u.contains(u.exits(3, "wait", id).stdout, "before a stop")
	u.equal("requests", len(u.model.Requests()), 2)
	result := u.result(id)
	u.equal("its commit and its branch", u.shell("git show "+result.Branch+":new; git rev-parse "+result.Branch), "work\n"+result.Commit)
	u.equal("files and warnings", fmt.Sprint(result.FilesChanged, result.Warnings), "[new] []")
}
