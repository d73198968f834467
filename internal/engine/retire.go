package engine

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/engine/queue"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// Nodes lists the daemons that share the database, by id.
func (e *Engine) Nodes(ctx context.Context) ([]api.Node, error) {
	nodes := []api.Node{}
	if e.db.Shared() {
		err := store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
			var n api.Node
			err := rows.Scan(&n.ID, &n.Name, store.Time(&n.SeenAt), (*string)(&n.Status))
			nodes = append(nodes, n)
			return err
		}, `SELECT n.id, n.name, n.seen_at, `+e.nodeStatus()+` FROM nodes n ORDER BY n.id`, e.opts.Lease.Microseconds())
		if err != nil {
			return nil, err
		}
	} else {
		nodes = append(nodes, api.Node{ID: e.tasks.Node, Name: e.opts.NodeName, Status: api.NodeUp, SeenAt: e.now()})
	}
	for i := range nodes {
		n := &nodes[i]
		n.This = n.ID == e.tasks.Node
		err := e.db.Reader().QueryRowContext(ctx, `SELECT count(*) FROM tasks t WHERE t.pin = $1 AND t.id IN (`+unsettledIDs+`)`, n.ID).Scan(&n.PinnedTasks)
		if err != nil {
			return nil, err
		}
	}
	return nodes, nil
}

// unsettledIDs selects the tasks that are live, or whose work is not known to have ended.
const unsettledIDs = `SELECT t.id FROM tasks t WHERE ` + taskdb.EveryWorkspace +
	` AND t.status IN ('scheduled', 'queued', 'running', 'submitted') UNION ` + withWorkIDs

// nodeStatus is an expression on a node n. It takes the lease, in microseconds, as $1.
func (e *Engine) nodeStatus() string {
	return `CASE WHEN NOT (` + e.leaseExpired() + `) THEN 'up' WHEN n.instance = '' THEN 'stopped' ELSE 'unreachable' END`
}

// Retire forgets a node that is gone for good. The tasks that could run only there fail,
// their stops are confirmed on the caller's word, and this node prunes them in time. If
// that node's daemon comes back to life after all, it ends its work and exits.
func (e *Engine) Retire(ctx context.Context, id string) (api.RetireReply, error) {
	reply := api.RetireReply{Node: strings.ToLower(strings.TrimSpace(id))}
	nodes, err := e.Nodes(ctx)
	if err != nil {
		return reply, err
	}
	if !slices.ContainsFunc(nodes, func(n api.Node) bool { return n.ID == reply.Node }) {
		return reply, refuse.With(api.CodeNotFound, `there is no node %.40q. "longrein node list" shows them all.`, id)
	}
	if !e.db.Shared() {
		return reply, errNodeUp(reply.Node, e.opts.Lease)
	}
	if err := errors.Join(e.takeOver(ctx), e.requeueStranded(ctx, false)); err != nil { // Its unpinned tasks go on elsewhere.
		return reply, err
	}
	ctx, cancel := context.WithTimeout(ctx, bulkWriteTimeout)
	defer cancel()
	err = e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		var name string
		err := tx.QueryRowContext(ctx, `DELETE FROM nodes AS n WHERE `+e.leaseExpired()+` AND n.id = $2 AND n.id <> $3 RETURNING name`,
			e.opts.Lease.Microseconds(), reply.Node, e.tasks.Node).Scan(&name)
		if errors.Is(err, sql.ErrNoRows) {
			return errNodeUp(reply.Node, e.opts.Lease)
		} else if err != nil {
			return err
		}
		if err := queue.DropChores(ctx, tx, reply.Node); err != nil {
			return err
		}
		// This locks the errands, so none gets another job in the queues that are then dropped.
		if err := e.adoptRows(ctx, tx, `pin = $2`, reply.Node); err != nil {
			return err
		}
		for name := range e.errandKinds {
			if err := queue.DropQueue(ctx, tx, e.errandQueue(name, reply.Node)); err != nil {
				return err
			}
		}
		if err := requeueErrands(ctx, tx); err != nil {
			return err
		}
		return e.adoptTasks(ctx, tx, name, &reply)
	})
	return reply, err
}

func errNodeUp(id string, lease time.Duration) error {
	return refuse.With(api.CodeConflict, "node %s is up. Stop its daemon, wait %s, and retire it from another node.", id, lease)
}

// adoptTasks pins a retired node's tasks to this one, and ends those that were under way.
func (e *Engine) adoptTasks(ctx context.Context, tx *taskdb.Tx, nodeName string, reply *api.RetireReply) error {
	ids, err := store.Column[string](ctx, tx, `SELECT t.id FROM tasks t WHERE t.pin = $1 AND t.id IN (`+unsettledIDs+`)`+tx.Lock(), reply.Node)
	if err != nil {
		return err
	}
	if err := store.Send(ctx, tx, `UPDATE tasks SET pin = $1 WHERE pin = $2`, e.tasks.Node, reply.Node); err != nil {
		return err
	}
	reply.Failed, reply.StopsConfirmed = 0, 0
	for page := range slices.Chunk(ids, taskdb.PageSize) {
		rows, err := taskdb.LoadByID(ctx, tx, taskdb.SelectWithoutInput, page, "")
		if err != nil {
			return err
		}
		for _, r := range rows {
			if r.Status.Live() {
				reply.Failed++
			} else if r.Stop != nil && r.RemoteWork == "" {
				reply.StopsConfirmed++
			}
			r.Orphan(nodeName, e.now())
			// A job that waits in the retired node's queue would never be fetched.
			if err := queue.Discard(ctx, tx, r.JobID); err != nil {
				return err
			}
			r.JobID = 0
		}
		if err := tx.Save(ctx, rows...); err != nil {
			return err
		}
	}
	return nil
}
