package engine

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/kind"
	"github.com/longrein/longrein/internal/proc"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/taskdb"
	"github.com/longrein/longrein/internal/testkit"
)

func TestEveryCellOfTheStopTableReadsTheSameAfterARestart(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		c := newCluster(t, url)
		n := c.open("a")
		want := map[api.Status][2]string{
			api.Scheduled: {"cancelled", "interrupted"}, api.Queued: {"cancelled", "interrupted"},
			api.Running: {"cancelled", "interrupted"}, api.Submitted: {"cancelled", "interrupted"},
			api.Cancelled: {"already_cancelled", "already_finished"}, api.Interrupted: {"not_cancellable", "already_interrupted"},
			api.Completed: {"not_cancellable", "already_finished"}, api.Partial: {"not_cancellable", "already_finished"},
			api.Failed: {"not_cancellable", "already_finished"},
		}
		stopped := map[string]task.Verb{}
		after := map[string]string{}
		for _, status := range api.Statuses() {
			for i, verb := range []task.Verb{task.Cancel, task.Interrupt} {
				id := n.submit("movable", puppetInput{Quick: true}, in(time.Hour))
				n.exec(`UPDATE tasks SET status = $2 WHERE id = $1`, id, string(status))
				if !status.Live() {
					n.exec(`UPDATE tasks SET finished_at = created_at, wake_at = NULL WHERE id = $1`, id)
				}
				before, reply := n.get(id), n.stop(verb, id)
				c.equal(fmt.Sprint(verb.Name, " of ", status), reply.Outcome, want[status][i])
				if !status.Live() {
					c.equal("a task that had ended", asJSON(reply.Task), asJSON(before))
				}
				stopped[id], after[id] = verb, asJSON(reply.Task)
			}
		}
		n.close()
		n = c.start("a")
		n.settled(n.submit("movable", puppetInput{Quick: true}))
		for id, verb := range stopped {
			c.equal("after a restart and a repeat", asJSON(n.stop(verb, id).Task), after[id])
		}
		c.equal("attempts", n.movable.quick.Load(), 1)
	})
}

func TestStopIsConfirmedOnlyWhenTheWorkHasEnded(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id, h := n.running(n.movable, puppetInput{Deaf: true})
		first := n.stop(task.Cancel, id)
		if stop := first.Task.Stop; first.Outcome != api.OutcomeCancelled || stop.ConfirmedAt != nil || stop.WaitingFor == nil || stop.Was != api.Running {
			t.Fatalf("reply = %s", asJSON(first))
		}
		testkit.Receive(t, "the attempt to hear of it", h.ctx.Done())
		n.equal("a repeat", asJSON(n.stop(task.Cancel, id).Task), asJSON(first.Task))
		n.equal("a wait", testkit.Must(n.Wait(t.Context(), n.me, api.WaitRequest{IDs: []string{id}, TimeoutS: new(0.0)})).TimedOut, true)
		n.equal("pruned while unconfirmed", testkit.Must(n.Prune(t.Context(), n.me, api.PruneRequest{OlderThanS: new(0.0)})).Pruned, 0)

		// It finishes well, but too late: only its output is kept.
		_, _ = io.WriteString(h, "last words")
		h.Killed(proc.Killed{Count: 2})
		h.end <- nil
		got := n.settled(id)
		n.equal("status, result and output", fmt.Sprint(got.Status, " ", asJSON(got.Result), " ", got.OutputBytes), "cancelled null 10")
		n.equal("the stop", fmt.Sprint(*got.Stop.ConfirmedBy, got.Stop.ProcessesKilled, got.Stop.WaitingFor), "worker2 <nil>")
		n.equal("history", n.history(id), "[queued/local running/longrein cancelled/local stop_confirmed/longrein]")
	}, impatient)
}

func TestCancelledTaskIsNeverTriedAgain(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		id, h := n.running(n.movable, puppetInput{Deaf: true})
		n.stop(task.Cancel, id)
		h.end <- &kind.Later{Why: "it takes the cancel for a passing fault"}
		n.equal("status", n.settled(id).Status, api.Cancelled)
		_, err := n.Retry(t.Context(), n.me, id, api.RetryRequest{})
		n.equal("a retry", api.CodeOf(err), api.CodeConflict)
		n.settled(n.submit("movable", puppetInput{Quick: true}))
		n.equal("attempts", n.get(id).Attempts, 1)
	}, impatient)
}

func TestCancelRacesTheStartAndTheFinish(t *testing.T) {
	testkit.Slow(t, "runs many races")
	eachDatabase(t, func(t *testing.T, n *node) {
		var mu sync.Mutex
		neverStarted, seen := []string{}, map[string]int{}
		var racers sync.WaitGroup
		for range 4 {
			racers.Go(func() {
				changed, unwatch := n.tasks.Watch(taskdb.TopicEvents(n.me.Workspace))
				defer unwatch()
				for round := range 125 {
					id := n.submit("movable", puppetInput{Quick: true})
					// Each third of the rounds aims at another moment.
					for round%3 > 0 && n.get(id).Status == api.Queued || round%3 > 1 && n.get(id).Status == api.Running {
						testkit.Receive(t, "an event", changed)
					}
					reply := n.stop(task.Cancel, id)
					got := n.settled(id)
					won := reply.Outcome == api.OutcomeCancelled
					if won != (got.Status == api.Cancelled) || won != (got.Result == nil) || won != (got.Stop != nil) {
						t.Errorf("the stop said %s, and the task is %s", reply.Outcome, asJSON(got))
					}
					mu.Lock()
					seen[string(reply.Outcome)]++
					if won && *got.Stop.ConfirmedBy == api.NotStarted {
						neverStarted = append(neverStarted, id)
					}
					mu.Unlock()
				}
			})
		}
		racers.Wait()
		n.close()
		for _, id := range neverStarted {
			if _, ran := n.movable.ran.Load(id); ran {
				t.Errorf("task %s ran, though its stop said that it had not started", id)
			}
		}
		if len(seen) != 2 || len(neverStarted) == 0 {
			t.Errorf("the race was one-sided: %v, with %d never started", seen, len(neverStarted))
		}
	})
}

func TestCancelBetweenTheClaimAndTheStart(t *testing.T) {
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		n := newCluster(t, url).open("a", impatient)
		id := n.submit("movable", puppetInput{Quick: true})
		changed, unwatch := n.tasks.Watch(taskdb.TopicAttempt("claim"))
		defer unwatch()
		r, err := n.claim(n.jobOf(id), "claim")
		if err != nil {
			t.Fatal(err)
		}
		n.equal("confirmed with the worker paused", n.stop(task.Cancel, id).Task.Stop.ConfirmedAt, (*time.Time)(nil))
		a := n.newAttempt(r)
		a.watchForStop(changed)
		result, err := a.run()
		a.finish(result, err, api.ByWorker)
		n.equal("witness and attempts run", fmt.Sprint(*n.settled(id).Stop.ConfirmedBy, n.movable.quick.Load()), "worker0")
	})
}

func TestStoredStopIsEnoughWithNoNotification(t *testing.T) {
	testkit.Slow(t, "waits for a heartbeat")
	testkit.EachDatabase(t, func(t *testing.T, url string) {
		c := newCluster(t, url)
		worker := c.start("a")
		// On SQLite, a second engine's messages reach nobody.
		other := c.open("b", impatient)
		id, h := worker.running(worker.movable, puppetInput{})
		if url != "" {
			testkit.Until(t, "both nodes listen", func() bool {
				return worker.count(`SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`) == 2
			})
			// The pools need connections to spare, since no new one can be made.
			for _, n := range []*node{worker, other} {
				var conns []io.Closer
				for range 8 {
					conns = append(conns, testkit.Must(n.db.Pool().Conn(t.Context())))
				}
				for _, conn := range conns {
					_ = conn.Close()
				}
			}
			defer testkit.Outage(t, url, "LISTEN%")()
		}
		other.stop(task.Cancel, id)
		testkit.Receive(t, "the attempt to hear of it", h.ctx.Done())
		c.equal("the witness", *worker.settled(id).Stop.ConfirmedBy, api.ByWorker)
		if url != "" {
			c.equal("a wait on the other node", other.settled(id).Status, api.Cancelled)
		}
	})
}

func TestStopThatCannotBeStoredStillEndsTheWork(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		one, _ := n.running(n.movable, puppetInput{})
		two, second := n.running(n.pinned, puppetInput{})
		n.store.cutOff()
		_, err := n.Stop(t.Context(), n.me, one, task.Interrupt)
		n.equal("the error", api.CodeOf(err), api.CodeUnavailable)
		n.equal("the other attempt", second.ctx.Err(), nil)
		_, err = n.CancelAll(t.Context(), n.me, api.CancelAllRequest{Status: api.Running, Kind: "pinned"})
		n.equal("the bulk error, and the attempt", fmt.Sprint(api.CodeOf(err), " ", second.ctx.Err()), fmt.Sprint(api.CodeUnavailable, " ", context.Canceled))
		n.store.cut.Store(false)
		n.equal("once it can be stored", fmt.Sprint(n.settled(one).Status, " ", n.settled(two).Status), "interrupted cancelled")
	})
}

func TestStopThatCannotBeStoredEndsAJobThatIsGivenByName(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		n.send(groupOf(step("child", puppetInput{})), called("job"))
		child := testkit.Receive(t, "the child", n.movable.started)
		n.store.cutOff()
		_, _ = n.Stop(t.Context(), n.me, n.get("job").ID, task.Interrupt)
		n.equal("the child, after an interrupt that a group does not take", child.ctx.Err(), nil)
		_, _ = n.Stop(t.Context(), n.me, "job", task.Cancel)
		n.equal("the child, after a cancel", child.ctx.Err(), context.Canceled)
	})
}

func TestStopThatCannotBeStoredDoesNotSayThatWorkHasEndedWhileAChildRuns(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		parent, _ := n.running(n.pinned, puppetInput{})
		n.running(n.movable, puppetInput{Deaf: true}, under(parent))
		n.store.cutOff()
		_, err := n.Stop(t.Context(), n.me, parent, task.Cancel)
		n.equal("the error says that it may still run", strings.Contains(fmt.Sprint(err), "may still run"), true)
	}, func(o *Options) { o.ConfirmWait = 200 * time.Millisecond })
}

func TestBulkCancel(t *testing.T) {
	eachDatabase(t, func(t *testing.T, n *node) {
		cancel := func(req api.CancelAllRequest) string {
			return asJSON(testkit.Must(n.CancelAll(t.Context(), n.me, req)))
		}
		done := n.settled(n.submit("movable", puppetInput{Quick: true}))
		running, h := n.running(n.pinned, puppetInput{Deaf: true})
		for range 3 {
			n.submit("pinned", puppetInput{})
			n.submit("movable", puppetInput{}, in(time.Hour))
		}
		n.equal("one kind", cancel(api.CancelAllRequest{Kind: "Movable"}), `{"cancelled":3,"still_live":0}`)
		n.equal("all", cancel(api.CancelAllRequest{All: true}), `{"cancelled":3,"still_live":1}`)
		n.equal("jobs left waiting", n.count(`SELECT count(*) FROM river_job WHERE kind = 'task' AND state = 'available'`), 0)
		n.equal("the running one", n.get(running).Status, api.Running)
		n.equal("running", cancel(api.CancelAllRequest{Status: api.Running}), `{"cancelled":1,"still_live":0,"unconfirmed":1}`)
		h.end <- nil
		n.equal("its end", n.settled(running).Status, api.Cancelled)
		n.equal("the completed one", asJSON(n.get(done.ID)), asJSON(done))
		n.equal("the count of live tasks", n.count(`SELECT live_tasks FROM workspaces`), 0)
	}, impatient)
}

// River drops the cancel messages past its first thousand.
func TestBulkCancelReachesEveryRunningTask(t *testing.T) {
	testkit.Slow(t, "cancels hundreds of tasks")
	const tasks = 1200
	eachDatabase(t, func(t *testing.T, n *node) {
		inParallel(tasks, func() { n.submit("movable", puppetInput{}) })
		for range tasks {
			testkit.Receive(t, "an attempt", n.movable.started)
		}
		reply := testkit.Must(n.CancelAll(t.Context(), n.me, api.CancelAllRequest{Status: api.Running}))
		n.equal("the reply", reply, api.CancelAllReply{Cancelled: tasks})
	}, func(o *Options) {
		o.Kinds["movable"].Concurrency, o.Lease = tasks, time.Minute
	})
}

func inParallel(times int, fn func()) {
	work := make(chan struct{}, times)
	for range times {
		work <- struct{}{}
	}
	close(work)
	var workers sync.WaitGroup
	for range min(times, 64) {
		workers.Go(func() {
			for range work {
				fn()
			}
		})
	}
	workers.Wait()
}
