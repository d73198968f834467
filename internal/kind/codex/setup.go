package codex

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

const (
	instructions = "You are working in the background, and nobody can answer a question or approve anything. " +
		"Make reasonable assumptions, and state them. End with a short report of what you did, what you checked and what is left."
	worktreeInstructions = "You are in a git worktree of your own. Do not commit or switch branches: your changes are committed when you finish."
	continuePrompt       = "Your last turn was cut off before it finished, and any commands that it had running were ended. " +
		"Check what state the work is in, and carry on with the same task from there."
)

// setUp takes the server from its handshake to a turn that is under way.
func (s *session) setUp(ctx context.Context) error {
	var user appserver.Settings
	if err := inTime(ctx, &user, s.open); err != nil {
		return err
	}
	if err := s.awaitBase(ctx); err != nil {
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
	if _, err := s.server.Open(ctx); err != nil {
		return err
	}
	s.opened = true
	if err := s.server.Call(ctx, "config/read", appserver.Object{"cwd": s.state.workDir()}, user); err != nil {
		return err
	}
	return s.openThread(ctx, user)
}

func (s *session) startTurn(ctx context.Context, user *appserver.Settings) error {
	if s.in.Review != nil {
		return s.start(ctx, "review/start", appserver.Object{"threadId": s.thread, "target": reviewTarget(s.in.Review)})
	}
	// The setting may have been lowered since the task was accepted.
	ceiling, err := config.CodexSandbox.Get(s.k.settings)
	if err != nil {
		return kind.Fail(api.FailStart, err.Error())
	}
	params := appserver.Object{"threadId": s.thread, "input": appserver.Text(s.firstMessage()), "clientUserMessageId": promptID}
	s.sandbox = lesser(s.in.Sandbox, ceiling)
	if s.sandbox != api.SandboxFullAccess && taskProfiles(user) != nil {
		params["permissions"] = profileName(s.sandbox)
	} else {
		params["sandboxPolicy"] = sandboxPolicy(s.sandbox, user)
	}
	if s.in.Effort != "" {
		params["effort"] = s.in.Effort
	}
	return s.start(ctx, "turn/start", params)
}

// openThread starts or resumes the thread, always read-only: given a writable
// sandbox here, Codex marks the project as trusted in the user's config.toml.
// The turn sets the real sandbox, which writes nothing. (Passing the project as
// untrusted also avoids the write, but Codex then ignores its AGENTS.md.)
func (s *session) openThread(ctx context.Context, user *appserver.Settings) error {
	overrides := appserver.Object{"mcp_servers": sealServers(user, s.task.ID)}
	if s.in.Review != nil { // A review has no parameters of its own for these.
		for key, value := range map[string]string{"review_model": s.in.Model, "model_reasoning_effort": s.in.Effort} {
			if value != "" {
				overrides[key] = value
			}
		}
	}
	told := []string{user.Config.DeveloperInstructions, instructions}
	if s.state.Worktree != nil || s.state.Joined != nil {
		told = append(told, worktreeInstructions)
	}
	params := appserver.Object{
		"cwd": s.state.workDir(), "approvalPolicy": "never", "config": overrides,
		"developerInstructions": strings.TrimSpace(strings.Join(told, "\n\n")),
	}
	if profiles := taskProfiles(user); profiles != nil {
		overrides["permissions"], params["permissions"] = profiles, profileName(api.SandboxReadOnly)
	} else {
		params["sandbox"] = api.SandboxReadOnly
	}
	if s.in.Model != "" {
		params["model"] = s.in.Model
	}
	if s.in.Fast {
		params["serviceTier"] = "priority"
	}
	method := "thread/start"
	if s.result.ThreadID != "" {
		method, params["threadId"], params["excludeTurns"] = "thread/resume", s.result.ThreadID, true
	}
	var reply appserver.Thread
	if err := s.server.Call(ctx, method, params, &reply); err != nil {
		return err
	}
	s.thread, s.result.Model = reply.Thread.ID, reply.Model
	s.keep()
	return nil
}

// sealServers switches longrein's own MCP server off, so that a task cannot start
// tasks that outlive it. Any other server gets the seal, in its environment or as a
// header, in case it is longrein behind a wrapper, or a team's server.
func sealServers(user *appserver.Settings, taskID string) appserver.Object {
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

// firstMessage is what the turn starts with: the prompt if the thread does not
// have it yet, and the steers that have come meanwhile, as far as they fit.
func (s *session) firstMessage() string {
	message := map[phase]string{unsent: s.brief + s.in.Prompt, underWay: continuePrompt}[s.state.Phase]
	pending, _ := s.a.Steering().Pending()
	for _, steer := range pending {
		joined := steer.Prompt
		if message != "" {
			joined = message + "\n\n" + steer.Prompt
		}
		if len(joined) > task.MaxPromptBytes {
			break
		}
		message = joined
		s.turn.joined, s.turn.lastSteer = append(s.turn.joined, steer.ID), steer.ID
	}
	return cmp.Or(message, continuePrompt)
}

func (s *session) start(ctx context.Context, method string, params appserver.Object) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	s.turn.asked = true
	s.a.Doing("waiting for the model")
	var reply struct{ Turn appserver.Turn }
	err := s.server.Call(ctx, method, params, &reply)
	s.turn.id = reply.Turn.ID
	return err
}
