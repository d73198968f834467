package mcpserver

import (
	"cmp"
	"context"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/job"
	"github.com/longrein/longrein/internal/ui/view"
)

const taskInstructions = "When a model call can wait for hours, schedule_task defers it to half the price or a cleaner grid. " +
	"check_queue_status and cancel_task work on tasks of every kind. With every, a tool that starts a task makes a routine, which manage_routine controls."

func taskTools() []tool {
	return []tool{
		newTool(about{"check_queue_status", "List tasks or show one with its output", `Show one task with its output, or without task_id list the user's tasks of every kind, newest first, a job as one entry. It never waits. ` +
			`For this project's agents use codex_status; to block use codex_wait. full and offset go with task_id, and the other parameters without it. ` +
			`A reply is cut to 10,000 characters: go on with next_offset or next_cursor.`, readsOnly | repeatable}, (*call).checkQueue),

		newTool(about{"cancel_task", "Cancel one task for good", `Cancel one task of any kind with all its descendants, and wait up to 10 s for proof that its processes and calls have ended. For many use cancel_all; for an agent that you mean to follow up use codex_interrupt. ` +
			`outcome is cancelled, already_cancelled, or not_cancellable if it had ended otherwise; all are successes. Once stop.confirmed_at is present nothing more runs; until then stop.waiting_for says why. ` +
			`Output, edits and costs so far are kept. It cannot be undone or retried.`, destructive | repeatable}, (*call).cancel),

		newTool(about{"cancel_all", "Cancel many waiting tasks at once", `Cancel every scheduled, queued and submitted task of one kind, and return how many were cancelled and how many are still live. For one task use cancel_task; check_queue_status shows what would match. ` +
			`Running tasks are taken only with status running or live. Of codex, agent and group tasks it takes only this conversation's, and of other kinds all the user's. Output is kept, and it cannot be undone.`, destructive | repeatable}, (*call).cancelAll),

		newTool(about{"expedite_task", "Start a scheduled task now", `Start a scheduled task now, and return it without waiting. Any saving from its planned time is lost. For a failed task use retry_task. ` +
			`Any other status is a conflict that changes nothing, and only a person may start a command.`, destructive | openWorld}, (*call).expedite),

		newTool(about{"retry_task", "Run a failed task again", `Run a failed task again under the same id, once the cause in its error is mended, and return it without waiting. It may cost again; earlier output is kept, and an agent continues its thread. ` +
			`For a scheduled task use expedite_task. Any other status is a conflict that changes nothing, and only a person may start a command.`, destructive | openWorld}, (*call).retry),
	}
}

type taskInput struct {
	TaskID string `json:"task_id" doc:"The task's id or name."`
}

func (c *call) cancel(ctx context.Context, in taskInput) (view.Task, error) {
	reply, err := c.client.Cancel(ctx, in.TaskID)
	return c.stop(ctx, reply, err)
}

func (c *call) expedite(ctx context.Context, in taskInput) (view.Task, error) {
	t, err := c.client.Expedite(ctx, in.TaskID)
	return c.control(ctx, t, err)
}

func (c *call) retry(ctx context.Context, in taskInput) (view.Task, error) {
	t, err := c.client.Retry(ctx, in.TaskID)
	return c.control(ctx, t, err)
}

type cancelAllInput struct {
	Status string `json:"status,omitempty" enum:"scheduled,queued,running,submitted,live" doc:"Only this one; live is all four."`
	Kind   string `json:"kind,omitempty" doc:"Such as codex, agent, context or command; prompt by default."`
}

type cancelAllReply struct {
	api.CancelAllReply

	Note string `json:"note,omitempty"`
}

func (c *call) cancelAll(ctx context.Context, in cancelAllInput) (reply cancelAllReply, err error) {
	kind := strings.ToLower(strings.TrimSpace(in.Kind)) // The server takes any spelling, so each must get the limit below.
	req := api.CancelAllRequest{Status: api.Status(in.Status), Kind: cmp.Or(kind, api.KindPrompt)}
	if words.IsAgentKind(req.Kind) || req.Kind == api.KindGroup { // A group may be a race of agents.
		req.Conversation = c.conversation
	}
	reply.CancelAllReply, err = c.client.CancelAll(ctx, req)
	if reply.StillLive > 0 && in.Status == "" {
		reply.Note = "Running tasks were left alone; call again with status running to cancel them too."
	}
	return reply, err
}

type queueInput struct {
	Reading

	TaskID   string `json:"task_id,omitempty" doc:"The task's id or name."`
	Status   string `json:"status,omitempty" doc:"Statuses with commas, or live or ended."`
	Kind     string `json:"kind,omitempty" doc:"Such as prompt, codex, agent, context or command."`
	ParentID string `json:"parent_id,omitempty" doc:"List this task's children."`
	Limit    int    `json:"limit,omitempty" minimum:"1" doc:"20 by default, and at most 50."`
	Cursor   string `json:"cursor,omitempty" doc:"The last page's next_cursor."`
}

// queueReply is a task, or a page of them.
type queueReply struct {
	*view.Task

	Tasks      []view.Task `json:"tasks,omitzero"`
	NextCursor *string     `json:"next_cursor,omitempty"`
	Note       string      `json:"note,omitempty" doc:"What was left out, and how to get it."`
}

func (queueReply) varies() {}

func (c *call) checkQueue(ctx context.Context, in queueInput) (queueReply, error) {
	if in.TaskID != "" {
		now, err := c.wait(ctx, api.WaitRequest{IDs: []string{in.TaskID}}, 0)
		if err != nil {
			return queueReply{}, err
		}
		v := c.one(ctx, now.Tasks[0], in.Reading)
		return queueReply{Task: &v, Note: v.Note}, nil
	}
	page, err := job.List(ctx, c.client, api.ListRequest{
		Status: in.Status, Kind: in.Kind, ParentID: in.ParentID, Limit: min(cmp.Or(in.Limit, 20), view.MaxTasks), Cursor: in.Cursor,
	})
	listing := c.listing(c.withoutOutput(ctx, page.Tasks), "")
	return queueReply{Tasks: listing.Tasks, NextCursor: page.NextCursor, Note: listing.Note}, err
}
