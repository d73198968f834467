// Package access says who is calling, and which workspace they work in. It keeps
// the accounts, their keys, and the organizations that they share.
package access

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/wire"
)

// LocalAccount is the account of the user who owns the socket.
const LocalAccount = "local"

// Caller is the identity behind a request.
type Caller struct {
	Account   string
	Workspace string
	// Key is the id of the key that the caller showed; "" on the socket.
	Key   string
	Allow []string
	// Session is the hash of the sign-in that stands for the key, if the caller came with one.
	Session string
	// Model is set when a model, rather than a person, chose to make the request.
	Model bool
	// Conversation is the host conversation that will see the reply, if any.
	Conversation string
	// InsideTask is the id of the sealed task that the request comes from, if any.
	InsideTask string
	// InsideCommand is the id of the command task that the request comes from, if any.
	InsideCommand string
	// Routine is the id of the routine that acts for the caller, if one does.
	Routine string
	// RoutineNotes are what that routine keeps for the kinds of its tasks.
	RoutineNotes map[string]string
}

// Standing is what is stored of a caller, for work that goes on in their name after their request.
type Standing struct {
	Account string   `json:"account"`
	Key     string   `json:"key,omitempty"`
	Allow   []string `json:"allow,omitempty"`
	Model   bool     `json:"model,omitempty"`
}

// Standing returns the caller as it is stored.
func (c Caller) Standing() Standing {
	return Standing{Account: c.Account, Key: c.Key, Allow: c.Allow, Model: c.Model}
}

// In returns the caller again. [Caller.Recheck] says whether it still has its rights.
func (s Standing) In(workspace string) Caller {
	return Caller{Account: s.Account, Workspace: workspace, Key: s.Key, Allow: s.Allow, Model: s.Model}
}

// Remote reports whether the caller came with a key, and so lacks the rights of the socket.
func (c Caller) Remote() bool { return c.Key != "" }

// Require refuses a caller who lacks one of [wire.Rights].
func (c Caller) Require(right string) error {
	if !c.Remote() || slices.Contains(c.Allow, right) {
		return nil
	}
	return refuse.With(api.CodeForbidden, `this key is not allowed %s. On the server, "longrein key create %s --allow %[1]s" makes one that is.`, right, c.Account)
}

// RequireOwner refuses all but a person, or a script of theirs, on the socket.
func (c Caller) RequireOwner(what string) error {
	switch {
	case c.Remote():
		return SocketOnly(what)
	case c.Model || c.InsideTask != "":
		return refuse.With(api.CodeForbidden, "%s is only for a person. Ask the user to do it with the longrein command.", what)
	}
	return nil
}

// SocketOnly is the refusal of what no key may do.
func SocketOnly(what string) *api.Error {
	return refuse.With(api.CodeForbidden, "%s is only for the daemon's own socket, and no key allows it. Run the command on the server, without LONGREIN_URL.", what)
}

// Local returns the caller on the socket, and creates its workspace on first use.
func Local(ctx context.Context, db store.DB) (Caller, error) {
	own, err := Find(ctx, db.Reader(), LocalAccount)
	if api.CodeOf(err) == api.CodeNotFound {
		err = db.Write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
			own, err = ensure(ctx, tx, LocalAccount, false)
			return err
		})
	}
	if err != nil {
		return Caller{}, fmt.Errorf("find the local workspace: %w", err)
	}
	return Caller{Account: LocalAccount, Workspace: own.ID}, nil
}

var errNotMember = refuse.With(api.CodeForbidden,
	`organization_id: this account is not a member of such an organization. "longrein org list" shows those that it is in.`)

// Enter returns the caller as it works in the workspace with this name or id.
// To a key, an organization that does not exist looks like one that it is not in.
func (c Caller) Enter(ctx context.Context, q store.Querier, workspace string) (Caller, error) {
	w, err := Find(ctx, q, workspace)
	if api.CodeOf(err) == api.CodeNotFound && c.Remote() {
		return c, errNotMember
	}
	if err != nil {
		return c, err
	}
	member, err := Member(ctx, q, c.Account, w.ID)
	if err == nil && !member {
		err = errNotMember
	}
	c.Workspace = w.ID
	return c, err
}

// Member reports whether an account may work in a workspace.
func Member(ctx context.Context, q store.Querier, account, workspace string) (member bool, err error) {
	if account == LocalAccount {
		return true, nil
	}
	err = q.QueryRowContext(ctx, `SELECT `+isMember, account, workspace).Scan(&member)
	return member, err
}

// isMember is a condition on account $1 and workspace $2.
const isMember = `EXISTS (SELECT 1 FROM workspaces WHERE id = $2 AND name = $1) OR
	EXISTS (SELECT 1 FROM members WHERE workspace_id = $2 AND account = $1)`

// Recheck refuses a caller whose key has been revoked since it was shown, whose
// session has ended, or who has been removed from the organization.
func (c Caller) Recheck(ctx context.Context, q store.Querier) error {
	if !c.Remote() {
		return nil
	}
	if err := c.recheckSession(ctx, q); err != nil {
		return err
	}
	var member bool
	err := q.QueryRowContext(ctx, `SELECT `+isMember+` FROM api_keys WHERE id = $3 AND revoked_at IS NULL`, c.Account, c.Workspace, c.Key).Scan(&member)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return errBadKey
	case err == nil && !member:
		return errNotMember
	}
	return err
}

// Describe says who the caller is. It leaves the receipt key to the server.
func (c Caller) Describe(ctx context.Context, q store.Querier) (me api.Identity, err error) {
	me.Allow, me.Organizations = wire.Rights(), []api.Workspace{}
	if c.Remote() {
		me.KeyID, me.Allow = &c.Key, c.Allow
	}
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		var w api.Workspace
		var joined bool
		err := rows.Scan(&w.ID, &w.Name, &w.Organization, &joined)
		if w.Name == c.Account {
			me.Account = w
		}
		if w.ID == c.Workspace {
			me.Workspace = w
		}
		if joined {
			me.Organizations = append(me.Organizations, w)
		}
		return err
	}, `SELECT w.id, w.name, w.organization, m.account IS NOT NULL FROM workspaces w LEFT JOIN members m ON m.workspace_id = w.id AND m.account = $1
		WHERE w.name = $1 OR w.id = $2 OR m.account IS NOT NULL ORDER BY w.name`, c.Account, c.Workspace)
	return me, err
}
