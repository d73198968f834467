package engine

import (
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

// forecast sets twelve hours at 200 g, but for one that is clean, and returns that one.
func (c *cluster) forecast(cleanHour int) api.Slot {
	f := &api.Forecast{Region: "GB", Source: "uk"}
	for hour, start := 0, time.Now().UTC().Truncate(time.Hour); hour < 12; hour, start = hour+1, start.Add(time.Hour) {
		f.Slots = append(f.Slots, api.Slot{Start: start, End: start.Add(time.Hour), Intensity: 200})
	}
	f.Slots[cleanHour].Intensity = 50
	c.grid.Store(f)
	return f.Slots[cleanHour]
}

func TestTaskIsPlannedAgainWhenTheForecastChanges(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		slot := n.forecast(5)
		id := n.submit("pinned", puppetInput{Quick: true}, func(req *api.SubmitRequest) { req.Deadline = new(time.Now().Add(10 * time.Hour)) })
		first := n.get(id)
		n.equal("in the clean slot", slot.Holds(*first.ScheduledFor), true)
		replan := func() api.Task {
			if err := n.planner.Replan(t.Context()); err != nil {
				t.Fatal(err)
			}
			return n.get(id)
		}
		n.equal("on the same forecast", asJSON(replan()), asJSON(first))
		n.grid.Store(nil)
		n.equal("with the feed down", asJSON(replan()), asJSON(first))

		slot = n.forecast(8)
		n.equal("it has moved", slot.Holds(*replan().ScheduledFor), true)
		n.equal("its saving", *n.get(id).Plan.SavingPct, 75)
		n.skew.Store(int64(time.Until(slot.End)))
		n.equal("it runs, in time", fmt.Sprint(n.settled(id).Status, " ", n.get(id).Late), "completed false")
	})
}

func TestEachEndHasAReceiptThatNeverChanges(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		receipt := func(id string, attempt int) (string, api.Receipt) {
			signed := testkit.Must(n.receipts.Get(t.Context(), n.me, id, attempt))
			return string(signed), testkit.Must(kind.Decode[api.Receipt](signed))
		}
		id, h := n.running(n.movable, puppetInput{Deaf: true})
		_, _ = io.WriteString(h, "a")
		h.end <- kind.Fail("code", "message")
		n.settled(id)
		signed, failed := receipt(id, 0)
		n.equal("the first", fmt.Sprint(failed.Status, " ", *failed.ErrorCode, " ", failed.Attempt), "failed code 1")

		testkit.Must(n.Retry(t.Context(), n.me, id, api.RetryRequest{}))
		h = n.next(n.movable, id)
		n.stop(task.Cancel, id)
		_, err := n.receipts.Get(t.Context(), n.me, id, 0)
		n.equal("while the stop is unconfirmed", api.CodeOf(err), api.CodeConflict)
		_, _ = io.WriteString(h, "bc")
		h.end <- nil
		n.settled(id)
		_, stopped := receipt(id, 0)
		n.equal("the stop in it", asJSON(stopped.Stop), asJSON(n.get(id).Stop))
		n.equal(`the hash of "abc"`, *stopped.Output.SHA256, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
		again, _ := receipt(id, 1)
		n.equal("the first, later", again, signed)
	}, impatient)
}
