package evidence

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

const (
	defaultListLimit = 50
	maxListLimit     = 1000
)

// resolve returns the id of the workspace's row that an id or a short id names,
// in either letter case, or "" if there is none.
func resolve(ctx context.Context, q store.Querier, table, workspace, name string) (string, error) {
	ref, ok := parseRef(name)
	if !ok {
		return "", nil
	}
	ids, err := store.Column[string](ctx, q, `SELECT id FROM `+table+` WHERE workspace_id = $1 AND substr(id, 1, 8) = $2`, workspace, ref.Short())
	if err != nil {
		return "", err
	}
	return only(name, slices.DeleteFunc(ids, func(id string) bool { return !strings.HasPrefix(id, string(ref)) }))
}

func parseRef(name string) (task.Ref, bool) {
	ref, err := task.ParseRef(name)
	return ref, err == nil && ref.IsID()
}

// only returns the one id that name stands for, or "" if there is none.
func only(name string, ids []string) (string, error) {
	switch len(ids) {
	case 0:
		return "", nil
	case 1:
		return ids[0], nil
	}
	slices.Sort(ids)
	return "", refuse.With(api.CodeConflict, "%.100q could be %s. Give the whole id.", name, strings.Join(ids, " or "))
}

// listPage is one page of a workspace's rows, as t, newest first.
type listPage struct {
	limit int
	// clauses follow WHERE. They select one row more than limit, to show that there is another page.
	clauses string
	args    store.Args
}

func newListPage(workspace string, req api.PageRequest) (*listPage, error) {
	p := &listPage{limit: cmp.Or(req.Limit, defaultListLimit)}
	if p.limit < 1 || p.limit > maxListLimit {
		return nil, refuse.Invalid("limit", "is %d; give 1 to %d", req.Limit, maxListLimit)
	}
	p.clauses = `t.workspace_id = ` + p.args.Add(workspace)
	if req.Cursor != "" {
		micros, id, err := task.ParseCursor(req.Cursor)
		if err != nil {
			return nil, err
		}
		p.clauses += ` AND (t.created_at, t.id) < (` + p.args.Add(micros, id) + `)`
	}
	p.clauses += ` ORDER BY t.created_at DESC, t.id DESC LIMIT ` + p.args.Add(p.limit+1)
	return p, nil
}
