package prompt

import (
	"context"
	"errors"
	"time"

	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/kind/prompt/provider"
)

// This file has what holds for any batch, whether one task has it or many rows share it.

// createBatch makes a batch. A stop lets that finish: only a batch whose id we have can be cancelled.
func createBatch(ctx context.Context, p *provider.Provider, ref, file string, requests provider.Requests) (id string, err error) {
	createCtx, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer hangUp()
	unlink := context.AfterFunc(ctx, func() {
		if !errors.Is(context.Cause(ctx), kind.ErrStopped) {
			hangUp()
		}
	})
	defer unlink()
	return p.Create(createCtx, ref, file, requests)
}

// pollInterval grows with the time that has been waited.
func pollInterval(since time.Time) time.Duration {
	return min(max(time.Since(since)/5, time.Second), 5*time.Minute)
}

// tidy deletes files at the provider, once what came of them is stored.
func tidy(ctx context.Context, a kind.Attempt, p *provider.Provider, files ...string) {
	if len(files) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	if a.Sync(ctx) == nil {
		_ = p.Tidy(ctx, files...) // They expire by themselves.
	}
}
