package api

import (
	"encoding/base64"
	"encoding/json"
	"time"
)

// SubmitRequest asks for a new task.
type SubmitRequest struct {
	Kind           string            `json:"kind"`
	Input          json.RawMessage   `json:"input" doc:"What to do. Its shape depends on kind."`
	Title          string            `json:"title,omitempty" maxLength:"500" doc:"A line for lists; by default it comes from the input."`
	Name           string            `json:"name,omitempty" doc:"1 to 64 letters, digits, -, _ or ., in any letter case. One live task has it, and it stands for the task's id."`
	ParentID       string            `json:"parent_id,omitempty" doc:"A live group or command, which then ends only when this task has, and stops it if it is stopped. A task that is submitted from inside a command is by default its child."`
	Independent    bool              `json:"independent,omitempty" doc:"Do not make it a child of the command that this call comes from."`
	After          []Dependency      `json:"after,omitempty" doc:"Start only when the work of these tasks has ended as each says; at most 1,000."`
	InputFrom      string            `json:"input_from,omitempty" doc:"A task whose output goes before the prompt, marked as data, or on a command's standard input. This one starts after it has completed, unless after says otherwise."`
	Retries        int               `json:"retries,omitempty" doc:"How often a failed attempt is tried again; at most 1,000. Never after a stop, nor for an error that cannot pass."`
	RetryDelayS    *float64          `json:"retry_delay_s,omitempty" doc:"The wait before the first of those, in seconds; 10 by default. It doubles each time, up to an hour."`
	MaxCostUSD     *float64          `json:"max_cost_usd,omitempty" doc:"The most that the task, with all its descendants, may spend on models."`
	RunAt          *time.Time        `json:"run_at,omitempty" doc:"Do not start before this."`
	Deadline       *time.Time        `json:"deadline,omitempty" doc:"Finish by this."`
	Region         string            `json:"region,omitempty" maxLength:"64" doc:"The electricity grid that the work runs on."`
	TimeoutS       float64           `json:"timeout_s,omitempty" doc:"The longest that one attempt may run, in seconds; by default the kind's own limit."`
	IdempotencyKey string            `json:"idempotency_key,omitempty" maxLength:"1024" doc:"The same key with the same kind and input returns the same task; with others it is a conflict. Keys outlive pruning."`
	Origin         Origin            `json:"origin,omitzero"`
	Detach         bool              `json:"detach,omitempty" doc:"Do not wake origin.conversation when the task ends. It still gets the result when it is next active."`
	Env            map[string]string `json:"env,omitempty" doc:"The environment of the task's processes. It is kept in a private file on the node, and never enters the database or a reply. Without it the task gets the daemon's PATH, HOME and locale."`
}

// ListRequest selects tasks. Its fields travel in the query.
type ListRequest struct {
	Status       string `query:"status" doc:"Statuses, separated by commas. \"live\" and \"ended\" stand for all such statuses."`
	Kind         string `query:"kind"`
	Conversation string `query:"conversation" doc:"Only tasks that this conversation asked for."`
	Project      string `query:"project" doc:"Only tasks asked for from this directory."`
	Undelivered  bool   `query:"undelivered" doc:"Only tasks, live or ended, whose result their conversation has not had."`
	ThreadID     string `query:"thread_id" doc:"Only the turns of this thread."`
	ParentID     string `query:"parent_id" doc:"Only the children of the task with this id or name."`
	RoutineID    string `query:"routine_id" doc:"Only the runs of the routine with this whole id."`
	Top          bool   `query:"top" doc:"Only tasks that have no parent."`
	Search       string `query:"search" maxLength:"200" doc:"Only tasks whose title has all of these words, in any letter case and with any accents, or whose id or name this is."`
	Soonest      bool   `query:"soonest" doc:"Only scheduled tasks, the next to start first."`
	NeedsYou     bool   `query:"needs_you" doc:"Only what waits for a person: questions first, then branches to review and the last three days' failures of checks, jobs and routines."`
	Stopping     bool   `query:"stopping" doc:"Only tasks whose stop is not confirmed yet."`
	Order        Order  `query:"order" enum:"newest,ended,due" doc:"newest by default. ended lists only ended tasks, the last to end first. due lists the next to start first."`
	WithoutInput bool   `query:"without_input" doc:"Give null for each input, which can be large."`
	Limit        int    `query:"limit" minimum:"1" maximum:"1000" doc:"At most this many; 50 by default. A page of very large tasks holds fewer."`
	Cursor       string `query:"cursor" doc:"The next_cursor of the page before."`
}

// Order is that of a list of tasks.
type Order string

// The orders.
const (
	OrderNewest Order = "newest"
	OrderEnded  Order = "ended"
	OrderDue    Order = "due"
)

// ListReply is a page of tasks, newest first.
type ListReply struct {
	Tasks      []Task  `json:"tasks"`
	NextCursor *string `json:"next_cursor" doc:"Null on the last page."`
}

// OutputRequest selects a page of a task's output. Its fields travel in the query.
type OutputRequest struct {
	Offset int64   `query:"offset" minimum:"0" doc:"The first byte wanted. One inside a character moves on to the next character."`
	Limit  int     `query:"limit" minimum:"1" maximum:"1048576" doc:"At most this many bytes, but always one whole character; 65536 by default."`
	WaitS  float64 `query:"wait_s" minimum:"0" maximum:"3600" doc:"With nothing to read yet, wait this long for more output or for the task's end."`
}

// Output is a page of a task's output.
type Output struct {
	Text         string `json:"text" doc:"Bytes that are not UTF-8 appear here as U+FFFD."`
	Base64       string `json:"base64,omitempty" doc:"The page's exact bytes, only if they are not UTF-8."`
	NextOffset   int64  `json:"next_offset"`
	TotalBytes   int64  `json:"total_bytes"`
	SkippedBytes int64  `json:"skipped_bytes" doc:"Bytes between offset and text that are no longer kept."`
	Done         bool   `json:"done" doc:"The task has ended and this page reaches the end of its output."`
}

// Bytes returns the page exactly as the task wrote it.
func (o Output) Bytes() ([]byte, error) {
	if o.Base64 == "" {
		return []byte(o.Text), nil
	}
	return base64.StdEncoding.DecodeString(o.Base64)
}

// StopReply is the answer to a cancel or an interrupt.
type StopReply struct {
	Outcome Outcome `json:"outcome" enum:"cancelled,already_cancelled,not_cancellable,interrupted,already_interrupted,already_finished"`
	Task    Task    `json:"task"`
}

// CancelAllRequest selects live tasks to cancel. It needs at least one field.
type CancelAllRequest struct {
	All          bool   `json:"all,omitempty" doc:"Every live task that is not running."`
	Status       Status `json:"status,omitempty" doc:"Only this live status. Running tasks are taken only when this is running."`
	Kind         string `json:"kind,omitempty"`
	Conversation string `json:"conversation,omitempty" doc:"Only tasks that this conversation asked for."`
}

// CancelAllReply counts what a bulk cancel did.
type CancelAllReply struct {
	Cancelled   int `json:"cancelled"`
	StillLive   int `json:"still_live" doc:"Live tasks of that kind and conversation that were not taken."`
	Unconfirmed int `json:"unconfirmed,omitempty" doc:"Cancelled tasks whose work had not ended after 10 s."`
}

// RescheduleRequest gives a waiting task a new time. It needs at least one field.
type RescheduleRequest struct {
	RunAt    *time.Time `json:"run_at,omitempty"`
	Deadline *time.Time `json:"deadline,omitempty"`
}

// WaitMode says how many tasks a wait needs.
type WaitMode string

// The modes of a wait.
const (
	WaitAll WaitMode = "all"
	WaitAny WaitMode = "any"
)

// WaitRequest waits for tasks to settle.
type WaitRequest struct {
	IDs       []string `json:"ids" minItems:"1" maxItems:"1000"`
	Mode      WaitMode `json:"mode,omitempty" enum:"all,any" doc:"all by default."`
	TimeoutS  *float64 `json:"timeout_s,omitempty" minimum:"0" maximum:"3600" doc:"45 by default; 0 only looks."`
	Questions bool     `json:"questions,omitempty" doc:"Also return as soon as any of the tasks, or of their descendants, waits for an answer."`
}

// WaitReply holds the tasks of a wait, in the order asked for.
type WaitReply struct {
	Tasks    []Task   `json:"tasks"`
	TimedOut bool     `json:"timed_out"`
	Abridged []string `json:"abridged,omitempty" doc:"The ids of tasks that have null for their input, and maybe their result, to keep the reply near 8 MiB. Get each to have it whole."`
}

// PruneRequest deletes tasks that have ended.
type PruneRequest struct {
	OlderThanS *float64 `json:"older_than_s,omitempty" minimum:"0" doc:"Only tasks that ended at least this many seconds ago; by default the retention setting."`
	IDs        []string `json:"ids,omitempty" maxItems:"1000" doc:"Only these tasks, however lately they ended. Each goes with all its descendants, and a child cannot go without its parent."`
	DryRun     bool     `json:"dry_run,omitempty" doc:"Count, but delete nothing."`
}

// PruneReply says what a prune did.
type PruneReply struct {
	Pruned  int      `json:"pruned"`
	Newer   int      `json:"newer" doc:"Ended tasks that were too recent to prune."`
	Removed []string `json:"removed,omitempty" doc:"What was removed from disk with them, such as a merged worktree."`
	Kept    []Kept   `json:"kept,omitempty"`
}

// Kept is a task that was not pruned, because work of it would have been lost.
type Kept struct {
	TaskID string `json:"task_id" format:"uuid"`
	Path   string `json:"path"`
	Reason string `json:"reason"`
}
