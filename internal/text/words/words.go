// Package words holds the phrases and figures that the command line and the dashboard share.
package words

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/when"
	"github.com/longrein/longrein/internal/wire"
)

// Count writes a number of things.
func Count(n int, thing string) string { return english.Plural(n, thing, "") }

// OrUnknown formats a figure that may be missing.
func OrUnknown[T any](value *T, format func(T) string) string {
	if value == nil {
		return "unknown"
	}
	return format(*value)
}

// Figure keeps every digit, so that a small amount never reads as 0.
func Figure(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// Rough keeps three significant figures, which is more than an estimate is worth.
func Rough(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 3, 64), 64) // It has just been formatted.
	return Figure(rounded)
}

// Grams writes an estimate of carbon.
func Grams(g *float64) string {
	return OrUnknown(g, func(g float64) string { return Rough(g) + " g" })
}

// Processes counts processes, and names their first programs where those are known.
func Processes(n int, programs []string) string {
	if len(programs) == 0 {
		return Count(n, "process")
	}
	return Count(n, "process") + " (" + strings.Join(programs, ", ") + ")"
}

// Proof says why a task was stopped if nobody named it, how many went with it, and how the stop
// is known to have worked, or what it waits for.
func Proof(stop *api.Stop) string {
	var parts []string
	if stop.Reason != "" {
		parts = append(parts, stop.Reason)
	}
	if stop.TasksStopped > 0 {
		parts = append(parts, Count(stop.TasksStopped, "task")+" stopped with it")
	}
	return strings.Join(append(parts, confirmation(stop)), "; ")
}

func confirmation(stop *api.Stop) string {
	if stop.ConfirmedAt == nil {
		return "not confirmed yet: waiting for " + *stop.WaitingFor
	}
	took := when.Short(stop.ConfirmedAt.Sub(stop.RequestedAt))
	switch {
	case *stop.ConfirmedBy == api.NotStarted && stop.Was == api.Running: // It only waited for its children.
		return "nothing was under way"
	case *stop.ConfirmedBy == api.NotStarted:
		return fmt.Sprintf("it was %s, so nothing was under way", stop.Was)
	case *stop.ConfirmedBy == api.ByLease:
		return "its node vanished; confirmed by the end of its lease, after " + took
	case *stop.ConfirmedBy == api.ByRetirement:
		return "its node was declared gone for good, after " + took
	case stop.ProcessesKilled > 0:
		return fmt.Sprintf("%s ended and none left, confirmed in %s", Processes(stop.ProcessesKilled, stop.Programs), took)
	}
	return "its work has ended, confirmed in " + took
}

// Rows returns the input of a group of rows, and nil for any other task.
func Rows(t api.Task) *api.RowsInput {
	var in api.GroupInput
	if t.Kind == api.KindGroup {
		_ = json.Unmarshal(t.Input, &in) // A task that comes without its input counts as another.
	}
	return in.Rows
}

// Warnings returns those in a task's result. Every kind keeps them in the same field.
func Warnings(t api.Task) []string {
	var result struct {
		Warnings []string `json:"warnings"`
	}
	_ = json.Unmarshal(t.Result, &result) // A task with no result has none.
	return result.Warnings
}

// Ingests reports whether a task gathers evidence, from one source or from several.
func Ingests(t api.Task) bool { return slices.Contains(wire.IngestKinds(), t.Kind) }
