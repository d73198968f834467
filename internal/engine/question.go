package engine

import (
	"context"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// question is the one that an attempt has open. The zero value is none.
type question struct {
	id       string
	patience *time.Timer // nil unless the question is blocking
	answer   *task.Answer
}

// questions implements [kind.Questions].
type questions struct{ a *attempt }

func (h questions) Ask(q api.Question, patience time.Duration) {
	a := h.a
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.question.id == q.ID {
		return
	}
	a.closeQuestion(false)
	a.question.id = q.ID
	a.addSoon(func(_ context.Context, _ *taskdb.Tx, r *taskdb.Row) error {
		r.Ask(q, a.e.now())
		return nil
	})
	if !q.Blocking {
		return
	}
	a.timeout.pause()
	a.slot.Leave()
	a.question.patience = time.AfterFunc(patience, func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.hear(&task.Answer{QuestionID: q.ID})
	})
}

func (h questions) Answer() *task.Answer {
	a := h.a
	a.mu.Lock()
	defer a.mu.Unlock()
	answer := a.question.answer
	if answer == nil || a.ctx.Err() != nil {
		return nil
	}
	a.closeQuestion(answer.By != "")
	return answer
}

func (h questions) Withdraw() {
	h.a.mu.Lock()
	defer h.a.mu.Unlock()
	h.a.closeQuestion(false)
}

// hear takes the first answer to the open question. It needs a.mu.
func (a *attempt) hear(answer *task.Answer) {
	if answer != nil && answer.QuestionID == a.question.id && a.question.answer == nil {
		a.question.answer = answer
		taskdb.Signal(a.steered)
	}
}

// closeQuestion needs a.mu. heard says whether the work has had the answer that is stored.
func (a *attempt) closeQuestion(heard bool) {
	q := a.question
	if q.id == "" {
		return
	}
	a.question = question{}
	a.addSoon(func(_ context.Context, _ *taskdb.Tx, r *taskdb.Row) error {
		r.CloseQuestion(q.id, heard, a.e.now())
		return nil
	})
	if q.patience != nil {
		q.patience.Stop()
		a.timeout.resume()
		a.slot.Rejoin()
	}
}

// stopTimers is for the end of the work.
func (a *attempt) stopTimers() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.timeout.pause()
	if a.question.patience != nil {
		a.question.patience.Stop()
	}
}
