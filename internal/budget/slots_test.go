package budget

import (
	"context"
	"errors"
	"testing"

	"github.com/longrein/longrein/internal/testkit"
)

type slotHolder struct {
	name    string
	release func()
}

// queueFor returns once the named owner is waiting for a slot. It sends to served when it has one.
func queueFor(t *testing.T, slots *Slots, name string, served chan<- slotHolder) {
	waiting := make(chan bool, 1)
	go func() {
		release, err := slots.Take(t.Context(), Owner{name, name}, func() { waiting <- true })
		if err == nil {
			served <- slotHolder{name, release}
		}
	}()
	testkit.Receive(t, name+" waits", waiting)
}

func takeAtOnce(t *testing.T, slots *Slots, owner Owner) (release func()) {
	return testkit.Must(slots.Take(t.Context(), owner, func() { t.Fatalf("%v has to wait", owner) }))
}

func TestOwnersTakeTurnsAtASlot(t *testing.T) {
	slots, served := NewSlots(1), make(chan slotHolder, 4)
	release := takeAtOnce(t, slots, Owner{"a", "a"})
	for _, name := range []string{"a", "a", "b", "b"} {
		queueFor(t, slots, name, served)
	}
	var order string
	for range 4 {
		release()
		next := testkit.Receive(t, "the next is served", served)
		order += next.name
		release = next.release
	}
	if order != "baba" {
		t.Errorf("served in the order %s, want baba", order)
	}
}

func TestNoOwnerGetsEverySlot(t *testing.T) {
	slots := NewSlots(3)
	takeAtOnce(t, slots, Owner{"a", "a"})
	release := takeAtOnce(t, slots, Owner{"a", "a"})
	for _, owner := range []Owner{{"a", "a"}, {"organization", "a"}, {"a", "colleague"}} {
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := slots.Take(ctx, owner, cancel); !errors.Is(err, context.Canceled) {
			t.Fatalf("%v got the last slot: %v", owner, err)
		}
	}
	takeAtOnce(t, slots, Owner{"b", "b"})
	release()
	takeAtOnce(t, slots, Owner{"c", "c"}) // Those that gave up waiting hold nothing.
}
