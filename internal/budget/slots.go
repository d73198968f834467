package budget

import (
	"context"
	"slices"
	"sync"
)

// Slots lets a fixed number of pieces of work run at once. If there are several slots, no owner
// gets them all. A free one goes to the owner that has fewest, and owners that have equally many take turns.
type Slots struct {
	count int

	mu      sync.Mutex
	holders []Owner
	queue   []*slotWaiter
}

type slotWaiter struct {
	owner   Owner
	granted chan struct{}
}

// NewSlots returns so many slots, all free.
func NewSlots(count int) *Slots { return &Slots{count: count} }

// Take returns when the owner has a slot, or with an error when ctx ends. If it has to wait, it calls waiting first.
func (s *Slots) Take(ctx context.Context, owner Owner, waiting func()) (release func(), err error) {
	w := &slotWaiter{owner: owner, granted: make(chan struct{})}
	release = func() { s.leave(w) }
	s.join(w)
	select {
	case <-w.granted:
		return release, nil
	default:
		waiting()
	}
	select {
	case <-w.granted:
		return release, nil
	case <-ctx.Done():
		release()
		return nil, context.Cause(ctx)
	}
}

func (s *Slots) join(w *slotWaiter) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = append(s.queue, w)
	s.grant()
}

// leave gives up a slot or a place in the queue.
func (s *Slots) leave(w *slotWaiter) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if place := slices.Index(s.queue, w); place >= 0 {
		s.queue = slices.Delete(s.queue, place, place+1)
		return
	}
	place := slices.Index(s.holders, w.owner)
	s.holders = slices.Delete(s.holders, place, place+1)

	// The owner has had its turn, so the rest of its work goes to the back.
	var others, own []*slotWaiter
	for _, next := range s.queue {
		if next.owner.overlaps(w.owner) {
			own = append(own, next)
		} else {
			others = append(others, next)
		}
	}
	s.queue = slices.Concat(others, own)
	s.grant()
}

func (s *Slots) grant() {
	for len(s.queue) > 0 && len(s.holders) < s.count {
		next := slices.MinFunc(s.queue, func(a, b *slotWaiter) int { return s.heldBy(a.owner) - s.heldBy(b.owner) })
		if s.heldBy(next.owner) >= max(1, s.count-1) {
			return
		}
		s.queue = slices.DeleteFunc(s.queue, func(w *slotWaiter) bool { return w == next })
		s.holders = append(s.holders, next.owner)
		close(next.granted)
	}
}

func (s *Slots) heldBy(owner Owner) (held int) {
	for _, holder := range s.holders {
		if holder.overlaps(owner) {
			held++
		}
	}
	return held
}

func (o Owner) overlaps(other Owner) bool {
	return o.Workspace == other.Workspace || o.Account == other.Account
}
