package crawl

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// AtOnce is the most requests that a host is sent at a time.
const AtOnce = 4

// Hosts keeps several crawls of one host to [AtOnce] between them. The zero value is ready.
type Hosts struct {
	mu     sync.Mutex
	byName map[string]*host
}

type host struct {
	turns *semaphore.Weighted
	users int
}

// Wait returns when a request to an address may be sent. Call done once that has ended.
func (h *Hosts) Wait(ctx context.Context, address string) (done func(), err error) {
	name := parse(address).Hostname()
	turns := h.count(name, 1)
	if err := turns.Acquire(ctx, 1); err != nil {
		h.count(name, -1)
		return nil, context.Cause(ctx)
	}
	return func() {
		turns.Release(1)
		h.count(name, -1)
	}, nil
}

// count changes the number of a host's users, and forgets a host that has none.
func (h *Hosts) count(name string, change int) *semaphore.Weighted {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.byName == nil {
		h.byName = map[string]*host{}
	}
	found := h.byName[name]
	if found == nil {
		found = &host{turns: semaphore.NewWeighted(AtOnce)}
		h.byName[name] = found
	}
	found.users += change
	if found.users == 0 {
		delete(h.byName, name)
	}
	return found.turns
}
