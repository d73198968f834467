package words

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrein/longrein/api"
)

// maxNamed is how many tasks a phrase names for one condition. It counts the rest.
const maxNamed = 5

// WaitingOn names what a task waits for, or is "" if it waits for nothing.
func WaitingOn(t api.Task) string {
	if t.WaitingOn == nil {
		return ""
	}
	switch t.WaitingOn.Reason {
	case api.WaitingOnTime:
		if t.Attempts > 0 {
			return "the time of its next attempt"
		}
		return "its start time"
	case api.WaitingOnSlot:
		return "a free slot"
	case api.WaitingOnAnswer:
		return "an answer"
	case api.WaitingOnChildren:
		return "its children to end"
	case api.WaitingOnCap:
		return "room under the cost cap of task " + strings.Join(ShortIDs(t.WaitingOn.IDs), ", ")
	case api.WaitingOnTasks:
		if t.Status == api.Queued && len(t.WaitingOn.IDs) == 1 && t.WaitingOn.IDs[0] == t.ParentID {
			return "its group to take it up"
		}
		return After(awaited(t))
	}
	return strings.TrimSpace(string(t.WaitingOn.Reason) + " " + strings.Join(ShortIDs(t.WaitingOn.IDs), ", ")) // A later server may have more reasons.
}

// whenStarted is what a child waits for in a group that has yet to start.
const whenStarted api.When = "started"

// awaited gives each task that t still waits for its condition.
func awaited(t api.Task) (after []api.Dependency) {
	conditions := map[string]api.When{t.ParentID: whenStarted}
	for _, dep := range t.After {
		conditions[dep.ID] = cmp.Or(dep.When, api.WhenCompleted)
	}
	for _, id := range t.WaitingOn.IDs {
		after = append(after, api.Dependency{ID: ShortID(id), When: cmp.Or(conditions[id], api.WhenEnded)})
	}
	return after
}

// Condition is what a task must do for one that comes after it, as a verb.
func Condition(when api.When) string {
	return map[api.When]string{"": "complete", api.WhenCompleted: "complete", api.WhenFailed: "fail", api.WhenEnded: "end", whenStarted: "start"}[when]
}

// After words some conditions, as in "task fix to complete, and task lint to fail". Each task is written as it is given.
func After(after []api.Dependency) string {
	var verbs, phrases []string
	tasks := map[string][]string{}
	for _, dep := range after {
		verb := Condition(dep.When)
		if tasks[verb] == nil {
			verbs = append(verbs, verb)
		}
		tasks[verb] = append(tasks[verb], dep.ID)
	}
	for _, verb := range verbs {
		all := tasks[verb]
		named := strings.Join(all[:min(len(all), maxNamed)], ", ")
		if len(all) > maxNamed {
			named += fmt.Sprintf(" and %d more", len(all)-maxNamed)
		}
		phrases = append(phrases, english.PluralWord(len(all), "task", "")+" "+named+" to "+verb)
	}
	return strings.Join(phrases, ", and ")
}

// WaitsForTime reports whether only the clock keeps a task from starting. It then has a ScheduledFor.
func WaitsForTime(t api.Task) bool {
	return waitsFor(t, api.WaitingOnTime) && t.ScheduledFor != nil
}

// WaitsForTasks reports whether a task cannot start until others have ended.
func WaitsForTasks(t api.Task) bool { return waitsFor(t, api.WaitingOnTasks) }

func waitsFor(t api.Task, reason api.WaitReason) bool {
	return t.WaitingOn != nil && t.WaitingOn.Reason == reason
}

// ShortID returns the short form of a task's id.
func ShortID(id string) string { return fmt.Sprintf("%.8s", id) }

// ShortIDs returns the short form of each task id.
func ShortIDs(ids []string) (short []string) {
	for _, id := range ids {
		short = append(short, ShortID(id))
	}
	return short
}
