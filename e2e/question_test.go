//go:build linux

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

func (u *user) awaitQuestion(id string) api.Task {
	u.Helper()
	return u.until(id, "has a question", func(t api.Task) bool { return t.Question != nil })
}

// answerCode answers a task, and returns the code of the refusal, if any.
func (u *user) answerCode(id string, req api.AnswerRequest) api.Code {
	_, err := u.client.Answer(u.Context(), id, req)
	if err != nil && api.CodeOf(err) == "" {
		u.Error(err)
	}
	return api.CodeOf(err)
}

func TestApprovalHoldsNoSlotAndIsGivenOnce(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newCodexUser(t, db)
		u.env["LONGREIN_CODEX_CONCURRENCY"] = "1"
		const appendLine = "@escalate echo x >> ../outside"
		id := u.startCodex(api.CodexInput{Ask: true, Prompt: script(appendLine, appendLine, "@say Done.")})
		first := u.awaitQuestion(id)
		u.equal("its wait", fmt.Sprint(first.Status, " ", first.WaitingOn.Reason, " ", first.Question.Type), "running answer approval")
		u.contains(first.Question.Text, "echo x >> ../outside", "the script says so")
		u.equal("another task meanwhile", u.run("codex", "--wait", "@say through"), "through")
		u.equal("words for an approval", u.answerCode(id, api.AnswerRequest{Text: "yes"}), api.CodeInvalid)

		codes := make([]api.Code, 4)
		var answering sync.WaitGroup
		for i := range codes {
			answering.Go(func() { codes[i] = u.answerCode(id, api.AnswerRequest{QuestionID: first.Question.ID, Allow: true}) })
		}
		answering.Wait()
		slices.Sort(codes)
		u.equal("four answers at once", codes, []api.Code{"", api.CodeConflict, api.CodeConflict, api.CodeConflict})

		u.until(id, "asks again", func(t api.Task) bool { return t.Question != nil && t.Question.ID != first.Question.ID })
		u.equal("a denial", u.answerCode(id, api.AnswerRequest{Deny: true}), api.Code(""))
		u.equal("the question at the end", u.reaches(id, api.Completed).Question, (*api.Question)(nil))
		u.equal("the file outside", testkit.ReadFile(u.home+"/outside"), "x\n")
		const asked = "run outside its sandbox: echo x >> ../outside"
		u.equal("the steps", u.stepsOf(id), []string{
			"question: " + asked, "answer: allowed", "command: echo x >> ../outside = 0", "question: " + asked, "denied: " + asked,
		})
		u.equal("a late answer", u.answerCode(id, api.AnswerRequest{Allow: true}), api.CodeConflict)
		u.equal("a rule was written", testkit.Exists(u.home+"/.codex/rules/default.rules"), false)
	})
}

func TestApprovalEndsWithAStopACrashOrItsTimeout(t *testing.T) {
	for name, test := range map[string]struct {
		timeout string
		end     func(u *user, id string)
		status  api.Status
	}{
		"stop": {"8h", func(u *user, id string) { u.awaitQuestion(id); u.stop("cancel", id) }, api.Cancelled},
		"crash": {"8h", func(u *user, id string) {
			u.awaitQuestion(id)
			u.crash()
			u.run("list")
		}, api.Completed},
		"timeout": {"1s", func(*user, string) {}, api.Completed},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newCodexUser(t, "")
			u.run("config", "set", "agent.answer_timeout", test.timeout)
			id := u.startCodex(api.CodexInput{Ask: true, Prompt: "@escalate touch ../outside"})
			test.end(u, id)
			u.equal("the question", u.reaches(id, test.status).Question, (*api.Question)(nil))
			u.equal("allowing it now", u.answerCode(id, api.AnswerRequest{Allow: true}), api.CodeConflict)
			u.equal("the command ran", testkit.Exists(u.home+"/outside"), false)
			u.equal("commands", u.result(id).Transcript.Commands, 0)
		})
	}
}

func TestAKeyCannotAllow(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	u.run("config", "set", "codex.roots", u.project)
	u.serve()
	alice := u.member("alice", "--allow", "codex")
	id := alice.run("codex", "-q", "--ask", "-C", u.project, "@escalate touch ../outside")
	asking := alice.awaitQuestion(id)
	u.equal("what the key may do", fmt.Sprint(asking.Allows(api.ActionAnswer), asking.Allows(api.ActionAllow)), "true false")
	alice.asks(http.StatusForbidden, "POST /api/tasks/"+id+"/answer", `{"allow": true}`)
	alice.asks(http.StatusOK, "POST /api/tasks/"+id+"/answer", `{"deny": true}`)
	alice.reaches(id, api.Completed)
	u.equal("the command ran", testkit.Exists(u.home+"/outside"), false)
}

func TestTurnThatEndsWithAQuestionKeepsIt(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, db string) {
		u := newCodexUser(t, db)
		id := u.startCodex(api.CodexInput{Prompt: script("@run true", "@ask Which colour?")})
		failed := u.reaches(id, api.Failed)
		u.equal("its end", fmt.Sprint(failed.Error.Code, " ", failed.Question.Text, " ", failed.Question.Options), "needs_answer Which colour? [Red Blue]")

		for _, id := range []string{id, u.startCodex(api.CodexInput{Prompt: script("@ask Which colour?", "@run true")})} {
			ended := u.until(id, "has ended", func(t api.Task) bool { return t.Settled() })
			next := testkit.Must(u.client.Answer(u.Context(), id, api.AnswerRequest{Text: "Green\n@recall"}))
			u.equal("a "+string(ended.Status)+" task goes on itself", next.ID == id, ended.Status == api.Failed)
			u.equal("the question at the end", u.reaches(next.ID, api.Completed).Question, (*api.Question)(nil))
			u.contains(u.run("logs", next.ID), "@ask Which colour?", "Green")
			u.equal("a second answer", u.answerCode(id, api.AnswerRequest{Text: "Red"}), api.CodeConflict)
		}

		worked := u.startCodex(api.CodexInput{Prompt: script("@ask Which size?", "@run true")})
		u.equal("the question of one that went on", u.reaches(worked, api.Completed).Question.Text, "Which size?")
		u.startCodex(api.CodexInput{Prompt: "Never mind", Continue: worked})
		u.equal("its question after a follow-up", u.show(worked).Question, (*api.Question)(nil))

		retried := u.startCodex(api.CodexInput{Prompt: "@ask Which shape?"})
		u.reaches(retried, api.Failed)
		u.run("retry", retried)
		u.equal("the question after a retry", u.reaches(retried, api.Completed).Question, (*api.Question)(nil))
		u.equal("turns that were told to assume", u.model.Asked("Make a reasonable assumption"), 1)
	})
}

func TestAnswerReachesCodexWhileItWorks(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	id := u.startCodex(api.CodexInput{Ask: true, Prompt: script("@ask Which colour?", "@gate answered", "@say Still here.")})
	u.equal("it has stopped for the answer", u.awaitQuestion(id).Question.Blocking, false)
	u.equal("the answer", u.answerCode(id, api.AnswerRequest{Text: "@say Green it is."}), api.Code(""))
	u.model.Open("answered")
	u.equal("the question at the end", u.reaches(id, api.Completed).Question, (*api.Question)(nil))
	u.contains(u.run("logs", id), "Green it is.")
	u.equal("the steps", u.stepsOf(id), []string{"question: Which colour? (Red / Blue)", "answer: @say Green it is."})
}

func TestCodexWaitsForTheAnswersOfItsOwnForm(t *testing.T) {
	t.Parallel()
	u := newCodexUser(t, "")
	config := strings.Replace(testkit.ReadFile(u.codexConfig()), "features = {", "features = { default_mode_request_user_input = true,", 1)
	testkit.WriteFile(t, u.codexConfig(), config)
	const options = `"options": [{"label": "Red", "description": "warm"}, {"label": "Blue", "description": "cold"}]`
	id := u.startCodex(api.CodexInput{Ask: true, Prompt: `@call request_user_input {"questions": [` +
		`{"id": "a", "header": "A", "question": "Which wall?", ` + options + `}, {"id": "b", "header": "B", "question": "Which door?", ` + options + `}]}`})
	for _, turn := range [][2]string{{"Which wall?", "Green"}, {"Which door?", "Blue"}} {
		u.until(id, "asks "+turn[0], func(t api.Task) bool { return t.Question != nil && t.Question.Text == turn[0] })
		u.equal("the answer", u.answerCode(id, api.AnswerRequest{Text: turn[1]}), api.Code(""))
	}
	u.reaches(id, api.Completed)
	u.contains(u.run("logs", id), `"a":{"answers":["Green"]}`, `"b":{"answers":["Blue"]}`)
}
