package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	maxTitle        = 500
	maxDerivedTitle = 80
)

// admit checks a member's request and returns its task, without a status, and
// the environment that the task would run in.
func (e *Engine) admit(ctx context.Context, d *Draft, m *member, in decoded, hypothetical bool) (*taskdb.Row, map[string]string, error) {
	c, req, k, input := d.caller, m.req, in.kind, in.input
	id, err := e.nextID(ctx, d, len(in.children) > 0)
	if err != nil {
		return nil, nil, err
	}
	if err := checkRequest(req, e.now()); err != nil {
		return nil, nil, err
	}
	if req.Region != "" {
		req.Region, err = e.opts.Planner.Region(req.Region)
		if err != nil {
			return nil, nil, err
		}
	}
	start := e.now()
	if req.RunAt != nil && req.RunAt.After(start) {
		start = *req.RunAt
	}
	if c.Remote() {
		req.Env = nil // An empty one is no way around the minimal environment.
	}
	var env map[string]string
	if k.RunsPrograms {
		env, err = kind.Env(req.Env)
		if err != nil {
			return nil, nil, err
		}
	}
	accepted, err := k.Work.Check(ctx, &kind.Submission{
		TaskID: id, Input: input, Workspace: c.Workspace, Title: req.Title, Env: env,
		ByModel: c.Model, Remote: c.Remote(), Hypothetical: hypothetical, Start: start, Deadline: req.Deadline, TimeoutS: req.TimeoutS,
		InputFrom: req.InputFrom != "", Recurs: c.Routine != "", RoutineNotes: c.RoutineNotes, RowOf: d.rowsOf, Attached: in.attachment != nil,
		LastOnThread: func(ctx context.Context, thread string) (*task.Record, error) {
			return e.lastOnThread(ctx, c.Workspace, thread)
		},
		Earlier: func(ctx context.Context, name string) (*task.Record, error) {
			return e.earlierTask(ctx, d, name)
		},
		WorktreeOf: func(ctx context.Context, name string) (*kind.Worktree, error) {
			return e.worktreeOf(ctx, d, m, name)
		},
		FollowLive: func(ctx context.Context, name string, kinds ...string) (bool, error) {
			return e.followLive(ctx, d, m, name, kinds)
		},
	})
	if err != nil {
		return nil, nil, err
	}

	r := &taskdb.Row{Record: task.Record{RunAt: task.Instant(req.RunAt), Pin: e.pin(k, accepted.Pinned), Detach: req.Detach, Task: api.Task{
		ID: id, ShortID: id[:task.ShortIDLength], WorkspaceID: c.Workspace, Kind: k.Name, Title: task.Line(req.Title, maxTitle), Origin: req.Origin,
		Deadline: task.Instant(req.Deadline), Region: req.Region, TimeoutS: req.TimeoutS, IdempotencyKey: req.IdempotencyKey,
	}}}
	r.RequestedBy = c.Account
	if m.parent == nil {
		r.RoutineID = c.Routine
	}
	r.Follows = accepted.Follows
	r.Worktree = accepted.Worktree
	r.Links.Race = accepted.Race
	r.Links.Tends = accepted.Rows
	r.Links.FailedChildIsGap = accepted.FailedChildIsGap
	if err := setOptions(k, &r.Record, req); err != nil {
		return nil, nil, err
	}
	if r.Title == "" {
		r.Title = task.Line(accepted.Title, maxDerivedTitle)
	}
	if r.TimeoutS == 0 {
		r.TimeoutS = k.Timeout.Seconds()
	}
	r.Input, err = json.Marshal(input)
	if err != nil {
		return nil, nil, fmt.Errorf("encode the input: %w", err)
	}
	r.InputHash, err = receipt.HashInput(r.Input)
	if err != nil {
		return nil, nil, err
	}
	var initial progress
	err = initial.update(accepted.Progress)
	initial.applyTo(&r.Record)
	return r, env, err
}

// setOptions gives a new task the name, the retries and the cap that its request asks for.
func setOptions(k *kind.Spec, t *task.Record, req api.SubmitRequest) (err error) {
	t.Name = strings.TrimSpace(req.Name)
	if req.Name != "" {
		if err := task.CheckName(t.Name); err != nil {
			return err
		}
	}
	delay := *cmp.Or(req.RetryDelayS, new(task.DefaultRetryDelay.Seconds()))
	switch {
	case req.Retries < 0 || req.Retries > task.MaxRetries:
		return refuse.Invalid("retries", "must be from 0 to %d", task.MaxRetries)
	case delay < 0 || delay > task.Horizon.Seconds():
		return refuse.Invalid("retry_delay_s", "must be at least 0 seconds and less than 100 years")
	case req.RetryDelayS != nil && req.Retries == 0:
		return refuse.Invalid("retry_delay_s", "has no effect without retries; give both")
	case len(req.After) > task.MaxDependencies:
		return refuse.Invalid("after", "names more than %d tasks; put those in a group, and name that", task.MaxDependencies)
	case req.InputFrom != "" && !k.TakesInput:
		return refuse.Invalid("input_from", "a %s task takes no input from another; use after", k.Name)
	}
	// A group passes its retries on to its children. Only a group of rows keeps them, for the rows that come later.
	if req.Retries > 0 && (k.Children == nil || t.Links.Tends) {
		t.Links.Retries = req.Retries
		t.Links.RetryDelay = task.Seconds(delay)
	}
	t.Cost.Cap, err = task.ParseCap(req.MaxCostUSD)
	return err
}

func checkRequest(req api.SubmitRequest, now time.Time) error {
	if req.TimeoutS < 0 || req.TimeoutS > task.Horizon.Seconds() {
		return refuse.Invalid("timeout_s", "must be more than 0 seconds and less than 100 years")
	}
	// The route's schema has these limits too, but it does not see the requests within a group.
	for _, field := range []struct {
		path, text string
		limit      int
	}{
		{"region", req.Region, 64},
		{"idempotency_key", req.IdempotencyKey, 1024},
		{"origin.conversation", req.Origin.Conversation, 256},
		{"origin.project", req.Origin.Project, 4096},
	} {
		if utf8.RuneCountInString(field.text) > field.limit {
			return refuse.Invalid(field.path, "is over %d characters; give a shorter one", field.limit)
		}
		if err := task.CheckText(field.path, field.text); err != nil {
			return err
		}
	}
	return task.CheckTimes(req.RunAt, req.Deadline, now)
}
