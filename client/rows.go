package client

import (
	"context"
	"io"
	"net/http"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

// AddRows sends a page of the rows of a group whose input has [api.RowsInput]. It is safe to repeat.
func (c *Client) AddRows(ctx context.Context, id string, page api.RowsRequest) (api.RowsReply, error) {
	return call[api.RowsReply](ctx, c, http.MethodPost, taskPath(id, "/rows"), page)
}

// PlanRows is [Client.Plan] for such a group, a page at a time.
func (c *Client) PlanRows(ctx context.Context, req api.PlanRowsRequest) (api.Plan, error) {
	reply, err := call[wire.PlanReply](ctx, c, http.MethodPost, "/api/tasks/plan-rows", req)
	return reply.Plan, err
}

// Results streams a group's rows with their answers, as [api.FormatCSV] or [api.FormatJSONL], or for "" in the group's own format.
func (c *Client) Results(ctx context.Context, id, format string) (io.ReadCloser, error) {
	return c.PreviewResults(ctx, id, format, 0)
}

// PreviewResults is [Client.Results] for only so many rows, the failed ones first.
func (c *Client) PreviewResults(ctx context.Context, id, format string, rows int) (io.ReadCloser, error) {
	req, err := c.newRequest(ctx, http.MethodGet, taskPath(id, "/results")+query("format", format, "preview", rows), nil)
	if err != nil {
		return nil, err
	}
	resp, err := c.send(req)
	if err != nil {
		return nil, err
	}
	return resp.Body, nil
}
