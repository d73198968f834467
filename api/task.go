// Package api defines what crosses longrein's HTTP interface: tasks, their
// statuses, requests, replies and errors. The daemon and the client share these
// types, and the OpenAPI document is generated from them.
package api

import (
	"encoding/json"
	"slices"
	"time"
)

// Status is where a task is in its life.
type Status string

// The first four statuses are live and the rest are ended. Of the ended ones,
// only [Failed] can come back to life.
const (
	Scheduled   Status = "scheduled"   // its time has not come
	Queued      Status = "queued"      // due, and waiting for a slot
	Running     Status = "running"     // an attempt is under way
	Submitted   Status = "submitted"   // in a provider's batch
	Completed   Status = "completed"   // ended well
	Partial     Status = "partial"     // ended with gaps
	Failed      Status = "failed"      // ended badly; see [Task.Error]
	Cancelled   Status = "cancelled"   // stopped by a cancel
	Interrupted Status = "interrupted" // stopped by an interrupt
)

// Statuses lists every status, the live ones first.
func Statuses() []Status {
	return []Status{Scheduled, Queued, Running, Submitted, Completed, Partial, Failed, Cancelled, Interrupted}
}

// Live reports whether a task with this status has yet to end. Given a task, prefer [Task.Live].
func (s Status) Live() bool {
	return s == Scheduled || s == Queued || s == Running || s == Submitted
}

// Task is one piece of background work.
type Task struct {
	ID             string          `json:"id" format:"uuid"`
	ShortID        string          `json:"short_id" doc:"The first 8 digits of id, unique in the workspace. Either one names the task."`
	WorkspaceID    string          `json:"workspace_id" format:"uuid"`
	Name           string          `json:"name,omitempty" doc:"Stands for id wherever one is taken."`
	ParentID       string          `json:"parent_id,omitempty" format:"uuid"`
	RoutineID      string          `json:"routine_id,omitempty" format:"uuid" doc:"The routine that it is a run of."`
	Kind           string          `json:"kind"`
	Status         Status          `json:"status"`
	Title          string          `json:"title"`
	Input          json.RawMessage `json:"input" doc:"The input as it was accepted. Its shape depends on kind."`
	IdempotencyKey string          `json:"idempotency_key,omitempty"`
	Attempts       int             `json:"attempts" doc:"How many times the task has started."`
	Activity       *string         `json:"activity" doc:"What a live task is doing, or waiting for, now."`
	WaitingOn      *WaitingOn      `json:"waiting_on" doc:"What a live task waits for; null if nothing, or if it has ended."`
	Question       *Question       `json:"question" doc:"What its agent has asked, until that is answered. An ended task may have one too."`
	AllowedActions []Action        `json:"allowed_actions" doc:"The controls that this caller may use on the task now."`
	Origin         Origin          `json:"origin"`
	CreatedBy      string          `json:"created_by" doc:"The account that started it."`
	CreatedAt      time.Time       `json:"created_at"`
	UpdatedAt      time.Time       `json:"updated_at"`
	ScheduledFor   *time.Time      `json:"scheduled_for" doc:"The time chosen for the start; null for at once."`
	Deadline       *time.Time      `json:"deadline"`
	StartedAt      *time.Time      `json:"started_at" doc:"When the latest attempt started."`
	FinishedAt     *time.Time      `json:"finished_at"`
	Late           bool            `json:"late" doc:"The task started or finished after its deadline."`
	TimeoutS       float64         `json:"timeout_s,omitempty" doc:"The longest that one attempt may run; absent for no limit."`
	After          []Dependency    `json:"after,omitempty" doc:"With whole ids."`
	InputFrom      string          `json:"input_from,omitempty" format:"uuid"`
	Retries        int             `json:"retries,omitempty"`
	Children       map[Status]int  `json:"children,omitempty" doc:"How many of its children have each status."`
	ChildQuestions int             `json:"child_questions,omitempty" doc:"How many of its descendants wait for an answer."`
	CostUSD        *float64        `json:"cost_usd" doc:"What it and all its descendants are known to have spent on models; null if nothing is known."`
	MaxCostUSD     *float64        `json:"max_cost_usd,omitempty"`
	Region         string          `json:"region,omitempty"`
	Plan           *Schedule       `json:"plan,omitempty" doc:"How the start was chosen, for a task with a deadline or a model call."`
	BranchState    BranchState     `json:"branch_state,omitempty" enum:"open,merged,discarded" doc:"Of a task in a worktree, or a race."`
	OutputBytes    int64           `json:"output_bytes"`
	Result         json.RawMessage `json:"result" doc:"What the task produced besides text. Its shape depends on kind."`
	Error          *Failure        `json:"error"`
	Stop           *Stop           `json:"stop"`
	Pruned         bool            `json:"pruned,omitempty" doc:"Only on the replay of an idempotency key: the task has been pruned, and this is all that is left of it."`
}

// Live reports whether the task has yet to end. It holds for a status that this package does not know, too.
func (t *Task) Live() bool { return t.FinishedAt == nil }

// Settled reports whether the task has ended and none of its work goes on. A
// stopped task is settled once its stop is confirmed.
func (t *Task) Settled() bool {
	return !t.Live() && (t.Stop == nil || t.Stop.ConfirmedAt != nil)
}

// WaitsForAnswer reports whether the task is live, and has a question.
func (t *Task) WaitsForAnswer() bool { return t.Live() && t.Question != nil }

// Allows reports whether the caller who was given the task may use a control on it.
func (t *Task) Allows(action Action) bool { return slices.Contains(t.AllowedActions, action) }

// Action is a control that changes a task. Most are also the last part of that control's route.
type Action string

// The controls. A later release may add more.
const (
	ActionCancel     Action = "cancel"
	ActionInterrupt  Action = "interrupt"
	ActionSteer      Action = "steer"
	ActionExpedite   Action = "expedite"
	ActionReschedule Action = "reschedule"
	ActionRetry      Action = "retry"
	ActionAgain      Action = "again"
	ActionMerge      Action = "merge"
	ActionDiscard    Action = "discard"
	ActionAnswer     Action = "answer" // with text, or a denial
	ActionAllow      Action = "allow"  // an answer too, and by the same route
)

// WaitingOn says what a live task waits for.
type WaitingOn struct {
	Reason WaitReason `json:"reason" doc:"time, slot, tasks, children, cap or answer. A later release may add more."`
	IDs    []string   `json:"ids" doc:"The tasks that it waits for, if any. Of its children, at most 20. For cap, the task that has the cap."`
}

// WaitReason is the sort of thing that a task waits for.
type WaitReason string

// The reasons for a wait.
const (
	WaitingOnTime     WaitReason = "time"     // its start has not come
	WaitingOnSlot     WaitReason = "slot"     // as many of its kind are running as may
	WaitingOnTasks    WaitReason = "tasks"    // the work of other tasks must end first
	WaitingOnChildren WaitReason = "children" // it ends only when they have
	WaitingOnCap      WaitReason = "cap"      // other calls hold what is left under a cap on its job's cost
	WaitingOnAnswer   WaitReason = "answer"   // see [Task.Question]
)

// Origin is the host conversation and directory that asked for a task.
type Origin struct {
	Conversation string `json:"conversation,omitempty" maxLength:"256"`
	Project      string `json:"project,omitempty" maxLength:"4096"`
}

// Failure says why a task failed.
type Failure struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (f *Failure) Error() string { return f.Message }

// Codes that a [Failure] of any kind may have. Each kind adds its own.
const (
	FailTimeout    = "timeout"          // the attempt ran past timeout_s
	FailWorkerLost = "worker_lost"      // the daemon or the supervisor ended mid-task
	FailStart      = "start_failed"     // the work could not be started
	FailBudget     = "budget_exhausted" // the workspace's credits, or a max_cost_usd, cannot pay for its work
	FailStorage    = "storage_full"     // the workspace has used up its share of storage
	FailForbidden  = "forbidden"        // the account that asked for it has left the organization
	FailRestored   = "restored"         // it was live in a backup, and was not resumed
	FailInternal   = "internal"         // a fault in longrein
)

// Stop is the record of a cancel or an interrupt.
type Stop struct {
	RequestedAt     time.Time  `json:"requested_at"`
	By              string     `json:"by" doc:"The account that asked."`
	Was             Status     `json:"was" doc:"The status that the stop ended."`
	ConfirmedAt     *time.Time `json:"confirmed_at" doc:"Set once the work has really ended. After it, no file changes and no provider is called."`
	ConfirmedBy     *Witness   `json:"confirmed_by" enum:"not_started,worker,lease,retirement"`
	WaitingFor      *string    `json:"waiting_for" doc:"Why the stop is not confirmed yet."`
	Reason          string     `json:"reason,omitempty" doc:"Why it was stopped, if nobody named this very task."`
	ProcessesKilled int        `json:"processes_killed" doc:"With those of its descendants."`
	TasksStopped    int        `json:"tasks_stopped,omitempty" doc:"The descendants that were stopped with it."`
	Programs        []string   `json:"programs,omitempty" doc:"The names of the first programs that were ended."`
}

// Witness says how longrein knows that stopped work has ended.
type Witness string

// The witnesses of a stop.
const (
	NotStarted   Witness = "not_started" // nothing was under way or outstanding
	ByWorker     Witness = "worker"      // the worker ended the work and saw it end
	ByLease      Witness = "lease"       // the worker's node vanished and its lease ran out
	ByRetirement Witness = "retirement"  // a person declared the worker's node gone for good
)

// Outcome is the answer to a stop. Every outcome is a success.
type Outcome string

// The outcomes of a cancel, then those of an interrupt.
const (
	OutcomeCancelled   Outcome = "cancelled"
	AlreadyCancelled   Outcome = "already_cancelled"
	NotCancellable     Outcome = "not_cancellable"
	OutcomeInterrupted Outcome = "interrupted"
	AlreadyInterrupted Outcome = "already_interrupted"
	AlreadyFinished    Outcome = "already_finished"
)

// Event is one step in a task's history.
type Event struct {
	ID      int64     `json:"id" doc:"Rises in commit order within a workspace."`
	TaskID  string    `json:"task_id" format:"uuid"`
	Type    EventType `json:"type" enum:"status,stop_confirmed,rescheduled,steered,withdrawn,asked,answered,merged,discarded"`
	From    Status    `json:"from,omitempty" doc:"The status before a change of status; absent for the first."`
	Status  Status    `json:"status" doc:"The status after the event."`
	Attempt int       `json:"attempt"`
	By      string    `json:"by" doc:"The account that caused it, or longrein."`
	Detail  string    `json:"detail,omitempty"`
	At      time.Time `json:"at"`
}

// EventType says what an [Event] records.
type EventType string

// The types of event.
const (
	EventStatus        EventType = "status"
	EventStopConfirmed EventType = "stop_confirmed"
	EventRescheduled   EventType = "rescheduled"
	EventSteered       EventType = "steered"
	EventWithdrawn     EventType = "withdrawn" // its output was deleted with its source
	EventAsked         EventType = "asked"
	EventAnswered      EventType = "answered" // or the question went unanswered, as its detail then says
	EventMerged        EventType = "merged"   // its branch was
	EventDiscarded     EventType = "discarded"
)
