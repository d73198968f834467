package access

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"unicode"

	"github.com/google/uuid"
	"golang.org/x/text/unicode/norm"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

const maxNameBytes = 128

// fold gives a name, or an id, the one spelling under which it is stored.
func fold(name string) string { return norm.NFC.String(strings.ToLower(strings.TrimSpace(name))) }

func wellFormed(name string) bool {
	letter := func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }
	return len(name) <= maxNameBytes && strings.IndexFunc(name, letter) == 0 &&
		!strings.ContainsFunc(name, func(r rune) bool { return !letter(r) && !strings.ContainsRune("._-@+", r) })
}

// newName checks the name of a new account or organization. They share one set
// of names, so that either can be chosen by its name alone.
func newName(field, given string) (string, error) {
	switch name := fold(given); {
	case !wellFormed(name):
		return "", refuse.Invalid(field, "%.40q is not a name. Start with a letter or a digit, go on with those and . _ - @ +, and keep to %d bytes", given, maxNameBytes)
	case name == LocalAccount || name == task.System:
		return "", refuse.Invalid(field, "%s is longrein's own name, for the socket or for itself; choose another", name)
	case uuid.Validate(name) == nil:
		return "", refuse.Invalid(field, "%s could be taken for an id; choose another name", name)
	default:
		return name, nil
	}
}

// Find returns the workspace with a name or an id, in any letter case.
func Find(ctx context.Context, q store.Querier, nameOrID string) (w api.Workspace, err error) {
	err = sql.ErrNoRows
	if name := fold(nameOrID); wellFormed(name) {
		err = q.QueryRowContext(ctx, `SELECT id, name, organization FROM workspaces WHERE id = $1 OR name = $1`, name).Scan(&w.ID, &w.Name, &w.Organization)
	}
	if errors.Is(err, sql.ErrNoRows) {
		err = refuse.With(api.CodeNotFound, `there is no account or organization %.60q. "longrein key list" and "longrein org list" show them.`, nameOrID)
	}
	return w, err
}

// ensure returns the account or organization with a name, and makes it if need be.
func ensure(ctx context.Context, tx store.Querier, name string, organization bool) (api.Workspace, error) {
	_, err := tx.ExecContext(ctx, `INSERT INTO workspaces (id, name, organization) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, uuid.NewString(), name, organization)
	if err != nil {
		return api.Workspace{}, err
	}
	return findAs(ctx, tx, name, organization)
}

func findAs(ctx context.Context, q store.Querier, nameOrID string, organization bool) (api.Workspace, error) {
	w, err := Find(ctx, q, nameOrID)
	if err == nil && w.Organization != organization {
		what := map[bool]string{false: "an account", true: "an organization"}
		err = refuse.With(api.CodeConflict, "%s is %s, not %s. Give another name.", w.Name, what[w.Organization], what[organization])
	}
	return w, err
}

// CreateOrganization makes an organization, or returns the one that has the name.
func CreateOrganization(ctx context.Context, tx store.Querier, name string) (api.Organization, error) {
	name, err := newName("name", name)
	if err != nil {
		return api.Organization{}, err
	}
	w, err := ensure(ctx, tx, name, true)
	if err != nil {
		return api.Organization{}, err
	}
	return organization(ctx, tx, w.ID)
}

// SetMembers adds accounts to an organization, or removes them. It can be repeated.
func SetMembers(ctx context.Context, tx store.Querier, nameOrID string, accounts []string, member bool) (api.Organization, error) {
	w, err := findAs(ctx, tx, nameOrID, true)
	statement := `DELETE FROM members WHERE workspace_id = $1 AND account = $2`
	if member {
		statement = `INSERT INTO members (workspace_id, account) VALUES ($1, $2) ON CONFLICT DO NOTHING`
	}
	for i := 0; i < len(accounts) && err == nil; i++ {
		var account api.Workspace
		account, err = findAs(ctx, tx, accounts[i], false)
		if err == nil {
			_, err = tx.ExecContext(ctx, statement, w.ID, account.Name)
		}
	}
	if err != nil {
		return api.Organization{}, err
	}
	return organization(ctx, tx, w.ID)
}

// Organizations lists those that the caller can work in.
func (c Caller) Organizations(ctx context.Context, q store.Querier) ([]api.Organization, error) {
	if !c.Remote() {
		return organizations(ctx, q, `true`)
	}
	return organizations(ctx, q, `w.id IN (SELECT workspace_id FROM members WHERE account = $1)`, c.Account)
}

func organization(ctx context.Context, q store.Querier, id string) (api.Organization, error) {
	found, err := organizations(ctx, q, `w.id = $1`, id)
	if err != nil {
		return api.Organization{}, err
	}
	return found[0], nil
}

func organizations(ctx context.Context, q store.Querier, where string, args ...any) ([]api.Organization, error) {
	all := []api.Organization{}
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		next := api.Organization{Members: []string{}}
		var member *string
		err := rows.Scan(&next.ID, &next.Name, &member)
		if len(all) == 0 || all[len(all)-1].ID != next.ID {
			all = append(all, next)
		}
		if last := &all[len(all)-1]; member != nil {
			last.Members = append(last.Members, *member)
		}
		return err
	}, `SELECT w.id, w.name, m.account FROM workspaces w LEFT JOIN members m ON m.workspace_id = w.id
		WHERE w.organization AND `+where+` ORDER BY w.name, m.account`, args...)
	return all, err
}
