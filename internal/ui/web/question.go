package web

import (
	"fmt"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

// agentsQuestion shows all of what a task's agent asks, with the answers that the server lets this page give.
func agentsQuestion(t api.Task) g.Node {
	q := t.Question
	if q == nil {
		return nil
	}
	// Each question has an id of its own, so that nothing typed for one is sent for the next.
	return el("section#asked-"+q.ID+".proof.partial.asking",
		el("h2", icon("question"), sentence(words.Agent(t)), " ", words.Asks(q)),
		el("pre.text", attr("tabindex", "0"), "\n", words.Inert(q.Text)),
		answers(t),
		g.If(t.Status == api.Completed, el("p.muted", "This task has completed, so an answer starts a new one on its thread.")))
}

func answers(t api.Task) g.Node {
	form := func(children ...any) g.Node {
		return act(taskPath(t)+"/answer", append(children, hidden("question_id", t.Question.ID))...)
	}
	switch {
	case !t.Allows(api.ActionAnswer):
		return g.Map(words.WaysToAnswer(t), func(way words.Way) g.Node { return example(way.Verb+" from a terminal", way.Command) })
	case t.Question.Type == api.QuestionApproval:
		return g.Group{
			g.If(!t.Allows(api.ActionAllow), example("A page cannot let an agent out of its sandbox. To allow this once, run:", words.AllowCommand(t))),
			el("div.buttons",
				g.If(t.Allows(api.ActionAllow), form(attr("id", "allow"), hidden("allow", "true"), el("button.primary", "Allow once"))),
				form(attr("id", "deny"), hidden("deny", "true"), el("button.danger", "Deny"))),
		}
	}
	return g.Group{
		el("div#options.buttons",
			g.Map(t.Question.Options, func(option string) g.Node { return form(hidden("text", option), el("button", option)) }),
			form(attr("id", "deny"), hidden("deny", "true"), el("button.quiet", "Let it assume"))),
		form(attr("id", "answer-form", "class", "inline"),
			el("textarea#answer-text", attr("name", "text", "rows", "2", "required", "", "aria-label", "Your answer", "placeholder", "Answer in your own words")),
			el("button.primary", "Answer")),
	}
}

func answer(req *request) (string, error) {
	form := req.PostForm
	sent := api.AnswerRequest{
		QuestionID: form.Get("question_id"), Text: req.typed("text"), Allow: form.Has("allow"), Deny: form.Has("deny"),
	}
	asked, err := req.client.Get(req.ctx, req.PathValue("id"))
	if err != nil {
		return "", err
	}
	t, err := req.client.Answer(req.ctx, asked.ID, sent)
	switch {
	case t.ID != asked.ID:
		return fmt.Sprintf("Task %s goes on with the answer.", t.ShortID), err
	case sent.Allow:
		return "Allowed, this once.", err
	case sent.Deny:
		return "Denied.", err
	}
	return "Answered.", err
}

// rowQuestion marks a task in a list that needs an answer.
func rowQuestion(t api.Task) g.Node {
	if t.Question == nil {
		return g.If(t.ChildQuestions > 0, el("p.warning.asks", el("strong", sentence(words.Needs(t)))))
	}
	return el("p.warning.asks", el("strong", sentence(words.Needs(t)), ":"), el("span.doing", clip(t.Question.Text, 300)))
}
