// Package delegate lets a person or a model name any agent in one way, though Codex has a kind of its own, or several for a race.
package delegate

import (
	"context"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/text/words"
)

// Continues reports whether an input names a thread to go on with.
func Continues(in api.CodexInput) bool { return in.Continue != "" || in.ThreadID != "" }

// ThreadsAgent returns the agent of the thread that an input names. It is "" if there is
// no such thread, which the submission then says in its own words.
func ThreadsAgent(ctx context.Context, c *client.Client, in api.CodexInput) (string, error) {
	if in.Continue != "" {
		t, err := c.Get(ctx, strings.TrimSpace(in.Continue))
		return words.Agent(t), err
	}
	if strings.TrimSpace(in.ThreadID) == "" {
		return "", nil
	}
	turns, err := c.List(ctx, api.ListRequest{ThreadID: in.ThreadID, Limit: 1})
	if err != nil || len(turns.Tasks) == 0 {
		return "", err
	}
	return words.Agent(turns.Tasks[0]), nil
}

// agentsTask returns the kind and the input of a task for an agent. With no name, that is the agent of its thread, or else Codex.
func agentsTask(ctx context.Context, c *client.Client, agent string, in api.CodexInput) (kind string, input any, err error) {
	agent = strings.TrimSpace(agent)
	if agent == "" {
		agent, err = ThreadsAgent(ctx, c, in)
	}
	if agent == "" || strings.EqualFold(agent, api.KindCodex) {
		return api.KindCodex, in, err
	}
	return api.KindAgent, api.AgentInput{Agent: agent, CodexInput: in}, err
}
