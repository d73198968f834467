package billing

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// A task whose call lacks what others hold is scheduled, with no worker, and stands in line at that cap. Whatever
// frees room wakes as many from the head of the line as it has room for. Those keep their place, and their
// share of the room, until they have tried again, so the work that an ended call causes does not grow with the line.

// unwokenWait is when a task in line tries again by itself. It may have been locked when its turn came, or be behind one whose node is down.
const unwokenWait = time.Hour

// joinsLine reports whether the change that is being saved ends an attempt that found no room.
func joinsLine(r *taskdb.Row) bool {
	return r.Cost.Wait != nil && r.LosesWorker() && r.Status == api.Scheduled && r.Cost.Wait.Attempt == r.Attempts
}

// dropWaits takes out of the line each task that has ended, been given another time, or made an attempt that did not ask for room.
func dropWaits(_ context.Context, _ *taskdb.Tx, rows []*taskdb.Row) error {
	for _, r := range rows {
		moved := r.Status == api.Scheduled && r.ScheduledFor != r.Before.ScheduledFor
		if !joinsLine(r) && (!r.Live() || moved || r.LosesWorker()) {
			r.Cost.Wait = nil
		}
	}
	return nil
}

// moveLines stores who has joined or left a line, and serves each line for which that or a cost has changed.
func (b *Billing) moveLines(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) (err error) {
	changed := map[string]bool{}
	for _, r := range rows {
		was, is := &r.Before.Cost, &r.Cost
		if was.Wait != nil && was.Wait != is.Wait && err == nil {
			if is.Held <= was.Held { // Otherwise the line is served when its cap has counted the hold.
				changed[was.Wait.CappedID] = true
			}
			err = store.Send(ctx, tx, `DELETE FROM cap_waits WHERE task_id = $1`, r.ID)
		}
		if joinsLine(r) && err == nil {
			changed[is.Wait.CappedID] = true
			err = store.Send(ctx, tx, `INSERT INTO cap_waits (task_id, workspace_id, capped_id, asleep, created_at, least_micros, most_micros) VALUES ($1, $2, $3, true, $4, $5, $6)
				ON CONFLICT (task_id) DO UPDATE SET asleep = true`, r.ID, r.WorkspaceID, is.Wait.CappedID, store.Time(&r.CreatedAt), is.Wait.Least, is.Wait.Most)
		}
		if is.Cap != nil && r.Job.Open > 0 && (is.Held != was.Held || is.Unsettled != was.Unsettled || is.Spent() != was.Spent()) {
			changed[r.ID] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(changed)) {
		if err == nil {
			err = b.serveLine(ctx, tx, id)
		}
	}
	return err
}

// serveLine wakes those at the head of a line that its cap has room for, and those that it never will have room for, which then fail.
func (b *Billing) serveLine(ctx context.Context, tx *taskdb.Tx, cappedID string) error {
	capped, err := taskdb.LoadOne(ctx, tx, taskdb.SelectSmall+`t.id = $1`+tx.Lock(), cappedID)
	if capped == nil || capped.StopsChildren() {
		return err
	}
	free, left := max(capped.Cost.Free(), 0), capped.Cost.Left()
	var due []string
	err = store.Each(ctx, tx, func(rows *sql.Rows) error {
		var id string
		var asleep bool
		var call task.CapWait
		err := rows.Scan(&id, &asleep, &call.Least, &call.Most)
		neverFits := call.Least > left
		if !neverFits {
			free -= min(call.Most, left)
		}
		if asleep && (neverFits || free >= 0) {
			due = append(due, id)
		}
		return err
	}, `SELECT task_id, asleep, least_micros, most_micros FROM cap_waits WHERE capped_id = $1 ORDER BY asleep, created_at LIMIT $2`, cappedID, taskdb.PageSize)
	if len(due) == 0 || err != nil {
		return err
	}
	return b.wake(ctx, tx, due)
}

// wake has the timer queue tasks now. It passes over any that is locked, since a transaction that has a parent never waits for a child.
func (b *Billing) wake(ctx context.Context, tx *taskdb.Tx, ids []string) error {
	var args store.Args
	query := `SELECT t.id FROM tasks t WHERE t.id IN ` + store.In(&args, ids) + b.tasks.SQL.ForUpdateIfFree("t")
	locked, err := store.Column[string](ctx, tx, query, args...)
	if len(locked) == 0 || err != nil {
		return err
	}
	args = nil
	chosen := store.In(&args, locked)
	if err := store.Send(ctx, tx, `UPDATE cap_waits SET asleep = false WHERE task_id IN `+chosen, args...); err != nil {
		return err
	}
	tx.Publish(taskdb.TopicTimer)
	now := args.Add(store.Time(new(b.tasks.Now())))
	return store.Send(ctx, tx, `UPDATE tasks SET wake_at = `+now+`, scheduled_for = `+now+` WHERE id IN `+chosen+` AND status = 'scheduled'`, args...)
}
