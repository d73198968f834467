package queue

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"testing"

	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/testkit"
)

func TestJobsAreFetchedOnlyIntoFreeSlots(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		var limit atomic.Int64
		limit.Store(1)
		slots := NewSlots(func() (int, error) { return int(limit.Load()), nil })
		started, end := make(chan *Slot, 6), make(chan struct{})
		q, wake := start(t, url, Options{Slots: map[string]*Slots{"work": slots}, Work: func(_ Job, slot *Slot) error {
			started <- slot
			<-end
			return nil
		}})
		defer close(end)
		err := q.opts.DB.Write(t.Context(), func(ctx context.Context, tx *sql.Tx) error {
			return q.Insert(ctx, tx, []Job{{Queue: "work"}, {Queue: "work"}, {Queue: "work"}, {Queue: "work"}, {Queue: "work"}})
		})
		if err != nil {
			t.Fatal(err)
		}
		next := func(when string, unfetched int) *Slot {
			slot := testkit.Receive(t, "a job "+when, started)
			left := testkit.Must(store.Column[int](t.Context(), q.opts.DB.Reader(), `SELECT count(*) FROM river_job WHERE state = 'available'`))
			testkit.Equal(t, "unfetched "+when, left[0], unfetched)
			return slot
		}
		wake <- struct{}{}
		next("at first", 4).Leave()
		next("once the first has left its slot", 3)
		limit.Store(2)
		next("under a higher limit", 2)
	})
}

func TestSlotsAreCountedAndSharedInTurn(t *testing.T) {
	limit, fault := 2, error(nil)
	slots := NewSlots(func() (int, error) { return limit, fault })
	a, b := &servedQueue{slots, make(chan struct{}, 1)}, &servedQueue{slots, make(chan struct{}, 1)}
	fetch := func(what string, q *servedQueue, want int) {
		t.Helper()
		reserved := q.reserve(100)
		testkit.Equal(t, what, reserved, want)
		if reserved > 0 {
			q.settle(reserved, reserved)
		}
	}
	fetch("at first", a, 2)
	first, second := &Slot{slots: slots}, &Slot{slots: slots}
	fetch("with none free", b, 0)

	first.Leave()
	first.Leave()
	fetch("out of turn", b, 0)
	fetch("in turn", a, 1)
	first.Rejoin()
	second.release()
	fetch("while one that rejoined is over the limit", b, 0)

	first.release()
	first.Rejoin()
	fetch("twice in a row", a, 0)
	fetch("after a job has rejoined too late", b, 1)

	limit, fault = 9, errors.New("the setting is wrong")
	fetch("under a limit that cannot be read", a, 0)
	limit, fault = 1, nil
	(&Slot{slots: slots}).release()
	fetch("under a lower limit", a, 0)
}
