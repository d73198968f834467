package client

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

// NewRequest returns a request for a task of a kind, with an input such as an
// [api.CommandInput].
func NewRequest(kind string, input any) (api.SubmitRequest, error) {
	encoded, err := json.Marshal(input)
	if err != nil {
		return api.SubmitRequest{}, fmt.Errorf("encode the input: %w", err)
	}
	return api.SubmitRequest{Kind: kind, Input: encoded}, nil
}

// Submit starts a task. created is false if the request's idempotency key
// already had one, which is then returned.
func (c *Client) Submit(ctx context.Context, req api.SubmitRequest) (t api.Task, created bool, err error) {
	reply, status, err := callForStatus[wire.TaskReply](ctx, c, http.MethodPost, "/api/tasks", req)
	return reply.Task, status == http.StatusCreated, err
}

// Plan says what [Client.Submit] would do, and stores nothing.
func (c *Client) Plan(ctx context.Context, req api.SubmitRequest) (api.Plan, error) {
	reply, err := call[wire.PlanReply](ctx, c, http.MethodPost, "/api/tasks/plan", req)
	return reply.Plan, err
}

// PlanHypothetical is [Client.Plan] for a task whose provider need not have a key.
func (c *Client) PlanHypothetical(ctx context.Context, req api.SubmitRequest) (api.Plan, error) {
	reply, err := call[wire.PlanReply](ctx, c, http.MethodPost, "/api/tasks/plan?hypothetical=true", req)
	return reply.Plan, err
}

// Receipt returns a task's signed [api.Receipt]: the latest if attempt is 0.
func (c *Client) Receipt(ctx context.Context, id string, attempt int) (json.RawMessage, error) {
	reply, err := call[wire.ReceiptReply](ctx, c, http.MethodGet, taskPath(id, "/receipt")+query("attempt", attempt), nil)
	return reply.Receipt, err
}

// Stats sums tasks and model calls since a time; the zero time means all of them.
func (c *Client) Stats(ctx context.Context, since time.Time) (api.Stats, error) {
	reply, err := call[wire.StatsReply](ctx, c, http.MethodGet, "/api/stats"+query("since", since.UTC().Format(time.RFC3339Nano)), nil)
	return reply.Stats, err
}

// Kinds names the kinds of task that the server runs, in order.
func (c *Client) Kinds(ctx context.Context) ([]string, error) {
	reply, err := call[wire.KindsReply](ctx, c, http.MethodGet, "/api/kinds", nil)
	return reply.Kinds, err
}

// Get returns a task. Here and below, id is a task's id, its short id or its name.
func (c *Client) Get(ctx context.Context, id string) (api.Task, error) {
	return c.task(ctx, http.MethodGet, taskPath(id, ""), nil)
}

// List returns a page of tasks, newest first.
func (c *Client) List(ctx context.Context, req api.ListRequest) (api.ListReply, error) {
	return call[api.ListReply](ctx, c, http.MethodGet, "/api/tasks"+query(
		"status", req.Status, "kind", req.Kind, "conversation", req.Conversation, "project", req.Project,
		"undelivered", req.Undelivered, "thread_id", req.ThreadID, "parent_id", req.ParentID, "routine_id", req.RoutineID, "top", req.Top,
		"search", req.Search, "soonest", req.Soonest, "needs_you", req.NeedsYou, "stopping", req.Stopping, "order", string(req.Order),
		"without_input", req.WithoutInput, "limit", req.Limit, "cursor", req.Cursor), nil)
}

// Output returns a page of a task's output.
func (c *Client) Output(ctx context.Context, id string, req api.OutputRequest) (api.Output, error) {
	return call[api.Output](ctx, c, http.MethodGet, taskPath(id, "/output")+query("offset", req.Offset, "limit", req.Limit, "wait_s", req.WaitS), nil)
}

// Transcript returns a page of what a task's agent did.
func (c *Client) Transcript(ctx context.Context, id string, req api.TranscriptRequest) (api.Transcript, error) {
	return call[api.Transcript](ctx, c, http.MethodGet, taskPath(id, "/transcript")+query(
		"after", req.After, "limit", req.Limit, "wait_s", req.WaitS, "running_tag", req.RunningTag), nil)
}

// Answer answers a task's question, and returns the task that goes on with the answer.
// If the one that asked has completed, that is a new task on its thread.
func (c *Client) Answer(ctx context.Context, id string, req api.AnswerRequest) (api.Task, error) {
	return c.task(ctx, http.MethodPost, taskPath(id, "/answer"), req)
}

// Diff returns what an agent's task has changed, as a git diff.
func (c *Client) Diff(ctx context.Context, id string) (string, error) {
	reply, err := call[wire.DiffReply](ctx, c, http.MethodGet, taskPath(id, "/diff"), nil)
	return reply.Exact(), err
}

// Deliver takes the results that a conversation has not had yet.
func (c *Client) Deliver(ctx context.Context, req api.DeliveryRequest) (api.DeliveryReply, error) {
	return call[api.DeliveryReply](ctx, c, http.MethodPost, "/api/tasks/deliver", req)
}

// Delivered says whether the results that [Client.Deliver] offered have reached their conversation.
func (c *Client) Delivered(ctx context.Context, req api.DeliveredRequest) error {
	_, err := call[struct{}](ctx, c, http.MethodPost, "/api/tasks/delivered", req)
	return err
}

// Wait returns when the tasks have settled, or with TimedOut set.
func (c *Client) Wait(ctx context.Context, req api.WaitRequest) (api.WaitReply, error) {
	return call[api.WaitReply](ctx, c, http.MethodPost, "/api/tasks/wait", req)
}

// Cancel stops a task for good, and waits up to 10 s for its work to end. It is
// safe to repeat. The work has ended if the reply's task is [api.Task.Settled].
func (c *Client) Cancel(ctx context.Context, id string) (api.StopReply, error) {
	return call[api.StopReply](ctx, c, http.MethodPost, taskPath(id, "/cancel"), nil)
}

// Interrupt is [Client.Cancel] for an agent's task, with outcomes and a status of its own.
func (c *Client) Interrupt(ctx context.Context, id string) (api.StopReply, error) {
	return call[api.StopReply](ctx, c, http.MethodPost, taskPath(id, "/interrupt"), nil)
}

// CancelAll cancels many tasks in one transaction.
func (c *Client) CancelAll(ctx context.Context, req api.CancelAllRequest) (api.CancelAllReply, error) {
	return call[api.CancelAllReply](ctx, c, http.MethodPost, "/api/tasks/cancel", req)
}

// Steer gives a live task's agent more instructions.
func (c *Client) Steer(ctx context.Context, id, prompt string) (api.Task, error) {
	return c.task(ctx, http.MethodPost, taskPath(id, "/steer"), wire.SteerRequest{Prompt: prompt})
}

// Retry queues a failed task for its next attempt.
func (c *Client) Retry(ctx context.Context, id string) (api.Task, error) {
	return c.task(ctx, http.MethodPost, taskPath(id, "/retry"), nil)
}

// RetryWith is [Client.Retry] with changes to the task.
func (c *Client) RetryWith(ctx context.Context, id string, req api.RetryRequest) (api.Task, error) {
	return c.task(ctx, http.MethodPost, taskPath(id, "/retry"), req)
}

// Again starts the same work as a new task, and returns that. A live task is first cancelled.
func (c *Client) Again(ctx context.Context, id string, req api.AgainRequest) (api.Task, error) {
	return c.task(ctx, http.MethodPost, taskPath(id, "/again"), req)
}

// Expedite starts a scheduled task now.
func (c *Client) Expedite(ctx context.Context, id string) (api.Task, error) {
	return c.task(ctx, http.MethodPost, taskPath(id, "/expedite"), nil)
}

// Reschedule gives a scheduled or queued task new times.
func (c *Client) Reschedule(ctx context.Context, id string, req api.RescheduleRequest) (api.Task, error) {
	return c.task(ctx, http.MethodPost, taskPath(id, "/reschedule"), req)
}

// Prune deletes tasks that ended long enough ago.
func (c *Client) Prune(ctx context.Context, req api.PruneRequest) (api.PruneReply, error) {
	return call[api.PruneReply](ctx, c, http.MethodPost, "/api/tasks/prune", req)
}

func (c *Client) task(ctx context.Context, method, path string, in any) (api.Task, error) {
	reply, err := call[wire.TaskReply](ctx, c, method, path, in)
	return reply.Task, err
}
