package engine

import (
	"context"
	"path/filepath"
	"sync"

	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
)

// pruning is what a node's prunes, merges and discards share with each other, and with its attempts.
type pruning struct {
	lock chan struct{} // holds a value while a prune is under way
	// held has the directories that may be being deleted, each with a channel that is closed when that is over.
	held sync.Map
}

// HoldWorktree keeps tasks from starting in a directory, and others from holding it, until release is called.
// If a task works there or is yet to, it holds nothing, and returns that task's short id as user.
//
// It announces the hold, and then looks for tasks that are live there. An attempt
// is live, and then looks for a hold. So one of the two always sees the other.
func (e *Engine) HoldWorktree(ctx context.Context, path string) (release func(), user string, err error) {
	dir, done := safepath.Resolve(path), make(chan struct{})
	for {
		other, taken := e.pruning.held.LoadOrStore(dir, done)
		if !taken {
			break
		}
		if err := awaitRelease(ctx, other); err != nil {
			return nil, "", err
		}
	}
	release = func() {
		e.pruning.held.Delete(dir)
		close(done)
	}
	user, err = e.whoWorksIn(ctx, dir)
	if user != "" || err != nil {
		release()
		return nil, user, err
	}
	return release, "", nil
}

// awaitRemoval returns once nobody holds the place that the attempt works in.
func (a *attempt) awaitRemoval(ctx context.Context) error {
	for dir, done := range a.e.pruning.held.Range {
		if writesUnder(a.kind, &a.task, dir.(string)) {
			return awaitRelease(ctx, done)
		}
	}
	return nil
}

func awaitRelease(ctx context.Context, done any) error {
	select {
	case <-done.(chan struct{}):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// writesUnder reports whether a task writes in dir, whose links are resolved.
func writesUnder(k *kind.Spec, t *task.Record, dir string) bool {
	if k.WritesIn == nil {
		return false
	}
	place := k.WritesIn(t)
	if place == "" {
		return false
	}
	way, err := filepath.Rel(dir, safepath.Resolve(place))
	return err == nil && filepath.IsLocal(way)
}
