package routine

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/text/schedule"
)

const columns = `id, workspace_id, name, given_key, created_at, pin, status, next_at, skipped, missed, definition, progress`

// fields serves for writing those columns, and for reading them.
func (r *routine) fields() []any {
	return []any{
		&r.id, &r.workspace, &r.name, &r.key, store.Time(&r.createdAt), &r.pin, (*string)(&r.status), store.Time(&r.nextAt),
		&r.skipped, &r.missed, store.JSON(&r.definition), store.JSON(&r.progress),
	}
}

// load returns the routines that the clauses select.
func load(ctx context.Context, q store.Querier, clauses string, args ...any) (all []*routine, err error) {
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		r := new(routine)
		all = append(all, r)
		if err := rows.Scan(r.fields()...); err != nil {
			return err
		}
		return r.readSchedule()
	}, `SELECT `+columns+` FROM routines WHERE `+clauses, args...)
	return all, err
}

func (r *routine) readSchedule() (err error) {
	r.zone, err = time.LoadLocation(r.TZ)
	if err == nil {
		r.schedule, err = schedule.Parse(r.Every, r.zone)
	}
	if err != nil {
		return fmt.Errorf("read the schedule of routine %s: %w", r.label(), err)
	}
	return nil
}

// loadOne returns nil if there is none.
func loadOne(ctx context.Context, q store.Querier, clauses string, args ...any) (*routine, error) {
	all, err := load(ctx, q, clauses, args...)
	if len(all) == 0 || err != nil {
		return nil, err
	}
	return all[0], nil
}

// find returns the routine that a caller named.
func find(ctx context.Context, q store.Querier, workspace, name string) (*routine, error) {
	ref, err := task.ParseRef(name)
	if err != nil {
		return nil, errNotFound(name)
	}
	named := `lower(name) = $2 AND name <> ''`
	if ref.IsID() {
		named = `short_id = $2`
	}
	r, err := loadOne(ctx, q, `workspace_id = $1 AND `+named, workspace, ref.Short())
	if err == nil && (r == nil || ref.IsID() && !strings.HasPrefix(r.id, string(ref))) {
		return nil, errNotFound(name)
	}
	return r, err
}

func errNotFound(name string) error {
	return refuse.With(api.CodeNotFound, "id: no routine %q. Give a routine's name or id; list the routines to find it.", task.Line(name, 60))
}

// lock returns a routine for a transaction to change, or nil if it has been removed.
//
// A run's end locks the run and then its routine, and a pause does the reverse. So all who change a routine take their workspace's turn.
func (f *Routines) lock(ctx context.Context, tx *taskdb.Tx, workspace, id string) (*routine, error) {
	if err := tx.TakeTurn(ctx, workspace); err != nil {
		return nil, err
	}
	return loadOne(ctx, tx, `id = $1`+f.tasks.SQL.ForUpdate("routines"), id)
}

func (r *routine) insert(ctx context.Context, tx *taskdb.Tx, request []byte) error {
	var args store.Args
	insert := `INSERT INTO routines (short_id, ` + columns + `) VALUES (` + args.Add(append([]any{r.shortID()}, r.fields()...)...) + `)`
	if err := store.Send(ctx, tx, insert, args...); err != nil {
		return err
	}
	if err := store.Send(ctx, tx, `INSERT INTO routine_requests (routine_id, workspace_id, request) VALUES ($1, $2, $3)`, r.id, r.workspace, string(request)); err != nil {
		return err
	}
	tx.ChargeWorkspace(r.workspace, r.Bytes)
	return r.setErrand(ctx, tx)
}

// save stores a routine that has been locked.
func (r *routine) save(ctx context.Context, tx *taskdb.Tx) error {
	err := store.Send(ctx, tx, `UPDATE routines SET status = $2, next_at = $3, skipped = $4, missed = $5, progress = $6 WHERE id = $1`,
		r.id, string(r.status), store.Time(&r.nextAt), r.skipped, r.missed, store.JSON(&r.progress))
	if err != nil {
		return err
	}
	return r.setErrand(ctx, tx)
}

func (r *routine) setErrand(ctx context.Context, tx *taskdb.Tx) error {
	at := r.wakeAt(tx.Now())
	if at == nil {
		return tx.DropErrand(ctx, errandName, r.id)
	}
	return tx.SetErrand(ctx, taskdb.Errand{Kind: errandName, ID: r.id, Workspace: r.workspace, At: *at, Pin: r.pin})
}

func (r *routine) delete(ctx context.Context, tx *taskdb.Tx) error {
	tx.ChargeWorkspace(r.workspace, -r.Bytes)
	if err := store.Send(ctx, tx, `DELETE FROM routines WHERE id = $1`, r.id); err != nil {
		return err
	}
	return tx.DropErrand(ctx, errandName, r.id)
}

// request returns what each run submits, without its environment.
func (r *routine) request(ctx context.Context, q store.Querier) (req api.SubmitRequest, err error) {
	err = q.QueryRowContext(ctx, `SELECT request FROM routine_requests WHERE routine_id = $1`, r.id).Scan(store.JSON(&req))
	return req, err
}
