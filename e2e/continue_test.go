//go:build linux

package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/testkit"
)

func TestFollowUpsWaitTheirTurn(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newCodexUser(t, db)
		u.shell("git init -q -b main; git -c user.name=Test -c user.email=test@localhost commit -q --allow-empty -m first")
		// The first has neither a thread nor a worktree when the others are accepted.
		first := u.startCodex(api.CodexInput{Worktree: true, Prompt: script("@run echo 1 >> order", "@gate first")},
			func(req *api.SubmitRequest) { req.RunAt = new(time.Now().Add(time.Hour)) })
		second := u.startCodex(api.CodexInput{Continue: first[:8], Prompt: "@run echo 2 >> order"})
		dropped := u.startCodex(api.CodexInput{Continue: first, Prompt: "@run echo never >> order"})
		third := u.startCodex(api.CodexInput{Continue: second, Prompt: "@run echo 3 >> order"})
		u.equal("what the second waits on", *u.show(second).WaitingOn, api.WaitingOn{Reason: api.WaitingOnTasks, IDs: []string{first}})
		u.stop("cancel", dropped)
		u.equal("what the third waits on", u.show(third).WaitingOn.IDs, []string{second})

		u.run("expedite", first)
		u.until(first, "has a thread", func(api.Task) bool { return u.result(first).ThreadID != "" })
		fourth := u.startCodex(api.CodexInput{Continue: first, Prompt: script("@run echo 4 >> order", "@recall")})
		u.model.Open("first")
		u.reaches(fourth, api.Completed)
		began, ended := u.result(first), u.result(fourth)
		u.equal("the thread and branch", ended.ThreadID+ended.Branch, began.ThreadID+began.Branch)
		u.equal("the order", u.shell("git show "+ended.Branch+":order"), "1\n2\n3\n4")
		u.contains(u.run("logs", fourth), "echo 1", "echo 3")
	})
}

func TestFollowUpOfATaskThatNeverHadAThreadFails(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	first := u.codex("@say never", "--at", "2h")
	second := u.startCodex(api.CodexInput{Continue: first, Prompt: "@say nor this"})
	u.stop("cancel", first)
	failure := u.reaches(second, api.Failed).Error
	u.contains(fmt.Sprint(failure.Code, " ", failure.Message), "start_failed task "+first+" ended without a thread")
	u.equal("requests", len(u.model.Requests()), 0)

	for id, want := range map[string]string{first: "ended before it had a thread", u.sh("true"): "is a command task, which has no thread"} {
		_, _, err := u.client.Submit(u.Context(), testkit.Must(client.NewRequest(api.KindCodex, api.CodexInput{Continue: id, Prompt: "x"})))
		u.contains(fmt.Sprint(err), want)
	}
}
