package delivery

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	defaultLimit = 10
	// OfferTime is how long somebody has to say that they handed a result over. After
	// it, the result is given to the next who asks.
	OfferTime = 30 * time.Second
)

// Presenter returns a task as a caller sees it.
type Presenter func(access.Caller, *taskdb.Row) api.Task

// Take returns the tasks whose results, or questions, a conversation has not had. Each
// is marked, or put on offer, before Take returns, so it is given out once.
func (d *Delivery) Take(ctx context.Context, c access.Caller, req api.DeliveryRequest, present Presenter) (api.DeliveryReply, error) {
	reply := api.DeliveryReply{Tasks: []api.Task{}}
	if req.Offer && req.Announce {
		return reply, refuse.Invalid("offer", "cannot go with announce, which delivers nothing")
	}
	owed, err := taskdb.NewFilter(c.Workspace, "", req.Conversation, "")
	if err != nil {
		return reply, err
	}
	owed.Where += ` AND ` + taskdb.Undelivered
	if req.Wake {
		owed.Where += ` AND NOT t.detach`
	}
	if req.Announce {
		owed.Where += ` AND t.delivery <> ` + owed.Args.Add(int(task.Announced))
	}

	results := topicResults(c.Workspace, req.Conversation)
	superseded := func() bool { return false }
	if req.WaitS > 0 {
		var done func()
		superseded, done = d.becomeLatestWait(results)
		defer done()
	}
	// Nothing is stored when an offer runs out, so a wait looks again by itself.
	lookAgain := time.AfterFunc(taskdb.NoLimit, func() { d.tasks.Publish(results) })
	defer lookAgain.Stop()
	_, err = d.tasks.Until(ctx, c, task.Seconds(req.WaitS), []taskdb.Topic{results}, func(ctx context.Context) (bool, error) {
		if superseded() {
			reply.More = false
			return true, nil
		}
		offerEnds, err := d.takeReady(ctx, owed, req, &reply, func(r *taskdb.Row) api.Task { return present(c, r) })
		if offerEnds != nil {
			lookAgain.Reset(max(offerEnds.Sub(d.tasks.Now()), time.Second))
		}
		return len(reply.Tasks) > 0 || !reply.More, err
	})
	return reply, err
}

// takeReady looks before it writes, because a hook asks after every tool call and
// there is seldom anything to give. It returns when the first of others' offers runs out.
func (d *Delivery) takeReady(
	ctx context.Context, owed *taskdb.Filter, req api.DeliveryRequest, reply *api.DeliveryReply, present func(*taskdb.Row) api.Task,
) (offerEnds *time.Time, err error) {
	args := slices.Clone(owed.Args)
	untold := `t.delivery <> ` + strconv.Itoa(int(task.QuestionDelivered))
	if req.Announce {
		untold = `t.delivery = ` + strconv.Itoa(int(task.Owed))
	}
	news := `t.finished_at IS NOT NULL AND t.claim = ''`
	if req.Questions {
		news += ` OR t.finished_at IS NULL AND t.question IS NOT NULL`
	}
	free := `(` + news + `) AND ` + untold + ` AND coalesce(t.offered_until, 0) <= ` + args.Add(d.tasks.Now().UnixMicro())
	var pending, ready int
	err = d.tasks.Reader().QueryRowContext(ctx, `SELECT count(*), count(CASE WHEN `+free+` THEN 1 END), min(t.offered_until) FROM tasks t WHERE `+owed.Where,
		args...).Scan(&pending, &ready, store.NullTime(&offerEnds))
	reply.More = pending > 0
	if err != nil || ready == 0 {
		return offerEnds, err
	}
	oldest := owed.Where + ` AND ` + free + ` ORDER BY coalesce(t.finished_at, 0) LIMIT `
	room, err := d.tasks.MakeRoomForFirst(ctx, oldest+`100`, args...)
	if err != nil {
		return offerEnds, err
	}
	return offerEnds, d.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		rows, err := taskdb.Load(ctx, tx, taskdb.SelectWhole+oldest+strconv.Itoa(room)+tx.Lock(), args...)
		if err != nil {
			return err
		}
		rows = slices.DeleteFunc(rows, func(r *taskdb.Row) bool { return !hasNews(&r.Task) || d.isReplying(r) })
		rows = rows[:min(len(rows), cmp.Or(req.Limit, defaultLimit))]
		reply.Tasks = reply.Tasks[:0]
		for _, r := range rows {
			d.markTaken(r, req)
			reply.Tasks = append(reply.Tasks, present(r))
		}
		reply.More = pending > len(rows) || slices.ContainsFunc(rows, (*taskdb.Row).Live)
		return tx.Save(ctx, rows...)
	})
}

func (d *Delivery) markTaken(r *taskdb.Row, req api.DeliveryRequest) {
	switch {
	case req.Offer:
		r.OfferedUntil = new(d.tasks.Now().Add(OfferTime))
	case req.Announce && r.Live():
		r.Delivery = task.QuestionAnnounced
	case req.Announce:
		r.Delivery = task.Announced
	default:
		r.Delivery = delivered(r)
	}
}

// EndOffer notes whether results have reached their conversation. A task that is not on offer to it is left as it is.
func (d *Delivery) EndOffer(ctx context.Context, c access.Caller, req api.DeliveredRequest) error {
	return d.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		for _, name := range req.IDs {
			r, err := taskdb.Find(ctx, tx, taskdb.SelectWithoutInput, c.Workspace, name, tx.Lock())
			if err != nil {
				return err
			}
			if r.Origin.Conversation != req.Conversation || r.OfferedUntil == nil {
				continue
			}
			r.OfferedUntil = nil
			if req.Arrived {
				r.Delivery = delivered(r)
			}
			if err := tx.Save(ctx, r); err != nil {
				return err
			}
		}
		return nil
	})
}

// becomeLatestWait ends any earlier wait for the same conversation. A host starts
// one after every turn, and they would otherwise pile up.
func (d *Delivery) becomeLatestWait(results taskdb.Topic) (superseded func() bool, done func()) {
	d.mu.Lock()
	d.waits++
	mine := d.waits
	d.latestWait[results] = mine
	d.mu.Unlock()
	d.tasks.Publish(results)
	superseded = func() bool {
		d.mu.Lock()
		defer d.mu.Unlock()
		return d.latestWait[results] != mine
	}
	return superseded, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		if d.latestWait[results] == mine {
			delete(d.latestWait, results)
		}
	}
}
