package view

import (
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
)

// Routine is the short view of an [api.Routine].
type Routine struct {
	ID      string            `json:"id" doc:"For manage_routine."`
	Name    string            `json:"name,omitempty"`
	Title   string            `json:"title"`
	Status  api.RoutineStatus `json:"status" doc:"active, paused or ended."`
	Reason  string            `json:"reason,omitempty"`
	Every   string            `json:"every"`
	Next    []string          `json:"next,omitempty" doc:"Its next times, in its own time zone."`
	EndsAt  *time.Time        `json:"ends_at,omitempty"`
	SoFar   string            `json:"so_far"`
	LastRun string            `json:"last_run,omitempty" doc:"That task's id, status and any error."`
}

// RoutineOf returns the view of a routine.
func RoutineOf(r api.Routine) *Routine {
	v := &Routine{
		ID: r.ShortID, Name: r.Name, Title: task.Line(r.Title, 80), Status: r.Status, Reason: r.Reason,
		Every: words.Recurrence(r.Recurrence), EndsAt: r.EndsAt, SoFar: words.RoutineCounts(r),
	}
	for _, slot := range r.Next {
		if zone, err := time.LoadLocation(r.TZ); err == nil {
			slot = slot.In(zone)
		}
		v.Next = append(v.Next, slot.Format(time.RFC3339))
	}
	if last := r.LastRun; last != nil {
		v.LastRun = words.ShortID(last.TaskID) + " " + string(last.Status)
		if last.Error != nil {
			v.LastRun += ", " + last.Error.Code + ": " + task.Line(last.Error.Message, 200)
		}
	}
	return v
}
