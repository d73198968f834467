package access

import (
	"context"
	"database/sql"
	"strings"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

func (s server) createOrganization(name string) (api.Organization, error) {
	return write(s, func(ctx context.Context, tx *sql.Tx) (api.Organization, error) {
		return CreateOrganization(ctx, tx, name)
	})
}

func (s server) setMembers(organization string, member bool, accounts ...string) (api.Organization, error) {
	return write(s, func(ctx context.Context, tx *sql.Tx) (api.Organization, error) {
		return SetMembers(ctx, tx, organization, accounts, member)
	})
}

func (s server) enter(c Caller, workspace string) (Caller, error) {
	return c.Enter(s.Context(), s.db.Reader(), workspace)
}

func TestNames(t *testing.T) {
	eachDatabase(t, func(s server) {
		testkit.Equal(s, "the workspace of another spelling", s.caller(" CAFE\u0301 ").Workspace, s.caller("café").Workspace)
		for _, good := range []string{"a.b_c-d+e@example.com", "研究", strings.Repeat("a", maxNameBytes)} {
			testkit.Equal(s, "the account", s.caller(good).Account, good)
		}
		for _, bad := range []string{
			"", "a b", "-a", "a/b", "a\x00", "Local", task.System, "3f9c1a7e-5b1d-4c0e-9a52-7d1e0c6b8f44", strings.Repeat("a", maxNameBytes+1),
		} {
			_, err := s.createKey(bad)
			s.refused("the account "+bad, err, api.CodeInvalid)
			_, err = s.createOrganization(bad)
			s.refused("the organization "+bad, err, api.CodeInvalid)
		}
	})
}

func TestAccountsAndOrganizationsShareOneSetOfNames(t *testing.T) {
	eachDatabase(t, func(s server) {
		s.caller("builds")
		research := testkit.Must(s.createOrganization("Research"))
		testkit.Equal(s, "the same name again", testkit.Must(s.createOrganization("research")), research)

		_, err := s.createKey("research")
		s.refused("a key for an organization", err, api.CodeConflict)
		_, err = s.createOrganization("builds")
		s.refused("an organization with an account's name", err, api.CodeConflict)
		_, err = s.setMembers("builds", true, "builds")
		s.refused("members of an account", err, api.CodeConflict)
	})
}

func TestOnlyAMemberWorksInAnOrganization(t *testing.T) {
	eachDatabase(t, func(s server) {
		member, outsider := s.caller("member"), s.caller("outsider")
		research := testkit.Must(s.createOrganization("research"))
		testkit.Equal(s, "the members", testkit.Must(s.setMembers("research", true, "member", "MEMBER")).Members, []string{"member"})
		_, err := s.setMembers("research", true, "outsider", "nobody")
		s.refused("adding two accounts, one unknown", err, api.CodeNotFound)

		inside := testkit.Must(s.enter(member, strings.ToUpper(research.ID)))
		me := testkit.Must(inside.Describe(s.Context(), s.db.Reader()))
		testkit.Equal(s, "who and where", []string{me.Account.Name, me.Workspace.Name}, []string{"member", "research"})
		testkit.Equal(s, "the member's organizations", me.Organizations, []api.Workspace{me.Workspace})
		testkit.Equal(s, "the outsider's", len(testkit.Must(outsider.Organizations(s.Context(), s.db.Reader()))), 0)

		// A key cannot tell which names exist.
		for _, workspace := range []string{"research", "member", LocalAccount, "none"} {
			_, err := s.enter(outsider, workspace)
			testkit.Equal(s, "the refusal of "+workspace, err, errNotMember)
		}
		testkit.Equal(s, "where the socket's user can work", testkit.Must(s.enter(s.local, "outsider")).Workspace, outsider.Workspace)

		testkit.Equal(s, "the refusal of a member", inside.Recheck(s.Context(), s.db.Reader()), nil)
		testkit.Must(s.setMembers("research", false, "member"))
		s.refused("a member who was removed", inside.Recheck(s.Context(), s.db.Reader()), api.CodeForbidden)
		testkit.Equal(s, "the refusal in its own workspace", member.Recheck(s.Context(), s.db.Reader()), nil)
	})
}
