package engine

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/reach"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
)

// findLeftover says what an ended task has on disk, and whether that must stay. It changes nothing.
func (e *Engine) findLeftover(ctx context.Context, r *row) (kind.Leftover, error) {
	cleaner, err := e.cleanerOf(ctx, r)
	if cleaner == nil {
		return kind.Leftover{}, err
	}
	left := cleaner.Clean(ctx, &r.Record, true)
	if left.Path != "" && left.KeptBecause == "" {
		left.KeptBecause, err = e.whoWorksIn(ctx, reach.Resolve(left.Path))
	}
	return left, err
}

// removeLeftover deletes what findLeftover found at path, unless it must stay
// after all. The task must have been set aside, so that it cannot be retried.
func (e *Engine) removeLeftover(ctx context.Context, r *row, path string) (kind.Leftover, error) {
	current := &removal{dir: reach.Resolve(path), done: make(chan struct{})}
	e.pruning.removing.Store(current)
	defer close(current.done)
	defer e.pruning.removing.Store(nil)

	cleaner, err := e.cleanerOf(ctx, r)
	if cleaner == nil {
		return kind.Leftover{}, err
	}
	reason, err := e.whoWorksIn(ctx, current.dir)
	if reason != "" || err != nil {
		return kind.Leftover{Path: path, KeptBecause: reason}, err
	}
	return cleaner.Clean(ctx, &r.Record, false), nil
}

// cleanerOf returns nil if the task has nothing to clean. What a thread's tasks
// share is left to the last of them.
func (e *Engine) cleanerOf(ctx context.Context, r *row) (kind.Cleaner, error) {
	k := e.kinds[r.Kind]
	if k == nil {
		return nil, nil
	}
	cleaner, ok := k.Kind.(kind.Cleaner)
	if !ok {
		return nil, nil
	}
	last, err := endsThread(ctx, e.db.Reader(), r)
	if !last || err != nil {
		return nil, err
	}
	return cleaner, nil
}

// whoWorksIn names a task, of any workspace, that works in dir or is yet to. It returns "" if there is none.
func (e *Engine) whoWorksIn(ctx context.Context, dir string) (reason string, err error) {
	look := func(rows *sql.Rows) error {
		r, err := scanRow(rows)
		if k := e.kinds[r.Kind]; err == nil && reason == "" && k != nil && k.worksIn(&r.Record, dir) {
			reason = fmt.Sprintf("task %s works in it. Wait for that task, or cancel it, and prune again", r.ShortID)
		}
		return err
	}
	here := &filter{where: everyWorkspace + ` AND (t.pin = $1 OR t.pin = '' AND t.file_hash <> '')`, args: store.Args{e.opts.Node}}
	live := here.withStatus([]api.Status{api.Scheduled, api.Queued, api.Running, api.Submitted})
	if err := store.Each(ctx, e.db.Reader(), look, selectFull+live.where, live.args...); err != nil {
		return "", err
	}
	// Those that are being stopped come second, so that one which is stopped meanwhile is not missed.
	err = store.Each(ctx, e.db.Reader(), look, selectFull+`t.holder = $1 AND t.claim <> ''`, e.opts.Node)
	return reason, err
}
