package engine

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
)

const defaultDeliveryLimit = 10

// undelivered is a condition on a task t. It matches a partial index.
const undelivered = `t.delivery <> 0`

// couriers knows who is about to hand results to conversations on this node.
type couriers struct {
	mu sync.Mutex
	// replying counts, for each conversation's task, the calls that will reply with it.
	replying map[[2]string]int
	// waiter numbers the latest wait in Deliver for each conversation.
	waiter map[topic]int
	waits  int
}

// willReply keeps Deliver from taking tasks that the caller's own reply will
// hold, until done is called. Otherwise a conversation that waits on a task
// would also be woken for it.
func (e *Engine) willReply(c access.Caller, names ...string) (done func()) {
	if c.Conversation == "" {
		return func() {}
	}
	add := func(n int) {
		e.couriers.mu.Lock()
		defer e.couriers.mu.Unlock()
		for _, name := range names {
			if ref, err := task.ParseRef(name); err == nil {
				key := [2]string{c.Conversation, ref.Short()}
				e.couriers.replying[key] += n
				if e.couriers.replying[key] == 0 {
					delete(e.couriers.replying, key)
				}
			}
		}
	}
	add(1)
	return func() {
		add(-1)
		e.hub.publish(topicResults(c.Workspace, c.Conversation))
	}
}

// replied records that the caller's reply holds these tasks. If that cannot be
// stored, a result may arrive twice, which is better than failing the call.
func (e *Engine) replied(ctx context.Context, c access.Caller, tasks ...api.Task) {
	tasks = slices.DeleteFunc(slices.Clone(tasks), func(t api.Task) bool { return !t.Settled() || t.Origin.Conversation != c.Conversation })
	if c.Conversation == "" || len(tasks) == 0 || ctx.Err() != nil {
		return
	}
	err := e.write(ctx, func(ctx context.Context, tx *txn) error {
		for _, t := range tasks {
			r, err := loadOne(ctx, tx, selectBare+`t.id = $1`+tx.lock(), t.ID)
			if r != nil && r.Attempts == t.Attempts && r.Show(c.Conversation) {
				err = tx.save(ctx, r)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		e.log.Warn("cannot record a delivery", "error", err)
	}
}

// Deliver takes the settled tasks whose results a conversation has not had. Each
// is marked, or put on offer, before Deliver returns, so it is given out once.
func (e *Engine) Deliver(ctx context.Context, c access.Caller, req api.DeliveryRequest) (api.DeliveryReply, error) {
	reply := api.DeliveryReply{Tasks: []api.Task{}}
	if req.Offer && req.Announce {
		return reply, refuse.Invalid("offer", "cannot go with announce, which delivers nothing")
	}
	owed, err := e.newFilter(c.Workspace, "", req.Conversation, "")
	if err != nil {
		return reply, err
	}
	owed.where += ` AND ` + undelivered
	if req.Wake {
		owed.where += ` AND NOT t.detach`
	}
	if req.Announce {
		owed.where += ` AND t.delivery = ` + owed.args.Add(int(task.Owed))
	}

	results := topicResults(c.Workspace, req.Conversation)
	superseded := func() bool { return false }
	if req.WaitS > 0 {
		var done func()
		superseded, done = e.becomeWaiter(results)
		defer done()
	}
	// Nothing is stored when an offer runs out, so a wait looks again by itself.
	lookAgain := time.AfterFunc(noLimit, func() { e.hub.publish(results) })
	defer lookAgain.Stop()
	_, err = e.until(ctx, c, seconds(req.WaitS), []topic{results}, func(ctx context.Context) (bool, error) {
		if superseded() {
			reply.More = false
			return true, nil
		}
		offerEnds, err := e.take(ctx, owed, req, &reply)
		if offerEnds != nil {
			lookAgain.Reset(max(offerEnds.Sub(e.now()), time.Second))
		}
		return len(reply.Tasks) > 0 || !reply.More, err
	})
	return reply, err
}

// take looks before it writes, because a hook asks after every tool call and
// there is seldom anything to give. It returns when the first of others' offers runs out.
func (e *Engine) take(ctx context.Context, owed *filter, req api.DeliveryRequest, reply *api.DeliveryReply) (offerEnds *time.Time, err error) {
	args := slices.Clone(owed.args)
	free := `t.finished_at IS NOT NULL AND t.claim = '' AND coalesce(t.offered_until, 0) <= ` + args.Add(e.now().UnixMicro())
	var pending, ready int
	err = e.db.Reader().QueryRowContext(ctx, `SELECT count(*), count(CASE WHEN `+free+` THEN 1 END), min(t.offered_until) FROM tasks t WHERE `+owed.where,
		args...).Scan(&pending, &ready, store.NullTime(&offerEnds))
	reply.More = pending > 0
	if err != nil || ready == 0 {
		return offerEnds, err
	}
	oldest := owed.where + ` AND ` + free + ` ORDER BY t.finished_at LIMIT `
	room, err := e.makeRoomForFirst(ctx, oldest+`100`, args...)
	if err != nil {
		return offerEnds, err
	}
	return offerEnds, e.write(ctx, func(ctx context.Context, tx *txn) error {
		reply.Tasks = reply.Tasks[:0]
		rows, err := loadAll(ctx, tx, selectBare+oldest+strconv.Itoa(room)+tx.lock(), args...)
		if err != nil {
			return err
		}
		limit := cmp.Or(req.Limit, defaultDeliveryLimit)
		for _, r := range rows {
			if len(reply.Tasks) == limit {
				break
			}
			if !r.Settled() || e.isReplying(r) {
				continue
			}
			if err := tx.QueryRowContext(ctx, `SELECT input FROM task_inputs WHERE task_id = $1`, r.ID).Scan((*[]byte)(&r.Input)); err != nil {
				return err
			}
			r.Give(req, e.now())
			reply.Tasks = append(reply.Tasks, e.present(r))
			if err := tx.save(ctx, r); err != nil {
				return err
			}
		}
		reply.More = pending > len(reply.Tasks)
		return nil
	})
}

// Delivered ends the offer of results to a conversation. A task that is not on offer to it is left as it is.
func (e *Engine) Delivered(ctx context.Context, c access.Caller, req api.DeliveredRequest) error {
	return e.write(ctx, func(ctx context.Context, tx *txn) error {
		for _, name := range req.IDs {
			r, err := find(ctx, tx, selectBare, c.Workspace, name, tx.lock())
			if err != nil {
				return err
			}
			if r.Origin.Conversation != req.Conversation {
				continue
			}
			r.EndOffer(req.Arrived)
			if err := tx.save(ctx, r); err != nil {
				return err
			}
		}
		return nil
	})
}

func (e *Engine) isReplying(r *row) bool {
	e.couriers.mu.Lock()
	defer e.couriers.mu.Unlock()
	return e.couriers.replying[[2]string{r.Origin.Conversation, r.ShortID}] > 0
}

// becomeWaiter ends any earlier wait for the same conversation. A host starts
// one after every turn, and they would otherwise pile up.
func (e *Engine) becomeWaiter(results topic) (superseded func() bool, done func()) {
	c := &e.couriers
	c.mu.Lock()
	c.waits++
	mine := c.waits
	c.waiter[results] = mine
	c.mu.Unlock()
	e.hub.publish(results)
	superseded = func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return c.waiter[results] != mine
	}
	return superseded, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.waiter[results] == mine {
			delete(c.waiter, results)
		}
	}
}
