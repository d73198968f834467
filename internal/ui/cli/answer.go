package cli

import (
	"context"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

func (a *app) answerCommand() *cobra.Command {
	var req api.AnswerRequest
	var how following
	cmd := &cobra.Command{
		Use:        "answer ID (TEXT | --allow | --deny)",
		SuggestFor: []string{"allow", "approve", "deny", "reply"},
		Short:      "Answer an agent's question, or allow or deny what it asks for",
		Long: `Answer an agent's question, or allow or deny what it asks for. "longrein show" has the question.
A TEXT of "-" is read from standard input, and a "-" after the TEXT appends it.

The first answer wins. --allow holds for this once, and works only on the daemon's own machine.
A task that failed for want of an answer runs again with it. If the task has completed,
a new task continues its thread with the answer, and its id is printed.`,
		Example: `  longrein answer 3f9c1a7e --wait 'Use SQLite'
  longrein answer 3f9c1a7e --deny`,
		Args:              arguments("ID", "[TEXT...]"),
		ValidArgsFunction: a.completeAllowing(api.ActionAnswer, ""),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			hasText, decides := len(args) > 1, req.Allow || req.Deny
			if hasText == decides || req.Allow && req.Deny {
				return usagef("answer needs one of TEXT, --allow and --deny")
			}
			if hasText {
				req.Text, err = a.readPrompt(cmd.Context(), args[1:])
				if err != nil {
					return err
				}
			}
			t, err := a.answer(cmd.Context(), args[0], req)
			if err != nil {
				return err
			}
			return a.started(cmd.Context(), t, how)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&req.Allow, "allow", false, "allow what it asks for, this once")
	flags.BoolVar(&req.Deny, "deny", false, "deny what it asks for; for a question, have it make an assumption")
	flags.Var(nameFlag{&req.QuestionID}, "question-id", "answer only if its question is still the one with this `ID`")
	flags.BoolVarP(&how.wait, "wait", "w", false, "stream the output until the task ends")
	flags.BoolVarP(&how.quiet, "quiet", "q", false, "print only the short id of the task that goes on")
	return cmd
}

// answer returns the task that goes on. It names the question that it has read, so what it reports is what was answered.
func (a *app) answer(ctx context.Context, id string, req api.AnswerRequest) (api.Task, error) {
	asking, err := a.client.Get(ctx, id)
	if err != nil {
		return asking, err
	}
	req.QuestionID = strings.ToLower(req.QuestionID)
	if req.QuestionID == "" {
		req.QuestionID = "none" // One that is asked from now on has not been read.
		if asking.Question != nil {
			req.QuestionID = asking.Question.ID
		}
	}
	req.Env, req.Origin = a.taskEnv(), origin()
	t, err := a.client.Answer(ctx, asking.ID, req)
	switch {
	case err != nil && (api.CodeOf(err) == api.CodeInvalid || asking.Question != nil && asking.Question.ID != req.QuestionID):
		a.printQuestion(asking) // It is not the one that was meant.
	case err != nil || a.json:
	case t.ID != asking.ID:
		a.stderr.linef("Task %s had completed, so task %s continues its thread with the answer.", asking.ShortID, t.ShortID)
	case req.Allow && asking.Question != nil:
		a.stderr.line(hanging("Allowed, this once: ", plainLines(asking.Question.Text)))
	}
	return t, err
}

// printQuestion shows a task's question on standard error, if it has one.
func (a *app) printQuestion(t api.Task) {
	if t.Question != nil && !a.json {
		a.stderr.line(a.stderr.question(t))
	}
}

// question is a task's question, with the commands that answer it.
func (s *stream) question(t api.Task) string {
	lines := []string{s.paint(yellow, "Task "+words.Label(t)+" "+words.Asks(t.Question)+":"), quoted(plainLines(t.Question.Text))}
	for _, option := range t.Question.Options {
		lines = append(lines, quoted("- "+plain(option)))
	}
	for _, way := range words.WaysToAnswer(t) {
		lines = append(lines, way.Verb+": "+way.Command)
	}
	return strings.Join(lines, "\n")
}

// quoted marks each line of an agent's text, so that none can pass for longrein's own.
func quoted(text string) string { return "  | " + strings.ReplaceAll(text, "\n", "\n  | ") }

// hanging puts a text after a label, with its further lines under the first.
func hanging(label, text string) string {
	return label + strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", ansi.StringWidth(label)))
}

// newQuestions picks out the questions that a wait has not shown yet. It holds the latest of each task.
type newQuestions map[string]string

func (shown newQuestions) has(t api.Task) bool {
	if !t.WaitsForAnswer() || shown[t.ID] == t.Question.ID {
		return false
	}
	shown[t.ID] = t.Question.ID
	return true
}
