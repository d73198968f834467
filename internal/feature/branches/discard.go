package branches

import (
	"context"
	"fmt"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
)

// Discard removes a task's worktree and branch, or all those of a race. The commits stay until the task is pruned.
func (b *Branches) Discard(ctx context.Context, c access.Caller, name string) (reply api.DiscardReply, err error) {
	if err := c.RequireOwner("a discard"); err != nil {
		return reply, err
	}
	r, err := b.find(ctx, c, name)
	if err != nil {
		return reply, err
	}
	if !r.Links.Race {
		discarded, err := b.discard(ctx, c, r)
		if err == nil {
			err = b.closeRace(ctx, c, r)
		}
		return api.DiscardReply{Branches: []api.Branch{discarded}}, err
	}
	if !r.Closed() {
		return reply, refuse.With(api.CodeConflict, "the race %s is still under way. Wait for it, or cancel it.", r.Label())
	}
	entrants, err := b.entrants(ctx, r)
	if err != nil {
		return reply, err
	}
	reply.Branches = b.discardEach(ctx, c, entrants)
	stillOpen := slices.ContainsFunc(reply.Branches, func(br api.Branch) bool { return br.State == api.BranchOpen })
	if r.BranchEnd != nil || stillOpen {
		return reply, nil
	}
	return reply, b.store(ctx, c, task.BranchEnd{State: api.BranchDiscarded}, r)
}

// discardEach goes on past a branch that must stay, and gives the reason with it.
func (b *Branches) discardEach(ctx context.Context, c access.Caller, rows []*taskdb.Row) []api.Branch {
	all := []api.Branch{}
	for _, r := range rows {
		discarded, err := b.discard(ctx, c, r)
		if err != nil {
			discarded.KeptBecause = err.Error()
		}
		all = append(all, discarded)
	}
	return all
}

// discard describes the branch even if it fails.
func (b *Branches) discard(ctx context.Context, c access.Caller, r *taskdb.Row) (api.Branch, error) {
	br, release, err := b.hold(ctx, r)
	if err != nil {
		return b.asOpen(r), err
	}
	defer release()
	removed, deleted, err := b.giveUp(context.WithoutCancel(ctx), c, br)
	public := br.public()
	if err == nil {
		public.Removed, public.Deleted = removed, firstFiles(deleted)
	}
	return public, refusal("discard", br, err)
}

func (b *Branches) giveUp(ctx context.Context, c access.Caller, br *branch) (removed bool, deleted []string, err error) {
	env := proc.Environ()
	repo, err := git.Open(ctx, br.Repo, env)
	if err != nil {
		return false, nil, fmt.Errorf("%s cannot be read: %w", br.Repo, err)
	}
	deleted, err = br.CommitRest(ctx, env, git.CommitMessage("Keep what was uncommitted at the discard", br.named.ID))
	if err != nil {
		return false, nil, err
	}
	tip, err := br.Tip(ctx, repo)
	if err != nil {
		return false, nil, err
	}
	if br.end == nil || tip != "" && tip != br.end.Tip {
		end := task.BranchEnd{State: api.BranchDiscarded}
		if br.end != nil {
			end = *br.end
		} else if tip != "" {
			end.Base = br.OwnWork(ctx, repo, tip).From
		}
		end.Tip = tip
		if err := b.close(ctx, c, br, repo, end); err != nil {
			return false, nil, err
		}
	}
	removed, err = br.GiveUp(ctx, repo)
	return removed, deleted, err
}

// rivals returns the race that a branch is from, if any, with its other entrants.
func (b *Branches) rivals(ctx context.Context, c access.Caller, br *branch) (race *taskdb.Row, rivals []*taskdb.Row, err error) {
	entrant := br.tasks[0]
	if entrant.ParentID == "" {
		return nil, nil, nil
	}
	race, err = b.find(ctx, c, entrant.ParentID)
	if err != nil || !race.Links.Race {
		return nil, nil, err
	}
	rivals, err = b.entrants(ctx, race)
	return race, slices.DeleteFunc(rivals, func(r *taskdb.Row) bool { return r.ID == entrant.ID }), err
}

// openRivals lists the branches that a merge of this one would discard.
func (b *Branches) openRivals(ctx context.Context, c access.Caller, br *branch) (open []api.Branch, err error) {
	_, rivals, err := b.rivals(ctx, c, br)
	for _, rival := range rivals {
		if rival.BranchEnd == nil {
			open = append(open, b.asOpen(rival))
		}
	}
	return open, err
}

func (b *Branches) asOpen(r *taskdb.Row) api.Branch {
	open := api.Branch{TaskID: r.ID, State: api.BranchOpen}
	if w := b.worktreeOf(r); w != nil {
		open.Name, open.WorktreePath = w.Branch, w.Path
	}
	return open
}

// closeRace marks a race as discarded, if r's branch was the last of it to be open.
func (b *Branches) closeRace(ctx context.Context, c access.Caller, r *taskdb.Row) error {
	br, err := b.load(ctx, r)
	if err != nil {
		return err
	}
	race, rivals, err := b.rivals(ctx, c, br)
	if err != nil || race == nil || race.BranchEnd != nil || !race.Closed() || slices.ContainsFunc(rivals, func(r *taskdb.Row) bool { return r.BranchEnd == nil }) {
		return err
	}
	return b.store(ctx, c, task.BranchEnd{State: api.BranchDiscarded}, race)
}

// discardRivals stops and discards the other entrants, if a branch that has been merged is from a race.
func (b *Branches) discardRivals(ctx context.Context, c access.Caller, merged *branch) ([]api.Branch, error) {
	race, rivals, err := b.rivals(ctx, c, merged)
	if race == nil || err != nil {
		return nil, err
	}
	// The last go first, so that none which is queued gets the slot of one that is stopped.
	for _, rival := range slices.Backward(rivals) {
		if rival.Closed() {
			continue
		}
		// One whose stop is not confirmed in time still holds its worktree, which is then kept.
		if _, err := b.engine.Stop(ctx, c, rival.ID, task.Cancel); err != nil {
			return nil, err
		}
	}
	discarded := b.discardEach(ctx, c, rivals)
	if race.BranchEnd != nil && race.BranchEnd.State == api.BranchMerged {
		return discarded, nil
	}
	return discarded, b.store(ctx, c, task.BranchEnd{State: api.BranchMerged}, race)
}
