package words

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrein/longrein/api"
)

// Label is a task's short id, with its name if it has one.
func Label(t api.Task) string {
	if t.Name == "" {
		return t.ShortID
	}
	return t.ShortID + " (" + t.Name + ")"
}

// CountChildren returns how many of a task's children have ended, and how many it has.
func CountChildren(t api.Task) (ended, total int) {
	for status, n := range t.Children {
		total += n
		if !status.Live() {
			ended += n
		}
	}
	return ended, total
}

// Children counts a task's children by status, or is "" if it has none.
func Children(t api.Task) string {
	_, total := CountChildren(t)
	if total == 0 {
		return ""
	}
	return english.Plural(total, "child", "children") + ": " + strings.Join(byStatus(t, api.Statuses()...), ", ")
}

// Progress is a job in a few words: how far its children are, those that did not complete, and its cost.
// It is "" for a task with no children.
func Progress(t api.Task) string {
	ended, total := CountChildren(t)
	if total == 0 {
		return ""
	}
	parts := []string{fmt.Sprintf("%d/%d ended", ended, total)}
	parts = append(parts, byStatus(t, api.Failed, api.Partial, api.Cancelled, api.Interrupted)...)
	if t.CostUSD != nil {
		parts = append(parts, "$"+Rough(*t.CostUSD))
	}
	return strings.Join(parts, ", ")
}

func byStatus(t api.Task, statuses ...api.Status) (counts []string) {
	for _, status := range statuses {
		if n := t.Children[status]; n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, status))
		}
	}
	return counts
}

// Spent is what a task and its descendants have cost, against its cap. It is "" if there is neither figure.
func Spent(t api.Task) string {
	switch {
	case t.CostUSD == nil && t.MaxCostUSD == nil:
		return ""
	case t.MaxCostUSD == nil:
		return "$" + Figure(*t.CostUSD)
	case t.CostUSD == nil:
		return "capped at $" + Figure(*t.MaxCostUSD)
	}
	return "$" + Figure(*t.CostUSD) + " of at most $" + Figure(*t.MaxCostUSD)
}
