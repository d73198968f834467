// Package attachment stores the content that comes with a task's input.
//
// That can be 25 MiB, and a stop must never wait for so long a transaction. So a large
// attachment is stored in steps before its task exists, and deleted in steps after the task
// has let go of it. The task's own transactions change only the row that joins the two.
package attachment

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

const (
	// Expiry is how long a staged attachment waits for its task.
	Expiry = 10 * time.Minute
	// smallBytes is the most that is stored or deleted in the task's own transaction, which may have hundreds of tasks.
	smallBytes = 64 << 10
)

// Upload is an attachment on its way to a new task.
type Upload struct {
	id, workspace string
	data          []byte
}

// New returns an upload of which nothing is stored yet.
func New(workspace string, data []byte) *Upload {
	return &Upload{id: uuid.NewString(), workspace: workspace, data: data}
}

// Large reports whether [Upload.Stage] must be called before [Upload.Attach].
func (u *Upload) Large() bool { return len(u.data) > smallBytes }

// Stage stores a large upload in steps. Nothing can read it yet.
func (u *Upload) Stage(ctx context.Context, db store.DB) error {
	for number := 0; number*store.BulkBytes < len(u.data); number++ {
		err := db.WriteBulk(ctx, func(ctx context.Context, tx *sql.Tx) error {
			if number == 0 {
				err := store.Send(ctx, tx, `INSERT INTO attachments (id, workspace_id, bytes, expires_at) VALUES ($1, $2, $3, `+db.Now()+` + $4)`,
					u.id, u.workspace, len(u.data), Expiry.Microseconds())
				if err != nil {
					return err
				}
			}
			return u.insertChunk(ctx, tx, number)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (u *Upload) insertChunk(ctx context.Context, tx store.Querier, number int) error {
	rest := u.data[number*store.BulkBytes:]
	return store.Send(ctx, tx, `INSERT INTO attachment_chunks (attachment_id, workspace_id, number, data) VALUES ($1, $2, $3, $4)`,
		u.id, u.workspace, number, rest[:min(len(rest), store.BulkBytes)])
}

// Attach gives the upload to a task, in the transaction that has inserted it.
func (u *Upload) Attach(ctx context.Context, tx store.Querier, taskID string) error {
	if !u.Large() {
		err := store.Send(ctx, tx, `INSERT INTO attachments (id, workspace_id, task_id, bytes, expires_at) VALUES ($1, $2, $3, $4, 0)`,
			u.id, u.workspace, taskID, len(u.data))
		if err != nil {
			return err
		}
		return u.insertChunk(ctx, tx, 0)
	}
	attached, err := store.Column[string](ctx, tx, `UPDATE attachments SET task_id = $2, expires_at = 0 WHERE id = $1 AND expires_at > 0 RETURNING id`, u.id, taskID)
	if err == nil && len(attached) == 0 {
		return refuse.With(api.CodeUnavailable, "the task was not accepted, because its content took too long to store. Send it again.")
	}
	return err
}

// Abandon leaves a staged upload to [DeleteUnused]. If a task has it after all, nothing changes.
func (u *Upload) Abandon(ctx context.Context, db store.DB) error {
	return db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return store.Send(ctx, tx, `UPDATE attachments SET expires_at = 0 WHERE id = $1`, u.id)
	})
}

// Read returns a task's attachment, or nil if it has none.
func Read(ctx context.Context, q store.Querier, taskID string) (data []byte, err error) {
	err = store.Each(ctx, q, func(rows *sql.Rows) error {
		var size int
		var chunk sql.RawBytes
		err := rows.Scan(&size, &chunk)
		if data == nil {
			data = make([]byte, 0, size)
		}
		data = append(data, chunk...)
		return err
	}, `SELECT (SELECT bytes FROM attachments WHERE task_id = $1), data FROM attachment_chunks
		WHERE attachment_id = (SELECT id FROM attachments WHERE task_id = $1) ORDER BY number`, taskID)
	return data, err
}

// Detach takes a task's attachment from it, and returns its size. It deletes a
// small one, and reports whether it has left a large one to [DeleteUnused].
func Detach(ctx context.Context, tx store.Querier, taskID string) (bytes int64, left bool, err error) {
	var id string
	err = tx.QueryRowContext(ctx, `UPDATE attachments SET task_id = NULL WHERE task_id = $1 RETURNING id, bytes`, taskID).Scan(&id, &bytes)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return 0, false, nil
	case err != nil:
		return 0, false, err
	case bytes > smallBytes:
		return bytes, true, nil
	}
	return bytes, false, store.Send(ctx, tx, `DELETE FROM attachments WHERE id = $1`, id)
}

// DeleteUnused deletes, in steps, the attachments that no task has or is about to get.
func DeleteUnused(ctx context.Context, db store.DB) error {
	ids, err := store.Column[string](ctx, db.Reader(), `SELECT id FROM attachments WHERE task_id IS NULL AND expires_at < `+db.Now())
	if err != nil {
		return err
	}
	for _, id := range ids {
		for more := true; more; {
			err := db.WriteBulk(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
				more, err = deleteChunk(ctx, tx, id)
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// deleteChunk deletes an attachment's last chunk, and with the first the attachment. It leaves one that has got its task meanwhile.
func deleteChunk(ctx context.Context, tx store.Querier, id string) (more bool, err error) {
	unused, err := store.Column[string](ctx, tx, `UPDATE attachments SET expires_at = 0 WHERE id = $1 AND task_id IS NULL RETURNING id`, id)
	if err != nil || len(unused) == 0 {
		return false, err
	}
	deleted, err := store.Column[int](ctx, tx, `DELETE FROM attachment_chunks WHERE attachment_id = $1
		AND number = (SELECT max(number) FROM attachment_chunks WHERE attachment_id = $1) RETURNING number`, id)
	if err != nil {
		return false, err
	}
	if len(deleted) > 0 && deleted[0] > 0 {
		return true, nil
	}
	return false, store.Send(ctx, tx, `DELETE FROM attachments WHERE id = $1`, id)
}
