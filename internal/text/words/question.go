package words

import "github.com/longrein/longrein/api"

// Needs says what a task's question needs, or how many its descendants have. It is "" if there is none.
func Needs(t api.Task) string {
	switch {
	case t.Question == nil && t.ChildQuestions > 0:
		return "has " + Count(t.ChildQuestions, "open question")
	case t.Question == nil:
		return ""
	case t.Question.Type == api.QuestionApproval:
		return "needs an approval"
	}
	return "needs an answer"
}

// Asks leads up to the text of a question.
func Asks(q *api.Question) string {
	if q.Type == api.QuestionApproval {
		return "asks for approval to"
	}
	return "asks"
}

// AllowCommand is the command that allows what a task asks for. It names the question,
// so that it cannot allow a later one, which its reader has not seen.
func AllowCommand(t api.Task) string {
	return "longrein answer " + t.ShortID + " --allow --question-id " + Inert(t.Question.ID)
}

// Way is one way to answer a question from a terminal.
type Way struct{ Verb, Command string }

// WaysToAnswer lists the commands that answer a task's question.
func WaysToAnswer(t api.Task) []Way {
	answer := "longrein answer " + t.ShortID
	if t.Question.Type == api.QuestionApproval {
		return []Way{{"Allow it", AllowCommand(t)}, {"Deny it", answer + " --deny"}}
	}
	return []Way{{"Answer it", answer + " TEXT"}, {"Let it assume", answer + " --deny"}}
}
