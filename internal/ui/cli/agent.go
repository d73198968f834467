package cli

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind/agent/acp/catalog"
	"github.com/longrein/longrein/internal/ui/delegate"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) agentCommand() *cobra.Command {
	var flags startFlags
	var order delegate.Order
	cmd := &cobra.Command{
		Use:   "agent NAME [flags] PROMPT",
		Short: "Give Codex, Claude, Gemini or another coding agent a task in the background",
		Long: `Give a coding agent a task in the background, on your own login and settings for it.

NAME is claude, codex, gemini, opencode, qwen, or a name given by the setting agents.NAME.command.
Several, with commas, race each other: each works in a worktree, and the first to pass the check wins.
With --continue or --thread-id it may be left out before a PROMPT in quotes, since a thread keeps its agent.
A PROMPT of "-" is read from standard input, and a "-" after the PROMPT appends it.`,
		Example: `  longrein agent claude --worktree --wait 'Fix the flaky upload test'
  longrein agent claude,codex,gemini --check 'npm test' 'Fix the flaky upload test'
  longrein agent --continue 3f9c1a7e 'Now add a regression test'`,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			return a.completeAgents(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			name, prompt, err := a.splitAgentName(cmd.Context(), order.Input, args)
			if err != nil {
				return err
			}
			order.Agents = name
			return a.promptAgent(cmd.Context(), &flags, order, prompt)
		},
	}
	a.addStartFlags(cmd, &flags)
	a.addTurnFlags(cmd, &order)
	return cmd
}

// promptAgent starts an agent on the prompt that the words give.
func (a *app) promptAgent(ctx context.Context, flags *startFlags, order delegate.Order, words []string) (err error) {
	order.Input.Prompt, err = a.readPrompt(ctx, words)
	if err != nil {
		return err
	}
	return a.startAgent(ctx, flags, order)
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
	unknown := func(name string) bool { return name == "" || name != threads && !slices.Contains(names, name) }
	known := !slices.ContainsFunc(delegate.Names(first), unknown)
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

// startAgent starts a turn, a review or a race.
func (a *app) startAgent(ctx context.Context, flags *startFlags, order delegate.Order) (err error) {
	if in := &order.Input; !delegate.Continues(*in) || in.Cwd != "" { // A thread keeps its own directory.
		in.Cwd, err = workingDir(in.Cwd)
		if err != nil {
			return err
		}
	}
	req, err := a.request(flags, api.KindCodex, nil)
	if err != nil {
		return err
	}
	req, err = order.Request(ctx, a.client, req)
	if err != nil {
		return err
	}
	return delegate.Plainly(a.submit(ctx, flags, req))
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
func (a *app) addTurnFlags(cmd *cobra.Command, order *delegate.Order) {
	in := &order.Input
	a.addAgentFlags(cmd, in)
	cmd.Flags().Var(nameFlag{&in.ThreadID}, "thread-id", "continue the `THREAD` of an ended task, in its directory")
	cmd.Flags().BoolVar(&in.Ask, "ask", false, `let it wait for "longrein answer" when it has a question, or asks to leave its sandbox`)
	cmd.Flags().Var(nameFlag{&in.Sandbox}, "sandbox", "read-only, workspace-write or danger-full-access; at most the codex.sandbox or agent.sandbox setting")
	cmd.Flags().BoolVar(&in.Worktree, "worktree", false, "work in a new git worktree, and commit the changes to its branch")
	cmd.Flags().StringArrayVar(&in.Copy, "copy", nil, "copy the ignored files that match this `PATTERN` into the new worktree; repeat it for several")
	cmd.Flags().Var(nameFlag{&in.Setup}, "setup", "ready the new worktree with this shell `COMMAND`, outside the sandbox (default: the project's)")
	a.addInFlag(cmd, &in.In)
	cmd.Flags().Var(nameFlag{&in.Check}, "check", "complete only once this shell `COMMAND` passes; the agent goes on if it fails (default in a worktree: the project's)")
	cmd.Flags().Func("check-rounds", "run the check at most `N` times (default 3)", setCount(func(n int) { in.CheckRounds = n }))
	cmd.Flags().BoolVar(&in.NoCheck, "no-check", false, "leave the project's check out")
	cmd.Flags().Func("best-of", "race `N` tries by each agent, in a worktree each", setCount(func(n int) { order.BestOf = &n }))
	addBriefFlags(cmd, &in.BriefID, &in.BriefIDs, &in.Collection)
	offer(cmd, "sandbox", wire.Sandboxes()...)
}

func (a *app) addInFlag(cmd *cobra.Command, id *string) {
	cmd.Flags().Var(nameFlag{id}, "in", "work in the worktree of the task with this `ID`, once it has ended and nothing else is using that")
	a.offerTasks(cmd, "in", "")
}

// setCount reads a flag for which 0 must not pass as its default.
func setCount(set func(int)) func(string) error {
	return func(text string) error {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < 1 {
			return errors.New("give a whole number, 1 or more")
		}
		set(n)
		return nil
	}
}
