package taskdb

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

const (
	eventColumns = `id, task_id, type, from_status, status, attempt, actor, detail, at`
	// A page of a stream is small, since every stream holds one for as long as its reader takes.
	eventPage      = 64
	eventPageBytes = 16 << 10
	maxHistory     = 10_000
	// plainEventBytes is the JSON of an event, less its detail.
	plainEventBytes = 200
)

func eventFields(e *api.Event) []any {
	return []any{&e.ID, &e.TaskID, (*string)(&e.Type), (*string)(&e.From), (*string)(&e.Status), &e.Attempt, &e.By, &e.Detail, store.Time(&e.At)}
}

// insertEvents stores events under ids that count up from first.
func insertEvents(ctx context.Context, tx *Tx, workspace string, first int64, events []api.Event) error {
	rows := store.Rows{Table: "events", Columns: strings.Split(eventColumns+", workspace_id", ", ")}
	for i := range events {
		events[i].ID = first + int64(i)
		rows.Values = append(rows.Values, append(eventFields(&events[i]), workspace))
	}
	return tx.db.SQL.Insert(ctx, tx, rows)
}

var errEnoughEvents = errors.New("there are enough events")

// loadEvents calls fits after each event, with what they take in a reply so far. It
// stops there if fits returns errEnoughEvents.
func loadEvents(ctx context.Context, q store.Querier, fits func(size int64) error, where string, args ...any) ([]api.Event, error) {
	events := []api.Event{}
	var size int64
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var event api.Event
		err := rows.Scan(eventFields(&event)...)
		events = append(events, event)
		size += plainEventBytes + int64(len(event.Detail))
		return cmp.Or(err, fits(size))
	}, `SELECT `+eventColumns+` FROM events WHERE `+where, args...)
	if err != nil && !errors.Is(err, errEnoughEvents) {
		return nil, err
	}
	return events, nil
}

// Events returns a task's history, oldest first. Of a very long one, it returns the end.
func (db *DB) Events(ctx context.Context, c access.Caller, name string) (events []api.Event, err error) {
	r, err := Find(ctx, db.Reader(), SelectSmall, c.Workspace, name, "")
	if err != nil {
		return nil, err
	}
	err = WithRoom(ctx, func(fits func(int64) error) (err error) {
		events, err = loadEvents(ctx, db.Reader(), func(size int64) error {
			if size > MaxReplyBytes {
				return errEnoughEvents
			}
			return fits(size)
		}, `task_id = $1 ORDER BY id DESC LIMIT $2`, r.ID, maxHistory)
		return err
	})
	slices.Reverse(events)
	return events, err
}

// LastEvent returns the id of the workspace's latest event.
func (db *DB) LastEvent(ctx context.Context, c access.Caller) (id int64, err error) {
	err = db.Reader().QueryRowContext(ctx, `SELECT last_event FROM workspaces WHERE id = $1`, c.Workspace).Scan(&id)
	return id, err
}

// EventsAfter returns the workspace's next events after an id. If there are none
// yet it waits for them, and returns none once waitS seconds have passed.
func (db *DB) EventsAfter(ctx context.Context, c access.Caller, after int64, waitS float64) (events []api.Event, err error) {
	fits := func(size int64) error {
		if size > eventPageBytes {
			return errEnoughEvents
		}
		return nil
	}
	_, err = db.Until(ctx, c, task.Seconds(waitS), []Topic{TopicEvents(c.Workspace)}, func(ctx context.Context) (_ bool, err error) {
		events, err = loadEvents(ctx, db.Reader(), fits, `workspace_id = $1 AND id > $2 ORDER BY id LIMIT $3`, c.Workspace, after, eventPage)
		return len(events) > 0, err
	})
	return events, err
}

// StatusesAt returns, by id, the status that each of a workspace's tasks had once an event was stored. A task that came later has none.
func StatusesAt(ctx context.Context, q store.Querier, rows []*Row, eventID int64) (map[string]api.Status, error) {
	statuses := map[string]api.Status{}
	if len(rows) == 0 {
		return statuses, nil
	}
	ids := make([]string, len(rows))
	for i, r := range rows {
		ids[i] = r.ID
	}
	args := store.Args{eventID}
	query := `SELECT task_id, status FROM events WHERE task_id IN ` + store.In(&args, ids) + ` AND id <= $1 AND type = 'status' ORDER BY id`
	err := store.Each(ctx, q, func(found *sql.Rows) error {
		var id string
		var status api.Status
		err := found.Scan(&id, &status)
		statuses[id] = status
		return err
	}, query, args...)
	return statuses, err
}
