package git

import (
	"context"
	"errors"
	"os"

	"github.com/longrein/longrein/internal/proc/which"
)

// ErrNoGit means that the program is not installed.
var ErrNoGit = errors.New("git is not installed")

// Listing is what git makes of the paths below a directory, relative to it.
type Listing struct {
	// Paths are those that it tracks or does not ignore. A repository within is one path.
	Paths []string
	// Ignored are the others. A folder with nothing else is one path.
	Ignored []string
}

// List gives a directory's [Listing].
// A directory that is in no repository, or that its repository ignores, is listed as if it were the top of a new one.
func List(ctx context.Context, dir string, env map[string]string) (Listing, error) {
	program, err := which.Program("git", root, env)
	if err != nil {
		return Listing{}, ErrNoGit
	}
	r := newRepo(program, dir, env)
	if err := r.disablePrograms(ctx); err != nil {
		return Listing{}, err
	}
	switch _, err := Open(ctx, dir, env); {
	case err == nil:
		if listing, err := r.listing(ctx); err != nil || len(listing.Paths) > 0 || !r.isIgnored(ctx) {
			return listing, err
		}
	case !errors.Is(err, ErrNoRepository):
		return Listing{}, err
	}

	scratch, err := os.MkdirTemp("", "longrein-list-")
	if err != nil {
		return Listing{}, err
	}
	defer os.RemoveAll(scratch)
	if _, err := r.run(ctx, "", "init", "--quiet", "--bare", "--template=", scratch); err != nil {
		return Listing{}, err
	}
	return r.with("GIT_DIR", scratch, "GIT_WORK_TREE", dir).listing(ctx)
}

func (r *Repo) listing(ctx context.Context) (Listing, error) {
	paths, err := r.run(ctx, "", "ls-files", "-z", "--exclude-standard", "--cached", "--others")
	if err != nil {
		return Listing{}, err
	}
	ignored, err := r.list(ctx, "--others", "--ignored", "--directory")
	return Listing{Paths: fields(paths), Ignored: ignored}, err
}

// isIgnored reports whether the directory that git runs in is.
func (r *Repo) isIgnored(ctx context.Context) bool {
	_, err := r.run(ctx, "", "check-ignore", "--quiet", "--", r.Top)
	return err == nil
}
