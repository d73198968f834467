package engine

import (
	"context"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
)

// save stores rows that this transaction has locked or made, and does all that
// follows from their changes: their jobs, receipts and events, and the wake-ups
// after the commit.
func (tx *txn) save(ctx context.Context, rows ...*row) error {
	if err := tx.syncJobs(ctx, rows); err != nil {
		return err
	}
	var closed []*row
	for _, r := range rows {
		if r.Closed() && (!r.closed || r.Status != r.stored) {
			closed = append(closed, r)
			if err := tx.dropAttachment(ctx, r); err != nil {
				return err
			}
		}
		tx.count(r)
		if err := tx.put(ctx, r); err != nil {
			return err
		}
		tx.announce(r)
		r.stored, r.closed, r.Events = r.Status, r.Closed(), nil
	}
	if err := tx.issueReceipts(ctx, closed); err != nil {
		return err
	}
	return tx.releaseFollowUps(ctx, closed)
}

// count adds a row's change to its workspace's tally.
func (tx *txn) count(r *row) {
	tx.charge(r, int64(len(r.Events))*eventBytes)
	if r.stored == "" {
		tx.charge(r, r.newBytes())
	}
	t := tx.tally(r.WorkspaceID)
	t.events = append(t.events, r.Events...)
	switch was, is := r.stored.Live(), r.Status.Live(); {
	case is && !was:
		t.live++
	case was && !is:
		t.live--
	}
}

// announce arranges what a row's change sets off after the commit.
func (tx *txn) announce(r *row) {
	if slices.ContainsFunc(r.Events, func(event api.Event) bool { return event.Type == api.EventStopConfirmed }) {
		kind, stop := r.Kind, *r.Stop
		tx.committed = append(tx.committed, func() { tx.e.opts.Observer.StopConfirmed(kind, stop) })
	}
	if r.WakeAt != nil {
		tx.publish(topicTimer)
	}
	switch {
	case r.Settled():
		tx.publish(topicSettled(r.ID))
		if r.Origin.Conversation != "" {
			tx.publish(topicResults(r.WorkspaceID, r.Origin.Conversation))
		}
	case r.Stop != nil:
		tx.publish(topicAttempt(r.Claim))
		// An attempt on this node need not read the row to learn of it.
		if a, here := tx.e.attempts.Load(r.Claim); here && a.(*attempt).task.Stop == nil {
			tx.committed = append(tx.committed, func() { a.(*attempt).cancel(kind.ErrStopped) })
		}
	}
	if r.Pin == tx.e.opts.Node && !r.Revivable() {
		tx.dropEnv(r)
	}
}

func (tx *txn) dropEnv(r *row) {
	workspace, id := r.WorkspaceID, r.ID
	tx.committed = append(tx.committed, func() { tx.e.envs.remove(workspace, id) })
}

// syncJobs keeps the rule that a task has a job exactly while it needs a worker.
func (tx *txn) syncJobs(ctx context.Context, rows []*row) error {
	var waiting []*row
	lines := lines{}
	for _, r := range rows {
		// A change of status may also mean another queue.
		if r.jobID != 0 && (!r.NeedsWorker() || r.Status != r.stored) {
			if r.Claim == "" { // A job that led to a claim is finished by River.
				if err := tx.e.jobs.discard(ctx, tx, r.jobID); err != nil {
					return err
				}
			}
			r.jobID = 0
		}
		if r.jobID != 0 || !r.NeedsWorker() {
			continue
		}
		switch {
		case r.Status != api.Queued:
			r.turn = r.VisitTurn()
		case r.stored != api.Queued:
			if err := lines.takeTurn(ctx, tx, r); err != nil {
				return err
			}
		}
		waiting = append(waiting, r)
		tx.publish(topicQueue(r.queue()))
	}
	return tx.e.jobs.insert(ctx, tx.Tx, waiting)
}

// put writes a new row, or the columns of an old one that have changed. SQLite
// visits every index that has a column which is written.
func (tx *txn) put(ctx context.Context, r *row) error {
	before := r.before
	if err := r.remember(); err != nil {
		return err
	}
	if r.stored != "" {
		if query, args := r.update(before); query != "" {
			return store.Send(ctx, tx, query, args...)
		}
		return nil
	}
	if err := store.Send(ctx, tx, insertTask, append(fields(r.fixed()), r.before...)...); err != nil {
		return err
	}
	err := store.Send(ctx, tx, `INSERT INTO task_inputs (task_id, workspace_id, input) VALUES ($1, $2, $3)`, r.ID, r.WorkspaceID, string(r.Input))
	if err == nil {
		err = r.key.bind(ctx, tx, r.ID)
	}
	if err != nil {
		return err
	}
	return tx.attach(ctx, r)
}
