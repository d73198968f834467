package engine

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

// as returns the node as a new account uses it.
func (n *node) as(account string) *node {
	var key api.KeyReply
	err := n.ChangeAccess(n.Context(), func(ctx context.Context, tx store.Querier) (err error) {
		key, err = access.CreateKey(ctx, tx, api.KeyRequest{Account: account}, time.Now())
		return err
	})
	if err != nil {
		n.Fatal(err)
	}
	other := *n
	other.me = testkit.Must(access.Authenticate(n.Context(), n.db.Reader(), key.Secret))
	return &other
}

func oneAtATime(o *Options) { o.Kinds["movable"].Concurrency = 1 }

// order lets the next attempts finish, and returns whose they were.
func (n *node) order(attempts int) (accounts []string) {
	for range attempts {
		h := testkit.Receive(n.TB, "an attempt", n.movable.started)
		accounts = append(accounts, h.Task().CreatedBy)
		h.end <- nil
	}
	return accounts
}

func TestBacklogDoesNotHoldUpAnotherWorkspace(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		n := newCluster(t, url).open("a", oneAtATime)
		busy, quiet := n.as("busy"), n.as("quiet")
		var submitting sync.WaitGroup
		for range 20 {
			submitting.Go(func() {
				for range 25 {
					busy.submit("movable", puppetInput{})
				}
			})
		}
		submitting.Wait()
		n.Work()
		n.order(5)
		quiet.submit("movable", puppetInput{})
		// Simultaneous submissions can share a turn, so a round is at most that many long.
		if next := n.order(45); !slices.Contains(next, "quiet") {
			t.Errorf("the next to run were %v", next)
		}
	})
}

func TestWorkspacesTakeTurnsAndKeepThemAcrossARestart(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		c := newCluster(t, url)
		n := c.open("a", oneAtATime)
		for _, account := range []string{"a", "b", "c"} {
			for submitter, i := n.as(account), 0; i < 3; i++ {
				submitter.submit("movable", puppetInput{})
			}
		}
		// A draining node fetches the first job, and must put it back where it was.
		_ = n.Drain(t.Context(), true)
		n.Work()
		testkit.Until(t, "a job is fetched", func() bool {
			return n.count(`SELECT count(*) FROM river_job WHERE kind = 'task' AND state = 'running'`) == 1
		})
		n.close()
		n = c.start("a", oneAtATime)
		n.equal("the order", n.order(9), "[a a b c a b c b c]")
	})
}

// remoteWorker is a puppet whose work is all remote. The test holds its polls.
type remoteWorker struct{ *puppet }

func (remoteWorker) Run(_ context.Context, a kind.Attempt) (any, error) {
	a.Keep(kind.Progress{RemoteWork: new("its work")})
	return nil, &kind.PollLater{At: time.Now().Add(time.Hour)}
}

// remote makes the kind "movable" a [remoteWorker].
func remote(o *Options) {
	spec := o.Kinds["movable"]
	p := spec.Work.(*puppet)
	spec.Work = remoteWorker{p}
	spec.Poll = p.Run
}

func TestStoppedTaskIsPolledFirst(t *testing.T) {
	testkit.Slow(t, "waits for a poll")
	eachDatabase(t, func(t *testing.T, n *node) {
		const waiting = 5
		for range pollWorkers + waiting {
			n.submit("movable", puppetInput{})
		}
		testkit.Until(t, "all are remote", func() bool {
			return n.count(`SELECT count(*) FROM tasks WHERE status = 'submitted'`) == pollWorkers+waiting
		})
		n.skew.Store(int64(time.Hour))
		var poll *held
		for range pollWorkers {
			poll = testkit.Receive(t, "a poll", n.movable.started)
		}
		unpolled := testkit.Must(store.Column[string](t.Context(), n.db.Reader(), `SELECT id FROM tasks WHERE claim = ''`))
		for _, id := range unpolled[:3] {
			n.stop(task.Cancel, id)
		}
		for _, id := range unpolled[:3] {
			poll.end <- &kind.PollLater{At: time.Now()}
			poll = testkit.Receive(t, "a poll", n.movable.started)
			n.equal("the next to be polled", poll.Task().ID, id)
		}
		testkit.Until(t, "two are due for another look", func() bool {
			return n.count(`SELECT count(*) FROM tasks WHERE stop IS NOT NULL AND job_id <> 0`) == 2
		})
		n.stop(task.Cancel, unpolled[3])
		poll.end <- &kind.PollLater{At: time.Now()}
		poll = testkit.Receive(t, "a poll", n.movable.started)
		n.equal("a new stop, before those", poll.Task().ID, unpolled[3])
		poll.end <- &kind.PollLater{At: time.Now()}
		n.equal("and they before a routine look", testkit.Receive(t, "a poll", n.movable.started).Task().Status, api.Cancelled)
	}, impatient, remote)
}
