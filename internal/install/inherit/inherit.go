// Package inherit deals with what a process gets from the one that started it:
// priorities, limits, namespaces and the like. A daemon would pass them on to every
// task, whoever asked for that task.
package inherit

import (
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
)

// Beyond returns those of a process's restrictions that another process lacks, or has less of.
func Beyond(these, others []api.Restriction) []api.Restriction {
	return slices.DeleteFunc(slices.Clone(these), func(r api.Restriction) bool {
		return slices.ContainsFunc(others, func(other api.Restriction) bool { return other.Name == r.Name && other.Level >= r.Level })
	})
}

// Freer reports whether a process is less restricted than another in some way, and more in none.
func Freer(these, others []api.Restriction) bool {
	return len(Beyond(others, these)) > 0 && len(Beyond(these, others)) == 0
}

// findings collects restrictions.
type findings []api.Restriction

// add notes one that somebody chose for this process.
func (f *findings) add(name string, level int64, format string, args ...any) {
	*f = append(*f, api.Restriction{Name: name, Level: level, Detail: fmt.Sprintf(format, args...)})
}
