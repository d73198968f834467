package task

import (
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

const maxSteers = 100

// Steer stores more instructions for a live task.
func (r *Record) Steer(prompt, by string, now time.Time) error {
	if err := CheckPrompt("prompt", prompt); err != nil {
		return err
	}
	if !r.takes(api.ActionSteer) {
		if r.Thread == "" {
			return r.conflict("only a live task can be steered. It has no thread_id to continue")
		}
		return r.conflict("only a live task can be steered")
	}
	size := len(prompt)
	for _, steer := range r.Steers {
		size += len(steer.Prompt)
	}
	if len(r.Steers) >= maxSteers || size > MaxPromptBytes {
		return refuse.With(api.CodeTooLarge, "prompt: a task takes %d steers, of 1 MiB in all. Let it end, and continue its thread_id.", maxSteers)
	}
	r.addSteer(prompt, "", now)
	r.note(api.EventSteered, by, "", now)
	return nil
}

func (r *Record) addSteer(prompt, questionID string, now time.Time) {
	r.Steers = append(r.Steers, api.Steer{ID: len(r.Steers) + 1, Prompt: prompt, Status: api.SteerPending, SentAt: now, QuestionID: questionID})
}

// PendingSteers returns the steers that the work has yet to take.
func (r *Record) PendingSteers() []api.Steer {
	return slices.DeleteFunc(slices.Clone(r.Steers), func(s api.Steer) bool { return s.Status != api.SteerPending })
}

// TookSteers marks steers as delivered.
func (r *Record) TookSteers(ids []int) {
	for _, id := range ids {
		r.Steers[id-1].Status = api.SteerDelivered
	}
}

func (r *Record) dropSteers() {
	for _, steer := range r.PendingSteers() {
		r.Steers[steer.ID-1].Status = api.SteerDropped
	}
}
