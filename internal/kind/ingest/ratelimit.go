package ingest

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/longrein/longrein/internal/store"
)

const (
	// providerLockTime is how long a lock lasts if it is not released. By then its request has
	// long been sent, or its node is gone.
	providerLockTime = 5 * time.Second
	// providerLockPoll is the longest sleep of a waiter. A release frees the provider no sooner.
	providerLockPoll = time.Second
)

// lockProvider waits until no worker, on any node, has called a provider lately. The
// caller makes one request and then releases the lock, saying how long the next must
// wait. That is counted from the reply, so no delay on the way can bunch two requests.
func lockProvider(ctx context.Context, db store.DB, provider string) (release func(gap time.Duration), err error) {
	for {
		var heldUntil int64
		wait := providerLockPoll
		err := db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			heldUntil = 0
			err := tx.QueryRowContext(ctx, `INSERT INTO provider_turns (provider, free_at) VALUES ($1, `+db.Now()+` + $2)
				ON CONFLICT (provider) DO UPDATE SET free_at = excluded.free_at
				WHERE provider_turns.free_at <= `+db.Now()+` OR provider_turns.free_at > `+db.Now()+` + $3 RETURNING free_at`,
				provider, providerLockTime.Microseconds(), 2*whenBusy.LongestWait.Microseconds()).Scan(&heldUntil) // Further ahead, the clock has been set back.
			if !errors.Is(err, sql.ErrNoRows) {
				return err
			}
			var micros int64
			err = tx.QueryRowContext(ctx, `SELECT free_at - `+db.Now()+` FROM provider_turns WHERE provider = $1`, provider).Scan(&micros)
			wait = min(time.Duration(micros)*time.Microsecond, providerLockPoll)
			return err
		})
		switch {
		case err == nil && heldUntil != 0:
			return func(gap time.Duration) { unlockProvider(ctx, db, provider, heldUntil, gap) }, nil
		case err != nil && ctx.Err() == nil && !store.Unavailable(err):
			return nil, err
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(wait):
		}
	}
}

// unlockProvider shortens only a lock that is still the caller's own.
func unlockProvider(ctx context.Context, db store.DB, provider string, heldUntil int64, gap time.Duration) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), providerLockPoll)
	defer cancel()
	_ = db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error { // If this fails, the lock runs out by itself.
		_, err := tx.ExecContext(ctx, `UPDATE provider_turns SET free_at = `+db.Now()+` + $3
			WHERE provider = $1 AND (free_at = $2 OR free_at < `+db.Now()+` + $3)`, provider, heldUntil, gap.Microseconds())
		return err
	})
}
