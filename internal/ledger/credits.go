package ledger

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

// maxGranted keeps every sum exact, even where JSON numbers are floats.
const maxGranted = 1 << 53

// Grant adds to a workspace's credits, and makes it metered from now on.
func Grant(ctx context.Context, tx store.Querier, workspace string, req api.GrantRequest, now time.Time) error {
	id := rand.Text()
	if req.IdempotencyKey != "" {
		id = "key:" + req.IdempotencyKey
	}
	var earlier, total int64
	switch err := tx.QueryRowContext(ctx, `SELECT micros FROM credit_grants WHERE workspace_id = $1 AND id = $2`, workspace, id).Scan(&earlier); {
	case err == nil && earlier != req.Micros:
		return refuse.With(api.CodeConflict, "idempotency_key: a grant of another amount has this key. Use a new key for a new grant.")
	case !errors.Is(err, sql.ErrNoRows):
		return err
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO credit_grants (workspace_id, id, micros, at) VALUES ($1, $2, $3, $4)`, workspace, id, req.Micros, store.Time(&now))
	if err != nil {
		return err
	}
	err = tx.QueryRowContext(ctx, `INSERT INTO credits (workspace_id, granted, spent, held) VALUES ($1, $2, 0, 0)
		ON CONFLICT (workspace_id) DO UPDATE SET granted = credits.granted + excluded.granted RETURNING granted`, workspace, req.Micros).Scan(&total)
	if total > maxGranted {
		return refuse.Invalid("micros", "would take the workspace's grants past 9 billion dollars, which is the limit")
	}
	return err
}

// Metered reports whether a workspace has ever been granted credits. If not, it has no holds.
func Metered(ctx context.Context, q store.Querier, workspace string) (metered bool, err error) {
	err = q.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM credits WHERE workspace_id = $1)`, workspace).Scan(&metered)
	return metered, err
}

// Balance returns a workspace's credits, without their Workspace.
func Balance(ctx context.Context, q store.Querier, workspace string) (api.Credits, error) {
	return balance(ctx, q, workspace, "")
}

// balance counts the holds of one task as unsettled: it cannot wait for its own.
func balance(ctx context.Context, q store.Querier, workspace, taskID string) (c api.Credits, err error) {
	var held int64
	err = q.QueryRowContext(ctx, `SELECT granted, spent, held,
		(SELECT CAST(coalesce(sum(micros), 0) AS BIGINT) FROM credit_holds WHERE workspace_id = $1 AND NOT unsettled AND task_id <> $2)
		FROM credits WHERE workspace_id = $1`, workspace, taskID).Scan(&c.GrantedMicros, &c.SpentMicros, &held, &c.HeldMicros)
	if errors.Is(err, sql.ErrNoRows) {
		return c, nil
	}
	c.Metered, c.UnsettledMicros, c.AvailableMicros = true, held-c.HeldMicros, c.GrantedMicros-c.SpentMicros-held
	return c, err
}

// ErrHeld says that the credit for a call is there only if other calls leave it.
var ErrHeld = errors.New("the credits are held for other calls")

// Reserve holds the most that a call can cost, so that no other call can spend it.
// refusal is [ErrHeld] or the error of price. Reserve can be repeated.
func Reserve(ctx context.Context, tx store.Querier, t *api.Task, callID string, price Price) (refusal, err error) {
	// This locks the balance, and undoes a hold whose commit was not heard of.
	if _, err := tx.ExecContext(ctx, `UPDATE credits SET held = held WHERE workspace_id = $1`, t.WorkspaceID); err != nil {
		return nil, err
	}
	if err := settle(ctx, tx, callID, 0); err != nil {
		return nil, err
	}
	c, err := balance(ctx, tx, t.WorkspaceID, t.ID)
	if err != nil {
		return nil, err
	}
	most, refusal := price(c.AvailableMicros + c.HeldMicros)
	switch {
	case refusal != nil || most == 0:
		return refusal, nil
	case most > c.AvailableMicros:
		return ErrHeld, nil
	}
	if _, err := tx.ExecContext(ctx, `UPDATE credits SET held = held + $2 WHERE workspace_id = $1`, t.WorkspaceID, most); err != nil {
		return nil, err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO credit_holds (call_id, workspace_id, task_id, micros, unsettled) VALUES ($1, $2, $3, $4, false)`,
		callID, t.WorkspaceID, t.ID, most)
	return nil, err
}

// Charge takes a call's cost, if that is known, from the credits that are held for it.
func Charge(ctx context.Context, tx store.Querier, o Outcome) error {
	if o.Cost == nil && !o.Free && !o.ErrorReply {
		return nil
	}
	return settle(ctx, tx, o.CallID, *cmp.Or(o.Cost, new(int64)))
}

// settle turns a call's hold, if it has one, into a charge.
func settle(ctx context.Context, tx store.Querier, callID string, cost int64) error {
	var workspace string
	var held int64
	err := tx.QueryRowContext(ctx, `DELETE FROM credit_holds WHERE call_id = $1 RETURNING workspace_id, micros`, callID).Scan(&workspace, &held)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err == nil {
		_, err = tx.ExecContext(ctx, `UPDATE credits SET held = held - $2, spent = spent + $3 WHERE workspace_id = $1`, workspace, held, cost)
	}
	return err
}

// CloseHolds is for the end of an attempt. A hold whose call was never made is
// released. One whose cost is still unknown stays held, as unsettled, unless the
// task has remote work that will yet report it.
func CloseHolds(ctx context.Context, tx store.Querier, taskID string, remote bool) error {
	open, err := store.Column[string](ctx, tx, `SELECT call_id FROM credit_holds WHERE task_id = $1 AND NOT unsettled`, taskID)
	for i := 0; i < len(open) && err == nil; i++ {
		var made bool
		err = tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM usage_calls WHERE task_id = $1 AND id = $2)`, taskID, open[i]).Scan(&made)
		switch {
		case err != nil:
		case !made:
			err = settle(ctx, tx, open[i], 0)
		case !remote:
			_, err = tx.ExecContext(ctx, `UPDATE credit_holds SET unsettled = true WHERE call_id = $1`, open[i])
		}
	}
	return err
}

// Release gives a workspace back what is held for its ended calls of unknown cost.
// Those calls stay in the ledger as they are.
func Release(ctx context.Context, tx store.Querier, workspace string) error {
	calls, err := store.Column[string](ctx, tx, `SELECT call_id FROM credit_holds WHERE workspace_id = $1 AND unsettled`, workspace)
	for i := 0; i < len(calls) && err == nil; i++ {
		err = settle(ctx, tx, calls[i], 0)
	}
	return err
}
