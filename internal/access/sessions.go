package access

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
)

// maxSessions is how many browsers can be signed in with one key.
const maxSessions = 100

var errNoSession = refuse.With(api.CodeUnauthenticated, "this sign-in has ended: it was signed out or has expired, or its key was revoked.")

// BeginSession returns a new secret that stands for a key until it expires. Only its
// hash is stored. It deletes the sessions that have ended, and the key's oldest if it has too many.
func BeginSession(ctx context.Context, tx store.Querier, keyID string, now, expires time.Time) (secret string, err error) {
	_, err = tx.ExecContext(ctx, `DELETE FROM sessions WHERE expires_at <= $1
		OR key_id IN (SELECT id FROM api_keys WHERE revoked_at IS NOT NULL)
		OR key_id = $2 AND hash NOT IN (SELECT hash FROM sessions WHERE key_id = $2 ORDER BY expires_at DESC LIMIT $3)`,
		store.Time(&now), keyID, maxSessions-1)
	if err != nil {
		return "", err
	}
	secret = rand.Text()
	_, err = tx.ExecContext(ctx, `INSERT INTO sessions (hash, key_id, expires_at) VALUES ($1, $2, $3)`, hash(secret), keyID, store.Time(&expires))
	return secret, err
}

// Resume returns the caller behind a session's secret, in its account's own workspace.
func Resume(ctx context.Context, q store.Querier, secret string, now time.Time) (Caller, error) {
	c, err := callerWith(ctx, q, `k.id = (SELECT key_id FROM sessions WHERE hash = $1 AND expires_at > $2)`, hash(secret), store.Time(&now))
	if errors.Is(err, sql.ErrNoRows) {
		return c, errNoSession
	}
	c.Session = hash(secret)
	return c, err
}

// EndSession ends the session that a caller came with.
func (c Caller) EndSession(ctx context.Context, tx store.Querier) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM sessions WHERE hash = $1`, c.Session)
	return err
}

// recheckSession refuses a caller who came with a session that has since ended.
func (c Caller) recheckSession(ctx context.Context, q store.Querier) error {
	if c.Session == "" {
		return nil
	}
	var open bool
	err := q.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM sessions WHERE hash = $1 AND expires_at > $2)`, c.Session, store.Time(new(time.Now()))).Scan(&open)
	if err == nil && !open {
		return errNoSession
	}
	return err
}
