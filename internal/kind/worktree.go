package kind

import (
	"path/filepath"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/git"
	"github.com/longrein/longrein/internal/refuse"
)

// Worktree is one of longrein's worktrees, as a task that works in it knows it. It may be yet to be made.
type Worktree struct {
	git.Worktree

	// Dir is the user's directory that it was first asked for from, and Prefix the same folder within the worktree.
	Dir    string `json:"dir"`
	Prefix string `json:"prefix,omitempty"`
}

// PrefixFor returns the folder of the worktree that stands for dir, which may lie in it
// or in the user's own checkout. For any other directory, that is Prefix.
func (w *Worktree) PrefixFor(dir string) string {
	for _, top := range []string{w.Path, w.Checkout, w.Repo} {
		way, err := filepath.Rel(top, safepath.Resolve(dir))
		if top != "" && filepath.IsAbs(dir) && err == nil && filepath.IsLocal(way) {
			return way
		}
	}
	return w.Prefix
}

// CheckThere refuses a worktree that was made, and has been removed. field names it in the error.
func (w *Worktree) CheckThere(field string) error {
	if w.Made && !w.Exists() {
		return refuse.With(api.CodeConflict, "%s: the worktree %s is gone: it was merged, discarded or deleted. Start a new task with a worktree.", field, w.Path)
	}
	return nil
}
