//go:build unix

package git

import (
	"os"

	"github.com/gofrs/flock"
)

// mergeLock is on git's folder itself, so that no file is left there.
func (r *Repo) mergeLock() *flock.Flock { return flock.New(r.gitDir, flock.SetFlag(os.O_RDONLY)) }
