package mcpserver

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/text/schedule"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/ui/view"
)

const (
	// defaultWaitS is under the shortest time that any host allows a call.
	defaultWaitS  = 45
	maxWaitS      = 3000
	progressEvery = 10 * time.Second
)

// Listing is the reply of a tool about several tasks.
type Listing struct {
	Tasks []view.Task `json:"tasks"`
	Note  string      `json:"note,omitempty"`
}

// Starting holds the parameters of every tool that starts a task.
type Starting struct {
	Recurring

	Title          string  `json:"title,omitempty" doc:"A line for lists."`
	RunAt          string  `json:"run_at,omitempty" doc:"The earliest start: RFC 3339, or a delay such as 90m."`
	Region         string  `json:"region,omitempty" doc:"The electricity grid for deadline, such as GB."`
	TimeoutS       float64 `json:"timeout_s,omitempty" minimum:"0" doc:"Fail if it runs for longer."`
	IdempotencyKey string  `json:"idempotency_key,omitempty" doc:"A repeat with this key returns the same task."`
	Detach         bool    `json:"detach,omitempty" doc:"Do not wake this conversation at its end."`

	Name       string       `json:"name,omitempty" doc:"Stands for its id in every tool."`
	ParentID   string       `json:"parent_id,omitempty" doc:"A live group to join."`
	After      []dependency `json:"after,omitempty" doc:"Tasks to wait for."`
	InputFrom  string       `json:"input_from,omitempty" doc:"Wait for this task, and put its output before the prompt."`
	Retries    int          `json:"retries,omitempty" minimum:"0"`
	MaxCostUSD *float64     `json:"max_cost_usd,omitempty" minimum:"0"`
}

// dependency is an [api.Dependency], described in fewer words.
type dependency struct {
	ID   string   `json:"id"`
	When api.When `json:"when,omitempty" enum:"completed,failed,ended" doc:"completed by default."`
}

// Reading holds the parameters that say how much output to return.
type Reading struct {
	Full   bool   `json:"full,omitempty" doc:"Give the output from its start, up to 1 MiB."`
	Offset *int64 `json:"offset,omitempty" minimum:"0" doc:"Give a page of the output from this byte."`
}

func (in Reading) detail() view.Detail { return view.Detail{Full: in.Full, Offset: in.Offset} }

// request puts a task together, on behalf of the call's conversation.
func (c *call) request(kind string, input any, in Starting, deadline string) (api.SubmitRequest, error) {
	req, err := client.NewRequest(kind, input)
	if err := cmp.Or(err, in.check()); err != nil {
		return req, err
	}
	req.Title, req.Region, req.TimeoutS, req.IdempotencyKey, req.Detach = in.Title, in.Region, in.TimeoutS, in.IdempotencyKey, in.Detach
	req.Name, req.ParentID, req.InputFrom, req.Retries, req.MaxCostUSD = in.Name, in.ParentID, in.InputFrom, in.Retries, in.MaxCostUSD
	for _, dep := range in.After {
		req.After = append(req.After, api.Dependency(dep))
	}
	req.Origin, req.Env = c.origin(), c.opts.Env
	now := time.Now()
	if zone, err := schedule.Zone(in.TZ); err == nil && in.TZ != "" { // The daemon refuses a zone that is wrong.
		now = now.In(zone)
	}
	req.RunAt, err = readTime("run_at", in.RunAt, now)
	if err != nil {
		return req, err
	}
	req.Deadline, err = readTime("deadline", deadline, now)
	return req, err
}

func (c *call) origin() api.Origin {
	return api.Origin{Conversation: c.conversation, Project: c.opts.Project}
}

// readTime reads a time of day on the clock of now.
func readTime(field, text string, now time.Time) (*time.Time, error) {
	if text == "" {
		return nil, nil
	}
	t, err := when.Time(text, now)
	if err != nil {
		return nil, refuse.Invalid(field, "%v", err)
	}
	return &t, nil
}

// start submits a task, and waits as [call.started] does.
func (c *call) start(ctx context.Context, req api.SubmitRequest, waitS float64) (view.Task, error) {
	t, _, err := c.client.Submit(ctx, req)
	if err != nil {
		return view.Task{}, err
	}
	return c.started(ctx, t, waitS), nil
}

// started waits up to waitS for a task that has just been set going to end, or to ask a question.
func (c *call) started(ctx context.Context, t api.Task, waitS float64) view.Task {
	if !t.Pruned && (waitS > 0 || t.Settled()) {
		// The task exists, so its id is the answer even if the wait fails.
		if reply, err := c.wait(ctx, api.WaitRequest{IDs: []string{t.ID}, Questions: t.Live()}, waitS); err == nil {
			t = reply.Tasks[0]
		}
	}
	return c.one(ctx, t, Reading{})
}

// wait tells the host that it is still at work, which keeps the call alive. With
// 0 seconds it only looks. Either way, it delivers the results and questions that it returns.
func (c *call) wait(ctx context.Context, req api.WaitRequest, seconds float64) (api.WaitReply, error) {
	seconds = min(seconds, maxWaitS)
	if token := c.req.Params.GetProgressToken(); token != nil {
		progressCtx, stop := context.WithCancel(ctx)
		defer stop()
		go c.reportProgress(progressCtx, token, seconds, len(req.IDs))
	}
	req.TimeoutS = &seconds
	return c.client.Wait(ctx, req)
}

func (c *call) reportProgress(ctx context.Context, token any, total float64, tasks int) {
	ticker := time.NewTicker(progressEvery)
	defer ticker.Stop()
	for waited := progressEvery; ; waited += progressEvery {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		_ = c.req.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ // A host that has gone ends the call.
			ProgressToken: token, Progress: waited.Seconds(), Total: total, Message: fmt.Sprintf("waited %s for %d task(s)", waited, tasks),
		})
	}
}

// views returns tasks with their output. A note sends the model to a tool of the
// same toolset as this one.
func (c *call) views(ctx context.Context, tasks []api.Task, detail view.Detail) []view.Task {
	detail.Tool = "check_queue_status"
	if c.toolset == codexToolset {
		detail.Tool = "codex_status"
	}
	return view.Fit(ctx, c.client, tasks, detail)
}

func (c *call) one(ctx context.Context, t api.Task, in Reading) view.Task {
	v := c.views(ctx, []api.Task{t}, in.detail())[0]
	v.Note = c.note(v.Note)
	return v
}

func (c *call) withoutOutput(ctx context.Context, tasks []api.Task) []view.Task {
	return view.Fit(ctx, c.client, tasks, view.Detail{None: true})
}

// note adds the server's notice, if there is one, to a reply's own note.
func (c *call) note(own string) string {
	if notice := c.notice(); notice != "" {
		return strings.TrimSpace(own + " Tell the user: " + notice)
	}
	return own
}

// stop answers a tool that stops one task.
func (c *call) stop(ctx context.Context, reply api.StopReply, err error) (view.Task, error) {
	if err != nil {
		return view.Task{}, err
	}
	v := c.one(ctx, reply.Task, Reading{})
	v.Outcome = reply.Outcome
	return v, nil
}

// control answers a tool that changes one task.
func (c *call) control(ctx context.Context, t api.Task, err error) (view.Task, error) {
	if err != nil {
		return view.Task{}, err
	}
	return c.one(ctx, t, Reading{}), nil
}

func (c *call) listing(views []view.Task, note string) Listing {
	if len(views) > 0 && views[0].Kind == "" {
		note = strings.TrimSpace(note + " There were too many tasks to show results: ask for a few ids at a time.")
	}
	return Listing{Tasks: views, Note: c.note(note)}
}
