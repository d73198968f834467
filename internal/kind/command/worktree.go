package command

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
)

// commitTimeout bounds the commit that follows an attempt, and so delays the confirmation of a stop.
const commitTimeout = 5 * time.Minute

// worktreeUse is a command's use of one of longrein's worktrees. What the command changes
// there is committed, so that a merge of the branch takes that too.
type worktreeUse struct {
	work *git.Work // nil if the command runs elsewhere
	err  error     // why nothing can be committed
}

// enterWorktree is called before the program starts. A commit must follow.
func enterWorktree(ctx context.Context, a kind.Attempt) worktreeUse {
	env := gitEnv(a)
	w, err := git.FindWorktree(ctx, workDir(a.Task()), env)
	if w == nil {
		return worktreeUse{err: err}
	}
	work, err := w.Begin(ctx, env, a.Stored().Dir(), git.OwnChanges)
	return worktreeUse{work: work, err: err}
}

// commitWorktree commits for an attempt that was lost.
func commitWorktree(ctx context.Context, a kind.Attempt) (warnings []string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitTimeout)
	defer cancel()
	env := gitEnv(a)
	w, err := git.FindWorktree(ctx, workDir(a.Task()), env)
	use := worktreeUse{err: err}
	if w != nil {
		use.work = w.Recover(env, a.Stored().Dir(), git.OwnChanges)
	}
	return use.commit(ctx, a)
}

// commit returns a warning if the command's changes are not committed.
func (u worktreeUse) commit(ctx context.Context, a kind.Attempt) (warnings []string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitTimeout)
	defer cancel()
	var committed git.Committed
	err := u.err
	if u.work != nil {
		committed, err = u.work.Finish(ctx, git.CommitMessage(a.Task().Title, a.Task().ID), nil)
	}
	if err != nil {
		return []string{fmt.Sprintf("the changes in the worktree are not committed: %v", err)}
	}
	if len(committed.LeftOut) > 0 {
		return []string{committed.ExplainLeftOut("the worktree")}
	}
	return nil
}

// gitEnv marks git's processes as the attempt's, so that a crash leaves none.
func gitEnv(a kind.Attempt) map[string]string {
	env, err := a.Stored().Env()
	if err != nil { // A stop that could not be stored has removed it.
		env = proc.Environ()
	}
	env[proc.MarkerEnv] = a.Marker()
	return env
}

// checkInWorktree accepts a command for another task's worktree. Its program is looked for
// only when it starts, since that task may be yet to write it.
func checkInWorktree(ctx context.Context, sub *kind.Submission, in *api.CommandInput) (kind.Accepted, error) {
	w, err := sub.WorktreeOf(ctx, in.In)
	if err != nil {
		return kind.Accepted{}, err
	}
	in.Cwd = filepath.Join(w.Path, w.PrefixFor(in.Cwd))
	return kind.Accepted{Title: titleOf(in, sub.Env), Worktree: w.Path, Progress: kind.Progress{State: state{Worktree: w}}}, w.CheckThere("input.in")
}

// worktreeOf is [kind.Spec.Worktree].
func worktreeOf(t *task.Record) *kind.Worktree {
	s, _ := kind.Decode[state](t.State) // One that cannot be read has none.
	return s.Worktree
}
