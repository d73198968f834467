//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

func (u *user) hook(session, event string, flags ...string) outcome {
	cmd := u.command(binary, append([]string{"hook"}, flags...)...)
	cmd.Stdin = strings.NewReader(fmt.Sprintf(`{"session_id": %q, "hook_event_name": %q, "cwd": "/"}`, session, event))
	return finish(cmd)
}

// waker starts the hook that waits to wake a conversation.
func (u *user) waker(session string) <-chan outcome {
	woken := make(chan outcome, 1)
	go func() { woken <- u.hook(session, "Stop", "--wake") }()
	return woken
}

// connections counts those that the daemon has. A socket that is accepted has the listener's name too.
func (u *user) connections() int {
	u.client.Close()
	return strings.Count(testkit.ReadFile("/proc/net/unix"), u.lrHome+"/longrein.sock") - 1
}

func (u *user) awaitConnections(n int) {
	u.Helper()
	testkit.Until(u, "the waits have begun", func() bool { return u.connections() >= n })
}

func TestHookWithNothingToSayIsSilentAndStartsNoDaemon(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	silent := func() {
		u.equal("a hook", u.hook("a", "PostToolUse"), outcome{})
		u.equal("a waking hook", u.hook("a", "Stop", "--wake"), outcome{})
	}
	silent()
	u.equal("the home exists", testkit.Exists(u.lrHome), false)
	u.sh("true", "--wait")
	silent()
	u.contains(u.exits(1, "hook").stderr, "session_id")
}

func TestResultIsDeliveredOnce(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newCodexUser(t, db)
		a, b := u.connect("CLAUDE_CODE_SESSION_ID=a"), u.connect("CLAUDE_CODE_SESSION_ID=b")
		finished := func(h *host, arguments args) string {
			id := h.call("codex_spawn", arguments).ID
			u.until(id, "ends", func(t api.Task) bool { return t.Settled() })
			return id
		}

		// Many hooks at once, after a crash, and after another conversation has looked.
		id := finished(a, args{"prompt": "@say " + strings.Repeat("long ", 5000) + "The end."})
		b.call("codex_status", args{"ids": []string{id}})
		u.crash()
		u.run("list")
		u.equal("the other conversation's hook", u.hook("b", "UserPromptSubmit"), outcome{})
		said := make([]string, 8)
		var hooks sync.WaitGroup
		for i := range said {
			hooks.Go(func() { said[i] = u.hook("a", "PostToolUse").stdout })
		}
		hooks.Wait()
		given := decode[struct{ HookSpecificOutput map[string]string }](t, strings.Join(said, "")).HookSpecificOutput
		u.equal("the event", given["hookEventName"], "PostToolUse")
		u.contains(given["additionalContext"], id, "The end.", "offset 0")
		u.equal("it fits", len(given["additionalContext"]) < 10_000, true)
		u.equal("a wait for what is left", len(a.call("codex_wait", nil).Tasks), 0)

		// Each tool that returns a result delivers it.
		a.call("codex_spawn", args{"prompt": "@say x", "wait_s": 90})
		a.call("codex_status", args{"ids": []string{finished(a, args{"prompt": "@say x"})}})
		a.call("check_queue_status", args{"task_id": finished(a, args{"prompt": "@say x"})})
		a.call("codex_interrupt", args{"id": a.call("codex_spawn", args{"prompt": "@drip x"}).ID})
		a.call("codex_spawn", args{"prompt": "x", "run_at": "1h"})
		a.call("cancel_all", args{"kind": "codex"})
		u.equal("a hook after the tools", u.hook("a", "SessionStart"), outcome{})

		// A listing does not, a retry is owed afresh, and detach only forgoes the wake-up.
		id = finished(a, args{"prompt": "@fail 500", "detach": true})
		a.call("codex_status", nil)
		u.equal("waking for a detached task", u.hook("a", "Stop", "--wake"), outcome{})
		u.contains(u.hook("a", "UserPromptSubmit").stdout, id, "failed")
		u.run("retry", "--wait", id)
		u.contains(u.hook("a", "UserPromptSubmit").stdout, id, "completed")
	})
}

func TestWakingHook(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	h := u.connect("CLAUDE_CODE_SESSION_ID=a")

	// A later waiter takes over from an earlier one, and outlasts a crash.
	id := h.call("codex_spawn", args{"prompt": "@say Woken.", "run_at": "1h"}).ID
	one, other := u.waker("a"), u.waker("a")
	select {
	case got := <-one:
		u.equal("the earlier waiter", got, outcome{})
		one = other
	case got := <-other:
		u.equal("the earlier waiter", got, outcome{})
	}
	u.crash()
	u.run("expedite", id)
	woken := testkit.Receive(t, "the wake-up", one)
	u.equal("exit code and standard output", fmt.Sprint(woken.code, woken.stdout), "2")
	u.contains(woken.stderr, id, "Woken.", "not a hook error")

	// A conversation that is waiting for a task is not also woken for it.
	id = h.call("codex_spawn", args{"prompt": "@say Returned.", "run_at": "1h"}).ID
	// The wait begins alone, so that no other connection is taken for its own.
	testkit.Until(t, "the earlier calls have gone", func() bool { return u.connections() == 0 })
	waited := make(chan reply, 1)
	go func() { waited <- h.call("codex_wait", args{"ids": []string{id}, "timeout": 90}) }()
	u.awaitConnections(1)
	waker := u.waker("a")
	u.awaitConnections(2)
	u.run("expedite", id)
	u.equal("the wait", testkit.Receive(t, "the wait", waited).Tasks[0].Output, "Returned.")
	u.equal("the waiter", testkit.Receive(t, "the waiter", waker), outcome{})
}

func TestResultThatAHookCouldNotWriteIsGivenAgain(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	u.run("list")
	req := testkit.Must(client.NewRequest(api.KindCommand, api.CommandInput{Argv: []string{"echo", "the result"}, Cwd: "/"}))
	req.Origin.Conversation = "a"
	task, _, err := u.client.Submit(t.Context(), req)
	u.reaches(testkit.Must(task, err).ID, api.Completed)

	for _, hook := range []string{"hook >/dev/full", "hook --wake 2>/dev/full"} {
		u.equal(hook, u.shell(`echo '{"session_id": "a", "hook_event_name": "Stop"}' | longrein `+hook+` || echo $?`), "1")
	}
	u.contains(u.hook("a", "PostToolUse").stdout, "the result")
	u.equal("after it has arrived", u.hook("a", "Stop", "--wake"), outcome{})
}
