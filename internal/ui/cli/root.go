package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/internal/install/version"
)

const purpose = "longrein hands work to coding agents, programs and models in the background, and stops it for certain."

const welcome = purpose + `

Run something and watch it:
  longrein run --wait -- sh -c 'echo hello; sleep 1; echo done'

Start something, then stop it and all that it started:
  longrein cancel $(longrein run -q -- sh -c 'sleep 300 & sleep 300')

Put something off, and see what is waiting:
  longrein run --at 90m -- date; longrein list

"longrein doctor" says which coding agents you have, and "longrein --help" how to give one work.`

func (a *app) root() *cobra.Command {
	var showVersion bool
	root := &cobra.Command{
		Use:   "longrein",
		Short: "Run background work for AI agents, with a stop that is proven",
		Long: purpose + `

LONGREIN_URL and LONGREIN_API_KEY point it at a team's server instead of this machine's daemon.

Exit codes: 0 done (every outcome of a stop too); 1 error; 2 usage; 3 a task that was
waited for did not complete; 4 still pending (a wait timed out, or a stop is not confirmed yet).`,
		Example: `  longrein agent claude --name fix --worktree --check 'npm test' 'Fix the flaky upload test'
  longrein diff --branch fix
  longrein merge fix`,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			a.flags = cmd.Flags()
			return a.connect()
		},
		Run: func(*cobra.Command, []string) {
			if showVersion {
				a.stdout.line("longrein " + version.String())
			} else {
				a.stdout.line(welcome)
			}
		},
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	// Not one of cobra's templates: text/template calls methods by name, which makes
	// the linker keep every exported method, and Anthropic's SDK has thousands.
	root.Flags().BoolVarP(&showVersion, "version", "v", false, "print this program's version")
	root.PersistentFlags().BoolVar(&a.json, "json", false, "print the daemon's reply as JSON")
	root.PersistentFlags().Var(nameFlag{&a.organization}, "org", "work in this organization's workspace (default: $LONGREIN_ORG)")

	const operate = "Set up and operate:"
	cobra.EnableCommandSorting = false
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Start here:", []*cobra.Command{a.agentCommand(), a.runCommand(), a.promptCommand(), a.listCommand(), a.showCommand(), a.logsCommand(), a.diffCommand(), a.mergeCommand(), a.cancelCommand(), a.uiCommand()}},
		{"More for agents:", []*cobra.Command{a.codexCommand(), a.reviewCommand(), a.transcriptCommand(), a.answerCommand(), a.steerCommand(), a.interruptCommand(), a.discardCommand(), a.projectCommand()}},
		{"More for tasks:", []*cobra.Command{a.waitCommand(), a.resultsCommand(), a.retryCommand(), a.againCommand(), a.expediteCommand(), a.rescheduleCommand(), a.pruneCommand()}},
		{"Routines and notices:", []*cobra.Command{a.routineCommand(), a.notifyCommand()}},
		{"Answer from documents:", []*cobra.Command{a.ingestCommand(), a.briefCommand(), a.sourceCommand()}},
		{"Cost and carbon:", []*cobra.Command{a.forecastCommand(), a.backtestCommand(), a.receiptCommand(), a.verifyCommand(), a.statsCommand()}},
		{operate, []*cobra.Command{a.setupCommand(), a.doctorCommand(), a.configCommand(), a.serveCommand(), a.mcpCommand(), a.hookCommand(), a.daemonCommand(), a.versionCommand()}},
		{"Serve a team:", []*cobra.Command{a.keyCommand(), a.orgCommand(), a.creditsCommand(), a.nodeCommand(), a.backupCommand(), a.restoreCommand()}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, cmd := range group.commands {
			cmd.GroupID = group.title
			root.AddCommand(cmd)
		}
	}
	addCobrasOwn(root, operate)
	refuseRepeats(root)
	return root
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print this program's version",
		Args:  arguments(),
		Run: func(cmd *cobra.Command, _ []string) {
			if a.transport != nil {
				_, _ = a.passive.Daemon(cmd.Context()) // Only so that a daemon of another version is pointed out.
			}
			platform := runtime.GOOS + "/" + runtime.GOARCH
			a.result(map[string]string{"version": version.String(), "go": runtime.Version(), "platform": platform}, func() {
				a.stdout.linef("longrein %s (%s, %s)", version.String(), runtime.Version(), platform)
			})
		},
	}
}
