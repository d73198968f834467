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

func oneAtATime(o *Options) { o.Kinds[0].Concurrency = 1 }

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
		testkit.Until(t, "a job is fetched", func() bool { return n.count(`SELECT count(*) FROM river_job WHERE state = 'running'`) == 1 })
		n.close()
		n = c.start("a", oneAtATime)
		n.equal("the order", n.order(9), "[a a b c a b c b c]")
	})
}

// traveller is a puppet whose work is all outside. The test holds its visits.
type traveller struct{ *puppet }

func (traveller) Run(_ context.Context, a kind.Attempt) (any, error) {
	a.Outside("its work")
	return nil, &kind.PollLater{At: time.Now().Add(time.Hour)}
}

func (t traveller) Visit(ctx context.Context, a kind.Attempt) (any, error) {
	return t.puppet.Run(ctx, a)
}

func TestStoppedTaskIsVisitedFirst(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		const waiting = 5
		for range visitWorkers + waiting {
			n.submit("movable", puppetInput{})
		}
		testkit.Until(t, "all are outside", func() bool {
			return n.count(`SELECT count(*) FROM tasks WHERE status = 'submitted'`) == visitWorkers+waiting
		})
		n.skew.Store(int64(time.Hour))
		var visit *held
		for range visitWorkers {
			visit = testkit.Receive(t, "a visit", n.movable.started)
		}
		unvisited := testkit.Must(store.Column[string](t.Context(), n.db.Reader(), `SELECT id FROM tasks WHERE claim = ''`))
		for _, id := range unvisited[:3] {
			n.stop(task.Cancel, id)
		}
		for _, id := range unvisited[:3] {
			visit.end <- &kind.PollLater{At: time.Now()}
			visit = testkit.Receive(t, "a visit", n.movable.started)
			n.equal("the next to be visited", visit.Task().ID, id)
		}
		testkit.Until(t, "two are due for another look", func() bool {
			return n.count(`SELECT count(*) FROM tasks WHERE stop IS NOT NULL AND job_id <> 0`) == 2
		})
		n.stop(task.Cancel, unvisited[3])
		visit.end <- &kind.PollLater{At: time.Now()}
		visit = testkit.Receive(t, "a visit", n.movable.started)
		n.equal("a new stop, before those", visit.Task().ID, unvisited[3])
		visit.end <- &kind.PollLater{At: time.Now()}
		n.equal("and they before a routine look", testkit.Receive(t, "a visit", n.movable.started).Task().Status, api.Cancelled)
	}, impatient, func(o *Options) { o.Kinds[0].Kind = traveller{o.Kinds[0].Kind.(*puppet)} })
}
