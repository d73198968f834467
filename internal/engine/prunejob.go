package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
)

// surveyed is what goes with a task that is to be pruned.
type surveyed struct {
	// descendants has the ids of those on this node, each after its parent.
	descendants []string
	leftovers   []leftover
	// kept says why the task must stay, with all its descendants.
	kept *api.Kept
}

// leftover is what one task has on disk.
type leftover struct {
	row      *taskdb.Row
	path     string
	unlisted bool
}

// survey looks through a task and its descendants. It changes nothing.
func (p *pruner) survey(ctx context.Context, top *taskdb.Row) (job surveyed, err error) {
	for rows, unread := []*taskdb.Row{top}, []string(nil); ; {
		for _, r := range rows {
			if r.Pin != "" && r.Pin != p.e.tasks.Node { // That node prunes it, once its parent has gone.
				continue
			}
			if err := p.surveyOne(ctx, r, &job); err != nil || job.kept != nil {
				return job, err
			}
			if r != top {
				job.descendants = append(job.descendants, r.ID)
			}
			if len(r.Job.Children) == 0 {
				continue
			}
			children, err := store.Column[string](ctx, p.e.db.Reader(), `SELECT t.id FROM tasks t WHERE `+childOf, r.ID)
			if err != nil {
				return job, err
			}
			unread = append(unread, children...)
		}
		if len(unread) == 0 {
			return job, nil
		}
		page := unread[:min(len(unread), prunePage)]
		unread = unread[len(page):]
		rows, err = taskdb.LoadByID(ctx, p.e.db.Reader(), taskdb.SelectWithoutInput, page, "")
		if err != nil {
			return job, err
		}
	}
}

func (p *pruner) surveyOne(ctx context.Context, r *taskdb.Row, job *surveyed) error {
	if r.Job.HasDependants {
		waiting, err := store.Column[string](ctx, p.e.db.Reader(), `SELECT t.short_id FROM dependencies d JOIN tasks t ON t.id = d.task_id
			WHERE d.earlier_id = $1 AND t.finished_at IS NULL LIMIT 1`, r.ID)
		if len(waiting) > 0 {
			job.kept = &api.Kept{TaskID: r.ID, Reason: fmt.Sprintf("task %s comes after it, and has yet to end. Wait for that task, or cancel it, and prune again", waiting[0])}
		}
		if len(waiting) > 0 || err != nil {
			return err
		}
	}
	left, err := p.e.findLeftover(ctx, r)
	switch {
	case left.KeptBecause != "":
		job.kept = &api.Kept{TaskID: r.ID, Path: left.Path, Reason: left.KeptBecause}
	case left.Path != "":
		job.leftovers = append(job.leftovers, leftover{r, left.Path, left.Unlisted})
	}
	return err
}

// deleteJob removes a task's leftovers and its descendants', and then them all. While the
// task is set aside, no descendant can be retried. If any leftover must stay after all, every task does.
func (p *pruner) deleteJob(ctx context.Context, top *taskdb.Row, job surveyed) error {
	if p.dryRun {
		for _, left := range job.leftovers {
			if !left.unlisted {
				p.reply.Removed = append(p.reply.Removed, left.path)
			}
		}
		p.reply.Pruned += 1 + len(job.descendants)
		return nil
	}
	moved, err := p.e.takeOut(ctx, []*taskdb.Row{top}, "", setAside)
	if len(moved) == 0 {
		return err
	}
	for _, found := range job.leftovers {
		left, err := p.e.removeLeftover(ctx, found.row, found.path)
		if left.KeptBecause != "" {
			p.reply.Kept = append(p.reply.Kept, api.Kept{TaskID: found.row.ID, Path: left.Path, Reason: left.KeptBecause})
		}
		if left.KeptBecause != "" || err != nil {
			return errors.Join(err, p.e.putBack(context.WithoutCancel(ctx)))
		}
		if left.Path != "" && !left.Unlisted {
			p.reply.Removed = append(p.reply.Removed, left.Path)
		}
	}
	if err := p.delete(ctx, setAside, top); err != nil {
		return err
	}
	for page := range slices.Chunk(job.descendants, prunePage) {
		rows, err := taskdb.LoadByID(ctx, p.e.db.Reader(), taskdb.SelectWithoutInput, page, "")
		if err == nil {
			err = p.delete(ctx, "", slices.DeleteFunc(rows, func(r *taskdb.Row) bool { return r.WorkspaceID != top.WorkspaceID })...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
