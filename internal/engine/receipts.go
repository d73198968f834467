package engine

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding"
	"encoding/hex"
	"encoding/json"
	"errors"
	"hash"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

// Signer signs receipts.
type Signer interface {
	Sign(api.Receipt) (json.RawMessage, error)
}

// receipts signs the states of tasks that have ended. The same state always gives
// the same bytes.
func (tx *txn) receipts(ctx context.Context, rows ...*row) ([]json.RawMessage, error) {
	var paid []string
	for _, r := range rows {
		if tx.e.kinds[r.Kind].pays() {
			paid = append(paid, r.ID)
		}
	}
	usages, err := ledger.OfTasks(ctx, tx, paid)
	signed := make([]json.RawMessage, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		signed[i], err = tx.e.sign(rows[i], usages[rows[i].ID])
	}
	return signed, err
}

func (e *Engine) sign(r *row, usage *api.ReceiptUsage) (json.RawMessage, error) {
	body := api.Receipt{
		TaskID: r.ID, WorkspaceID: r.WorkspaceID, Kind: r.Kind, Attempt: r.Attempts, Status: r.Status, Stop: r.Stop,
		StartedAt: r.StartedAt, FinishedAt: *r.FinishedAt, InputSHA256: r.InputHash, Output: api.ReceiptOutput{Bytes: r.OutputBytes}, Usage: usage,
	}
	if r.Error != nil {
		body.ErrorCode = &r.Error.Code
	}
	if sum := r.outputHash(); sum != nil {
		body.Output.SHA256 = new(hex.EncodeToString(sum.Sum(nil)))
	}
	if k := e.kinds[r.Kind]; k != nil {
		if publisher, ok := k.Kind.(kind.Publisher); ok {
			body.Output.AnswerSHA256 = publisher.AnswerHash(&r.Record)
		}
		if reporter, ok := k.Kind.(kind.UsageReporter); ok {
			body.Usage = reporter.Usage(&r.Record)
		}
	}
	return e.opts.Signer.Sign(body)
}

func (tx *txn) issueReceipts(ctx context.Context, rows []*row) error {
	signed, err := tx.receipts(ctx, rows...)
	for i := 0; i < len(rows) && err == nil; i++ {
		err = store.Send(ctx, tx, `INSERT INTO receipts (task_id, workspace_id, number, attempt, receipt)
			VALUES ($1, $2, (SELECT count(*) FROM receipts WHERE task_id = $1), $3, $4)`, rows[i].ID, rows[i].WorkspaceID, rows[i].Attempts, string(signed[i]))
	}
	return err
}

// outputHash resumes the hash of all that the task has written. It is nil if some
// of that never reached the database.
func (r *row) outputHash() hash.Hash {
	sum := sha256.New()
	if r.OutputBytes > 0 && sum.(encoding.BinaryUnmarshaler).UnmarshalBinary(r.hashState) != nil {
		return nil
	}
	return sum
}

// hashOutput adds the next chunk to that hash.
func (r *row) hashOutput(c chunk) {
	sum := r.outputHash()
	r.hashState = nil
	if sum != nil && c.start() == r.OutputBytes {
		sum.Write(c.data)
		r.hashState, _ = sum.(encoding.BinaryMarshaler).MarshalBinary() // It cannot fail.
	}
}

// Receipt returns the receipt of a task's end or, if attempt is not 0, of the end
// of that attempt.
func (e *Engine) Receipt(ctx context.Context, c access.Caller, name string, attempt int) (json.RawMessage, error) {
	r, err := find(ctx, e.db.Reader(), selectBare, c.Workspace, name, "")
	if err != nil {
		return nil, err
	}
	query, args := `SELECT receipt FROM receipts WHERE task_id = $1 AND attempt = $2 ORDER BY number LIMIT 1`, []any{r.ID, attempt}
	if attempt == 0 {
		query, args = `SELECT receipt FROM receipts WHERE task_id = $1 ORDER BY number DESC LIMIT 1`, args[:1]
		if r.Status.Live() {
			return nil, refuse.With(api.CodeConflict, "task %s is %s, and gets its receipt when it has ended. Wait for it.", r.ShortID, r.Status)
		} else if !r.Closed() {
			return nil, refuse.With(api.CodeConflict, "task %s is %s, but gets its receipt only when its work, or its batch, has ended. Ask again later.", r.ShortID, r.Status)
		}
	}
	var signed []byte
	err = e.db.Reader().QueryRowContext(ctx, query, args...).Scan(&signed)
	if errors.Is(err, sql.ErrNoRows) {
		err = refuse.With(api.CodeNotFound, "attempt: task %s did not end with attempt %d. Leave it out for the latest receipt.", r.ShortID, attempt)
	}
	return signed, err
}
