package codex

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
	"github.com/longrein/longrein/internal/kind/agent/codex/appserver"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

const maxNameBytes = 200

// Check implements [kind.Work].
func (k *Kind) Check(ctx context.Context, sub *kind.Submission) (accepted kind.Accepted, err error) {
	in := sub.Input.(*api.CodexInput)
	if err := checkFields(in); err != nil {
		return accepted, err
	}
	rules, err := safepath.New(k.settings, k.home, sub.Env)
	if err == nil && sub.Remote {
		// This comes first, so that a key cannot learn what exists elsewhere.
		err = rules.CheckRemote("input.cwd", in.Cwd)
	}
	if err != nil {
		return accepted, err
	}
	if _, err := k.briefs.Check(ctx, sub, &in.BriefID, in.Prompt); err != nil {
		return accepted, err
	}
	var s state
	usualSandbox := api.SandboxFullAccess // as much as the setting allows
	if in.ThreadID != "" {
		s, usualSandbox, err = follow(ctx, sub, in)
		accepted.Thread = in.ThreadID
		accepted.ExclusiveKeys = threadKeys(sub.Workspace, in.ThreadID)
		accepted.Result = resultAtStart(in.ThreadID, s.Worktree)
	} else {
		s.Dir, err = filepath.EvalSymlinks(in.Cwd)
		err = cmp.Or(kind.CheckDir("input.cwd", in.Cwd), err)
	}
	if err != nil {
		return accepted, err
	}
	in.Sandbox, err = k.sandbox(in, usualSandbox)
	if err != nil {
		return accepted, err
	}

	if sub.ByModel || sub.Remote {
		if err := rules.Check("input.cwd", s.Dir); err != nil {
			return accepted, err
		}
	}
	if _, err := appserver.Find(k.settings, sub.Env); err != nil {
		return accepted, err
	}

	accepted.Title = in.Prompt
	switch {
	case in.Review != nil:
		accepted.Title, err = checkReview(ctx, in.Review, s.workDir(), sub.Env)
	case in.Worktree && s.Worktree == nil:
		// A worktree is a copy of the whole repository, wherever in it cwd lies.
		err = s.planWorktree(ctx, sub.Env)
		if err == nil && sub.Remote {
			err = rules.Check("input.worktree", s.Worktree.Repo)
		} else if err == nil && sub.ByModel {
			err = rules.CheckPrivate("input.worktree", s.Worktree.Repo)
		}
	}
	accepted.State = s
	return accepted, err
}

// checkFields checks what needs nothing but the input, and tidies its names.
func checkFields(in *api.CodexInput) error {
	in.ThreadID = strings.ToLower(strings.TrimSpace(in.ThreadID))
	in.Model, in.Effort = strings.TrimSpace(in.Model), strings.ToLower(strings.TrimSpace(in.Effort))
	for field, name := range map[string]string{"input.thread_id": in.ThreadID, "input.model": in.Model, "input.effort": in.Effort} {
		if len(name) > maxNameBytes || task.Line(name, maxNameBytes) != name {
			return refuse.Invalid(field, "is not a name; give one of at most %d printable characters", maxNameBytes)
		}
	}
	switch {
	case in.Review == nil:
		return task.CheckPrompt("input.prompt", in.Prompt)
	case in.Prompt != "":
		return refuse.Invalid("input.review", `cannot go with a prompt; give one of them. For a review with instructions, use the scope "custom"`)
	case in.BriefID != "":
		return refuse.Invalid("input.brief_id", "goes before a prompt, and a review has none; leave it out")
	case in.Worktree && in.ThreadID == "":
		return refuse.Invalid("input.worktree", "cannot go with a review, which changes no file; leave it out")
	}
	return nil
}

// follow makes a task continue a thread: in its directory, and on its branch.
func follow(ctx context.Context, sub *kind.Submission, in *api.CodexInput) (s state, sandbox string, err error) {
	last, err := sub.LastOnThread(ctx, in.ThreadID)
	if err != nil {
		return s, "", err
	}
	if last == nil {
		return s, "", refuse.With(api.CodeNotFound,
			"input.thread_id: no task has the thread %q. Give the thread_id from a task's result, not the task's own id.", in.ThreadID)
	}
	before, inErr := kind.Decode[api.CodexInput](last.Input)
	earlier, stateErr := kind.Decode[state](last.State)
	if err := errors.Join(inErr, stateErr); err != nil {
		return s, "", err
	}
	s = state{Dir: earlier.Dir, Worktree: earlier.Worktree, Prefix: earlier.Prefix}

	if in.Cwd != "" && in.Cwd != before.Cwd {
		resolved, _ := filepath.EvalSymlinks(in.Cwd) // One that does not exist matches nothing.
		if resolved != s.Dir && resolved != s.workDir() && (s.Worktree == nil || resolved != s.Worktree.Path) {
			return s, "", refuse.Invalid("input.cwd", "the thread works in %q, and keeps its directory; leave cwd out", before.Cwd)
		}
	}
	if in.Worktree && s.Worktree == nil {
		return s, "", refuse.Invalid("input.worktree", "the thread works in %q, and cannot move to a worktree; leave worktree out, or start a new thread", before.Cwd)
	}
	in.Cwd, in.Worktree = before.Cwd, s.Worktree != nil
	if s.Worktree == nil {
		err = kind.CheckDir("input.cwd", s.Dir)
	} else if last.Settled() {
		if _, trouble := s.Worktree.CheckFree(ctx, sub.Env); trouble != nil {
			err = refuse.With(api.CodeConflict, "input.thread_id: the thread cannot go on in its worktree: %v.", trouble)
		}
	}
	if before.Review != nil { // It had no choice, so it sets no example.
		return s, api.SandboxFullAccess, err
	}
	return s, before.Sandbox, err
}

func resultAtStart(thread string, worktree *git.Worktree) api.CodexResult {
	result := api.CodexResult{ThreadID: thread, FilesChanged: []string{}}
	if worktree != nil {
		result.Branch, result.WorktreePath = worktree.Branch, worktree.Path
	}
	return result
}

// planWorktree fixes the commit that the worktree will start from.
func (s *state) planWorktree(ctx context.Context, env map[string]string) error {
	repo, err := git.Open(ctx, s.Dir, env)
	if errors.Is(err, git.ErrTooOld) {
		return refuse.Invalid("input.worktree", "%v. Upgrade git, or leave worktree out", err)
	}
	if err != nil {
		return refuse.Invalid("input.worktree", "%q cannot have a worktree: %v. Name a directory in one, or leave worktree out", s.Dir, err)
	}
	base, err := repo.Resolve(ctx, "HEAD")
	if err != nil {
		return fmt.Errorf("read HEAD: %w", err)
	}
	if base == "" {
		return refuse.Invalid("input.worktree", "%s has no commit for a worktree to start from. Make one, or leave worktree out", repo.Top)
	}
	s.Worktree, s.Prefix = &git.Worktree{Repo: repo.Main(), Base: base}, repo.Prefix
	return nil
}
