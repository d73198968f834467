package notify

import (
	"context"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

const (
	silentAfter      = 10 * time.Minute
	unconfirmedAfter = time.Minute
)

// followTasks stores the notices that the tasks' changes call for.
func (f *Notify) followTasks(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	for _, r := range rows {
		for _, step := range []func(context.Context, *taskdb.Tx, *taskdb.Row) error{f.tellEnd, f.tellQuestion, f.watch} {
			if err := step(ctx, tx, r); err != nil {
				return err
			}
		}
	}
	return nil
}

// tellEnd tells of the end of a whole job, once none of its work goes on.
func (f *Notify) tellEnd(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	switch {
	case r.ParentID != "" || !r.Closes():
		return nil
	case r.Status == api.Failed:
		return f.Tell(ctx, tx, about(tx, r, api.OnFailed, "failed: "+r.Error.Code), api.OnEnded, api.OnFailed)
	case r.Status == api.Partial:
		return f.Tell(ctx, tx, about(tx, r, api.OnEnded, "ended with gaps"), api.OnEnded)
	case r.Stop != nil:
		return f.Tell(ctx, tx, about(tx, r, api.OnEnded, "was "+string(r.Status)), api.OnEnded)
	}
	return f.Tell(ctx, tx, about(tx, r, api.OnEnded, string(r.Status)), api.OnEnded)
}

// tellQuestion tells of a question at any depth, and of one that a task has ended with.
func (f *Notify) tellQuestion(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	if r.Question == nil || !r.ChangesQuestion() {
		return nil
	}
	return f.Tell(ctx, tx, about(tx, r, api.OnQuestion, "needs your answer"), api.OnQuestion)
}

func about(tx *taskdb.Tx, r *taskdb.Row, event api.NoticeEvent, news string) api.Notice {
	notice := api.Notice{Type: "task." + string(event), Timestamp: tx.Now(), Data: api.NoticeData{
		ID: r.ID, Name: r.Name, Title: r.Title, Status: string(r.Status), RoutineID: r.RoutineID, WorkspaceID: r.WorkspaceID,
		Headline: "Task " + r.Label() + " " + news,
	}}
	if r.Error != nil {
		notice.Data.ErrorCode = r.Error.Code
	}
	return notice
}

// isStopping reports whether a task waits for stopped work to end. Of a job, that is only the task which the stop began at.
func isStopping(t *task.Record) bool {
	if t.Stop != nil {
		return t.Stop.ConfirmedAt == nil && t.Stop.Reason == ""
	}
	return t.StopsChildren() && t.Job.Open > 0
}

// isAtWork reports whether a task's agent should be heard from.
func (f *Notify) isAtWork(t *task.Record) bool {
	return t.Status == api.Running && t.Question == nil && f.kinds.Of(t).RecordsTranscripts
}

// watch keeps an errand for the time at which a task would count as stuck.
func (f *Notify) watch(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	var stuckAt *time.Time
	switch now, before := &r.Record, &r.Before; {
	case isStopping(now) && !isStopping(before):
		stuckAt = new(tx.Now().Add(unconfirmedAfter))
	case f.isAtWork(now) && (!f.isAtWork(before) || !now.SilentSince().Equal(before.SilentSince())):
		stuckAt = new(now.SilentSince().Add(silentAfter))
	case isStopping(now) || f.isAtWork(now), !isStopping(before) && !f.isAtWork(before):
		return nil
	}
	targets, err := listening(ctx, tx, r.WorkspaceID, api.OnStuck)
	if len(targets) == 0 || err != nil {
		return err
	}
	if stuckAt == nil {
		return tx.DropErrand(ctx, watchErrand, r.ID)
	}
	return tx.SetErrand(ctx, taskdb.Errand{Kind: watchErrand, ID: r.ID, Workspace: r.WorkspaceID, At: *stuckAt})
}

// checkStuck is that errand. A task is told of once, until it has moved on and is stuck again.
func (f *Notify) checkStuck(ctx context.Context, id string) error {
	return f.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		r, err := taskdb.LoadOne(ctx, tx, taskdb.SelectSmall+`t.id = $1`+tx.Lock(), id)
		var news string
		switch {
		case r == nil:
			return err
		case isStopping(&r.Record) && (r.Stop == nil || tx.Now().Sub(r.Stop.RequestedAt) >= unconfirmedAfter):
			news = "is stuck: a stop is not confirmed after a minute"
		case f.isAtWork(&r.Record) && tx.Now().Sub(r.SilentSince()) >= silentAfter:
			news = "may be stuck: its agent has been silent for 10 minutes"
		default:
			return nil
		}
		if err := tx.DropErrand(ctx, watchErrand, id); err != nil {
			return err
		}
		return f.Tell(ctx, tx, about(tx, r, api.OnStuck, news), api.OnStuck)
	})
}
