package engine

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	tidyEvery = time.Hour
	// advanceEvery is how much of a daemon's run the retention clock can miss when it ends.
	advanceEvery = 10 * time.Minute
)

// keepHouse does the work that nobody waits for. Each node does its own, because
// environments and what pinned tasks leave behind are on its disk. Each chore has
// a goroutine, so that a failover never waits for a prune or a grid feed.
func (e *Engine) keepHouse(ctx context.Context) {
	var chores sync.WaitGroup
	start := func(what string, chore func() error) {
		chores.Go(func() { e.repeat(ctx, what, chore) })
	}
	if e.db.Shared() {
		start("fail over", func() error {
			return e.persist(ctx, "take over from a lost node", func() error { return e.takeOver(ctx) })
		})
	}
	start("requeue", func() error { return e.requeueStranded(ctx, false) })
	start("replan", e.atMostEvery(replanEvery, func() error { return e.replan(ctx) }))

	retention := &retention{e: e, advanced: time.Now()}
	tidy := e.atMostEvery(tidyEvery, func() error { return errors.Join(retention.apply(ctx), e.sweepEnvs(ctx)) })
	start("tidy", func() error {
		err := tidy()
		if err == nil && time.Since(retention.advanced) >= advanceEvery {
			_, err = retention.advance(ctx)
		}
		return err
	})
	chores.Wait()
}

// repeat does a chore at once, then every other lease and whenever a node goes, until ctx ends.
func (e *Engine) repeat(ctx context.Context, what string, chore func() error) {
	nodeGone, unwatch := e.hub.watch(topicNodeGone)
	defer unwatch()
	ticker := time.NewTicker(2 * e.opts.Lease)
	defer ticker.Stop()
	for {
		if err := chore(); err != nil && ctx.Err() == nil {
			e.log.Warn("housekeeping failed", "to", what, "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-nodeGone:
		case <-ticker.C:
		}
	}
}

// atMostEvery passes over a chore until the wall clock has moved by gap, in either direction.
func (e *Engine) atMostEvery(gap time.Duration, chore func() error) func() error {
	var last time.Time
	return func() error {
		now := e.now()
		if now.Sub(last).Abs() < gap {
			return nil
		}
		last = now
		return chore()
	}
}
