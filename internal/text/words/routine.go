package words

import (
	"fmt"
	"strings"

	"github.com/longrein/longrein/api"
)

// RoutineLabel is how a line names a routine.
func RoutineLabel(r api.Routine) string { return Label(api.Task{ShortID: r.ShortID, Name: r.Name}) }

// Recurrence says when a routine's runs start and must end.
func Recurrence(r api.Recurrence) string {
	text := fmt.Sprintf("%s (%s)", r.Every, r.TZ)
	if r.By != "" {
		text += ", each by " + r.By
	}
	return text
}

// RoutineCounts sums what has become of a routine's slots.
func RoutineCounts(r api.Routine) string {
	return strings.Join(append([]string{Count(int(r.Runs), "run")}, LostSlots(r.Skipped, r.Missed)...), ", ")
}

// LostSlots names the slots that were skipped or missed, if any were.
func LostSlots(skipped, missed int64) (parts []string) {
	if skipped > 0 {
		parts = append(parts, Count(int(skipped), "run")+" skipped")
	}
	if missed > 0 {
		parts = append(parts, Count(int(missed), "run")+" missed")
	}
	return parts
}
