package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent/acp/catalog"
	"github.com/longrein/longrein/internal/ui/delegate"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) agentCommand() *cobra.Command {
	var flags startFlags
	var in api.CodexInput
	cmd := &cobra.Command{
		Use:   "agent NAME [flags] PROMPT",
		Short: "Give Claude, Gemini, opencode or another agent a task in the background",
		Long: `Give a coding agent a task in the background, on your own login and settings for it.

NAME is claude, codex, gemini, opencode, qwen, or a name given by the setting agents.NAME.command.
With --continue or --thread-id it may be left out before a PROMPT in quotes, since a thread keeps its agent.
A PROMPT of "-" is read from standard input, and a "-" after the PROMPT appends it.`,
		Example: `  longrein agent claude --worktree --wait 'Fix the flaky upload test'
  longrein agent --continue 3f9c1a7e 'Now add a regression test'`,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return a.completeAgents(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			name, prompt, err := a.splitAgentName(cmd.Context(), in, args)
			if err != nil {
				return err
			}
			in.Prompt, err = a.readPrompt(cmd.Context(), prompt)
			if err != nil {
				return err
			}
			return a.startAgent(cmd.Context(), &flags, name, in)
		},
	}
	a.addStartFlags(cmd, &flags)
	a.addTurnFlags(cmd, &in)
	return cmd
}

// splitAgentName takes the agent's name off the words of its prompt. A lone word with more after it is always
// a name, so that a mistyped one never becomes part of a follow-up's prompt.
func (a *app) splitAgentName(ctx context.Context, in api.CodexInput, args []string) (name string, prompt []string, err error) {
	threads, err := delegate.ThreadsAgent(ctx, a.client, in)
	if err != nil {
		return "", nil, err
	}
	var first string
	if len(args) > 0 {
		first = strings.ToLower(strings.TrimSpace(args[0]))
	}
	names := a.agentNames()
	known := first != "" && (first == threads || slices.Contains(names, first))
	isName := len(args) > 1 && len(strings.Fields(first)) == 1
	switch {
	case known && len(args) == 1:
		return "", nil, usagef("agent needs PROMPT after the name %s", first)
	case known:
		return first, args[1:], nil
	case delegate.Continues(in) && len(args) == 0:
		return "", nil, usagef("agent needs PROMPT")
	case delegate.Continues(in) && !isName:
		return threads, args, nil
	case threads != "":
		return "", nil, usagef("that thread is with %s, and not with %.40q. Give that NAME or none, and put the whole PROMPT in quotes", threads, args[0])
	case !isName:
		return "", nil, usagef("agent needs NAME, and then PROMPT. NAME is one of: %s", strings.Join(names, ", "))
	}
	return first, args[1:], nil // A server may know more names.
}

func (a *app) agentNames() []string {
	names := append(catalog.Names(a.settings()), api.KindCodex)
	slices.Sort(names)
	return names
}

func (a *app) completeAgents(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if a.connect() != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return a.agentNames(), cobra.ShellCompDirectiveNoFileComp
}

// startAgent starts a turn or a review. With no name, the agent is that of the thread, or else Codex.
func (a *app) startAgent(ctx context.Context, flags *startFlags, name string, in api.CodexInput) (err error) {
	if !delegate.Continues(in) || in.Cwd != "" { // A thread keeps its own directory.
		in.Cwd, err = workingDir(in.Cwd)
		if err != nil {
			return err
		}
	}
	kind, input, err := delegate.Task(ctx, a.client, name, in)
	if err != nil {
		return err
	}
	return a.start(ctx, flags, kind, input)
}

// addAgentFlags adds the flags that a turn and a review share.
func (a *app) addAgentFlags(cmd *cobra.Command, in *api.CodexInput) {
	addCwdFlag(cmd, &in.Cwd)
	cmd.Flags().StringVarP(&in.Model, "model", "m", "", "one of the agent's models, instead of your default for it")
	cmd.Flags().StringVar(&in.Effort, "effort", "", "the reasoning effort, such as low or high")
	cmd.Flags().BoolVar(&in.Fast, "fast", false, "use the agent's priority tier")
	cmd.Flags().Var(nameFlag{&in.Continue}, "continue", "continue the thread of the task with this `ID`, once no task of it is live")
	_ = cmd.RegisterFlagCompletionFunc("continue", a.completeAgentTasks()) // fails only for an unknown flag
}

// addTurnFlags adds the flags of a command that gives an agent a prompt.
func (a *app) addTurnFlags(cmd *cobra.Command, in *api.CodexInput) {
	a.addAgentFlags(cmd, in)
	cmd.Flags().StringVar(&in.ThreadID, "thread-id", "", "continue the `THREAD` of an ended task, in its directory")
	cmd.Flags().BoolVar(&in.Ask, "ask", false, `let it wait for "longrein answer" when it has a question, or asks to leave its sandbox`)
	cmd.Flags().StringVar(&in.Sandbox, "sandbox", "", "read-only, workspace-write or danger-full-access; at most the codex.sandbox or agent.sandbox setting")
	cmd.Flags().BoolVar(&in.Worktree, "worktree", false, "work in a new git worktree, and commit the changes to its branch")
	addBriefFlag(cmd, &in.BriefID)
	offer(cmd, "sandbox", wire.Sandboxes()...)
}
