package agent

import (
	"cmp"
	"context"
	"slices"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/project"
	"github.com/longrein/longrein/internal/refuse"
)

// applyProject completes the input of a task in a worktree with its project's settings.
func (rt *runtime) applyProject(ctx context.Context, sub *kind.Submission, in *Input, s *state) error {
	w := s.Worktree
	if w == nil {
		w, _ = git.FindWorktree(ctx, s.Dir, sub.Env) // The task warns of one that cannot be read.
	}
	if w == nil || in.Review != nil {
		return nil
	}
	settings, err := project.SettingsFor(ctx, rt.home, w.Repo, sub.Env)
	if err != nil {
		return refuse.With(api.CodeConflict, "%v.", err)
	}
	if !in.NoCheck {
		in.Check = cmp.Or(in.Check, settings.Check)
	}
	if !makesWorktree(in) {
		return nil
	}
	in.Copy, err = project.TidyPatterns("input.copy", slices.Concat(settings.Copy, in.Copy))
	if err != nil {
		return err
	}
	in.ProjectSetup = in.Setup == "" && settings.Setup != ""
	in.Setup = cmp.Or(in.Setup, settings.Setup)
	return s.keepSetUpFromAgentsWork(ctx, in, sub.Env)
}

// keepSetUpFromAgentsWork is for a worktree that starts from another task's branch, or copies files from its worktree.
// A set-up would run what an agent wrote there, such as an install script or an .npmrc, outside the sandbox.
func (s *state) keepSetUpFromAgentsWork(ctx context.Context, in *Input, env map[string]string) error {
	if in.Setup == "" {
		return nil
	}
	repo, err := git.Open(ctx, s.Dir, env)
	if err != nil {
		return err
	}
	unmerged, err := repo.OnlyTasksHave(ctx, s.Worktree.Base)
	if err != nil {
		return err
	}
	other, err := git.FindWorktree(ctx, s.Dir, env)
	if err != nil || !unmerged && other == nil {
		return err
	}
	const why = "never runs on an agent's changes, and the worktree starts from another task's worktree or unmerged commit. Merge that and start from your own checkout, or work in that task's worktree"
	if !in.ProjectSetup {
		return refuse.Invalid("input.setup", why)
	}
	in.Setup = ""
	in.ProjectSetup = false
	s.Lacks = []string{"the project's set-up is left out: it " + why}
	return nil
}
