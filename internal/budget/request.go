package budget

import (
	"context"
	"errors"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

const (
	// A need of up to freeBytes is not counted: the limit on connections bounds those.
	freeBytes = 64 << 10
	// A need of up to smallBytes has a pool of its own, and never waits behind a larger one.
	smallBytes = 1 << 20

	smallPool = 64 << 20
	largePool = 384 << 20
	stopPool  = 32 << 20

	// MaxNeed is the most that a request can be given at once.
	MaxNeed = largePool / 2
	// patience is how long a request waits in a queue that does not move.
	patience = time.Minute
)

var errBusy = refuse.With(api.CodeQueueFull,
	"the daemon has had no memory for this request for a minute, because other requests are using it. Send fewer large ones at once, and try again.")

// Requests is the memory for all of a daemon's requests.
type Requests struct{ small, large, stops *Pool }

// NewRequests returns it, with nothing in use.
func NewRequests() *Requests {
	return &Requests{small: NewPool(smallPool), large: NewPool(largePool), stops: NewPool(stopPool)}
}

// Tab is the memory of one request, and of the calls that are made to serve it.
type Tab struct {
	small, large, stops *Claim
	mayNotWait          error
}

// Open returns the tab of a request. If mayNotWait is set, the request gets that
// error wherever it would otherwise wait.
func (r *Requests) Open(owner Owner, mayNotWait error) *Tab {
	return &Tab{small: r.small.Claim(owner), large: r.large.Claim(owner), stops: r.stops.Claim(owner), mayNotWait: mayNotWait}
}

// Close gives everything back. No hold of the tab may be used afterwards.
func (t *Tab) Close() {
	t.small.Release()
	t.large.Release()
	t.stops.Release()
}

// Hold is the memory for one thing, such as a body. It is for one goroutine.
type Hold struct {
	tab   *Tab
	stop  bool
	claim *Claim // nil while nothing is counted
	bytes int64
}

// Hold returns an empty hold. That of a stop draws on memory that is kept for stops.
func (t *Tab) Hold(stop bool) *Hold { return &Hold{tab: t, stop: stop} }

// Set waits until the hold is of this size, or returns a refusal.
func (h *Hold) Set(ctx context.Context, bytes int64) error {
	return h.resize(bytes, func(claim *Claim, more int64) error {
		switch {
		case claim.Try(more):
			return nil
		case h.tab.mayNotWait != nil:
			return h.tab.mayNotWait
		}
		err := claim.Take(ctx, more, patience)
		if errors.Is(err, ErrStalled) {
			return errBusy
		}
		return err
	})
}

var errNoRoom = errors.New("no room")

// Try is [Hold.Set] without the wait.
func (h *Hold) Try(bytes int64) bool {
	return h.resize(bytes, func(claim *Claim, more int64) error {
		if !claim.Try(more) {
			return errNoRoom
		}
		return nil
	}) == nil
}

// Force is [Hold.Set] for memory that is in use already.
func (h *Hold) Force(bytes int64) {
	_ = h.resize(bytes, func(claim *Claim, more int64) error {
		claim.Add(more)
		return nil
	})
}

func (h *Hold) resize(bytes int64, take func(claim *Claim, more int64) error) error {
	claim := h.claimFor(bytes)
	var kept int64
	if claim == h.claim {
		kept = min(bytes, h.bytes)
	}
	if claim != nil && bytes > kept {
		if err := take(claim, bytes-kept); err != nil {
			return err
		}
	}
	if h.claim != nil && h.bytes > kept {
		h.claim.Add(kept - h.bytes)
	}
	h.claim, h.bytes = claim, bytes
	return nil
}

func (h *Hold) claimFor(bytes int64) *Claim {
	switch {
	case bytes <= freeBytes:
		return nil
	case bytes <= h.bytes: // To shrink never means to wait for another pool.
		return h.claim
	case h.stop:
		return h.tab.stops
	case bytes <= smallBytes:
		return h.tab.small
	}
	return h.tab.large
}
