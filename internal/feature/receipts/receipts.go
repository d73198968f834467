// Package receipts signs a receipt for each end of a task, in the transaction that stores that end.
package receipts

import (
	"context"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"errors"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/ledger"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/taskdb/output"
)

// Key signs receipts.
type Key interface {
	Sign(api.Receipt) (json.RawMessage, error)
}

// Receipts is the feature.
type Receipts struct {
	tasks *taskdb.DB
	kinds kind.Set
	key   Key
}

// New adds the feature.
func New(tasks *taskdb.DB, kinds kind.Set, key Key) *Receipts {
	f := &Receipts{tasks: tasks, kinds: kinds, key: key}
	tasks.Add(taskdb.Hooks{AfterSave: f.issue, Tables: []taskdb.Table{{Name: "receipts", Order: "number", Size: "octet_length(receipt)"}}})
	return f
}

// issue stores a receipt for each task that has ended, once none of its work goes on.
func (f *Receipts) issue(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	var ended []*task.Record
	for _, r := range rows {
		switch {
		case r.Closes():
			ended = append(ended, &r.Record)
		case r.BecomesLive() && !r.IsNew() && !r.Before.Closed():
			// The failed attempt's receipt was waiting for its remote work, which the retry takes over.
			ended = append(ended, &r.Before)
		}
	}
	signed, err := f.signAll(ctx, tx, ended)
	for i := 0; i < len(ended) && err == nil; i++ {
		err = store.Send(ctx, tx, `INSERT INTO receipts (task_id, workspace_id, number, attempt, receipt)
			VALUES ($1, $2, (SELECT count(*) FROM receipts WHERE task_id = $1), $3, $4)`, ended[i].ID, ended[i].WorkspaceID, ended[i].Attempts, string(signed[i]))
	}
	return err
}

// Sign implements [kind.Signer]. The same state always gives the same bytes.
func (f *Receipts) Sign(ctx context.Context, q store.Querier, t *task.Record) (json.RawMessage, error) {
	signed, err := f.signAll(ctx, q, []*task.Record{t})
	return signed[0], err
}

func (f *Receipts) signAll(ctx context.Context, q store.Querier, ended []*task.Record) ([]json.RawMessage, error) {
	var paid []string
	for _, t := range ended {
		if f.kinds.Of(t).Quote != nil {
			paid = append(paid, t.ID)
		}
	}
	usages, err := ledger.OfTasks(ctx, q, paid)
	signed := make([]json.RawMessage, len(ended))
	for i := 0; i < len(ended) && err == nil; i++ {
		receipt := f.describe(ended[i], usages[ended[i].ID])
		if len(ended[i].Job.Children) > 0 {
			err = addChildren(ctx, q, &receipt)
		}
		if err == nil {
			signed[i], err = f.key.Sign(receipt)
		}
	}
	return signed, err
}

func (f *Receipts) describe(t *task.Record, usage *api.ReceiptUsage) api.Receipt {
	receipt := api.Receipt{
		TaskID: t.ID, WorkspaceID: t.WorkspaceID, Kind: t.Kind, Attempt: t.Attempts, Status: t.Status, Stop: t.Stop,
		StartedAt: t.StartedAt, FinishedAt: *t.FinishedAt, InputSHA256: t.InputHash, Output: api.ReceiptOutput{Bytes: t.OutputBytes}, Usage: usage,
	}
	if t.Error != nil {
		receipt.ErrorCode = &t.Error.Code
	}
	if sum := output.Hash(t); sum != nil {
		receipt.Output.SHA256 = new(hex.EncodeToString(sum.Sum(nil)))
	}
	if add := f.kinds.Of(t).AddToReceipt; add != nil {
		add(t, &receipt)
	}
	return receipt
}

// Get returns the receipt of a task's end or, if attempt is not 0, of the end
// of that attempt.
func (f *Receipts) Get(ctx context.Context, c access.Caller, name string, attempt int) (json.RawMessage, error) {
	r, err := taskdb.Find(ctx, f.tasks.Reader(), taskdb.SelectWithoutInput, c.Workspace, name, "")
	if err != nil {
		return nil, err
	}
	query, args := `SELECT receipt FROM receipts WHERE task_id = $1 AND attempt = $2 ORDER BY number LIMIT 1`, []any{r.ID, attempt}
	if attempt == 0 {
		query, args = `SELECT receipt FROM receipts WHERE task_id = $1 ORDER BY number DESC LIMIT 1`, args[:1]
		if r.Live() {
			return nil, refuse.With(api.CodeConflict, "task %s is %s, and gets its receipt when it has ended. Wait for it.", r.ShortID, r.Status)
		} else if !r.Closed() {
			return nil, refuse.With(api.CodeConflict, "task %s is %s, but gets its receipt only when its work, or its batch, has ended. Ask again later.", r.ShortID, r.Status)
		}
	}
	var signed []byte
	err = f.tasks.Reader().QueryRowContext(ctx, query, args...).Scan(&signed)
	if errors.Is(err, sql.ErrNoRows) {
		err = refuse.With(api.CodeNotFound, "attempt: task %s did not end with attempt %d. Leave it out for the latest receipt.", r.ShortID, attempt)
	}
	return signed, err
}
