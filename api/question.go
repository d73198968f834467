package api

// Question is something that a task's agent has asked, and that has no answer yet.
type Question struct {
	ID       string       `json:"id"`
	Type     QuestionType `json:"type" doc:"question, which takes text; or approval, which is allowed or denied."`
	Text     string       `json:"text"`
	Options  []string     `json:"options" doc:"The answers that the agent suggests. A question takes any other too."`
	Blocking bool         `json:"blocking" doc:"The agent does nothing until it has an answer."`
}

// QuestionType says what answers a [Question] takes.
type QuestionType string

// The types of question.
const (
	QuestionText     QuestionType = "question"
	QuestionApproval QuestionType = "approval"
)

// AnswerRequest answers a task's question. It has one of text, allow and deny.
type AnswerRequest struct {
	QuestionID string `json:"question_id,omitempty" maxLength:"64" doc:"The question that is meant. If the task has another by now, that is a conflict."`
	Text       string `json:"text,omitempty" doc:"The answer to a question."`
	Allow      bool   `json:"allow,omitempty" doc:"Allow what an approval asks for, this once. Only a person on the daemon's own socket may."`
	Deny       bool   `json:"deny,omitempty" doc:"Deny an approval, or decline to answer a question."`

	Origin Origin            `json:"origin,omitzero" doc:"If the task has completed: who asks for the task that continues its thread. By default, whoever asked for this one."`
	Env    map[string]string `json:"env,omitempty" doc:"If the task has completed: the environment of the task that continues its thread. By default, its own."`
}

// FailNeedsAnswer is the [Failure] code of an agent that asked a question, got no answer, and did no more work.
const FailNeedsAnswer = "needs_answer"
