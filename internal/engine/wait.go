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
)

const (
	defaultWait = 45 * time.Second
	noLimit     = time.Duration(1<<63 - 1)
)

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

// until calls done now, and again each time that one of the topics is
// published. It returns false if limit passes first.
//
// The caller's access is checked after each look, so nothing that happens after a
// revocation is ever seen with the revoked key. Between looks, its reply holds no memory.
func (e *Engine) until(ctx context.Context, c access.Caller, limit time.Duration, topics []topic, done func(context.Context) (bool, error)) (bool, error) {
	if c.Remote() {
		topics = append(topics, topicAccess)
	}
	woken, unwatch := e.hub.watch(topics...)
	defer unwatch()
	timeout := time.NewTimer(limit)
	defer timeout.Stop()
	reply := budget.ReplyOf(ctx)
	for closing := false; ; {
		ok, err := done(ctx)
		if err == nil {
			err = c.Recheck(ctx, e.db.Reader())
		}
		if ok || err != nil {
			return ok, err
		}
		if closing {
			return false, ErrShuttingDown
		}
		if limit == 0 {
			return false, nil
		}
		if err := reply.MayWait(); err != nil {
			return false, err
		}
		resume := reply.Pause()
		select {
		case <-woken:
		case <-timeout.C:
			return false, resume(ctx)
		case <-ctx.Done():
			return false, context.Cause(ctx)
		case <-e.living.Done():
			closing = true // Closing ends tasks, so look once more.
		}
		if err := resume(ctx); err != nil {
			return false, err
		}
	}
}

// Wait returns when all, or any, of the tasks have settled, or at the timeout.
// Ending a wait never affects a task. The reply has every task, but not more than
// maxReplyBytes of their inputs and results.
func (e *Engine) Wait(ctx context.Context, c access.Caller, req api.WaitRequest) (api.WaitReply, error) {
	limit := defaultWait
	if req.TimeoutS != nil {
		limit = seconds(*req.TimeoutS)
	}
	defer e.willReply(c, req.IDs...)()
	ids := make([]string, len(req.IDs))
	for i, name := range req.IDs {
		r, err := find(ctx, e.db.Reader(), selectLean, c.Workspace, name, "")
		if err != nil {
			return api.WaitReply{}, err
		}
		ids[i] = r.ID
	}
	settled, err := e.await(ctx, c, limit, ids, req.Mode)
	if err != nil {
		return api.WaitReply{}, err
	}
	selections, err := e.makeRoomForAll(ctx, ids)
	if err != nil {
		return api.WaitReply{}, err
	}
	reply := api.WaitReply{Tasks: make([]api.Task, len(ids)), TimedOut: !settled}
	var delivered []api.Task
	for i, id := range ids {
		r, err := find(ctx, e.db.Reader(), selections[i], c.Workspace, id, "")
		if err != nil {
			return api.WaitReply{}, err
		}
		reply.Tasks[i] = e.present(r)
		if selections[i] != selectFull {
			reply.Abridged = append(reply.Abridged, id)
		}
		if selections[i] != selectLean {
			delivered = append(delivered, reply.Tasks[i])
		}
	}
	e.replied(ctx, c, delivered...)
	return reply, nil
}

// makeRoomForAll reserves a reply that has every one of the tasks, and says how to
// select each. Results go in first and then inputs, in order, for as long as they fit.
func (e *Engine) makeRoomForAll(ctx context.Context, ids []string) (selections []string, err error) {
	sizes := map[string]size{}
	for page := range slices.Chunk(ids, pageSize) {
		var args store.Args
		clauses := `t.id IN ` + store.In(&args, page)
		measured, err := loadSizes(ctx, e.db.Reader(), clauses, args...)
		if err != nil {
			return nil, err
		}
		for _, s := range measured {
			sizes[s.id] = s
		}
	}
	selections = slices.Repeat([]string{selectLean}, len(ids))
	var large, rest int64
	for i, id := range ids {
		rest += sizes[id].other
		if result := sizes[id].result; i == 0 || result == 0 || large+result <= maxReplyBytes {
			selections[i], large = selectBare, large+result
		}
	}
	for i, id := range ids {
		if input := sizes[id].input; i == 0 || selections[i] == selectBare && large+input <= maxReplyBytes {
			selections[i], large = selectFull, large+input
		}
	}
	return selections, budget.ReplyOf(ctx).Reserve(ctx, large+rest)
}

// await reports whether all, or any, of the tasks settled within limit.
func (e *Engine) await(ctx context.Context, c access.Caller, limit time.Duration, ids []string, mode api.WaitMode) (bool, error) {
	topics := make([]topic, len(ids))
	for i, id := range ids {
		topics[i] = topicSettled(id)
	}
	pending := ids
	return e.until(ctx, c, limit, topics, func(ctx context.Context) (bool, error) {
		// To wait for all, each wake-up need only look as far as the first that is live.
		for unread, size := pending, 1; len(unread) > 0; size = min(2*size, pageSize) {
			page := unread[:min(size, len(unread))]
			rows, err := loadByID(ctx, e.db.Reader(), selectLean, page, "")
			if err != nil {
				return false, err
			}
			for _, id := range page {
				i := slices.IndexFunc(rows, func(r *row) bool { return r.ID == id })
				switch {
				case i < 0:
					return false, task.Ref(id).NotFound()
				case mode == api.WaitAny && rows[i].Settled():
					return true, nil
				case mode == api.WaitAny:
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
