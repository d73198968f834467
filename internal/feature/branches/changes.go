package branches

import (
	"context"
	"fmt"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/taskdb"
)

const maxCountedFiles = 1000

// Diff returns all that a task's branch holds against its base.
func (b *Branches) Diff(ctx context.Context, c access.Caller, name string) (string, error) {
	r, err := b.find(ctx, c, name)
	if err == nil {
		r, err = b.chosen(ctx, r)
	}
	if err != nil {
		return "", err
	}
	br, err := b.load(ctx, r)
	if err != nil {
		return "", err
	}
	repo, work, err := br.work(ctx)
	if repo == nil {
		return "", refusal("read", br, err)
	}
	diff, err := repo.Diff(ctx, work)
	return diff, refusal("read", br, err)
}

// work returns the span of the branch's own commits. The repository is nil if the branch was never made.
func (br *branch) work(ctx context.Context) (*git.Repo, git.Span, error) {
	repo, err := git.Open(ctx, br.Repo, proc.Environ())
	if err != nil {
		return nil, git.Span{}, fmt.Errorf("%s cannot be read: %w", br.Repo, err)
	}
	if br.end != nil && br.end.Tip != "" {
		return repo, git.Span{From: br.end.Base, To: br.end.Tip}, nil
	}
	tip, err := br.Tip(ctx, repo)
	if turns := br.turns(); tip == "" && len(turns) > 0 { // The user has deleted the branch.
		tip = turns[0].result.Commit
	}
	if tip == "" || err != nil {
		return nil, git.Span{}, err
	}
	return repo, br.OwnWork(ctx, repo, tip), nil
}

// Changes counts the work of a task, or of each entrant of a race.
func (b *Branches) Changes(ctx context.Context, c access.Caller, name string) ([]api.Changes, error) {
	named, err := b.find(ctx, c, name)
	if err != nil {
		return nil, err
	}
	rows, parent := []*taskdb.Row{named}, named
	if named.Links.Race {
		rows, err = b.entrants(ctx, named)
	} else if named.ParentID != "" {
		parent, err = b.find(ctx, c, named.ParentID)
	}
	if err != nil {
		return nil, err
	}
	all := []api.Changes{}
	for _, r := range rows {
		changes := api.Changes{Task: b.engine.Present(c, r), Winner: parent.Job.Winner == r.ID}
		files, err := b.count(ctx, c, r, &changes)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			changes.Added += file.Added
			changes.Removed += file.Removed
		}
		changes.FileCount = len(files)
		changes.Files = append([]api.FileChange{}, files[:min(len(files), maxCountedFiles)]...)
		all = append(all, changes)
	}
	return all, nil
}

// count returns the files that a task or its branch changed, and notes their check in changes.
func (b *Branches) count(ctx context.Context, c access.Caller, r *taskdb.Row, changes *api.Changes) ([]api.FileChange, error) {
	result, _ := kind.Decode[api.CodexResult](r.Result) // That of another kind has no check.
	changes.Check = result.Check
	if b.worktreeOf(r) == nil {
		patch, err := b.diffs.Get(ctx, c, r.ID)
		if err != nil {
			return nil, err
		}
		files, err := git.CountPatch(ctx, patch, proc.Environ())
		if err != nil {
			return nil, refuse.With(api.CodeConflict, `the changes of task %s cannot be counted: %v. "longrein show %s" lists its files.`, r.Label(), err, r.ShortID)
		}
		return files, nil
	}
	br, err := b.load(ctx, r)
	if err != nil {
		return nil, err
	}
	if checked := lastCheck(br.turns()); checked != nil {
		changes.Check = checked.result.Check
	}
	repo, work, err := br.work(ctx)
	if repo == nil {
		return nil, refusal("read", br, err)
	}
	files, err := repo.Count(ctx, work)
	return files, refusal("read", br, err)
}
