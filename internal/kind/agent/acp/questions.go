package acp

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/acp/link"
)

const (
	// maxQuestions is how many of one request's questions are asked.
	maxQuestions = 16
	// freeText ends the name of the field that takes any answer, beside a field that has choices.
	freeText = "_custom"
)

// askEach asks questions one after another, and then calls done with their answers. One that was declined has "".
func (s *session) askEach(r *request, questions []agent.Question, done func(answers []string)) {
	if r.call != nil {
		s.close(r.call, api.Entry{}) // A question is no work, and has entries of its own.
	}
	questions = questions[:min(len(questions), maxQuestions)]
	var answers []string
	var next func()
	next = func() {
		asked := len(answers)
		if asked == len(questions) {
			done(answers)
			return
		}
		withdraw := s.turn.Ask(questions[asked], func(reply agent.Reply) {
			answers = append(answers, reply.Text)
			next()
		})
		if len(answers) == asked { // Otherwise it was answered at once.
			r.withdraw = withdraw
		}
	}
	next()
}

// fillForm answers ACP's elicitation, with which Claude asks its questions. Each field is one.
func (s *session) fillForm(r *request) {
	s.act()
	s.endMessage()
	r.call = s.calls.open[r.params.Get("toolCallId").Str]
	form := r.params.Get("requestedSchema.properties")
	fields := form.Map()
	var names []string
	form.ForEach(func(name, _ gjson.Result) bool {
		beside, isFree := strings.CutSuffix(name.Str, freeText)
		if !isFree || !fields[beside].Exists() {
			names = append(names, name.Str)
		}
		return true
	})
	var questions []agent.Question
	for _, name := range names {
		field := fields[name]
		text := cmp.Or(field.Get("description").Str, field.Get("title").Str, name)
		if len(names) == 1 {
			text = cmp.Or(strings.TrimSpace(r.params.Get("message").Str+"\n"+field.Get("description").Str), text)
		}
		questions = append(questions, agent.Question{Text: text, Options: fieldChoices(field)})
	}
	if questions == nil { // It wants a web page opened, or only a click.
		s.turn.Record(api.Entry{Type: api.EntryDenied, Text: r.params.Get("message").Str, Output: "longrein passes on only questions that text can answer"})
	}
	s.askEach(r, questions, func(answers []string) {
		content := link.Object{}
		for i, answer := range answers {
			choice, listed := spelled(answer, questions[i].Options)
			switch {
			case answer == "":
			case !listed && fields[names[i]+freeText].Exists():
				content[names[i]+freeText] = answer
			default:
				content[names[i]] = fieldValue(fields[names[i]], choice)
			}
		}
		if len(content) == 0 {
			s.refuse(r, link.Object{"action": "decline"})
		} else {
			s.answer(r, link.Object{"action": "accept", "content": content})
		}
	})
}

func fieldChoices(field gjson.Result) []string {
	if field.Get("type").Str == "boolean" {
		return []string{"yes", "no"}
	}
	return slices.Concat(texts(field.Get("enum")), texts(field.Get("oneOf.#.const")), texts(field.Get("items.enum")), texts(field.Get("items.anyOf.#.const")))
}

// fieldValue gives an answer the type of its field, if it can have that.
func fieldValue(field gjson.Result, answer string) any {
	switch sort := field.Get("type").Str; {
	case sort == "array":
		return []string{answer}
	case sort == "boolean":
		return answer == "yes"
	case (sort == "number" || sort == "integer") && gjson.Valid(answer):
		return gjson.Parse(answer).Value()
	}
	return answer
}

// answerQwen answers Qwen's questions, which come as a request for permission.
func (s *session) answerQwen(r *request, asked []gjson.Result) {
	var questions []agent.Question
	for _, question := range asked {
		questions = append(questions, agent.Question{Text: question.Get("question").Str, Options: texts(question.Get("options.#.label"))})
	}
	s.askEach(r, questions, func(answers []string) {
		byIndex := link.Object{}
		for i, answer := range answers {
			if answer != "" {
				byIndex[strconv.Itoa(i)], _ = spelled(answer, questions[i].Options)
			}
		}
		if len(byIndex) == 0 {
			s.refuse(r, r.choose(sdk.PermissionOptionKindRejectOnce))
			return
		}
		result := r.choose(sdk.PermissionOptionKindAllowOnce)
		result["answers"] = byIndex
		s.answer(r, result)
	})
}
