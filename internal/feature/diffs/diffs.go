// Package diffs keeps the files that each task has changed, as a git diff.
package diffs

import (
	"context"
	"database/sql"
	"errors"
	"sync"

	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// UnknownSize stands for a diff that is yet to be worked out.
const UnknownSize = 16 << 20

// Diffs is the feature. It implements [kind.Diffs].
type Diffs struct {
	tasks   *taskdb.DB
	kinds   kind.Set
	running sync.Map // by claim
}

// offer is the way to the diff of an attempt that is running on this node.
type offer struct {
	attempt context.Context
	diff    func(context.Context) (string, error)
}

// New adds the feature.
func New(tasks *taskdb.DB, kinds kind.Set) *Diffs {
	d := &Diffs{tasks: tasks, kinds: kinds}
	tasks.Add(taskdb.Hooks{Tables: []taskdb.Table{{Name: "task_diffs", Order: "0", Size: "octet_length(diff)"}}})
	return d
}

// Offer implements [kind.Diffs].
func (d *Diffs) Offer(ctx context.Context, a kind.Attempt, diff func(context.Context) (string, error)) {
	d.running.Store(a.Marker(), offer{ctx, diff})
	a.Commits().AtEnd(func(_ context.Context, tx *taskdb.Tx, _ *task.Record) error {
		tx.AfterCommit(func() { d.running.Delete(a.Marker()) })
		return nil
	})
}

// Keep implements [kind.Diffs].
func (*Diffs) Keep(a kind.Attempt, diff string) {
	a.Commits().AtEnd(func(ctx context.Context, tx *taskdb.Tx, t *task.Record) error {
		err := store.Send(ctx, tx, `DELETE FROM task_diffs WHERE task_id = $1`, t.ID)
		if err != nil || diff == "" {
			return err
		}
		return store.Send(ctx, tx, `INSERT INTO task_diffs (task_id, workspace_id, diff) VALUES ($1, $2, $3)`, t.ID, t.WorkspaceID, []byte(diff))
	})
}

// Get returns what a task changed: up to now if it is running on this node, and
// otherwise up to the end of its last attempt.
func (d *Diffs) Get(ctx context.Context, c access.Caller, name string) (string, error) {
	r, err := taskdb.Find(ctx, d.tasks.Reader(), taskdb.SelectSmall, c.Workspace, name, "")
	if err != nil {
		return "", err
	}
	if !d.kinds.Of(&r.Record).RecordsDiffs {
		return "", refuse.Invalid("id", "%s is a %s task, which records no diff; read its output instead", r.ShortID, r.Kind)
	}
	if found, ok := d.running.Load(r.Claim); ok {
		running := found.(offer)
		diff, err := running.diff(ctx)
		// If the attempt ended meanwhile, its own diff is the one to give.
		if err == nil || running.attempt.Err() == nil {
			return diff, err
		}
	}
	var diff []byte
	err = d.tasks.Reader().QueryRowContext(ctx, `SELECT diff FROM task_diffs WHERE task_id = $1`, r.ID).Scan(&diff)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return string(diff), err
}

// Size returns about how many bytes a task's diff takes in a reply.
func (d *Diffs) Size(ctx context.Context, c access.Caller, name string) (int64, error) {
	r, err := taskdb.Find(ctx, d.tasks.Reader(), taskdb.SelectSmall, c.Workspace, name, "")
	if err != nil {
		return 0, err
	}
	if d.kinds.Of(&r.Record).RecordsDiffs && r.Claim != "" {
		return UnknownSize, nil
	}
	var stored int64
	err = d.tasks.Reader().QueryRowContext(ctx, `SELECT coalesce(max(octet_length(diff)), 0) FROM task_diffs WHERE task_id = $1`, r.ID).Scan(&stored)
	return 2 * stored, err // JSON escapes some of it.
}
