package agent

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/text/redact"
)

const (
	maxQuestionBytes = 8 << 10
	maxOptions       = 20
	// maxWaiting is how many questions can wait in line. Any more are declined.
	maxWaiting = 32
)

// Question is what an agent asks.
type Question struct {
	// Approval is set for a request to do something, which Text then names. It is allowed or denied.
	Approval bool
	Text     string
	Options  []string
}

// Reply is the answer to a [Question]. The zero value denies an approval, and declines a question.
type Reply struct {
	Allowed bool
	Text    string
}

// questions is those that the agent waits on. The task shows the first.
type questions struct {
	patience time.Duration
	waiting  []*waiting
}

type waiting struct {
	question api.Question
	reply    func(Reply)
}

// unanswered is a question that stays with the task if its turn ends.
type unanswered struct {
	Question    api.Question `json:"question"`
	At          time.Time    `json:"at"`
	WorkedSince bool         `json:"worked_since,omitempty"`
	// TimedOut is set if it was denied because nobody answered in time. It is then no longer
	// shown, and stays only if the agent ends its turn with no more work.
	TimedOut bool `json:"timed_out,omitempty"`
}

// Ask takes a question for which the agent waits. reply is called at most once: from Ask itself
// if nobody is to be asked, and otherwise from [Turn.PassAnswers]. It is not called after withdraw,
// which is for an agent that no longer waits; nor after a stop. The transcript gets all of this.
func (t *Turn) Ask(asked Question, reply func(Reply)) (withdraw func()) {
	q := t.newQuestion(asked)
	q.Blocking = true
	if !asked.Approval {
		t.recordQuestion(q)
	}
	if why, can := t.canAsk(asked); !can {
		t.decline(q, why)
		reply(Reply{})
		return func() {}
	}
	if asked.Approval {
		t.recordQuestion(q)
	}
	w := &waiting{q, reply}
	t.questions.waiting = append(t.questions.waiting, w)
	t.showQuestion()
	return func() {
		if i := slices.Index(t.questions.waiting, w); i >= 0 {
			t.questions.waiting = slices.Delete(t.questions.waiting, i, i+1)
			t.showQuestion()
		}
	}
}

// canAsk reports whether a question can be put to a person and, to one who expects that, why not.
func (t *Turn) canAsk(asked Question) (whyNot string, can bool) {
	switch {
	case !t.Input.Ask:
		return "", false
	// What is allowed must be what the person saw. A mask may be longer than its secret.
	case asked.Approval && len(redact.Env(asked.Text, t.Env)) > maxQuestionBytes:
		return "it is too long to be shown whole", false
	case len(t.questions.waiting) == maxWaiting:
		return "too many others were waiting for an answer", false
	}
	return "", true
}

// AskAndGoOn takes a question for which the agent does not wait. Its answer comes as a steer.
func (t *Turn) AskAndGoOn(asked Question) {
	q := t.newQuestion(asked)
	t.recordQuestion(q)
	t.leaveUnanswered(q)
	t.showQuestion()
}

// Waiting reports whether the agent waits for an answer.
func (t *Turn) Waiting() bool { return len(t.questions.waiting) > 0 }

// PassAnswers gives the agent an answer that has come, unless ctx has ended. Call it whenever [Turn.Changed] is signalled.
func (t *Turn) PassAnswers(ctx context.Context) {
	if !t.Waiting() || ctx.Err() != nil {
		return
	}
	answer := t.run.attempt.Questions().Answer()
	if answer == nil {
		return
	}
	w := t.questions.waiting[0]
	t.questions.waiting = t.questions.waiting[1:]
	switch {
	case answer.By == "":
		t.timeOut(w.question)
	case answer.Allow:
		t.Record(api.Entry{Type: api.EntryAnswer, Text: "allowed"})
	case answer.Text != "":
		t.Record(api.Entry{Type: api.EntryAnswer, Text: answer.Text})
	case w.question.Type == api.QuestionApproval:
		t.decline(w.question, "denied by "+answer.By)
	default:
		t.Record(api.Entry{Type: api.EntryAnswer, Text: "declined to answer"})
	}
	t.Doing(task.GoingOn)
	t.showQuestion()
	w.reply(Reply{Allowed: answer.Allow, Text: answer.Text})
}

func (t *Turn) newQuestion(asked Question) api.Question {
	q := api.Question{ID: newQuestionID(), Type: api.QuestionText, Text: twoEnds(redact.Env(asked.Text, t.Env), maxQuestionBytes), Options: []string{}}
	if asked.Approval {
		q.Type = api.QuestionApproval
	}
	for _, option := range asked.Options[:min(len(asked.Options), maxOptions)] {
		q.Options = append(q.Options, task.Line(redact.Env(option, t.Env), maxLineLength))
	}
	return q
}

func newQuestionID() string { return strings.ToLower(rand.Text()[:10]) }

func (t *Turn) recordQuestion(q api.Question) {
	t.Record(api.Entry{Type: api.EntryQuestion, Text: withOptions(q)})
}

func withOptions(q api.Question) string {
	if len(q.Options) == 0 {
		return q.Text
	}
	return q.Text + " (" + strings.Join(q.Options, " / ") + ")"
}

// decline records that an approval was denied, or keeps a question that nobody has answered.
func (t *Turn) decline(q api.Question, why string) {
	if q.Type == api.QuestionApproval {
		t.Record(api.Entry{Type: api.EntryDenied, Text: q.Text, Output: why})
		return
	}
	q.ID = newQuestionID() // An answer to the one that was shown may still be on its way.
	q.Blocking = false
	t.leaveUnanswered(q)
}

// timeOut denies a question that nobody has answered in time.
func (t *Turn) timeOut(q api.Question) {
	t.Record(api.Entry{Type: api.EntryDenied, Text: q.Text, Output: fmt.Sprintf("no answer came within %s", t.questions.patience)})
	if q.Type == api.QuestionApproval {
		return
	}
	earlier := t.run.state.Unanswered
	t.decline(q, "")
	t.run.state.Unanswered.TimedOut = earlier == nil || earlier.TimedOut
	t.run.keep()
}

// noteWork is for when the agent begins a command, an edit or a tool call.
func (t *Turn) noteWork() {
	switch open := t.run.state.Unanswered; {
	case open == nil:
	case open.TimedOut:
		t.run.state.Unanswered = nil
	default:
		open.WorkedSince = true
	}
}

// leaveUnanswered joins a question to any that has no answer yet, since one answer can serve both.
func (t *Turn) leaveUnanswered(q api.Question) {
	if earlier := t.run.state.Unanswered; earlier != nil && earlier.Question.Text != q.Text {
		q.Text = twoEnds(withOptions(earlier.Question)+"\n"+withOptions(q), maxQuestionBytes)
		q.Options = []string{}
	}
	t.run.state.Unanswered = &unanswered{Question: q, At: time.Now()}
	t.run.keep()
}

// showQuestion gives the task the question that is to be answered next, if there is one.
func (t *Turn) showQuestion() {
	shown := t.run.attempt.Questions()
	switch {
	case t.Waiting():
		t.Doing("waiting for an answer")
		shown.Ask(t.questions.waiting[0].question, t.questions.patience)
	case t.Input.Ask && t.run.state.Unanswered != nil && !t.run.state.Unanswered.TimedOut:
		shown.Ask(t.run.state.Unanswered.Question, 0)
	default:
		shown.Withdraw()
	}
}

// dropQuestions is for an agent that has gone, and so waits for nothing.
func (t *Turn) dropQuestions() {
	if t.Waiting() {
		t.questions.waiting = nil
		t.showQuestion()
	}
}

// heard takes a steer that was sent after a question for its answer.
func (t *Turn) heard(steer api.Steer) {
	open := t.run.state.Unanswered
	if open != nil && (steer.QuestionID == open.Question.ID || steer.QuestionID == "" && steer.SentAt.After(open.At)) {
		t.run.state.Unanswered = nil
		t.run.keep()
		t.showQuestion()
	}
}

// leaveQuestion is for a turn that has ended well. It keeps an unanswered question on the task,
// and returns its failure if the agent did nothing after asking.
func (r *run) leaveQuestion() error {
	open := r.state.Unanswered
	if open == nil {
		return nil
	}
	r.attempt.Commits().AtEnd(func(_ context.Context, _ *taskdb.Tx, t *task.Record) error {
		t.LeaveQuestion(open.Question)
		return nil
	})
	if !r.needsAnswer() {
		return nil
	}
	r.state.Phase = asked
	return kind.Fail(api.FailNeedsAnswer, fmt.Sprintf("%s asked %q, and did nothing more. Answer it to go on, or retry the task to have it make an assumption",
		r.agent, task.Line(open.Question.Text, maxLineLength)))
}

// needsAnswer reports whether the agent has done nothing since it asked a question that has no answer.
func (r *run) needsAnswer() bool {
	return r.state.Unanswered != nil && !r.state.Unanswered.WorkedSince && !r.state.Review
}
