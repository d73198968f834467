package engine

import "sync"

// slot is an attempt's place among the tasks of its kind that may run at once on this node.
// An attempt can leave it while it only waits.
type slot struct {
	places chan struct{} // has a value for each place that is taken; nil for no limit
	left   chan struct{} // closed when the slot is first left

	leaveOnce sync.Once
	// release gives up the place, or the wait for one. It is nil while the attempt has neither.
	release func()
}

// takeSlot waits for a place.
func takeSlot(places chan struct{}) *slot {
	s := &slot{places: places, left: make(chan struct{})}
	if places != nil {
		places <- struct{}{}
		s.release = func() { <-places }
	}
	return s
}

// leave frees the place for another task. It can be repeated.
func (s *slot) leave() {
	if s.release != nil {
		s.release()
		s.release = nil
	}
}

// rejoin takes the next place that is free. The work need not wait for that:
// it is under way already, and no other task starts ahead of it.
func (s *slot) rejoin() {
	if s.release != nil || s.places == nil {
		return
	}
	released := make(chan struct{})
	s.release = func() { close(released) }
	go func() {
		select {
		case s.places <- struct{}{}:
			<-released
			<-s.places
		case <-released:
		}
	}()
}

// leaveToWait is leave for an attempt that goes on. It also lets the queue's worker take another job.
func (s *slot) leaveToWait() {
	s.leave()
	s.leaveOnce.Do(func() { close(s.left) })
}
