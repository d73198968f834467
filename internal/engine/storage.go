package engine

import (
	"context"
	"database/sql"

	"github.com/dustin/go-humanize"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

// Besides its input and output, a task counts this much for its row, its receipt and their indexes, and for each event.
const (
	taskBytes  = 2048
	eventBytes = 256
)

// newBytes is what a task counts when it is submitted.
func (r *row) newBytes() int64 { return int64(taskBytes + len(r.Input) + len(r.attachment)) }

// charge counts bytes that a task has stored or, if negative, given back. The task must then be saved or deleted.
func (tx *txn) charge(r *row, bytes int64) {
	r.storedBytes += bytes
	tx.tally(r.WorkspaceID).bytes += bytes
}

// CheckRoom refuses to store more bytes in a workspace that would then be over its
// share. The owner of the socket owns the disk too, and is never refused.
func (e *Engine) CheckRoom(ctx context.Context, q store.Querier, account, workspace string, more int64) error {
	if account == access.LocalAccount || e.opts.StorageShare == nil {
		return nil
	}
	share, err := e.opts.StorageShare()
	if err != nil {
		return err
	}
	var stored int64
	if err := q.QueryRowContext(ctx, `SELECT stored_bytes FROM workspaces WHERE id = $1`, workspace).Scan(&stored); err != nil {
		return err
	}
	if stored+more <= share {
		return nil
	}
	return refuse.With(api.CodeStorageFull, "the workspace holds %s, and its share of storage is %s. Withdraw sources that are no longer needed, "+
		"or ask the server's operator to prune its tasks or raise workspace.max_storage.", humanize.IBytes(uint64(stored)), humanize.IBytes(uint64(share)))
}

// WithdrawOutputs deletes the output of the caller's ended tasks of a kind that match,
// each in a transaction of its own. Their offsets and receipts stay as they were.
func (e *Engine) WithdrawOutputs(ctx context.Context, c access.Caller, kindName string, matches func(api.Task) bool) error {
	var ids []string
	err := store.Each(ctx, e.db.Reader(), func(rows *sql.Rows) error {
		r, err := scanRow(rows)
		if err == nil && matches(r.Task) {
			ids = append(ids, r.ID)
		}
		return err
	}, selectFull+`t.workspace_id = $1 AND t.kind = $2 AND t.finished_at IS NOT NULL AND t.output_bytes > 0`, c.Workspace, kindName)
	for i := 0; i < len(ids) && err == nil; i++ {
		err = e.write(ctx, func(ctx context.Context, tx *txn) error { return tx.withdrawOutput(ctx, c, ids[i]) })
	}
	return err
}

func (tx *txn) withdrawOutput(ctx context.Context, c access.Caller, taskID string) error {
	r, err := loadOne(ctx, tx, selectBare+`t.id = $1 AND t.workspace_id = $2`+tx.lock(), taskID, c.Workspace)
	if r == nil {
		return err
	}
	sizes, err := store.Column[int64](ctx, tx, `DELETE FROM task_output WHERE task_id = $1 RETURNING octet_length(data)`, r.ID)
	if len(sizes) == 0 || err != nil {
		return err
	}
	var deleted int64
	for _, size := range sizes {
		deleted += size
	}
	tx.charge(r, -min(deleted, keptHead+keptTail))
	r.Withdraw(c.Account, tx.e.now())
	return tx.save(ctx, r)
}
