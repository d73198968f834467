package agent

import (
	"context"
	"fmt"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
)

// checkSetUpFields refuses a set-up, or files to copy, that the task would not use or its caller may not give.
func checkSetUpFields(sub *kind.Submission, in *Input) error {
	in.Setup = strings.TrimSpace(in.Setup)
	makesWorktree := in.Worktree && in.ThreadID == "" && in.Continue == ""
	switch {
	case in.Setup != "" && sub.Remote:
		return access.SocketOnly("input.setup")
	case in.Setup != "" && sub.ByModel:
		return refuse.With(api.CodeForbidden, `input.setup: it runs outside the sandbox, so only a person may give one. Ask the user to run "longrein project set setup COMMAND".`)
	case in.Setup != "" && !makesWorktree:
		return refuse.Invalid("input.setup", "is for a new worktree; give worktree too, or leave it out")
	case len(in.Copy) > 0 && !makesWorktree:
		return refuse.Invalid("input.copy", "is for a new worktree; give worktree too, or leave it out")
	}
	return checkCommand("input.setup", in.Setup)
}

// setUp runs the set-up in a worktree that has just been made, where nothing has worked yet.
func (r *run) setUp(ctx context.Context, turn *Turn) error {
	if r.in.Setup == "" {
		return nil
	}
	turn.Doing("setting up its worktree: " + r.in.Setup)
	entry, err := turn.runLine(ctx, runUnconfined, api.EntrySetup, r.in.Setup)
	if err != nil || !entry.Failed {
		return err
	}
	return kind.Fail(api.FailSetup, fmt.Sprintf("the set-up %q failed with status %d%s. Its output is in the transcript; a retry sets up a new worktree",
		task.Line(r.in.Setup, maxLineLength), *entry.ExitCode, lastWords(entry.Output)))
}
