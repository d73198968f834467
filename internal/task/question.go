package task

import (
	"cmp"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

// Declined is what an agent is told when its question is to get no answer.
const Declined = "Your question will get no answer. Make a reasonable assumption, state it, and carry on with the task."

// GoingOn is the activity of a task whose wait for an answer has ended.
const GoingOn = "going on with the answer"

// Answer is the reply to a question for which the work has stopped. One with neither Text nor Allow is a denial.
type Answer struct {
	QuestionID string `json:"question_id"`
	Text       string `json:"text,omitempty"`
	Allow      bool   `json:"allow,omitempty"`
	// By is the account that answered, or "" if nobody did in time.
	By string `json:"by,omitempty"`
}

// Ask gives a running task its question, in place of any other. It can be repeated.
func (r *Record) Ask(q api.Question, now time.Time) {
	if r.Status != api.Running || r.hasQuestion(q.ID) || r.answered(q.ID) {
		return
	}
	r.Question = &q
	r.note(api.EventAsked, System, string(q.Type), now)
}

// LeaveQuestion keeps a question on a task that has just ended by itself.
func (r *Record) LeaveQuestion(q api.Question) {
	if !r.Live() && r.Stop == nil && !r.answered(q.ID) {
		q.Blocking = false
		r.Question = &q
	}
}

func (r *Record) hasQuestion(id string) bool { return r.Question != nil && r.Question.ID == id }

func (r *Record) answered(id string) bool {
	return r.Answer != nil && r.Answer.QuestionID == id ||
		slices.ContainsFunc(r.Steers, func(steer api.Steer) bool { return steer.QuestionID == id })
}

// CheckAnswer refuses an answer that is not one to the task's question.
func (r *Record) CheckAnswer(req api.AnswerRequest) error {
	hasText := req.Text != ""
	switch q := r.Question; {
	case !hasText && !req.Allow && !req.Deny:
		return refuse.Invalid("text", "is required; give the answer, or else allow or deny")
	case hasText && (req.Allow || req.Deny) || req.Allow && req.Deny:
		return refuse.Invalid("text", "give only one of text, allow and deny")
	case q == nil:
		return refuse.With(api.CodeConflict, "task %s is %s and has no question: any that it had was answered or withdrawn.", r.ShortID, r.Status)
	case req.QuestionID != "" && req.QuestionID != q.ID:
		return refuse.With(api.CodeConflict, "task %s no longer has that question, and now asks another. Read that one, and answer it.", r.ShortID)
	case hasText && q.Type == api.QuestionApproval:
		return refuse.Invalid("text", "task %s asks for an approval, which no text gives; allow it or deny it", r.ShortID)
	case req.Allow && q.Type != api.QuestionApproval:
		return refuse.Invalid("allow", "task %s asks a question, and not for an approval; answer it in words", r.ShortID)
	case hasText:
		return CheckPrompt("text", req.Text)
	}
	return nil
}

// TakeAnswer closes the task's question. If the work has not stopped for it, the answer reaches it
// as a steer, and a failed task is retried for that. For a completed one, the caller must start a follow-up.
func (r *Record) TakeAnswer(req api.AnswerRequest, by string, now time.Time) error {
	if err := r.CheckAnswer(req); err != nil {
		return err
	}
	q := r.Question
	switch {
	case r.Status == api.Completed:
	case q.Blocking:
		r.Answer = &Answer{QuestionID: q.ID, Text: req.Text, Allow: req.Allow, By: by}
		r.Activity = new(GoingOn)
	default:
		r.addSteer(cmp.Or(req.Text, Declined), q.ID, now)
	}
	detail := ""
	if req.Allow {
		detail = "allowed"
	} else if req.Deny {
		detail = "denied"
	}
	r.DropQuestion(by, detail, now)
	if r.Status == api.Failed {
		return r.Retry(by, now)
	}
	return nil
}

// DropQuestion takes the task's question away, if it has one.
func (r *Record) DropQuestion(by, why string, now time.Time) {
	if r.Question != nil {
		r.Question = nil
		r.note(api.EventAnswered, by, why, now)
	}
}

// CloseQuestion ends a question that the work no longer waits on. An answer
// in words that came too late for it to hear becomes a steer, so that it is not lost.
func (r *Record) CloseQuestion(id string, heard bool, now time.Time) {
	if r.hasQuestion(id) {
		r.DropQuestion(System, "withdrawn", now)
	}
	if r.Answer == nil || r.Answer.QuestionID != id {
		return
	}
	if !heard && r.Answer.Text != "" {
		r.addSteer(r.Answer.Text, id, now)
	}
	r.Answer = nil
}

// closeQuestions is for the end of an attempt.
func (r *Record) closeQuestions(now time.Time) {
	r.Question = nil
	if r.Answer != nil {
		r.CloseQuestion(r.Answer.QuestionID, false, now)
	}
}
