package engine

import (
	"context"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const defaultWait = 45 * time.Second

// Wait returns when all, or any, of the tasks have settled, or at the timeout.
// Ending a wait never affects a task. The reply has every task, but not more than
// taskdb.MaxReplyBytes of their inputs and results.
func (e *Engine) Wait(ctx context.Context, c access.Caller, req api.WaitRequest) (api.WaitReply, error) {
	limit := defaultWait
	if req.TimeoutS != nil {
		limit = task.Seconds(*req.TimeoutS)
	}
	ids := make([]string, len(req.IDs))
	for i, name := range req.IDs {
		r, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectSmall, c.Workspace, name, "")
		if err != nil {
			return api.WaitReply{}, err
		}
		ids[i] = r.ID
	}
	if limit > 0 {
		if err := e.checkNotOwnJob(ctx, c, ids); err != nil {
			return api.WaitReply{}, err
		}
	}
	settled, err := e.await(ctx, c, limit, api.WaitRequest{IDs: ids, Mode: req.Mode, Questions: req.Questions})
	if err != nil {
		return api.WaitReply{}, err
	}
	selections, err := e.makeRoomForAll(ctx, ids)
	if err != nil {
		return api.WaitReply{}, err
	}
	reply := api.WaitReply{Tasks: make([]api.Task, len(ids)), TimedOut: !settled}
	for i, id := range ids {
		r, err := taskdb.Find(ctx, e.db.Reader(), selections[i], c.Workspace, id, "")
		if err != nil {
			return api.WaitReply{}, err
		}
		reply.Tasks[i] = e.Present(c, r)
		if selections[i] != taskdb.SelectWhole {
			reply.Abridged = append(reply.Abridged, id)
		}
	}
	return reply, e.excuseSeen(ctx, c, reply.Tasks...)
}

// makeRoomForAll reserves a reply that has every one of the tasks, and says how to
// select each. Results go in first and then inputs, in order, for as long as they fit.
func (e *Engine) makeRoomForAll(ctx context.Context, ids []string) (selections []string, err error) {
	sizes := map[string]taskdb.Size{}
	for page := range slices.Chunk(ids, taskdb.PageSize) {
		var args store.Args
		clauses := `t.id IN ` + store.In(&args, page)
		measured, err := taskdb.LoadSizes(ctx, e.db.Reader(), clauses, args...)
		if err != nil {
			return nil, err
		}
		for _, s := range measured {
			sizes[s.ID] = s
		}
	}
	selections = slices.Repeat([]string{taskdb.SelectSmall}, len(ids))
	var large, rest int64
	for i, id := range ids {
		rest += sizes[id].Other
		if result := sizes[id].Result; i == 0 || result == 0 || large+result <= taskdb.MaxReplyBytes {
			selections[i] = taskdb.SelectWithoutInput
			large += result
		}
	}
	for i, id := range ids {
		if input := sizes[id].Input; i == 0 || selections[i] == taskdb.SelectWithoutInput && large+input <= taskdb.MaxReplyBytes {
			selections[i] = taskdb.SelectWhole
			large += input
		}
	}
	return selections, budget.ReplyOf(ctx).Reserve(ctx, large+rest)
}

// await reports whether what req waits for came about within limit. req has whole ids.
func (e *Engine) await(ctx context.Context, c access.Caller, limit time.Duration, req api.WaitRequest) (bool, error) {
	var topics []taskdb.Topic
	for _, id := range req.IDs {
		topics = append(topics, taskdb.TopicSettled(id))
		if req.Questions {
			topics = append(topics, taskdb.TopicAsked(id))
		}
	}
	pending := req.IDs
	return e.tasks.Until(ctx, c, limit, topics, func(ctx context.Context) (bool, error) {
		if req.Questions {
			if asks, err := e.anyAsks(ctx, pending); asks || err != nil {
				return asks, err
			}
		}
		// To wait for all, each wake-up need only look as far as the first that is live.
		for unread, size := pending, 1; len(unread) > 0; size = min(2*size, taskdb.PageSize) {
			page := unread[:min(size, len(unread))]
			rows, err := taskdb.LoadByID(ctx, e.db.Reader(), taskdb.SelectSmall, page, "")
			if err != nil {
				return false, err
			}
			for _, id := range page {
				i := slices.IndexFunc(rows, func(r *taskdb.Row) bool { return r.ID == id })
				switch {
				case i < 0:
					return false, task.Ref(id).NotFound()
				case req.Mode == api.WaitAny && rows[i].Settled():
					return true, nil
				case req.Mode == api.WaitAny:
				case !rows[i].Settled():
					return false, nil
				default:
					pending = pending[1:]
				}
			}
			unread = unread[len(page):]
		}
		return len(pending) == 0, nil
	})
}

// anyAsks reports whether any of the tasks, or of their descendants, waits for an answer.
func (e *Engine) anyAsks(ctx context.Context, ids []string) (bool, error) {
	for page := range slices.Chunk(ids, taskdb.PageSize) {
		rows, err := taskdb.LoadByID(ctx, e.db.Reader(), taskdb.SelectSmall, page, "")
		asks := slices.ContainsFunc(rows, func(r *taskdb.Row) bool { return r.WaitsForAnswer() || r.Job.Asking > 0 })
		if asks || err != nil {
			return err == nil, err
		}
	}
	return false, nil
}
