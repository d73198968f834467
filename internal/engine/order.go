package engine

import (
	"cmp"
	"context"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// queueOrder holds where workspaces stand in queues, for tasks that are saved together.
type queueOrder map[workspaceQueue]*standing

type workspaceQueue struct{ kind, pin, workspace string }

// standing is the lowest order in a queue, and the highest that a workspace has there.
type standing struct{ head, last int64 }

// place gives a task that needs a job its order. Workers take the lowest first, and
// each workspace's tasks count up from the head of the queue. So workspaces with a
// backlog alternate, and a newcomer waits for one round at most.
func (o queueOrder) place(ctx context.Context, q store.Querier, r *taskdb.Row) error {
	if r.Status != api.Queued {
		r.QueueOrder = r.PollOrder()
		return nil
	}
	if r.Before.Status == api.Queued { // Only its job is new.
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
	s.last++
	r.QueueOrder = s.last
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
	o[key] = &standing{head, *cmp.Or(last, &head)}
	return o[key], err
}
