package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/job"
	"github.com/longrein/longrein/internal/wire"
)

func (a *app) showCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "show ID",
		Short:             "Show a task, with its history and the tree of its children",
		Args:              arguments("ID"),
		ValidArgsFunction: a.completeIDs(""),
		RunE: func(cmd *cobra.Command, args []string) error {
			t, err := a.client.Get(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			if a.json {
				a.stdout.json(wire.TaskReply{Task: t})
				return nil
			}
			events, err := a.client.Events(cmd.Context(), t.ID)
			if err != nil {
				return err
			}
			a.stdout.linef("%s %s\n", a.stdout.paint(bold, words.Label(t)), a.stdout.paint(bold, plain(t.Title)))
			a.stdout.facts(a.taskFacts(t))
			if words.IsRace(t) {
				a.printEntrants(cmd.Context(), a.stdout, t)
			} else {
				a.stdout.line("")
			}
			a.printHistory(events)
			if len(t.Children) > 0 {
				a.stdout.line("")
				if err := a.printTree(cmd.Context(), t); err != nil {
					return err
				}
			}
			asking, err := job.Asking(cmd.Context(), a.client, t, maxQuestions)
			for _, child := range asking {
				a.stdout.line("\n" + a.stdout.question(child))
			}
			if t.Question != nil {
				a.stdout.line("\n" + a.stdout.question(t))
			}
			return err
		},
	}
}

func (a *app) taskFacts(t api.Task) facts {
	var f facts
	f.add("Status", strings.TrimSpace(a.stdout.status(t.Status)+" "+a.stdout.paint(yellow, bracketed(words.Needs(t)))))
	f.add("Verdict", words.Verdict(t))
	f.add("Branch", plain(words.Branch(t)))
	for _, step := range words.NextSteps(t) {
		f.add(step.Purpose, step.Command)
	}
	f.add("Waiting for", plain(words.WaitingOn(t)))
	if t.Activity != nil {
		f.add("Activity", plain(*t.Activity))
	}
	if t.Error != nil {
		f.add("Error", plainLines(t.Error.Code+": "+a.failureText(t.Error)))
	}
	if t.Stop != nil {
		f.add("Stop", plainLines(fmt.Sprintf("asked by %s while it was %s\n%s", t.Stop.By, t.Stop.Was, words.Proof(t.Stop))))
	}
	f.addLinks(t)
	work := words.Work(t)
	if work != nil {
		f.add("Work", plainLines(strings.Join(work, "\n")))
		f.add("Transcript", "longrein transcript "+t.ShortID)
	}
	f.add("Actions", plain(strings.Join(asStrings(t.AllowedActions), ", ")))
	f.add("Kind", t.Kind)
	f.add("ID", t.ID)
	f.addInput(t.Input)
	f.add("Timeout", timeout(t.TimeoutS))
	f.add("Created", a.instant(&t.CreatedAt))
	f.add("Scheduled for", a.instant(t.ScheduledFor))
	f.addSchedule(t.Plan)
	f.add("Deadline", a.instant(t.Deadline))
	f.add("Started", a.instant(t.StartedAt))
	f.add("Finished", a.instant(t.FinishedAt))
	if t.Late {
		f.add("Late", "yes: it ran after its deadline")
	}
	if t.Attempts > 1 {
		f.add("Attempts", strconv.Itoa(t.Attempts))
	}
	if t.OutputBytes > 0 {
		f.add("Output", fmt.Sprintf("%s (longrein logs %s)", humanize.IBytes(uint64(t.OutputBytes)), t.ShortID))
	}
	worded := []string{"branch", "check", "winner"}
	if work != nil {
		worded = append(worded, "transcript", "cost_usd")
	}
	f.addObject(t.Result, worded...)
	return f
}

func bracketed(text string) string {
	if text == "" {
		return ""
	}
	return "[" + text + "]"
}

func timeout(seconds float64) string {
	if seconds == 0 {
		return ""
	}
	return when.Short(time.Duration(seconds * float64(time.Second)))
}

func (a *app) printHistory(events []api.Event) {
	rows := make([][]string, len(events))
	for i, event := range events {
		what := a.stdout.status(event.Status)
		if event.Type != api.EventStatus {
			what = strings.ReplaceAll(string(event.Type), "_", " ")
		}
		rows[i] = []string{event.At.Local().Format("Jan 2 15:04:05.000"), what, plain(event.By), plain(event.Detail)}
	}
	a.stdout.table([]string{"AT", "EVENT", "BY", "DETAIL"}, rows)
}

// addLinks adds what ties a task to others, and its limits.
func (f *facts) addLinks(t api.Task) {
	var after []api.Dependency
	for _, dep := range t.After {
		after = append(after, api.Dependency{ID: words.ShortID(dep.ID), When: dep.When})
	}
	f.add("Routine", words.ShortID(t.RoutineID))
	f.add("Part of", words.ShortID(t.ParentID))
	f.add("Children", words.Children(t))
	if after != nil && !words.WaitsForTasks(t) {
		f.add("Needed", words.After(after))
	}
	f.add("Input from", words.ShortID(t.InputFrom))
	if t.Retries > 0 {
		f.add("Retries", fmt.Sprintf("up to %d", t.Retries))
	}
	if len(t.Children) > 0 || t.MaxCostUSD != nil { // Otherwise its result has the cost.
		f.add("Cost", words.Spent(t))
	}
}
