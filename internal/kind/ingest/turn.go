package ingest

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/longrein/longrein/internal/store"
)

const (
	// turnHeld is how long a turn lasts if it is not released. By then its request has
	// long been sent, or its node is gone.
	turnHeld = 5 * time.Second
	// turnPause is the longest sleep of a waiter. A release frees the provider no sooner.
	turnPause = time.Second
)

// takeTurn waits until no worker, on any node, has called a provider lately. The
// caller makes one request and then releases the turn, saying how long the next must
// wait. That is counted from the reply, so no delay on the way can bunch two requests.
func takeTurn(ctx context.Context, db store.DB, provider string) (release func(gap time.Duration), err error) {
	for {
		var heldUntil int64
		wait := turnPause
		err := db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			heldUntil = 0
			err := tx.QueryRowContext(ctx, `INSERT INTO provider_turns (provider, free_at) VALUES ($1, `+db.Now()+` + $2)
				ON CONFLICT (provider) DO UPDATE SET free_at = excluded.free_at
				WHERE provider_turns.free_at <= `+db.Now()+` OR provider_turns.free_at > `+db.Now()+` + $3 RETURNING free_at`,
				provider, turnHeld.Microseconds(), 2*whenBusy.LongestWait.Microseconds()).Scan(&heldUntil) // Further ahead, the clock has been set back.
			if !errors.Is(err, sql.ErrNoRows) {
				return err
			}
			var micros int64
			err = tx.QueryRowContext(ctx, `SELECT free_at - `+db.Now()+` FROM provider_turns WHERE provider = $1`, provider).Scan(&micros)
			wait = min(time.Duration(micros)*time.Microsecond, turnPause)
			return err
		})
		switch {
		case err == nil && heldUntil != 0:
			return func(gap time.Duration) { releaseTurn(ctx, db, provider, heldUntil, gap) }, nil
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

// releaseTurn shortens only a hold that is still the caller's own.
func releaseTurn(ctx context.Context, db store.DB, provider string, heldUntil int64, gap time.Duration) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), turnPause)
	defer cancel()
	_ = db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error { // If this fails, the hold runs out by itself.
		_, err := tx.ExecContext(ctx, `UPDATE provider_turns SET free_at = `+db.Now()+` + $3
			WHERE provider = $1 AND (free_at = $2 OR free_at < `+db.Now()+` + $3)`, provider, heldUntil, gap.Microseconds())
		return err
	})
}
