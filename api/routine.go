package api

import (
	"encoding/json"
	"time"
)

// Recurrence says when a routine starts its task.
type Recurrence struct {
	Every   string  `json:"every" maxLength:"200" doc:"15m, 02:00, weekdays 07:30, monday 09:00, or five cron fields. At most once a minute."`
	TZ      string  `json:"tz,omitempty" maxLength:"100" doc:"The IANA time zone of its times; by default the daemon's."`
	By      string  `json:"by,omitempty" maxLength:"100" doc:"The deadline of each run, counted from its firing: a delay such as 4h, or a time such as 07:30."`
	Overlap Overlap `json:"overlap,omitempty" doc:"What the next run does while the last run is live: skip (the default), or queue to wait for it."`
}

// Overlap is what a slot does while its routine's last run is live.
type Overlap string

// The choices.
const (
	OverlapSkip  Overlap = "skip"
	OverlapQueue Overlap = "queue" // One slot waits, and any more are skipped.
)

// RoutineRequest asks for a task to be started again and again. Its name and its idempotency
// key are the routine's, and its run_at is the earliest that the first slot may be.
type RoutineRequest struct {
	SubmitRequest
	Recurrence

	DryRun bool `json:"dry_run,omitempty" doc:"Check it and give its next times, but store nothing."`
}

// RoutineStatus says whether a routine's slots start runs.
type RoutineStatus string

// The statuses of a routine.
const (
	RoutineActive RoutineStatus = "active"
	RoutinePaused RoutineStatus = "paused"
	RoutineEnded  RoutineStatus = "ended" // A model made it, and no person resumed it in time.
)

// Routine starts a task at each of its slots.
type Routine struct {
	ID          string        `json:"id" format:"uuid"`
	ShortID     string        `json:"short_id" doc:"The first 8 digits of id. Either one names the routine, as its name does."`
	WorkspaceID string        `json:"workspace_id" format:"uuid"`
	Name        string        `json:"name,omitempty" doc:"Its runs have it too."`
	Kind        string        `json:"kind"`
	Title       string        `json:"title"`
	Status      RoutineStatus `json:"status" enum:"active,paused,ended"`
	Reason      string        `json:"reason,omitempty" doc:"Why it is not active."`
	Recurrence

	Next           []time.Time     `json:"next" doc:"Its next three times; none unless it is active."`
	EndsAt         *time.Time      `json:"ends_at,omitempty" doc:"For one that a model made: when it ends, unless a person resumes it."`
	Waiting        bool            `json:"waiting,omitempty" doc:"A run is to start as soon as the last one has ended."`
	Runs           int64           `json:"runs"`
	Skipped        int64           `json:"skipped" doc:"Runs that were left out because they found the last run live."`
	Missed         int64           `json:"missed" doc:"Runs that fell due while no daemon could start them. Each stretch of those makes one late run."`
	Failures       int             `json:"failures" doc:"Runs that have failed in a row. Five pause it."`
	LastRun        *RoutineRun     `json:"last_run,omitempty"`
	Input          json.RawMessage `json:"input,omitempty" doc:"What each run is given. Lists leave it out."`
	AllowedActions []Action        `json:"allowed_actions,omitempty" doc:"Of pause, resume, run and remove, those that this caller may use. Lists leave it out."`
	CreatedBy      string          `json:"created_by"`
	CreatedAt      time.Time       `json:"created_at"`
}

// RoutineRun is what a routine keeps of a run, even after that has been pruned.
type RoutineRun struct {
	TaskID  string    `json:"task_id" format:"uuid"`
	FiredAt time.Time `json:"fired_at"`
	Status  Status    `json:"status"`
	Error   *Failure  `json:"error,omitempty"`
}

// RoutineReply is the answer to making or controlling a routine.
type RoutineReply struct {
	Routine  Routine   `json:"routine"`
	Task     *Task     `json:"task,omitempty" doc:"The run that was asked for, unless it has to wait."`
	Stopped  []Task    `json:"stopped,omitempty" doc:"The runs that a pause or a removal stopped. Each says whether its stop is confirmed."`
	Estimate *Estimate `json:"estimate,omitempty" doc:"For a new routine of model calls: what one is expected to use."`
	Warnings []string  `json:"warnings,omitempty"`
}

// RoutinesRequest selects routines. Its fields travel in the query.
type RoutinesRequest struct {
	Limit  int    `query:"limit" minimum:"1" maximum:"1000" doc:"At most this many; 50 by default."`
	Cursor string `query:"cursor" doc:"The next_cursor of the page before."`
}

// RoutinesReply is a page of routines, newest first.
type RoutinesReply struct {
	Routines   []Routine `json:"routines"`
	NextCursor *string   `json:"next_cursor" doc:"Null on the last page."`
}

// RoutineStats sums the routines that a workspace has now.
type RoutineStats struct {
	Statuses map[RoutineStatus]int `json:"statuses"`
	Skipped  int64                 `json:"skipped" doc:"Their runs that were left out because they found the last run live, of any age."`
	Missed   int64                 `json:"missed" doc:"Their runs that no daemon started in time, of any age."`
}
