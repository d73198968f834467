package words

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/when"
)

// IsRace reports whether a task is a race. It needs no input, which a list may leave out.
func IsRace(t api.Task) bool { return t.Kind == api.KindGroup && t.BranchState != "" }

// Winner returns the id of the entrant that has won a race, or "".
func Winner(t api.Task) string {
	var result api.GroupResult
	if t.Kind == api.KindGroup {
		_ = json.Unmarshal(t.Result, &result) // Only a race that is won has one.
	}
	return result.Winner
}

// Check is a check's outcome in a word or two. One that passed before the agent went on counts as not run.
func Check(check *api.CheckResult) string {
	switch {
	case check == nil:
		return "none"
	case check.Passed:
		return "passed"
	case check.ExitCode == nil && check.Rounds > 0:
		return "timed out"
	case check.ExitCode == nil || *check.ExitCode == 0:
		return "not run"
	}
	return "failed"
}

// Verdict says how a task's check went, or who won a race. It is "" if there is no such thing, or not yet.
func Verdict(t api.Task) string {
	check := AgentResult(t).Check
	switch {
	case Winner(t) != "":
		return "won by " + ShortID(Winner(t))
	case t.Live():
		return ""
	case IsRace(t):
		return "no winner"
	case check == nil:
		return ""
	case Check(check) == "not run":
		return "check not run"
	case Check(check) == "timed out":
		return fmt.Sprint("check timed out in round ", check.Rounds)
	}
	return "check " + Check(check) + " in " + Count(check.Rounds, "round")
}

// Branch names a task's branch with what has become of it. A race has several, so it has only their fate.
func Branch(t api.Task) string {
	name := AgentResult(t).Branch
	switch {
	case name != "" && t.BranchState != "":
		return name + " (" + string(t.BranchState) + ")"
	case IsRace(t) && t.BranchState != api.BranchOpen:
		return string(t.BranchState)
	}
	return name
}

// Lead is what comes first in any account of a task: its verdict and its branch, as far as it has them.
func Lead(t api.Task) string {
	parts := []string{Verdict(t), Branch(t)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// Step is a command that a person may want next.
type Step struct{ Purpose, Command string }

// NextSteps says what to do with the open branch of an ended task, or with those of a race.
func NextSteps(t api.Task) []Step {
	if !t.Settled() || t.BranchState != api.BranchOpen {
		return nil
	}
	see := Step{"See the branch", "longrein diff --branch " + t.ShortID}
	merge := Step{"Take the changes", "longrein merge " + t.ShortID}
	discard := Step{"Give it up", "longrein discard " + t.ShortID}
	if IsRace(t) && Winner(t) == "" {
		see = Step{"See an entrant's branch", "longrein diff --branch ENTRANT"}
		merge = Step{"Take one and discard the rest", "longrein merge ENTRANT"}
	}
	if t.Status != api.Completed {
		return []Step{see, discard}
	}
	return []Step{see, merge}
}

// Lines counts the lines that were added and removed.
func Lines(added, removed int) string { return fmt.Sprintf("+%d -%d", added, removed) }

// RunTime is how long a task's latest attempt ran, or has run.
func RunTime(t api.Task) string {
	switch {
	case t.StartedAt == nil:
		return "-"
	case t.FinishedAt == nil:
		return when.Short(time.Since(*t.StartedAt))
	}
	return when.Short(t.FinishedAt.Sub(*t.StartedAt))
}
