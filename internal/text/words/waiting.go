package words

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrein/longrein/api"
)

// WaitingOn names what a task waits for, or is "" if it waits for nothing.
func WaitingOn(t api.Task) string {
	if t.WaitingOn == nil {
		return ""
	}
	ids := strings.Join(ShortIDs(t.WaitingOn.IDs), ", ")
	switch t.WaitingOn.Reason {
	case api.WaitingOnTime:
		return "its start time"
	case api.WaitingOnSlot:
		return "a free slot"
	case api.WaitingOnAnswer:
		return "an answer"
	case api.WaitingOnTasks:
		return english.PluralWord(len(t.WaitingOn.IDs), "task", "") + " " + ids + " to end"
	}
	return strings.TrimSpace(string(t.WaitingOn.Reason) + " " + ids) // A later server may have more reasons.
}

// WaitsForTime reports whether only the clock keeps a task from starting.
func WaitsForTime(t api.Task) bool {
	return t.WaitingOn != nil && t.WaitingOn.Reason == api.WaitingOnTime
}

// ShortIDs returns the short form of each task id.
func ShortIDs(ids []string) (short []string) {
	for _, id := range ids {
		short = append(short, fmt.Sprintf("%.8s", id))
	}
	return short
}
