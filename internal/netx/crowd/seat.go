package crowd

import (
	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

// headroom is how many brief requests a workspace may have beyond its share, and
// how many stops beyond those.
const headroom = 64

// Seat is a request's place.
type Seat struct {
	// Crowded is set if the seat is beyond the workspace's share. The request may
	// then be served, but gets this error instead of any wait.
	Crowded error
	// Leave gives the seat up.
	Leave func()
}

// Seat keeps the connection open for a request, or refuses that.
//
// The share holds for the account too, whichever workspaces it is in. It shrinks to
// half of what the others leave, so a few that are busy cannot take every seat.
func (c *Conn) Seat(workspace, account string, stop bool) (Seat, error) {
	l := c.listener
	l.mu.Lock()
	defer l.mu.Unlock()
	held := max(l.workspaces[workspace], l.accounts[account])
	// An eighth of the connections never has a seat, and another is for stops alone.
	usual := l.limit * 6 / 8
	share := min(l.share, (usual-(l.seats-held))/2)
	most, capacity := max(share, 0)+headroom, usual
	if stop {
		most, capacity = l.share+2*headroom, l.limit*7/8
	}
	var seat Seat
	if held >= share {
		seat.Crowded = refuse.With(api.CodeQueueFull, "this workspace, or this account, has %d requests open, which is its share of the server's connections. "+
			"End some waits or event streams, or have the server's workspace.max_connections raised.", held)
	}
	if held >= most || l.seats >= capacity {
		return Seat{}, seat.Crowded
	}
	count := func(n int) {
		c.seats += n
		l.seats += n
		tally(l.workspaces, workspace, n)
		tally(l.accounts, account, n)
	}
	count(1)
	seat.Leave = func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		count(-1)
		c.touch()
	}
	return seat, nil
}

func tally(seats map[string]int, name string, n int) {
	seats[name] += n
	if seats[name] == 0 {
		delete(seats, name)
	}
}
