package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/testkit"
)

var errTooDear = errors.New("the call costs more than the credit")

func (b *books) grant(micros int64, key string) error {
	return b.db.Write(b.Context(), func(ctx context.Context, tx *sql.Tx) error {
		return Grant(ctx, tx, b.workspace, api.GrantRequest{Micros: micros, IdempotencyKey: key}, b.now)
	})
}

// reserve returns the refusal of a call that can cost this much, or the database's error.
func (b *books) reserve(taskID, callID string, most int64) error {
	price := func(credit int64) (int64, error) {
		if most > credit {
			return 0, errTooDear
		}
		return most, nil
	}
	var refusal error
	err := b.db.Write(b.Context(), func(ctx context.Context, tx *sql.Tx) (err error) {
		refusal, err = Reserve(ctx, tx, b.task(taskID), callID, price)
		return err
	})
	if err != nil {
		return err
	}
	return refusal
}

// start reserves for a call, and makes it.
func (b *books) start(taskID, callID string, most int64) {
	b.Helper()
	testkit.Equal(b, "the refusal of "+callID, b.reserve(taskID, callID, most), nil)
	b.begin(taskID, callID, "model")
}

func (b *books) closeHolds(taskID string, remoteWork bool) {
	b.Helper()
	b.write(func(ctx context.Context, tx *sql.Tx) error { return CloseHolds(ctx, tx, taskID, remoteWork) })
}

type credits struct{ spent, held, unsettled, available int64 }

func (b *books) expect(when string, want credits) {
	b.Helper()
	c := testkit.Must(Balance(b.Context(), b.db.Reader(), b.workspace))
	testkit.Equal(b, "the credits "+when, credits{c.SpentMicros, c.HeldMicros, c.UnsettledMicros, c.AvailableMicros}, want)
}

func TestGrants(t *testing.T) {
	eachDatabase(t, func(b *books) {
		metered := func() bool { return testkit.Must(Metered(b.Context(), b.db.Reader(), b.workspace)) }
		testkit.Equal(b, "metered before any grant", metered(), false)
		testkit.Equal(b, "a grant of nothing", b.grant(0, ""), nil)
		testkit.Equal(b, "metered after it", metered(), true)

		for range 2 {
			testkit.Equal(b, "a grant with a key", b.grant(100, "once"), nil)
			testkit.Equal(b, "a grant with none", b.grant(1, ""), nil)
		}
		testkit.Equal(b, "the key with another amount", api.CodeOf(b.grant(5, "once")), api.CodeConflict)
		testkit.Equal(b, "a grant past the limit", api.CodeOf(b.grant(maxGranted, "")), api.CodeInvalid)
		b.expect("after them all", credits{available: 102})
	})
}

func TestHoldKeepsCreditFromOtherCalls(t *testing.T) {
	eachDatabase(t, func(b *books) {
		testkit.Equal(b, "the grant", b.grant(100, ""), nil)
		b.start("first", "call", 70)
		b.start("first", "call", 70)
		b.expect("after a repeat", credits{held: 70, available: 30})

		testkit.Equal(b, "a call that fits once the other ends", b.reserve("second", "next", 50), ErrHeld)
		testkit.Equal(b, "a call that can never fit", b.reserve("second", "next", 101), errTooDear)
		testkit.Equal(b, "a call that would wait for its own task", b.reserve("first", "next", 50), errTooDear)

		b.end("first", paid("call", 20))
		b.end("first", paid("call", 20))
		b.expect("after its outcome, twice", credits{spent: 20, available: 80})
		b.start("second", "next", 80)
	})
}

func TestWhatBecomesOfAHold(t *testing.T) {
	eachDatabase(t, func(b *books) {
		testkit.Equal(b, "the grant", b.grant(100, ""), nil)
		for _, o := range []Outcome{{CallID: "free", Free: true}, {CallID: "error", ErrorReply: true}} {
			b.start("task", o.CallID, 10)
			b.end("task", o)
			b.expect("after the call "+o.CallID, credits{available: 100})
		}

		testkit.Equal(b, "the refusal", b.reserve("task", "never made", 10), nil)
		b.closeHolds("task", false)
		b.expect("after a call that was never made", credits{available: 100})

		b.start("task", "cut off", 30)
		b.end("task", Outcome{CallID: "cut off"})
		b.closeHolds("task", false)
		b.expect("after a call of unknown cost", credits{unsettled: 30, available: 70})
		testkit.Equal(b, "a call that needs what is unsettled", b.reserve("other", "next", 71), errTooDear)

		b.start("batched", "batch", 20)
		b.closeHolds("batched", true)
		b.expect("while a batch is out", credits{held: 20, unsettled: 30, available: 50})

		b.write(func(ctx context.Context, tx *sql.Tx) error { return Release(ctx, tx, b.workspace) })
		b.expect("after a release", credits{held: 20, available: 80})
		testkit.Equal(b, "the cost of the released call", b.usage().CostUSD, (*float64)(nil))
	})
}

func TestSimultaneousCallsCannotHoldOneBalanceTwice(t *testing.T) {
	eachDatabase(t, func(b *books) {
		testkit.Equal(b, "the grant", b.grant(100, ""), nil)
		var held atomic.Int64
		var calls sync.WaitGroup
		for i := range 30 {
			calls.Go(func() {
				switch err := b.reserve(fmt.Sprint("task ", i), fmt.Sprint("call ", i), 10); {
				case err == nil:
					held.Add(1)
				case !errors.Is(err, ErrHeld):
					b.Error(err)
				}
			})
		}
		calls.Wait()
		testkit.Equal(b, "the calls that got a hold", held.Load(), 10)
		b.expect("then", credits{held: 100})
	})
}
