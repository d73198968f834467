//go:build linux || darwin

package proc

import (
	"errors"
	"slices"
)

// identity tells a process from a later one with the same pid.
type identity struct {
	pid     int
	started uint64
}

// process is a live process, as the system described it.
type process struct {
	identity

	name                   string
	parent, group, session int
}

// errGone says that a pid names no live process that this user can see.
var errGone = errors.New("no such process")

// How long a walk tries to catch up with a machine that keeps starting processes.
const (
	maxListings = 5
	maxCatchUps = 200
)

// walker goes through the machine's processes.
type walker struct {
	visit func(process)
	// lastPID returns the pid that the system gave out last, or 0 if it does not tell.
	lastPID func() int

	listed map[int]bool
	last   int
	failed bool
}

// walk visits every process, and then those that were started meanwhile. It reports
// whether it was complete: that every process which is alive at its end was visited,
// or descends from one that was.
//
// One listing cannot show that, since a process may start another and exit before
// its turn comes. The walk is complete once a second listing has been gone through and
// it has caught up: with the pids given out since it began or, where the system does
// not tell those, with two listings in a row that hold nothing new. One of them may have
// missed a process that moved behind it, as the pids wrapped around.
func walk(lastPID func() int, visit func(process)) (complete bool) {
	w := &walker{visit: visit, lastPID: lastPID, listed: map[int]bool{}, last: lastPID()}
	lastFresh := 0 // the last listing that held anything new
	for listing := 1; listing <= maxListings && !w.failed; listing++ {
		if w.visitListed() > 0 {
			lastFresh = listing
		}
		caughtUp := listing-lastFresh >= 2
		if w.last != 0 {
			caughtUp = w.visitNewest()
		}
		if caughtUp && listing > 1 {
			return !w.failed
		}
	}
	return false
}

// visitListed visits the processes that no earlier listing had, and counts them.
func (w *walker) visitListed() (fresh int) {
	pids, err := listPIDs()
	if err != nil {
		w.failed = true
	}
	slices.Sort(pids)
	for _, pid := range pids {
		if !w.listed[pid] {
			w.listed[pid] = true
			w.visitPID(pid)
			fresh++
		}
	}
	return fresh
}

// visitNewest visits the pids given out since it last looked, and reports whether it came to their end.
func (w *walker) visitNewest() bool {
	for range maxCatchUps {
		newest := w.lastPID()
		if newest == w.last {
			return true
		}
		if newest < w.last { // The pids have wrapped around.
			w.failed = true
			return false
		}
		for w.last < newest {
			w.last++
			w.visitPID(w.last)
		}
	}
	return false
}

func (w *walker) visitPID(pid int) {
	p, err := inspect(pid)
	if err == nil {
		w.visit(p)
	} else if !errors.Is(err, errGone) {
		w.failed = true
	}
}
