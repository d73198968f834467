package client

import (
	"context"
	"net/http"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

// BranchDiff returns all that the branch of a task's worktree holds against its base, as a git diff.
func (c *Client) BranchDiff(ctx context.Context, id string) (string, error) {
	reply, err := call[wire.DiffReply](ctx, c, http.MethodGet, taskPath(id, "/diff")+query("branch", true), nil)
	return reply.Exact(), err
}

// Changes counts the changed files and lines of a task, or of each entrant of a race.
func (c *Client) Changes(ctx context.Context, id string) ([]api.Changes, error) {
	reply, err := call[api.ChangesReply](ctx, c, http.MethodGet, taskPath(id, "/changes"), nil)
	return reply.Changes, err
}

// Merge merges a task's branch into the checkout that it began from, and removes its worktree. It is safe to repeat.
func (c *Client) Merge(ctx context.Context, id string, req api.MergeRequest) (api.MergeReply, error) {
	return call[api.MergeReply](ctx, c, http.MethodPost, taskPath(id, "/merge"), req)
}

// Discard removes a task's worktree and branch, or all those of a race. It is safe to repeat.
func (c *Client) Discard(ctx context.Context, id string) (api.DiscardReply, error) {
	return call[api.DiscardReply](ctx, c, http.MethodPost, taskPath(id, "/discard"), nil)
}
