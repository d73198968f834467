package acp

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent"
	"github.com/longrein/longrein/internal/kind/agent/acp/catalog"
	"github.com/longrein/longrein/internal/task"
)

// maxIDBytes bounds the names that an agent gives to its sessions, models and tool calls.
const maxIDBytes = 512

// speech is where the agent's messages stand.
type speech struct {
	// breaks counts what has come between messages. Some agents give theirs no ids.
	breaks int
	// held is a piece that may be the agent's own account of an error, which the next message decides.
	held, heldID string
	// reason is that piece, if the prompt then failed.
	reason string
}

// updated takes one update of the session. It reports whether that was about a tool that is running.
func (s *session) updated(params json.RawMessage) (ofRunningTool bool) {
	notice := gjson.ParseBytes(params)
	if notice.Get("sessionId").Str != s.id {
		return false
	}
	update := notice.Get("update")
	sort := update.Get("sessionUpdate").Str
	if sort == "usage_update" {
		s.noteUsage(update)
	}
	if !s.busy() { // Claude starts a turn of its own when a background command ends.
		return false
	}
	switch sort {
	case "usage_update": // One with a cost sums up what went before.
		s.prompt.begun = s.prompt.begun || !update.Get("cost").Exists()
	case "agent_message_chunk":
		s.say(update)
	case "agent_thought_chunk":
		s.think(s.modelsText(update))
	case "tool_call", "tool_call_update":
		return s.toolUpdated(update)
	case "plan":
		s.plan(update.Get("entries").Array())
	case "notice":
		if update.Get("severity").Str != "info" {
			s.turn.Warn(s.profile.Title + " says: " + s.quote(update.Get("title").Str, update.Get("description").Str))
		}
	}
	return false
}

func matches(pattern *regexp.Regexp, text string) bool {
	return pattern != nil && pattern.MatchString(text)
}

func (s *session) modelsText(update gjson.Result) string {
	text := update.Get("content.text").Str
	if s.profile.OwnText == nil {
		return text
	}
	return s.profile.OwnText.ReplaceAllString(text, "")
}

// act notes that the model has said or done something new.
func (s *session) act() {
	s.sayHeld()
	s.hear()
	s.prompt.worked = true
	s.prompt.refused = false
}

func (s *session) say(update gjson.Result) {
	if s.profile.Tokens == catalog.TokensInMessages {
		s.countTokens(update.Get("_meta.usage"))
	}
	text, id := s.modelsText(update), update.Get("messageId").Str
	switch {
	case text == "":
		return
	case matches(s.profile.ErrorID, id):
		s.sayHeld()
		s.speech.held, s.speech.heldID = text, id
		return
	}
	s.sayHeld()
	s.write(id, text)
}

func (s *session) write(id, text string) {
	if strings.TrimSpace(text) != "" {
		s.act()
		s.turn.Doing("writing")
	}
	if id == "" {
		id = strconv.Itoa(s.speech.breaks)
	}
	s.turn.Say(id, text)
}

func (s *session) sayHeld() {
	if text := s.takeHeld(); text != "" {
		s.write(s.speech.heldID, text)
	}
}

func (s *session) takeHeld() string {
	text := s.speech.held
	s.speech.held = ""
	return text
}

func (s *session) endMessage() {
	s.speech.breaks++
	s.turn.EndMessage()
}

func (s *session) think(text string) {
	switch {
	case matches(s.profile.Retrying, text):
		s.prompt.retry = s.quote(text)
		s.turn.Doing("retrying: " + s.prompt.retry)
		s.endMessage() // What follows starts the message again.
	case text != "":
		s.sayHeld()
		s.hear()
		s.turn.Doing("thinking")
		s.turn.Think(text)
	}
}

func (s *session) plan(items []gjson.Result) {
	var lines []string
	for _, item := range items {
		lines = append(lines, agent.PlanLine(item.Get("content").Str, item.Get("status").Str == "completed"))
	}
	if lines != nil {
		s.hear()
		s.endMessage()
		s.turn.Record(api.Entry{Type: api.EntryPlan, Text: strings.Join(lines, "\n")})
	}
}

func (s *session) noteModel(model string) {
	model = task.Line(model, maxIDBytes)
	if model != "" && model != s.turn.Model() {
		s.turn.SetModel(model)
	}
}

func (s *session) noteUsage(update gjson.Result) {
	s.noteModel(update.Get("_meta._claude/model").Str)
	cost := update.Get("cost")
	if cost.Get("amount").Type == gjson.Number && cost.Get("currency").Str == "USD" {
		s.turn.SetThreadCost(cost.Get("amount").Num)
	}
}

// countTokens takes ACP's usage, in which the input may or may not include what was cached.
func (s *session) countTokens(usage gjson.Result) {
	count := func(name string) int64 { return usage.Get(name + "Tokens").Int() }
	used := api.Tokens{Input: count("input"), CachedInput: count("cachedRead"), Output: count("output"), Reasoning: count("thought")}
	cached := count("cachedRead") + count("cachedWrite")
	if count("total") >= used.Input+used.Output+cached {
		used.Input += cached
	}
	if s.profile.ThoughtsApart {
		used.Output += used.Reasoning
	}
	if used.Input+used.Output > 0 {
		s.turn.AddTokens(used)
	}
}
