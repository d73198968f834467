package notify

import (
	"context"
	"database/sql"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// target is one as it is stored. Only its Target may reach a caller.
type target struct {
	api.Target

	workspace string
	pin       string // the node that runs its command
	def       definition
}

// definition is what never changes. Its URL, secret and command may each hold a secret.
type definition struct {
	Format  string            `json:"format"`
	On      []api.NoticeEvent `json:"on"`
	URL     string            `json:"url,omitempty"`
	Secret  string            `json:"secret,omitempty"`
	Command string            `json:"command,omitempty"`
	Cwd     string            `json:"cwd,omitempty"`
	Where   string            `json:"where"`
	Owner   access.Standing   `json:"owner"`
}

// load returns the targets that the clauses select.
func load(ctx context.Context, q store.Querier, clauses string, args ...any) (all []*target, err error) {
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		t := new(target)
		err := rows.Scan(&t.ID, &t.workspace, store.Time(&t.CreatedAt), &t.pin, store.JSON(&t.def), &t.Disabled, store.NullTime(&t.DeliveredAt), store.NullTime(&t.FailedAt), &t.Error)
		t.describe()
		all = append(all, t)
		return err
	}, `SELECT id, workspace_id, created_at, pin, definition, disabled, delivered_at, failed_at, error FROM notice_targets WHERE `+clauses, args...)
	return all, err
}

// describe copies what a caller may see of the definition.
func (t *target) describe() {
	t.Format, t.On, t.Where, t.CreatedBy = t.def.Format, t.def.On, t.def.Where, t.def.Owner.Account
}

// find returns the target that a caller named, and may test or remove.
func find(ctx context.Context, q store.Querier, c access.Caller, id string) (*target, error) {
	all, err := load(ctx, q, `workspace_id = $1 AND id = $2`, c.Workspace, strings.ToLower(task.Line(id, 60)))
	switch {
	case err != nil:
		return nil, err
	case len(all) == 0: // It may be the URL, which must not be repeated.
		return nil, refuse.With(api.CodeNotFound, "id: there is no such target. Give the 8 digits of its id; list the targets to find it.")
	case c.Remote() && all[0].def.Owner.Key == "":
		return nil, access.SocketOnly("a target that was added on the server")
	}
	return all[0], mayManage(c)
}

func mayManage(c access.Caller) error {
	if c.Model || c.InsideTask != "" {
		return refuse.With(api.CodeForbidden, "where notices go is only for a person to say. Ask the user to do it with the longrein command.")
	}
	return nil
}

func (t *target) insert(ctx context.Context, tx *taskdb.Tx) error {
	return store.Send(ctx, tx, `INSERT INTO notice_targets (id, workspace_id, created_at, pin, definition, disabled, error) VALUES ($1, $2, $3, $4, $5, false, '')`,
		t.ID, t.workspace, store.Time(&t.CreatedAt), t.pin, store.JSON(&t.def))
}

// dropNotices deletes all that wait for the target. Their errands go first, since a
// notice that is stored between the two steps would otherwise stay for ever with none.
func (t *target) dropNotices(ctx context.Context, tx *taskdb.Tx) error {
	if err := tx.DropLine(ctx, t.ID); err != nil {
		return err
	}
	return store.Send(ctx, tx, `DELETE FROM notices WHERE target_id = $1`, t.ID)
}
