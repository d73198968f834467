package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/wire"
)

var errTooDeep = refuse.Invalid("parent_id", "a job has at most %d levels, and this task would be on the next. "+
	"A script that starts itself again should use --independent, or be a routine made with --every", task.MaxLevels)

// link ties each member of a draft to its parent, and to the tasks that it comes after.
func (e *Engine) link(ctx context.Context, d *Draft) error {
	for _, m := range d.members {
		parent, err := e.parentOf(ctx, d.caller, m)
		if parent != nil && err == nil {
			err = e.adopt(parent, m)
		}
		if err == nil {
			err = e.linkEarlier(ctx, d, m)
		}
		if parent != nil && m.parent == nil && err == nil {
			err = e.checkMayHandle(ctx, d.caller, parent, m.row)
		}
		if err != nil {
			return m.blame(err)
		}
	}
	return d.checkOrder()
}

// parentOf returns a member's group, the parent that its request names, or the command that the call comes from. It may be nil.
func (e *Engine) parentOf(ctx context.Context, c access.Caller, m *member) (*taskdb.Row, error) {
	switch {
	case m.parent != nil:
		return m.parent.row, nil
	case m.req.ParentID != "" && m.req.Independent:
		return nil, refuse.Invalid("independent", "cannot go with parent_id; give one of them")
	case m.req.ParentID != "":
		return e.namedParent(ctx, c, m.req.ParentID)
	}
	inside := task.Ref(cmp.Or(c.InsideCommand, m.req.Env[wire.EnvTaskID]))
	if m.req.Independent || c.Remote() || !inside.IsID() {
		return nil, nil
	}
	// If there is no such task, the command is another daemon's.
	parent, err := taskdb.LoadOne(ctx, e.db.Reader(), taskdb.SelectSmall+`t.id = $1`, string(inside))
	if parent != nil && parent.WorkspaceID != c.Workspace {
		return nil, refuse.With(api.CodeConflict, "parent_id: this call comes from inside task %s, which is in another workspace. Start this one there, or as independent.", parent.Label())
	}
	return parent, err
}

// namedParent finds the parent that a request names. A model or an API key may not add to
// a command's job, since their child would keep that command from ending.
func (e *Engine) namedParent(ctx context.Context, c access.Caller, name string) (*taskdb.Row, error) {
	parent, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectSmall, c.Workspace, name, "")
	if err != nil {
		return nil, inField("parent_id", err)
	}
	line, err := taskdb.LoadByID(ctx, e.db.Reader(), taskdb.SelectSmall, parent.Links.Ancestors, "")
	if err != nil {
		return nil, err
	}
	for _, r := range slices.Backward(append(line, parent)) {
		if r.ID == c.InsideCommand && !c.Remote() { // The caller is part of that job already.
			break
		}
		if (c.Remote() || c.Model) && e.kinds.Of(&r.Record).PeopleOnly {
			return nil, refuse.With(api.CodeForbidden, "parent_id: task %s is a %s task, and only a person on the daemon's own socket may add to its job.", r.Label(), r.Kind)
		}
	}
	return parent, nil
}

// adopt makes a member the child of a task, which is stored or comes before it in the draft.
func (e *Engine) adopt(parent *taskdb.Row, m *member) error {
	r := m.row
	switch {
	case !e.kinds.Of(&parent.Record).TakesChildren:
		return refuse.Invalid("parent_id", "%s is a %s task, which cannot be a parent; put both in a group, or use after", parent.Label(), parent.Kind)
	case parent.Links.Race && (e.kinds.Of(&r.Record).Wins == nil || r.Worktree == "" || r.Follows != "" || m.worktreeOwner != nil):
		return refuse.Invalid("input", "cannot enter a race, which is for agents that each have a new worktree")
	case parent.Links.Tends && !m.isRow:
		return refuse.Invalid("parent_id", "%s is a group of rows, and takes no other tasks; use after, or another parent", parent.Label())
	case len(parent.Links.Ancestors)+1 >= task.MaxLevels:
		return errTooDeep
	case m.parent == nil && parent.CheckTakesChild() != nil:
		return parent.CheckTakesChild()
	}
	r.ParentID = parent.ID
	r.Links.Ancestors = append(slices.Clone(parent.Links.Ancestors), parent.ID)
	r.Origin.Project = cmp.Or(r.Origin.Project, parent.Origin.Project)
	r.Origin.Conversation = cmp.Or(r.Origin.Conversation, parent.Origin.Conversation)
	r.Links.ReportsToParent = r.Origin.Conversation == parent.Origin.Conversation
	r.Detach = r.Detach || parent.Detach && r.Links.ReportsToParent

	startsAtOnce := m.parent != nil && parent.RunAt == nil && len(parent.Job.Awaiting) == 0
	if e.hasNoWork(&parent.Record) && parent.Attempts == 0 && !startsAtOnce {
		r.Links.After = []api.Dependency{{ID: parent.ID, When: task.WhenStarted}}
		r.Job.Awaiting = []string{parent.ID}
		parent.Job.HasDependants = true
	}
	return nil
}

// linkEarlier gives a member its dependencies, and the task that its input comes from.
func (e *Engine) linkEarlier(ctx context.Context, d *Draft, m *member) error {
	r := m.row
	add := func(field, name string, when api.When) (id string, err error) {
		earlier, err := e.findEarlier(ctx, d, name)
		if err != nil {
			return "", inField(field, err)
		}
		known := slices.IndexFunc(r.Links.After, func(dep api.Dependency) bool { return dep.ID == earlier.ID })
		switch {
		case field == "input_from" && e.hasNoWork(&earlier.Record):
			return "", refuse.Invalid(field, "%s is a %s, which has no output; name one of its tasks, or use after", earlier.Label(), earlier.Kind)
		case slices.Contains(r.Links.Ancestors, earlier.ID):
			return "", refuse.Invalid(field, "this task is part of task %s, which ends only after it; leave that out, or start this one as independent", earlier.Label())
		case known < 0:
			r.Links.After = append(r.Links.After, api.Dependency{ID: earlier.ID, When: cmp.Or(when, api.WhenCompleted)})
			r.Job.Awaiting = append(r.Job.Awaiting, earlier.ID)
		case when != "" && when != r.Links.After[known].When:
			return "", refuse.Invalid(field, "names task %s with two conditions; give one, such as ended", earlier.Label())
		}
		return earlier.ID, nil
	}
	for i, dep := range m.req.After {
		field := fmt.Sprintf("after[%d]", i)
		when := cmp.Or(api.When(strings.ToLower(strings.TrimSpace(string(dep.When)))), api.WhenCompleted)
		if !slices.Contains([]api.When{api.WhenCompleted, api.WhenFailed, api.WhenEnded}, when) {
			return refuse.Invalid(field+".when", "no condition %.40q; use completed, failed or ended", dep.When)
		}
		if _, err := add(field+".id", dep.ID, when); err != nil {
			return err
		}
	}
	if m.req.InputFrom != "" {
		var err error
		r.Links.InputFrom, err = add("input_from", m.req.InputFrom, "")
		if err != nil {
			return err
		}
	}
	// A child waits for no task above it: a script's own may use its worktree at once.
	for _, other := range []*taskdb.Row{m.worktreeOwner, m.follows, m.replaces} {
		if other != nil && !other.Closed() && !slices.Contains(r.Job.Awaiting, other.ID) && !slices.Contains(r.Links.Ancestors, other.ID) {
			r.Links.After = append(r.Links.After, api.Dependency{ID: other.ID, When: task.WhenClosed})
			r.Job.Awaiting = append(r.Job.Awaiting, other.ID)
		}
	}
	return nil
}

// followLive is [kind.Submission.FollowLive] for a member of a draft.
func (e *Engine) followLive(ctx context.Context, d *Draft, m *member, name string, kinds []string) (live bool, err error) {
	var other *taskdb.Row
	if named := d.member(name); named != nil {
		other = named.row
	} else {
		other, err = taskdb.Find(ctx, e.db.Reader(), taskdb.SelectSmall, d.caller.Workspace, name, "")
	}
	switch {
	case api.CodeOf(err) == api.CodeNotFound:
		return false, nil
	case err != nil || other.Closed():
		return false, err
	case slices.Contains(kinds, other.Kind):
		m.follows, err = e.findEarlier(ctx, d, name)
	}
	return true, err
}

// findEarlier returns a task that a member is to wait for. It looks in the draft first.
func (e *Engine) findEarlier(ctx context.Context, d *Draft, name string) (*taskdb.Row, error) {
	if m := d.member(name); m != nil {
		m.row.Job.HasDependants = true
		return m.row, nil
	}
	if strings.HasPrefix(strings.TrimSpace(name), "#") && len(d.members) > 1 {
		return nil, refuse.With(api.CodeInvalid, "no task %.20q in the group, whose tasks are #1 to #%d.", name, len(d.members)-1)
	}
	earlier, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectWithoutInput, d.caller.Workspace, name, "")
	if err == nil {
		d.earlier[earlier.ID] = true
	}
	return earlier, err
}

// inField makes the refusal of an id name the field that it was given in.
func inField(field string, err error) error {
	if refusal, ok := errors.AsType[*api.Error](err); ok {
		return refuse.With(refusal.Code, "%s: %s", field, strings.TrimPrefix(refusal.Message, "id: "))
	}
	return err
}
