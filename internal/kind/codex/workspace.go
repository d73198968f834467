package codex

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
)

// recordTimeout bounds the git work that follows an attempt, and so delays the
// confirmation of a stop.
const recordTimeout = 5 * time.Minute

// workDir is where Codex works.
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
	env[proc.MarkerEnv] = r.a.Marker()
	return env
}

// prepare makes the worktree, and begins to note the state of the files. The
// worktree is stored before Codex starts, so that it is known after a crash.
func (r *run) prepare(ctx context.Context) error {
	if err := r.ensureWorktree(ctx); err != nil {
		return cmp.Or(context.Cause(ctx), kind.Fail(api.FailStart, "the worktree cannot be used: "+err.Error()))
	}
	if err := kind.CheckDir("cwd", r.state.workDir()); err != nil {
		return kind.Fail(api.FailStart, err.Error())
	}
	if r.in.Review == nil {
		r.beginBase(ctx)
	}
	r.keep()
	return r.a.Sync(ctx)
}

// record notes what the attempt changed, and commits its worktree. It runs when
// no process is left, however the attempt ended, and can be repeated.
func (r *run) record(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordTimeout)
	defer cancel()
	defer r.keep()

	if r.state.Unfinished {
		r.state.Worktree.Discard(ctx, r.gitEnv())
		return
	}
	r.recordChanges(ctx)
	r.commit(ctx)
}

func (r *run) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(r.result.Warnings, warning) {
		r.result.Warnings = append(r.result.Warnings, warning)
	}
}
