package daemon

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"

	"github.com/longrein/longrein/internal/receipt"
	"github.com/longrein/longrein/internal/store"
)

// The secrets that all nodes share. The numbers are stored.
const (
	receiptSeed = 1 // so that every node's receipts verify on every other
	cookieSeed  = 2 // so that one sign-in to the dashboard holds on all
)

func loadSigner(ctx context.Context, db store.DB) (*receipt.Signer, error) {
	seed, err := loadSeed(ctx, db, receiptSeed)
	if err != nil {
		return nil, err
	}
	return receipt.NewSigner(seed)
}

// loadSeed returns one of the database's secrets, and makes it if need be.
func loadSeed(ctx context.Context, db store.DB, id int) ([]byte, error) {
	seed := make([]byte, receipt.SeedSize)
	read := func() error {
		return db.Reader().QueryRowContext(ctx, `SELECT seed FROM signing_keys WHERE id = $1`, id).Scan(&seed)
	}
	err := read()
	if errors.Is(err, sql.ErrNoRows) {
		rand.Read(seed)
		err = db.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, `INSERT INTO signing_keys (id, seed) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, seed)
			return err
		})
		if err == nil {
			err = read() // Another node may have been first.
		}
	}
	return seed, err
}
