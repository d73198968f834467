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

const taskInstructions = "When a self-contained model call can wait for hours, schedule_task defers it to half the price or a cleaner grid; " +
	"recommend_window and get_grid_forecast show what waiting gains, and update_deadline moves it. " +
	"check_queue_status lists or shows tasks of every kind. cancel_task and cancel_all stop them for good, " +
	"expedite_task starts a scheduled one now, and retry_task reruns a failed one. With every, any tool that starts a task makes it recur, and manage_routine controls that."

func taskTools() []tool {
	return []tool{
		newTool(about{"check_queue_status", "List tasks or show one with its output", `Show one task with its output, or list this user's tasks of every kind, newest first; a job is one entry, unless a filter picks its children. It never waits or changes a task. ` +
			`Use it to collect a deferred answer or find an id; for just this project's agent work use codex_status, and to block until a task ends use codex_wait. ` +
			`A waiting task shows when it will start, a running one its activity, and an ended one its output with any error or stop record; that result is then not announced to you again. ` +
			`With task_id (the id or task_id that any tool returned) the reply is that task, and only full and offset apply; without it the reply is {tasks}, with no output, and only the filters apply. ` +
			`Replies are cut to 10,000 characters: go on with next_offset or next_cursor. Ended tasks are kept for 30 days by default.`, readsOnly | repeatable}, (*call).checkQueue),

		newTool(about{"cancel_task", "Cancel one task for good", `Cancel one task of any kind with all its descendants, end its processes or model call, and wait up to 10 s for proof that the work has stopped. ` +
			`Use it when the work is no longer wanted; for many tasks use cancel_all, and for agent work that you mean to follow up use codex_interrupt. ` +
			`outcome is cancelled for a scheduled, queued, running or submitted task, already_cancelled for a repeat, and not_cancellable for one that ended otherwise, which is left as it is; all are successes. ` +
			`Once stop.confirmed_at is present nothing more runs or is billed; until then stop.waiting_for says why, and longrein keeps trying. ` +
			`Output, file changes and costs so far are kept. It cannot be undone or retried: start a new task instead. It works on any task of this user. ` +
			`task_id is the id or task_id that any tool returned, in full: a shorter prefix is refused, so that the wrong task is never hit.`, destructive | repeatable}, (*call).cancel),

		newTool(about{"cancel_all", "Cancel many waiting tasks at once", `Cancel every matching task in one transaction, and return how many were cancelled and how many are still live. ` +
			`Use it to clear a backlog; for one task, or to see its stop record, use cancel_task, and check what would match with check_queue_status first. ` +
			`It takes scheduled, queued and submitted tasks, and leaves ended ones alone. Running tasks are taken only with status running, which takes no others, or live. ` +
			`Output and costs so far are kept, and it cannot be undone. ` +
			`It covers one kind a call: with kind codex or agent only this conversation's tasks, and with any other kind all of this user's, whoever started them.`, destructive | repeatable}, (*call).cancelAll),

		newTool(about{"expedite_task", "Start a scheduled task now", `Start a scheduled task now instead of at its planned time, and return it as queued without waiting for its result. ` +
			`Use it when the answer is needed sooner; for a failed task use retry_task, and get the result with check_queue_status. ` +
			`Only a scheduled task can be expedited: any other status is a conflict that changes nothing and says what to do. ` +
			`The id, input and deadline are kept, but any saving from the planned time is lost, and once it runs only cancel_task stops it. ` +
			`It works on this user's tasks, except command tasks, which only a person may start. task_id is the id or task_id that any tool returned, in full.`, destructive | openWorld}, (*call).expedite),

		newTool(about{"retry_task", "Run a failed task again", `Run a failed task again under the same id, and return it as queued without waiting for its result. ` +
			`Use it once the cause in its error is mended; to change the prompt start a new task, and for a scheduled task use expedite_task. ` +
			`Only a failed task can be retried: any other status, cancelled and interrupted included, is a conflict that changes nothing. ` +
			`Earlier output is kept and the new is appended; an agent's task continues its thread. The new attempt may cost again, and only cancel_task stops it. ` +
			`It works on this user's tasks, except command tasks, which only a person may start. task_id is the id or task_id that any tool returned, in full.`, destructive | openWorld}, (*call).retry),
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
	Status string `json:"status,omitempty" enum:"scheduled,queued,running,submitted,live" doc:"Only tasks in this status; live is all four."`
	Kind   string `json:"kind,omitempty" doc:"A kind of task, such as prompt, codex, agent, context or command; prompt by default."`
}

type cancelAllReply struct {
	api.CancelAllReply

	Note string `json:"note,omitempty"`
}

func (c *call) cancelAll(ctx context.Context, in cancelAllInput) (reply cancelAllReply, err error) {
	kind := strings.ToLower(strings.TrimSpace(in.Kind)) // The server takes any spelling, so each must get the limit below.
	req := api.CancelAllRequest{Status: api.Status(in.Status), Kind: cmp.Or(kind, api.KindPrompt)}
	if words.IsAgentKind(req.Kind) {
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

	TaskID   string `json:"task_id,omitempty" doc:"The task to show."`
	Status   string `json:"status,omitempty" doc:"List only these statuses, separated by commas; live and ended stand for all such."`
	Kind     string `json:"kind,omitempty" doc:"List only this kind, such as prompt, codex, agent, context or command."`
	ParentID string `json:"parent_id,omitempty" doc:"List only this task's children."`
	Limit    int    `json:"limit,omitempty" minimum:"1" doc:"List at most this many; 20 by default, and at most 50."`
	Cursor   string `json:"cursor,omitempty" doc:"List the page after the one that gave this next_cursor."`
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
