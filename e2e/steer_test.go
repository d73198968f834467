//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func (u *user) fates(id string) (fates []api.SteerStatus) {
	for _, steer := range u.result(id).Steers {
		fates = append(fates, steer.Status)
	}
	return fates
}

const waitForGo = "@run echo x > began; until [ -e go ]; do sleep 0.01; done"

func TestSteerMidStream(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newCodexUser(t, db)
		h := u.connect()
		id := h.call("codex_spawn", args{"prompt": "@drip Going left"}).ID
		u.says(id, "Going left")
		u.equal("its fate at first", h.call("codex_steer", args{"id": id, "prompt": "@say Going right."}).Steers, []string{"pending"})
		got := h.call("codex_wait", args{"timeout": 90}).Tasks[0]
		u.equal("the result", fmt.Sprint(got.Status, got.Steers, got.Output), "completed[delivered]Going left\n\nGoing right.")
		u.equal("attempts", u.show(id).Attempts, 1)
		h.refused("codex_steer", args{"id": id, "prompt": "more"}, api.CodeConflict, "completed", "thread_id "+got.ThreadID)
	})
}

func TestSteerMidCommand(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	id := u.codex(script(waitForGo, "@say Unsteered."))
	u.awaitFiles("began")
	u.run("steer", id, "@say", "Steered.")
	u.equal("while the command runs", u.fates(id), []api.SteerStatus{"pending"})
	testkit.WriteFile(t, u.file("go"), "")
	u.run("wait", id)
	u.equal("afterwards", u.fates(id), []api.SteerStatus{"delivered"})
	u.contains(u.run("logs", id), "Steered.")
}

func TestSteerIsDroppedByAStop(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	running, waiting := u.codex(waitForGo), u.codex("@say no", "--at", "1h")
	u.awaitFiles("began")
	for _, id := range []string{running, waiting} {
		u.run("steer", id, "never read")
		u.run("interrupt", id)
		u.equal("its fate", u.fates(id), []api.SteerStatus{"dropped"})
		u.contains(u.exits(1, "steer", id, "more").stderr, "interrupted", "--thread-id")
	}
	u.equal("requests with the steer", u.model.Asked("never read"), 0)
}

func TestSteerBeforeTheStartJoinsThePrompt(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	id := u.codex("@say One.", "--at", "1h")
	u.run("steer", id, "@say Two.")
	u.run("steer", id, "@say Three.")
	u.contains(u.exits(1, "steer", id, " ").stderr, "prompt: is empty")
	u.contains(u.exits(1, "steer", u.sh("true", "--at", "1h"), "x").stderr, "cannot be steered")
	u.crash()
	u.equal("output", u.run("expedite", "--wait", id), "One.\n\nTwo.\n\nThree.")
	u.equal("fates", u.fates(id), []api.SteerStatus{"delivered", "delivered"})
	u.equal("requests", len(u.model.Requests()), 1)
}

// deafCodex answers every turn, and never says that the thread has a message.
const deafCodex = `#!/bin/sh
while read -r line; do
	id=$(echo "$line" | sed -n 's/.*"id":\([0-9]*\).*/\1/p')
	[ -z "$id" ] || echo '{"id":'$id',"result":{"thread":{"id":"t"},"turn":{"id":"u"}}}'
	case $line in *turn/start*)
		[ -e idle ] || echo '{"method":"item/started","params":{"threadId":"t","item":{"type":"reasoning"}}}'
		echo '{"method":"turn/completed","params":{"threadId":"t","turn":{"status":"completed"}}}'
	esac
done
`

func TestSteerThatIsNeverAcknowledgedFailsTheTask(t *testing.T) {
	t.Parallel()
	u := newUser(t, "")
	testkit.WriteFile(t, u.root+"/bin/codex", deafCodex)
	id := u.codex("work", "--at", "1h")
	u.run("steer", id, "more")
	u.run("expedite", id)
	got := u.until(id, "ends, or goes round", func(t api.Task) bool { return t.Settled() || t.Attempts > 2 })
	u.equal("status, attempts and fates", fmt.Sprint(got.Status, " ", got.Attempts, u.fates(id)), "failed 1 [pending]")
	u.contains(u.exits(3, "retry", "--wait", id).stderr, "without acknowledging steer 1")

	testkit.WriteFile(t, u.file("idle"), "")
	u.contains(u.exits(3, "codex", "--wait", "work").stderr, "without taking the message")
}
