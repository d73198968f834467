package engine

import (
	"context"
	"path/filepath"
	"sync/atomic"

	"github.com/longrein/longrein/internal/files/safepath"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
)

// pruning is what a node's prunes share with each other, and with its attempts.
type pruning struct {
	lock     chan struct{} // holds a value while a prune is under way
	removing atomic.Pointer[removal]
}

// removal is a directory that a prune may be deleting.
//
// A prune announces it, and then looks for tasks that are live in it. An attempt
// is live, and then looks for a removal. So one of the two always sees the other.
type removal struct {
	dir  string
	done chan struct{}
}

// awaitRemoval returns once no prune is deleting the place that the attempt works in.
func (a *attempt) awaitRemoval(ctx context.Context) error {
	r := a.e.pruning.removing.Load()
	if r == nil || !writesUnder(a.kind, &a.task, r.dir) {
		return nil
	}
	select {
	case <-r.done:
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
