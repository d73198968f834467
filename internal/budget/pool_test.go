package budget

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/longrein/longrein/api"
)

func owner(name string) Owner { return Owner{Workspace: name, Account: name} }

func TestEachOwnerLeavesMemoryForTheNext(t *testing.T) {
	pool := NewPool(800)
	for i, want := range []int{40, 20, 10} {
		got := 0
		for pool.Allocation(owner(string(rune('a' + i)))).Try(10) {
			got++
		}
		if got != want {
			t.Errorf("owner %d got %d claims, want %d", i, got, want)
		}
	}
	if pool.Allocation(Owner{Workspace: "new", Account: "a"}).Try(10) {
		t.Error("an account got more by changing its workspace")
	}
	if !pool.Allocation(owner("new")).Try(100) {
		t.Error("an owner with nothing cannot have what is left")
	}
}

func TestLargeClaimIsNotOvertakenForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(800)
		a, b := pool.Allocation(owner("a")), pool.Allocation(owner("b"))
		a.Try(400)
		b.Try(100)
		served := make(chan error)
		go func() { served <- pool.Allocation(owner("c")).Take(t.Context(), 400, time.Hour) }()
		synctest.Wait()
		if pool.Allocation(owner("b")).Try(10) {
			t.Error("an owner that has some got more, ahead of one that has none")
		}
		b.Release()
		if err := <-served; err != nil {
			t.Error(err)
		}
	})
}

func TestRequestsAreRefusedOnlyWhenTheirQueueStandsStill(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		requests, ended := NewRequests(), make(chan error)
		for range 10 {
			go func() {
				request := requests.Open(owner("a"), nil)
				err := request.Reservation(false).Set(t.Context(), MaxNeed)
				time.Sleep(stallTimeout / 2)
				request.Close()
				ended <- err
			}()
		}
		for range 10 {
			if err := <-ended; err != nil {
				t.Errorf("in a queue that moves: %v", err)
			}
		}

		requests.Open(owner("a"), nil).Reservation(false).Force(MaxNeed)
		request := requests.Open(owner("a"), nil)
		if !request.Reservation(false).Try(smallBytes) || !request.Reservation(true).Try(8*smallBytes) {
			t.Error("a small request or a stop is behind a large request")
		}
		if err := request.Reservation(false).Set(t.Context(), 2*smallBytes); api.CodeOf(err) != api.CodeQueueFull {
			t.Errorf("in a queue that stands still: %v", err)
		}
		crowded := errors.New("crowded")
		if err := requests.Open(owner("a"), crowded).Reservation(false).Set(t.Context(), 2*smallBytes); !errors.Is(err, crowded) {
			t.Errorf("a request that may not wait: %v", err)
		}
	})
}

func TestWaitHoldsNoMemoryAndATabGivesAllBack(t *testing.T) {
	requests := NewRequests()
	request := requests.Open(owner("a"), nil)
	reply := request.NewReply(4, false)
	used := func(when string, want int64) {
		t.Helper()
		if got := requests.small.used + requests.large.used; got != want {
			t.Errorf("%s: %d bytes are in use, want %d", when, got, want)
		}
	}
	reply.Try(100_000)
	reply.Try(1_000_000)
	used("reserved", 4_000_000)
	resume := reply.Pause()
	used("paused", 0)
	if err := resume(t.Context()); err != nil {
		t.Fatal(err)
	}
	used("resumed", 4_000_000)
	reply.Made(50_000)
	used("made", 200_000)
	request.Close()
	used("closed", 0)
}
