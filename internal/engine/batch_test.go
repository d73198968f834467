package engine

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"runtime"
	"sync"
	"testing"

	"github.com/google/uuid"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
)

// inOneBatch makes calls that each make one write, and returns when all have.
func (n *node) inOneBatch(calls ...func()) {
	entered, release := make(chan struct{}), make(chan struct{})
	var all sync.WaitGroup
	all.Go(func() {
		n.equal("the write in front", n.tasks.WriteTask(n.Context(), &taskdb.TaskWrite{Workspace: n.me.Workspace, Apply: func(context.Context, *taskdb.Tx, *taskdb.Row) (*taskdb.Row, error) {
			close(entered)
			<-release
			return nil, nil
		}}), nil)
	})
	testkit.Receive(n.TB, "the write in front", entered)
	for _, call := range calls {
		all.Go(call)
	}
	testkit.Until(n.TB, "every write waits", func() bool { return n.tasks.WritesWaiting(n.me.Workspace) == len(calls) })
	close(release)
	all.Wait()
}

func TestWriteThatFailsTakesNoOtherWithIt(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		n := newCluster(t, url).open("a")
		submit, refusal := func() { n.submit("movable", puppetInput{}) }, errors.New("refused")
		for _, fail := range []func() error{func() error { return refusal }, func() error { panic(refusal) }} {
			n.inOneBatch(submit, submit, func() {
				err := n.tasks.WriteTask(t.Context(), &taskdb.TaskWrite{Workspace: n.me.Workspace, Apply: func(context.Context, *taskdb.Tx, *taskdb.Row) (*taskdb.Row, error) { return nil, fail() }})
				n.equal("it failed", err != nil, true)
			})
		}
		n.equal("the tasks, events and jobs", []int{n.count(`SELECT count(*) FROM tasks`), n.count(`SELECT count(*) FROM events`), n.count(`SELECT count(*) FROM river_job WHERE kind = 'task'`)}, "[4 4 4]")
		n.equal("their places in the queue differ", n.count(`SELECT count(DISTINCT queue_order) FROM tasks`) > 1, true)
	})
}

// A batch is empty if all of its writes are given up while it waits for its turn. The next write may come as it commits.
func TestWriteBehindAnEmptyBatchIsApplied(t *testing.T) {
	t.Parallel()
	n := newCluster(t, "").open("a")
	write := func(ctx context.Context) (applied bool, err error) {
		err = n.tasks.WriteTask(ctx, &taskdb.TaskWrite{Workspace: n.me.Workspace, Apply: func(context.Context, *taskdb.Tx, *taskdb.Row) (*taskdb.Row, error) {
			applied = true
			return nil, nil
		}})
		return applied, err
	}
	for round := range 1000 {
		n.equal("the write in front", n.tasks.Write(t.Context(), func(context.Context, *taskdb.Tx) error {
			ctx, giveUp := context.WithCancel(t.Context())
			var waiting sync.WaitGroup
			waiting.Go(func() { _, _ = write(ctx) })
			for n.tasks.WritesWaiting(n.me.Workspace) == 0 {
				runtime.Gosched()
			}
			giveUp()
			waiting.Wait()
			return nil
		}), nil)
		for range round {
			runtime.Gosched()
		}
		if applied, err := write(t.Context()); !applied || err != nil {
			t.Fatalf("in round %d: applied = %v, error = %v", round, applied, err)
		}
	}
}

func TestWritesOfOneBatchCannotShareAKeyOrAThread(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		n := newCluster(t, url).open("a")
		var codes sync.Map
		keyed := func() { n.submit("movable", puppetInput{}, func(req *api.SubmitRequest) { req.IdempotencyKey = "k" }) }
		threaded := func() {
			_, _, err := n.Submit(t.Context(), n.me, request("movable", puppetInput{Thread: "t"}))
			codes.Store(api.CodeOf(err), true)
		}
		n.inOneBatch(keyed, keyed, keyed)
		n.inOneBatch(threaded, threaded)
		_, refused := codes.Load(api.CodeConflict)
		n.equal("the tasks, and whether one was refused", []any{n.count(`SELECT count(*) FROM tasks`), refused}, "[2 true]")
	})
}

func TestLockedRowHoldsUpOnlyItsOwnWrite(t *testing.T) {
	t.Parallel()
	n := newCluster(t, testkit.Postgres(t)).open("a")
	id := n.submit("movable", puppetInput{})
	locker := testkit.Must(n.db.Pool().BeginTx(t.Context(), nil))
	testkit.Must(locker.ExecContext(t.Context(), `SET LOCAL idle_in_transaction_session_timeout = 0; UPDATE tasks SET title = 'changed'`))
	n.inOneBatch(func() {
		n.submit("movable", puppetInput{})
		n.equal("the locker's commit", locker.Commit(), nil)
	}, func() {
		title := ""
		err := n.tasks.WriteTask(t.Context(), &taskdb.TaskWrite{Workspace: n.me.Workspace, TaskID: id, Apply: func(_ context.Context, _ *taskdb.Tx, r *taskdb.Row) (*taskdb.Row, error) {
			title = r.Title
			return nil, nil
		}})
		n.equal("what the write saw", []any{title, err}, "[changed <nil>]")
	})
}

// It changes where every id comes from, so it runs by itself.
func TestShortIDThatIsTakenIsDrawnAgain(t *testing.T) {
	defer uuid.SetRand(nil)
	for name, url := range map[string]func(testing.TB) string{"sqlite": func(testing.TB) string { return "" }, "postgres": testkit.Postgres} {
		t.Run(name, func(t *testing.T) {
			n := newCluster(t, url(t)).open("a")
			twins := make([]byte, 32)
			twins[31] = 1
			uuid.SetRand(io.MultiReader(bytes.NewReader(twins), rand.Reader))
			first, second := n.submit("pinned", puppetInput{}), n.submit("pinned", puppetInput{})
			n.equal("the short ids are the same", []any{first[:8], second[:8] == first[:8]}, "[00000000 false]")
		})
	}
}

func TestWorkedJobsAreDeleted(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		// A job that ends together with a chore is left to River's cleaner.
		testkit.Until(t, "the first chores are done", func() bool {
			return n.count(`SELECT count(*) FROM river_job WHERE kind = 'chore' AND state = 'scheduled'`) == len(n.chores())
		})
		n.settled(n.submit("movable", puppetInput{Quick: true}))
		testkit.Until(t, "the job has gone", func() bool {
			n.equal("jobs that wait for River's cleaner", n.count(`SELECT count(*) FROM river_job WHERE kind = 'task' AND state = 'completed'`), 0)
			return t.Failed() || n.count(`SELECT count(*) FROM river_job WHERE kind = 'task'`) == 0
		})
	})
}
