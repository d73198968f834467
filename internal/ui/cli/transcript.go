package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/excerpt"
)

const (
	// How much of a step "--wait" shows.
	maxStepChars   = 200
	maxFailedLines = 10
	// questionPollS is how often a wait looks for a question, which is stored apart from what it waits on.
	questionPollS = 1
)

func (a *app) transcriptCommand() *cobra.Command {
	var follow bool
	cmd := &cobra.Command{
		Use:   "transcript [-f] ID",
		Short: "Print what a task's agent ran, edited, asked and was denied",
		Long: `Print what a task's agent did, in order: its messages, its commands with their exit codes and
output, its edits, its questions and what it was denied. Of a long output, the two ends are kept.

Control codes are never passed on. With --json, each page of the transcript is one object, with the text as it was.`,
		Args:              arguments("ID"),
		ValidArgsFunction: a.completeAgentTasks(),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			id, err := a.pin(ctx, args[0])
			if err != nil {
				return err
			}
			t, err := a.printTranscript(ctx, id, follow)
			if err != nil {
				return a.leftRunning(ctx, err, id)
			}
			if !a.json {
				a.stderr.line(a.summary(a.stderr, t))
			}
			a.printQuestion(t)
			return nil
		},
	}
	cmd.Flags().BoolVarP(&follow, "follow", "f", false, "go on printing until the task ends")
	return cmd
}

// printTranscript returns the task as it stands afterwards.
func (a *app) printTranscript(ctx context.Context, id string, follow bool) (api.Task, error) {
	err := a.readTranscript(ctx, id, follow, a.printQuestion, func(page api.Transcript, begun []api.Entry) error {
		a.result(page, func() {
			if page.Skipped > 0 {
				a.stdout.linef("[%s not kept here]", words.Count(int(page.Skipped), "entry"))
			}
			for _, e := range slices.Concat(page.Entries, begun) {
				a.stdout.line(a.stdout.step(e.At.Local().Format(time.TimeOnly)+" ", e, plainLines(e.Text), excerpt.StepOutput(e)))
			}
		})
		return a.stdout.err
	})
	if err != nil {
		return api.Task{}, err
	}
	return a.client.Get(ctx, id)
}

// tellSteps says, in short, what a task's agent does from now until the task ends. It leaves out what the output has.
func (a *app) tellSteps(ctx context.Context, t api.Task, say func(string)) error {
	ask := func(t api.Task) { say(a.stderr.question(t)) }
	return a.readTranscript(ctx, t.ID, true, ask, func(page api.Transcript, begun []api.Entry) error {
		for _, e := range slices.Concat(page.Entries, begun) {
			underWay := e.N == 0
			switch {
			case underWay && e.Type != api.EntryCommand && e.Type != api.EntrySetup && e.Type != api.EntryCheck:
			case !underWay && e.At.Before(t.UpdatedAt):
			case e.Type == api.EntryMessage || e.Type == api.EntryThought || e.Type == api.EntryQuestion:
			default:
				say(a.stderr.shortStep(e))
			}
		}
		return nil
	})
}

// readTranscript passes on what a transcript has now or, with follow, all of it. With each page go the steps
// that have begun since the last. While it follows, each question that the task waits on is given to ask.
func (a *app) readTranscript(ctx context.Context, id string, follow bool, ask func(api.Task), show func(page api.Transcript, begun []api.Entry) error) error {
	var req api.TranscriptRequest
	var running []api.Entry
	hasAsked, questions := false, newQuestions{}
	for first := true; ; first = false {
		page, err := a.client.Transcript(ctx, id, req)
		if err != nil {
			return err
		}
		atEnd := page.NextAfter >= page.Total
		var begun []api.Entry
		if atEnd {
			begun, running = without(page.Running, running), page.Running
		}
		if first || page.Done || len(page.Entries) > 0 || page.RunningTag != req.RunningTag {
			if err := show(page, begun); err != nil {
				return err
			}
		}
		if page.Done || atEnd && !follow {
			return nil
		}
		req = api.TranscriptRequest{After: page.NextAfter, RunningTag: page.RunningTag, WaitS: longWaitS}
		hasAsked = hasAsked || slices.ContainsFunc(page.Entries, func(e api.Entry) bool { return e.Type == api.EntryQuestion })
		if hasAsked && atEnd {
			req.WaitS = questionPollS
			t, err := a.client.Get(ctx, id)
			if err != nil {
				return err
			}
			if questions.has(t) {
				ask(t)
			}
		}
	}
}

// without returns the steps that are not among the known ones.
func without(steps, known []api.Entry) []api.Entry {
	return slices.DeleteFunc(slices.Clone(steps), func(step api.Entry) bool {
		return slices.ContainsFunc(known, func(other api.Entry) bool { return other.At.Equal(step.At) && other.Text == step.Text })
	})
}

// shortStep is a step on one line, with the end of its output if it went wrong.
func (s *stream) shortStep(e api.Entry) string {
	var end []string
	if output := excerpt.StepOutput(e); output != "" && (e.Failed || e.Type == api.EntryDenied) {
		lines := strings.Split(output, "\n")
		for _, line := range lines[max(0, len(lines)-maxFailedLines):] {
			end = append(end, excerpt.Start(line, maxStepChars))
		}
	}
	return s.step("", e, plain(task.Line(e.Text, maxStepChars)), strings.Join(end, "\n"))
}

// step lays an entry out. Its text and output must already be safe for a terminal.
func (s *stream) step(prefix string, e api.Entry, text, output string) string {
	name, tone := plain(string(e.Type)), dim
	switch {
	case e.N == 0:
		name, tone = "running", cyan
	case e.Failed:
		tone = red
	case e.CutOff || e.Type == api.EntryDenied || e.Type == api.EntryQuestion:
		tone = yellow
	}
	text = strings.Trim(text, "\n")
	if outcome := words.Outcome(e); outcome != "" {
		text += " " + s.paint(tone, "("+outcome+")")
	}
	lines := []string{text}
	for line := range strings.Lines(output) {
		lines = append(lines, s.paint(dim, "| "+strings.TrimSuffix(line, "\n")))
	}
	return hanging(s.paint(dim, prefix)+s.paint(tone, fmt.Sprintf("%-9s", name)), strings.Join(lines, "\n"))
}
