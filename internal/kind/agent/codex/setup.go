package codex

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/wire"
)

// setUp takes the server from its handshake to a turn that is under way.
func (s *session) setUp(ctx context.Context) error {
	var user appserver.Settings
	if err := inTime(ctx, &user, s.open); err != nil {
		return err
	}
	if err := s.turn.Ready(ctx); err != nil {
		return err
	}
	return inTime(ctx, &user, s.startTurn)
}

// inTime bounds a step of the set-up that waits for Codex.
func inTime(ctx context.Context, user *appserver.Settings, step func(context.Context, *appserver.Settings) error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, setUpTimeout, kind.Fail(api.FailStart,
		`Codex did not get ready within 2 minutes. Check that "codex" starts in a terminal, and that its MCP servers do`))
	defer cancel()
	return step(ctx, user)
}

// open reads the user's settings into user, and opens the thread.
func (s *session) open(ctx context.Context, user *appserver.Settings) error {
	if err := s.greet(ctx, user); err != nil {
		return err
	}
	return s.openThread(ctx, user)
}

func (s *session) greet(ctx context.Context, user *appserver.Settings) error {
	if _, err := s.server.Open(ctx); err != nil {
		return err
	}
	s.opened = true
	return s.server.Call(ctx, "config/read", appserver.Object{"cwd": s.turn.Dir}, user)
}

func (s *session) startTurn(ctx context.Context, user *appserver.Settings) error {
	if s.turn.Input.Review != nil {
		return s.start(ctx, "review/start", appserver.Object{"threadId": s.thread, "target": reviewTarget(s.turn.Input.Review)})
	}
	message, steers := s.turn.FirstMessage()
	s.seen.firstSteers = steers
	params := appserver.Object{"threadId": s.thread, "input": appserver.Text(message), "clientUserMessageId": promptID}
	s.sandbox = s.turn.Sandbox
	if s.sandbox != api.SandboxFullAccess && taskProfiles(user) != nil {
		params["permissions"] = profileName(s.sandbox)
	} else {
		params["sandboxPolicy"] = sandboxPolicy(s.sandbox, user)
	}
	if s.turn.Input.Effort != "" {
		params["effort"] = s.turn.Input.Effort
	}
	return s.start(ctx, "turn/start", params)
}

// openThread starts or resumes the thread, always read-only: given a writable
// sandbox here, Codex marks the project as trusted in the user's config.toml.
// The turn sets the real sandbox, which writes nothing. (Passing the project as
// untrusted also avoids the write, but Codex then ignores its AGENTS.md.)
func (s *session) openThread(ctx context.Context, user *appserver.Settings) error {
	overrides := appserver.Object{
		"mcp_servers":              restrictServers(user, s.turn.TaskID),
		"shell_environment_policy": appserver.CommandEnvironment(user, s.turn.Env),
	}
	if s.turn.Input.Review != nil { // A review has no parameters of its own for these.
		for key, value := range map[string]string{"review_model": s.turn.Input.Model, "model_reasoning_effort": s.turn.Input.Effort} {
			if value != "" {
				overrides[key] = value
			}
		}
	}
	params := appserver.Object{
		"cwd": s.turn.Dir, "approvalPolicy": s.approvalPolicy(), "approvalsReviewer": "user", "config": overrides,
		"developerInstructions": strings.TrimSpace(user.Config.DeveloperInstructions + "\n\n" + s.turn.Instructions()),
	}
	if profiles := taskProfiles(user); profiles != nil {
		overrides["permissions"] = profiles
		params["permissions"] = profileName(api.SandboxReadOnly)
	} else {
		params["sandbox"] = api.SandboxReadOnly
	}
	if s.turn.Input.Model != "" {
		params["model"] = s.turn.Input.Model
	}
	if s.turn.Input.Fast {
		params["serviceTier"] = "priority"
	}
	method := "thread/start"
	if s.turn.Session() != "" {
		method = "thread/resume"
		params["threadId"] = s.turn.Session()
		params["excludeTurns"] = true
	}
	var reply appserver.Thread
	if err := s.server.Call(ctx, method, params, &reply); err != nil {
		return err
	}
	s.thread = reply.Thread.ID
	s.turn.SetModel(reply.Model)
	return nil
}

// approvalPolicy has Codex send each request to leave its sandbox, even where nobody is to be
// asked: one that Codex refused by itself would be missing from the transcript.
func (s *session) approvalPolicy() string {
	if s.turn.Input.Review != nil || s.turn.Sandbox == api.SandboxFullAccess {
		return "never"
	}
	return "on-request"
}

// restrictServers switches longrein's own MCP server off, so that a task cannot start
// tasks that outlive it. Any other server is told that it is inside a task, in its
// environment or by a header, in case it is longrein behind a wrapper, or a team's server.
func restrictServers(user *appserver.Settings, taskID string) appserver.Object {
	servers := appserver.Object{}
	for name, server := range user.Config.MCPServers {
		words := append([]string{name, server.Command}, server.Args...)
		ours := slices.ContainsFunc(words[:2], isLongrein) || slices.ContainsFunc(words, isLongrein) && slices.Contains(server.Args, "mcp")
		switch {
		case ours:
			servers[name] = appserver.Object{"enabled": false}
		case server.Command != "":
			servers[name] = appserver.Object{"env": appserver.Object{wire.EnvInsideTask: taskID}}
		case server.URL != "":
			servers[name] = appserver.Object{"http_headers": appserver.Object{wire.InsideHeader: taskID}}
		}
	}
	return servers
}

func isLongrein(word string) bool {
	return strings.TrimSuffix(strings.ToLower(filepath.Base(word)), ".exe") == "longrein"
}

func (s *session) start(ctx context.Context, method string, params appserver.Object) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	s.seen.asked = true
	s.turn.Doing("waiting for the model")
	var reply struct{ Turn appserver.Turn }
	err := s.server.Call(ctx, method, params, &reply)
	s.seen.id = reply.Turn.ID
	return err
}

func reviewTarget(review *api.Review) appserver.Object {
	return map[string]appserver.Object{
		api.ReviewUncommitted: {"type": "uncommittedChanges"},
		api.ReviewBaseBranch:  {"type": "baseBranch", "branch": review.Value},
		api.ReviewCommit:      {"type": "commit", "sha": review.Value},
		api.ReviewCustom:      {"type": "custom", "instructions": review.Value},
	}[review.Scope]
}
