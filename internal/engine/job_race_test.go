package engine

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/store"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/testkit"
)

// deadlockCounter sees those that the database would otherwise mend in silence, a second later.
type deadlockCounter struct {
	store.DB

	count *atomic.Int64
}

func (d deadlockCounter) Write(ctx context.Context, fn store.TxFunc) error {
	return d.DB.Write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := fn(ctx, tx)
		if err != nil && strings.Contains(err.Error(), "deadlock detected") {
			d.count.Add(1)
		}
		return err
	})
}

// fickle ends at once, and fails the first attempt of one task in eight.
type fickle struct{ kind.Work }

func (fickle) Run(_ context.Context, a kind.Attempt) (any, error) {
	if t := a.Task(); t.Attempts == 1 && t.ID[0] < '2' {
		return nil, errBoom
	}
	return struct{}{}, nil
}

// tangle is two inner groups, of tasks that each come after up to two earlier ones of either.
func tangle(r *rand.Rand) api.SubmitRequest {
	var groups []api.SubmitRequest
	var places []int
	for g := range 2 {
		var tasks []api.SubmitRequest
		for i := range 6 {
			req := request("movable", quick)
			for _, pick := range r.Perm(len(places))[:min(len(places), r.IntN(3))] {
				req = tweaked(req, after(fmt.Sprint("#", places[pick]), []api.When{api.WhenCompleted, api.WhenEnded}[r.IntN(2)]))
			}
			tasks = append(tasks, req)
			places = append(places, 7*g+i+2)
		}
		groups = append(groups, groupOf(tasks...))
	}
	return groupOf(groups...)
}

func TestPropertyJobsOnTwoNodesEndWithoutDeadlock(t *testing.T) {
	testkit.Slow(t, "runs hundreds of tasks on PostgreSQL")
	t.Parallel()
	seed, checks := seedAndChecks(t)
	c := newCluster(t, testkit.Postgres(t))
	var deadlocks atomic.Int64
	var nodes []*node
	for name, atOnce := range map[string]int{"a": effectsAtOnce, "b": 2} {
		nodes = append(nodes, c.start(name, func(o *Options) {
			o.EffectsAtOnce = atOnce
			o.Tasks.SQL = deadlockCounter{o.Tasks.SQL, &deadlocks}
			o.Kinds["movable"].Work = fickle{o.Kinds["movable"].Work}
			o.Kinds["movable"].Concurrency = 16
		}))
	}
	var callers sync.WaitGroup
	for caller := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, caller))
		callers.Go(func() {
			for range max(checks/4, 1) {
				meddle(t, r, func() *node { return nodes[r.IntN(2)] })
			}
		})
	}
	callers.Wait()
	n := nodes[0]
	for _, stored := range n.all(n.me) {
		n.settled(stored.ID)
	}
	n.auditJobs(n.me)
	n.equal("deadlocks", deadlocks.Load(), 0)
}

// meddle submits a job, and while it runs adds to it, waits for it, stops it or retries it, each on any node.
func meddle(t *testing.T, r *rand.Rand, anyNode func() *node) {
	ctx, me := t.Context(), anyNode().me
	job, _, err := anyNode().Submit(ctx, me, tangle(r))
	for i := 0; i < 4 && (err == nil || api.CodeOf(err) == api.CodeConflict); i++ {
		switch r.IntN(6) {
		case 0:
			var reply api.StopReply
			reply, err = anyNode().Stop(ctx, me, job.ID, task.Cancel)
			if err == nil && !reply.Task.Settled() {
				t.Errorf("a stop was not confirmed: %s", asJSON(reply.Task.Stop))
			}
		case 1:
			_, _, err = anyNode().Submit(ctx, me, tweaked(request("movable", quick), under(job.ID)))
		case 2:
			_, _, err = anyNode().Submit(ctx, me, tweaked(groupOf(request("movable", quick)), after(job.ID, api.WhenCompleted)))
		default:
			var reply api.WaitReply
			reply, err = anyNode().Wait(ctx, me, api.WaitRequest{IDs: []string{job.ID}, TimeoutS: new(testkit.Patience.Seconds())})
			if reply.TimedOut {
				t.Errorf("a job did not end: %s", asJSON(reply.Tasks[0]))
			} else if err == nil {
				_, err = anyNode().Retry(ctx, me, job.ID, api.RetryRequest{})
			}
		}
	}
	if err != nil && api.CodeOf(err) != api.CodeConflict {
		t.Error(err)
	}
}
