package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/wire"
)

const keyIDBytes = 6

var errBadKey = refuse.With(api.CodeUnauthenticated,
	`the key is not one of this server's, or has been revoked. On the server, "longrein key create ACCOUNT" makes one.`)

// hash needs no salt or stretching: a key holds 128 random bits.
func hash(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

// Authenticate returns the caller behind a key, in its account's own workspace.
func Authenticate(ctx context.Context, q store.Querier, key string) (c Caller, err error) {
	if !strings.HasPrefix(key, wire.KeyPrefix) {
		return c, errBadKey
	}
	c, err = callerWith(ctx, q, `k.hash = $1`, hash(key))
	if errors.Is(err, sql.ErrNoRows) {
		err = errBadKey
	}
	return c, err
}

// callerWith returns the caller behind the key k that meets a condition, unless that is revoked.
func callerWith(ctx context.Context, q store.Querier, condition string, args ...any) (c Caller, err error) {
	err = q.QueryRowContext(ctx, `SELECT k.id, k.account, k.rights, w.id FROM api_keys k JOIN workspaces w ON w.name = k.account
		WHERE k.revoked_at IS NULL AND `+condition, args...).Scan(&c.Key, &c.Account, store.JSON(&c.Allow), &c.Workspace)
	return c, err
}

// CreateKey makes a key, and its account if need be. Only the key's hash is stored.
func CreateKey(ctx context.Context, tx store.Querier, req api.KeyRequest, now time.Time) (reply api.KeyReply, err error) {
	id := make([]byte, keyIDBytes)
	rand.Read(id)
	key := api.Key{ID: hex.EncodeToString(id), Allow: []string{}, CreatedAt: now}
	for _, right := range req.Allow {
		if !slices.Contains(wire.Rights(), fold(right)) {
			return reply, refuse.Invalid("allow", "a key cannot be allowed %.40q; use any of %s", right, strings.Join(wire.Rights(), ", "))
		}
		key.Allow = append(key.Allow, fold(right))
	}
	slices.Sort(key.Allow)
	key.Allow = slices.Compact(key.Allow)
	key.Account, err = newName("account", req.Account)
	if err != nil {
		return reply, err
	}
	if _, err := ensure(ctx, tx, key.Account, false); err != nil {
		return reply, err
	}
	secret := wire.KeyPrefix + key.ID + "_" + rand.Text()
	_, err = tx.ExecContext(ctx, `INSERT INTO api_keys (id, account, hash, rights, created_at) VALUES ($1, $2, $3, $4, $5)`,
		key.ID, key.Account, hash(secret), store.JSON(&key.Allow), store.Time(&now))
	return api.KeyReply{Key: key, Secret: secret}, err
}

// Keys lists every key, revoked ones too.
func Keys(ctx context.Context, q store.Querier) ([]api.Key, error) { return keys(ctx, q, `true`) }

// Revoke ends a key for good. A repeat changes nothing.
func Revoke(ctx context.Context, tx store.Querier, id string, now time.Time) (api.Key, error) {
	// What was given is not repeated: it may be a whole key, mistyped.
	unknown := refuse.With(api.CodeNotFound, `no key has this id. "longrein key list" shows the id of each.`)
	id = fold(wire.KeyID(id))
	if !wellFormed(id) {
		return api.Key{}, unknown
	}
	if _, err := tx.ExecContext(ctx, `UPDATE api_keys SET revoked_at = $2 WHERE id = $1 AND revoked_at IS NULL`, id, store.Time(&now)); err != nil {
		return api.Key{}, err
	}
	switch found, err := keys(ctx, tx, `id = $1`, id); {
	case err != nil:
		return api.Key{}, err
	case len(found) == 0:
		return api.Key{}, unknown
	default:
		return found[0], nil
	}
}

func keys(ctx context.Context, q store.Querier, where string, args ...any) ([]api.Key, error) {
	all := []api.Key{}
	err := store.Each(ctx, q, func(rows *sql.Rows) error {
		var k api.Key
		err := rows.Scan(&k.ID, &k.Account, store.JSON(&k.Allow), store.Time(&k.CreatedAt), store.NullTime(&k.RevokedAt))
		all = append(all, k)
		return err
	}, `SELECT id, account, rights, created_at, revoked_at FROM api_keys WHERE `+where+` ORDER BY created_at, id`, args...)
	return all, err
}
