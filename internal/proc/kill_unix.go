//go:build linux || darwin

package proc

import (
	"bytes"
	"context"
	"os"
	"syscall"
	"time"
)

// killer finds the processes of a tree and ends them. A process belongs to the tree if it
// matches, was found before, descends from a member, or is in a session that a member leads.
type killer struct {
	matches func(process) bool
	tracker tracker
	lastPID func() int
	// hurry, once it is closed, leaves at most [Grace] of the grace.
	hurry <-chan struct{}

	found  map[identity]bool
	killed Killed
	// sessions holds only those that had a member at the last search. The id of an empty one may be given to an unrelated process.
	sessions map[int]bool
}

func newKiller(matches func(process) bool) *killer {
	return &killer{matches: matches, lastPID: lastPID, found: map[identity]bool{}, sessions: map[int]bool{}}
}

// killByMarker ends a tree that has lost its supervisor.
func killByMarker(ctx context.Context, marker string, grace time.Duration) (Killed, error) {
	k := newKiller(func(p process) bool { return marked(p.pid, marker) })
	k.tracker = findTracker(marker)
	err := k.killAll(ctx, grace, nil)
	return k.killed, err
}

// search calls each on the members of the tree as it finds them. It is complete if it can
// have missed none, however fast they fork: see [walk].
func (k *killer) search(each func(process)) (members int, complete bool) {
	tree := map[int]bool{}
	sessions := map[int]bool{}
	others := map[int][]process{} // by parent
	var add func(process)
	add = func(p process) {
		if tree[p.pid] {
			return
		}
		tree[p.pid] = true
		each(p)
		k.count(p)
		if p.session == p.pid || k.sessions[p.session] {
			sessions[p.session] = true
		}
		for _, child := range others[p.pid] {
			add(child)
		}
	}
	self := os.Getpid()
	complete = walk(k.lastPID, func(p process) {
		switch {
		case p.pid == self:
		case tree[p.parent] || k.found[p.identity] || k.sessions[p.session] || k.matches(p):
			add(p)
		default:
			others[p.parent] = append(others[p.parent], p)
		}
	})
	k.sessions = sessions
	return len(tree), complete
}

func (k *killer) count(p process) {
	if !k.found[p.identity] && p.name != WrapperName {
		k.killed.Add(Killed{Count: 1, Programs: []string{p.name}})
	}
	k.found[p.identity] = true
}

// killAll sends the tree SIGTERM and, after grace, SIGKILL until no process is left. A
// subreaper knows that when noChildren is closed. Any other caller passes nil, and
// knows it when a complete search finds nothing and the [tracker] is empty.
//
// Nothing tells a process that another one has forked, so this is a loop.
func (k *killer) killAll(ctx context.Context, grace time.Duration, noChildren <-chan struct{}) (err error) {
	defer func() {
		if err == nil {
			k.tracker.remove()
		}
	}()
	select {
	case <-noChildren:
		return nil
	default:
	}
	killAt := time.Now().Add(grace)
	sentTerm, sentKill := grace == 0, false
	for pause := time.Millisecond; ; pause = min(2*pause, 250*time.Millisecond) {
		var members int
		var complete bool
		graceLeft := time.Until(killAt)
		if sentTerm && graceLeft <= 0 {
			members, complete = k.search(func(p process) {
				// A wrapper takes its sandbox with it, so it waits until the others have been counted.
				if sentKill || p.name != WrapperName {
					kill(p)
				}
			})
			sentKill = true
			k.tracker.kill()
		} else {
			var alive []process
			members, complete = k.search(func(p process) { alive = append(alive, p) })
			for i := 0; !sentTerm && i < members; i++ {
				// A stopped process handles SIGTERM only once it is continued.
				signalProcess(alive[i], syscall.SIGTERM, syscall.SIGCONT)
			}
			sentTerm = sentTerm || members > 0 || graceLeft <= 0
		}
		if noChildren == nil && members == 0 && complete && k.tracker.empty() {
			return nil
		}
		wait := pause
		if graceLeft > 0 && graceLeft <= pause {
			wait, pause = graceLeft, time.Millisecond
		}
		select {
		case <-noChildren:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-k.hurry:
			k.hurry = nil
			killAt = time.Now().Add(min(time.Until(killAt), Grace))
		case <-time.After(wait):
		}
	}
}

// kill also kills the process's group, which reaches a child that it has just
// forked. Every tree has sessions of its own, and a group lies within one
// session, so the group holds no unrelated process.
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

func marked(pid int, marker string) bool { return marksOf(pid).have(marker) }

// markerIn returns the last value of [MarkerEnv] among entries that each end in a NUL byte.
func markerIn(entries []byte) (marker string) {
	for entry := range bytes.SplitSeq(entries, []byte{0}) {
		if value, found := bytes.CutPrefix(entry, []byte(MarkerEnv+"=")); found {
			marker = string(value)
		}
	}
	return marker
}
