package taskdb

import (
	"bytes"
	"context"
	"database/sql"
	"database/sql/driver"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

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

	foldedTitle string // what a search looks in
	stored      []any  // the columns that can change, as the table has them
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

// Fold ignores letter case in every script, which neither database can be relied on to.
func Fold(text string) string { return cases.Fold().String(norm.NFC.String(text)) }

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
		{"folded_title", &r.foldedTitle},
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

func names(prefix string, columns []column) string {
	list := make([]string, len(columns))
	for i, c := range columns {
		list[i] = prefix + c.name
	}
	return strings.Join(list, ", ")
}

func placeholders(columns []column) string { return new(store.Args).Add(fields(columns)...) }

// The ways to select tasks, as t. Each is followed by a condition.
var (
	SelectWhole = `SELECT ` + names("t.", new(Row).columns()) + `, i.input FROM tasks t JOIN task_inputs i ON i.task_id = t.id WHERE `
	// SelectWithoutInput leaves out the input, which can be 1 MiB and which only a reply or a kind needs.
	SelectWithoutInput = `SELECT ` + names("t.", new(Row).columns()) + `, NULL FROM tasks t WHERE `
	// SelectSmall leaves out every part that can be large. Such a row must not be saved.
	SelectSmall = strings.NewReplacer("t.result,", "NULL,", "t.state,", "NULL,", "t.steers,", "NULL,", "t.answer,", "NULL,").Replace(SelectWithoutInput)

	changingColumns = new(Row).changing()

	insertTask = `INSERT INTO tasks (` + names("", new(Row).columns()) + `) VALUES (` + placeholders(new(Row).columns()) + `)`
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

// write inserts a new row, or updates the columns of an old one that have changed.
// SQLite goes through every index that has a column which is written.
func (r *Row) write(ctx context.Context, tx *Tx) error {
	old := r.stored
	var err error
	r.stored, err = r.encode()
	if err != nil {
		return err
	}
	if r.IsNew() {
		return r.insert(ctx, tx)
	}
	var sets []string
	var args store.Args
	for i, value := range r.stored {
		if !sameValue(value, old[i]) {
			sets = append(sets, changingColumns[i].name+" = "+args.Add(value))
		}
	}
	if sets == nil {
		return nil
	}
	update := `UPDATE tasks SET ` + strings.Join(sets, ", ") + ` WHERE id = ` + args.Add(r.ID)
	return store.Send(ctx, tx, update, args...)
}

func sameValue(a, b any) bool {
	if data, isBytes := a.([]byte); isBytes {
		return bytes.Equal(data, b.([]byte))
	}
	return a == b
}

func (r *Row) insert(ctx context.Context, tx *Tx) error {
	r.foldedTitle = Fold(r.Title)
	if err := store.Send(ctx, tx, insertTask, append(fields(r.fixed()), r.stored...)...); err != nil {
		return err
	}
	err := store.Send(ctx, tx, `INSERT INTO task_inputs (task_id, workspace_id, input) VALUES ($1, $2, $3)`, r.ID, r.WorkspaceID, string(r.Input))
	if err != nil || r.AfterInsert == nil {
		return err
	}
	return r.AfterInsert(ctx, tx)
}

// Scan reads the current row of a query that starts with one of the ways to select tasks.
func Scan(rows *sql.Rows) (*Row, error) {
	r := new(Row)
	err := rows.Scan(append(fields(r.columns()), (*[]byte)(&r.Input))...)
	return r, err
}

// Load runs such a query. If q is a [Tx], the rows can be saved in it.
func Load(ctx context.Context, q store.Querier, query string, args ...any) ([]*Row, error) {
	var all []*Row
	_, mayChange := q.(*Tx)
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		r, err := Scan(rows)
		if mayChange && err == nil {
			r.remember()
			r.stored, err = r.encode()
		}
		all = append(all, r)
		return err
	}, query, args...)
	return all, err
}

// LoadByID returns those of up to PageSize tasks that there are, in the order of ids.
func LoadByID(ctx context.Context, q store.Querier, selection string, ids []string, lock string) ([]*Row, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	var args store.Args
	query := selection + `t.id IN ` + store.In(&args, ids) + lock
	rows, err := Load(ctx, q, query, args...)
	place := make(map[string]int, len(ids))
	for i, id := range ids {
		place[id] = i
	}
	slices.SortFunc(rows, func(a, b *Row) int { return place[a.ID] - place[b.ID] })
	return rows, err
}

// LoadOne is Load for one row, and returns nil if there is none.
func LoadOne(ctx context.Context, q store.Querier, query string, args ...any) (*Row, error) {
	all, err := Load(ctx, q, query, args...)
	if err != nil || len(all) == 0 {
		return nil, err
	}
	return all[0], nil
}

// Find loads the task that a caller named. Another workspace's task is not found.
func Find(ctx context.Context, q store.Querier, selection, workspace, name, lock string) (*Row, error) {
	ref, err := task.ParseRef(name)
	if err != nil {
		return nil, err
	}
	r, err := LoadOne(ctx, q, selection+named(ref)+lock, workspace, ref.Short())
	if err != nil {
		return nil, err
	}
	if r == nil || !ref.Names(&r.Task) {
		return nil, ref.NotFound()
	}
	return r, nil
}

// named selects the task of workspace $1 whose short id or name is $2. A name
// means the live task that has it, or else the newest that had it.
func named(ref task.Ref) string {
	if ref.IsID() {
		return `t.workspace_id = $1 AND t.short_id = $2`
	}
	return `t.id = coalesce(
		(SELECT task_id FROM exclusive_keys WHERE name = 'name:' || CAST($1 AS TEXT) || ':' || CAST($2 AS TEXT) AND live),
		(SELECT id FROM tasks WHERE workspace_id = $1 AND lower(name) = $2 AND name <> '' ORDER BY created_at DESC LIMIT 1))`
}
