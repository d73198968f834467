package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) orgCommand() *cobra.Command {
	change := func(use, short string, args cobra.PositionalArgs, do func(ctx context.Context, name string, accounts []string) (api.Organization, error)) *cobra.Command {
		return &cobra.Command{Use: use, Short: short, Args: args, RunE: func(cmd *cobra.Command, args []string) error {
			o, err := do(cmd.Context(), args[0], args[1:])
			if err == nil {
				a.result(wire.OrganizationReply{Organization: o}, func() {
					a.stdout.facts(facts{{"Organization", plain(o.Name)}, {"ID", o.ID}, {"Members", members(o)}})
				})
			}
			return err
		}}
	}
	list := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List organizations and their members", Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			all, err := a.client.Organizations(cmd.Context())
			if err != nil {
				return err
			}
			var rows [][]string
			for _, o := range all {
				rows = append(rows, []string{plain(o.Name), o.ID, members(o)})
			}
			a.listing(wire.OrganizationsReply{Organizations: all}, []string{"NAME", "ID", "MEMBERS"}, rows, `There are no organizations here. On the server, "longrein org create NAME" makes one.`)
			return nil
		},
	}
	return parent("org", "Make organizations, whose members share a workspace",
		change("create NAME", "Make an organization", arguments("NAME"),
			func(ctx context.Context, name string, _ []string) (api.Organization, error) {
				return a.client.CreateOrganization(ctx, name)
			}),
		change("add ORG ACCOUNT...", "Add members, who can then use --org ORG", arguments("ORG", "ACCOUNT..."),
			func(ctx context.Context, name string, accounts []string) (api.Organization, error) {
				return a.client.AddMembers(ctx, name, accounts...)
			}),
		change("remove ORG ACCOUNT...", "Remove members; their tasks there fail before they next call a provider", arguments("ORG", "ACCOUNT..."),
			func(ctx context.Context, name string, accounts []string) (api.Organization, error) {
				return a.client.RemoveMembers(ctx, name, accounts...)
			}),
		list)
}

func members(o api.Organization) string { return cmp.Or(plain(strings.Join(o.Members, ", ")), "none") }
