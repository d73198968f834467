package acp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent/acp/catalog"
	"github.com/longrein/longrein/internal/kind/agent/acp/link"
	"github.com/longrein/longrein/internal/text/when"
)

const (
	// Some agents end their turn as soon as they are refused something. They are told to go on, maxReminders times at most.
	reminder = "Your last request was refused, or your question got no answer. Do not repeat it. " +
		"Do what you can of the task without it, and say in your report what is left undone."
	maxReminders = 3
)

// prompt is one request for the agent to work, and what has come of it.
type prompt struct {
	// heardAt is when the agent last showed that it was working, or else when the prompt was sent.
	heardAt time.Time
	begun   bool   // the model has begun to answer, perhaps with thoughts that nobody is shown
	heard   bool   // some of its answer has come
	retry   string // what the agent last said of a failed request, if it has not worked since
	worked  bool   // the model has said or done something
	refused bool   // the agent was refused something, and has done nothing since

	cancelled bool
	ended     bool
	reason    sdk.StopReason
	err       error
}

func (s *session) busy() bool { return s.prompt != nil && !s.prompt.ended }

// converse returns when the turn has ended, or cannot go on.
func (s *session) converse(ctx context.Context) error {
	first, _ := s.turn.FirstMessage()
	message := []string{s.turn.Instructions() + "\n\n", first}
	for reminders := 0; ; {
		if err := s.work(ctx, message); err != nil {
			return err
		}
		p := s.prompt
		cutShort := p.cancelled || p.refused && (p.reason == sdk.StopReasonEndTurn || p.reason == sdk.StopReasonCancelled)
		if err := s.judge(p); err != nil && !cutShort {
			return err
		}
		if !p.cancelled {
			s.confirm()
			s.steers.settle(s.turn)
		}
		message = s.steers.nextMessage(s.turn, p.cancelled)
		switch {
		case message != nil:
		case !cutShort:
			s.turn.Completed(s.id)
			return nil
		case reminders == maxReminders:
			return kind.FailForGood(api.FailAgent, fmt.Sprintf("%s stopped each time that it was refused something, %d times in all, and did not finish. "+
				"Its transcript says what was denied; continue the task with another way to do it", s.profile.Title, reminders+1))
		default:
			reminders++
			message = []string{reminder}
		}
	}
}

func blocks(texts ...string) (content []sdk.ContentBlock) {
	for _, text := range texts {
		content = append(content, sdk.TextBlock(text))
	}
	return content
}

// work sends a prompt, and returns when the agent has replied to it.
func (s *session) work(ctx context.Context, message []string) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	p := &prompt{heardAt: time.Now()}
	s.prompt = p
	s.turn.Doing("waiting for the model")
	s.link.Send(sdk.AgentMethodSessionPrompt, link.Object{"sessionId": s.id, "prompt": blocks(message...)}, func(result json.RawMessage, err error) {
		reply := gjson.ParseBytes(result)
		p.ended, p.reason, p.err = true, sdk.StopReason(reply.Get("stopReason").Str), err
		if s.profile.Tokens == catalog.TokensInReply {
			s.countTokens(reply.Get("usage"))
		}
	})
	for !p.ended {
		if err := s.watchSilence(); err != nil {
			return err
		}
		if err := s.listen(ctx); err != nil && !p.ended {
			return err
		}
	}
	if p.err == nil {
		s.sayHeld()
	}
	s.speech.reason = s.quote(s.takeHeld())
	s.dropRequests()
	s.cutOffCalls()
	s.endMessage()
	return nil
}

// listen handles messages, answers and steers until the prompt ends, or it is time to look at the clock.
func (s *session) listen(ctx context.Context) error {
	spell, cancel := context.WithTimeout(ctx, s.patience.quiet/4)
	defer cancel()
	for s.busy() {
		changed := s.turn.Changed() // This comes first, so that no change is missed.
		s.turn.PassAnswers(ctx)
		s.steer()
		err := s.link.Next(spell, changed)
		if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// watchSilence keeps an agent that retries in silence from being shown as working.
func (s *session) watchSilence() error {
	p := s.prompt
	if len(s.calls.open) > 0 || len(s.requests) > 0 {
		p.heardAt = time.Now()
	}
	silence := time.Since(p.heardAt)
	switch {
	case !p.heard && !p.begun && silence >= s.patience.unheard:
		return kind.Fail(api.FailUnreachable, fmt.Sprintf("%s got nothing from its model for %s%s. Check the network, its login and its usage limit, then retry the task",
			s.profile.Title, when.Short(s.patience.unheard), saying(p.retry)))
	case silence >= s.patience.quiet && p.retry == "":
		s.turn.Doing(fmt.Sprintf("nothing heard from %s for %s; it may be retrying", s.profile.Title, when.Short(silence.Round(time.Second))))
	}
	return nil
}

// hear notes that the model has answered the latest prompt.
func (s *session) hear() {
	p := s.prompt
	p.heard, p.heardAt, p.retry = true, time.Now(), ""
	if !p.cancelled {
		s.confirm()
	}
}

// confirm records that the session has all that the model has been sent.
func (s *session) confirm() {
	if !s.started {
		s.started = true
		s.turn.Started(s.id)
	}
	s.steers.confirm(s.turn)
}

// cancel asks the agent to end its prompt. From here on, nothing that it asks is allowed.
func (s *session) cancel() {
	if !s.prompt.cancelled {
		s.prompt.cancelled = true
		s.link.Notify(sdk.AgentMethodSessionCancel, link.Object{"sessionId": s.id})
		s.dropRequests()
	}
}

// judge returns why a prompt that has ended did not finish the work, if it did not.
func (s *session) judge(p *prompt) error {
	const goOn = "Retry the task to continue it"
	name := s.profile.Title
	switch {
	case p.err != nil:
		return p.err
	case p.reason == sdk.StopReasonMaxTokens:
		return kind.Fail(api.FailCutShort, name+" ran out of tokens before it finished. "+goOn+", or start a new one with a smaller piece of the work")
	case p.reason == sdk.StopReasonMaxTurnRequests:
		return kind.Fail(api.FailCutShort, name+" reached its limit of steps, or found itself in a loop, before it finished. "+goOn)
	case p.reason == sdk.StopReasonRefusal:
		return kind.Fail(api.FailRefused, name+"'s model declined to go on. Look at what the task did, and start one with another prompt")
	case p.reason != sdk.StopReasonEndTurn:
		return kind.Fail(api.FailAgent, fmt.Sprintf("%s ended its turn as %q, unasked. %s", name, s.quote(string(p.reason)), goOn))
	case !p.worked:
		return kind.Fail(api.FailEmptyAnswer, name+" ended its turn without saying or doing anything. Retry the task")
	}
	return nil
}
