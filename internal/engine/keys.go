package engine

import (
	"context"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// An exclusive key names something, such as a thread, a file or a name, that one live task may
// have at a time. A task that has ended still has its keys until its worker lets go of it,
// and the next task waits for that.

// withAnyKey selects the other tasks that have one of r's keys.
func withAnyKey(r *taskdb.Row) *taskdb.Filter {
	f := new(taskdb.Filter)
	f.Where = `t.id IN (SELECT task_id FROM exclusive_keys WHERE name IN ` + store.In(&f.Args, r.Keys()) + `)`
	f.Where += ` AND t.id <> ` + f.Args.Add(r.ID)
	return f
}

// checkKeysFree refuses to make r live while another live task has one of its keys.
// A unique index catches two that try at once.
func (e *Engine) checkKeysFree(ctx context.Context, q store.Querier, r *taskdb.Row) error {
	if len(r.Keys()) == 0 {
		return nil
	}
	others := withAnyKey(r)
	holder, err := taskdb.LoadOne(ctx, q, taskdb.SelectWithoutInput+others.Where+` AND t.finished_at IS NULL`, others.Args...)
	if holder == nil {
		return err
	}
	if r.Name != "" && holder.WorkspaceID == r.WorkspaceID && strings.EqualFold(holder.Name, r.Name) {
		return refuse.With(api.CodeConflict, "name: task %s has that name, and is %s. Choose another name, or use again to stop that task and start it anew.", holder.Label(), holder.Status)
	}
	if refusal := e.kinds.Of(&r.Record).KeyTaken; refusal != nil {
		return refusal(&r.Record, &holder.Record)
	}
	return refuse.With(api.CodeConflict, "another live task has something that this one needs to itself. Wait for that task, or cancel it.")
}

// keyHolder returns an ended task that still has one of r's keys, or nil. It locks
// that task, so whoever ends its work sees that r waits for it.
func keyHolder(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row) (*taskdb.Row, error) {
	if len(r.Keys()) == 0 {
		return nil, nil
	}
	others := withAnyKey(r)
	return taskdb.LoadOne(ctx, tx, taskdb.SelectWithoutInput+others.Where+` AND t.claim <> ''`+tx.Lock(), others.Args...)
}

// heldKeys returns the keys that a task has now.
func heldKeys(t *task.Record) []string {
	if t.Live() || t.Claim != "" {
		return t.Keys()
	}
	return nil
}

// syncKeys stores the keys that the tasks have now, and lets those go on that waited for any whose work has ended.
func (e *Engine) syncKeys(ctx context.Context, tx *taskdb.Tx, rows []*taskdb.Row) error {
	var ended []string
	for _, r := range rows {
		had, has := heldKeys(&r.Before), heldKeys(&r.Record)
		if !slices.Equal(had, has) || has != nil && r.Live() != r.Before.Live() {
			if err := storeKeys(ctx, tx, r, has); err != nil {
				return err
			}
		}
		givesUpKeys := had != nil && !r.Before.Live() && r.LosesWorker()
		// One that was next in a worktree may also have begun to wait itself.
		leavesWorktree := r.Worktree != "" && !r.IsNew() && r.Claim == "" && (r.LosesWorker() || r.Before.NeedsWorker() && !r.NeedsWorker())
		if givesUpKeys || leavesWorktree || r.Closes() && e.kinds.Of(&r.Record).Threads != nil {
			ended = append(ended, r.ID)
		}
	}
	if ended == nil {
		return nil
	}
	waiting := new(taskdb.Filter)
	waiting.Where = `t.waits_for IN ` + store.In(&waiting.Args, ended) + ` AND t.waits_for <> '' AND t.waits_for <> t.parent_id`
	return tx.Update(ctx, waiting, func(next *taskdb.Row) { next.Release() })
}

func storeKeys(ctx context.Context, tx *taskdb.Tx, r *taskdb.Row, keys []string) error {
	err := store.Send(ctx, tx, `DELETE FROM exclusive_keys WHERE task_id = $1`, r.ID)
	for i := 0; i < len(keys) && err == nil; i++ {
		err = store.Send(ctx, tx, `INSERT INTO exclusive_keys (task_id, workspace_id, name, live) VALUES ($1, $2, $3, $4)`, r.ID, r.WorkspaceID, keys[i], r.Live())
	}
	return err
}
