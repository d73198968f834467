package engine

import (
	"context"
	"errors"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// KeepForever is the retention under which nothing is pruned unasked.
const KeepForever = task.Horizon

// prunePage is how many tasks a prune takes at a time.
const prunePage = 50

// Prune deletes the workspace's settled tasks that ended long enough ago, with
// their output and events. Their idempotency keys stay. Tasks pinned to another
// node are left to that node.
//
// A retry that comes first keeps its task, and one that comes second finds none.
func (e *Engine) Prune(ctx context.Context, c access.Caller, req api.PruneRequest) (api.PruneReply, error) {
	age, err := e.opts.Retention()
	if req.OlderThanS != nil {
		age, err = task.Seconds(min(*req.OlderThanS, KeepForever.Seconds())), nil
	}
	if err != nil {
		return api.PruneReply{}, err
	}
	p := &pruner{e: e, workspace: c.Workspace, cutoff: e.now().Add(-age), dryRun: req.DryRun}
	if err := p.run(ctx); err != nil {
		return p.reply, err
	}
	err = e.db.Reader().QueryRowContext(ctx, `SELECT count(*) FROM tasks WHERE workspace_id = $1 AND finished_at > $2`,
		c.Workspace, store.Time(&p.cutoff)).Scan(&p.reply.Newer)
	return p.reply, err
}

// pruner is one prune.
type pruner struct {
	e         *Engine
	workspace string // "" for all
	cutoff    time.Time
	dryRun    bool

	reply api.PruneReply
	freed bool // rows have been deleted
}

func (p *pruner) run(ctx context.Context) error {
	if p.dryRun {
		return p.eachPage(ctx)
	}
	select {
	case p.e.pruning.lock <- struct{}{}:
		defer func() { <-p.e.pruning.lock }()
	case <-ctx.Done():
		return ctx.Err()
	}
	// The last prune may have been cut short.
	if err := errors.Join(p.e.putBack(ctx), p.purge(ctx)); err != nil {
		return err
	}
	if err := p.eachPage(ctx); err != nil || !p.freed {
		return err
	}
	return p.e.db.Reclaim(ctx)
}

func (p *pruner) eachPage(ctx context.Context) error {
	afterTime, afterID := time.UnixMicro(0), ""
	for {
		page, err := taskdb.Load(ctx, p.e.db.Reader(), taskdb.SelectWithoutInput+`t.finished_at <= $1 AND (t.finished_at, t.id) > ($2, $3)
			AND $4 IN ('', t.workspace_id) AND t.workspace_id NOT LIKE '%:%' AND t.pin IN ('', $5) ORDER BY t.finished_at, t.id LIMIT $6`,
			store.Time(&p.cutoff), store.Time(&afterTime), afterID, p.workspace, p.e.tasks.Node, prunePage)
		if len(page) == 0 || err != nil {
			return err
		}
		last := page[len(page)-1]
		afterTime, afterID = *last.FinishedAt, last.ID
		if err := p.prunePage(ctx, page); err != nil {
			return err
		}
	}
}

func (p *pruner) prunePage(ctx context.Context, page []*taskdb.Row) error {
	var plain []*taskdb.Row // those with nothing on disk
	for _, r := range page {
		if !r.Closed() {
			continue
		}
		left, err := p.e.findLeftover(ctx, r)
		switch {
		case err != nil:
			return err
		case left.KeptBecause != "":
			p.reply.Kept = append(p.reply.Kept, api.Kept{TaskID: r.ID, Path: left.Path, Reason: left.KeptBecause})
		case left.Path == "":
			plain = append(plain, r)
		default:
			// The thread's earlier tasks go first, since they could be retried too.
			if err := p.delete(ctx, "", plain...); err != nil {
				return err
			}
			plain = nil
			if err := p.deleteWithLeftover(ctx, r, left.Path); err != nil {
				return err
			}
		}
	}
	return p.delete(ctx, "", plain...)
}

func (p *pruner) deleteWithLeftover(ctx context.Context, r *taskdb.Row, path string) error {
	if p.dryRun {
		p.reply.Removed = append(p.reply.Removed, path)
		return p.delete(ctx, "", r)
	}
	moved, err := p.e.takeOut(ctx, []*taskdb.Row{r}, "", setAside)
	if len(moved) == 0 {
		return err
	}
	left, err := p.e.removeLeftover(ctx, r, path)
	if left.KeptBecause != "" {
		p.reply.Kept = append(p.reply.Kept, api.Kept{TaskID: r.ID, Path: left.Path, Reason: left.KeptBecause})
	}
	if left.KeptBecause != "" || err != nil {
		return errors.Join(err, p.e.putBack(context.WithoutCancel(ctx)))
	}
	if left.Path != "" {
		p.reply.Removed = append(p.reply.Removed, left.Path)
	}
	return p.delete(ctx, setAside, r)
}

// delete takes tasks that have the given prefix, or none.
func (p *pruner) delete(ctx context.Context, prefix string, rows ...*taskdb.Row) error {
	if p.dryRun || len(rows) == 0 {
		p.reply.Pruned += len(rows)
		return nil
	}
	moved, err := p.e.takeOut(ctx, rows, prefix, deleting)
	p.reply.Pruned += len(moved)
	if err != nil {
		return err
	}
	return p.purge(ctx)
}

func (p *pruner) purge(ctx context.Context) error {
	found, err := p.e.purge(ctx)
	p.freed = p.freed || found
	return err
}
