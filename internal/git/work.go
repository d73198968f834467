package git

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/longrein/longrein/internal/files/durable"
	"github.com/longrein/longrein/internal/files/safepath"
)

// Scope says which of a worktree's changes a task commits.
type Scope int

// The scopes.
const (
	// AllChanges is for an agent, which carries on from whatever it finds.
	AllChanges Scope = iota
	// OwnChanges is only the files that changed while the task ran.
	OwnChanges
)

// Work is one attempt's use of a worktree, from [Worktree.Begin] to [Work.Finish].
type Work struct {
	worktree *Worktree
	top      string
	env      map[string]string
	scope    Scope
	// startFile keeps the [start], for a Finish after a crash.
	startFile string
}

// start is what was in a worktree before an attempt, and so is not the attempt's.
type start struct {
	Locks       map[string]stamp
	Uncommitted map[string]stamp
	// Submodules has the files of those that had been changed.
	Submodules inventory
}

// Begin announces an attempt that is about to work in the worktree, and notes what is
// already there in scratch, the task's private directory. Unless it fails, [Work.Finish] must follow.
func (w *Worktree) Begin(ctx context.Context, env map[string]string, scratch string, scope Scope) (*Work, error) {
	work := w.Recover(env, scratch, scope)
	others, unlock, err := lockSharing(ctx, work.top)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if err := work.noteStart(ctx); err != nil {
		return nil, err
	}
	others.working[work] = true
	return work, nil
}

// Recover returns the work of an attempt that was lost, for it to be finished.
func (w *Worktree) Recover(env map[string]string, scratch string, scope Scope) *Work {
	return &Work{worktree: w, top: safepath.Resolve(w.Path), env: env, scope: scope, startFile: filepath.Join(scratch, "worktree-start")}
}

func (work *Work) noteStart(ctx context.Context) error {
	r, err := work.worktree.open(ctx, work.env)
	if err != nil {
		return err
	}
	before := start{Locks: map[string]stamp{}, Uncommitted: map[string]stamp{}, Submodules: inventory{}}
	for _, lock := range work.worktree.locks(r) {
		before.Locks[lock] = stampOf(lock)
	}
	if work.scope == OwnChanges {
		paths, err := r.uncommitted(ctx, "all")
		if err != nil {
			return err
		}
		for _, path := range paths {
			before.Uncommitted[path] = stampOf(filepath.Join(r.Top, path))
		}
		changed, _ := r.changedSubmodules(ctx) // They are only for a warning, which must not prevent the commit.
		for _, folder := range changed {
			before.Submodules.add(filepath.Join(r.Top, folder), folder)
		}
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(before); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(work.startFile), 0o700); err != nil {
		return err
	}
	return durable.Replace(work.startFile, encoded.Bytes())
}

// readStart returns nil if the attempt never began, or has been finished.
func (work *Work) readStart() (*start, error) {
	encoded, err := os.ReadFile(work.startFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	before := new(start)
	return before, gob.NewDecoder(bytes.NewReader(encoded)).Decode(before)
}

// Finish commits the work on the worktree's branch. No process of the task may be left.
// written lists files that the task is known to have written, even if git ignores them.
//
// It commits nothing, and leaves the files as they are, if git is in the middle of
// something there or another git holds a lock. It returns [ErrInUse] if it has left the
// commit to another task. An agent does that only for another agent: a command may never end.
func (work *Work) Finish(ctx context.Context, message string, written []string) (Committed, error) {
	// The task must stop counting as working, even if its time is up.
	others, unlock, err := lockSharing(context.WithoutCancel(ctx), work.top)
	if err != nil {
		return Committed{}, err
	}
	defer unlock()
	delete(others.working, work)
	defer os.Remove(work.startFile)

	before, err := work.readStart()
	if err != nil {
		return Committed{}, err
	}
	r, err := work.worktree.open(ctx, work.env)
	if err != nil {
		return Committed{}, err
	}
	if before != nil {
		work.worktree.removeLeftLocks(r, before.Locks)
		// The commit's own git can be killed too, as by a timeout or a limit on file sizes.
		defer work.worktree.removeLeftLocks(r, before.Locks)
	}
	switch {
	case work.scope == OwnChanges && before == nil:
		return Committed{}, nil
	case work.scope == OwnChanges:
		committed, err := work.commitOwn(ctx, r, before, others, message)
		committed.LeftOut = append(committed.LeftOut, before.submodulesChangedSince(ctx, r)...)
		return committed, err
	case others.anyCommitsAll():
		return Committed{}, ErrInUse
	}
	return work.worktree.commitAll(ctx, r, message, written)
}

// submodulesChangedSince returns the submodule folders that the attempt has changed. No commit of the worktree takes what is in them.
func (before *start) submodulesChangedSince(ctx context.Context, r *Repo) []string {
	changed, _ := r.changedSubmodules(ctx) // They are only for a warning, which must not prevent the commit.
	return slices.DeleteFunc(changed, func(folder string) bool { return before.Submodules.sameBelow(r.Top, folder) })
}

func (work *Work) commitOwn(ctx context.Context, r *Repo, before *start, others *sharing, message string) (Committed, error) {
	if err := r.checkNothingHalfDone(ctx); err != nil {
		return Committed{}, err
	}
	if err := work.worktree.checkOnBranch(ctx, r); err != nil {
		return Committed{}, err
	}
	uncommitted, err := r.uncommitted(ctx, "all")
	if err != nil {
		return Committed{}, err
	}
	own := slices.DeleteFunc(uncommitted, func(path string) bool {
		was, listed := before.Uncommitted[path]
		return listed && was == stampOf(filepath.Join(r.Top, path))
	})
	if len(others.working) > 0 {
		if len(own) == 0 {
			return Committed{}, nil
		}
		// Nothing says which of the tasks wrote these.
		others.putOff = append(others.putOff, own...)
		return Committed{}, ErrInUse
	}
	own = append(own, others.putOff...)
	if len(own) == 0 {
		return Committed{}, nil
	}
	return work.worktree.commitPaths(ctx, r, message, own)
}

// Abandon lets other tasks commit without waiting for this one. After [Work.Finish] it does nothing.
func (work *Work) Abandon() {
	others, unlock, _ := lockSharing(context.Background(), work.top) // It fails only if its context ends.
	defer unlock()
	delete(others.working, work)
}

// Commit records all that is in the worktree, for a task that works elsewhere but has written
// the given files here. It refuses as [Work.Finish] does, and removes no lock.
func (w *Worktree) Commit(ctx context.Context, env map[string]string, message string, written []string) (Committed, error) {
	others, unlock, err := lockSharing(ctx, safepath.Resolve(w.Path))
	if err != nil {
		return Committed{}, err
	}
	defer unlock()
	if len(others.working) > 0 {
		others.putOff = append(others.putOff, written...)
		return Committed{}, ErrInUse
	}
	r, err := w.open(ctx, env)
	if err != nil {
		return Committed{}, err
	}
	return w.commitAll(ctx, r, message, written)
}
