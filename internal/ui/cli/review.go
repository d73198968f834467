package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/ui/delegate"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) reviewCommand() *cobra.Command {
	var flags startFlags
	var agent, base, commit string
	in := api.CodexInput{Review: new(api.Review)}
	cmd := &cobra.Command{
		Use:   "review [flags] [INSTRUCTIONS]",
		Short: "Have Codex or another agent review changes, without touching them",
		Long: `Have Codex or another agent review changes in the background, in a read-only sandbox.

With no arguments it reviews what is not committed, and with --task all that a task's branch holds.
INSTRUCTIONS make it a custom review; "-" reads them from standard input, and after them appends it.`,
		Example: `  longrein review --wait
  longrein review --agent claude --base main
  longrein review --task 3f9c1a7e
  longrein review 'Look for races in internal/upload'`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var words string
			if len(args) == 0 && base+commit+in.Review.Scope != "" { // It can take no instructions besides.
				a.pointOutInput("The agent reads the changes from the repository.")
			} else {
				words, err = a.readPrompt(cmd.Context(), args)
			}
			if err != nil {
				return err
			}
			if in.In+in.Review.Scope == "" && a.namesTask(cmd.Context(), words) {
				return usagef("%[1]s looks like a task, and not instructions. To review a task's branch: longrein review --task %[1]s. To give that word as instructions, add --scope custom", strings.TrimSpace(words))
			}
			if err := chooseReview(in.Review, base, commit, words); err != nil {
				return err
			}
			return a.startAgent(cmd.Context(), &flags, delegate.Order{Agents: agent, Input: in})
		},
	}
	a.addStartFlags(cmd, &flags)
	cmd.Flags().Var(nameFlag{&in.In}, "task", "review the branch of the task with this `ID`, in its worktree, once it has ended")
	a.offerTasks(cmd, "task", "")
	cmd.Flags().Var(nameFlag{&base}, "base", "review the changes against this `BRANCH`")
	cmd.Flags().Var(nameFlag{&commit}, "commit", "review this `COMMIT`")
	cmd.Flags().StringVar(&in.Review.Scope, "scope", "", "the long way to say it: uncommitted, base_branch, commit or custom")
	cmd.Flags().StringVar(&in.Review.Value, "value", "", "with --scope: the branch, the commit or the instructions")
	cmd.Flags().Var(nameFlag{&agent}, "agent", "the `NAME` of the agent that reviews (default: that of the thread, or codex)")
	a.addAgentFlags(cmd, &in)
	_ = cmd.RegisterFlagCompletionFunc("agent", a.completeAgents) // fails only for an unknown flag
	offer(cmd, "scope", wire.ReviewScopes()...)
	return cmd
}

// namesTask reports whether some text is nothing but a task's name, or has the shape of an id.
func (a *app) namesTask(ctx context.Context, text string) bool {
	text = strings.TrimSpace(text)
	ref, err := task.ParseRef(text)
	if err != nil {
		return false
	}
	if ref.IsID() {
		return true
	}
	_, err = a.client.Get(ctx, text)
	return err == nil
}

// chooseReview reads the short ways of saying what to review.
func chooseReview(review *api.Review, base, commit, words string) error {
	if review.Scope != "" && review.Value == "" {
		review.Value, words = words, ""
	}
	for scope, value := range map[string]string{api.ReviewBaseBranch: base, api.ReviewCommit: commit, api.ReviewCustom: words} {
		if value == "" {
			continue
		}
		if *review != (api.Review{}) {
			return usagef("say what to review in one way: --base, --commit, instructions, or --scope with --value")
		}
		*review = api.Review{Scope: scope, Value: value}
	}
	return nil
}
