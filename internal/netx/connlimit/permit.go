package connlimit

import (
	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

// headroom is how many brief requests a workspace may have beyond its share, and
// how many stops beyond those.
const headroom = 64

// Permit is a request's right to hold a connection.
type Permit struct {
	// OverShare is set if the permit is beyond the workspace's share. The request may
	// then be served, but gets this error instead of any wait.
	OverShare error
	// Release gives the permit up.
	Release func()
}

// Permit keeps the connection open for a request, or refuses that.
//
// The share holds for the account too, whichever workspaces it is in. It shrinks to
// half of what the others leave, so a few that are busy cannot take every permit.
func (c *Conn) Permit(workspace, account string, stop bool) (Permit, error) {
	l := c.listener
	l.mu.Lock()
	defer l.mu.Unlock()
	held := max(l.workspaces[workspace], l.accounts[account])
	// An eighth of the connections never has a permit, and another is for stops alone.
	usual := l.limit * 6 / 8
	share := min(l.share, (usual-(l.permits-held))/2)
	most, capacity := max(share, 0)+headroom, usual
	if stop {
		most, capacity = l.share+2*headroom, l.limit*7/8
	}
	var permit Permit
	if held >= share {
		permit.OverShare = refuse.With(api.CodeQueueFull, "this workspace, or this account, has %d requests open, which is its share of the server's connections. "+
			"End some waits or event streams, or have the server's workspace.max_connections raised.", held)
	}
	if held >= most || l.permits >= capacity {
		return Permit{}, permit.OverShare
	}
	count := func(n int) {
		c.permits += n
		l.permits += n
		tally(l.workspaces, workspace, n)
		tally(l.accounts, account, n)
	}
	count(1)
	permit.Release = func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		count(-1)
		c.touch()
	}
	return permit, nil
}

func tally(permits map[string]int, name string, n int) {
	permits[name] += n
	if permits[name] == 0 {
		delete(permits, name)
	}
}
