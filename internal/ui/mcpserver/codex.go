package mcpserver

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/ui/view"
)

const codexInstructions = "Delegate to Codex when a coding job is long, can run beside your own work, or needs a second opinion: " +
	"codex_spawn starts one (worktree: true for parallel edits) and codex_review reviews changes. " +
	"Then carry on; where the host allows, you are told once when a task ends, so do not poll. " +
	"codex_wait blocks for results, codex_status looks, codex_steer redirects, and codex_interrupt stops. " +
	"Pass a result's thread_id to codex_spawn to follow up."

func codexTools() []tool {
	return []tool{
		newTool(about{"codex_spawn", "Start a Codex sub-agent task", `Start Codex on a coding task in the background, and return the task at once, or its result if it ends within wait_s. ` +
			`Use it for work that may edit files or run commands; to have changes only checked use codex_review, and to redirect a live task use codex_steer. ` +
			`It runs as this user, on their Codex login and limits, in at most the sandbox that they allow. It cannot ask questions and sees nothing of this conversation, so the prompt must stand alone. ` +
			`Edits land in cwd and are not undone by a stop; with worktree they go to a new branch from HEAD, without uncommitted changes, committed however the task ends. ` +
			`The task is queued while the slots are full, and continues by itself after a crash or a usage limit. ` +
			`thread_id comes from an ended task's result and keeps that task's directory and branch, so omit cwd with it; a thread with a live task is a conflict. ` +
			`cwd may not be the user's home, above it, or a hidden folder in it.`, destructive | openWorld}, (*call).spawn),

		newTool(about{"codex_review", "Start a read-only Codex review", `Start a Codex code review in the background, and return the task at once, or its findings (as output) if it ends within wait_s. ` +
			`Use it for a second opinion on changes; to have anything fixed, use codex_spawn, passing this review's thread_id so that Codex has the findings. ` +
			`It runs as this user, on their Codex login and limits, in a read-only sandbox, so there is nothing to undo. It can be stopped with codex_interrupt but not steered. ` +
			`value depends on scope: none for uncommitted, a branch for base_branch, a commit for commit, and instructions for custom. ` +
			`A branch or commit that the repository lacks is refused before anything starts, and only custom works outside a git repository.`, openWorld}, (*call).review),

		newTool(about{"codex_wait", "Wait for tasks and get their results", `Block until tasks end, and return each with its result. ` +
			`Use it when you cannot go on without them; for a look that does not block use codex_status. ` +
			`Ended tasks return at once. At the timeout, live ones are returned as they stand with timed_out true, which is no error: call again. ` +
			`Neither a timeout nor abandoning the call affects a task. A result that is returned here is not announced to you again. ` +
			`ids come from codex_spawn or codex_review and may name any task of this user; without ids it covers only this conversation's live tasks and results that you have not had. ` +
			`Some hosts end a call after 60 s, so prefer repeating the default timeout to raising it.`, readsOnly | repeatable}, (*call).waitFor),

		newTool(about{"codex_status", "Look at Codex tasks without waiting", `Return where tasks stand now, without waiting or changing them. ` +
			`Use it to check progress, find an id, or read more of a result; to block until a task ends use codex_wait, and to list other projects' or kinds' tasks use check_queue_status. ` +
			`A live task shows its activity and latest words; an ended one shows its changed files, its error or stop record, and the end of its output, and is not announced to you again. ` +
			`ids may name any task of this user; without ids it lists this project's Codex tasks from every conversation, live first and with no output. ` +
			`Replies are cut to 10,000 characters: page through a long output by giving one id with offset 0, then each next_offset.`, readsOnly | repeatable}, (*call).status),

		newTool(about{"codex_steer", "Send instructions to a live Codex task", `Add instructions to a live Codex task without restarting it. ` +
			`Use it to correct course; to end the work use codex_interrupt, and for a task that has ended (a conflict here) use codex_spawn with its thread_id. ` +
			`A scheduled or queued task gets the text with its first prompt; a running one gets it at once, or when its current command returns. Work done so far is kept, and reviews cannot be steered. ` +
			`A steer is stored and cannot be withdrawn: steers shows it as pending, then delivered, or dropped if a stop came first. It works on any Codex task of this user. ` +
			`prompt adds to the earlier instructions rather than replacing them, so say what no longer applies; sending it twice delivers it twice.`, destructive | openWorld}, (*call).steer),

		newTool(about{"codex_interrupt", "Stop a Codex task and keep its thread", `Stop a Codex task with every command and sub-agent that it started, and wait up to 10 s for proof that none is left. ` +
			`Use it when the work is no longer wanted; to redirect it instead use codex_steer, and for other kinds of task use cancel_task. ` +
			`outcome is interrupted for a live task, already_interrupted for a repeat, and already_finished if it ended otherwise; all are successes. ` +
			`Once stop.confirmed_at is present no file changes; until then stop.waiting_for says why, and codex_wait waits for it. ` +
			`Output, even a half-written message, and file changes are kept, not rolled back. The stop cannot be undone, but codex_spawn with thread_id continues the conversation. ` +
			`It works on any Codex task of this user. id is the id or task_id from codex_spawn, in full: a shorter prefix or a thread_id is refused.`, destructive | repeatable}, (*call).interrupt),
	}
}

// CodexStarting holds the parameters that codex_spawn and codex_review share.
type CodexStarting struct {
	Starting

	Cwd      string  `json:"cwd,omitempty" doc:"The directory to work in; by default this project's."`
	WaitS    float64 `json:"wait_s,omitempty" minimum:"0" doc:"Wait up to this many seconds for the result; 0 by default, and at most 3000."`
	Model    string  `json:"model,omitempty" doc:"A Codex model name; by default the user's Codex setting."`
	Effort   string  `json:"effort,omitempty" doc:"The reasoning effort, such as low, medium or high."`
	Fast     bool    `json:"fast,omitempty" doc:"Use the priority tier, which is quicker and uses more of the limit."`
	Deadline string  `json:"deadline,omitempty" doc:"Put the task off to the lowest-carbon time that still finishes by this: RFC 3339, or a delay such as 8h."`
}

type spawnInput struct {
	CodexStarting

	Prompt   string `json:"prompt" doc:"What Codex should do."`
	ThreadID string `json:"thread_id,omitempty" doc:"Continue this thread as a new task."`
	BriefID  string `json:"brief_id,omitempty" doc:"A brief that the context tool saved, to put before the prompt."`
	Worktree bool   `json:"worktree,omitempty" doc:"Work in a git worktree of its own."`
	Sandbox  string `json:"sandbox,omitempty" enum:"read-only,workspace-write,danger-full-access" doc:"By default the most that the user allows."`
	Persist  bool   `json:"persist,omitempty" doc:"Has no effect: threads are always kept."`
}

func (c *call) spawn(ctx context.Context, in spawnInput) (view.Task, error) {
	return c.startCodex(ctx, in.CodexStarting, api.CodexInput{
		Prompt: in.Prompt, ThreadID: in.ThreadID, BriefID: in.BriefID, Worktree: in.Worktree, Sandbox: in.Sandbox,
	})
}

type reviewInput struct {
	CodexStarting

	Scope string `json:"scope,omitempty" enum:"uncommitted,base_branch,commit,custom" doc:"What to review; uncommitted by default."`
	Value string `json:"value,omitempty" doc:"What scope refers to."`
}

func (c *call) review(ctx context.Context, in reviewInput) (view.Task, error) {
	return c.startCodex(ctx, in.CodexStarting, api.CodexInput{Review: &api.Review{Scope: in.Scope, Value: in.Value}})
}

func (c *call) startCodex(ctx context.Context, in CodexStarting, input api.CodexInput) (view.Task, error) {
	input.Model, input.Effort, input.Fast = in.Model, in.Effort, in.Fast
	if in.Cwd != "" || input.ThreadID == "" { // A thread keeps its own directory.
		input.Cwd = c.path(in.Cwd)
	}
	req, err := c.request(api.KindCodex, input, in.Starting, in.Deadline)
	if err != nil {
		return view.Task{}, err
	}
	return c.start(ctx, req, in.WaitS)
}

// path reads a path as the host's own tools would: from the project.
func (c *call) path(path string) string {
	if !filepath.IsAbs(path) && !strings.HasPrefix(path, "~") {
		return filepath.Join(c.opts.Project, path)
	}
	expanded, _ := home.Expand(path) // If it cannot be, the daemon refuses it as relative.
	return cmp.Or(expanded, path)
}

type waitInput struct {
	IDs     []string `json:"ids,omitempty" maxItems:"50" doc:"The tasks to wait for."`
	Timeout float64  `json:"timeout,omitempty" minimum:"0" doc:"Seconds; 45 by default, and at most 3000."`
	Mode    string   `json:"mode,omitempty" enum:"all,any" doc:"Return when all of them have ended (the default), or when any has."`
}

type waitReply struct {
	Listing

	TimedOut bool `json:"timed_out"`
}

func (c *call) waitFor(ctx context.Context, in waitInput) (reply waitReply, err error) {
	if len(in.IDs) == 0 {
		owed, err := c.client.List(ctx, api.ListRequest{Conversation: c.conversation, Undelivered: true, Limit: view.MaxTasks})
		if err != nil || len(owed.Tasks) == 0 {
			reply.Tasks, reply.Note = []view.Task{}, c.note("This conversation has no live task, and no result that it has not had.")
			return reply, err
		}
		for _, t := range slices.Backward(owed.Tasks) {
			in.IDs = append(in.IDs, t.ID)
		}
		if owed.NextCursor != nil {
			reply.Note = "This conversation has more tasks than these: call again."
		}
	}
	waited, err := c.wait(ctx, in.IDs, api.WaitMode(in.Mode), cmp.Or(in.Timeout, defaultWaitS))
	if err != nil {
		return reply, err
	}
	reply.TimedOut = waited.TimedOut
	if reply.TimedOut {
		reply.Note = "Still running: the wait timed out, and stopped nothing. Call again, or carry on with other work."
	}
	reply.Listing = c.listing(c.views(ctx, waited.Tasks, Reading{}), reply.Note)
	return reply, nil
}

type statusInput struct {
	Reading

	IDs []string `json:"ids,omitempty" maxItems:"50" doc:"The tasks to look at."`
}

func (c *call) status(ctx context.Context, in statusInput) (Listing, error) {
	if len(in.IDs) > 0 {
		now, err := c.wait(ctx, in.IDs, api.WaitAll, 0)
		return c.listing(c.views(ctx, now.Tasks, in.Reading), ""), err
	}
	const recent = 15
	var tasks []api.Task
	var note string
	// A task that ends between the two lists is in both, and never in neither.
	for _, status := range []string{"live", "ended"} {
		limit := map[string]int{"live": view.MaxTasks - recent, "ended": recent}[status]
		page, err := c.client.List(ctx, api.ListRequest{Kind: api.KindCodex, Project: c.opts.Project, Status: status, Limit: limit})
		if err != nil {
			return Listing{}, err
		}
		tasks = slices.DeleteFunc(tasks, func(t api.Task) bool {
			return slices.ContainsFunc(page.Tasks, func(later api.Task) bool { return later.ID == t.ID })
		})
		tasks = append(tasks, page.Tasks...)
		if page.NextCursor != nil {
			note = "There are older tasks; check_queue_status pages through them all."
		}
	}
	return c.listing(c.withoutOutput(ctx, tasks), note), nil
}

type steerInput struct {
	ID     string `json:"id" doc:"The task to steer."`
	Prompt string `json:"prompt" doc:"The new instructions."`
}

func (c *call) steer(ctx context.Context, in steerInput) (view.Task, error) {
	t, err := c.client.Steer(ctx, in.ID, in.Prompt)
	return c.control(ctx, t, err)
}

type interruptInput struct {
	ID string `json:"id" doc:"The task to stop."`
}

func (c *call) interrupt(ctx context.Context, in interruptInput) (view.Task, error) {
	reply, err := c.client.Interrupt(ctx, in.ID)
	return c.stop(ctx, reply, err)
}
