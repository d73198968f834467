package queue

import (
	"slices"
	"sync"
	"time"
)

// limitRecheck is how often the limit is read while it keeps a queue waiting.
const limitRecheck = 250 * time.Millisecond

// Slots limits how many jobs of some queues are worked at once. A job is fetched only
// into a free slot, so it keeps its place, and stays free for other nodes, until it can start.
type Slots struct {
	limit func() (int, error)

	mu        sync.Mutex
	lastLimit int
	taken     int
	// line has the queues that may have jobs, in the order of their turns.
	line    []*servedQueue
	recheck *time.Timer // nil until it is first needed
}

// NewSlots returns slots whose number may change. While limit fails, its last answer holds.
func NewSlots(limit func() (int, error)) *Slots { return &Slots{limit: limit} }

// servedQueue is a queue of tasks that this node fetches from.
type servedQueue struct {
	slots *Slots
	turn  chan struct{} // signalled when it should fetch
}

// reserve takes the free slots for a fetch, up to most, if it is the queue's turn. Unless that is none, settle must follow.
func (q *servedQueue) reserve(most int) int {
	s := q.slots
	limit, err := s.limit()
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil {
		s.lastLimit = limit
	}
	if !slices.Contains(s.line, q) {
		s.line = append(s.line, q)
	}
	free := min(s.lastLimit-s.taken, most)
	if free <= 0 || s.line[0] != q {
		s.offer()
		return 0
	}
	s.line = slices.Delete(s.line, 0, 1)
	s.taken += free
	return free
}

// settle frees the reserved slots that a fetch did not fill. A queue that filled them all gets in line again.
func (q *servedQueue) settle(reserved, filled int) {
	s := q.slots
	s.mu.Lock()
	defer s.mu.Unlock()
	s.taken -= reserved - filled
	if filled == reserved {
		s.line = append(s.line, q)
	}
	s.offer()
}

// offer tells the first queue in line to fetch: now if a slot is free, and else when the limit may have risen. It needs s.mu.
func (s *Slots) offer() {
	switch {
	case len(s.line) == 0:
	case s.taken < s.lastLimit:
		s.callFirst()
	case s.recheck != nil:
		s.recheck.Reset(limitRecheck)
	default:
		s.recheck = time.AfterFunc(limitRecheck, func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.callFirst()
		})
	}
}

// callFirst needs s.mu.
func (s *Slots) callFirst() {
	if len(s.line) == 0 {
		return
	}
	select {
	case s.line[0].turn <- struct{}{}:
	default:
	}
}

// Slot is a job's hold on one of [Slots]. Its methods can be repeated, and do nothing on nil or once the job is done.
type Slot struct {
	slots      *Slots
	left, done bool // guarded by slots.mu
}

// Leave frees the slot for another job, while this one only waits.
func (s *Slot) Leave() { s.update(func() { s.left = true }) }

// Rejoin counts the job again. It does not wait, since the work is under way already:
// if that passes the limit, nothing more is fetched until enough have ended.
func (s *Slot) Rejoin() { s.update(func() { s.left = false }) }

func (s *Slot) release() { s.update(func() { s.done = true }) }

func (s *Slot) held() bool { return !s.left && !s.done }

func (s *Slot) update(change func()) {
	if s == nil {
		return
	}
	s.slots.mu.Lock()
	defer s.slots.mu.Unlock()
	before := s.held()
	change()
	switch {
	case s.held() && !before:
		s.slots.taken++
	case !s.held() && before:
		s.slots.taken--
		s.slots.offer()
	}
}
