package engine

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/attachment"
)

const (
	// taskBytes is what a task counts towards its workspace's storage besides its input
	// and output: for its row, its receipt and their indexes.
	taskBytes = 2048
	// maxGroupTasks bounds the transaction that stores a group.
	maxGroupTasks = 10_000
)

// Draft is a task that has been checked and planned, with any children that come with it, and is yet to be stored.
type Draft struct {
	caller access.Caller
	// rowsOf is set if the members are a page of that stored group's rows. No member has a parent in the draft then.
	rowsOf *task.Record
	// members has the task itself first, and each group before its children.
	members []*member
	// earlier holds the ids of the stored tasks that any member waits for.
	earlier map[string]bool
	// named has the members by their names in lower case, and each but the first as "#N" too.
	named map[string]*member
	// usedIDs has the short ids that have been drawn, and spareIDs the ids of those that are free.
	usedIDs  map[string]bool
	spareIDs []string
}

// member is one task of a draft.
type member struct {
	row    *taskdb.Row
	req    api.SubmitRequest
	key    *idempotencyKey
	path   string  // of its request within the whole; "" for the first
	parent *member // nil for the first
	isRow  bool
	level  int // how far below the first it is
	plan   task.Plan
	// follows is a task that its kind has asked to wait for, if any.
	follows *taskdb.Row
	// replaces is a task that is cancelled as this one is stored, and whose work must end first.
	replaces *taskdb.Row
	// worktreeOwner is the task whose worktree it is to use, if any.
	worktreeOwner *taskdb.Row
	env           map[string]string
	upload        *attachment.Upload // nil without an attachment
	size          int64              // what the task counts towards its workspace's storage
}

// blame makes a refusal name the member's request.
func (m *member) blame(err error) error {
	if m.path == "" {
		return err
	}
	return refuse.Within(m.path, err)
}

func newDraft(c access.Caller) *Draft {
	return &Draft{caller: c, earlier: map[string]bool{}, named: map[string]*member{}, usedIDs: map[string]bool{}}
}

// design checks and plans the request of a draft's first member. It changes nothing.
func (e *Engine) design(ctx context.Context, c access.Caller, in decoded, first *member, hypothetical bool) (*Draft, error) {
	d := newDraft(c)
	if err := e.addMember(ctx, d, first, in, hypothetical); err != nil {
		return nil, err
	}
	if first.replaces != nil {
		d.earlier[first.replaces.ID] = true
	}
	if err := e.link(ctx, d); err != nil {
		return nil, err
	}
	if err := e.planMembers(ctx, d); err != nil || hypothetical {
		return d, err
	}
	return d, e.checkStaysCapped(ctx, c, &d.members[0].row.Record)
}

func (e *Engine) addMember(ctx context.Context, d *Draft, m *member, in decoded, hypothetical bool) (err error) {
	if len(d.members)+len(in.children) > maxGroupTasks {
		return refuse.With(api.CodeTooLarge, "input.tasks: a group takes at most %d tasks at once. Add more to it with parent_id.", maxGroupTasks)
	}
	if m.level >= task.MaxLevels {
		return m.blame(errTooDeep)
	}
	m.row, m.env, err = e.admit(ctx, d, m, in, hypothetical)
	if err != nil {
		return m.blame(err)
	}
	m.key = in.key
	m.size = int64(taskBytes + len(m.row.Input) + len(in.attachment))
	if in.attachment != nil {
		m.upload = attachment.New(d.caller.Workspace, in.attachment)
	}
	if err := d.add(m); err != nil {
		return m.blame(err)
	}

	for i, req := range in.children {
		child := &member{req: inherit(req, m.req), parent: m, level: m.level + 1, path: fmt.Sprintf("input.tasks[%d]", i)}
		if m.path != "" {
			child.path = m.path + "." + child.path
		}
		childIn, err := e.decode(d.caller, child.req)
		if err := cmp.Or(err, checkInGroup(d.caller, req)); err != nil {
			return child.blame(err)
		}
		if err := e.addMember(ctx, d, child, childIn, hypothetical); err != nil {
			return err
		}
	}
	return nil
}

func (d *Draft) add(m *member) error {
	name := strings.ToLower(m.row.Name)
	if d.named[name] != nil {
		return refuse.Invalid("name", "%q is given twice in the group; one live task has a name", m.row.Name)
	}
	if name != "" {
		d.named[name] = m
	}
	if m.parent != nil {
		d.named["#"+strconv.Itoa(len(d.members))] = m
	}
	d.members = append(d.members, m)
	return nil
}

// member returns the one that a name stands for, or nil. A lone task's own name means the one that had it before.
func (d *Draft) member(name string) *member {
	if len(d.members) < 2 {
		return nil
	}
	return d.named[strings.ToLower(strings.TrimSpace(name))]
}

// inherit completes a child's request from its group's.
func inherit(child, group api.SubmitRequest) api.SubmitRequest {
	if child.Env == nil {
		child.Env = group.Env
	}
	if child.Retries == 0 {
		child.Retries = group.Retries
		child.RetryDelayS = cmp.Or(child.RetryDelayS, group.RetryDelayS)
	}
	child.Deadline = cmp.Or(child.Deadline, group.Deadline)
	child.Region = cmp.Or(child.Region, group.Region)
	return child
}

func checkInGroup(c access.Caller, req api.SubmitRequest) error {
	switch {
	case c.Routine != "" && req.Env != nil:
		return refuse.Invalid("env", "cannot be given within a routine's group; give the routine one")
	case c.Routine != "" && (req.RunAt != nil || req.Deadline != nil):
		return refuse.Invalid("run_at", "and deadline cannot be given within a routine's group, since each is one instant; give the routine a by")
	case req.ParentID != "":
		return refuse.Invalid("parent_id", "cannot be given within a group, which is the parent; leave it out")
	case req.Independent:
		return refuse.Invalid("independent", "cannot be given within a group; submit that task by itself")
	case req.IdempotencyKey != "":
		return refuse.Invalid("idempotency_key", "cannot be given within a group; give the group one")
	}
	return nil
}

// planMembers is for a draft that has been linked, since a plan says whether its task waits for others.
func (e *Engine) planMembers(ctx context.Context, d *Draft) (err error) {
	for _, m := range d.members {
		m.plan, err = e.plan(ctx, &m.row.Record)
		if err != nil {
			return m.blame(err)
		}
		m.row.ScheduledFor = m.plan.Start
		m.row.Plan = m.plan.Kept(m.row.Deadline)
	}
	return nil
}

// plan chooses a task's start. One with no work of its own waits only for the time that it was given.
func (e *Engine) plan(ctx context.Context, t *task.Record) (task.Plan, error) {
	if e.hasNoWork(t) {
		return task.Plan{Start: t.RunAt, Schedule: &api.Schedule{Reason: "Each of its tasks is planned for itself."}}, nil
	}
	return e.opts.Planner.Plan(ctx, t)
}

// nextID returns the id for a member. A unique index catches a short id that is taken,
// but among a group's many that is likely, so theirs are looked up first.
func (e *Engine) nextID(ctx context.Context, d *Draft, isGroup bool) (string, error) {
	if len(d.members) == 0 && !isGroup && d.rowsOf == nil {
		return uuid.NewString(), nil
	}
	for len(d.spareIDs) == 0 {
		page := map[string]string{}
		// The rows of a page are stored together. Ids that begin alike keep them together in each index too.
		start := ""
		if d.rowsOf != nil {
			start = uuid.NewString()[:task.ShortIDLength/2]
		}
		for range taskdb.PageSize {
			id := start + uuid.NewString()[len(start):]
			if short := id[:task.ShortIDLength]; !d.usedIDs[short] {
				d.usedIDs[short] = true
				page[short] = id
			}
		}
		args := store.Args{d.caller.Workspace}
		query := `SELECT short_id FROM tasks WHERE workspace_id = $1 AND short_id IN ` + store.In(&args, slices.Collect(maps.Keys(page)))
		taken, err := store.Column[string](ctx, e.db.Reader(), query, args...)
		if err != nil {
			return "", err
		}
		for _, short := range taken {
			delete(page, short)
		}
		d.spareIDs = slices.Collect(maps.Values(page))
	}
	id := d.spareIDs[0]
	d.spareIDs = d.spareIDs[1:]
	return id, nil
}
