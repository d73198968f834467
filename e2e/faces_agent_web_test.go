//go:build linux

package e2e

import (
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestDashboardShowsTheTranscriptAndAnswersQuestions(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	id := u.codex(script("@run "+awaitFile("go"), "@run echo '<b>broken</b>'; exit 3", "@patch notes.txt kept",
		"@escalate touch ../outside", "@ask Which <i>colour</i>?"), "--ask", "--title", "Paint the shed")
	b := u.browse(u.dashboard())
	b.open("/tasks/" + id)
	b.sees("#entries .running", "until", "under way")
	u.touch("go")
	b.sees("#entries .failed", "exit 3")
	b.sees("#transcript", "2 commands (1 failed), 1 edit", "Last failed: echo")
	b.sees(".asking", "asks for approval", "touch ../outside", "longrein answer "+id+" --allow")
	// Only now does the page stand still, so that a click lands where it was aimed.
	b.misses("#entries .failed pre")
	b.click("#entries .failed summary")
	b.sees("#entries .failed pre", "<b>broken</b>")
	b.misses("#allow")
	b.inspect("approval")
	b.eval(`(form => { form.querySelector("[value=true]").name = "allow"; form.requestSubmit(); form.querySelector("[value=true]").name = "deny" })(document.getElementById("deny"))`)
	b.sees("#notice", "Only a person may allow")
	b.click("#deny button")
	b.sees(".asking", "Which <i>colour</i>?", "Red", "Blue")
	b.sees("#failure", "needs_answer")
	b.inspect("question")
	u.equal("the command ran", testkit.Exists(u.home+"/outside"), false)

	b.open("/")
	b.sees("#task-"+id, "Needs an answer", "Which <i>colour</i>?")
	b.inspect("tasks-asking")
	b.click("#task-" + id + " a")
	b.write("#answer-text", "@ask Which size?\r@run true")
	b.click("#answer-form button")
	b.sees(".asking", "Which size?", "starts a new one")
	b.click("#options button")
	b.sees("#notice", "goes on with the answer")
	b.misses(".asking")
	testkit.Until(t, "the follow-up has the option", func() bool { return u.model.Asked("Red") > 0 })
}
