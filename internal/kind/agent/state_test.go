package agent

import (
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

func TestStateOfTheFirstReleaseIsRead(t *testing.T) {
	testkit.ReadsStored[state](t, `{
		"dir": "/r/sub", "prefix": "sub", "unfinished": true, "entered": true, "base": "b", "paused": "p", "top": "/r", "patched": ["/r/f"],
		"worktree": {"repo": "/r", "base": "c", "path": "/r.longrein/1", "branch": "longrein/1", "made": true},
		"phase": "under_way", "lost": 1, "lost_at": "2027-01-05T07:30:00Z"
	}`)
}
