package codex

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

// The ids under which our messages come back as items, once the thread has them.
const (
	promptID    = "longrein-prompt"
	steerPrefix = "longrein-steer-"
)

// turn is what a session has seen of its turn.
type turn struct {
	id     string
	asked  bool // the request to start it has been sent
	active bool // the thread has its first message, so it can be steered and resumed
	worked bool // the model has answered something
	ended  *appserver.Turn

	joined    []int // the steers within the first message
	lastSteer int   // the last steer that has been sent

	messageID string // the message that is being streamed
	message   strings.Builder

	commands map[string]string          // the thread of each open command, by item
	usage    map[string]appserver.Usage // the last total of each thread
	limits   map[string]appserver.Limit // by id
	resetsAt int64                      // when the last limit heard of ends, if it is used up

	failingSince time.Time
	unreachable  error
}

func newTurn() turn {
	return turn{commands: map[string]string{}, usage: map[string]appserver.Usage{}, limits: map[string]appserver.Limit{}}
}

// notified handles a notification. Sub-agents send theirs down the same pipe:
// their commands, patches and tokens count, but their messages and turns do not.
func (s *session) notified(method string, params json.RawMessage) {
	var n appserver.Notification
	// A field of another type than ours is skipped, and the rest is still read.
	_ = json.Unmarshal(params, &n)
	if !s.turn.asked {
		return
	}
	own := n.ThreadID == s.thread
	switch method {
	case "item/started":
		s.itemStarted(&n, own)
	case "item/completed":
		s.itemCompleted(&n, own)
	case "item/agentMessage/delta":
		if own {
			s.stream(n.ItemID, n.Delta)
		}
	case "turn/diff/updated":
		if own {
			s.patchDiff = n.Diff
		}
	case "thread/tokenUsage/updated":
		s.countTokens(&n)
	case "account/rateLimits/updated":
		s.noteLimit(n.RateLimits)
	case "model/rerouted":
		if own && n.ToModel != "" {
			s.result.Model = n.ToModel
			s.keep()
		}
	case "error":
		if own && n.WillRetry && n.Error != nil {
			s.retrying(n.Error)
		}
	case "turn/completed":
		if own && s.turn.ended == nil {
			s.turn.ended = &n.Turn
			if n.Turn.Status == "completed" && s.heard() {
				s.state.Phase, s.result.ThreadID = answered, s.thread
				s.keep()
			}
		}
	}
}

func (s *session) itemStarted(n *appserver.Notification, own bool) {
	item := &n.Item
	if item.Type == "commandExecution" {
		s.turn.commands[item.ID] = n.ThreadID
	}
	activity := activityOf(item)
	if activity == "" {
		return
	}
	s.turn.worked, s.turn.failingSince = true, time.Time{}
	if !own {
		activity = "a sub-agent is " + activity
	}
	s.a.Doing(redact.Env(activity, s.env))
}

func activityOf(item *appserver.Item) string {
	switch item.Type {
	case "commandExecution":
		return "running " + withoutShell(item.Command)
	case "fileChange":
		if len(item.Changes) == 0 {
			return "editing files"
		}
		return "editing " + item.Changes[0].Path
	case "mcpToolCall":
		return "calling " + item.Server + "." + item.Tool
	case "webSearch":
		return "searching the web for " + item.Query
	}
	return map[string]string{
		"agentMessage": "writing", "reasoning": "thinking", "plan": "planning", "contextCompaction": "compacting its context",
		"collabAgentToolCall": "working with a sub-agent", "subAgentActivity": "working with a sub-agent",
	}[item.Type]
}

// withoutShell takes off the `/bin/bash -lc '…'` that Codex puts around a command.
func withoutShell(command string) string {
	words := strings.SplitN(command, " ", 3)
	if len(words) < 3 || !strings.HasSuffix(words[0], "sh") || words[1] != "-c" && words[1] != "-lc" {
		return command
	}
	if script := words[2]; len(script) > 1 && strings.ContainsAny(script[:1], `'"`) && strings.HasSuffix(script, script[:1]) {
		return script[1 : len(script)-1]
	}
	return words[2]
}

func (s *session) itemCompleted(n *appserver.Notification, own bool) {
	switch item := &n.Item; {
	case item.Type == "commandExecution":
		delete(s.turn.commands, item.ID)
		s.a.Doing("waiting for the model")
	case item.Type == "fileChange" && item.Status == "completed":
		for _, change := range item.Changes {
			s.notePatch(change.Path)
			s.notePatch(change.Kind.MovePath)
		}
	case !own:
	case item.Type == "agentMessage":
		// Whatever did not come as deltas, which may be all of it.
		streamed := ""
		if item.ID == s.turn.messageID {
			streamed = s.turn.message.String()
		}
		if rest, ok := strings.CutPrefix(item.Text, streamed); ok {
			s.stream(item.ID, rest)
		}
		s.endMessage()
	case item.Type == "userMessage":
		s.messageTaken(item.ClientID)
	case item.Type == "enteredReviewMode":
		s.a.Doing("reviewing")
	case item.Type == "exitedReviewMode":
		s.messageTaken(promptID)
	}
}

// messageTaken notes that the thread durably has one of our messages.
func (s *session) messageTaken(clientID string) {
	if number, ok := strings.CutPrefix(clientID, steerPrefix); ok {
		if id, err := strconv.Atoi(number); err == nil && id > 0 && id <= s.turn.lastSteer {
			s.a.Steering().Took(id)
		}
		return
	}
	if s.turn.active || s.in.Review != nil && clientID != promptID {
		return
	}
	s.turn.active, s.state.Phase, s.result.ThreadID = true, underWay, s.thread
	s.keep()
	for _, id := range s.turn.joined {
		s.a.Steering().Took(id)
	}
}

// heard reports whether there is any sign that the turn got its first message.
func (s *session) heard() bool { return s.turn.active || s.turn.worked }

// checkTaken fails a turn that Codex completed without taking its first message, as
// when a hook blocks that. Its steers would stay pending, and each new turn end the same way.
func (s *session) checkTaken() error {
	const next = ". Check whether one of its hooks blocks prompts, then retry the task"
	switch {
	case !s.heard():
		return kind.Fail(api.FailCodex, "Codex ended its turn without taking the message or doing any work"+next)
	case !s.turn.active && len(s.turn.joined) > 0:
		return kind.Fail(api.FailCodex, fmt.Sprintf("Codex ended its turn without acknowledging steer %d, which stays pending", s.turn.joined[0])+next)
	}
	return nil
}

// sendSteers sends each new steer once. One that the turn does not take stays
// pending, and starts the next turn.
func (s *session) sendSteers() {
	if !s.turn.active || s.turn.ended != nil {
		return
	}
	pending, _ := s.a.Steering().Pending()
	for _, steer := range pending {
		if steer.ID > s.turn.lastSteer {
			s.turn.lastSteer = steer.ID
			s.server.Send("turn/steer", appserver.Object{
				"threadId": s.thread, "expectedTurnId": s.turn.id,
				"input": appserver.Text(steer.Prompt), "clientUserMessageId": steerPrefix + strconv.Itoa(steer.ID),
			}, nil)
		}
	}
}

// stream writes a message out as it comes. Codex itself forgets one that is cut
// off by an interrupt or a steer.
func (s *session) stream(itemID, text string) {
	if text == "" {
		return
	}
	if itemID != s.turn.messageID {
		s.endMessage()
		s.turn.messageID = itemID
		if s.spoken {
			s.say("\n")
		}
	}
	s.turn.message.WriteString(text)
	s.say(text)
}

func (s *session) endMessage() {
	if text := s.turn.message.String(); text != "" && !strings.HasSuffix(text, "\n") {
		s.say("\n")
	}
	s.turn.messageID = ""
	s.turn.message.Reset()
}

func (s *session) say(text string) {
	_, _ = io.WriteString(s.a, text) // An attempt's writes never fail.
	s.spoken = true
}

// countTokens adds what a response used. A thread's total also covers its earlier
// tasks, and the same figures can be sent twice.
func (s *session) countTokens(n *appserver.Notification) {
	stale := n.ThreadID == s.thread && !s.turn.worked
	repeat := s.turn.usage[n.ThreadID] == n.TokenUsage.Total
	s.turn.usage[n.ThreadID] = n.TokenUsage.Total
	if stale || repeat || !credible(n.TokenUsage.Last) {
		return
	}
	sum, last := *cmp.Or(s.result.Tokens, new(api.Tokens)), n.TokenUsage.Last
	sum.Input += last.InputTokens
	sum.CachedInput += last.CachedInputTokens
	sum.Output += last.OutputTokens
	sum.Reasoning += last.ReasoningOutputTokens
	sum.Total = sum.Input + sum.Output
	s.result.Tokens = &sum
	s.keep()
}

// credible keeps out of a receipt what no response can have used, and so keeps the sums from overflowing.
func credible(u appserver.Usage) bool {
	counts := []int64{u.InputTokens, u.CachedInputTokens, u.OutputTokens, u.ReasoningOutputTokens}
	return slices.Min(counts) >= 0 && slices.Max(counts) <= math.MaxInt32
}

// noteLimit keeps limits apart, since another model's may be used up for a week.
// Just before a turn fails at a limit, Codex names that one.
func (s *session) noteLimit(limit appserver.Limit) {
	known := s.turn.limits[limit.LimitID]
	limit.Primary, limit.Secondary = cmp.Or(limit.Primary, known.Primary), cmp.Or(limit.Secondary, known.Secondary)
	s.turn.limits[limit.LimitID], s.turn.resetsAt = limit, 0
	for _, window := range []*appserver.Window{limit.Primary, limit.Secondary} {
		// A reset beyond any time that a task may have is as good as unknown.
		if window != nil && window.UsedPercent >= 100 && window.ResetsAt < time.Now().Add(task.Horizon).Unix() {
			s.turn.resetsAt = max(s.turn.resetsAt, window.ResetsAt)
		}
	}
}
