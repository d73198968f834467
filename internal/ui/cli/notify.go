package cli

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) notifyCommand() *cobra.Command {
	list := &cobra.Command{
		Use: "list", Aliases: []string{"ls"}, Short: "List the targets, each with its last delivery or error", Args: arguments(),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.listTargets(cmd.Context()) },
	}
	test := &cobra.Command{
		Use: "test [ID...]", Short: "Send a notice now, to these targets or to all",
		Long: "Send a notice now, to these targets or to all. It exits with 1 if any did not take it.",
		RunE: func(cmd *cobra.Command, ids []string) error { return a.testTargets(cmd.Context(), ids) },
	}
	remove := &cobra.Command{
		Use: "remove ID", Aliases: []string{"rm"}, Short: "Delete a target, with the notices that wait for it", Args: arguments("ID"),
		RunE: func(cmd *cobra.Command, args []string) error {
			reply, err := a.client.RemoveTarget(cmd.Context(), args[0])
			if err == nil {
				a.result(reply, func() { a.stdout.linef("Removed %s.", targetLabel(reply.Target)) })
			}
			return err
		},
	}
	return parent("notify", "Be told when work ends, fails or needs you", a.addTargetCommand(), list, test, remove)
}

func (a *app) addTargetCommand() *cobra.Command {
	var req api.TargetRequest
	var events []string
	cmd := &cobra.Command{
		Use:   "add (URL | --command COMMAND)",
		Short: "Send this workspace's notices to a URL or a command",
		Long: `Send this workspace's notices to a URL or a command. A URL of "-" is read from standard
input, which keeps it out of the shell's history.

A webhook is signed as Standard Webhooks says, and its secret is printed only this once.
A command runs in this directory and with this environment. It gets the same JSON on
standard input, and two lines of text in $LONGREIN_NOTICE.`,
		Example: `  longrein notify add https://ntfy.example.com/me --format ntfy
  longrein notify add --on failed,question --command 'notify-send longrein "$LONGREIN_NOTICE"'`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			switch {
			case len(args) > 1 || (len(args) == 0) == (req.Command == ""):
				return usagef("add needs one URL, or --command with the whole line in quotes")
			case cmd.Flags().Changed("on") && len(events) == 0:
				return usagef("--on is empty; name events, or leave it out for all")
			case req.Command != "":
				req.Env = a.taskEnv()
				req.Cwd, err = workingDir("")
			case args[0] == "-":
				req.URL, err = a.readInput(cmd.Context())
			default:
				req.URL = args[0]
			}
			if err != nil {
				return err
			}
			for _, event := range events {
				req.On = append(req.On, api.NoticeEvent(event))
			}
			return a.addTarget(cmd.Context(), req)
		},
	}
	cmd.Flags().Var(nameFlag{&req.Format}, "format", "what the URL takes: `webhook`, slack or ntfy (default: webhook, unless its host is Slack's or begins with \"ntfy.\")")
	cmd.Flags().Var(nameFlag{&req.Command}, "command", "run this shell `COMMAND` for each notice")
	cmd.Flags().StringSliceVar(&events, "on", nil, "only these `EVENTS`: ended (in any way), failed, question or stuck (default: all)")
	offer(cmd, "format", api.FormatWebhook, api.FormatSlack, api.FormatNtfy)
	offer(cmd, "on", api.NoticeEvents()...)
	return cmd
}

func (a *app) addTarget(ctx context.Context, req api.TargetRequest) error {
	reply, err := a.client.AddTarget(ctx, req)
	if err != nil {
		return err
	}
	t := reply.Target
	a.result(reply, func() {
		a.stdout.linef("Added %s, for: %s.", targetLabel(t), strings.Join(asStrings(t.On), ", "))
		if reply.Secret != "" {
			a.stdout.line("Its signing secret, which is not shown again: " + reply.Secret)
		}
	})
	a.hint("Try it: longrein notify test %s", t.ID)
	return nil
}

func targetLabel(t api.Target) string {
	return plain("target " + t.ID + " (" + t.Format + ", " + t.Where + ")")
}

func (a *app) listTargets(ctx context.Context) error {
	targets, err := a.client.Targets(ctx)
	if err != nil {
		return err
	}
	var rows [][]string
	for _, t := range targets {
		delivered, trouble := "never", ""
		if t.DeliveredAt != nil {
			delivered = a.relative(*t.DeliveredAt)
		}
		if t.FailedAt != nil {
			trouble = a.stdout.paint(red, a.relative(*t.FailedAt)+": "+plain(t.Error))
		}
		rows = append(rows, []string{t.ID, t.Format, plain(t.Where), strings.Join(asStrings(t.On), ","), strconv.Itoa(t.Pending), delivered, trouble})
	}
	header, rows := withoutEmptyColumns([]string{"ID", "FORMAT", "WHERE", "ON", "PENDING", "DELIVERED", "ERROR"}, rows)
	a.listing(wire.TargetsReply{Targets: targets}, header, rows, "No targets yet. Add one: longrein notify add URL")
	return nil
}

func (a *app) testTargets(ctx context.Context, ids []string) error {
	if len(ids) == 0 {
		targets, err := a.client.Targets(ctx)
		if len(targets) == 0 {
			return cmp.Or(err, errors.New("there is no target to test. Add one: longrein notify add URL"))
		}
		for _, t := range targets {
			ids = append(ids, t.ID)
		}
	}
	return a.forEach(ctx, ids, func(id string) error {
		reply, err := a.client.TestTarget(ctx, id)
		if err != nil {
			return err
		}
		a.result(reply, func() { a.printTested(reply) })
		if reply.Target.Error != "" {
			return exitError
		}
		return nil
	})
}

func (a *app) printTested(reply api.TargetReply) {
	t := reply.Target
	if t.Error == "" {
		a.stdout.linef("Delivered to %s.", targetLabel(t))
		return
	}
	a.stdout.linef("%s to %s: %s.", a.stdout.paint(red, "Not delivered"), targetLabel(t), plain(t.Error))
	if output := strings.TrimSpace(reply.Output); output != "" {
		a.stderr.line(plainLines(output))
	}
}
