package command

import (
	"context"
	"fmt"
	"time"

	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
)

// commitTimeout bounds the commit that follows an attempt, and so delays the confirmation of a stop.
const commitTimeout = 5 * time.Minute

// commitWorktree commits what has changed, if the command ran in one of longrein's worktrees,
// so that a merge of its branch takes that too. It returns a warning if it could not.
func commitWorktree(ctx context.Context, a kind.Attempt) (warnings []string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitTimeout)
	defer cancel()
	t := a.Task()
	dir := workDir(t)
	if !git.MayBeInWorktree(dir) {
		return nil
	}
	env, err := a.Stored().Env()
	if err != nil { // A stop that could not be stored has removed it.
		env = proc.Environ()
	}
	env[proc.MarkerEnv] = a.Marker()
	if err := git.CommitAround(ctx, dir, env, git.CommitMessage(t.Title, t.ID)); err != nil {
		return []string{fmt.Sprintf("the changes in the worktree are not committed: %v", err)}
	}
	return nil
}
