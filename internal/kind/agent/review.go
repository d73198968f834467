package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

// checkReview completes the review of a task in another's worktree, which is by default of all that its branch holds.
func (s *state) checkReview(ctx context.Context, in *Input, env map[string]string) (title string, err error) {
	w := s.Worktree
	if w == nil {
		return checkScope(ctx, in.Review, s.Dir, env)
	}
	dir := s.workDir()
	if !w.Exists() {
		dir = w.Repo
	}
	if in.In == "" || *in.Review != (api.Review{}) {
		return checkScope(ctx, in.Review, dir, env)
	}
	// Against the branch, what was merged in from there is left out. If that is gone, the commit that it was at will do.
	for _, base := range []string{w.From, w.Base} {
		*in.Review = api.Review{Scope: api.ReviewBaseBranch, Value: base}
		_, err = checkScope(ctx, in.Review, dir, env)
		if err == nil {
			break
		}
	}
	return "Review " + w.Branch, err
}

// checkScope refuses a review of something that is not there, which an agent
// itself would start and pay for. It returns a title.
func checkScope(ctx context.Context, review *api.Review, dir string, env map[string]string) (string, error) {
	review.Scope = cmp.Or(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(review.Scope)), "-", "_"), api.ReviewUncommitted)
	switch review.Scope {
	case api.ReviewCustom:
		return "Review: " + review.Value, task.CheckPrompt("input.review.value", review.Value)
	case api.ReviewUncommitted, api.ReviewBaseBranch, api.ReviewCommit:
	default:
		return "", refuse.Invalid("input.review.scope", "no scope %.40q; use one of %s", review.Scope, strings.Join(wire.ReviewScopes(), ", "))
	}
	repo, err := git.Open(ctx, dir, env)
	if errors.Is(err, git.ErrTooOld) {
		return "", refuse.Invalid("input.review", `%v. Upgrade git, or use the scope "custom"`, err)
	}
	if err != nil {
		return "", refuse.Invalid("input.cwd", `%q has no changes to review: %v. Name a directory in one, or use the scope "custom"`, dir, err)
	}
	what := map[string]string{api.ReviewBaseBranch: "branch", api.ReviewCommit: "commit"}[review.Scope]
	review.Value = strings.TrimSpace(review.Value)
	switch {
	case what == "" && review.Value != "":
		return "", refuse.Invalid("input.review.value", "the scope uncommitted takes no value; leave it out, or name the scope that it is for")
	case what == "":
		return "Review the uncommitted changes", nil
	case review.Value == "":
		return "", refuse.Invalid("input.review.value", "is required; name the %s", what)
	}
	commit, err := repo.Resolve(ctx, review.Value)
	if err != nil || commit == "" {
		return "", cmp.Or[error](err, refuse.Invalid("input.review.value", "%s has no %s %.100q; check the name, or fetch it first", repo.Top, what, review.Value))
	}
	// An agent puts the value on git's command line, and HEAD may move before the task starts.
	title := "Review the changes against " + review.Value
	if review.Scope == api.ReviewCommit {
		title = "Review commit " + review.Value
	}
	if review.Scope == api.ReviewCommit || strings.HasPrefix(review.Value, "-") {
		review.Value = commit
	}
	return title, nil
}

// reviewPrompt asks for a review, of an agent that has no call for that. It is "" for a task that is no review.
func reviewPrompt(review *api.Review) string {
	if review == nil {
		return ""
	}
	what := map[string]string{
		api.ReviewUncommitted: "Review the changes that are not committed yet: staged, unstaged and untracked (see git status and git diff HEAD).",
		api.ReviewBaseBranch:  fmt.Sprintf("Review the changes that this branch would merge into %q (see git diff against their merge base).", review.Value),
		api.ReviewCommit:      "Review the changes of commit " + review.Value + " (see git show).",
		api.ReviewCustom:      review.Value,
	}[review.Scope]
	return what + "\n\nThis is a code review: change no file. List each fault that you find, the most serious first, " +
		"with its file and line and why it is wrong. If you find none, say so."
}
