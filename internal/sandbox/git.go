package sandbox

import (
	"context"

	"github.com/longrein/longrein/internal/git"
)

// GitFiles returns git's own files for a directory, to go in [Policy.Protected].
func GitFiles(ctx context.Context, dir string, env map[string]string) []string {
	return git.OwnFiles(ctx, dir, env)
}
