//go:build linux || darwin

package proc

import (
	"context"
	"os"
	"syscall"
	"time"
)

// hunt finds and ends a family: the processes that match, those that it has found
// before, all their descendants, and all in the sessions that they lead.
type hunt struct {
	matches   func(process) bool
	enclosure enclosure
	lastPID   func() int

	found  map[identity]bool
	killed Killed
	// sessions holds only those that had a member at the last search. The id of an empty one may be given to a stranger.
	sessions map[int]bool
}

func newHunt(matches func(process) bool) *hunt {
	return &hunt{matches: matches, lastPID: lastPID, found: map[identity]bool{}, sessions: map[int]bool{}}
}

// sweep ends a tree that has lost its supervisor.
func sweep(ctx context.Context, marker string, grace time.Duration) (Killed, error) {
	h := newHunt(func(p process) bool { return marked(p.pid, marker) })
	h.enclosure = findEnclosure(marker)
	err := h.end(ctx, grace, nil)
	return h.killed, err
}

// search calls each on the members of the family as it finds them. If it finds none
// and is exact, none is left.
func (h *hunt) search(each func(process)) (members int, exact bool) {
	family := map[int]bool{}
	sessions := map[int]bool{}
	others := map[int][]process{} // by parent
	var add func(process)
	add = func(p process) {
		if family[p.pid] {
			return
		}
		family[p.pid] = true
		each(p)
		h.count(p)
		if p.session == p.pid || h.sessions[p.session] {
			sessions[p.session] = true
		}
		for _, child := range others[p.pid] {
			add(child)
		}
	}
	self := os.Getpid()
	exact = walk(h.lastPID, func(p process) {
		switch {
		case p.pid == self:
		case family[p.parent] || h.found[p.identity] || h.sessions[p.session] || h.matches(p):
			add(p)
		default:
			others[p.parent] = append(others[p.parent], p)
		}
	})
	h.sessions = sessions
	return len(family), exact
}

func (h *hunt) count(p process) {
	if !h.found[p.identity] {
		h.found[p.identity] = true
		h.killed.Add(Killed{Count: 1, Programs: []string{p.name}})
	}
}

// end sends the family SIGTERM and, after grace, SIGKILL until none is left. It
// knows that none is left when proof is closed or, with no proof, when the enclosure
// is empty and an exact search finds nothing outside it.
//
// Nothing tells a process that another one has forked, so this is a loop.
func (h *hunt) end(ctx context.Context, grace time.Duration, proof <-chan struct{}) (err error) {
	defer func() {
		if err == nil {
			h.enclosure.remove()
		}
	}()
	select {
	case <-proof:
		return nil
	default:
	}
	killAt := time.Now().Add(grace)
	warned := grace == 0
	for pause := time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		var members int
		var exact bool
		left := time.Until(killAt)
		if warned && left <= 0 {
			members, exact = h.search(kill)
			h.enclosure.kill()
		} else {
			var family []process
			members, exact = h.search(func(p process) { family = append(family, p) })
			for i := 0; !warned && i < members; i++ {
				// A stopped process handles SIGTERM only once it is continued.
				signalProcess(family[i], syscall.SIGTERM, syscall.SIGCONT)
			}
			warned = warned || members > 0 || left <= 0
		}
		if proof == nil && members == 0 && exact && h.enclosure.empty() {
			return nil
		}
		wait := pause
		if left > 0 && left <= pause {
			wait, pause = left, time.Millisecond
		}
		select {
		case <-proof:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(wait):
		}
	}
}

// kill also kills the process's group, which reaches a child that it has just
// forked. Every tree has sessions of its own, and a group lies within one
// session, so the group holds no stranger.
func kill(p process) {
	if p.group > 1 && p.group != syscall.Getpgrp() {
		_ = syscall.Kill(-p.group, syscall.SIGKILL)
	}
	signalProcess(p, syscall.SIGKILL)
}

// signalProcess takes a handle on a process and then checks that it is still the
// one that was found. On Linux the handle is a pidfd, so a reused pid is never hit.
func signalProcess(p process, signals ...os.Signal) {
	handle, err := os.FindProcess(p.pid)
	if err != nil {
		return
	}
	defer handle.Release() //nolint:errcheck // Nothing is left to do with it.
	if now, err := inspect(p.pid); err == nil && now.identity == p.identity {
		for _, sig := range signals {
			_ = handle.Signal(sig) // The next search shows whether it worked.
		}
	}
}
