//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func TestAModelIsToldOfAnApprovalAndCanWaitForTheUser(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.repository()
	h := u.connect()
	asking := h.call("agent_spawn", args{"agent": "codex", "ask": true, "wait_s": 3000, "prompt": script("@escalate echo made > new.txt", "@say Done.")})
	id := asking.ID
	u.equal("the spawn's reply", fmt.Sprint(asking.Status, " ", asking.WaitingOn.Reason, " ", asking.Question.Type), "running answer approval")
	u.contains(asking.Question.Next, "Only the user", "longrein answer "+id+" --allow")
	u.contains(h.call("codex_wait", args{"timeout": 3000}).text, "ended early", "ignore_questions")
	u.equal("a wait that ignores it", h.call("codex_wait", args{"ignore_questions": true, "timeout": 0.01}).TimedOut, true)
	h.refused("answer_question", args{"id": id, "text": "yes"}, api.CodeInvalid, "Only the user can allow")
	h.refused("answer_question", args{"id": id}, api.CodeInvalid, "exactly one")
	h.refused("answer_question", args{"id": id, "deny": true, "question_id": "older"}, api.CodeConflict, "asks another")

	u.run("answer", id, "--allow")
	u.equal("the result", h.call("codex_wait", args{"ignore_questions": true}).Tasks[0].Output, "Done.")
	looked := h.call("codex_status", args{"ids": id, "include": []string{"transcript", "diff"}})
	u.contains(looked.text, `"type":"answer","text":"allowed"`, `"text":"echo made > new.txt","outcome":"exit 0"`, `\n+made\n`)
	h.refused("answer_question", args{"id": id, "deny": true}, api.CodeConflict, "no question")
	u.contains(h.call("codex_status", args{"ids": u.sh("true"), "include": "transcript"}).Tasks[0].Note, "has no transcript")
}

// answersAsAHost has an idle host woken for each of a task's questions, and then for its result. tool is what starts the names of its tools.
func (u *user) answersAsAHost(c conversation, tool string, told func(id string) string) {
	call := func(name string, arguments args) string {
		c.say("@call " + tool + name + " " + encode(arguments))
		return c.turn()
	}
	call("agent_spawn", args{"agent": "codex", "ask": true, "title": "Paint", "prompt": script("@gate ask", "@ask Which colour?", "@gate answered", "@say Asked.")})
	id := u.run("list", "-q")
	u.model.Open("ask")
	u.contains(told(id), "Which colour?", "answer_question")
	call("answer_question", args{"id": id, "text": script("@escalate touch ../outside", "@gate end", "@say Painted it green.")})

	u.model.Open("answered")
	u.contains(told(id), "touch ../outside", "Only the user can allow")
	u.contains(call("answer_question", args{"id": id, "allow": true}), "unknown parameter")
	u.contains(call("answer_question", args{"id": id, "text": "allow"}), "Only the user can allow")
	call("answer_question", args{"id": id, "deny": true})

	u.model.Open("end")
	u.contains(told(id), "completed", "Painted it green.", "1 denial")
	u.equal("the command ran", testkit.Exists(u.home+"/outside"), false)
	c.say("Anything else?")
	u.lacks(c.turn(), id)
}

func TestClaudeCodeIsToldOfAQuestionAndAnswersIt(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.claudeIsSetUp()
	c := u.claudeConversation()
	u.answersAsAHost(c, "mcp__longrein__", func(string) string { return c.turn() })
}

func TestCodexIsToldOfAQuestionAndAnswersIt(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.model.Otherwise("@recall")
	u.run("setup", "codex")
	c := u.codexConversation()
	u.answersAsAHost(c, "mcp__longrein.", func(id string) string {
		notice := c.turn()
		u.contains(notice, id, "codex_status")
		u.lacks(notice, "colour", "outside")
		c.say(`@call mcp__longrein.codex_status {"ids": ["` + id + `"]}`)
		return c.turn()
	})
}
