package git

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A commit waits a little for a lock, since an editor's "git status" takes one for a moment.
const (
	lockWait = time.Second
	lockPoll = 20 * time.Millisecond
)

// KeepOtherMergesOut waits until no daemon is merging in the work tree, and lets none begin until release is called.
func (r *Repo) KeepOtherMergesOut(ctx context.Context) (release func(), err error) {
	lock := r.mergeLock()
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return nil, fmt.Errorf("wait for other merges in %s: %w", r.Top, cmp.Or(context.Cause(ctx), err))
	}
	return func() { _ = lock.Close() }, nil
}

// locks lists the lock files that would stop a commit.
func (w *Worktree) locks(r *Repo) []string {
	return []string{filepath.Join(r.gitDir, "index.lock"), filepath.Join(r.gitDir, "HEAD.lock"), filepath.Join(r.commonDir, w.ref()+".lock")}
}

// removeLeftLocks removes the locks of a git that was killed with a task. A lock does not
// name its owner, so it goes only if it was not there before the task, and nothing alive may hold it.
func (w *Worktree) removeLeftLocks(r *Repo, before map[string]stamp) {
	for _, lock := range w.locks(r) {
		found := stampOf(lock)
		if !exists(lock) || found == before[lock] || mayBeHeld(lock, r.Top) {
			continue
		}
		// Another git may have taken the lock while the processes were searched.
		if stampOf(lock) == found {
			_ = os.Remove(lock) // If it stays, the commit says so.
		}
	}
}

// awaitLocks fails if a lock is not given up soon.
func (w *Worktree) awaitLocks(ctx context.Context, r *Repo) error {
	locks := w.locks(r)
	deadline := time.Now().Add(lockWait)
	for {
		held := slices.IndexFunc(locks, exists)
		if held < 0 {
			return nil
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("another git has locked %s; commit there when it has finished, or delete %s if none is running", r.Top, locks[held])
		}
		select {
		case <-time.After(lockPoll):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}
