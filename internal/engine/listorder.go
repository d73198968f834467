package engine

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/titles"
)

// searchPage is how many matches a search names to the database, and otherwise how many titles it reads at a time.
const searchPage = 500

// listOrder sorts tasks by a time, and then by id.
type listOrder struct {
	time   string // in SQL
	timeOf func(*taskdb.Row) time.Time
	rising bool
	only   string // the tasks that have such a time
	// ofFew says that few tasks are selected. They are then sorted, instead of looked for along the order's index.
	ofFew bool
}

func orderOf(req api.ListRequest) listOrder {
	switch {
	case req.Soonest:
		return listOrder{time: "t.wake_at", timeOf: func(r *taskdb.Row) time.Time { return *r.WakeAt }, rising: true, only: ` AND t.status = 'scheduled' AND t.wake_at IS NOT NULL`}
	case req.NeedsYou:
		return questionsFirst()
	case req.Order == api.OrderEnded:
		return listOrder{time: "t.finished_at", timeOf: func(r *taskdb.Row) time.Time { return *r.FinishedAt }, only: ` AND t.finished_at IS NOT NULL`}
	case req.Order == api.OrderDue:
		return listOrder{time: "coalesce(t.wake_at, t.created_at)", timeOf: func(r *taskdb.Row) time.Time { return *cmp.Or(r.WakeAt, &r.CreatedAt) }, rising: true}
	}
	return listOrder{time: "t.created_at", timeOf: func(r *taskdb.Row) time.Time { return r.CreatedAt }}
}

// questionsFirst sorts a task with a question as if it were much newer.
func questionsFirst() listOrder {
	return listOrder{
		time: fmt.Sprintf("(t.created_at + CASE t.concern WHEN 'question' THEN %d ELSE 0 END)", task.Horizon.Microseconds()),
		timeOf: func(r *taskdb.Row) time.Time {
			if r.Concern() == task.ConcernQuestion {
				return r.CreatedAt.Add(task.Horizon)
			}
			return r.CreatedAt
		},
	}
}

func (o *listOrder) by() string {
	key, direction := o.time, "DESC"
	if o.ofFew {
		key += " + 0"
	}
	if o.rising {
		direction = "ASC"
	}
	return fmt.Sprintf(` ORDER BY %s %s, t.id %[2]s`, key, direction)
}

// after narrows a filter to the tasks that follow one.
func (o *listOrder) after(f *taskdb.Filter, micros int64, id string) *taskdb.Filter {
	beyond := "<"
	if o.rising {
		beyond = ">"
	}
	narrower := f.WithStatus(nil)
	narrower.Where += fmt.Sprintf(` AND (%s, t.id) %s (%s)`, o.time, beyond, narrower.Args.Add(micros, id))
	return narrower
}

// search narrows a filter to the tasks that match a query: to at least the first so many of them. It is nil if there is none.
func (e *Engine) search(ctx context.Context, workspace string, f *taskdb.Filter, query titles.Query, order *listOrder, wanted int) (*taskdb.Filter, error) {
	shortIDs, all, err := e.titles.Find(ctx, e.db.Reader(), workspace, query, searchPage)
	if err == nil && !all {
		shortIDs, err = e.firstMatches(ctx, f, query, order, wanted)
	}
	if err != nil || len(shortIDs) == 0 {
		return nil, err
	}
	order.ofFew = true
	narrower := f.WithStatus(nil)
	matching := `SELECT id FROM tasks WHERE workspace_id = ` + narrower.Args.Add(workspace) + ` AND short_id IN ` + store.In(&narrower.Args, shortIDs)
	narrower.Where = withoutIndex(f.Where) + ` AND t.id IN (` + matching + `)`
	return narrower, nil
}

// firstMatches reads titles in order, which soon finds enough when many match.
func (e *Engine) firstMatches(ctx context.Context, f *taskdb.Filter, query titles.Query, order *listOrder, wanted int) (shortIDs []string, _ error) {
	for page := f; ; {
		var read int
		var at int64
		var id string
		err := store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
			var shortID, name, title string
			err := rows.Scan(&at, &id, &shortID, &name, &title)
			read++
			if len(shortIDs) < wanted && query.Matches(shortID, name, title) {
				shortIDs = append(shortIDs, shortID)
			}
			return err
		}, fmt.Sprintf(`SELECT %s, t.id, t.short_id, t.name, t.title FROM tasks t WHERE %s%s LIMIT %d`, order.time, page.Where, order.by(), searchPage), page.Args...)
		if err != nil || read < searchPage || len(shortIDs) == wanted {
			return shortIDs, err
		}
		page = order.after(f, at, id)
	}
}
