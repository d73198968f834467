package client

import (
	"context"
	"net/http"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

// AddTarget has the workspace's notices go to one more place.
func (c *Client) AddTarget(ctx context.Context, req api.TargetRequest) (api.TargetReply, error) {
	return call[api.TargetReply](ctx, c, http.MethodPost, "/api/notify", req)
}

// Targets lists those places.
func (c *Client) Targets(ctx context.Context) ([]api.Target, error) {
	reply, err := call[wire.TargetsReply](ctx, c, http.MethodGet, "/api/notify", nil)
	return reply.Targets, err
}

// TestTarget sends a notice now. If it did not arrive, the reply's target has the error.
func (c *Client) TestTarget(ctx context.Context, id string) (api.TargetReply, error) {
	return call[api.TargetReply](ctx, c, http.MethodPost, "/api/notify/"+segment(id)+"/test", nil)
}

// RemoveTarget deletes a target, with the notices that wait for it.
func (c *Client) RemoveTarget(ctx context.Context, id string) (api.TargetReply, error) {
	return call[api.TargetReply](ctx, c, http.MethodPost, "/api/notify/"+segment(id)+"/remove", nil)
}
