package agent

import (
	"context"
	"errors"
	"fmt"
	"regexp"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
)

// resolving is where a task with [Input.Resolve] stands. Its merge lasts for one attempt: at the end
// of that it is committed or undone, so a task that waits or has ended never leaves half a merge.
type resolving struct {
	// Tip is the branch's from before the merge, while that is under way.
	Tip       string   `json:"tip,omitempty"`
	Conflicts []string `json:"conflicts,omitempty"`
	Committed bool     `json:"committed,omitempty"`
}

func checkResolveField(in *Input) error {
	switch {
	case in.Resolve == "":
		return nil
	case in.Continue == "" || in.Review != nil:
		return refuse.Invalid("input.resolve", "is for a follow-up in a worktree; give continue and a prompt too, or leave it out")
	case !regexp.MustCompile(`^([0-9a-f]{40}|[0-9a-f]{64})$`).MatchString(in.Resolve):
		return refuse.Invalid("input.resolve", `must be the whole id of a commit, as "git rev-parse" prints it`)
	}
	return nil
}

// beginResolving merges the user's commit into the worktree.
func (r *run) beginResolving(ctx context.Context) error {
	if r.in.Resolve == "" || r.state.Resolve.Committed {
		return nil
	}
	w := r.state.Worktree
	if w == nil {
		return errors.New("its thread has none to resolve conflicts in")
	}
	if err := w.CheckCommitted(ctx, r.gitEnv()); err != nil {
		return err
	}
	repo, err := git.Open(ctx, w.Path, r.gitEnv())
	if err != nil {
		return err
	}
	r.state.Resolve.Tip, err = w.Tip(ctx, repo)
	r.keep()
	if err := errors.Join(err, r.attempt.Sync(ctx)); err != nil {
		return err
	}
	r.state.Resolve.Conflicts, err = w.BeginMerge(ctx, r.gitEnv(), r.in.Resolve)
	if err != nil {
		return err
	}
	lacks, err := r.catchUp(ctx)
	for _, warning := range lacks {
		r.warn("%s", warning)
	}
	return err
}

// catchUp gives the worktree the submodules and the Git LFS files that it needs now.
func (r *run) catchUp(ctx context.Context) (lacks []string, err error) {
	r.disposably(ctx, func() { lacks, err = r.state.Worktree.CatchUp(ctx, r.gitEnv()) })
	return lacks, err
}

// finishResolving commits the merge, once the agent has finished and any check has passed.
func (r *run) finishResolving(ctx context.Context) error {
	if r.state.Resolve.Tip == "" {
		return nil
	}
	message := git.CommitMessage(r.task.Title, r.task.ID)
	err := r.state.Worktree.CommitMerge(ctx, r.gitEnv(), r.in.Resolve, r.state.Resolve.Conflicts, message)
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, git.ErrMarkers):
		return kind.Fail(api.FailConflicts, fmt.Sprintf("%s finished, but %v. The merge is undone; retry the task to have it try again", r.agent, err))
	case err != nil:
		return kind.Fail(api.FailConflicts, fmt.Sprintf("the merge cannot be committed, and is undone: %v", err))
	}
	r.state.Resolve = resolving{Committed: true}
	return nil
}

// undoResolving takes back a merge that was not committed, so that another attempt starts afresh.
// It reports whether the attempt has nothing to commit.
func (r *run) undoResolving(ctx context.Context) bool {
	if r.in.Resolve == "" || r.state.Resolve.Committed {
		return false
	}
	if r.state.Resolve.Tip == "" {
		return true
	}
	kept, err := r.state.Worktree.UndoMerge(ctx, r.gitEnv(), r.state.Resolve.Tip)
	if kept != "" {
		r.warnAlways(fmt.Sprintf(`what the worktree held before its merge was undone is kept, with any commits and edits of yours. To see it, run "git log -p %.12s..%s"`, r.state.Resolve.Tip, kept))
	}
	if err != nil {
		r.warn(`the merge in %s could not be undone: %v. Run "git merge --abort" there`, r.state.Worktree.Path, err)
	} else if _, err := r.catchUp(ctx); err != nil {
		r.warn("the merge is undone, but the submodules and Git LFS files in %s may not be as they were: %v", r.state.Worktree.Path, err)
	}
	r.state.Resolve = resolving{}
	r.state.Phase = unsent
	r.state.Check = checking{}
	r.state.Before, r.state.After = "", ""
	r.state.Patched = nil
	r.patchDiff = ""
	return true
}
