package notify

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// giveUpAfter is how old a notice must be for a failure to be its last. It covers a long weekend.
const giveUpAfter = 75 * time.Hour

// failure is why a notice did not arrive, in words that hold no secret.
type failure struct {
	why string
	// gone is set if the target is to get no more notices.
	gone bool
	// wait is how long the target has asked to be left alone.
	wait time.Duration
}

// deliver is a notice's errand.
func (f *Notify) deliver(ctx context.Context, id string) error {
	var targetID string
	var notice api.Notice
	err := f.tasks.Reader().QueryRowContext(ctx, `SELECT target_id, notice FROM notices WHERE id = $1`, id).Scan(&targetID, store.JSON(&notice))
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	targets, err := load(ctx, f.tasks.Reader(), `id = $1 AND NOT disabled`, targetID)
	if err != nil {
		return err
	}
	var failed *failure
	if len(targets) > 0 {
		_, failed, err = f.send(ctx, targets[0], id, notice)
		if err != nil {
			return err
		}
	}
	done := failed == nil || failed.gone || f.tasks.Now().Sub(notice.Timestamp) > giveUpAfter
	// What has arrived is recorded even as the daemon stops, or it would be sent again.
	err = f.tasks.Write(context.WithoutCancel(ctx), func(ctx context.Context, tx *taskdb.Tx) error {
		for _, t := range targets {
			if err := t.record(ctx, tx, failed); err != nil {
				return err
			}
		}
		if !done {
			return nil
		}
		return store.Send(ctx, tx, `DELETE FROM notices WHERE id = $1`, id)
	})
	switch {
	case done || err != nil:
		return err
	case failed.wait > 0:
		return &taskdb.NotYet{Wait: failed.wait}
	}
	return errors.New(failed.why)
}

// Test sends a notice now, in just the way that any other goes, and records how that went.
func (f *Notify) Test(ctx context.Context, c access.Caller, id string) (reply api.TargetReply, _ error) {
	t, err := find(ctx, f.tasks.Reader(), c, id)
	if err != nil {
		return reply, err
	}
	if t.pin != "" && t.pin != f.tasks.Node {
		return reply, refuse.With(api.CodeConflict, "the command of target %s runs on node %s. Test it there.", t.ID, t.pin)
	}
	output, failed, err := f.send(ctx, t, newNoticeID(), api.Notice{Type: "test", Timestamp: f.tasks.Now(), Data: api.NoticeData{
		ID: uuid.Nil.String(), Title: "Notices will arrive here.", Status: string(api.Completed), WorkspaceID: c.Workspace, Headline: "This is a test from longrein",
	}})
	if err != nil {
		return reply, err
	}
	err = f.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error { return t.record(ctx, tx, failed) })
	if err == nil {
		err = f.countPending(ctx, t)
	}
	return api.TargetReply{Target: t.Target, Output: output}, err
}

// send makes one try. An error is longrein's own trouble, and no fault of the target's.
func (f *Notify) send(ctx context.Context, t *target, id string, notice api.Notice) (output string, failed *failure, err error) {
	err = t.def.Owner.In(t.workspace).Recheck(ctx, f.tasks.Reader())
	if api.CodeOf(err) != "" {
		return "", &failure{why: "the key that added it has been revoked, or its account has left the organization; add it again", gone: true}, nil
	} else if err != nil {
		return "", nil, err
	}
	limited, cancel := context.WithTimeout(ctx, f.opts.Timeout)
	defer cancel()
	if t.Format == api.FormatCommand {
		output, failed = f.run(limited, t, notice)
	} else {
		failed, err = f.post(limited, t, id, notice)
	}
	if failed != nil && ctx.Err() != nil {
		return "", nil, context.Cause(ctx)
	}
	return output, failed, err
}

// record stores how the target's latest try went.
func (t *target) record(ctx context.Context, tx *taskdb.Tx, failed *failure) error {
	now := tx.Now()
	if failed == nil {
		t.DeliveredAt, t.FailedAt, t.Error, t.Disabled = &now, nil, "", false
		return store.Send(ctx, tx, `UPDATE notice_targets SET delivered_at = $2, failed_at = NULL, error = '', disabled = false WHERE id = $1`, t.ID, store.Time(&now))
	}
	t.FailedAt, t.Error, t.Disabled = &now, failed.why, t.Disabled || failed.gone
	err := store.Send(ctx, tx, `UPDATE notice_targets SET failed_at = $2, error = $3, disabled = disabled OR $4 WHERE id = $1`, t.ID, store.Time(&now), failed.why, failed.gone)
	if err != nil || !failed.gone {
		return err
	}
	return t.dropNotices(ctx, tx)
}
