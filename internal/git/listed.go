package git

import (
	"context"
	"errors"
	"os"

	"github.com/longrein/longrein/internal/proc/which"
)

// ErrNoGit means that the program is not installed.
var ErrNoGit = errors.New("git is not installed")

// Listed returns the paths below dir that git tracks or does not ignore, relative to dir. A repository within is one path.
// A directory that is in no repository, or that its repository ignores, is listed as if it were the top of a new one.
func Listed(ctx context.Context, dir string, env map[string]string) ([]string, error) {
	program, err := which.Program("git", root, env)
	if err != nil {
		return nil, ErrNoGit
	}
	r := newRepo(program, dir, env)
	list := func(r *Repo) ([]string, error) {
		out, err := r.run(ctx, "", "ls-files", "-z", "--exclude-standard", "--cached", "--others")
		return fields(out), err
	}
	if err := r.disablePrograms(ctx); err != nil {
		return nil, err
	}
	switch _, err := Open(ctx, dir, env); {
	case err == nil:
		if paths, err := list(r); err != nil || len(paths) > 0 || !r.isIgnored(ctx) {
			return paths, err
		}
	case !errors.Is(err, ErrNoRepository):
		return nil, err
	}

	scratch, err := os.MkdirTemp("", "longrein-list-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if _, err := r.run(ctx, "", "init", "--quiet", "--bare", "--template=", scratch); err != nil {
		return nil, err
	}
	return list(r.with("GIT_DIR", scratch, "GIT_WORK_TREE", dir))
}

// isIgnored reports whether the directory that git runs in is.
func (r *Repo) isIgnored(ctx context.Context) bool {
	_, err := r.run(ctx, "", "check-ignore", "--quiet", "--", r.Top)
	return err == nil
}
