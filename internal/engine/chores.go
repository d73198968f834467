package engine

import (
	"context"
	"errors"
	"time"

	"github.com/longrein/longrein/internal/taskdb/attachment"
)

// chores are the engine's own.
func (e *Engine) chores() []Chore {
	retention := &retention{e: e, advanced: time.Now()}
	return []Chore{
		{Name: "prune", Every: time.Hour, Run: func(ctx context.Context) error {
			return errors.Join(retention.apply(ctx), e.sweepEnvs(ctx))
		}},
		{Name: "delete unused attachments", Every: attachment.Expiry, Run: func(ctx context.Context) error {
			return attachment.DeleteUnused(ctx, e.db)
		}},
		// This bounds how much of a daemon's run that clock misses when the daemon ends.
		{Name: "advance the retention clock", Every: 10 * time.Minute, Run: func(ctx context.Context) error {
			_, err := retention.advance(ctx)
			return err
		}},
	}
}
