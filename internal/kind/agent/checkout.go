package agent

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path/filepath"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
)

// closeTimeout bounds the git work that follows an attempt, and so delays the
// confirmation of a stop.
const closeTimeout = 5 * time.Minute

// workDir is where the agent works.
func (s *state) workDir() string {
	if s.Worktree == nil || s.Worktree.Path == "" {
		return s.Dir
	}
	return filepath.Join(s.Worktree.Path, s.Prefix)
}

// gitEnv marks git's processes as the attempt's, so that a crash leaves none.
func (r *run) gitEnv() map[string]string {
	env := map[string]string{}
	maps.Copy(env, r.env)
	env[proc.MarkerEnv] = r.attempt.Marker()
	return env
}

// openCheckout makes the worktree, and begins to note the state of the files. The
// worktree is stored before the agent starts, so that it is known after a crash.
func (r *run) openCheckout(ctx context.Context, setUp func() error) error {
	err := r.enterWorktree(ctx, setUp)
	if err == nil {
		err = r.beginResolving(ctx)
	}
	if err != nil && !errors.As(err, new(*api.Failure)) {
		err = kind.Fail(api.FailStart, "the worktree cannot be used: "+err.Error())
	}
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	if err := kind.CheckDir("cwd", r.state.workDir()); err != nil {
		return kind.Fail(api.FailStart, err.Error())
	}
	if r.in.Review == nil {
		r.beginSnapshot(ctx)
	}
	r.keep()
	return r.attempt.Sync(ctx)
}

// closeCheckout notes what the attempt changed, and commits its worktree. It runs when
// no process is left, however the attempt ended, and can be repeated.
func (r *run) closeCheckout(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), closeTimeout)
	defer cancel()
	defer r.keep()

	if r.state.Unfinished {
		r.state.Worktree.Discard(ctx, r.gitEnv())
		// One that is there at the next attempt has been made or mended by somebody else, and may hold their work.
		r.state.Unfinished = r.state.Worktree.Exists()
		return
	}
	undone := r.undoResolving(ctx)
	r.recordChanges(ctx)
	if undone {
		return
	}
	r.commit(ctx)
	r.noteCheckedCommit()
}

func writesIn(t *task.Record) string {
	s, _ := kind.Decode[state](t.State) // A task whose state cannot be read never starts.
	return s.workDir()
}
