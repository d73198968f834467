package engine

import (
	"context"
	"fmt"

	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// findLeftover says what an ended task has on disk, and whether that must stay. It changes nothing.
func (e *Engine) findLeftover(ctx context.Context, r *taskdb.Row) (kind.Leftover, error) {
	clean := e.kinds.Of(&r.Record).Clean
	if clean == nil {
		return kind.Leftover{}, nil
	}
	// What must stay keeps every task of the thread, since any of them may have the verdict on it.
	left := clean(ctx, &r.Record, true)
	if left.Path == "" || left.KeptBecause != "" {
		return left, nil
	}
	last, err := endsThread(ctx, e.db.Reader(), r)
	if !last || err != nil {
		return kind.Leftover{}, err
	}
	user, err := e.whoWorksIn(ctx, safepath.Resolve(left.Path))
	left.KeptBecause = inUseBy(user)
	return left, err
}

// removeLeftover deletes what findLeftover found at path, unless it must stay
// after all. The task must have been set aside, so that it cannot be retried.
func (e *Engine) removeLeftover(ctx context.Context, r *taskdb.Row, path string) (kind.Leftover, error) {
	last, err := endsThread(ctx, e.db.Reader(), r)
	if !last || err != nil { // What a thread's tasks share is left to the last of them.
		return kind.Leftover{}, err
	}
	release, user, err := e.HoldWorktree(ctx, path)
	if release == nil {
		return kind.Leftover{Path: path, KeptBecause: inUseBy(user)}, err
	}
	defer release()
	return e.kinds.Of(&r.Record).Clean(ctx, &r.Record, false), nil
}

func inUseBy(user string) string {
	if user == "" {
		return ""
	}
	return fmt.Sprintf("task %s works in it. Wait for that task, or cancel it, and prune again", user)
}

// whoWorksIn names a task, of any workspace, that works in dir or is yet to. It returns "" if there is none.
func (e *Engine) whoWorksIn(ctx context.Context, dir string) (user string, err error) {
	look := func(r *taskdb.Row) error {
		if user == "" && writesUnder(e.kinds.Of(&r.Record), &r.Record, dir) {
			user = r.ShortID
		}
		return nil
	}
	here := &taskdb.Filter{Where: taskdb.EveryWorkspace + ` AND (t.pin = $1 OR t.pin = '' AND t.exclusive_keys IS NOT NULL)`, Args: store.Args{e.tasks.Node}}
	live := here.WithStatus(task.LiveStatuses())
	if err := taskdb.Each(ctx, e.db.Reader(), look, taskdb.SelectWhole+live.Where, live.Args...); err != nil {
		return "", err
	}
	// Those that are being stopped come second, so that one which is stopped meanwhile is not missed.
	err = taskdb.Each(ctx, e.db.Reader(), look, taskdb.SelectWhole+`t.holder = $1 AND t.claim <> ''`, e.tasks.Node)
	return user, err
}
