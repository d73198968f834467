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
	// stallTimeout is how long a request waits in a queue that does not move.
	stallTimeout = time.Minute
)

var errBusy = refuse.With(api.CodeQueueFull,
	"the daemon has had no memory for this request for a minute, because other requests are using it. Send fewer large ones at once, and try again.")

// Requests is the memory for all of a daemon's requests.
type Requests struct{ small, large, stops *Pool }

// NewRequests returns it, with nothing in use.
func NewRequests() *Requests {
	return &Requests{small: NewPool(smallPool), large: NewPool(largePool), stops: NewPool(stopPool)}
}

// Request is the memory of one request, and of the calls that are made to serve it.
type Request struct {
	small, large, stops *Allocation
	mayNotWait          error
}

// Open returns the memory of a new request. If mayNotWait is set, the request gets that
// error wherever it would otherwise wait.
func (r *Requests) Open(owner Owner, mayNotWait error) *Request {
	return &Request{small: r.small.Allocation(owner), large: r.large.Allocation(owner), stops: r.stops.Allocation(owner), mayNotWait: mayNotWait}
}

// Close gives everything back. None of its reservations may be used afterwards.
func (r *Request) Close() {
	r.small.Release()
	r.large.Release()
	r.stops.Release()
}

// Reservation is the memory for one thing, such as a body. It is for one goroutine.
type Reservation struct {
	request    *Request
	stop       bool
	allocation *Allocation // nil while nothing is counted
	bytes      int64
}

// Reservation returns an empty reservation. That of a stop draws on memory that is kept for stops.
func (r *Request) Reservation(stop bool) *Reservation { return &Reservation{request: r, stop: stop} }

// Set waits until the reservation is of this size, or returns a refusal.
func (r *Reservation) Set(ctx context.Context, bytes int64) error {
	return r.resize(bytes, func(allocation *Allocation, more int64) error {
		switch {
		case allocation.Try(more):
			return nil
		case r.request.mayNotWait != nil:
			return r.request.mayNotWait
		}
		err := allocation.Take(ctx, more, stallTimeout)
		if errors.Is(err, ErrStalled) {
			return errBusy
		}
		return err
	})
}

var errNotFree = errors.New("not enough memory is free")

// Try is [Reservation.Set] without the wait.
func (r *Reservation) Try(bytes int64) bool {
	return r.resize(bytes, func(allocation *Allocation, more int64) error {
		if !allocation.Try(more) {
			return errNotFree
		}
		return nil
	}) == nil
}

// Force is [Reservation.Set] for memory that is in use already.
func (r *Reservation) Force(bytes int64) {
	_ = r.resize(bytes, func(allocation *Allocation, more int64) error {
		allocation.Add(more)
		return nil
	})
}

func (r *Reservation) resize(bytes int64, take func(allocation *Allocation, more int64) error) error {
	allocation := r.allocationFor(bytes)
	var kept int64
	if allocation == r.allocation {
		kept = min(bytes, r.bytes)
	}
	if allocation != nil && bytes > kept {
		if err := take(allocation, bytes-kept); err != nil {
			return err
		}
	}
	if r.allocation != nil && r.bytes > kept {
		r.allocation.Add(kept - r.bytes)
	}
	r.allocation, r.bytes = allocation, bytes
	return nil
}

func (r *Reservation) allocationFor(bytes int64) *Allocation {
	switch {
	case bytes <= freeBytes:
		return nil
	case bytes <= r.bytes: // To shrink never means to wait for another pool.
		return r.allocation
	case r.stop:
		return r.request.stops
	case bytes <= smallBytes:
		return r.request.small
	}
	return r.request.large
}
