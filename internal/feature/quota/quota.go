// Package quota holds each workspace to its share of storage.
package quota

import (
	"context"

	"github.com/dustin/go-humanize"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// Quota is the feature.
type Quota struct {
	share func() (int64, error)
}

// New adds the feature. share returns how many bytes a workspace may hold.
func New(tasks *taskdb.DB, share func() (int64, error)) *Quota {
	q := &Quota{share: share}
	tasks.Add(taskdb.Hooks{Allow: q.allow, Start: q.start})
	return q
}

func (q *Quota) allow(ctx context.Context, db store.Querier, r *taskdb.Row) error {
	var more int64
	if r.IsNew() {
		more = r.StoredBytes
	}
	return q.Check(ctx, db, r.RequestedBy, r.WorkspaceID, more)
}

// start fails a task that was accepted while there was still room.
func (q *Quota) start(ctx context.Context, db store.Querier, r *taskdb.Row) error {
	err := q.Check(ctx, db, r.RequestedBy, r.WorkspaceID, 0)
	if api.CodeOf(err) == api.CodeStorageFull {
		return kind.Fail(api.FailStorage, err.Error())
	}
	return err
}

// Check refuses to store more bytes in a workspace that would then be over its
// share. The owner of the socket owns the disk too, and is never refused.
func (q *Quota) Check(ctx context.Context, db store.Querier, account, workspace string, more int64) error {
	if account == access.LocalAccount {
		return nil
	}
	share, err := q.share()
	if err != nil {
		return err
	}
	stored, err := taskdb.StoredBytes(ctx, db, workspace)
	if err != nil || stored+more <= share {
		return err
	}
	return refuse.With(api.CodeStorageFull, "the workspace holds %s, and its share of storage is %s. Withdraw sources that are no longer needed, "+
		"or ask the server's operator to prune its tasks or raise workspace.max_storage.", humanize.IBytes(uint64(stored)), humanize.IBytes(uint64(share)))
}
