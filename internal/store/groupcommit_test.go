package store

import (
	"context"
	"database/sql"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// inBubble gives a test a group commit whose goroutines and clock it controls.
func inBubble(t *testing.T, test func(t *testing.T, g *groupCommit)) {
	synctest.Test(t, func(t *testing.T) {
		pool := sqlitePool(filepath.Join(t.TempDir(), "db"), writeOptions, 1)
		defer pool.Close()
		g := startGroupCommit(pool)
		defer g.stop()
		test(t, g)
	})
}

func TestWriteWaitsForOneBulkWriteAtMost(t *testing.T) {
	inBubble(t, func(t *testing.T, g *groupCommit) {
		var order []string
		var writers sync.WaitGroup
		transactions := map[*sql.Tx]bool{}
		proceed := make(chan struct{})
		start := func(name string, write func(context.Context, TxFunc) error) {
			writers.Go(func() {
				err := write(t.Context(), func(_ context.Context, tx *sql.Tx) error {
					<-proceed
					order = append(order, name)
					transactions[tx] = true
					return nil
				})
				if err != nil {
					t.Error(err)
				}
			})
			synctest.Wait()
		}
		for range 4 {
			start("bulk", g.WriteBulk)
		}
		start("cancel", g.Write)
		close(proceed)
		writers.Wait()
		if got := strings.Join(order, " "); got != "bulk cancel bulk bulk bulk" || len(transactions) != 5 {
			t.Errorf("got %s, in %d transactions", got, len(transactions))
		}
	})
}

func TestWriteDoesNotWaitForAllThatComeAfterIt(t *testing.T) {
	inBubble(t, func(t *testing.T, g *groupCommit) {
		var writers sync.WaitGroup
		transactions := map[*sql.Tx]bool{}
		for range 6 {
			writers.Go(func() {
				err := g.Write(t.Context(), func(_ context.Context, tx *sql.Tx) error {
					time.Sleep(maxGroupTime / 2) // on the bubble's clock
					transactions[tx] = true
					return nil
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
		writers.Wait()
		if len(transactions) != 3 {
			t.Errorf("six slow writes were committed in %d transactions, want 3", len(transactions))
		}
	})
}
