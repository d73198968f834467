package engine

import (
	"context"
	"sync"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// Nothing tells a wall clock that has jumped forward from a machine that was off.
// So retention has a clock of its own, which follows the wall clock only so fast.
const (
	// catchUp is how far that clock may move, as a multiple of the time that the daemon has run.
	catchUp = 10
	// believedGap is how far the wall clock may be ahead of it, and still be taken at its word.
	believedGap = time.Hour
)

// retention applies the retention setting on one node.
type retention struct {
	e *Engine

	mu sync.Mutex
	// advanced is when the clock last moved. Only its monotonic reading is used.
	advanced time.Time
	// kept is what the log has already been told is kept.
	kept map[api.Kept]bool
}

// apply prunes what has outlived the setting, and finishes a prune that was cut short.
func (r *retention) apply(ctx context.Context) error {
	age, err := r.e.opts.Retention()
	if err != nil {
		return err
	}
	now, err := r.advance(ctx)
	if err != nil {
		return err
	}
	if behind := r.e.now().Sub(now); behind > believedGap && age < KeepForever {
		r.e.log.Info(`the clock has jumped, or the daemon was not running, so retention catches up by degrees; "longrein prune" applies it at once`,
			"behind", behind.Round(time.Hour))
	}
	p := &pruner{e: r.e, cutoff: now.Add(-age)}
	err = p.run(ctx)
	if p.reply.Pruned > 0 {
		r.e.log.Info("pruned tasks past their retention", "tasks", p.reply.Pruned)
	}
	told := r.kept
	r.kept = map[api.Kept]bool{}
	for _, kept := range p.reply.Kept {
		r.kept[kept] = true
		if !told[kept] {
			r.e.log.Info("kept a task past its retention", "task", kept.TaskID, "path", kept.Path, "reason", kept.Reason)
		}
	}
	return err
}

// advance moves the retention clock on, and returns the time to prune by.
func (r *retention) advance(ctx context.Context) (time.Time, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now, ran := r.e.now(), time.Since(r.advanced)
	at, err := r.start(ctx, now)
	if err != nil {
		return at, err
	}
	at = earlier(now, at.Add(catchUp*ran))
	err = r.e.tasks.Write(ctx, func(ctx context.Context, tx *taskdb.Tx) error {
		return store.Send(ctx, tx, `INSERT INTO retention_clocks (node, at) VALUES ($1, $2) ON CONFLICT (node) DO UPDATE SET at = excluded.at`,
			r.e.tasks.Node, store.Time(&at))
	})
	if err == nil {
		r.advanced = r.advanced.Add(ran)
	}
	return earlier(now, at.Add(believedGap)), err
}

// start returns the time from which the clock moves on. A node that has none yet
// takes it from the last task that cannot have ended under a clock which has just
// jumped. The time before the first end is skipped, since nothing ages in it.
func (r *retention) start(ctx context.Context, now time.Time) (time.Time, error) {
	var stored, firstEnd *time.Time
	lately := now.Add(-believedGap)
	err := r.e.db.Reader().QueryRowContext(ctx, `SELECT
		coalesce((SELECT at FROM retention_clocks WHERE node = $1), (SELECT max(finished_at) FROM tasks WHERE finished_at < $2)),
		(SELECT min(finished_at) FROM tasks WHERE finished_at IS NOT NULL)`,
		r.e.tasks.Node, store.Time(&lately)).Scan(store.NullTime(&stored), store.NullTime(&firstEnd))
	switch {
	case firstEnd == nil || err != nil:
		return now, err
	case stored == nil || stored.Before(*firstEnd):
		return *firstEnd, nil
	}
	return *stored, nil
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}
