package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

const maxNameBytes = 200

// Check implements [kind.Work].
func (rt *runtime) Check(ctx context.Context, sub *kind.Submission) (accepted kind.Accepted, err error) {
	in, agent := splitInput(sub.Input)
	*agent = strings.ToLower(strings.TrimSpace(*agent))
	if err := cmp.Or(checkFields(in), checkCheckFields(in), checkResolveField(in), checkSetUpFields(sub, in)); err != nil {
		return accepted, err
	}
	if sub.InputFrom && in.Review != nil {
		return accepted, refuse.Invalid("input_from", "goes before a prompt, and a review has none; use after")
	}
	rules, err := safepath.New(rt.settings, rt.home, sub.Env)
	if err != nil {
		return accepted, err
	}
	if sub.Remote {
		// This comes first, so that a key cannot learn what exists elsewhere.
		if err := rules.CheckRemote("input.cwd", in.Cwd); err != nil {
			return accepted, err
		}
	}
	if _, err := rt.briefs.Check(ctx, sub, kind.WantedByAgent(in)); err != nil {
		return accepted, err
	}
	last, err := rt.findLast(ctx, sub, in, agent)
	if err != nil {
		return accepted, err
	}
	driver, err := rt.drivers(*agent)
	if err != nil {
		return accepted, err
	}
	s, threadSandbox, err := findCheckout(ctx, sub, in, last)
	if err != nil {
		return accepted, err
	}
	if sub.ByModel || sub.Remote {
		if err := rules.Check("input.cwd", s.Dir); err != nil {
			return accepted, err
		}
	}
	// A new thread gets as much as the setting allows.
	in.Sandbox, err = rt.sandbox(in, cmp.Or(threadSandbox, api.SandboxFullAccess))
	if err != nil {
		return accepted, err
	}
	if err := driver.Check(ctx, in, sub.Env); err != nil {
		return accepted, err
	}

	accepted.Title = in.Prompt
	switch {
	case in.Review != nil:
		s.Review = true
		accepted.Title, err = s.checkReview(ctx, in, sub.Env)
	case in.Worktree && s.Worktree == nil:
		err = s.planWorktree(ctx, sub, rules)
	}
	accepted.Title = redact.Env(accepted.Title, sub.Env) // Notices and commits repeat it.
	if err != nil {
		return accepted, err
	}
	if err := rt.applyProject(ctx, sub, in, &s); err != nil {
		return accepted, err
	}
	if in.CheckRounds != 0 && in.Check == "" {
		return accepted, refuse.Invalid("input.check_rounds", "is for a check, and the task has none; give one, or leave it out")
	}
	accepted.State = s
	if s.Worktree != nil {
		accepted.Worktree = s.Worktree.Path
	}
	if last != nil {
		err = placeOnThread(&accepted, in, last, s)
	}
	return accepted, err
}

// findCheckout returns the first state of a task, which says where it works, and its thread's sandbox.
func findCheckout(ctx context.Context, sub *kind.Submission, in *Input, last *task.Record) (s state, threadSandbox string, err error) {
	if last != nil {
		return continueThread(ctx, sub, in, last)
	}
	if in.In != "" {
		w, err := sub.WorktreeOf(ctx, in.In)
		if err != nil {
			return s, "", err
		}
		s = state{Dir: w.Dir, Worktree: &w.Worktree, Prefix: w.PrefixFor(in.Cwd), Guest: true}
		in.Cwd = w.Dir
		return s, "", w.CheckThere("input.in")
	}
	if err := kind.CheckDir("input.cwd", in.Cwd); err != nil {
		return s, "", err
	}
	s.Dir, err = filepath.EvalSymlinks(in.Cwd)
	return s, "", err
}

// checkFields checks what needs nothing but the input, and tidies its names.
func checkFields(in *Input) error {
	in.ThreadID = strings.ToLower(strings.TrimSpace(in.ThreadID))
	in.Continue = strings.TrimSpace(in.Continue)
	in.Model = strings.TrimSpace(in.Model)
	in.Effort = strings.ToLower(strings.TrimSpace(in.Effort))
	for field, name := range map[string]string{"input.thread_id": in.ThreadID, "input.model": in.Model, "input.effort": in.Effort} {
		if len(name) > maxNameBytes || task.Line(name, maxNameBytes) != name {
			return refuse.Invalid(field, "is not a name; give one of at most %d printable characters", maxNameBytes)
		}
	}
	switch {
	case in.ThreadID != "" && in.Continue != "":
		return refuse.Invalid("input.continue", "cannot go with thread_id, since each names a thread; give one of them")
	case in.In != "" && (in.ThreadID != "" || in.Continue != ""):
		return refuse.Invalid("input.in", "cannot go with a thread, which keeps its own directory; give one of them")
	case in.In != "" && in.Worktree:
		return refuse.Invalid("input.in", "cannot go with worktree, which makes a new one; give one of them")
	case in.Review == nil:
		return task.CheckPrompt("input.prompt", in.Prompt)
	case in.Prompt != "":
		return refuse.Invalid("input.review", `cannot go with a prompt; give one of them. For a review with instructions, use the scope "custom"`)
	case in.BriefID != "" || len(in.BriefIDs) > 0:
		return refuse.Invalid("input.brief_id", "goes before a prompt, and a review has none; leave it out")
	case in.Collection != "":
		return refuse.Invalid("input.collection", "is searched for a prompt, and a review has none; leave it out")
	case in.Worktree && in.ThreadID == "" && in.Continue == "":
		return refuse.Invalid("input.worktree", "cannot go with a review, which changes no file; leave it out")
	}
	return nil
}

// planWorktree fixes the commit that the worktree will start from.
func (s *state) planWorktree(ctx context.Context, sub *kind.Submission, rules safepath.Rules) error {
	repo, err := git.Open(ctx, s.Dir, sub.Env)
	if errors.Is(err, git.ErrTooOld) {
		return refuse.Invalid("input.worktree", "%v. Upgrade git, or leave worktree out", err)
	}
	if err != nil {
		return refuse.Invalid("input.worktree", "%q cannot have a worktree: %v. Name a directory in one, or leave worktree out", s.Dir, err)
	}
	base, branch, err := findBase(ctx, sub, repo)
	if err != nil {
		return err
	}
	s.Worktree = &git.Worktree{Repo: repo.Main(), Base: base, Checkout: repo.Top, From: branch}
	s.Worktree.Name(sub.TaskID[:task.ShortIDLength])
	s.Prefix = repo.Prefix

	// A worktree is a copy of the whole repository, wherever in it cwd lies, and of files in the checkout.
	switch {
	case sub.Remote:
		return cmp.Or(rules.Check("input.worktree", s.Worktree.Repo), rules.Check("input.worktree", repo.Top))
	case sub.ByModel:
		return cmp.Or(rules.CheckPrivate("input.worktree", s.Worktree.Repo), rules.CheckPrivate("input.worktree", repo.Top))
	}
	return nil
}

// findBase returns the commit that is checked out, and its branch if it has one. A routine stays with
// the branch that it was made on, whatever is checked out when it fires.
func findBase(ctx context.Context, sub *kind.Submission, repo *git.Repo) (commit, branch string, err error) {
	note := "branch of " + repo.Top
	branch = sub.RoutineNotes[note]
	if branch != "" {
		commit, err = repo.Resolve(ctx, "refs/heads/"+branch)
		if commit == "" && err == nil {
			err = refuse.Invalid("input.worktree", "%s no longer has the branch %q, which the routine was made on. Bring that back, or make the routine again", repo.Top, branch)
		}
		return commit, branch, err
	}
	commit, err = repo.Resolve(ctx, "HEAD")
	if err != nil {
		return "", "", fmt.Errorf("read HEAD: %w", err)
	}
	if commit == "" {
		return "", "", refuse.Invalid("input.worktree", "%s has no commit for a worktree to start from. Make one, or leave worktree out", repo.Top)
	}
	branch = repo.Branch(ctx)
	if sub.RoutineNotes != nil && branch != "" {
		sub.RoutineNotes[note] = branch
	}
	return commit, branch, nil
}
