package engine

import (
	"context"
	"database/sql"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Overview is the state of every workspace and node, for an operator.
type Overview struct {
	Live []Group
	// Unconfirmed groups the stopped tasks whose work is not known to have ended.
	Unconfirmed        []Group
	NodesUp, NodesGone int
}

// Group is the tasks of one kind and status.
type Group struct {
	Kind   string
	Status api.Status
	Tasks  int
	// Oldest is how long the first of them has had that status.
	Oldest time.Duration
}

// Overview counts what is under way in the whole database.
func (e *Engine) Overview(ctx context.Context) (c Overview, err error) {
	group := func(into *[]Group, where string, args ...any) error {
		return store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
			var g Group
			var since time.Time
			err := rows.Scan(&g.Kind, (*string)(&g.Status), &g.Tasks, store.Time(&since))
			g.Oldest = max(e.now().Sub(since), 0)
			*into = append(*into, g)
			return err
		}, `SELECT t.kind, t.status, count(*), min(t.updated_at) FROM tasks t WHERE `+where+` GROUP BY t.kind, t.status`, args...)
	}
	live := (&taskdb.Filter{Where: taskdb.EveryWorkspace}).WithStatus(task.LiveStatuses())
	if err := group(&c.Live, live.Where, live.Args...); err != nil {
		return c, err
	}
	if err := group(&c.Unconfirmed, `t.stop IS NOT NULL AND t.id IN (`+withWorkIDs+`)`); err != nil || !e.db.Shared() {
		c.NodesUp = 1
		return c, err
	}
	err = e.db.Reader().QueryRowContext(ctx, `SELECT count(*), count(CASE WHEN `+e.leaseExpired()+` THEN 1 END) FROM nodes n`,
		e.opts.Lease.Microseconds()).Scan(&c.NodesUp, &c.NodesGone)
	c.NodesUp -= c.NodesGone
	return c, err
}

// withWorkIDs selects the ids of the tasks that have work going on, each part by its own index.
const withWorkIDs = `SELECT id FROM tasks WHERE claim <> '' UNION SELECT id FROM tasks WHERE remote_work <> ''`
