package engine

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// idempotencyKey ties a caller's key to the request that it came with. A nil
// one, for a request with no key, does nothing.
type idempotencyKey struct {
	workspace, key, keyHash, requestHash string
	input                                json.RawMessage
}

// newIdempotencyKey hashes the input as it was decoded, so spacing and the order of
// fields do not matter. The hash is stored: a field that an input gains must be
// omitted when it is empty.
func newIdempotencyKey(workspace, key, kind string, input any) (*idempotencyKey, error) {
	if key == "" {
		return nil, nil
	}
	encoded, err := json.Marshal(input)
	if err != nil {
		return nil, fmt.Errorf("encode the input: %w", err)
	}
	inputHash, err := receipt.HashInput(encoded)
	return &idempotencyKey{workspace: workspace, key: key, keyHash: digest(key), requestHash: kind + ":" + inputHash, input: encoded}, err
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

// replay returns the task that the key already stands for, or nil.
func (k *idempotencyKey) replay(ctx context.Context, q store.Querier) (*taskdb.Row, error) {
	if k == nil {
		return nil, nil
	}
	for {
		var requestHash, taskID string
		var remains *api.Task
		err := q.QueryRowContext(ctx, `SELECT request_hash, task_id, remains FROM idempotency_keys WHERE workspace_id = $1 AND key_hash = $2`,
			k.workspace, k.keyHash).Scan(&requestHash, &taskID, store.JSON(&remains))
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return nil, nil
		case err != nil:
			return nil, err
		case requestHash != k.requestHash:
			return nil, refuse.With(api.CodeConflict,
				"idempotency_key: task %.8s already has this key, with another kind or input. Use a new key for new work.", taskID)
		case remains != nil:
			r := new(taskdb.Row)
			r.Task = *remains
			r.Input, r.IdempotencyKey = k.input, k.key
			return r, nil
		}
		if r, err := taskdb.LoadOne(ctx, q, taskdb.SelectWhole+`t.id = $1 AND t.workspace_id = $2`, taskID, k.workspace); r != nil || err != nil {
			return r, err
		}
		// It was pruned between the two reads, so the key now has its remains.
	}
}

// planReplay is the plan of a request that repeats a key, and the zero plan of any other.
func (e *Engine) planReplay(ctx context.Context, c access.Caller, key *idempotencyKey) (api.Plan, error) {
	r, err := key.replay(ctx, e.db.Reader())
	return e.planOfRepeat(c, r, "already has this idempotency key"), err
}

// planOfRepeat is the plan of a request that would return r, or the zero plan for nil.
func (e *Engine) planOfRepeat(c access.Caller, r *taskdb.Row, why string) api.Plan {
	if r == nil {
		return api.Plan{}
	}
	return api.Plan{
		Schedule: api.Schedule{Reason: fmt.Sprintf("Task %s, which is %s, %s, so nothing new would be started.", r.ShortID, r.Status, why)},
		Kind:     r.Kind, Title: r.Title, Input: r.Input, ScheduledFor: r.ScheduledFor, Deadline: r.Deadline, TimeoutS: r.TimeoutS,
		Earlier: new(e.Present(c, r)),
	}
}

func (k *idempotencyKey) bind(ctx context.Context, tx *taskdb.Tx, taskID string) error {
	if k == nil {
		return nil
	}
	return store.Send(ctx, tx, `INSERT INTO idempotency_keys (workspace_id, key_hash, request_hash, task_id) VALUES ($1, $2, $3, $4)`,
		k.workspace, k.keyHash, k.requestHash, taskID)
}

// leaveRemains lets the key of a task that is being pruned answer a replay. It
// keeps the task's identity, status and times, and none of its text.
func leaveRemains(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) error {
	remains := r.Task
	remains.Title = ""
	remains.Input = nil
	remains.Result = nil
	remains.OutputBytes = 0
	remains.Pruned = true
	remains.Plan, remains.IdempotencyKey = nil, ""
	if r.Error != nil {
		remains.Error = &api.Failure{Code: r.Error.Code, Message: "the task has been pruned"}
	}
	_, err := tx.ExecContext(ctx, `UPDATE idempotency_keys SET remains = $2 WHERE task_id = $1`, r.ID, store.JSON(&remains))
	return err
}
