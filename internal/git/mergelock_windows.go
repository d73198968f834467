package git

import (
	"path/filepath"

	"github.com/gofrs/flock"
)

// mergeLock is on a file, since Windows cannot lock a folder.
func (r *Repo) mergeLock() *flock.Flock { return flock.New(filepath.Join(r.gitDir, "longrein-turn")) }
