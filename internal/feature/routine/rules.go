package routine

import (
	"fmt"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/schedule"
)

// This file holds the rules of a routine's life. They do no I/O.

const (
	// missedAfter is how late a slot must be to count as missed.
	missedAfter = time.Minute
	maxFailures = 5
	// modelsSpan is how long a routine that a model made lasts, unless a person resumes it.
	modelsSpan = 7 * 24 * time.Hour
	shownSlots = 3
)

// routine is one as it is stored.
type routine struct {
	id, workspace, name, key string
	createdAt                time.Time
	pin                      string // the only node that can fire it, or "" for any

	status          api.RoutineStatus
	nextAt          time.Time // its next slot, which it keeps while it is paused
	skipped, missed int64

	definition
	progress

	schedule schedule.Schedule
	zone     *time.Location
}

// definition is what never changes.
type definition struct {
	api.Recurrence

	Kind      string `json:"kind"`
	Title     string `json:"title"`
	CreatedBy string `json:"created_by"`
	// Kinds are those of all the tasks that a run has.
	Kinds []string `json:"kinds"`
	// Notes are what those kinds have asked to keep.
	Notes map[string]string `json:"notes,omitempty"`
	// Hash is that of the request, by which an idempotency key knows it.
	Hash  string `json:"hash"`
	Bytes int64  `json:"bytes"`
}

// progress is where a routine stands.
type progress struct {
	// Owner is whose rights each run has.
	Owner  access.Standing `json:"owner"`
	Reason string          `json:"reason,omitempty"`
	EndsAt *time.Time      `json:"ends_at,omitempty"`
	// Waiting is set while a run is to start as soon as none is open.
	Waiting bool `json:"waiting,omitempty"`
	// WaitingSlot is the slot that it is for, or nil if somebody asked for it.
	WaitingSlot *time.Time `json:"waiting_slot,omitempty"`
	// Open lists the runs whose work has not ended.
	Open     []string        `json:"open,omitempty"`
	Runs     int64           `json:"runs"`
	Failures int             `json:"failures,omitempty"`
	Last     *api.RoutineRun `json:"last,omitempty"`
}

// dueSlots counts the slots whose time has come.
type dueSlots struct {
	from        time.Time // the first of them, or else the next
	all, missed int64
	last        *time.Time
	next        time.Time // the one after them
}

func (r *routine) due(now time.Time) dueSlots {
	due := dueSlots{from: r.nextAt, next: r.nextAt}
	for r.status == api.RoutineActive && !due.next.After(now) && r.lastsUntil(due.next) {
		due.all++
		if now.Sub(due.next) >= missedAfter {
			due.missed++
		}
		due.last = new(due.next)
		due.next = r.schedule.Next(due.next)
	}
	return due
}

func (r *routine) lastsUntil(t time.Time) bool { return r.EndsAt == nil || !t.After(*r.EndsAt) }

// fire moves the routine past the slots that are due, and reports whether a run starts now. However many they are, they make one.
func (r *routine) fire(due dueSlots, now time.Time) (start bool) {
	if r.status == api.RoutineActive && due.all > 0 && due.from.Equal(r.nextAt) {
		r.nextAt = due.next
		r.missed += due.missed
		switch {
		case !r.lastsUntil(now.Add(-missedAfter)): // Nothing is made up for after the end.
		case r.Waiting || len(r.Open) > 0 && r.Overlap == api.OverlapSkip:
			r.skipped++
		default:
			r.Waiting = true
			r.WaitingSlot = due.last
		}
	}
	start = r.Waiting && len(r.Open) == 0
	r.Waiting = r.Waiting && !start
	if r.status == api.RoutineActive && !r.lastsUntil(r.nextAt) && !now.Before(*r.EndsAt) {
		r.halt(api.RoutineEnded, "a model made it, and no person resumed it within 7 days")
	}
	return start
}

// wakeAt is when the routine must next be fired, or nil for never.
func (r *routine) wakeAt(now time.Time) *time.Time {
	switch {
	case r.Waiting && len(r.Open) == 0:
		return &now
	case r.status != api.RoutineActive:
		return nil
	case !r.lastsUntil(r.nextAt):
		return r.EndsAt
	}
	return &r.nextAt
}

func (r *routine) halt(status api.RoutineStatus, reason string) {
	r.status = status
	r.Reason = reason
	r.Waiting = false
}

// resume goes on from the next slot. Those that passed meanwhile were not missed.
func (r *routine) resume(now time.Time) {
	if r.status != api.RoutineActive && !r.nextAt.After(now) {
		r.nextAt = r.schedule.Resume(r.nextAt, now)
	}
	r.status = api.RoutineActive
	r.Reason = ""
	r.Failures = 0
}

// opened notes a run that has been stored or retried.
func (r *routine) opened(t *api.Task, isNew bool) {
	if !slices.Contains(r.Open, t.ID) {
		r.Open = append(r.Open, t.ID)
	}
	if isNew {
		r.Runs++
		r.Last = &api.RoutineRun{TaskID: t.ID, FiredAt: t.CreatedAt, Status: t.Status}
	}
}

// closed notes a run whose work has ended. One that was stopped is neither a failure nor a success.
func (r *routine) closed(t *api.Task) {
	r.Open = slices.DeleteFunc(r.Open, func(id string) bool { return id == t.ID })
	if r.Last != nil && r.Last.TaskID == t.ID {
		r.Last.Status = t.Status
		r.Last.Error = nil
		if t.Error != nil {
			r.Last.Error = &api.Failure{Code: t.Error.Code, Message: task.Line(t.Error.Message, 500)}
		}
	}
	switch t.Status {
	case api.Failed:
		r.Failures++
	case api.Completed, api.Partial:
		r.Failures = 0
	}
	if r.status == api.RoutineActive && r.Failures >= maxFailures {
		r.halt(api.RoutinePaused, fmt.Sprintf("%d runs in a row have failed", r.Failures))
	}
}

func (r *routine) shortID() string { return r.id[:task.ShortIDLength] }

// label is how a message names the routine.
func (r *routine) label() string {
	if r.name == "" {
		return r.shortID()
	}
	return r.shortID() + " (" + r.name + ")"
}

// public returns the routine as a caller sees it.
func (r *routine) public() api.Routine {
	shown := api.Routine{
		ID: r.id, ShortID: r.shortID(), WorkspaceID: r.workspace, Name: r.name, Kind: r.Kind, Title: r.Title, Status: r.status, Reason: r.Reason,
		Recurrence: r.Recurrence, Next: []time.Time{}, EndsAt: r.EndsAt, Waiting: r.Waiting, Runs: r.Runs, Skipped: r.skipped, Missed: r.missed,
		Failures: r.Failures, LastRun: r.Last, CreatedBy: r.CreatedBy, CreatedAt: r.createdAt,
	}
	for at := r.nextAt; r.status == api.RoutineActive && len(shown.Next) < shownSlots && r.lastsUntil(at); at = r.schedule.Next(at) {
		shown.Next = append(shown.Next, at)
	}
	return shown
}
