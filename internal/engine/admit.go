package engine

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/wire"
)

const (
	maxTitle        = 500
	maxDerivedTitle = 80
	// maxRequestBytes holds the largest prompt even if JSON escapes all of it. Only
	// a kind that takes an attachment may be sent more.
	maxRequestBytes = 8 << 20
)

// decoded is the input of a request, as its kind's own type.
type decoded struct {
	kind       *kind.Spec
	input      any
	attachment []byte
	key        *idempotencyKey
	children   []api.SubmitRequest
}

// decode finds the request's kind, checks that the caller may start it, and
// reads the input into the kind's own type.
func (e *Engine) decode(c access.Caller, req api.SubmitRequest) (in decoded, err error) {
	in.kind, err = e.kinds.Find(req.Kind)
	if err != nil {
		return in, err
	}
	c.InsideTask = cmp.Or(c.InsideTask, req.Env[wire.EnvInsideTask])
	if err := mayStart(c, in.kind); err != nil {
		return in, err
	}
	if c.Remote() && len(req.Env) > 0 {
		return in, access.SocketOnly("env")
	}
	if !in.kind.TakesAttachments && tooLarge(req.Input, req.Env) {
		return in, errInputTooLarge
	}
	in.input = in.kind.NewInput()
	err = decodeInput(req.Input, in.input)
	if err == nil && in.kind.Normalise != nil {
		in.attachment, err = in.kind.Normalise(in.input)
	}
	if err != nil {
		return in, err
	}
	if in.kind.HandOver != nil && in.kind.HandOver(in.input) != "" {
		req.Kind = in.kind.HandOver(in.input)
		return e.decode(c, req)
	}
	if in.attachment == nil && tooLarge(req.Input, req.Env) {
		return in, errInputTooLarge
	}
	if in.attachment != nil {
		kept, _ := json.Marshal(in.input) // What was decoded can be encoded.
		if tooLarge(kept, req.Env) {
			return in, errInputTooLarge
		}
	}
	in.key, err = newIdempotencyKey(c.Workspace, req.IdempotencyKey, in.kind.Name, in.input)
	if in.kind.Children != nil {
		in.children = in.kind.Children(in.input)
	}
	return in, err
}

var errInputTooLarge = refuse.With(api.CodeTooLarge, "input: is over 8 MiB, with its env. A prompt may be at most 1 MiB.")

func tooLarge(input json.RawMessage, env map[string]string) bool {
	size := len(input) + growthWhenStored(input)
	for name, value := range env {
		size += len(name) + len(value)
	}
	return size > maxRequestBytes
}

// growthWhenStored is what encoding adds to an input, by writing "<" as "\u003c".
func growthWhenStored(input json.RawMessage) int {
	return 5 * (bytes.Count(input, []byte("<")) + bytes.Count(input, []byte(">")) + bytes.Count(input, []byte("&")))
}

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

// setOptions gives a new task those of a request's fields on jobs that name no other task.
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
	if req.Retries > 0 && (k.Children == nil || t.Links.Tends) { // A group's are its children's. One of rows keeps them for those to come.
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

// decodeInput refuses unknown fields and wrong types by name.
func decodeInput(raw json.RawMessage, input any) error {
	if len(raw) == 0 {
		return refuse.Invalid("input", "is required")
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(input)
	if err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return refuse.Invalid(strings.TrimSuffix("input."+wrong.Field, "."), "cannot be a JSON %s; /openapi.json gives its type", wrong.Value)
	}
	// encoding/json has no type for this error.
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return refuse.Invalid("input."+task.Line(strings.Trim(name, `"`), 60), "unknown field; /openapi.json lists the fields of each kind")
	}
	return refuse.Invalid("input", "%v", err)
}
