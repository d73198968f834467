package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) nodeCommand() *cobra.Command {
	list := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List the daemons that share the database", Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			nodes, err := a.client.Nodes(cmd.Context())
			if err != nil {
				return err
			}
			var rows [][]string
			for _, n := range nodes {
				name := plain(n.Name)
				if n.This {
					name += " (this one)"
				}
				rows = append(rows, []string{plain(n.ID), string(n.Status), a.relative(n.SeenAt), strconv.Itoa(n.PinnedTasks), name})
			}
			a.listing(wire.NodesReply{Nodes: nodes}, []string{"ID", "STATUS", "SEEN", "PINNED TASKS", "NAME"}, rows, "There are no nodes.")
			return nil
		},
	}
	retire := &cobra.Command{
		Use:   "retire ID",
		Short: "Declare a node gone for good, and end the tasks that wait for it",
		Long: `Declare a node gone for good. The tasks that could run only there fail, and their stops
are confirmed on your word, so make sure that its machine is off or its processes have ended.`,
		Args: arguments("ID"),
		RunE: func(cmd *cobra.Command, args []string) error {
			reply, err := a.client.RetireNode(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			a.result(reply, func() {
				a.stdout.linef("Retired node %s: %s failed, and %s confirmed.", plain(reply.Node), words.Count(reply.Failed, "task"), words.Count(reply.StopsConfirmed, "stop"))
			})
			return nil
		},
	}
	return parent("node", "List the nodes of a PostgreSQL database, or retire one", list, retire)
}
