package client

import (
	"context"
	"net/http"

	"github.com/longrein/longrein/api"
)

// CreateRoutine has a task started at each of a schedule's slots. created is false for a
// dry run, and if the request's idempotency key already had a routine, which is then returned.
func (c *Client) CreateRoutine(ctx context.Context, req api.RoutineRequest) (reply api.RoutineReply, created bool, err error) {
	reply, status, err := callForStatus[api.RoutineReply](ctx, c, http.MethodPost, "/api/routines", req)
	return reply, status == http.StatusCreated, err
}

// Routines returns a page of routines, newest first.
func (c *Client) Routines(ctx context.Context, req api.RoutinesRequest) (api.RoutinesReply, error) {
	return call[api.RoutinesReply](ctx, c, http.MethodGet, "/api/routines"+query("limit", req.Limit, "cursor", req.Cursor), nil)
}

// Routine returns one. Here and below, id is a routine's id, its short id or its name.
func (c *Client) Routine(ctx context.Context, id string) (api.RoutineReply, error) {
	return c.routine(ctx, http.MethodGet, id, "")
}

// PauseRoutine returns once no run will start. One that is under way goes on.
func (c *Client) PauseRoutine(ctx context.Context, id string) (api.RoutineReply, error) {
	return c.routine(ctx, http.MethodPost, id, "/pause")
}

// ResumeRoutine makes a routine active from its next slot on.
func (c *Client) ResumeRoutine(ctx context.Context, id string) (api.RoutineReply, error) {
	return c.routine(ctx, http.MethodPost, id, "/resume")
}

// RunRoutine starts a run now, besides those of the slots.
func (c *Client) RunRoutine(ctx context.Context, id string) (api.RoutineReply, error) {
	return c.routine(ctx, http.MethodPost, id, "/run")
}

// RemoveRoutine deletes a routine, stops its live run, and waits up to 10 s for that to end.
func (c *Client) RemoveRoutine(ctx context.Context, id string) (api.RoutineReply, error) {
	return c.routine(ctx, http.MethodPost, id, "/remove")
}

func (c *Client) routine(ctx context.Context, method, id, action string) (api.RoutineReply, error) {
	return call[api.RoutineReply](ctx, c, method, "/api/routines/"+segment(id)+action, nil)
}
