package engine

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

// ask has an attempt wait on a question, and returns once that is stored.
func (n *node) ask(h *held, id string, sort api.QuestionType) {
	h.Questions().Ask(api.Question{ID: id, Type: sort, Blocking: true}, time.Hour)
	n.equal("storing the question", h.Sync(n.Context()), nil)
}

func (n *node) answer(id string, req api.AnswerRequest) api.Code {
	_, err := n.Answer(n.Context(), n.me, id, req)
	return api.CodeOf(err)
}

func (n *node) heard(h *held) (answer *task.Answer) {
	testkit.Until(n.TB, "the answer has come", func() bool {
		answer = h.Questions().Answer()
		return answer != nil
	})
	return answer
}

func TestTaskThatWaitsForAnAnswerLeavesItsSlotAndTakesItBack(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		id, asker := n.running(n.pinned, puppetInput{})
		second := n.submit("pinned", puppetInput{})
		n.ask(asker, "q", api.QuestionText)
		other := n.next(n.pinned, second)
		third := n.submit("pinned", puppetInput{Quick: true})

		n.equal("the answer", n.answer(id, api.AnswerRequest{Text: "Blue"}), "")
		n.equal("what it heard, with no slot free", n.heard(asker).Text, "Blue")
		other.end <- nil
		asker.end <- nil
		for _, id := range []string{id, second, third} {
			n.equal("the end", n.settled(id).Status, api.Completed)
		}
		n.equal("its history", n.history(id), "[queued/local running/longrein asked/longrein answered/local completed/longrein]")
		n.equal("a task that needs the one slot", n.settled(n.submit("pinned", puppetInput{Quick: true})).Status, api.Completed)
	})
}

func TestTimeoutStandsStillForAnAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		expired := make(chan struct{})
		began := time.Now()
		limit := startTimeout(time.Hour, func() { close(expired) })
		time.Sleep(40 * time.Minute)
		limit.pause()
		time.Sleep(8 * time.Hour)
		limit.resume()
		<-expired
		testkit.Equal(t, "the time until it expired", time.Since(began), 9*time.Hour)
	})
}

func TestStopWinsOverAnAnswer(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		id, h := n.running(n.pinned, puppetInput{Deaf: true})
		n.ask(h, "q", api.QuestionApproval)
		model := n.me
		model.Model = true
		_, err := n.Answer(n.Context(), model, id, api.AnswerRequest{Allow: true})
		n.equal("a model's approval", api.CodeOf(err), api.CodeForbidden)

		n.equal("the approval", n.answer(id, api.AnswerRequest{Allow: true}), "")
		n.stop(task.Cancel, id)
		<-h.ctx.Done()
		n.equal("what the work hears after the stop", h.Questions().Answer(), nil)
		n.ask(h, "late", api.QuestionApproval)
		n.equal("a question after the stop", n.get(id).Question, nil)
		h.end <- nil
	}, impatient)
}

func TestAnswerThatTheWorkNeverHeardBecomesASteer(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		id, h := n.running(n.pinned, puppetInput{})
		n.ask(h, "q", api.QuestionText)
		n.equal("an answer to another question", n.answer(id, api.AnswerRequest{QuestionID: "old", Text: "Red"}), api.CodeConflict)
		n.equal("the answer", n.answer(id, api.AnswerRequest{Text: "Blue"}), "")
		h.end <- kind.Fail(api.FailNeedsAnswer, "it gave up")
		steers, _ := n.next(n.pinned, id).Steering().Pending()
		n.equal("what the next attempt gets", fmt.Sprint(len(steers), steers[0].Prompt, steers[0].QuestionID), "1Blueq")
	})
}

func TestEachQuestionAndThenTheResultIsDeliveredOnce(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id, h := n.running(n.pinned, puppetInput{}, func(req *api.SubmitRequest) { req.Origin.Conversation = "chat" })
		take := func(announce bool) string {
			reply := testkit.Must(n.delivery.Take(t.Context(), n.me, api.DeliveryRequest{Conversation: "chat", Announce: announce, Questions: true}, n.Present))
			return fmt.Sprint(len(reply.Tasks), reply.More)
		}
		n.equal("before it asks", take(false), "0 true")
		for _, question := range []string{"first", "second"} {
			n.ask(h, question, api.QuestionText)
			waited := testkit.Must(n.Wait(t.Context(), n.me, api.WaitRequest{IDs: []string{id}, Questions: true}))
			n.equal("a wait for a question", waited.Tasks[0].Question.ID, question)
			onlyResults := testkit.Must(n.delivery.Take(t.Context(), n.me, api.DeliveryRequest{Conversation: "chat"}, n.Present))
			n.equal("for a caller who takes only results", len(onlyResults.Tasks), 0)
			n.equal("announcing it twice", take(true)+", "+take(true), "1 true, 0 true")
			n.equal("taking it twice", take(false)+", "+take(false), "1 true, 0 true")
		}
		h.end <- nil
		n.settled(id)
		n.equal("taking the result twice", take(false)+", "+take(false), "1 false, 0 false")
	})
}
