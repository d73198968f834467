package agent

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

const continuePrompt = "Your last turn was cut off before it finished, and any commands that it had running were ended. " +
	"Check what state the work is in, and carry on with the same task from there."

// steering is which steers a driver has been given, by their ids.
type steering struct {
	inFirstMessage []int
	last           int
}

// checkSteer refuses a review. The task may come without its input, and the state of
// one that has yet to run may not say what it is, so both are read.
func checkSteer(t *task.Record) error {
	in, inErr := kind.Decode[Input](t.Input)
	s, stateErr := kind.Decode[state](t.State)
	if in.Review != nil || s.Review {
		return refuse.With(api.CodeConflict, "task %s is a review, which cannot be steered. Interrupt it and start a custom review, "+
			"or let it end and continue its thread_id.", t.ShortID)
	}
	return errors.Join(inErr, stateErr)
}

// FirstMessage returns what the turn starts with: the prompt if the thread does not have it yet,
// and the steers that have come meanwhile, as far as they fit. steers lists their ids.
// A driver that has to start its agent again calls it again.
func (t *Turn) FirstMessage() (text string, steers []int) {
	otherwise := continuePrompt
	switch t.run.state.Phase {
	case unsent:
		text = t.run.brief + t.Input.Prompt + reviewPrompt(t.Input.Review)
	case underWay:
		text = continuePrompt
	case checkFailed:
		text = t.run.state.Check.Feedback
	case asked:
		otherwise = task.Declined
	case answered:
	}
	if t.run.state.Forgets && t.run.state.Phase != unsent {
		text = t.retold() + text
	}
	t.steering = steering{}
	pending, _ := t.run.attempt.Steering().Pending()
	for _, steer := range pending {
		longer := steer.Prompt
		if text != "" {
			longer = text + "\n\n" + steer.Prompt
		}
		if len(longer) > task.MaxPromptBytes {
			break
		}
		text = longer
		t.steering.inFirstMessage = append(t.steering.inFirstMessage, steer.ID)
		t.steering.last = steer.ID
	}
	return cmp.Or(text, otherwise), t.steering.inFirstMessage
}

// retold gives an agent that keeps no sessions all that this task has told it so far.
func (t *Turn) retold() string {
	told := []string{t.run.brief + t.Input.Prompt + reviewPrompt(t.Input.Review)}
	for _, steer := range t.run.task.Steers {
		if steer.Status == api.SteerDelivered {
			told = append(told, steer.Prompt)
		}
	}
	told = append(told, t.run.steersTaken...)
	return strings.Join(told, "\n\n") + "\n\nYou have worked on this already, so look at what state the files are in.\n\n"
}

// Changed returns a channel that is signalled when there may be [Turn.NewSteers], or something for [Turn.PassAnswers].
func (t *Turn) Changed() <-chan struct{} {
	_, changed := t.run.attempt.Steering().Pending()
	return changed
}

// NewSteers returns each steer once, for the driver to send. One that the agent
// does not take stays pending, and starts the next turn.
func (t *Turn) NewSteers() []api.Steer {
	pending, _ := t.run.attempt.Steering().Pending()
	fresh := slices.DeleteFunc(slices.Clone(pending), func(steer api.Steer) bool { return steer.ID <= t.steering.last })
	if len(fresh) > 0 {
		t.steering.last = fresh[len(fresh)-1].ID
	}
	return fresh
}

// SteerTaken records that the thread durably has a steer. It ignores an id that the driver was never given.
func (t *Turn) SteerTaken(id int) {
	pending, _ := t.run.attempt.Steering().Pending()
	i := slices.IndexFunc(pending, func(steer api.Steer) bool { return steer.ID == id })
	if i < 0 || id > t.steering.last {
		return
	}
	steer := pending[i]
	t.run.attempt.Steering().Took(id)
	t.run.state.Steered = true
	t.run.steersTaken = append(t.run.steersTaken, steer.Prompt)
	entry := api.Entry{Type: api.EntrySteer, Text: steer.Prompt}
	if steer.QuestionID != "" {
		entry.Type = api.EntryAnswer
	}
	t.Record(entry)
	t.heard(steer)
}
