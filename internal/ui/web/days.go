package web

import (
	"sync"
	"time"

	"github.com/longrein/longrein/api"
)

// sumsShare bounds the part of the time that summing a workspace's last day may take.
const sumsShare = 50

// days keeps each workspace's sums of the last day, for fifty times as long as they took. They read every
// task and call of that day, so those of a quiet workspace are always fresh, and a busy one's are seconds old.
type days struct {
	byWorkspace sync.Map // of *api.Stats
}

// stats returns those sums, with the live tasks as they are now. Its pace has a page with old sums drawn again.
func (d *days) stats(req *request) (api.Stats, pace, error) {
	workspace := req.me.Workspace.ID
	if kept, ok := d.byWorkspace.Load(workspace); ok {
		day := *kept.(*api.Stats)
		now, err := req.client.Stats(req.ctx, req.now)
		day.Live = now.Live
		return day, watchful, err
	}
	began := time.Now()
	day, err := req.client.Stats(req.ctx, req.now.Add(-24*time.Hour))
	if err == nil {
		d.byWorkspace.Store(workspace, &day)
		time.AfterFunc(min(sumsShare*time.Since(began), time.Minute), func() { d.byWorkspace.CompareAndDelete(workspace, &day) })
	}
	return day, onEvents, err
}
