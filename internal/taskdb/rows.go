package taskdb

import (
	"context"
	"database/sql/driver"
	"strings"

	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// Row is a task as the tasks table holds it.
type Row struct {
	task.Record

	JobID       int64 // the job that carries it to a worker, while it needs one
	QueueOrder  int64 // its place in its queue; the lowest goes first
	StoredBytes int64 // what it counts towards its workspace's share of storage

	// Before is the record as it was when a transaction read or last saved it. It is empty for a new task.
	Before task.Record
	// Caller is who asked for the change that is being saved, if anybody did.
	Caller access.Caller
	// AfterInsert, if set, stores what goes with a new task.
	AfterInsert func(ctx context.Context, tx *Tx) error

	concern string // is kept in a column, for lists to select by
	stored  []any  // the columns that can change, as the table has them
}

// IsNew reports whether the task is yet to be stored.
func (r *Row) IsNew() bool { return r.Before.ID == "" }

// BecomesLive reports whether the change that is being saved submits or retries the task.
func (r *Row) BecomesLive() bool { return r.Live() && (r.IsNew() || !r.Before.Live()) }

// LosesWorker reports whether the change that is being saved ends an attempt or a poll.
func (r *Row) LosesWorker() bool { return r.Before.Claim != "" && r.Claim == "" }

// Closes reports whether the change that is being saved gives the task an end after which nothing of it goes on.
func (r *Row) Closes() bool { return r.Closed() && (!r.Before.Closed() || r.Status != r.Before.Status) }

// ChangesQuestion reports whether the change that is being saved asks a question, or takes one away.
func (r *Row) ChangesQuestion() bool {
	if r.Question == nil || r.Before.Question == nil {
		return r.Question != r.Before.Question
	}
	return r.Question.ID != r.Before.Question.ID
}

// column ties a column to the field that holds it. The field is a pointer or a
// [store.Field], so it serves both as an argument and as a scan target.
type column struct {
	name  string
	field any
}

// fixed lists the columns that never change.
func (r *Row) fixed() []column {
	return []column{
		{"id", &r.ID},
		{"workspace_id", &r.WorkspaceID},
		{"short_id", &r.ShortID},
		{"kind", &r.Kind},
		{"title", &r.Title},
		{"conversation", &r.Origin.Conversation},
		{"project", &r.Origin.Project},
		{"region", &r.Region},
		{"timeout_s", &r.TimeoutS},
		{"input_hash", &r.InputHash},
		{"given_key", &r.IdempotencyKey},
		{"pin", &r.Pin},
		{"detach", &r.Detach},
		{"follows", &r.Follows},
		{"worktree", &r.Worktree},
		{"name", &r.Name},
		{"parent_id", &r.ParentID},
		{"routine_id", &r.RoutineID},
		{"links", store.JSON(&r.Links)},
		{"created_by", &r.CreatedBy},
		{"created_at", store.Time(&r.CreatedAt)},
	}
}

// changing lists the columns that a save can change.
func (r *Row) changing() []column {
	return []column{
		{"status", (*string)(&r.Status)},
		{"requested_by", &r.RequestedBy},
		{"attempts", &r.Attempts},
		{"activity", &r.Activity},
		{"updated_at", store.Time(&r.UpdatedAt)},
		{"run_at", store.NullTime(&r.RunAt)},
		{"scheduled_for", store.NullTime(&r.ScheduledFor)},
		{"deadline", store.NullTime(&r.Deadline)},
		{"plan", store.JSON(&r.Plan)},
		{"wake_at", store.NullTime(&r.WakeAt)},
		{"remote_work", &r.RemoteWork},
		{"started_at", store.NullTime(&r.StartedAt)},
		{"finished_at", store.NullTime(&r.FinishedAt)},
		{"late", &r.Late},
		{"output_bytes", &r.OutputBytes},
		{"output_hash", &r.OutputHash},
		{"attempt_starts", store.JSON(&r.AttemptStarts)},
		{"concern", &r.concern},
		{"result", store.JSON(&r.Result)},
		{"error", store.JSON(&r.Error)},
		{"stop", store.JSON(&r.Stop)},
		{"state", store.JSON(&r.State)},
		{"steers", store.JSON(&r.Steers)},
		{"question", store.JSON(&r.Question)},
		{"answer", store.JSON(&r.Answer)},
		{"heard_at", store.NullTime(&r.HeardAt)},
		{"job", store.JSON(&r.Job)},
		{"cost", store.JSON(&r.Cost)},
		{"branch_end", store.JSON(&r.BranchEnd)},
		{"excused", &r.Excused},
		{"delivery", (*int)(&r.Delivery)},
		{"thread", &r.Thread},
		{"claim", &r.Claim},
		{"holder", &r.Holder},
		{"queue_order", &r.QueueOrder},
		{"job_id", &r.JobID},
		{"exclusive_keys", store.JSON(&r.ExclusiveKeys)},
		{"waits_for", &r.WaitsFor},
		{"offered_until", store.NullTime(&r.OfferedUntil)},
		{"stored_bytes", &r.StoredBytes},
	}
}

func (r *Row) columns() []column { return append(r.fixed(), r.changing()...) }

func fields(columns []column) []any {
	values := make([]any, len(columns), len(columns)+1)
	for i, c := range columns {
		values[i] = c.field
	}
	return values
}

func names(columns []column) []string {
	list := make([]string, len(columns))
	for i, c := range columns {
		list[i] = c.name
	}
	return list
}

var (
	columnNames   = names(new(Row).columns())
	changingNames = names(new(Row).changing())
	selectColumns = `SELECT t.` + strings.Join(columnNames, ", t.")
)

// The ways to select tasks, as t. Each is followed by a condition.
var (
	SelectWhole = selectColumns + `, i.input FROM tasks t JOIN task_inputs i ON i.task_id = t.id WHERE `
	// SelectWithoutInput leaves out the input, which can be 1 MiB and which only a reply or a kind needs.
	SelectWithoutInput = selectColumns + `, NULL FROM tasks t WHERE `
	// SelectSmall leaves out every part that can be large. Such a row must not be saved.
	SelectSmall = strings.NewReplacer("t.result,", "NULL,", "t.state,", "NULL,", "t.steers,", "NULL,", "t.answer,", "NULL,").Replace(SelectWithoutInput)
)

// encode returns the columns that can change, in the form that is stored.
func (r *Row) encode() (values []any, err error) {
	values = fields(r.changing())
	for i := 0; i < len(values) && err == nil; i++ {
		values[i], err = driver.DefaultParameterConverter.ConvertValue(values[i])
	}
	return values, err
}

// remember makes the record as it is now the one that later changes are compared with.
func (r *Row) remember() {
	r.Events = nil
	r.Before = r.Record
	if r.Stop != nil {
		r.Before.Stop = new(*r.Stop)
	}
}
