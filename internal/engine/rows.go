package engine

import (
	"bytes"
	"context"
	"database/sql"
	"database/sql/driver"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

// row is a task as the tasks table holds it.
type row struct {
	task.Record

	jobID       int64      // the River job that carries it while it needs a worker
	turn        int64      // its place in the queue
	stored      api.Status // its status in the table; "" if it is not there yet
	closed      bool       // whether it was closed there
	hashState   []byte     // of the SHA-256 of its output
	foldedTitle string     // what a search looks in
	metered     bool       // whether it paid with credits, when it was claimed
	storedBytes int64      // what it counts towards its workspace's share of storage
	before      []any      // its changing columns in the table, if a transaction read or saved it

	// A new task is saved with these.
	attachment []byte
	key        *idempotencyKey
}

// column ties a column to the field that holds it. The field is a pointer or a
// [store.Field], so it serves both as an argument and as a scan target.
type column struct {
	name  string
	field any
}

// fixed lists the columns that never change.
func (r *row) fixed() []column {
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
		{"file_hash", &r.FileHash},
		{"created_by", &r.CreatedBy},
		{"created_at", store.Time(&r.CreatedAt)},
	}
}

// changing lists the columns that a save can change.
func (r *row) changing() []column {
	return []column{
		{"status", (*string)(&r.Status)},
		{"sponsor", &r.Sponsor},
		{"attempts", &r.Attempts},
		{"activity", &r.Activity},
		{"updated_at", store.Time(&r.UpdatedAt)},
		{"run_at", store.NullTime(&r.RunAt)},
		{"scheduled_for", store.NullTime(&r.ScheduledFor)},
		{"deadline", store.NullTime(&r.Deadline)},
		{"plan", store.JSON(&r.Plan)},
		{"wake_at", store.NullTime(&r.WakeAt)},
		{"outside", &r.Outside},
		{"started_at", store.NullTime(&r.StartedAt)},
		{"finished_at", store.NullTime(&r.FinishedAt)},
		{"late", &r.Late},
		{"output_bytes", &r.OutputBytes},
		{"output_hash", &r.hashState},
		{"result", store.JSON(&r.Result)},
		{"error", store.JSON(&r.Error)},
		{"stop", store.JSON(&r.Stop)},
		{"state", store.JSON(&r.State)},
		{"steers", store.JSON(&r.Steers)},
		{"delivery", (*int)(&r.Delivery)},
		{"thread", &r.Thread},
		{"claim", &r.Claim},
		{"holder", &r.Holder},
		{"turn", &r.turn},
		{"job_id", &r.jobID},
		{"waits_for", &r.WaitsFor},
		{"offered_until", store.NullTime(&r.OfferedUntil)},
		{"stored_bytes", &r.storedBytes},
	}
}

func (r *row) columns() []column { return append(r.fixed(), r.changing()...) }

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

// The two ways to select tasks, as t. A bare row lacks its input, which can be
// 1 MiB and which only a reply or a kind needs.
var (
	selectFull = `SELECT ` + names("t.", new(row).columns()) + `, i.input FROM tasks t JOIN task_inputs i ON i.task_id = t.id WHERE `
	selectBare = `SELECT ` + names("t.", new(row).columns()) + `, NULL FROM tasks t WHERE `

	changingColumns = new(row).changing()

	insertTask = `INSERT INTO tasks (` + names("", new(row).columns()) + `) VALUES (` + placeholders(new(row).columns()) + `)`
)

// remember notes the changing columns as they are now, in the form that is stored.
func (r *row) remember() (err error) {
	r.before = fields(r.changing())
	for i := 0; i < len(r.before) && err == nil; i++ {
		r.before[i], err = driver.DefaultParameterConverter.ConvertValue(r.before[i])
	}
	return err
}

// update returns the statement that takes the stored row from old to what was last
// remembered, or "" if they are the same.
func (r *row) update(old []any) (query string, args store.Args) {
	var sets []string
	for i, value := range r.before {
		if data, isBytes := value.([]byte); isBytes && !bytes.Equal(data, old[i].([]byte)) || !isBytes && value != old[i] {
			sets = append(sets, changingColumns[i].name+" = "+args.Add(value))
		}
	}
	if sets == nil {
		return "", nil
	}
	query = `UPDATE tasks SET ` + strings.Join(sets, ", ") + ` WHERE id = ` + args.Add(r.ID)
	return query, args
}

func scanRow(rows *sql.Rows) (*row, error) {
	r := new(row)
	err := rows.Scan(append(fields(r.columns()), (*[]byte)(&r.Input))...)
	r.stored, r.closed = r.Status, r.Closed()
	return r, err
}

// loadAll runs a query that starts with selectFull or selectBare.
func loadAll(ctx context.Context, q store.Querier, query string, args ...any) ([]*row, error) {
	var all []*row
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		r, err := scanRow(rows)
		if _, mayChange := q.(*txn); mayChange && err == nil {
			err = r.remember()
		}
		all = append(all, r)
		return err
	}, query, args...)
	return all, err
}

// loadByID returns those of up to pageSize tasks that there are, in the order of ids.
func loadByID(ctx context.Context, q store.Querier, selection string, ids []string, lock string) ([]*row, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	var args store.Args
	query := selection + `t.id IN ` + store.In(&args, ids) + lock
	rows, err := loadAll(ctx, q, query, args...)
	place := make(map[string]int, len(ids))
	for i, id := range ids {
		place[id] = i
	}
	slices.SortFunc(rows, func(a, b *row) int { return place[a.ID] - place[b.ID] })
	return rows, err
}

// loadOne is loadAll for one row, and returns nil if there is none.
func loadOne(ctx context.Context, q store.Querier, query string, args ...any) (*row, error) {
	all, err := loadAll(ctx, q, query, args...)
	if err != nil || len(all) == 0 {
		return nil, err
	}
	return all[0], nil
}

// find loads the task that a caller named. Another workspace's task is not found.
func find(ctx context.Context, q store.Querier, selection, workspace, name, lock string) (*row, error) {
	ref, err := task.ParseRef(name)
	if err != nil {
		return nil, err
	}
	r, err := loadOne(ctx, q, selection+`t.workspace_id = $1 AND t.short_id = $2`+lock, workspace, ref.Short())
	if err != nil {
		return nil, err
	}
	if r == nil || !ref.Names(r.ID) {
		return nil, ref.NotFound()
	}
	return r, nil
}
