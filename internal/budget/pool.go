// Package budget shares out the daemon's memory. Work says how much it will need
// before it takes it, and waits its turn if that much is not free.
package budget

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

// Owner is whom memory counts against. It counts against both, so that an account
// gains nothing by being in many organizations.
type Owner struct{ Workspace, Account string }

// Pool is a number of bytes that owners share. An owner may begin work with up to
// half of what the others leave, so some is left for whoever comes next.
type Pool struct {
	size int64

	mu         sync.Mutex
	used       int64
	workspaces map[string]int64
	accounts   map[string]int64
	queue      []*waiter
}

type waiter struct {
	allocation *Allocation
	bytes      int64
	granted    chan struct{}
	moved      chan struct{} // signalled when one ahead of it, of its workspace, is served
}

// NewPool returns a pool of so many bytes.
func NewPool(size int64) *Pool {
	return &Pool{size: size, workspaces: map[string]int64{}, accounts: map[string]int64{}}
}

// Allocation is what one piece of work holds of a pool.
type Allocation struct {
	pool  *Pool
	owner Owner
	held  int64 // under pool.mu
}

// Allocation returns an allocation that holds nothing yet.
func (p *Pool) Allocation(owner Owner) *Allocation { return &Allocation{pool: p, owner: owner} }

// ErrStalled says that a queue has not moved.
var ErrStalled = errors.New("no memory has become free")

// Take waits until it can add bytes to the allocation. It adds nothing if ctx ends first,
// or if the workspace's queue stands still for as long as stallTimeout.
func (a *Allocation) Take(ctx context.Context, bytes int64, stallTimeout time.Duration) error {
	w := a.enqueue(bytes)
	var err error
	for err == nil {
		select {
		case <-w.granted:
			return nil
		case <-w.moved:
		case <-time.After(stallTimeout):
			err = ErrStalled
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
	}
	if !a.pool.withdraw(w) { // It was served meanwhile.
		return nil
	}
	return err
}

// Try is [Allocation.Take] without the wait.
func (a *Allocation) Try(bytes int64) bool { return !a.pool.withdraw(a.enqueue(bytes)) }

// Add counts bytes that are in use already, whether or not that many are free. A
// negative number gives bytes back.
func (a *Allocation) Add(bytes int64) {
	a.pool.mu.Lock()
	defer a.pool.mu.Unlock()
	a.count(bytes)
	a.pool.grant()
}

// Release gives back all that the allocation holds.
func (a *Allocation) Release() {
	a.pool.mu.Lock()
	defer a.pool.mu.Unlock()
	a.count(-a.held)
	a.pool.grant()
}

func (a *Allocation) count(bytes int64) {
	a.held += bytes
	a.pool.used += bytes
	tally(a.pool.workspaces, a.owner.Workspace, bytes)
	tally(a.pool.accounts, a.owner.Account, bytes)
}

func tally(held map[string]int64, name string, bytes int64) {
	held[name] += bytes
	if held[name] == 0 {
		delete(held, name)
	}
}

func (a *Allocation) enqueue(bytes int64) *waiter {
	w := &waiter{allocation: a, bytes: bytes, granted: make(chan struct{}), moved: make(chan struct{}, 1)}
	a.pool.mu.Lock()
	defer a.pool.mu.Unlock()
	a.pool.queue = append(a.pool.queue, w)
	a.pool.grant()
	return w
}

// withdraw takes a waiter out of the queue, and reports whether it was still there.
func (p *Pool) withdraw(w *waiter) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	place := slices.Index(p.queue, w)
	if place < 0 {
		return false
	}
	p.queue = slices.Delete(p.queue, place, place+1)
	p.grant()
	return true
}

// grant serves the waiters that fit. New work keeps its order within a workspace,
// and while a workspace waits with nothing, those that have something begin no more.
func (p *Pool) grant() {
	blocked, served, starving := map[string]bool{}, map[string]bool{}, false
	p.queue = slices.DeleteFunc(p.queue, func(w *waiter) bool {
		owner, begun := w.allocation.owner, w.allocation.held > 0
		ofWorkspace, ofAccount := p.workspaces[owner.Workspace], p.accounts[owner.Account]
		held := max(ofWorkspace, ofAccount)
		inTurn := begun || !blocked[owner.Workspace] && (!starving || held == 0)
		if !inTurn || held+w.bytes > p.most(held, begun) {
			blocked[owner.Workspace] = true
			starving = starving || held == 0
			if served[owner.Workspace] && len(w.moved) == 0 {
				w.moved <- struct{}{}
			}
			return false
		}
		served[owner.Workspace] = true
		w.allocation.count(w.bytes)
		close(w.granted)
		return true
	})
}

// most is how much an owner may have in all, given what it holds. Work that has begun may
// go further, even an eighth beyond the pool, or pieces that each wait for more would block one another.
func (p *Pool) most(held int64, begun bool) int64 {
	left := p.size - (p.used - held)
	switch {
	case begun:
		return min(left+p.size/8, p.size*5/8)
	case held == 0:
		return min(left, p.size/2)
	}
	return left / 2
}
