package acp

import (
	"encoding/json"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/acp/link"
)

const afterCancel = "You were interrupted so that you could be given the message below, and any command that you were running was cancelled. " +
	"Take the message into account, and carry on with the task.\n\n"

// steers follows each steer on its way to the model. One counts as taken only when the
// model has answered after it. Until then a crash would lose it, so it stays pending.
type steers struct {
	// unsent wait for the next prompt.
	unsent []api.Steer
	// injected are with the agent, which gives them to the model when a tool has ended.
	injected []api.Steer
	// sent go with the model's next request.
	sent []api.Steer
}

// steer passes on the steers that have come. For an agent that takes none while it works, that is a cancel and a new prompt.
func (s *session) steer() {
	// Until the model has answered, a cancel could lose the prompt itself.
	if !s.prompt.heard || s.prompt.cancelled {
		return
	}
	for _, steer := range s.turn.NewSteers() {
		if s.canSteer {
			s.inject(steer)
		} else {
			s.steers.unsent = append(s.steers.unsent, steer)
			s.cancel()
		}
	}
}

func (s *session) inject(steer api.Steer) {
	params := link.Object{
		"sessionId": s.id, "prompt": blocks(steer.Prompt),
		// Otherwise an agent that has just finished would start a turn whose end nobody is told of.
		"_meta": link.Object{"steering": link.Object{"idleBehavior": "promptRequired"}},
	}
	s.link.Send("_session/steering", params, func(result json.RawMessage, _ error) {
		if gjson.GetBytes(result, "outcome").Str == "injected" {
			s.steers.injected = append(s.steers.injected, steer)
		} else {
			s.steers.unsent = append(s.steers.unsent, steer)
		}
	})
}

// nextMessage returns a prompt with the steers that the agent has not had, or nil if there are none.
func (s *steers) nextMessage(turn *agent.Turn, cancelled bool) (message []string) {
	s.unsent = append(s.unsent, turn.NewSteers()...)
	if cancelled {
		message = append(message, afterCancel)
	}
	for i, steer := range s.unsent {
		if i > 0 {
			steer.Prompt = "\n\n" + steer.Prompt
		}
		message = append(message, steer.Prompt)
	}
	s.sent = append(s.sent, s.unsent...)
	s.unsent = nil
	return message
}

// toolsEnded is for when no tool is running any more.
func (s *steers) toolsEnded() {
	s.sent = append(s.sent, s.injected...)
	s.injected = nil
}

// confirm is for when the model has answered.
func (s *steers) confirm(turn *agent.Turn) {
	for _, steer := range s.sent {
		turn.SteerTaken(steer.ID)
	}
	s.sent = nil
}

// settle is for a prompt that has run to its end, and so has answered all that was injected.
func (s *steers) settle(turn *agent.Turn) {
	s.toolsEnded()
	s.confirm(turn)
}
