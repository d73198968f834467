package engine

import (
	"cmp"
	"context"
	"math"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// queueOrder holds where workspaces stand in queues, for tasks that are saved together.
type queueOrder map[workspaceQueue]*standing

type workspaceQueue struct{ kind, pin, workspace string }

// standing is the lowest order in a queue, and the highest that a workspace has there.
type standing struct {
	head, last int64
	children   *childStanding // nil until a child is placed
}

// childStanding is where a workspace's children stand: the order of the last, and the highest that the next may have.
type childStanding struct{ last, limit int64 }

// childRoom is how many children fit ahead of a task.
const childRoom = 1 << 20

// place gives a task that needs a job its order. Workers take the lowest first, and
// each workspace's tasks count up from the head of the queue. So workspaces with a
// backlog alternate, and a newcomer waits for one round at most.
func (o queueOrder) place(ctx context.Context, q store.Querier, r *taskdb.Row) error {
	if r.Status != api.Queued {
		r.QueueOrder = r.PollOrder()
		return nil
	}
	if r.Before.Status == api.Queued && !r.Before.WaitsForParent() { // Only its job is new.
		return nil
	}
	s, err := o.standingOf(ctx, q, r)
	if err != nil {
		return err
	}
	if r.Before.Status == api.Running || r.Before.Status == api.Submitted { // It has waited once, and only carries on.
		r.QueueOrder = s.head - 1
		return nil
	}
	if r.ParentID != "" {
		return s.placeChild(ctx, q, r)
	}
	s.last++
	r.QueueOrder = s.last
	return nil
}

// placeChild puts a child after its workspace's other children, and ahead of its top-level tasks,
// so that a job which has begun ends first. It does not pass those while another workspace waits too.
func (s *standing) placeChild(ctx context.Context, q store.Querier, r *taskdb.Row) error {
	if s.children == nil {
		const queued = ` FROM tasks WHERE status = 'queued' AND kind = $1 AND pin = $2`
		var lastChild, firstTop *int64
		var others bool
		err := q.QueryRowContext(ctx, `SELECT last_child,
			(SELECT min(queue_order)`+queued+` AND workspace_id = $3 AND queue_order > coalesce(last_child, $4)),
			EXISTS (SELECT 1`+queued+` AND workspace_id < $3) OR EXISTS (SELECT 1`+queued+` AND workspace_id > $3)
			FROM (SELECT max(queue_order) AS last_child`+queued+` AND workspace_id = $3 AND parent_id <> '') children`,
			r.Kind, r.Pin, r.WorkspaceID, s.head-1).Scan(&lastChild, &firstTop, &others)
		if err != nil {
			return err
		}
		s.children = &childStanding{last: *cmp.Or(lastChild, &s.head), limit: math.MaxInt64}
		if firstTop != nil && !others {
			s.children.limit = *firstTop - 1
			s.children.last = *cmp.Or(lastChild, new(*firstTop-childRoom))
		}
	}
	s.children.last = min(s.children.last+1, s.children.limit) // Jobs of the same order go as they came.
	s.last = max(s.last, s.children.last)
	r.QueueOrder = s.children.last
	return nil
}

func (o queueOrder) standingOf(ctx context.Context, q store.Querier, r *taskdb.Row) (*standing, error) {
	key := workspaceQueue{r.Kind, r.Pin, r.WorkspaceID}
	if o[key] != nil {
		return o[key], nil
	}
	var head int64
	var last *int64
	err := q.QueryRowContext(ctx, `SELECT
		(SELECT coalesce(min(queue_order), 0) FROM tasks WHERE status = 'queued' AND kind = $1 AND pin = $2),
		(SELECT max(queue_order) FROM tasks WHERE status = 'queued' AND kind = $1 AND pin = $2 AND workspace_id = $3)`,
		r.Kind, r.Pin, r.WorkspaceID).Scan(&head, &last)
	o[key] = &standing{head: head, last: *cmp.Or(last, &head)}
	return o[key], err
}
