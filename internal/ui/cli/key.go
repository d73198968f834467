package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) keyCommand() *cobra.Command {
	var allow []string
	create := &cobra.Command{
		Use:   "create ACCOUNT",
		Short: "Make a key, and its account if need be",
		Long: `Make a key, and its account if need be. The key alone is printed, and only this once.

Any key may start prompt and context tasks. --allow codex lets it run Codex under codex.roots,
and --allow agent the other agents. Either lets it read whatever the daemon's user can.
--allow metrics lets it read /metrics.`,
		Example: "  longrein key create ci\n  longrein key create prometheus --allow metrics",
		Args:    arguments("ACCOUNT"),
		RunE: func(cmd *cobra.Command, args []string) error {
			reply, err := a.client.CreateKey(cmd.Context(), api.KeyRequest{Account: args[0], Allow: allow})
			if err == nil {
				a.result(reply, func() { a.stdout.line(reply.Secret) })
				a.hint("It is not shown again. Give it to %s as LONGREIN_API_KEY. To end it: longrein key revoke %s", reply.Key.Account, reply.Key.ID)
			}
			return err
		},
	}
	create.Flags().StringSliceVar(&allow, "allow", nil, "further rights: "+strings.Join(wire.Rights(), ", "))
	offer(create, "allow", wire.Rights()...)

	list := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List the keys", Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			keys, err := a.client.Keys(cmd.Context())
			if err != nil {
				return err
			}
			var rows [][]string
			for _, k := range keys {
				rows = append(rows, []string{k.ID, plain(k.Account), cmp.Or(strings.Join(k.Allow, ","), "-"), a.instant(&k.CreatedAt), cmp.Or(a.instant(k.RevokedAt), "-")})
			}
			a.listing(wire.KeysReply{Keys: keys}, []string{"ID", "ACCOUNT", "ALLOW", "CREATED", "REVOKED"}, rows, `There are no keys. "longrein key create ACCOUNT" makes one.`)
			return nil
		},
	}
	revoke := &cobra.Command{
		Use:   "revoke ID",
		Short: "End a key for good",
		Long: `End a key for good, given its id or the key itself. Every node refuses it from the next
request on, and its waits and streams end. The account's tasks go on.`,
		Args: secretArguments("ID"),
		RunE: func(cmd *cobra.Command, args []string) error {
			key, err := a.client.RevokeKey(cmd.Context(), strings.TrimSpace(args[0]))
			if err == nil {
				a.result(api.KeyReply{Key: key}, func() { a.stdout.linef("Key %s of %s is revoked.", key.ID, plain(key.Account)) })
			}
			return err
		},
	}
	return parent("key", "Make, list or revoke the keys of a team's server", create, list, revoke)
}
