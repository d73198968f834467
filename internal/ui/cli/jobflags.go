package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/longrein/longrein/api"
)

// jobFlags are the flags that tie a task to others, and limit its attempts and its cost.
type jobFlags struct {
	name, parent, inputFrom string
	independent             bool
	after                   [len(afterFlags)][]string
	retries                 int
	retryDelay              durationFlag
	maxCost                 dollarsFlag
}

// afterFlags has the flag of each condition, in the order in which a request lists them.
var afterFlags = [...]struct {
	name, usage string
	when        api.When
}{
	{"after", "start once the task with this `ID` has completed; repeat it, or use commas, for several", api.WhenCompleted},
	{"after-failure", "start only if the task with this `ID` fails", api.WhenFailed},
	{"after-end", "start once the task with this `ID` has ended in any way", api.WhenEnded},
}

func (a *app) addJobFlags(cmd *cobra.Command, f *jobFlags) {
	flags := cmd.Flags()
	flags.Var(nameFlag{&f.name}, "name", "a `NAME` that stands for the task's id")
	for i, after := range afterFlags {
		flags.StringArrayVar(&f.after[i], after.name, nil, after.usage)
		a.offerTasks(cmd, after.name, "")
	}
	flags.Var(nameFlag{&f.inputFrom}, "input-from", "start after the task with this `ID`, and take its output as input")
	flags.Var(nameFlag{&f.parent}, "parent", "make it a child of the live command or group with this `ID`")
	flags.BoolVar(&f.independent, "independent", false, "from inside a task: do not make it that task's child")
	flags.IntVar(&f.retries, "retries", 0, "try a failed attempt again, up to `N` times")
	f.retryDelay.bareSeconds = true
	flags.Var(&f.retryDelay, "retry-delay", "wait this long before the first retry, and twice as long each time after (default 10s)")
	flags.Var(&f.maxCost, "max-cost", "the most that it and its descendants may spend on models, such as 5 or 0.50")
	a.offerTasks(cmd, "input-from", "")
	a.offerTasks(cmd, "parent", "live")
}

func (f *jobFlags) addTo(req *api.SubmitRequest) error {
	req.Name, req.ParentID, req.Independent, req.InputFrom = f.name, f.parent, f.independent, f.inputFrom
	req.Retries, req.RetryDelayS, req.MaxCostUSD = f.retries, f.retryDelay.seconds(), f.maxCost.usd
	for i, after := range afterFlags {
		for _, id := range splitIDs(f.after[i]) {
			if id == "" { // As from a variable that is not set. The task must not start at once instead.
				return usagef("--%s has an empty id; give one, or leave the flag out", after.name)
			}
			req.After = append(req.After, api.Dependency{ID: id, When: after.when})
		}
	}
	return nil
}

// splitIDs reads the values of a flag that takes commas. It keeps an empty one.
func splitIDs(values []string) (ids []string) {
	for _, value := range values {
		for id := range strings.SplitSeq(value, ",") {
			ids = append(ids, strings.TrimSpace(id))
		}
	}
	return ids
}
