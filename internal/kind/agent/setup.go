package agent

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/project"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/redact"
)

// checkSetUpFields refuses a set-up, or files to copy, that the task would not use or its caller may not give.
func checkSetUpFields(sub *kind.Submission, in *Input) error {
	in.Setup = strings.TrimSpace(in.Setup)
	if in.ProjectSetup { // It repeats an earlier task's input, and gets what the project has now.
		in.Setup = ""
		in.ProjectSetup = false
	}
	switch {
	case in.Setup != "" && sub.Remote:
		return access.SocketOnly("input.setup")
	case in.Setup != "" && sub.ByModel:
		return refuse.With(api.CodeForbidden, `input.setup: it runs outside the sandbox, so only a person may give one. Ask the user to run "longrein project set setup COMMAND".`)
	case in.Setup != "" && !makesWorktree(in):
		return refuse.Invalid("input.setup", "is for a new worktree; give worktree too, or leave it out")
	case len(in.Copy) > 0 && !makesWorktree(in):
		return refuse.Invalid("input.copy", "is for a new worktree; give worktree too, or leave it out")
	}
	return project.CheckCommand("input.setup", in.Setup)
}

func makesWorktree(in *Input) bool { return in.Worktree && in.ThreadID == "" && in.Continue == "" }

// furnish readies a worktree that has just been checked out, and warns of what it still lacks.
func (r *run) furnish(ctx context.Context, setUp func() error) error {
	w := r.state.Worktree
	furnishing, err := w.Furnish(ctx, r.gitEnv(), r.in.Copy)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(r.state.workDir(), 0o750); err != nil {
		return err
	}
	switch {
	case w.Made:
		r.warnAlways("its worktree had been deleted, and is checked out again with no set-up, which never runs on an agent's changes")
	case r.in.Setup == "":
		furnishing.SkipSetUp()
	default:
		if err := setUp(); err != nil {
			for _, warning := range furnishing.Lacks() { // It may be why.
				r.warn("%s", warning)
			}
			return err
		}
		left, err := furnishing.Uncommitted(ctx)
		if err != nil {
			return err
		}
		if left != "" {
			r.warnAlways("the set-up left changes that git does not ignore, and they are committed with the task's: " + left + ". Add them to .gitignore, or have the set-up undo them")
		}
	}
	for _, warning := range furnishing.Lacks() {
		r.warnAlways(warning)
	}
	return furnishing.Finish()
}

// warnAlways gives a warning that later attempts give too.
func (r *run) warnAlways(warning string) {
	warning = redact.Env(warning, r.env)
	if !slices.Contains(r.state.Lacks, warning) {
		r.state.Lacks = append(r.state.Lacks, warning)
	}
	r.warn("%s", warning)
}

// disposably runs a check. What that makes in a worktree does not keep the worktree from being removed.
func (r *run) disposably(ctx context.Context, check func()) {
	if r.work == nil {
		check()
	} else if err := r.work.Disposably(ctx, check); err != nil && ctx.Err() == nil {
		r.warn("the files that the check made will keep the worktree from being removed: %v", err)
	}
}

// setUp runs the set-up in a worktree that has just been made, where nothing has worked yet.
func (r *run) setUp(ctx context.Context, turn *Turn) error {
	turn.Doing("setting up its worktree: " + r.in.Setup)
	entry, err := turn.runLine(ctx, runUnconfined, api.EntrySetup, r.in.Setup)
	if err != nil || !entry.Failed {
		return err
	}
	return kind.Fail(api.FailSetup, fmt.Sprintf("the set-up %q failed with status %d%s. Its output is in the transcript; a retry sets up a new worktree",
		task.Line(r.in.Setup, maxLineLength), *entry.ExitCode, lastWords(entry.Output)))
}
