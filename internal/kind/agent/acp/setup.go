package acp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/tidwall/gjson"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent/acp/link"
	"github.com/longrein/longrein/internal/text/when"
)

// setUp takes the agent from its start to a session that is ready for a prompt.
func (s *session) setUp(ctx context.Context) error {
	abilities, err := s.greet(ctx)
	if err != nil {
		return err
	}
	step, cancel := context.WithTimeoutCause(ctx, s.patience.setUp, kind.Fail(api.FailStart, fmt.Sprintf(
		"%s did not get ready within %s. Check that it starts in a terminal, and that its MCP servers do", s.profile.Title, when.Short(s.patience.setUp))))
	defer cancel()
	opened, err := s.open(step, abilities)
	if err != nil {
		return err
	}
	// All of this is done for a thread that goes on too, since each agent forgets some of it.
	if err := s.setMode(step, opened); err != nil {
		return err
	}
	if err := s.setModel(step, opened); err != nil {
		return err
	}
	if err := s.setEffort(step); err != nil {
		return err
	}
	return s.turn.Ready(ctx)
}

func (s *session) call(ctx context.Context, method string, params link.Object) (gjson.Result, error) {
	var result json.RawMessage
	err := s.link.Call(ctx, method, params, &result)
	return gjson.ParseBytes(result), err
}

// greet returns what the agent says that it can do.
func (s *session) greet(ctx context.Context) (gjson.Result, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, s.patience.greeting, link.Fault("did not answer ACP's greeting within "+when.Short(s.patience.greeting)))
	defer cancel()
	greeting, err := s.call(ctx, sdk.AgentMethodInitialize, link.Object{
		"protocolVersion": sdk.ProtocolVersionNumber,
		"clientInfo":      link.Object{"name": "longrein", "version": version.String()},
		// Claude asks questions only of a client that has forms, and keeps warnings out of its messages only for one that has notices.
		"clientCapabilities": link.Object{"elicitation": link.Object{"form": link.Object{}}, "session": link.Object{"notices": link.Object{}}},
	})
	if refusal, ok := errors.AsType[*sdk.RequestError](err); ok {
		return greeting, link.Fault("refused ACP's greeting (" + s.quote(refusal.Message) + ")")
	}
	if err == nil && greeting.Get("protocolVersion").Int() != sdk.ProtocolVersionNumber {
		return greeting, link.Fault(fmt.Sprintf("does not speak version %d of ACP", sdk.ProtocolVersionNumber))
	}
	s.greeted = err == nil
	s.canSteer = greeting.Get("_meta.steering.supported").Bool()
	return greeting.Get("agentCapabilities"), err
}

// open starts a session, or goes on with the thread's. It returns the session's modes and options.
func (s *session) open(ctx context.Context, abilities gjson.Result) (gjson.Result, error) {
	params := link.Object{"cwd": s.turn.Dir, "mcpServers": []any{}}
	if s.meta != nil {
		params["_meta"] = s.meta
	}
	method := reopening(abilities)
	s.turn.SetForgets(method == "")
	s.id = s.turn.Session()
	if s.id == "" {
		opened, err := s.call(ctx, sdk.AgentMethodSessionNew, params)
		s.id = opened.Get("sessionId").Str
		if err == nil && (s.id == "" || len(s.id) > maxIDBytes) {
			err = link.Fault("gave its session no id that can be used")
		}
		return opened, err
	}
	params["sessionId"] = s.id
	if method == "" {
		return gjson.Result{}, s.threadLost("it keeps no sessions")
	}
	opened, err := s.call(ctx, method, params)
	if refusal, ok := errors.AsType[*sdk.RequestError](err); ok && !s.loggedOut(refusal) {
		return opened, s.threadLost(s.said(refusal))
	}
	return opened, err
}

// reopening returns the method with which an agent goes on with a session, or "" if it has none.
func reopening(abilities gjson.Result) string {
	switch {
	case abilities.Get("sessionCapabilities.resume").IsObject():
		return sdk.AgentMethodSessionResume
	case abilities.Get("loadSession").Bool():
		return sdk.AgentMethodSessionLoad
	}
	return ""
}

func (s *session) threadLost(why string) error {
	return s.turn.StartOver(kind.FailForGood(api.FailAgent, fmt.Sprintf("%s cannot go on with this thread: %s. Start a new task, which does not continue it", s.profile.Title, why)))
}
