package taskdb

import (
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// EveryWorkspace is true of any task t that is not being pruned. It lets the databases
// use an index that starts with the workspace.
const EveryWorkspace = `t.workspace_id IN (SELECT id FROM workspaces)`

// Undelivered is true of a task t whose conversation has not had its result. It matches a partial index.
const Undelivered = `t.delivery <> 0`

// Filter is a condition on tasks, as t, that is put together from parts.
type Filter struct {
	Where string
	Args  store.Args
}

// NewFilter selects a workspace's tasks. Each other argument narrows that, unless it is empty.
func NewFilter(workspace, kindName, conversation, project string) (*Filter, error) {
	f := new(Filter)
	f.Where = `t.workspace_id = ` + f.Args.Add(workspace)
	if kindName != "" {
		f.Where += ` AND t.kind = ` + f.Args.Add(kindName)
	}
	for _, by := range [][2]string{{"conversation", conversation}, {"project", project}} {
		if err := task.CheckText(by[0], by[1]); err != nil {
			return nil, err
		}
		if by[1] != "" { // The second term lets the databases use their partial indexes.
			f.Where += fmt.Sprintf(` AND t.%[1]s = %[2]s AND t.%[1]s <> ''`, by[0], f.Args.Add(by[1]))
		}
	}
	return f, nil
}

// WithStatus returns a narrower copy of the filter.
func (f *Filter) WithStatus(statuses []api.Status) *Filter {
	narrower := &Filter{Where: f.Where, Args: append(store.Args{}, f.Args...)}
	if len(statuses) > 0 {
		narrower.Where += ` AND t.status IN ` + store.In(&narrower.Args, statuses)
	}
	return narrower
}
