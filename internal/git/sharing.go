package git

import (
	"context"
	"errors"
	"sync"
)

// ErrInUse means that a commit was put off, because it would take another task's unfinished work.
var ErrInUse = errors.New("another task is working in the worktree, and they will be committed when it ends")

// sharing is what the tasks in one worktree know of each other.
type sharing struct {
	working map[*Work]bool
	// putOff lists the files of tasks that ended while another was working, for that one to commit.
	putOff []string
	// free is closed when the caller that has locked the worktree is done. It is nil if there is none.
	free chan struct{}
}

// shared has the worktrees that are in use, by their top.
var shared = struct {
	sync.Mutex

	byTop map[string]*sharing
}{byTop: map[string]*sharing{}}

// lockSharing waits until no other task is beginning or committing in the worktree at top.
func lockSharing(ctx context.Context, top string) (s *sharing, unlock func(), err error) {
	for {
		shared.Lock()
		s = shared.byTop[top]
		if s == nil {
			s = &sharing{working: map[*Work]bool{}}
			shared.byTop[top] = s
		}
		busy := s.free
		if busy == nil {
			s.free = make(chan struct{})
			shared.Unlock()
			return s, func() { s.unlock(top) }, nil
		}
		shared.Unlock()
		select {
		case <-busy:
		case <-ctx.Done():
			return nil, nil, context.Cause(ctx)
		}
	}
}

func (s *sharing) unlock(top string) {
	shared.Lock()
	defer shared.Unlock()
	close(s.free)
	s.free = nil
	if len(s.working) == 0 {
		delete(shared.byTop, top)
	}
}

// anyCommitsAll reports whether one of the working tasks will commit all that is in the worktree.
func (s *sharing) anyCommitsAll() bool {
	for work := range s.working {
		if work.scope == AllChanges {
			return true
		}
	}
	return false
}
