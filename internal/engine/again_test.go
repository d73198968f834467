package engine

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
)

func (n *node) again(name string) api.Task {
	return testkit.Must(n.Again(n.Context(), n.me, name, api.AgainRequest{}))
}

func TestAgainTakesAChildsPlaceInItsLiveJob(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		job := n.send(groupOf(step("only", puppetInput{})))
		old := testkit.Receive(t, "the child", n.movable.started).Task().ID
		anew := n.again("only")
		n.equal("its parent", anew.ParentID, job.ID)
		n.next(n.movable, anew.ID).end <- nil
		n.equal("the old one, and the job", fmt.Sprint(n.get(old).Status, " ", n.settled(job.ID).Status), "cancelled completed")
		n.equal("its parent once the job has ended", n.again("only").ParentID, "")
	})
}

func TestAgainOfAChildDoesNotHideAStepThatNeverRan(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		job := n.send(groupOf(step("test", puppetInput{}), step("review", quick, after("test", ""))))
		testkit.Receive(t, "the test", n.movable.started)
		n.next(n.movable, n.again("test").ID).end <- nil
		n.equal("the job, and the review", fmt.Sprint(n.settled(job.ID).Status, " ", n.get("review").Status), "failed cancelled")
	})
}

func TestAgainOfAGroupWithinAJobKeepsItsNames(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		job := n.send(groupOf(tweaked(groupOf(step("one", puppetInput{}), step("two", quick, after("one", ""))), called("inner"))))
		testkit.Receive(t, "its first step", n.movable.started)
		n.again("inner")
		n.next(n.movable, n.get("one").ID).end <- nil
		n.equal("the job, and its last step", fmt.Sprint(n.settled(job.ID).Status, " ", n.get("two").Status), "completed completed")
	})
}

func TestAgainWaitsForTheOldWorkToEnd(t *testing.T) {
	eachDatabase(t, func(_ *testing.T, n *node) {
		old, h := n.running(n.movable, puppetInput{Deaf: true})
		anew := n.again(old)
		n.equal("what it waits on", anew.WaitingOn.IDs, []string{old})
		h.end <- nil
		n.next(n.movable, anew.ID)
		n.equal("the old one is settled", n.get(old).Stop.ConfirmedAt != nil, true)
	}, impatient)
}

func TestAgainThatIsRefusedStopsNothing(t *testing.T) {
	onlyOneTask := func(o *Options) {
		o.Tasks.Add(taskdb.Hooks{Allow: func(ctx context.Context, q store.Querier, _ *taskdb.Row) error {
			if ids, err := store.Column[string](ctx, q, `SELECT id FROM tasks`); len(ids) == 0 {
				return err
			}
			return refuse.With(api.CodeStorageFull, "it is full")
		}})
	}
	eachDatabase(t, func(t *testing.T, n *node) {
		old := n.submit("movable", quick, in(time.Hour))
		_, err := n.Again(t.Context(), n.me, old, api.AgainRequest{})
		n.equal("the error, and the old task", fmt.Sprint(api.CodeOf(err), " ", n.get(old).Status), "storage_full scheduled")
	}, onlyOneTask)
}

func TestAgainRepeatsAGroupInItsOrder(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		old := n.send(groupOf(groupOf(request("movable", puppetInput{})), step("last", quick, after("#2", ""))))
		testkit.Receive(t, "its first step", n.movable.started)
		anew := testkit.Must(n.Again(t.Context(), n.me, old.ID, api.AgainRequest{}))
		h := testkit.Receive(t, "its first step again", n.movable.started)
		n.equal("what the last waits on", n.get("last").WaitingOn.IDs, []string{h.Task().ID})
		h.end <- nil
		n.equal("the two", fmt.Sprint(n.get(old.ID).Status, " ", n.settled(anew.ID).Status), "cancelled completed")
	})
}
