package engine

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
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
// node are left to that node. A job goes whole or not at all.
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
	if len(req.IDs) > 0 {
		p.named, err = e.findToPrune(ctx, c, req)
		if err == nil {
			err = p.run(ctx)
		}
		return p.reply, err
	}
	if err := p.run(ctx); err != nil {
		return p.reply, err
	}
	err = e.db.Reader().QueryRowContext(ctx, `SELECT count(*) FROM tasks WHERE workspace_id = $1 AND finished_at > $2`,
		c.Workspace, store.Time(&p.cutoff)).Scan(&p.reply.Newer)
	return p.reply, err
}

// findToPrune returns the tasks that a request names, in the order of their ends. It refuses them all if any cannot be pruned.
func (e *Engine) findToPrune(ctx context.Context, c access.Caller, req api.PruneRequest) (rows []*taskdb.Row, err error) {
	if req.OlderThanS != nil {
		return nil, refuse.Invalid("older_than_s", "cannot go with ids; give one of them")
	}
	for _, name := range req.IDs {
		r, err := taskdb.Find(ctx, e.db.Reader(), taskdb.SelectWithoutInput, c.Workspace, name, "")
		switch {
		case err != nil:
			return nil, err
		case !r.Closed():
			return nil, refuse.With(api.CodeConflict, "task %s is %s, and only a task whose work has ended can be pruned. Wait for it, or cancel it.", r.Label(), r.Status)
		case r.ParentID != "":
			return nil, refuse.With(api.CodeConflict, "task %s is part of task %.8s, and a job is pruned whole. Prune that one.", r.Label(), r.Links.Ancestors[0])
		case r.Pin != "" && r.Pin != e.tasks.Node:
			return nil, refuse.With(api.CodeConflict, "task %s has its files on node %s. Prune it there.", r.Label(), r.Pin)
		case !slices.ContainsFunc(rows, func(other *taskdb.Row) bool { return other.ID == r.ID }):
			rows = append(rows, r)
		}
	}
	slices.SortFunc(rows, func(a, b *taskdb.Row) int { return a.FinishedAt.Compare(*b.FinishedAt) })
	return rows, nil
}

// pruner is one prune.
type pruner struct {
	e         *Engine
	workspace string // "" for all
	cutoff    time.Time
	named     []*taskdb.Row // if there are any, only these are pruned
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
	if p.named != nil {
		return p.prunePage(ctx, p.named)
	}
	// A child goes by itself only if its parent has gone: before a crash, or on another node.
	const hasNoParent = `(t.parent_id = '' OR NOT EXISTS (SELECT 1 FROM tasks parent WHERE parent.id = t.parent_id AND parent.workspace_id NOT LIKE '` + deleting + `%'))`
	afterTime, afterID := time.UnixMicro(0), ""
	for {
		page, err := taskdb.Load(ctx, p.e.db.Reader(), taskdb.SelectWithoutInput+`t.finished_at <= $1 AND (t.finished_at, t.id) > ($2, $3)
			AND $4 IN ('', t.workspace_id) AND t.workspace_id NOT LIKE '%:%' AND t.pin IN ('', $5) AND `+hasNoParent+` ORDER BY t.finished_at, t.id LIMIT $6`,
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
		job, err := p.survey(ctx, r)
		switch {
		case err != nil:
			return err
		case job.kept != nil:
			p.reply.Kept = append(p.reply.Kept, *job.kept)
		case len(job.leftovers) == 0 && len(job.descendants) == 0:
			plain = append(plain, r)
		default:
			// The thread's earlier tasks go first, since they could be retried too.
			if err := p.delete(ctx, "", plain...); err != nil {
				return err
			}
			plain = nil
			if err := p.deleteJob(ctx, r, job); err != nil {
				return err
			}
		}
	}
	return p.delete(ctx, "", plain...)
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
