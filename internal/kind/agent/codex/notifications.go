package codex

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
)

// The ids under which our messages come back as items, once the thread has them.
const (
	promptID    = "longrein-prompt"
	steerPrefix = "longrein-steer-"
)

// seen is what a session has seen of its turn.
type seen struct {
	id     string
	asked  bool // the request to start it has been sent
	active bool // the thread has its first message, so it can be steered and resumed
	worked bool // the model has answered something
	ended  *appserver.Turn

	firstSteers []int // the steers within the first message

	commands map[string]string          // the thread of each open command, by item
	edits    map[string]api.Entry       // each open edit, by item
	begun    map[string]bool            // every step so far
	noEntry  map[string]bool            // the steps whose item gets no entry: they were not allowed, or have one already
	withdraw map[string]func()          // the question of each open request, by its id
	usage    map[string]appserver.Usage // the last total of each thread
	limits   map[string]appserver.Limit // by id
	resetsAt int64                      // when the last limit heard of ends, if it is used up

	failingSince time.Time
	unreachable  error
}

// notified handles a notification. Sub-agents send theirs down the same pipe:
// their commands, patches and tokens count, but their messages and turns do not.
func (s *session) notified(method string, params json.RawMessage) {
	var n appserver.Notification
	// A field of another type than ours is skipped, and the rest is still read.
	_ = json.Unmarshal(params, &n)
	if !s.seen.asked {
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
			s.turn.Say(n.ItemID, n.Delta)
		}
	case "turn/diff/updated":
		if own {
			s.turn.SetDiff(n.Diff)
		}
	case "turn/plan/updated":
		if own {
			s.recordPlan(&n)
		}
	case "serverRequest/resolved":
		s.requestResolved(n.RequestID)
	case "thread/tokenUsage/updated":
		s.countTokens(&n)
	case "account/rateLimits/updated":
		s.noteLimit(n.RateLimits)
	case "model/rerouted":
		if own && n.ToModel != "" {
			s.turn.SetModel(n.ToModel)
		}
	case "error":
		if own && n.WillRetry && n.Error != nil {
			s.retrying(n.Error)
		}
	case "turn/completed":
		if own && s.seen.ended == nil {
			s.seen.ended = &n.Turn
			if n.Turn.Status == "completed" && s.gotMessage() {
				s.turn.Completed(s.thread)
			}
		}
	}
}

func (s *session) itemStarted(n *appserver.Notification, own bool) {
	item := &n.Item
	if item.Type == "commandExecution" {
		s.seen.commands[item.ID] = n.ThreadID
	}
	s.beginStep(item)
	activity := activityOf(item)
	if activity == "" {
		return
	}
	s.seen.worked = true
	s.seen.failingSince = time.Time{}
	if !own {
		activity = "a sub-agent is " + activity
	}
	s.turn.Doing(activity)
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

func (s *session) itemCompleted(n *appserver.Notification, own bool) {
	item := &n.Item
	s.endStep(item)
	switch {
	case item.Type == "commandExecution":
		delete(s.seen.commands, item.ID)
		s.turn.Doing("waiting for the model")
	case item.Type == "fileChange" && item.Status == "completed":
		for _, change := range item.Changes {
			s.turn.Patched(change.Path)
			s.turn.Patched(change.Kind.MovePath)
		}
	case !own:
	case item.Type == "agentMessage":
		s.turn.SayAll(item.ID, item.Text)
		s.askInMessage(item)
	case item.Type == "reasoning":
		s.turn.Record(api.Entry{Type: api.EntryThought, Text: strings.Join(item.Summary, "\n\n")})
	case item.Type == "plan":
		s.turn.Record(api.Entry{Type: api.EntryPlan, Text: item.Text})
	case item.Type == "userMessage":
		s.messageTaken(item.ClientID)
	case item.Type == "enteredReviewMode":
		s.turn.Doing("reviewing")
	case item.Type == "exitedReviewMode":
		s.messageTaken(promptID)
	}
}

// messageTaken notes that the thread durably has one of our messages.
func (s *session) messageTaken(clientID string) {
	if number, isSteer := strings.CutPrefix(clientID, steerPrefix); isSteer {
		id, _ := strconv.Atoi(number) // Text that is no number gives 0, which is no steer's id.
		s.turn.SteerTaken(id)
		return
	}
	if s.seen.active || s.turn.Input.Review != nil && clientID != promptID {
		return
	}
	s.seen.active = true
	s.turn.Started(s.thread)
}

// gotMessage reports whether there is any sign that the turn got its first message.
func (s *session) gotMessage() bool { return s.seen.active || s.seen.worked }

// checkTaken fails a turn that Codex completed without taking its first message, as
// when a hook blocks that. Its steers would stay pending, and each new turn end the same way.
func (s *session) checkTaken() error {
	const next = ". Check whether one of its hooks blocks prompts, then retry the task"
	switch {
	case !s.gotMessage():
		return kind.Fail(api.FailCodex, "Codex ended its turn without taking the message or doing any work"+next)
	case !s.seen.active && len(s.seen.firstSteers) > 0:
		return kind.Fail(api.FailCodex, fmt.Sprintf("Codex ended its turn without acknowledging steer %d, which stays pending", s.seen.firstSteers[0])+next)
	}
	return nil
}

// sendSteers sends the new steers, once the turn can take them.
func (s *session) sendSteers() {
	if !s.seen.active || s.seen.ended != nil {
		return
	}
	for _, steer := range s.turn.NewSteers() {
		s.server.Send("turn/steer", appserver.Object{
			"threadId": s.thread, "expectedTurnId": s.seen.id,
			"input": appserver.Text(steer.Prompt), "clientUserMessageId": steerPrefix + strconv.Itoa(steer.ID),
		}, nil)
	}
}

// countTokens adds what a response used. A thread's total also covers its earlier
// tasks, and the same figures can be sent twice.
func (s *session) countTokens(n *appserver.Notification) {
	stale := n.ThreadID == s.thread && !s.seen.worked
	repeat := s.seen.usage[n.ThreadID] == n.TokenUsage.Total
	s.seen.usage[n.ThreadID] = n.TokenUsage.Total
	if stale || repeat {
		return
	}
	last := n.TokenUsage.Last
	s.turn.AddTokens(api.Tokens{Input: last.InputTokens, CachedInput: last.CachedInputTokens, Output: last.OutputTokens, Reasoning: last.ReasoningOutputTokens})
}

// noteLimit keeps limits apart, since another model's may be used up for a week.
// Just before a turn fails at a limit, Codex names that one.
func (s *session) noteLimit(limit appserver.Limit) {
	known := s.seen.limits[limit.LimitID]
	limit.Primary = cmp.Or(limit.Primary, known.Primary)
	limit.Secondary = cmp.Or(limit.Secondary, known.Secondary)
	s.seen.limits[limit.LimitID] = limit
	s.seen.resetsAt = 0
	for _, window := range []*appserver.Window{limit.Primary, limit.Secondary} {
		if window != nil && window.UsedPercent >= 100 && agent.IsKnownReset(window.ResetsAt) {
			s.seen.resetsAt = max(s.seen.resetsAt, window.ResetsAt)
		}
	}
}
