package httpapi

import (
	"context"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

type revokeRequest struct {
	ID   string `path:"id" doc:"The key's id."`
	Body noFields
}

type membersRequest struct {
	Organization string `path:"organization" doc:"Its name or id."`
	Body         wire.MembersRequest
}

// administer makes a change to accounts or credits, and logs it.
func administer[Out any](ctx context.Context, s *Server, change func(context.Context, store.Querier, time.Time) (Out, error), logged func(Out) []any) (out Out, err error) {
	err = s.opts.Engine.ChangeAccess(ctx, func(ctx context.Context, tx store.Querier) (err error) {
		out, err = change(ctx, tx, time.Now().UTC().Truncate(time.Microsecond))
		return err
	})
	if err == nil {
		s.opts.Log.Info("administered", logged(out)...)
	}
	return out, err
}

// accessRoutes are the routes for accounts, keys, organizations and credits.
func (s *Server) accessRoutes() {
	route(s, get("/api/me", "getIdentity", "Say who is calling", ""),
		func(ctx context.Context, c access.Caller, _ *struct{}) (api.Identity, error) {
			me, err := c.Describe(ctx, s.opts.DB.Reader())
			me.ReceiptKey = s.opts.ReceiptKey
			return me, err
		})
	s.keyRoutes()
	s.organizationRoutes()
	s.creditRoutes()
}

func (s *Server) keyRoutes() {
	logged := func(did string) func(api.KeyReply) []any {
		return func(r api.KeyReply) []any {
			return []any{"did", did, "key", r.Key.ID, "account", r.Key.Account, "allow", r.Key.Allow}
		}
	}
	route(s, socketOnly(post("/api/keys", "createKey", "Make a key", "The reply holds the key, and nothing ever does again: only its hash is stored.")),
		func(ctx context.Context, _ access.Caller, in *body[api.KeyRequest]) (api.KeyReply, error) {
			return administer(ctx, s, func(ctx context.Context, tx store.Querier, now time.Time) (api.KeyReply, error) {
				return access.CreateKey(ctx, tx, in.Body, now)
			}, logged("create key"))
		})

	route(s, socketOnly(get("/api/keys", "listKeys", "List the keys", "")),
		func(ctx context.Context, _ access.Caller, _ *struct{}) (wire.KeysReply, error) {
			keys, err := access.Keys(ctx, s.opts.DB.Reader())
			return wire.KeysReply{Keys: keys}, err
		})

	route(s, socketOnly(post("/api/keys/{id}/revoke", "revokeKey", "Revoke a key",
		"It is refused from the next request on, by every node, and its waits and streams end. The account's tasks go on.")),
		func(ctx context.Context, _ access.Caller, in *revokeRequest) (api.KeyReply, error) {
			return administer(ctx, s, func(ctx context.Context, tx store.Querier, now time.Time) (api.KeyReply, error) {
				key, err := access.Revoke(ctx, tx, in.ID, now)
				return api.KeyReply{Key: key}, err
			}, logged("revoke key"))
		})
}

func (s *Server) organizationRoutes() {
	change := func(ctx context.Context, fn func(context.Context, store.Querier) (api.Organization, error)) (wire.OrganizationReply, error) {
		return administer(ctx, s, func(ctx context.Context, tx store.Querier, _ time.Time) (wire.OrganizationReply, error) {
			organization, err := fn(ctx, tx)
			return wire.OrganizationReply{Organization: organization}, err
		}, func(r wire.OrganizationReply) []any {
			return []any{"did", "set organization", "organization", r.Organization.Name, "members", r.Organization.Members}
		})
	}
	setMembers := func(member bool) func(context.Context, access.Caller, *membersRequest) (wire.OrganizationReply, error) {
		return func(ctx context.Context, _ access.Caller, in *membersRequest) (wire.OrganizationReply, error) {
			return change(ctx, func(ctx context.Context, tx store.Querier) (api.Organization, error) {
				return access.SetMembers(ctx, tx, in.Organization, in.Body.Accounts, member)
			})
		}
	}
	route(s, get("/api/orgs", "listOrganizations", "List organizations", "Those that the account is a member of; on the socket, all."),
		func(ctx context.Context, c access.Caller, _ *struct{}) (wire.OrganizationsReply, error) {
			all, err := c.Organizations(ctx, s.opts.DB.Reader())
			return wire.OrganizationsReply{Organizations: all}, err
		})

	route(s, socketOnly(post("/api/orgs", "createOrganization", "Make an organization", "A repeat returns the same one.")),
		func(ctx context.Context, _ access.Caller, in *body[wire.OrganizationRequest]) (wire.OrganizationReply, error) {
			return change(ctx, func(ctx context.Context, tx store.Querier) (api.Organization, error) {
				return access.CreateOrganization(ctx, tx, in.Body.Name)
			})
		})

	route(s, socketOnly(post("/api/orgs/{organization}/add", "addMembers", "Add members", "Every member can see and control all of its tasks.")), setMembers(true))
	route(s, socketOnly(post("/api/orgs/{organization}/remove", "removeMembers", "Remove members",
		"They are refused from the next request on, their waits and streams end, and their tasks fail before they next call a provider.")), setMembers(false))
}

func (s *Server) creditRoutes() {
	balance := func(ctx context.Context, q store.Querier, w api.Workspace) (wire.CreditsReply, error) {
		credits, err := ledger.Balance(ctx, q, w.ID)
		credits.Workspace = w
		return wire.CreditsReply{Credits: credits}, err
	}
	route(s, get("/api/credits", "getCredits", "Show the workspace's credits", ""),
		func(ctx context.Context, c access.Caller, _ *struct{}) (wire.CreditsReply, error) {
			w, err := access.Find(ctx, s.opts.DB.Reader(), c.Workspace)
			if err != nil {
				return wire.CreditsReply{}, err
			}
			return balance(ctx, s.opts.DB.Reader(), w)
		})

	change := func(ctx context.Context, did, name string, fn func(ctx context.Context, tx store.Querier, workspace string, now time.Time) error) (wire.CreditsReply, error) {
		return administer(ctx, s, func(ctx context.Context, tx store.Querier, now time.Time) (wire.CreditsReply, error) {
			w, err := access.Find(ctx, tx, name)
			if err == nil {
				err = fn(ctx, tx, w.ID, now)
			}
			if err != nil {
				return wire.CreditsReply{}, err
			}
			return balance(ctx, tx, w)
		}, func(r wire.CreditsReply) []any {
			return []any{"did", did, "workspace", r.Credits.Workspace.Name, "granted_micros", r.Credits.GrantedMicros, "available_micros", r.Credits.AvailableMicros}
		})
	}
	route(s, socketOnly(post("/api/credits/grant", "grantCredits", "Grant credits", "From its first grant on, a workspace pays for its model calls with credits.")),
		func(ctx context.Context, _ access.Caller, in *body[api.GrantRequest]) (wire.CreditsReply, error) {
			return change(ctx, "grant credits", in.Body.Workspace, func(ctx context.Context, tx store.Querier, workspace string, now time.Time) error {
				if err := task.CheckText("idempotency_key", in.Body.IdempotencyKey); err != nil {
					return err
				}
				return ledger.Grant(ctx, tx, workspace, in.Body, now)
			})
		})

	route(s, socketOnly(post("/api/credits/release", "releaseCredits", "Release unsettled credits",
		"What is held for ended calls of unknown cost becomes available again. The ledger does not change.")),
		func(ctx context.Context, _ access.Caller, in *body[wire.ReleaseRequest]) (wire.CreditsReply, error) {
			return change(ctx, "release credits", in.Body.Workspace, func(ctx context.Context, tx store.Querier, workspace string, _ time.Time) error {
				return ledger.Release(ctx, tx, workspace)
			})
		})
}
