package taskdb

import (
	"context"
	"errors"
	"slices"

	"github.com/longrein/longrein/internal/store"
)

// A change to a job goes from task to task in an order that nobody knows beforehand, so two
// of them could each lock a row that the other needs next. PostgreSQL would take a second
// to see that. So a workspace's changes to jobs take turns, and none waits for its turn while it has a row.

const turnKey = `(hashtextextended('jobs ' || $1, 0))`

var errOutOfTurn = errors.New("another transaction is changing the workspace's jobs")

// TakeTurn comes before a transaction waits for a task that is linked to one it has locked. If the
// turn is another's it fails, and [DB.Write] runs the transaction again once the turn has come.
func (tx *Tx) TakeTurn(ctx context.Context, workspace string) error {
	if !tx.db.SQL.Shared() || slices.Contains(tx.turns, workspace) {
		return nil
	}
	var free bool
	if err := tx.QueryRowContext(ctx, `SELECT pg_try_advisory_xact_lock`+turnKey, workspace).Scan(&free); err != nil {
		return err
	}
	tx.turns = append(tx.turns, workspace)
	if !free {
		tx.outOfTurn = true
		return errOutOfTurn
	}
	return nil
}

// awaitTurns begins a transaction that is known to need them.
func (tx *Tx) awaitTurns(ctx context.Context, workspaces []string) error {
	tx.turns = slices.Sorted(slices.Values(workspaces))
	for _, workspace := range tx.turns {
		if err := store.Send(ctx, tx, `SELECT pg_advisory_xact_lock`+turnKey, workspace); err != nil {
			return err
		}
	}
	return nil
}
